package components

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/play"
	"github.com/dicebout/dicebout/internal/sport"
)

// Controls are what one person may do at a match. [ReadAction] reads what they send.
type Controls struct {
	Form Form
	// Waiting, if set, labels a button that cannot be pressed: this person may not move or answer now.
	Waiting string
	// Undo offers to take a move back.
	Undo bool
	// Advisable offers advice at a choice, and Advice is that advice once it has been asked for.
	Advisable bool
	Advice    *sport.Advice
	// Note is a remark or a refusal, shown above the prompt.
	Note string
	// Prompt and Buttons replace the turn's own, if they are set.
	Prompt  string
	Buttons []Button
	// Links are where to go once the match is over, or when Buttons are set.
	Links []Link
}

// A Form is where buttons go, and what goes with them.
type Form struct {
	// Method is "get" or "post".
	Method, Action string
	Hidden         url.Values
	// Repeats lets quick presses all count. Otherwise a double tap is one press.
	Repeats bool
}

// A Button submits a form with one more field. The Main one is large, and Space presses it.
type Button struct {
	Label, Name, Value string
	Main, Disabled     bool
	// Hint goes under the label.
	Hint string
}

// largestOnPad is the largest answer that has a button. Larger ones are typed.
const largestOnPad = 12

// A dock is the prompt and the controls that stay under the thumb.
type dock struct {
	*PlayScreen
	form Form

	note, prompt string
	buttons      []Button
	links        []Link
	// colour is that of the side whose throw the main button makes, if it is one side's.
	colour string
	// faces has a row for each real die.
	faces []faceRow
	// An answer is picked from the pad, or typed.
	pad, typed bool
	// auto has the script press the main button after a moment, for the computer.
	auto, undo bool
}

type faceRow struct {
	label  string
	colour game.Side
	// die has all the faces, and choices each different one.
	die, choices []int
}

// Dock draws one person's prompt and controls.
func Dock(s *PlayScreen, c Controls) templ.Component {
	p, v := s.Lang, s.View
	d := &dock{PlayScreen: s, form: c.Form, undo: c.Undo, note: cmp.Or(c.Note, v.Feedback), prompt: cmp.Or(v.Verdict, v.Prompt.Text)}
	if v.Sum != nil {
		d.prompt = p.Sprintf("%s = ?", v.Sum.Ask)
	}
	switch {
	case c.Buttons != nil:
		d.buttons, d.links = c.Buttons, c.Links
	case s.Over:
		d.links = c.Links
	case c.Waiting != "":
		d.buttons = []Button{{Label: c.Waiting, Main: true, Disabled: true}}
	case v.Sum != nil:
		d.typed = v.Sum.Answer > largestOnPad || v.Sum.Answer < 0
		d.pad = !d.typed
	case s.ComputersTurn():
		d.auto, d.buttons = true, []Button{throwButton(p.Sprintf("Computer’s turn"))}
	default:
		d.offerStep(c)
	}
	d.prompt = cmp.Or(c.Prompt, d.prompt)
	return d.draw()
}

func throwButton(label string) Button {
	return Button{Label: label, Name: "do", Value: DoThrow, Main: true}
}

// offerStep sets the controls for a person's next step.
func (d *dock) offerStep(c Controls) {
	p, v := d.Lang, d.View
	switch step := d.Step(); {
	case step == play.OpeningToss:
		d.prompt, d.buttons = p.Sprintf("Toss the coin to begin."), []Button{throwButton(p.Sprintf("Toss"))}
	case step == play.SidePick:
		d.prompt = d.about.TossChoice
		for side, first := range [2]play.Place{d.Toss.Winner, d.Toss.Winner.Other()} {
			d.buttons = append(d.buttons, Button{Label: lang.Capital(d.about.Roles[side]), Name: "opens", Value: strconv.Itoa(int(first) + 1)})
		}
	case step == play.Choice:
		d.buttons = moveButtons(v.Turn.Choice, v.Prompt.Options)
		if c.Advice != nil {
			d.advise(*c.Advice)
		} else if c.Advisable {
			d.buttons = append(d.buttons, Button{Label: p.Sprintf("Advice"), Name: "do", Value: DoAdvise})
		}
	case d.CanPick():
		d.buttons = moveButtons(v.Turn.Throw.Moves(), v.Prompt.Options)
	case d.NeedsDice():
		d.faces = d.faceRows()
	default:
		d.buttons = []Button{throwButton(v.Prompt.Action)}
		if v.Turn.Side != game.Nobody {
			d.colour = v.Turn.Side.Under(v.Opener).String()
		}
		if v.Prompt.Count > 0 {
			d.note = cmp.Or(d.note, p.Sprintf("Count along, or press now to skip the count."))
		}
	}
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

func (d *dock) faceRows() []faceRow {
	turn := d.View.Turn
	rows := make([]faceRow, turn.Throw.Dice())
	for i := range rows {
		die := turn.Throw.Die(i)
		rows[i] = faceRow{d.Lang.Sprintf("Die %d", i+1), d.dieColour(i, turn.Throw, turn.Side), die, slices.Compact(slices.Sorted(slices.Values(die)))}
		if d.ownDice(turn.Throw) {
			rows[i].label = d.View.On[i]
		}
	}
	return rows
}

// tall reports whether the real dice need more room than a dock that stays on the screen can have.
func (d *dock) tall() bool {
	const mostRows, mostInRow = 2, 6
	return len(d.faces) > mostRows || slices.ContainsFunc(d.faces, func(row faceRow) bool { return len(row.choices) > mostInRow })
}

// advise puts on each choice's button the chances after it, and names the best.
func (d *dock) advise(a sport.Advice) {
	p, turn := d.Lang, d.View.Turn
	for i := range d.buttons {
		button := &d.buttons[i]
		wins, draws := p.Percent(a.Options[i][turn.Side], 0), a.Options[i][game.Nobody]
		if button.Hint = p.Sprintf("wins %s", wins); draws.Sign() > 0 {
			button.Hint = p.Sprintf("wins %s, draws %s", wins, p.Percent(draws, 0))
		}
		if turn.Choice[i] == a.Best {
			d.prompt = p.Sprintf("Best play: %s.", p.Lower(button.Label))
		}
	}
}
