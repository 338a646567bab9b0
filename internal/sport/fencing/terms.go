package fencing

import (
	"slices"

	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/odds"
)

func (v voice) About() style.About {
	p := v.P
	return style.About{
		Name: p.Sprintf("fencing"), Title: p.Sprintf("Dice fencing"), Tagline: p.Sprintf("A die each, one throw for both, and a race to the last touch."),
		Match: p.Sprintf("bout"), Matches: p.Sprintf("bouts"), Arena: p.Sprintf("piste"),
		Sides:      [2]string{p.Sprintf("Left"), p.Sprintf("Right")},
		Roles:      [2]string{p.Sprintf("left die"), p.Sprintf("right die")},
		SideTitles: [2]string{p.Sprintf("Left die"), p.Sprintf("Right die")},
		Subjects:   [2]string{p.Sprintf("The left die"), p.Sprintf("The right die")},
		WhoIsFirst: p.Sprintf("Who has the left die?"), TossChoice: p.Sprintf("Pick an end, and its die."),
		ScoreName: p.Sprintf("touches"), OwnDice: true, Minutes: 10,
		Dice: p.Sprintf("two ordinary dice"), Reads: "gap", Look: "fencing",
	}
}

func (v voice) ScoreUnit(n int) string { return v.P.Plural(n, "touch", "touches") }

func (v voice) target() string {
	touches := v.o.Target()
	return v.P.Plural(touches, "%d touch", "%d touches", touches)
}

func (v voice) riposteFaces() string { return v.Faces(7-v.o.RiposteFaces, 6) }

func (v voice) Chart() []style.ChartRow {
	p, margin := v.P, v.o.TouchMargin
	row := func(call, dice, label, meaning string, cue style.Cue) style.ChartRow {
		return style.ChartRow{Term: style.Term{Key: call, Label: label, Meaning: meaning}, Dice: dice, Cue: cue}
	}
	parry, double := p.Sprintf("nothing"), p.Sprintf("a touch to both")
	if v.o.Target() == 1 {
		double = p.Sprintf("roll again")
	}
	if v.o.Riposte {
		parry = p.Sprintf("the higher die ripostes")
	}
	var parried []int
	for gap := 1; gap < margin; gap++ {
		parried = append(parried, gap)
	}
	gaps := p.Or(lang.Runs(parried))
	return []style.ChartRow{
		row(fencing.TouchFirst, p.Sprintf("left by %d+", margin), p.Sprintf("touch left"), p.Sprintf("a touch to the left"), style.CueScore),
		row(fencing.TouchSecond, p.Sprintf("right by %d+", margin), p.Sprintf("touch right"), p.Sprintf("a touch to the right"), style.CueScore),
		row(fencing.Parry, p.Sprintf("%s apart", gaps), p.Sprintf("parry"), parry, style.CueNothing),
		row(fencing.DoubleHit, p.Sprintf("equal"), p.Sprintf("double hit"), double, style.CueBoth),
		row(fencing.RightOfWay, p.Sprintf("equal"), p.Sprintf("right of way"), p.Sprintf("a touch to the last scorer"), style.CueBig),
	}
}

func (v voice) Ending(key string) style.Term {
	p, t := v.P, v.Plain.Ending(key)
	switch key {
	case fencing.Touches:
		touches := v.o.Target()
		t.Label, t.Meaning = v.target(), p.Plural(touches, "One side reaches %d touch.", "One side reaches %d touches.", touches)
	case fencing.Time:
		t.Label, t.Meaning = p.Sprintf("on time"), p.Sprintf("One side leads when the clock runs out.")
	case fencing.ExtraTime:
		t.Label, t.Meaning = p.Sprintf("extra time"), p.Sprintf("The score is level when the clock runs out, and the next touch wins.")
	}
	return t
}

func (v voice) Category(key string) style.Term {
	p, t := v.P, v.Plain.Category(key)
	by, timed := slices.Index(v.categories(), key)+1, v.o.TimeLimit > 0
	score := p.Score([2]int{v.o.Target(), v.o.Target() - by})
	switch {
	case by == 0:
		return t
	case by == wide && timed:
		t.Label = p.Plural(by, "by %d touch or wider", "by %d touches or wider", by)
	case by == wide:
		t.Label = p.Sprintf("%s or wider", score)
	case timed:
		t.Label = p.Plural(by, "by %d touch", "by %d touches", by)
	default:
		t.Label = score
	}
	t.Meaning = p.Plural(by, "Won by %d touch.", "Won by %d touches.", by)
	if by == wide {
		t.Meaning = p.Plural(by, "Won by %d touch or more.", "Won by %d touches or more.", by)
	}
	return t
}

func (v voice) Option(o game.Option) style.OptionWords {
	p := v.P
	switch o.Name {
	case "touches":
		return style.OptionWords{Label: p.Sprintf("touches"), Help: p.Sprintf("touches to win; 5 is a pool bout, 45 a relay"), Chosen: v.target()}
	case "riposte":
		return style.OptionWords{Label: p.Sprintf("riposte"), Help: p.Sprintf("after a parry the higher die throws again for a touch")}
	case "right-of-way":
		return style.OptionWords{Label: p.Sprintf("right of way"), Help: p.Sprintf("equal dice are a touch to whoever scored last")}
	case "time-limit":
		return style.OptionWords{Label: p.Sprintf("time limit"), Help: p.Sprintf("rolls after which the higher score wins")}
	case "team":
		return style.OptionWords{Label: p.Sprintf("team"), Help: p.Sprintf("a relay: three a side share one score, in nine legs"), Chosen: p.Sprintf("team relay")}
	case "touch-margin":
		return style.OptionWords{Label: p.Sprintf("touch margin"), Help: p.Sprintf("gap between the dice that makes a touch")}
	case "riposte-faces":
		return style.OptionWords{Label: p.Sprintf("riposte faces"), Help: p.Sprintf("faces that land a riposte, from 6 down")}
	}
	return v.Plain.Option(o)
}

func (v voice) Tables(s *odds.Solution, _ style.SolvePart) ([]style.Table, error) {
	p := v.P
	scores := style.Scores(v.P, s, p.Sprintf("Final score"))
	scores.Brief = style.Rows(style.Terms(v.categories(), v.Category), odds.Table(s, category))
	doubles := style.Row{Key: "double-hits", Label: p.Sprintf("double hits"), Value: s.Calls(fencing.DoubleHit), Average: true}
	return []style.Table{scores, {Key: "averages", Rows: []style.Row{doubles}}}, nil
}
