package filegame

import (
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// Reword replaces every text and name that a file shows to people, and leaves its game the same. The
// function is given each as it is shown, with what it is for a translator.
func Reword(f *gamefile.File, replace func(what, text string) string) {
	r := rewording(replace)
	r.text("the game's title", &f.Title)
	r.text("one sentence to choose the game by", &f.Tagline)
	r.text("a paragraph for the rules page", &f.Background)
	for side := range f.Sides {
		r.text("a side, which is also a player's default name", &f.Sides[side])
	}
	r.name(aCounter, &f.Score)
	for i := range f.Counters {
		r.name(aCounter, &f.Counters[i].Name)
		r.name("an ending, as in: Ann wins 9–1 (...)", &f.Counters[i].Ending)
	}
	if f.Round != nil {
		r.name(aCounter, &f.Round.WonOn)
		r.changes(f.Round.Winner, f.Round.Level)
	}
	r.chart(f.Chart)
	for i := range f.Throws {
		r.name(aThrow, &f.Throws[i].Name)
		r.chart(f.Throws[i].Chart)
	}
}

const (
	aCounter = "what a side counts, after any number"
	aThrow   = "a further throw, as in: Ann throws for “...”"
)

type rewording func(what, text string) string

func (r rewording) text(what string, text *string) {
	if *text != "" {
		*text = r(what, *text)
	}
}

// name keeps a name's hyphens if its words stay the same, so that a starter in English is still that starter.
func (r rewording) name(what string, name *string) {
	words := style.Words(*name)
	if r.text(what+"; a name, so no full stop and at most 60 letters", &words); words != style.Words(*name) {
		*name = words
	}
}

func (r rewording) changes(lists ...[]gamefile.Change) {
	for _, changes := range lists {
		for i := range changes {
			r.name(aCounter, &changes[i].Counter)
		}
	}
}

func (r rewording) chart(rows []gamefile.Row) {
	for i := range rows {
		row := &rows[i]
		said := "what the referee says after the call “" + style.Words(row.Call) + "”"
		r.name("a call on the chart, which the referee also shouts", &row.Call)
		r.text(said, &row.Says)
		r.changes(row.Player, row.Opponent, row.First, row.Second)
		if row.Then != game.Roll {
			r.name(aThrow, &row.Then)
		}
	}
}
