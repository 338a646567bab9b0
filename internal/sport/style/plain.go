package style

import (
	"slices"
	"strconv"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/odds"
)

// Plain presents any game in words made from its rules' own names.
type Plain struct {
	Name string
	Game *game.Game
	P    *lang.Printer
}

// About implements [Voice].
func (v Plain) About() About {
	p, name := v.P, Words(v.Name)
	return About{
		Name: name, Title: p.Sprintf("Dice %s", name), Tagline: p.Sprintf("A dice game for two."),
		Match: p.Sprintf("match"), Matches: p.Sprintf("matches"), Arena: p.Sense("arena", "table"),
		Sides:      [2]string{p.Sprintf("First"), p.Sprintf("Second")},
		Roles:      [2]string{p.Sprintf("first player"), p.Sprintf("second player")},
		SideTitles: [2]string{p.Sprintf("First player"), p.Sprintf("Second player")},
		Subjects:   [2]string{p.Sprintf("The first player"), p.Sprintf("The second player")},
		WhoIsFirst: p.Sprintf("Who goes first?"), ScoreName: p.Sprintf("points"), Minutes: 5,
		Dice: p.Sprintf("dice"), Reads: "total",
	}
}

// Chart implements [Voice].
func (v Plain) Chart() []ChartRow {
	var rows []ChartRow
	for _, row := range MainRoll(v.Game).Rows() {
		name := row.Call.Name
		if name != "" && !slices.ContainsFunc(rows, func(r ChartRow) bool { return r.Key == name }) {
			rows = append(rows, ChartRow{Term: Term{Key: name, Label: Words(name)}, Cue: CueScore})
		}
	}
	return rows
}

// Ending implements [Voice].
func (Plain) Ending(key string) Term { return Term{Key: key, Label: Words(key)} }

// Category implements [Voice].
func (v Plain) Category(key string) Term { return v.Ending(key) }

// Option implements [Voice].
func (v Plain) Option(o game.Option) OptionWords {
	if o.Chart != nil && o.Name == "chart" {
		return OptionWords{Label: v.P.Sprintf("chart"), Help: v.P.Sprintf("the call for each total"), Chosen: v.P.Sprintf("house chart")}
	}
	return OptionWords{Label: Words(o.Name), Help: o.Help}
}

// ScoreUnit implements [Voice].
func (v Plain) ScoreUnit(n int) string { return v.P.Plural(n, "point", "points") }

// Status implements [Voice].
func (v Plain) Status(s Scene) string {
	rolls := s.Rolls()
	return v.P.Plural(rolls, "%d roll", "%d rolls", rolls)
}

// Prompt implements [Voice].
func (v Plain) Prompt(s Scene) Prompt {
	p, t := v.P, s.Turn()
	player := s.Name(t.Side)
	switch {
	case t.Choice != nil:
		prompt := Prompt{Text: p.Sprintf("%s chooses.", player)}
		for _, m := range t.Choice {
			prompt.Options = append(prompt.Options, lang.Capital(Words(m.String())))
		}
		return prompt
	case t.Side == game.Nobody:
		return Prompt{Text: p.Sprintf("Either player throws."), Action: p.Sprintf("Roll")}
	}
	return Prompt{Text: p.Sprintf("%s throws.", player), Action: p.Sprintf("Roll")}
}

// Announce implements [Voice].
func (v Plain) Announce(s Scene) []Line {
	p := v.P
	if s.Len() == 0 {
		return []Line{{Side: game.Nobody, Shout: p.Sprintf("Begin!"), Cue: CueStart}}
	}
	return s.Lines(func(s Scene, c game.Call) Line {
		player, call := s.Name(c.Side), Words(c.Name)
		return Say(CueScore, lang.Capital(p.Sprintf("%s!", call)), If(c.Side != game.Nobody, p.Sprintf("%s: %s.", player, call)))
	})
}

// Verdict implements [Voice].
func (v Plain) Verdict(s Scene) string {
	r := s.Turn().Result
	if r.Winner == game.Nobody {
		return v.P.Sprintf("It is a draw.")
	}
	winner, ending := s.Name(r.Winner), Words(r.Ending)
	return v.P.Sprintf("%s wins (%s).", winner, ending)
}

// Sheet implements [Voice].
func (v Plain) Sheet(s Scene) Sheet {
	const room = 15
	return Sheet{Columns: SideBySide(), Rows: []SheetRow{Pair(v.P.Sprintf("Points"), Tally, s.Score(), room)}}
}

// Quiz implements [Voice]: it asks for the total of a roll.
func (v Plain) Quiz(s Scene) []Question {
	roll, ok := s.LastRoll()
	if !ok || roll.Dice() < 2 {
		return nil
	}
	faces := make([]int, roll.Dice())
	for i := range faces {
		faces[i] = roll.Die(i)
	}
	return []Question{Addition(func(sum string) string { return v.P.Sprintf("Add the dice: %s", sum) }, faces...)}
}

// Tables implements [Voice].
func (Plain) Tables(*odds.Solution, SolvePart) ([]Table, error) { return nil, nil }

// Guide implements [Voice].
func (v Plain) Guide(*odds.Solution) Guide {
	p := v.P
	return Guide{
		Needs: p.Sprintf("Two players, dice, a pencil and paper."),
		Steps: []string{p.Sprintf("Toss a coin to see who goes first."), p.Sprintf("Throw the dice and look them up on the chart.")},
	}
}

// Faces words some faces of a six-sided die, from low to high: "a 5 or 6".
func (v Plain) Faces(low, high int) string {
	var numbers []string
	for face := low; face <= high; face++ {
		numbers = append(numbers, strconv.Itoa(face))
	}
	switch len(numbers) {
	case 0:
		return v.P.Sprintf("no face")
	case 6:
		return v.P.Sprintf("any face")
	}
	faces := v.P.Or(numbers)
	return v.P.Sprintf("a %s", faces)
}

// Totals words the totals that have a call: "10 or 11".
func (v Plain) Totals(chart *game.Chart, call string) string {
	return v.P.Or(lang.Runs(chart.Totals(call)))
}
