package components

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport"
)

// largestOnPad is the largest answer that has a button. Larger ones are typed.
const largestOnPad = 12

// A dock is the prompt and the controls that stay under the thumb.
type dock struct {
	form Form
	// key and moves are the screen's.
	key   string
	moves int

	note, prompt string
	buttons      []Button
	// colour is that of the side whose throw the main button makes, if it is one side's.
	colour string
	// faces has a row for each real die.
	faces []faceRow
	// An answer is picked from the pad, or typed.
	pad, typed bool
	auto, undo bool
	links      []Link
}

type faceRow struct {
	label  string
	colour game.Side
	faces  int
}

func (p Play) dock(s *Screen) *dock {
	v, question := s.View, s.question
	d := &dock{
		form: p.Form, key: s.key, moves: p.Match.Len(), undo: p.Undo,
		note: cmp.Or(p.Note, p.Quiz.Feedback), prompt: cmp.Or(p.Prompt, v.Verdict, v.Prompt.Text),
	}
	if s.Over && p.Buttons == nil {
		d.links = p.Links
	}
	switch turn := v.Turn; {
	case p.Buttons != nil:
		d.buttons = p.Buttons
	case question != nil:
		d.prompt, d.typed = question.Ask+" = ?", question.Answer > largestOnPad || question.Answer < 0
		d.pad = !d.typed
	case turn.Over():
	case p.Waiting != "":
		d.buttons = []Button{{Label: p.Waiting, Main: true, Disabled: true}}
	case p.Auto:
		d.auto, d.buttons = true, []Button{{Label: "Computer’s turn", Name: "do", Value: DoThrow, Main: true}}
	case turn.Choice != nil:
		d.buttons = moveButtons(turn.Choice, v.Prompt.Options)
		if p.Advice != nil {
			d.advise(*p.Advice, turn)
		} else if p.Advisable {
			d.buttons = append(d.buttons, Button{Label: "Advice", Name: "do", Value: DoAdvise})
		}
	case p.RealDice && turn.Throw.Coin():
		d.buttons = moveButtons(turn.Throw.Moves(), v.Prompt.Options)
	case p.RealDice:
		d.faces = p.faceRows(v)
	default:
		d.buttons = []Button{{Label: v.Prompt.Action, Name: "do", Value: DoThrow, Main: true}}
		if turn.Side != game.Nobody {
			d.colour = turn.Side.Under(v.Opener).String()
		}
		if v.Prompt.Count > 0 {
			d.note = cmp.Or(d.note, "Count along, or press now to skip the count.")
		}
	}
	return d
}

func moveButtons(moves []game.Move, labels []string) []Button {
	buttons := make([]Button, len(moves))
	for i, move := range moves {
		buttons[i] = Button{Label: move.String(), Name: "move", Value: move.String()}
		if i < len(labels) {
			buttons[i].Label = labels[i]
		}
	}
	return buttons
}

func (p Play) faceRows(v sport.View) []faceRow {
	throw := v.Turn.Throw
	rows := make([]faceRow, throw.Dice())
	for i := range rows {
		rows[i] = faceRow{fmt.Sprintf("Die %d", i+1), p.dieColour(i, len(rows), v.Turn.Side, v.Opener), throw.Faces()}
		if p.Rules.About().OwnDice && len(rows) == 2 {
			rows[i].label = v.On[i]
		}
	}
	return rows
}

// advise puts on each choice's button the chances after it, and names the best.
func (d *dock) advise(a sport.Advice, turn game.Turn) {
	for i := range d.buttons {
		button := &d.buttons[i]
		button.Hint = "wins " + figure.Percent(a.Options[i][turn.Side], 0)
		if draw := a.Options[i][game.Nobody]; draw.Sign() > 0 {
			button.Hint += ", draws " + figure.Percent(draw, 0)
		}
		if turn.Choice[i] == a.Best {
			d.prompt = "Best play: " + strings.ToLower(button.Label) + "."
		}
	}
}
