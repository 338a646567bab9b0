package style

import (
	"context"
	"fmt"
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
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
func (p Plain) About() About {
	return About{
		Title: "Dice " + Words(p.Name), Tagline: "A dice game for two.", Match: "match", Matches: "matches",
		Arena: "table", Sides: [2]string{"First", "Second"}, Roles: [2]string{"first player", "second player"},
		ScoreName: "points", Minutes: 5,
	}
}

// Chart implements [Voice].
func (p Plain) Chart() []ChartRow {
	var rows []ChartRow
	for _, row := range MainRoll(p.Game).Rows() {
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
func (p Plain) Category(key string) Term { return p.Ending(key) }

// Status implements [Voice].
func (Plain) Status(s Scene) string { return figure.Count(s.Rolls(), "roll", "rolls") }

// Prompt implements [Voice].
func (Plain) Prompt(s Scene) Prompt {
	t := s.Turn()
	switch {
	case t.Choice != nil:
		p := Prompt{Text: s.Name(t.Side) + " chooses."}
		for _, m := range t.Choice {
			p.Options = append(p.Options, figure.Capital(Words(m.String())))
		}
		return p
	case t.Side == game.Nobody:
		return Prompt{Text: "Either player throws.", Action: "Roll"}
	}
	return Prompt{Text: s.Name(t.Side) + " throws.", Action: "Roll"}
}

// Announce implements [Voice].
func (Plain) Announce(s Scene) []Line {
	if s.Len() == 0 {
		return []Line{{Side: game.Nobody, Shout: "Begin!", Cue: CueStart}}
	}
	var lines []Line
	for _, c := range s.Calls() {
		line := Line{Call: c.Name, Side: c.Side, Shout: figure.Capital(Words(c.Name)) + "!", Cue: CueScore}
		if c.Side != game.Nobody {
			line.Plain = fmt.Sprintf("%s: %s.", s.Name(c.Side), Words(c.Name))
		}
		lines = append(lines, line)
	}
	return lines
}

// Verdict implements [Voice].
func (Plain) Verdict(s Scene) string {
	r := s.Turn().Result
	if r.Winner == game.Nobody {
		return "It is a draw."
	}
	return fmt.Sprintf("%s wins (%s).", s.Name(r.Winner), Words(r.Ending))
}

// Sheet implements [Voice].
func (Plain) Sheet(s Scene) Sheet {
	const room = 15
	return Sheet{Columns: SideBySide(), Rows: []SheetRow{Pair("Points", Tally, s.Score(), room)}}
}

// Quiz implements [Voice]: it asks for the total of a roll.
func (Plain) Quiz(s Scene) []Question {
	roll, ok := s.LastRoll()
	if !ok || roll.Dice() < 2 {
		return nil
	}
	faces := make([]int, roll.Dice())
	for i := range faces {
		faces[i] = roll.Die(i)
	}
	return []Question{Sum("Add the dice", faces...)}
}

// Tables implements [Voice].
func (Plain) Tables(context.Context, *odds.Solution) ([]Table, error) { return nil, nil }

// Guide implements [Voice].
func (Plain) Guide(*odds.Solution) Guide {
	return Guide{
		Needs: "Two players, dice, a pencil and paper.",
		Steps: []string{"Toss a coin to see who goes first.", "Throw the dice and look them up on the chart."},
	}
}
