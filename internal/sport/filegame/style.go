// Package filegame presents a game that was read from a game file. All its words are made from the
// file. Its names are the file's own, so they are never made plural, and only a starter's are translated.
package filegame

import (
	"cmp"
	"slices"
	"sync"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// Options are a file's rules as [game.Options]. They have nothing to set.
type Options struct {
	rules *gamefile.Rules
	file  gamefile.File
	// starter is the name of the starter that the file is. It is empty for anyone's own file.
	starter string
	pace    func() pace
}

// NewOptions wraps a file's rules, with its name if it is a starter.
func NewOptions(r *gamefile.Rules, starter string) *Options {
	return &Options{rules: r, file: r.File(), starter: starter, pace: sync.OnceValue(func() pace { return estimatePace(r.Game()) })}
}

// List implements [game.Options].
func (*Options) List() []game.Option { return nil }

// Game implements [game.Options].
func (o *Options) Game() (*game.Game, error) { return o.rules.Game(), nil }

// Style is how a file's game competes and speaks.
func Style() style.Style[*Options] {
	return style.Style[*Options]{
		Competition: func(o *Options, _ *game.Game) style.Competition { return o.competition() },
		Voice:       func(o *Options, plain style.Plain) style.Voice { return voice{plain, o} },
	}
}

// A voice words a file's game in one language.
type voice struct {
	style.Plain
	o *Options
}

// charts has the roll's chart, and then those of the further throws.
func (o *Options) charts() []gamefile.Throw {
	return append([]gamefile.Throw{{Name: game.Roll, Chart: o.file.Chart}}, o.file.Throws...)
}

// rows has the rows of every chart.
func (o *Options) rows() (rows []gamefile.Row) {
	for _, throw := range o.charts() {
		rows = append(rows, throw.Chart...)
	}
	return rows
}

// rowOf is the row that some dice take on a throw.
func (o *Options) rowOf(throw string, dice game.Move) gamefile.Row {
	chart := o.file.Chart
	if i := slices.IndexFunc(o.file.Throws, func(t gamefile.Throw) bool { return t.Name == throw }); i >= 0 {
		chart = o.file.Throws[i].Chart
	}
	return chart[o.rules.RowOf(throw, dice)]
}

func (o *Options) counter(name string) gamefile.Counter {
	return o.file.Counters[slices.IndexFunc(o.file.Counters, func(c gamefile.Counter) bool { return c.Name == name })]
}

// ownDice reports whether each side has one of the roll's dice, and the higher one decides who plays.
func (o *Options) ownDice() bool {
	return o.file.Together && slices.ContainsFunc(o.file.Chart, func(r gamefile.Row) bool {
		return len(r.Player)+len(r.Opponent) > 0 || r.Ends != "" || r.Then != ""
	})
}

func endingOf(c gamefile.Counter) string { return cmp.Or(c.Ending, c.Name) }

// text is one of the file's texts, which is translated if the file is a starter.
func (v voice) text(written string) string {
	if v.o.starter == "" || written == "" {
		return written
	}
	return v.P.Shipped(v.o.starter, written)
}

// words is one of the file's names inside a sentence.
func (v voice) words(name string) string { return v.text(style.Words(name)) }

// title is one of the file's names at the start of a sentence or a label.
func (v voice) title(name string) string { return lang.Capital(v.words(name)) }
