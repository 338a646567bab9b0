package terminal

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/play"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// This file has what the line-by-line game asks, and how it reads the answers.

func (d *dialogue) question(v sport.View) string {
	p, first := d.Lang, v.On[game.First]
	var how string
	switch {
	case d.Step() == play.Over:
		return p.Sprintf("Type r for a rematch, or press Enter to finish.")
	case d.NeedsDice() && d.Words().About().OwnDice && v.Turn.Throw.Dice() > 1:
		how = p.Sprintf("Type the dice, %s's first.", first)
	case d.NeedsDice():
		how = d.askForDice()
	case d.Choosing():
		how = d.askForOption(v)
	case d.CanPick():
		how = style.Paragraph(p.Sprintf("Who won?"), d.askForOption(v))
	case d.Step() != play.Throw:
		how = p.Sprintf("Press Enter to toss.")
	default:
		how = p.Sprintf("Press Enter to roll.")
	}
	return style.Paragraph(v.Prompt.Text, how)
}

// askForOption lists the answers that the prompt takes.
func (d *dialogue) askForOption(v sport.View) string {
	p, offers := d.Lang, d.hotkeys(v.Prompt.Options)
	for i, key := range offers {
		option := v.Prompt.Options[i]
		if d.Choosing() {
			option = p.Lower(option)
		}
		if offers[i] = p.Sense("key to press", "%s for %s", key, option); i == 0 && d.Choosing() {
			offers[i] = p.Sprintf("Enter or %s for %s", key, option)
		}
	}
	switch options := strings.Join(offers, ", "); d.Step() {
	case play.Choice:
		return p.Sprintf("Type %s, or a to ask the corner.", options)
	case play.SidePick:
		return p.Sprintf("Type %s.", options)
	default:
		return p.Sprintf("Type %s, or Enter for the app's coin.", options)
	}
}

// interpret is what a line asks for. If it makes no sense here, the hint says what would.
func (d *dialogue) interpret(v sport.View, line string) (actions []play.Action, hint string) {
	english := d.inEnglish()
	englishView := english.view(wholeNames)
	option := d.option(v, line)
	if option < 0 {
		option = english.option(englishView, line)
	}
	if option >= 0 {
		return []play.Action{play.Pick{Option: option}}, ""
	}
	numbers := readNumbers(line)
	if ready, ok := d.readyForDice(d.ctx); ok && (numbers != nil || d.NeedsDice()) {
		move, ok := readDice(numbers, ready.Match.Turn().Throw)
		if !ok {
			return nil, ready.askForDice()
		}
		if d.Choosing() {
			actions = append(actions, play.Advance{})
		}
		return append(actions, play.Enter{Move: move}), ""
	}
	switch {
	case line == "", !d.Choosing() && (commandIn(d.Lang, line) == rollCommand || sameWord(line, v.Prompt.Action) || sameWord(line, englishView.Prompt.Action)):
		return []play.Action{play.Advance{}}, ""
	case d.CanPick():
		return nil, d.askForOption(v)
	case numbers != nil:
		return nil, notYourDice(d.Lang)
	}
	return nil, d.Lang.Sprintf("Press Enter alone, or type h for help.")
}

// option is the option that a line names, by key, label, move or number, or else -1. One word of a
// label will do if no other option has it: "rouge" for "Coin rouge".
func (s session) option(v sport.View, line string) int {
	if !s.CanPick() {
		return -1
	}
	isLine := func(name string) bool { return sameWord(name, line) }
	var hasWord []int
	for i, key := range s.hotkeys(v.Prompt.Options) {
		label := v.Prompt.Options[i]
		names := []string{key, label}
		switch s.Step() {
		case play.OpeningToss:
			names = append(names, s.CoinFace(play.Place(i)))
		case play.SidePick:
			names = append(names, strconv.Itoa(i+1))
		case play.BoutToss:
			names = append(names, v.Turn.Throw.Moves()[i].String())
		case play.Choice:
			names = append(names, v.Turn.Choice[i].String())
		}
		if slices.ContainsFunc(names, isLine) {
			return i
		}
		if s.Choosing() && slices.ContainsFunc(strings.Fields(label), isLine) {
			hasWord = append(hasWord, i)
		}
	}
	if len(hasWord) != 1 {
		return -1
	}
	return hasWord[0]
}

// readNumbers is the runs of digits in a line, however they are parted: "3-5", "3 5" or "3,5". A line
// with anything else in it has none.
func readNumbers(line string) []string {
	numbers := strings.FieldsFunc(line, func(r rune) bool { return unicode.Is(unicode.Pd, r) || strings.ContainsRune(" ,+−", r) })
	if len(numbers) == 0 || strings.Trim(strings.Join(numbers, ""), "0123456789") != "" {
		return nil
	}
	return numbers
}

// readDice is the throw that some numbers name. Dice of one digit each need not be parted: "35".
func readDice(numbers []string, throw *game.Throw) (_ game.Move, ok bool) {
	if len(numbers) != throw.Dice() {
		numbers = strings.Split(strings.Join(numbers, ""), "")
	}
	faces := make([]int, throw.Dice())
	ok = len(numbers) == len(faces)
	for i := 0; ok && i < len(faces); i++ {
		face, err := strconv.Atoi(numbers[i])
		faces[i], ok = face, err == nil && slices.Contains(throw.Die(i), face)
	}
	if !ok {
		return game.Move{}, false
	}
	return game.Faces(faces...), true
}
