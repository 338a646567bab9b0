// Package report builds what the desk, the projector, paper and the command line all show of an event:
// matches, brackets, standings, the class against the odds, and exports. Each is built once, here, in
// the language and the style of names of an [event.Words]. The front ends only lay them out.
package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/event"
)

// A Card is one match.
type Card struct {
	Match *event.Match
	ID    event.MatchID
	Table int
	// Parts are the weight class, and the pool or the medal, that the match is in or for.
	Parts []string
	Sides [2]Side
	// State is "waiting", "ready", "playing" or "done", and Note says more in a word or two.
	State, Note string
	// Outcome is how it ended, without names: "15–12", "knockout". Source is who entered that.
	Outcome, Source string
	Judge           string
	// Open means that a result can be entered, and Drawable that it may be a draw.
	Open, Drawable bool
	// Disputed means that one side has said no to the result that the other typed in.
	Disputed bool
}

// A Side is one side of a match.
type Side struct {
	// ID is 0 until the side is known. Name then says which table it comes from, and Awaited which match.
	ID            event.EntrantID
	Name, Awaited string
	// Members is nil unless the side is a team.
	Members []string
	// Seed is set where the side enters a knockout.
	Seed      int
	Score     string
	Won, Lost bool
}

// Cards has a card for each match.
func Cards(w event.Words, matches []*event.Match) []Card {
	cards := make([]Card, len(matches))
	for i, m := range matches {
		cards[i] = NewCard(w, m)
	}
	return cards
}

// NewCard describes a match as it stands.
func NewCard(w event.Words, m *event.Match) Card {
	c := Card{
		Match: m, ID: m.ID, Table: m.Table, Parts: w.Parts(m), State: string(m.State()), Judge: w.Entrant(m.Judge),
		Open: !m.Dropped && m.Sides[0] != 0 && m.Sides[1] != 0, Drawable: w.Event.RulesOf(m).Competition().CanDraw(),
	}
	for i, id := range m.Sides {
		side := Side{ID: id, Name: w.Entrant(id), Members: w.Members(id), Seed: m.From[i].Seed}
		if id == 0 {
			side.Name, side.Awaited = w.AwaitedAtTable(m, game.Side(i)), w.Awaited(m, game.Side(i))
		}
		c.Sides[i] = side
	}
	switch {
	case m.Dropped:
		c.State, c.Note = string(event.Waiting), w.Printer.Sprintf("not played")
	case m.Result != nil:
		c.showResult(w, m)
	case m.Play != nil:
		c.showPlay(w, m)
	case m.Drawn != nil:
		c.Note = w.Printer.Sprintf("drawn: play again")
	}
	return c
}

func (c *Card) showResult(w event.Words, m *event.Match) {
	p, r, how := w.Printer, m.Result, w.Ending(m)
	switch r.Outcome {
	case event.Draw:
		how = p.Sense("tie", "draw")
	case event.Walkover:
		how = p.Sprintf("walkover")
	case event.Void:
		how = p.Sprintf("both absent")
	}
	c.Note, c.Outcome, c.Source = cmp.Or(how, p.Sprintf("finished")), how, w.Source(m)
	if r.By == event.ByApp {
		c.Note = dotted(c.Note, p.Sprintf("by the app"))
	}
	if r.Winner != game.Nobody {
		c.Sides[r.Winner].Won, c.Sides[r.Winner.Other()].Lost = true, true
	}
	if score, ok := w.Event.ShownScore(m); ok {
		c.showScore(score)
		if c.Outcome = w.Printer.Score(score); how != "" {
			c.Outcome = w.Printer.Sprintf("%s, %s", c.Outcome, how)
		}
	}
}

func (c *Card) showPlay(w event.Words, m *event.Match) {
	p := w.Printer
	c.State, c.Note, c.Disputed = "playing", p.Sprintf("playing"), m.Play.Disputed
	played, err := w.Event.Replay(m)
	rolls := played.Rolls()
	switch {
	case err != nil || rolls == 0:
		return
	case c.Disputed:
		c.Note = p.Sprintf("disputed")
	case m.Claimed():
		c.Note = p.Sprintf("to be confirmed")
	default:
		c.Note = p.Plural(rolls, "%d roll", "%d rolls", rolls)
	}
	// In "You call it" the score would answer the sums.
	if !w.Event.Settings.YouCallIt {
		c.showScore(game.Result{Score: played.Score()}.Under(m.Play.Opener).Score)
	}
}

func (c *Card) showScore(score [2]int) {
	c.Sides[0].Score, c.Sides[1].Score = strconv.Itoa(score[0]), strconv.Itoa(score[1])
}

// dotted joins the labels that are not empty.
func dotted(labels ...string) string {
	return strings.Join(slices.DeleteFunc(labels, func(label string) bool { return label == "" }), " · ")
}
