package terminal

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/play"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/odds"
)

// title names the game and any changes to its rules.
func (s session) title() string {
	title := s.Words().About().Title
	if len(s.Rules.Changes()) == 0 {
		return title
	}
	changes := s.Words().Summary()
	return s.Lang.Sprintf("%s: %s", title, changes)
}

// series tells how the rematches stand. It is empty until there has been one.
func (s session) series(nameRoom int) string {
	players := s.Named()
	return s.Series(shorten(players[play.One].Name, nameRoom), shorten(players[play.Two].Name, nameRoom))
}

// Recap is what is worth keeping when the screen is gone: the result, or how the match stood.
func Recap(played play.Session) []string {
	s, p := session{played}, played.Lang
	var lines []string
	switch v, moves := s.view(wholeNames), s.Match.String(); {
	case s.Step() == play.Over:
		lines = []string{v.Verdict}
	case s.Match.Len() > 0:
		lines = []string{style.Paragraph(p.Sprintf("Stopped."), s.spokenStatus(v), s.spokenScore(v)), p.Sprintf("Moves: %s", moves)}
	}
	return append(lines, style.Present(s.series(wholeNames))...)
}

// askForDice says which dice to type.
func (s session) askForDice() string {
	throw := s.Match.Turn().Throw
	switch dice, faces, example := throw.Dice(), throw.Faces(), strings.ReplaceAll(throw.Example().String(), "-", " "); {
	case !throw.Regular():
		return s.Lang.Plural(dice, "Type the number on the die, such as %s.", "Type the number on each die in order, such as %s.", example)
	case dice == 1:
		return s.Lang.Sprintf("Type one die, from 1 to %d.", faces)
	case dice == 2:
		return s.Lang.Sprintf("Type two dice, each from 1 to %d.", faces)
	default:
		return s.Lang.Sprintf("Type %d dice, each from 1 to %d.", dice, faces)
	}
}

// counting is the referee's count as far as n.
func counting(p *lang.Printer, n int, between string) string {
	words := []string{
		p.Sprintf("one"), p.Sprintf("two"), p.Sprintf("three"), p.Sprintf("four"), p.Sprintf("five"),
		p.Sprintf("six"), p.Sprintf("seven"), p.Sprintf("eight"), p.Sprintf("nine"), p.Sprintf("ten"),
	}
	for len(words) < n {
		words = append(words, strconv.Itoa(len(words)+1))
	}
	return lang.Capital(strings.Join(words[:n], between))
}

// adviceLines puts the corner's advice on the choice in view into words.
func (s session) adviceLines(v sport.View, a advice) []style.Line {
	p := s.Lang
	if a.err != nil {
		reason := p.Error(a.err) // it names a size that would work
		return []style.Line{{Shout: p.Sprintf("The corner cannot say:"), Plain: p.Sprintf("%s.", reason), Cue: style.CuePenalty}}
	}
	best, match := p.Lower(v.Prompt.Options[slices.Index(v.Turn.Choice, a.Best)]), s.Words().About().Match
	lines := []style.Line{{Shout: p.Sprintf("The corner says:"), Cue: style.CueBell,
		Plain: style.Paragraph(p.Sprintf("%s.", best), style.If(s.Rules.HasBouts(), p.Sprintf("In this %s:", match)))}}
	for i, chances := range a.Options {
		option := v.Prompt.Options[i]
		win, draw, lose := p.Percent(chances[v.Turn.Side], 1), p.Percent(chances[game.Nobody], 1), p.Percent(chances[v.Turn.Side.Other()], 1)
		line := p.Sprintf("%s: win %s, lose %s.", option, win, lose)
		if chances[game.Nobody].Sign() > 0 {
			line = p.Sprintf("%s: win %s, draw %s, lose %s.", option, win, draw, lose)
		}
		lines = append(lines, style.Line{Plain: line})
	}
	return lines
}

// noChances says why there are none.
func noChances(p *lang.Printer, err error) string {
	if errors.Is(err, odds.ErrTooLarge) {
		return p.Sprintf("No chances: these rules are too large to work out.")
	}
	reason := p.Error(err)
	return p.Sprintf("No chances: %s.", reason)
}

// refusal words what a session would not do, for players who have flags to change it with.
func refusal(p *lang.Printer, err error) string {
	if errors.Is(err, play.ErrAppsDice) {
		return p.Sprintf("The app's dice stand. Undo is for --real-dice.")
	}
	reason := lang.Capital(p.Error(sport.MoveRefusal(err)))
	return p.Sprintf("%s.", reason)
}

func notYourDice(p *lang.Printer) string {
	return p.Sprintf("The app throws these dice. To type in your own, start with --real-dice.")
}
