package eventpaper

import (
	"slices"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/paper"
)

// addSheets adds a score sheet for each match that is left. A side that is not yet known gets a blank.
func (b builder) addSheets(rounds []event.RoundMatches) {
	var fixtures []paper.Fixture
	rules := b.e.Rules()
	for _, round := range rounds {
		for _, m := range round.Matches {
			if m.Result != nil {
				continue
			}
			if next := b.e.RulesOf(m); next != rules {
				b.doc.AddSheets(rules, fixtures)
				rules, fixtures = next, nil
			}
			fixtures = append(fixtures, b.fixture(round.Round, m))
		}
	}
	b.doc.AddSheets(rules, fixtures)
}

func (b builder) fixture(round event.Round, m *event.Match) paper.Fixture {
	table, number := m.Table, m.ID.String()
	f := paper.Fixture{Heading: paper.Dotted(
		b.w.Round(round), b.e.Names[m.Class], b.w.Stake(m), b.p.Sprintf("Table %d", table), b.p.Sprintf("No. %s", number))}
	for side, id := range m.Sides {
		if id != 0 {
			f.Players[side] = sport.Player{Name: b.w.Entrant(id), Members: b.w.LineUp(id)}
		}
	}
	return f
}

// addTallies adds a tally for each set of rules, as they are set against the odds apart.
func (b builder) addTallies() {
	sets, matches := []*sport.Rules{b.e.Rules()}, []int{0}
	for _, m := range b.e.Matches {
		if m.Dropped {
			continue
		}
		rules := b.e.RulesOf(m)
		i := slices.IndexFunc(sets, func(set *sport.Rules) bool { return set.Bout(0).String() == rules.Bout(0).String() })
		if i < 0 {
			i, sets, matches = len(sets), append(sets, rules), append(matches, 0)
		}
		if matches[i]++; rules.HasBouts() {
			matches[i] += rules.TeamSize() - 1
		}
	}
	for i, rules := range sets {
		b.doc.AddTally(rules, matches[i])
	}
}
