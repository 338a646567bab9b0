package components

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/a-h/templ"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/play"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// A PlayScreen is a match laid out, the same for everyone who is at it. Draw it as a [Board] that
// holds the [Arena] and one person's [Dock], with the [Records] beside it.
type PlayScreen struct {
	play.Session
	View play.View
	// Over means that the result is on show: the match has ended, and no sum is being asked.
	Over bool

	about style.About
	chart []style.ChartRow
	// key changes with what there is to announce.
	key     string
	sides   [2]screenSide
	picture templ.Component
	dice    []screenDie
	// coin is shown in place of the dice, if it is set.
	coin               string
	shout, plain, cues string
	// count is how far the referee counts.
	count int
}

type screenSide struct {
	name, detail, flag string
	colour             game.Side
	score              int
}

type screenDie struct {
	faces  []int
	face   int
	colour game.Side
}

// NewPlayScreen lays a session out.
func NewPlayScreen(session play.Session) *PlayScreen { return newPlayScreen(session, true) }

// NewReplayScreen lays out a match that is only being watched, so nobody is marked as to play.
func NewReplayScreen(session play.Session) *PlayScreen { return newPlayScreen(session, false) }

func newPlayScreen(session play.Session, live bool) *PlayScreen {
	s := &PlayScreen{Session: session, View: session.View(), about: session.Words().About()}
	s.chart = session.Words().Chart()
	s.Over = s.View.Verdict != ""
	if live && s.ShowsToss() {
		s.showToss()
	}
	s.key = fmt.Sprintf("%d %t %s", s.Match.Len(), s.View.Sum != nil, s.coin)
	playing := live && s.View.Sum == nil && s.Toss.Settled
	s.showSides(playing)
	s.showDice()
	s.showCall()
	if playing {
		s.count = s.View.Prompt.Count
	}
	return s
}

// showToss puts the opening toss before the referee's first words.
func (s *PlayScreen) showToss() {
	p, named := s.Lang, s.Named()
	winner, heads := named[s.Toss.Winner].Name, s.Toss.Winner == play.One
	s.coin = s.CoinFace(s.Toss.Winner)
	line := style.Line{Side: game.Nobody, Shout: p.Sprintf("%s!", s.coin), Plain: p.Sprintf("%s wins the toss.", winner), Cue: style.CueStart}
	switch {
	case s.Toss.Elsewhere:
		s.coin, line.Shout = p.Sense("coin", "Toss"), ""
	case !s.Toss.Thrown:
		s.coin, line.Shout = "?", p.Sprintf("Heads or tails?")
		line.Plain = p.Sprintf("%s has heads, and %s has tails.", named[play.One].Name, named[play.Two].Name)
		if s.Nameless() {
			line.Plain = p.Sprintf("One of you takes heads, and the other takes tails.")
		}
	case !s.Nameless():
	case s.about.TossChoice != "" && heads:
		line.Plain = p.Sprintf("Whoever has heads picks a side.")
	case s.about.TossChoice != "":
		line.Plain = p.Sprintf("Whoever has tails picks a side.")
	case heads:
		line.Plain = p.Sprintf("Whoever has heads plays %s.", s.about.Sides[game.First])
	default:
		line.Plain = p.Sprintf("Whoever has tails plays %s.", s.about.Sides[game.First])
	}
	if !s.Toss.Settled {
		s.View.Lines = nil
	}
	s.View.Lines = slices.Insert(s.View.Lines, 0, line)
}

func (s *PlayScreen) showSides(playing bool) {
	v := s.View
	for _, side := range [...]game.Side{game.First, game.Second} {
		shown := screenSide{name: v.Names[side], detail: v.Roles[side], colour: side.Under(v.Opener), score: v.Score[side]}
		if shown.detail == shown.name {
			shown.detail = ""
		}
		if tally := s.runningTally(side.Under(v.Opener)); tally != "" && s.Match.Len() > 0 && !s.Over {
			shown.detail = tally
		}
		if v.On[side] != v.Names[side] {
			shown.detail = v.On[side]
		}
		switch {
		case s.Over && v.Turn.Result.Winner == side:
			shown.flag = s.Lang.Sprintf("Winner")
		case playing && !s.Over && v.Turn.Side == side:
			shown.flag = s.Lang.Sprintf("To play")
		}
		s.sides[side] = shown
	}
}

// runningTally is a side's tally in the round under way, on a sheet that has rounds. On a phone the
// sheet itself is out of sight.
func (s *PlayScreen) runningTally(side game.Side) string {
	sheet := s.View.Sheet
	for _, row := range sheet.Rows {
		for i, cell := range row.Cells {
			if row.Current && cell.Kind == style.Tally && sheet.Columns[i].Side == side && sheet.Corner != "" {
				return s.Lang.Sprintf("%d this %s", cell.N, s.Lang.Lower(sheet.Corner))
			}
		}
	}
	return ""
}

func (s *PlayScreen) showDice() {
	throw, shown := s.lastThrow(), s.View.Dice
	if shown == nil {
		throw = s.Rules.Roll()
		shown = make([]int, throw.Dice())
	}
	for i, face := range shown {
		s.dice = append(s.dice, screenDie{throw.Die(i), face, s.dieColour(i, throw, s.View.Thrower)})
	}
	if last, ok := s.Match.Last(); ok && last.Turn.Throw != nil && last.Turn.Throw.Coin() {
		s.coin = s.Lang.Sense("coin", "Toss")
	}
}

// lastThrow is the one that the dice on show came from, which a choice may have followed.
func (s *PlayScreen) lastThrow() *game.Throw {
	for m := s.Match; m.Len() > 0; m = m.Rewind(m.Len() - 1) {
		if last, _ := m.Last(); last.Turn.Throw != nil {
			return last.Turn.Throw
		}
	}
	return nil
}

// ownDice reports whether a throw has a die for each side.
func (s *PlayScreen) ownDice(throw *game.Throw) bool {
	return s.about.OwnDice && throw.Name() == game.Roll && throw.Dice() == 2
}

// longCall reports whether the referee says more than fits beside the dice on a phone, unless it is set smaller.
func (s *PlayScreen) longCall() bool {
	const mostLetters = 64
	return utf8.RuneCountInString(s.shout)+utf8.RuneCountInString(s.plain) > mostLetters
}

// longChart reports whether the chart has too much in it for one line of a phone.
func (s *PlayScreen) longChart() bool {
	const mostRows, mostLetters, mostUnbroken = 6, 56, 40
	// A row can wrap, but is never narrower than its longest word.
	letters, unbroken := 0, 0
	for _, row := range s.chart {
		letters += max(utf8.RuneCountInString(row.Dice), utf8.RuneCountInString(row.Label))
		longest := 0
		for word := range strings.FieldsSeq(row.Label) {
			longest = max(longest, utf8.RuneCountInString(word))
		}
		unbroken += longest
	}
	return len(s.chart) > mostRows || letters > mostLetters || unbroken > mostUnbroken
}

func (s *PlayScreen) dieColour(die int, throw *game.Throw, thrower game.Side) game.Side {
	if s.ownDice(throw) {
		return game.Side(die)
	}
	return thrower.Under(s.View.Opener)
}

func (s *PlayScreen) showCall() {
	v := s.View
	var shouts, plains, cues []string
	for _, line := range v.Lines {
		shouts, plains, cues = append(shouts, line.Shout), append(plains, line.Plain), append(cues, string(line.Cue))
		if line.Call == game.BoutOver { // a phone has room for little more than who won the bout
			shouts, plains = []string{v.Lines[0].Shout}, []string{line.Plain}
		}
	}
	s.shout, s.plain, s.cues = strings.Join(shouts, " "), Unbroken(strings.Join(plains, " ")), strings.Join(cues, " ")

	first := style.Line{Side: game.Nobody}
	if len(v.Lines) > 0 {
		first = v.Lines[0]
	}
	switch winner := v.Turn.Result.Winner; {
	case !s.Over || first.Cue == style.CueWin:
		s.picture = pictureOf(s.Rules, first.Side, v.Opener, first.Call, string(first.Cue))
	case winner == game.Nobody:
		s.picture = pictureOf(s.Rules, winner, v.Opener, "draw")
	default:
		s.picture = pictureOf(s.Rules, winner, v.Opener, "winner")
	}
}
