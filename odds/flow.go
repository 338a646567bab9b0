package odds

import (
	"context"
	"math/big"
	"slices"
)

// A flow carries chance forward, from some states to the results.
type flow struct {
	*Solution
	calculator
	// slots starts with the kinds' tallies. After them comes the chance that is waiting at states.
	// A slot is reused once its chance is passed on, so only a front of numbers is held at a time.
	slots column
	// slotOf is 1 + the slot of a state that has been given chance. A result's slot is its tally.
	slotOf, free []int32
	share        number

	// totals has, by tally: the chance of a result or of taking an option; and for a throw or a part,
	// the chance that left its states, divided by its total weight. It is complete after run.
	totals   []big.Int
	unknowns []big.Int
}

// newFlow is a flow with no chance in it yet, in which certainty is this number.
func (s *Solution) newFlow(certainty *big.Int) *flow {
	const firstSlots = 64
	width := len(certainty.Bits())
	slots := newColumn(s.tallies+firstSlots, width+1) // a tally adds up many states' chances
	slots.words = slots.words[:s.tallies*slots.width]
	return &flow{
		Solution: s, slots: slots, slotOf: make([]int32, s.states()), free: make([]int32, 0, firstSlots),
		share: make(number, width), totals: make([]big.Int, s.tallies),
	}
}

// waitingAt is the chance at a state, to be added to. It is valid until the next call.
func (f *flow) waitingAt(n int32) number {
	if f.slotOf[n] == 0 {
		f.slotOf[n] = 1 + f.newSlot(f.kind(n))
	}
	return f.slots.at(f.slotOf[n] - 1)
}

func (f *flow) newSlot(k *kind) int32 {
	if k.isResult() {
		return int32(k.tally)
	}
	if last := len(f.free) - 1; last >= 0 {
		slot := f.free[last]
		f.free = f.free[:last]
		return slot
	}
	f.slots.words = append(f.slots.words, make(number, f.slots.width)...)
	return int32(len(f.slots.words)/f.slots.width - 1)
}

func (f *flow) release(slot int32) {
	clear(f.slots.at(slot))
	f.free = append(f.free, slot)
}

func (f *flow) run(ctx context.Context) error {
	for i, n := range slices.Backward(f.order) {
		if (n < 0 || i%checkEvery == 0) && ctx.Err() != nil {
			return ctx.Err()
		}
		if n < 0 {
			f.passLoop(&f.loops[^n])
		} else if slot := f.slotOf[n] - 1; int(slot) >= f.tallies {
			f.pass(n, slot)
		}
	}
	tallies := slices.Clone(f.slots.words[:f.tallies*f.slots.width]) // so that the slots can be let go
	for i := range f.totals {
		tally := number(tallies[i*f.slots.width:][:f.slots.width])
		if f.totals[i].Sign() == 0 {
			tally.view(&f.totals[i])
		} else {
			f.totals[i].Add(&f.totals[i], tally.view(&f.x))
		}
	}
	return nil
}

// pass shares out the chance at a state that is on no loop.
func (f *flow) pass(n, slot int32) {
	k, edges := f.kind(n), f.edges(n)
	if k.isChoice() {
		copy(f.share, f.slots.at(slot))
		f.release(slot)
		f.slots.at(int32(k.tally) + f.picks[n]).add(f.share)
		f.waitingAt(edges[f.picks[n]]).add(f.share)
		return
	}
	f.divide(f.share, f.slots.at(slot), &k.total)
	f.release(slot)
	share, low := f.share.trimmed() // the denominator's powers of 2 leave many low words at zero
	f.slots.at(int32(k.tally))[low:].add(share)
	if k.weights.width == 1 {
		f.spread(share, low, edges[:k.live], k.weights.words)
		return
	}
	for i, edge := range k.byWeight {
		if weight := k.weights.at(edge); i == 0 || weight.compare(k.weights.at(k.byWeight[i-1])) != 0 {
			f.multiply(share, weight)
		}
		f.addResult(f.waitingAt(edges[edge])[low:])
	}
}

// spread gives each edge's state a share, shifted up by low words, times the edge's weight of one word.
func (f *flow) spread(share number, low int, edges []int32, weights []big.Word) {
	slotOf, width := f.slotOf, f.slots.width
	for edge, to := range edges {
		if slotOf[to] == 0 {
			slotOf[to] = 1 + f.newSlot(f.kind(to))
		}
		end := int(slotOf[to]) * width
		number(f.slots.words[end-width+low:end]).addTimes(share, weights[edge])
	}
}

// passLoop shares out the chance that has entered a loop among its exits.
func (f *flow) passLoop(l *loop) {
	f.unknowns = atLeast(f.unknowns, len(l.states))
	entered := false
	for i, n := range l.states {
		f.unknowns[i].SetInt64(0)
		if slot := f.slotOf[n] - 1; slot >= 0 {
			f.unknowns[i].Set(f.slots.at(slot).view(&f.x))
			f.release(slot)
			entered = true
		}
	}
	if !entered {
		return
	}
	l.system.flow.solve(f.unknowns, &f.result)
	for i, n := range l.states {
		k, share := f.kind(n), &f.unknowns[i]
		tally := k.tally
		if k.isChoice() {
			tally += int(f.picks[n])
		}
		f.totals[tally].Add(&f.totals[tally], share) // a loop may be gone round too often for a slot
		for _, edge := range l.system.exits[i] {
			f.addProduct(f.waitingAt(f.edges(n)[edge]), share.Bits(), k.weights.at(edge))
		}
	}
}
