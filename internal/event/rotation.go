package event

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
)

// A pair is two entrants who meet. In a round's list of pairs, one who is paired with 0 sits out.
type pair [2]EntrantID

func (p pair) sorted() pair { return pair{min(p[0], p[1]), max(p[0], p[1])} }

// circle is a round, from 0, of the all-play-all that opens with neighbours in the order meeting.
// Nobody meets twice, or sits out twice, until everybody has.
func circle(order []EntrantID, round int) []pair {
	n := len(order) + len(order)%2
	seats := make([]EntrantID, n)
	for i, id := range order {
		if i%2 == 0 {
			seats[i/2] = id
		} else {
			seats[n-1-i/2] = id
		}
	}
	at := func(seat int) EntrantID {
		if seat == 0 {
			return seats[0]
		}
		return seats[1+(seat-1+round)%(n-1)]
	}
	pairs := make([]pair, n/2)
	for i := range pairs {
		pairs[i] = pair{at(i), at(n - 1 - i)}
		if pairs[i][0] == 0 || pairs[i][1] != 0 && round%2 == 1 {
			pairs[i] = pair{pairs[i][1], pairs[i][0]}
		}
	}
	return pairs
}

func (d *draft) drawRotation(class NameID, order []EntrantID) {
	for round := range d.Progress.Rounds {
		d.seatRound(class, round+1, circle(order, round), nil)
	}
}

// seatRound makes a round's matches. A pair that had a match before keeps its number and its table.
func (d *draft) seatRound(class NameID, round int, pairs []pair, old []*Match) {
	kept := map[pair]*Match{}
	for _, m := range old {
		kept[pair(m.Sides).sorted()] = m
	}
	var judge EntrantID
	var matches []Match
	for _, p := range pairs {
		switch m := kept[p.sorted()]; {
		case p[1] == 0:
			judge = p[0]
		case m != nil:
			matches = append(matches, *m)
		default:
			matches = append(matches, Match{Stage: RotationStage, Round: round, Class: class, Sides: p})
		}
	}
	for i, m := range matches {
		if m.Judge = 0; i == len(matches)-1 {
			m.Judge = judge
		}
		d.add(m)
	}
}

// A classRotation is a class's rotation, with its rounds counted from 0.
type classRotation struct {
	present []EntrantID
	rounds  [][]*Match
	// open lists the rounds that have not begun.
	open []int
}

func (d *draft) rotationOf(c *class) classRotation {
	r := classRotation{
		present: idsOf(filter(c.entrants, func(e Entrant) bool { return !e.Withdrawn })),
		rounds:  make([][]*Match, d.Progress.Rounds),
	}
	for _, m := range c.in(RotationStage) {
		r.rounds[m.Round-1] = append(r.rounds[m.Round-1], m)
	}
	for i, matches := range r.rounds {
		started := d.Progress.Started.Compare(Round{RotationStage, i + 1}) >= 0
		if !started && !slices.ContainsFunc(matches, (*Match).begun) {
			r.open = append(r.open, i)
		}
	}
	return r
}

func (r classRotation) pairs(round int) []pair {
	var pairs, judges []pair
	for _, m := range r.rounds[round] {
		pairs = append(pairs, m.Sides)
		if m.Judge != 0 {
			judges = append(judges, pair{m.Judge, 0})
		}
	}
	return append(pairs, judges...)
}

// pairAgain pairs a rotation's open rounds again, for those now present.
func (d *draft) pairAgain(class NameID, r classRotation, random *rand.Rand) {
	if len(r.open) == 0 {
		return
	}
	plan := make([][]pair, len(r.open))
	if len(r.present) >= 2 {
		plan = r.plan(random)
	}
	if slices.ContainsFunc(r.open, func(round int) bool { return len(r.rounds[round]) > 0 }) {
		d.remove(func(m *Match) bool {
			return m.Class == class && m.Stage == RotationStage && slices.Contains(r.open, m.Round-1)
		})
	}
	for i, round := range r.open {
		d.seatRound(class, round+1, plan[i], r.rounds[round])
	}
}

// plan gives the pairs of each open round. The circle is perfect, and is used whenever the rounds
// that have begun fit one. Otherwise rounds are paired one by one; that can corner itself when few
// opponents are left, so a small class gets several tries.
func (r classRotation) plan(random *rand.Rand) [][]pair {
	if plan, ok := r.planCircle(); ok {
		return plan
	}
	past := history{}
	for round := range r.rounds {
		if !slices.Contains(r.open, round) {
			past.add(r.pairs(round))
		}
	}
	tries := 1
	if len(r.present) <= 2*len(r.rounds) {
		tries = 40
	}
	best, fewest := r.planByRounds(past, random, true)
	for try := 1; try < tries && fewest > 0; try++ {
		if plan, repeats := r.planByRounds(past, random, try < tries/2); repeats < fewest {
			best, fewest = plan, repeats
		}
	}
	return best
}

func (r classRotation) planCircle() (plan [][]pair, ok bool) {
	left := map[EntrantID]bool{}
	for _, id := range r.present {
		left[id] = true
	}
	var order []EntrantID
	for _, p := range r.pairs(0) {
		if left[p[0]] && left[p[1]] {
			order, left[p[0]], left[p[1]] = append(order, p[0], p[1]), false, false
		}
	}
	order = append(order, filter(r.present, func(id EntrantID) bool { return left[id] })...)

	for round := range r.rounds {
		pairs := circle(order, round)
		if slices.Contains(r.open, round) {
			plan = append(plan, pairs)
		} else if !maps.Equal(history{}.add(pairs), history{}.add(r.pairs(round))) {
			return nil, false
		}
	}
	return plan, true
}

// A history counts each pair's meetings, and each entrant's turns as judge.
type history map[pair]int

func (h history) add(pairs []pair) history {
	for _, p := range pairs {
		h[p.sorted()]++
	}
	return h
}

func (h history) met(a, b EntrantID) int { return h[pair{a, b}.sorted()] }

// planByRounds also counts the meetings that are not the first. With keep, the next round stays as
// near as it can to what it was, since the room may be sitting down to it.
func (r classRotation) planByRounds(past history, random *rand.Rand, keep bool) (plan [][]pair, repeats int) {
	h := maps.Clone(past)
	for i, round := range r.open {
		order := slices.Clone(r.present)
		random.Shuffle(len(order), func(a, b int) { order[a], order[b] = order[b], order[a] })
		var wanted []pair
		if keep && i == 0 {
			wanted = r.pairs(round)
		}
		pairs := h.pairRound(order, wanted)
		for _, p := range pairs {
			if p[1] != 0 {
				repeats += h.met(p[0], p[1])
			}
		}
		h.add(pairs)
		plan = append(plan, pairs)
	}
	return plan, repeats
}

// pairRound makes as many new meetings as can be made, then pairs the rest with those whom they have
// met least. An odd number is evened up by 0, who may meet only those who have judged least.
func (h history) pairRound(order []EntrantID, wanted []pair) []pair {
	judged := 0
	if len(order)%2 == 1 {
		least := slices.MinFunc(order, func(a, b EntrantID) int { return cmp.Compare(h.met(a, 0), h.met(b, 0)) })
		judged, order = h.met(least, 0), slices.Insert(order, 0, 0)
	}
	within := func(meetings int) func(a, b int) bool {
		return func(a, b int) bool {
			if order[a] == 0 || order[b] == 0 {
				return h.met(order[a], order[b]) == judged
			}
			return h.met(order[a], order[b]) <= meetings
		}
	}
	vertex := map[EntrantID]int{}
	for v, id := range order {
		vertex[id] = v
	}
	p := newPairing(len(order))
	for _, w := range wanted {
		a, hasA := vertex[w[0]]
		b, hasB := vertex[w[1]]
		if hasA && hasB && within(0)(a, b) {
			p.join(a, b)
		}
	}
	if order[0] == 0 && p.free(0) {
		p.seatJudge(within(0))
	}
	p.fill(within(0))
	for meetings := 1; slices.Contains(p.mate, unpaired); meetings++ {
		p.fillGreedily(within(meetings))
	}

	var pairs []pair
	for v, mate := range p.mate {
		if mate < v {
			pairs = append(pairs, pair{order[v], order[mate]})
		}
	}
	return pairs
}

// seatJudge gives vertex 0 a mate before anyone else is served, parting a pair if it must.
func (p *pairing) seatJudge(due func(a, b int) bool) {
	judge := unpaired
	for v := 1; v < len(p.mate); v++ {
		if due(0, v) && (judge == unpaired || p.free(v)) {
			judge = v
		}
	}
	if !p.free(judge) {
		p.mate[p.mate[judge]] = unpaired
	}
	p.join(0, judge)
}
