package boxing

import (
	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
)

func (v voice) About() style.About {
	p := v.P
	return style.About{
		Name: p.Sprintf("boxing"), Title: p.Sprintf("Dice boxing"), Tagline: p.Sprintf("Trade punches, stay on your feet, and win on the judge's card."),
		Match: p.Sprintf("fight"), Matches: p.Sprintf("fights"), Arena: p.Sprintf("ring"),
		Sides:      [2]string{p.Sprintf("Red"), p.Sprintf("Blue")},
		Roles:      [2]string{p.Sprintf("red corner"), p.Sprintf("blue corner")},
		SideTitles: [2]string{p.Sprintf("Red corner"), p.Sprintf("Blue corner")},
		Subjects:   [2]string{p.Sprintf("The red corner"), p.Sprintf("The blue corner")},
		WhoIsFirst: p.Sprintf("Who is in the red corner?"), TossChoice: p.Sprintf("Pick a corner. Red opens every round."),
		ScoreName: p.Sprintf("points"), Minutes: 10,
		Dice: p.Sprintf("two ordinary dice"), Reads: "total", Look: "boxing",
	}
}

func (v voice) Chart() []style.ChartRow {
	p := v.P
	row := func(call, label string, cue style.Cue) style.ChartRow {
		return style.ChartRow{Term: style.Term{Key: call, Label: label, Meaning: v.worth(call)}, Cue: cue}
	}
	uppercut, knockdown := row(boxing.Uppercut, p.Sprintf("uppercut"), style.CueBig), row(boxing.Knockdown, p.Sprintf("knockdown"), style.CueDown)
	points := knockdown.Meaning
	uppercut.Dice, knockdown.Meaning = p.Sprintf("5 and 5"), p.Sprintf("%s and a count", points)
	return []style.ChartRow{
		row(boxing.Blocked, p.Sprintf("blocked"), style.CueNothing),
		row(boxing.Jab, p.Sprintf("jab"), style.CueScore),
		row(boxing.Hook, p.Sprintf("hook"), style.CueBig),
		uppercut,
		knockdown,
	}
}

// worth is a call's punch points: "2 points".
func (v voice) worth(call string) string {
	if points := v.o.Worth(call); points > 0 {
		return v.P.Plural(points, "%d point", "%d points", points)
	}
	return v.P.Sprintf("no points")
}

func (v voice) outFaces() string { return v.Faces(1, v.o.KnockoutFaces) }

func (v voice) Ending(key string) style.Term {
	p, t := v.P, v.Plain.Ending(key)
	switch key {
	case boxing.Knockout:
		faces := v.outFaces()
		t.Label, t.Meaning = p.Sprintf("knockout"), p.Sprintf("A floored boxer throws %s at the count.", faces)
	case boxing.ThreeKnockdowns:
		t.Label, t.Meaning = p.Sprintf("three knockdowns"), p.Sprintf("A boxer goes down three times in one round.")
	case boxing.Points:
		t.Label, t.Meaning = p.Sprintf("on points"), p.Sprintf("One boxer has the higher total on the card after the last round.")
	case boxing.ExtraRounds:
		t.Label, t.Meaning = p.Sprintf("extra rounds"), p.Sprintf("An extra round separates boxers who were level.")
	case game.Draw:
		t.Label, t.Meaning = p.Sense("tie", "draw"), p.Sprintf("The totals on the card are equal.")
	}
	return t
}

func (v voice) Option(o game.Option) style.OptionWords {
	p := v.P
	switch o.Name {
	case "rounds":
		rounds := v.o.Rounds
		return style.OptionWords{Label: p.Sprintf("rounds"), Help: p.Sprintf("rounds; 3 is the quick fight, 12 the title fight"),
			Chosen: p.PluralSense("boxing", rounds, "%d round", "%d rounds", rounds)}
	case "three-knockdowns":
		return style.OptionWords{Label: p.Sprintf("three knockdowns"), Help: p.Sprintf("going down three times in a round loses")}
	case "uppercut":
		return style.OptionWords{Label: p.Sprintf("uppercut"), Help: p.Sprintf("five and five is an uppercut")}
	case "corner-advice":
		return style.OptionWords{Label: p.Sprintf("corner advice"), Help: p.Sprintf("once a fight each boxer may roll a punch again")}
	case "no-draws":
		return style.OptionWords{Label: p.Sprintf("no draws"), Help: p.Sprintf("a level fight goes to extra rounds")}
	case "team":
		return style.OptionWords{Label: p.Sprintf("team"), Help: p.Sprintf("three a side, one fight each"), Chosen: p.Sprintf("team boxing")}
	case "punches":
		return style.OptionWords{Label: p.Sprintf("punches"), Help: p.Sprintf("punches each in a round")}
	case "knockout-faces":
		return style.OptionWords{Label: p.Sprintf("knockout faces"), Help: p.Sprintf("faces that lose at a count, from 1 up")}
	case "points":
		return style.OptionWords{Label: p.Sprintf("points"), Help: p.Sprintf("punch points for each call"), Chosen: p.Sprintf("house points")}
	}
	return v.Plain.Option(o)
}
