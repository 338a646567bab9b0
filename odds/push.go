package odds

import (
	"context"
	"math/big"
	"slices"
)

// A pusher moves chance forward, from some states to the results.
type pusher struct {
	*Solution
	// held is the chance waiting at each state. It is let go once passed on, so only a front of
	// numbers is alive at any time.
	held           []*big.Int
	spare, entered []*big.Int
	// sums has, by tally: the chance of a result or of taking an option, and for a throw or a part
	// the chance that left its states, divided by its leave.
	sums                      []big.Int
	share, remainder, product big.Int
}

func (s *Solution) newPusher() *pusher {
	return &pusher{Solution: s, held: make([]*big.Int, len(s.kinds)), sums: make([]big.Int, s.tallies)}
}

// give adds x times weight to the chance waiting at a state.
func (p *pusher) give(n int32, x, weight *big.Int) {
	held := p.held[n]
	if k := p.kind(n); held == nil && k.branches == nil { // a result passes nothing on
		held = &p.sums[k.tally]
	}
	switch {
	case held == nil:
		p.held[n] = p.fresh().Mul(x, weight)
	case isOne(weight):
		held.Add(held, x)
	default:
		held.Add(held, p.product.Mul(x, weight))
	}
}

func (p *pusher) fresh() *big.Int {
	const spareWords = 4 // what big.Int asks for beyond a product, lest it allocate again
	last := len(p.spare) - 1
	if last < 0 {
		return new(big.Int).SetBits(make([]big.Word, 0, len(p.denominator.Bits())+spareWords))
	}
	n := p.spare[last]
	p.spare = p.spare[:last]
	return n
}

func (p *pusher) run(ctx context.Context) error {
	for i, n := range slices.Backward(p.order) {
		if i%checkEvery == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		if n < 0 {
			p.pushLoop(p.loops[^n])
		} else if held := p.held[n]; held != nil {
			p.push(n, held)
			p.spare = append(p.spare, held)
		}
	}
	return nil
}

func (p *pusher) push(n int32, held *big.Int) {
	k := p.kind(n)
	switch {
	case k.turn.Choice != nil:
		p.tally(k.tally+int(p.picks[n]), held)
		p.give(p.edges(n)[p.picks[n]], held, one)
	default:
		p.share.QuoRem(held, &k.leave, &p.remainder)
		p.tally(k.tally, &p.share)
		for e, to := range p.edges(n) {
			p.give(to, &p.share, &k.weights[e])
		}
	}
}

func (p *pusher) pushLoop(l loop) {
	for _, n := range l.states {
		if held := p.held[n]; held != nil {
			held.QuoRem(held, &l.denominator, &p.remainder)
			p.entered = append(p.entered, held)
		}
	}
	for column, n := range l.states {
		p.share.SetInt64(0)
		for row, from := range l.states {
			if held := p.held[from]; held != nil {
				p.share.Add(&p.share, p.product.Mul(held, &l.inverse[row*len(l.states)+column]))
			}
		}
		k := p.kind(n)
		p.tally(k.tally, &p.share)
		for _, e := range l.exits[column] {
			p.give(p.edges(n)[e], &p.share, &k.weights[e])
		}
	}
	p.spare, p.entered = append(p.spare, p.entered...), p.entered[:0]
}

func (p *pusher) tally(i int, x *big.Int) { p.sums[i].Add(&p.sums[i], x) }

var one = big.NewInt(1)
