package event

import (
	"slices"
	"strings"

	"github.com/dicebout/dicebout/game"
)

// A RoundChange is a round whose pairs have changed since they may have been printed.
type RoundChange struct {
	Round Round
	// Matches are those that are new, or have a new table, side or judge. There are none if the round
	// has only lost a match.
	Matches []*Match
}

// Repaired lists the rounds that a change has paired again.
func (c Change) Repaired() []RoundChange {
	for _, fact := range c.Facts {
		if rounds, ok := fact.(newPairs); ok {
			return rounds
		}
	}
	return nil
}

// noteNewPairs tells of pairs that an arrival, a withdrawal, a return or a new seeding has changed.
func (d *draft) noteNewPairs(cause ActionKind) {
	if slices.ContainsFunc(d.before.Entrants, func(was Entrant) bool {
		now := d.Entrant(was.ID).Seed
		return was.Seed != 0 && now != 0 && now != was.Seed
	}) {
		d.note(reseeded{})
	} else if cause != didArrive && cause != didWithdraw && cause != didRejoin {
		return
	}
	tables := map[Round]int{}
	for _, m := range d.before.Matches {
		tables[m.When()]++
	}
	var changes newPairs
	for _, round := range d.Rounds() {
		changed := filter(round.Matches, func(m *Match) bool { return m.pending() && !m.sitsAs(d.before.Match(m.ID)) })
		if round.Stage != FriendlyStage && (changed != nil || len(round.Matches) < tables[round.Round]) {
			changes = append(changes, RoundChange{round.Round, changed})
		}
	}
	if changes != nil {
		d.note(changes)
	}
}

// sitsAs reports whether a printed list of pairs that had the old match would still be right.
func (m *Match) sitsAs(old *Match) bool {
	if old == nil || old.When() != m.When() || old.Table != m.Table || old.Judge != m.Judge || old.From != m.From {
		return false
	}
	kept := func(side game.Side) bool { return old.Sides[side] == 0 || old.Sides[side] == m.Sides[side] }
	return kept(game.First) && kept(game.Second)
}

type reseeded struct{}

func (reseeded) say(_, w Words) string {
	return w.Printer.Sprintf("The pool ranking has changed, so the knockout has new pairs.")
}

type newPairs []RoundChange

// say spells out only the first round, which is the one that the room may be sitting down to.
func (f newPairs) say(_, w Words) string {
	const mostListed = 16
	p, round, changed := w.Printer, w.Round(f[0].Round), len(f[0].Matches)
	var sentences []string
	switch {
	case changed == 0:
		sentences = append(sentences, p.Sprintf("Changed in %s: there are fewer tables.", round))
	case changed > mostListed:
		sentences = append(sentences, p.Plural(changed, "Changed in %s: %d table.", "Changed in %s: %d tables.", round, changed))
	default:
		tables := make([]string, changed)
		for i, m := range f[0].Matches {
			tables[i] = w.seating(m)
		}
		list := p.Clauses(tables)
		sentences = append(sentences, p.Sprintf("Changed in %s: %s.", round, list))
	}
	if later := len(f) - 1; later > 0 {
		last := w.Round(f[later].Round)
		sentences = append(sentences, p.Plural(later, "One later round has changed too: %[2]s.", "%d later rounds have changed too, up to %s.", later, last))
	}
	return strings.Join(append(sentences, p.Sprintf("Printed pairings are out of date.")), " ")
}

func (w Words) seating(m *Match) string {
	sides, judge := w.versus(m), w.Entrant(m.Judge)
	if m.Judge == 0 {
		return w.Printer.Sprintf("table %d, %s", m.Table, sides)
	}
	return w.Printer.Sprintf("table %d, %s, with %s as judge", m.Table, sides, judge)
}
