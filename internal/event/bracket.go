package event

import (
	"slices"
)

// seedOrder lists the seeds down a full bracket that has room for n: 1 8 4 5 2 7 3 6.
func seedOrder(n int) []int {
	order := []int{1}
	for len(order) < n {
		var next []int
		for _, seed := range order {
			next = append(next, seed, 2*len(order)+1-seed)
		}
		order = next
	}
	return order
}

// drawBracket makes a knockout among sources in order of seed, and returns its final. Its matches
// are copies of first, which says where they belong and the round in which they begin. A bye is not
// a match: its owner starts in the second round.
func (d *draft) drawBracket(first Match, seeds []Source) MatchID {
	var line []Source
	for _, seed := range seedOrder(len(seeds)) {
		if seed <= len(seeds) {
			line = append(line, seeds[seed-1])
		} else {
			line = append(line, Source{})
		}
	}
	for m := first; len(line) > 1; m.Round++ {
		var next []Source
		for meeting := range slices.Chunk(line, 2) {
			if meeting[1] == (Source{}) {
				next = append(next, meeting[0])
				continue
			}
			m.From = [2]Source(meeting)
			next = append(next, Source{Winner: d.add(m)})
		}
		line = next
	}
	return line[0].Winner
}

func (d *draft) drawKnockout(class NameID, entrants int) {
	seeds := make([]Source, entrants)
	for i := range seeds {
		seeds[i].Seed = i + 1
	}
	d.addBronze(d.Match(d.drawBracket(Match{Stage: KnockoutStage, Round: 1, Class: class}, seeds)))
}

// addBronze makes the bronze match, if one is wanted and there are two semi-finals.
func (d *draft) addBronze(final *Match) {
	a, b := final.From[0].Winner, final.From[1].Winner
	if !d.Format.SharedBronze && a != 0 && b != 0 {
		d.add(Match{Stage: BronzeStage, Round: final.Round, Class: final.Class, From: [2]Source{{Loser: a}, {Loser: b}}})
	}
}

// takeBye gives a late arrival an opening match against the lowest seed who has a bye and has not played.
func (d *draft) takeBye(c *class, late EntrantID) error {
	bracket := c.in(KnockoutStage, BronzeStage)
	played := map[EntrantID]bool{}
	for _, m := range bracket {
		if m.begun() {
			played[m.Sides[0]], played[m.Sides[1]] = true, true
		}
	}
	var second Match
	side := 0
	for _, m := range bracket {
		for i, from := range m.From {
			owner := m.Sides[i]
			open := m.Round == 2 && !m.Dropped && !played[owner] && !d.Entrant(owner).Withdrawn
			if open && from.Seed > second.From[side].Seed {
				second, side = *m, i
			}
		}
	}
	if second.ID == 0 {
		return d.refuse("there is no place for %s: the knockout has no bye whose owner has yet to play", late)
	}
	seed := len(c.entrants)
	d.entrant(late).Seed = seed
	opening := Match{Stage: KnockoutStage, Round: 1, Class: c.id, From: [2]Source{second.From[side], {Seed: seed}}}
	second.From[side] = Source{Winner: d.add(opening)}
	d.put(second)
	if seed == 4 {
		d.addBronze(&second)
	}
	d.note(tookBye{late, second.Sides[side], second.From[side].Winner})
	return nil
}

// A run is how far an entrant got in a bracket.
type run struct {
	// toGo is the number of rounds after the one that they reached: 0 in the final, -1 for its winner.
	toGo int
	out  bool
	// absent marks those who went out in a void match.
	absent bool
	bronze bool
}

// merit is higher for a better run. Those who are still in come before all who are out.
func (r run) merit() int {
	merit := -2 * r.toGo
	if r.bronze {
		merit++
	}
	if r.out {
		merit -= 1000
	}
	return merit
}

// runs follows each entrant through a bracket's matches, which are in playing order.
func runs(bracket []*Match) map[EntrantID]run {
	runs := map[EntrantID]run{}
	final := bracket[len(bracket)-1].Round
	for _, m := range bracket {
		for _, id := range m.Sides {
			r := runs[id]
			switch {
			case id == 0:
				continue
			case m.Stage == BronzeStage:
				r.bronze = m.Winner() == id
			case m.Winner() == id:
				r = run{toGo: final - m.Round - 1}
			default:
				r = run{toGo: final - m.Round, out: m.Result != nil, absent: m.Result != nil && m.Result.Outcome == Void}
			}
			runs[id] = r
		}
	}
	return runs
}
