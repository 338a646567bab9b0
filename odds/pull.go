package odds

import (
	"context"
	"math/big"

	"github.com/dicebout/dicebout/game"
)

// A column holds one number for each state, up to twice the denominator, in a single block that
// the garbage collector need not scan.
type column struct {
	words  []big.Word
	stride int
}

// get makes z a view of a state's number, which must not be changed.
func (c column) get(z *big.Int, n int32) *big.Int {
	from := int(n) * c.stride
	return z.SetBits(c.words[from : from+c.stride : from+c.stride])
}

func (c column) set(n int32, x *big.Int) { copy(c.words[int(n)*c.stride:][:c.stride], x.Bits()) }

// worths is twice the first side's chance of winning, plus the chance of a draw. The first side
// plays to raise it and the second to lower it.
var worths = [...]int64{game.First: 2, game.Second: 0, game.Nobody: 1}

var draws = [...]int64{game.Nobody: 1}

// A puller carries the results' values back to every state.
type puller struct {
	*Solution
	column
	sum, view, product, quotient, remainder big.Int
	// gains is what each state of a loop gets from its exits.
	gains []*big.Int
}

// pull values each result by its winner. With decide, it also picks the best option at each choice.
func (s *Solution) pull(ctx context.Context, byWinner [3]int64, decide bool) (column, error) {
	stride := len(new(big.Int).Lsh(s.denominator, 1).Bits())
	p := &puller{Solution: s, column: column{make([]big.Word, stride*len(s.kinds)), stride}}
	for i, n := range s.order {
		if i%checkEvery == 0 && ctx.Err() != nil {
			return column{}, ctx.Err()
		}
		if n < 0 {
			p.pullLoop(s.loops[^n])
			continue
		}
		switch k := s.kind(n); {
		case k.turn.Choice != nil:
			if decide {
				s.picks[n] = p.best(n, k.turn.Side)
			}
			p.set(n, p.get(&p.view, s.edges(n)[s.picks[n]]))
		case k.weights == nil:
			p.set(n, p.product.Mul(s.denominator, p.sum.SetInt64(byWinner[k.turn.Result.Winner])))
		default:
			p.quotient.QuoRem(p.weighted(n), &k.leave, &p.remainder)
			p.set(n, &p.quotient)
		}
	}
	return p.column, nil
}

// weighted adds up the values of a state's edges. Those not yet known count as zero.
func (p *puller) weighted(n int32) *big.Int {
	weights := p.kind(n).weights
	p.sum.SetInt64(0)
	for e, to := range p.edges(n) {
		value := p.get(&p.view, to)
		if !isOne(&weights[e]) {
			value = p.product.Mul(value, &weights[e])
		}
		p.sum.Add(&p.sum, value)
	}
	return &p.sum
}

func (p *puller) best(n int32, side game.Side) int32 {
	better := 1
	if side == game.Second {
		better = -1
	}
	var rival big.Int
	edges, best := p.edges(n), 0
	for e := 1; e < len(edges); e++ {
		if p.get(&rival, edges[e]).Cmp(p.get(&p.view, edges[best])) == better {
			best = e
		}
	}
	return int32(best)
}

func (p *puller) pullLoop(l loop) {
	size := len(l.states)
	for len(p.gains) < size {
		p.gains = append(p.gains, new(big.Int))
	}
	for i, n := range l.states {
		p.gains[i].Set(p.weighted(n))
	}
	for row, n := range l.states {
		p.sum.SetInt64(0)
		for column, gain := range p.gains[:size] {
			p.sum.Add(&p.sum, p.product.Mul(gain, &l.inverse[row*size+column]))
		}
		p.quotient.QuoRem(&p.sum, &l.denominator, &p.remainder)
		p.set(n, &p.quotient)
	}
}
