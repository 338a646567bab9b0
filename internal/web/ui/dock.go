package ui

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// largestOnPad is the largest answer that has a button. Larger ones are typed.
const largestOnPad = 12

// A dock is the prompt and the controls that stay under the thumb.
type dock struct {
	Note, Prompt string
	Buttons      []Button
	// Colour is that of the side whose throw the main button makes, if it is one side's.
	Colour string
	// Faces has a row of faces for each real die.
	Faces []faceRow
	// Pad has the answers to pick from, unless the answer is Typed.
	Pad   []int
	Typed bool
	Auto  bool
}

type faceRow struct {
	Label  string
	Colour game.Side
	Faces  []int
}

func (p Play) dock(v sport.View, question *style.Question) dock {
	d := dock{Note: cmp.Or(p.Note, p.Quiz.Feedback), Prompt: cmp.Or(p.Prompt, v.Verdict, v.Prompt.Text)}
	switch turn := v.Turn; {
	case p.Buttons != nil:
		d.Buttons = p.Buttons
	case question != nil:
		d.Prompt, d.Typed = question.Ask+" = ?", question.Answer > largestOnPad || question.Answer < 0
		if !d.Typed {
			d.Pad = upTo(0, largestOnPad)
		}
	case turn.Over():
	case p.Waiting != "":
		d.Buttons = []Button{{Label: p.Waiting, Main: true, Disabled: true}}
	case p.Auto:
		d.Auto, d.Buttons = true, []Button{{Label: "Computer’s turn", Name: "do", Value: DoThrow, Main: true}}
	case turn.Choice != nil:
		d.Buttons = moveButtons(turn.Choice, v.Prompt.Options)
		if p.Advice != nil {
			d.advise(*p.Advice, turn)
		} else if p.Advisable {
			d.Buttons = append(d.Buttons, Button{Label: "Advice", Name: "do", Value: DoAdvise})
		}
	case p.RealDice && turn.Throw.Coin():
		d.Buttons = moveButtons(turn.Throw.Moves(), v.Prompt.Options)
	case p.RealDice:
		d.Faces = p.faceRows(v)
	default:
		d.Buttons = []Button{{Label: v.Prompt.Action, Name: "do", Value: DoThrow, Main: true}}
		if turn.Side != game.Nobody {
			d.Colour = turn.Side.Under(v.Opener).String()
		}
		if v.Prompt.Count > 0 {
			d.Note = cmp.Or(d.Note, "Count along, or press now to skip the count.")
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
		rows[i] = faceRow{fmt.Sprintf("Die %d", i+1), p.dieColour(i, len(rows), v.Turn.Side, v.Opener), upTo(1, throw.Faces())}
		if p.Rules.About().OwnDice && len(rows) == 2 {
			rows[i].Label = v.On[i]
		}
	}
	return rows
}

// advise puts on each choice's button the chances after it, and names the best.
func (d *dock) advise(a sport.Advice, turn game.Turn) {
	for i := range d.Buttons {
		button := &d.Buttons[i]
		button.Hint = "wins " + figure.Percent(a.Options[i][turn.Side], 0)
		if draw := a.Options[i][game.Nobody]; draw.Sign() > 0 {
			button.Hint += ", draws " + figure.Percent(draw, 0)
		}
		if turn.Choice[i] == a.Best {
			d.Prompt = "Best play: " + strings.ToLower(button.Label) + "."
		}
	}
}
