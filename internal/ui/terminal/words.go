package terminal

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/odds"
)

const (
	noUndo        = "The app's dice stand. Undo is for --real-dice."
	nothingToUndo = "There is nothing to take back."
)

// wholeNames, as the room for a name, leaves names as they are.
const wholeNames = 0

// view is the sport's view of the match with the opening toss added, and names cut to nameRoom.
func (t *Table) view(nameRoom int) sport.View {
	players := t.players()
	for side, p := range players {
		players[side] = sport.Player{Name: shorten(p.Name, nameRoom)}
		for _, member := range p.Members {
			players[side].Members = append(players[side].Members, shorten(member, nameRoom))
		}
	}
	v := t.setup.Rules.View(t.match, players)
	winner := t.side(t.tossWinner)
	toss := style.Line{Side: winner, Shout: coinSide(t.tossWinner) + "!", Cue: style.CueStart,
		Plain: v.Names[winner] + " wins the toss."}
	switch step := t.step(); {
	case step == stepToss:
		v.Status, v.Roles = "The toss", [2]string{}
		v.Lines = []style.Line{{Side: game.Nobody, Shout: t.about.Title + "!", Plain: t.about.Tagline, Cue: style.CueStart}}
		v.Prompt = style.Prompt{Action: "Toss", Options: v.Names[:],
			Text: fmt.Sprintf("Toss: heads for %s, tails for %s.", v.Names[0], v.Names[1])}
	case step == stepPick:
		v.Status, v.Roles, v.Lines = "The toss", [2]string{}, []style.Line{toss}
		v.Prompt = style.Prompt{Text: v.Names[winner] + ": " + t.about.TossChoice,
			Options: []string{figure.Capital(t.about.Roles[0]), figure.Capital(t.about.Roles[1])}}
	case t.tossed && t.match.Len() == 0:
		if t.about.TossChoice != "" {
			toss.Shout, toss.Plain = figure.Capital(v.Roles[winner])+".", v.Names[winner]+" has chosen."
		}
		v.Lines = slices.Insert(v.Lines, 0, toss)
	}
	return v
}

func coinSide(place int) string { return [...]string{"Heads", "Tails"}[place] }

// title names the game and any changes to its rules.
func (t *Table) title() string {
	if len(t.setup.Rules.Changes()) == 0 {
		return t.about.Title
	}
	return t.about.Title + ": " + t.setup.Rules.Summary()
}

// scoreName is what the score counts.
func (t *Table) scoreName() string {
	if t.setup.Rules.HasBouts() {
		return t.about.Matches + " won"
	}
	return t.about.ScoreName
}

// series tells how the rematches stand. It is empty until there has been one.
func (t *Table) series(nameRoom int) string {
	if t.wins == [3]int{} {
		return ""
	}
	wins, p := t.tally(), t.setup.Players
	s := fmt.Sprintf("Wins so far: %s %d, %s %d", shorten(p[0].Name, nameRoom), wins[0], shorten(p[1].Name, nameRoom), wins[1])
	if draws := wins[game.Nobody]; draws > 0 {
		s += ", " + figure.Count(draws, "draw", "draws")
	}
	return s + "."
}

// Recap is what is worth keeping when the screen is gone: the result, or how the match stood.
func (t *Table) Recap() []string {
	var lines []string
	switch v := t.view(wholeNames); {
	case t.step() == stepOver:
		lines = append(lines, v.Verdict)
	case t.match.Len() > 0:
		lines = append(lines, fmt.Sprintf("Stopped. %s. %s", spokenStatus(v), t.spokenScore(v)), "Moves: "+t.match.String())
	}
	if series := t.series(wholeNames); series != "" {
		lines = append(lines, series)
	}
	return lines
}

func (t *Table) spokenScore(v sport.View) string {
	return fmt.Sprintf("%s: %s %d, %s %d.", figure.Capital(t.scoreName()), v.Names[0], v.Score[0], v.Names[1], v.Score[1])
}

func spokenStatus(v sport.View) string { return strings.ReplaceAll(v.Status, " · ", ", ") }

// wanted says which dice to type.
func wanted(throw *game.Throw) string {
	if throw.Dice() == 1 {
		return fmt.Sprintf("one die, from 1 to %d", throw.Faces())
	}
	return fmt.Sprintf("%s dice, each from 1 to %d", numberWord(throw.Dice()), throw.Faces())
}

func numberWord(n int) string {
	words := [...]string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
	if n < 1 || n > len(words) {
		return strconv.Itoa(n)
	}
	return words[n-1]
}

// counting is the referee's count as far as n.
func counting(n int, between string) string {
	words := make([]string, n)
	for i := range words {
		words[i] = numberWord(i + 1)
	}
	return figure.Capital(strings.Join(words, between))
}

// hotkeys gives each option a key: its first letter if all of those are free, or else its number.
func (t *Table) hotkeys(options []string) []string {
	const taken = "achqsu"
	letters, numbers := []string{}, []string{}
	for i, option := range options {
		numbers = append(numbers, strconv.Itoa(i+1))
		letter := strings.ToLower(option[:1])
		if letter >= "a" && letter <= "z" && !strings.Contains(taken, letter) && !slices.Contains(letters, letter) {
			letters = append(letters, letter)
		}
	}
	if t.choosing() && len(letters) == len(options) {
		return letters
	}
	return numbers
}

// adviceLines puts the corner's advice on the choice in view into words.
func (t *Table) adviceLines(v sport.View, advice sport.Advice) []style.Line {
	best := v.Prompt.Options[slices.Index(v.Turn.Choice, advice.Best)]
	lines := []style.Line{{Shout: "The corner says:", Plain: strings.ToLower(best) + ".", Cue: style.CueBell}}
	if t.setup.Rules.HasBouts() {
		lines[0].Plain += " In this " + t.about.Match + ":"
	}
	for i, option := range advice.Options {
		win, draw, lose := option[v.Turn.Side], option[game.Nobody], option[v.Turn.Side.Other()]
		line := fmt.Sprintf("%s: win %s, ", v.Prompt.Options[i], figure.Percent(win, 1))
		if draw.Sign() > 0 {
			line += fmt.Sprintf("draw %s, ", figure.Percent(draw, 1))
		}
		lines = append(lines, style.Line{Plain: line + "lose " + figure.Percent(lose, 1) + "."})
	}
	return lines
}

// noChances says why there are none.
func noChances(err error) string {
	if errors.Is(err, odds.ErrTooLarge) {
		return "No chances: these rules are too large to work out."
	}
	return "No chances: " + err.Error() + "."
}

// noAdvice says why the corner is silent. The error names a size that would work.
func noAdvice(err error) style.Line {
	return style.Line{Shout: "The corner cannot say:", Plain: err.Error() + ".", Cue: style.CuePenalty}
}
