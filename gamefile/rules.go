package gamefile

import (
	"slices"

	"github.com/dicebout/dicebout/game"
)

// The endings that every timed game has, besides [game.Draw].
const (
	TimeUp    = "time"
	ExtraTime = "extra-time"
)

// The moves of the choice that follows a roll, in a game with rerolls.
const (
	Keep   = "keep"
	Reroll = "reroll"
)

// The calls that are not a chart's. Their dots set them apart from any name in a file.
const (
	// CallVoid follows the call of a throw that does not stand.
	CallVoid = "throw.void"
	// CallReroll is about the side that rolls again.
	CallReroll = "throw.reroll"
	// CallRound ends a round. It is about the winner, if the round gives an award.
	CallRound = "round.over"
	// CallPlayOn is made whenever time is up with the scores level, and the match goes on.
	CallPlayOn = "time.play-on"
)

// Rules are a file that has been checked, and its game. They never change, and are safe to share.
type Rules struct {
	machine  *machine
	game     *game.Game
	text     string
	warnings Problems
}

// New checks a file and makes its game. The error is [Problems].
//
// It refuses a game in which play can reach a position from which it cannot end, but it looks only so
// far, to stay quick. Solving the game looks further.
func New(f File) (*Rules, error) {
	r, ps := compile(f)
	return r, ps.err()
}

func compile(f File) (*Rules, Problems) {
	ps := check(f)
	if ps != nil {
		return nil, ps
	}
	r := &Rules{text: f.Text()}
	if len(r.text) > MaxBytes {
		ps.report("", "a game file can have at most 64 kB")
		return nil, ps
	}
	m := &machine{File: r.File(), choice: []game.Move{game.Word(Keep), game.Word(Reroll)}, score: f.counterIndex(f.Score), wonOn: -1}
	for i, t := range append([]Throw{m.roll()}, m.Throws...) {
		m.charts = append(m.charts, m.newChart(m.chartPath(i), t, &ps))
	}
	if ps != nil {
		return nil, ps
	}
	r.machine, r.warnings = m, m.survey()
	m.chooseState()
	r.game = newGame(m)
	if m.canStick() {
		ps.report("", "play can reach a position from which the match can never end: add a limit that can always be reached, or a time limit")
		return nil, ps
	}
	return r, nil
}

func (m *machine) chartPath(throw int) path {
	if throw == 0 {
		return "chart"
	}
	return path("throws").key(m.Throws[throw-1].Name).key("chart")
}

// survey lists the endings, and warns of rows and throws that are never reached.
func (m *machine) survey() (warnings Problems) {
	reached := []int{0}
	for i := 0; i < len(reached); i++ {
		c := m.charts[reached[i]]
		for n, row := range c.Chart {
			switch {
			case !c.reached(n):
				warnings.report(m.chartPath(reached[i]).row(n), "this row is never reached: no throw fits it, or the rows above take them all")
			case row.Ends != "":
				m.addEnding(row.Call)
			case row.Then != "" && !slices.Contains(reached, c.then[n]):
				reached = append(reached, c.then[n])
			}
		}
	}
	for i, t := range m.Throws {
		if !slices.Contains(reached, i+1) {
			warnings.report(path("throws").key(t.Name), "this throw is never made: no row that is reached leads to it")
		}
	}
	for _, c := range m.Counters {
		if c.HasLimit() {
			m.addEnding(c.ending())
		}
	}
	if m.Time != nil {
		m.addEnding(TimeUp)
	}
	if m.Time != nil && m.Time.PlayOn {
		m.addEnding(ExtraTime)
	}
	m.addEnding(game.Draw)
	return warnings
}

func (m *machine) addEnding(name string) {
	if !slices.Contains(m.endings, name) {
		m.endings = append(m.endings, name)
	}
}

// chooseState works out how much of each counter the future depends on.
func (m *machine) chooseState() {
	var lowered [MaxCounters]bool
	note := func(a amounts) {
		for i, gains := range a {
			lowered[i] = lowered[i] || min(gains[0], gains[1]) < 0
		}
	}
	if r := m.Round; r != nil {
		m.wonOn = m.counterIndex(r.WonOn)
		m.awards = [3]amounts{m.amounts(r.Winner, nil, game.Move{}), m.amounts(nil, r.Winner, game.Move{}), m.amounts(r.Level, r.Level, game.Move{})}
		note(m.awards[game.First])
		note(m.awards[game.Nobody])
	}
	for _, c := range m.charts {
		for _, o := range c.outcomes {
			note(o.relative)
			note(o.fixed)
		}
	}
	for i, c := range m.Counters {
		m.kept[i] = c.HasLimit() || i == m.score && m.Time != nil || i == m.wonOn && m.awards != [3]amounts{}
		m.leadOnly[i], m.clear[i] = !lowered[i] && !c.canLose(), c.clearOfLimits()
		if m.columns[i] = "counter." + c.Name; i == m.score {
			m.columns[i] = game.Score
		}
	}
}

// Game is the game to play, solve or simulate.
func (r *Rules) Game() *game.Game { return r.game }

// Text is the file as [File.Text] writes it. Files that differ only in their layout and comments have
// the same text, so it identifies a game.
func (r *Rules) Text() string { return r.text }

// File is a copy of the file, which may be changed.
func (r *Rules) File() File {
	f, _ := Parse(r.text) // it was written from a file that passed its checks
	return f
}

// Warnings tell of rows and throws that are never reached.
func (r *Rules) Warnings() []Problem { return slices.Clone(r.warnings) }

// Endings lists the ways in which the file lets a match end. Solving it shows which can happen.
func (r *Rules) Endings() []string { return slices.Clone(r.machine.endings) }

// Throw is the dice of the roll, which is named [game.Roll], or of a further throw. It is nil for any
// other name.
func (r *Rules) Throw(name string) *game.Throw {
	if i := r.machine.throwIndex(name); i >= 0 {
		return r.machine.charts[i].throw
	}
	return nil
}

// RowOf is the index of the row that a move takes on a throw's chart, or -1 if the throw has no such move.
func (r *Rules) RowOf(throw string, m game.Move) int {
	if i := r.machine.throwIndex(throw); i >= 0 {
		c := r.machine.charts[i]
		if way := c.throw.Way(m); way >= 0 {
			return c.outcomes[c.outcomeOf[way]].row
		}
	}
	return -1
}
