package odds

import "math/big"

// A digitBound is a size that a graph's denominator is sure to reach, from as much of the graph as is
// in order. It is findDenominator with sizes for exponents, so that it needs one small number a state.
type digitBound struct {
	factorizer
	// sizes has those of the first bases. They are the common ones, and are added up along paths.
	sizes []size
	// ofKind and ofLoop are what each needs of those bases, and need is the most on a path from each state.
	ofKind, ofLoop, need []size
	most                 size
	// read is how much of the order that covers.
	read int
	// rare has the other bases that some loop needs. Each is counted once, in rareBits.
	rare     map[int]bool
	rareBits int
}

// A size is a logarithm to base 2 in sixteenths, rounded down.
type size int32

const sizesPerBit, commonBases = 16, 4

func (d *digitBound) bits() int { return int(d.most)/sizesPerBit + d.rareBits }

func (d *digitBound) sizeOf(powers []power) (sum size) {
	for _, base := range d.bases[len(d.sizes):min(len(d.bases), commonBases)] {
		d.sizes = append(d.sizes, size(new(big.Int).Exp(base, big.NewInt(sizesPerBit), nil).BitLen()-1))
	}
	for _, p := range powers {
		if p.base < commonBases {
			sum += d.sizes[p.base] * size(p.exponent)
		}
	}
	return sum
}

// addKinds takes in those of a graph's kinds that are new.
func (d *digitBound) addKinds(kinds []*kind) {
	for _, k := range kinds[len(d.ofKind):] {
		d.ofKind = append(d.ofKind, d.sizeOf(d.factorize(k.total.value)))
	}
}

// addLoop takes in the next loop, by its denominator.
func (d *digitBound) addLoop(denominator number) {
	powers := d.factorize(denominator)
	d.ofLoop = append(d.ofLoop, d.sizeOf(powers))
	for _, p := range powers {
		if p.base < commonBases || d.rare[p.base] {
			continue
		}
		if d.rare == nil {
			d.rare = map[int]bool{}
		}
		d.rare[p.base] = true
		d.rareBits += d.bases[p.base].BitLen() - 1
	}
}

// followPaths reads the rest of the order, whose kinds and loops must have been added.
func (d *digitBound) followPaths(s *Solution) {
	d.need = withRoom(d.need, s.states()-len(d.need))[:s.states()]
	for ; d.read < len(s.order); d.read++ {
		var states []int32
		var own, later size
		if n := s.order[d.read]; n >= 0 {
			states, own = s.order[d.read:][:1], d.ofKind[s.kindOf(n)]
		} else {
			states, own = s.loops[^n].states, d.ofLoop[^n]
		}
		for _, n := range states {
			for _, to := range s.successors(n) {
				later = max(later, d.need[to])
			}
		}
		for _, n := range states {
			d.need[n] = own + later
		}
		d.most = max(d.most, own+later)
	}
}
