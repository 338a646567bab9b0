package odds

import (
	"cmp"
	"encoding/binary"
	"math/big"
	"slices"
)

// A loopSystem is the linear equations that tie a loop's states together. Loops of one shape share
// it, as every score in fencing has the same parry and riposte.
type loopSystem struct {
	// matrix has a row for each state: its total weight on the diagonal, less its weights to the
	// others. A choice counts as one edge of weight 1.
	matrix matrix
	// exits lists each state's edges that leave the loop.
	exits [][]int32
	// uses counts the loops that have this shape.
	uses int

	// values solves the matrix, to carry values back. flow solves its transpose, to carry chance on.
	values, flow *elimination
	// denominator makes a whole number of every entry of the matrix's inverse.
	denominator *big.Int
}

// findSystems gives each loop that can be left its system, unless it has one already.
func (p *planner) findSystems() error {
	newEdges := 0
	for i := range p.loops {
		if l := &p.loops[i]; !l.closed && l.system == nil {
			if err := p.findSystem(l, &newEdges); err != nil {
				return err
			}
		}
	}
	return nil
}

// findSystem gives a loop its system. If that is new it is not yet solved, and its edges are added to
// newEdges, which counts those of all such systems.
func (p *planner) findSystem(l *loop, newEdges *int) error {
	if p.systems == nil {
		p.systems = map[string]*loopSystem{}
	}
	p.place = withRoom(p.place, p.states()-len(p.place))[:p.states()]
	place, shape, edges := p.place, p.shape[:0], 0
	for i, n := range l.states {
		place[n] = int32(i + 1)
	}
	for _, n := range l.states {
		shape = binary.AppendUvarint(shape, uint64(p.kindOf(n)))
		for _, to := range p.successors(n) {
			shape, edges = binary.AppendUvarint(shape, uint64(place[to])), edges+min(1, int(place[to]))
		}
	}
	if l.system, p.shape = p.systems[string(shape)], shape; l.system == nil {
		*newEdges += edges
		if err := p.job.checkWork(leastWork(*newEdges)); err != nil {
			return err
		}
		l.system = p.newSystem(l.states, place)
		p.systems[string(shape)] = l.system
	}
	l.system.uses++
	for _, n := range l.states {
		place[n] = 0
	}
	return nil
}

func (p *planner) newSystem(states, place []int32) *loopSystem {
	system := &loopSystem{matrix: make(matrix, len(states)), exits: make([][]int32, len(states))}
	for i, n := range states {
		k := p.kind(n)
		row := []entry{{int32(i), big.NewInt(1)}}
		if !k.isChoice() {
			k.total.value.view(row[0].value)
		}
		for edge, to := range p.successors(n) {
			if place[to] == 0 {
				system.exits[i] = append(system.exits[i], int32(edge))
				continue
			}
			weight := big.NewInt(1)
			if !k.isChoice() {
				k.weights.at(int32(edge)).view(weight)
			}
			row = append(row, entry{place[to] - 1, weight.Neg(weight)})
		}
		slices.SortFunc(row, func(a, b entry) int { return cmp.Compare(a.column, b.column) })
		system.matrix[i] = row
	}
	return system
}

// solvesPerUse is how many solves it is worth, for each use of a system, to find its least denominator.
const solvesPerUse = 8

// prepareValues sets values and denominator, unless they are set already.
func (s *loopSystem) prepareValues(b *budget) (err error) {
	if s.values != nil {
		return nil
	}
	if s.values, err = eliminate(s.matrix, b); err != nil {
		return err
	}
	if s.denominator, err = s.values.determinant(b); err != nil {
		return err
	}
	// The determinant may be larger than is needed, and each use of the system makes the common
	// denominator larger by that much. Finding the least takes a solve for each state.
	const mostWork = DefaultWords
	work := int64(len(s.matrix)) * int64(s.values.entries) * entryWork(wordsFor(s.denominator.BitLen()))
	if len(s.matrix) > solvesPerUse*s.uses || work > mostWork {
		return nil
	}
	s.shrinkDenominator()
	return b.spendWork(work)
}

func (s *loopSystem) shrinkDenominator() {
	var scratch big.Int
	spare, x := new(big.Int).Set(s.denominator), make([]big.Int, len(s.matrix))
	for column := 0; column < len(x) && !isOne(spare); column++ {
		for i := range x {
			x[i].SetInt64(0)
		}
		x[column].Set(s.denominator)
		s.values.solve(x, &scratch)
		for i := range x {
			gcd(spare, &x[i])
		}
	}
	s.denominator.Quo(s.denominator, spare)
}

// prepareFlow gets the loops ready to carry chance forward, once the picks are final.
func (p *planner) prepareFlow() (err error) {
	for _, l := range p.loops {
		s := l.system
		if s.flow != nil {
			continue
		}
		if s.flow, err = eliminate(s.matrix.transposed(), &p.job.budget); err != nil {
			return err
		}
		s.matrix = nil
		p.job.bytes += s.values.bytes() + s.flow.bytes()
	}
	return nil
}
