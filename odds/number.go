package odds

import (
	"math/big"
	"math/bits"
)

// A number is a whole number, not negative, in a fixed count of words with the lowest first. Nearly
// all of a solve's arithmetic multiplies or divides a few words by one, where big.Int would spend
// longer on signs, lengths and allocation than on the sum itself.
type number []big.Word

// view makes z stand for x without copying it.
func (x number) view(z *big.Int) *big.Int { return z.SetBits(x[:len(x):len(x)]) }

func (x number) set(from number) { clear(x[copy(x, from):]) }

// trimmed is x without the zero words at either end, and how many it had at the low end.
func (x number) trimmed() (words number, low int) {
	high := len(x)
	for high > 0 && x[high-1] == 0 {
		high--
	}
	for low < high && x[low] == 0 {
		low++
	}
	return x[low:high], low
}

// compare is -1, 0 or 1. The numbers must be of one length.
func (x number) compare(y number) int {
	for i := len(x) - 1; i >= 0; i-- {
		switch {
		case x[i] < y[i]:
			return -1
		case x[i] > y[i]:
			return 1
		}
	}
	return 0
}

// add adds y to x, which must be at least as long and have room for the sum.
func (x number) add(y number) {
	var sum, carry uint
	for i, low := 0, x[:len(y)]; i < len(y); i++ {
		sum, carry = bits.Add(uint(low[i]), uint(y[i]), carry)
		low[i] = big.Word(sum)
	}
	x[len(y):].carry(carry)
}

// addTimes adds y times a word to x, on the same terms as add.
func (x number) addTimes(y number, times big.Word) {
	var carry uint
	for i, low := 0, x[:len(y)]; i < len(y); i++ {
		high, sum := bits.Mul(uint(y[i]), uint(times))
		sum, c := bits.Add(sum, uint(low[i]), 0)
		high, _ = bits.Add(high, 0, c)
		sum, c = bits.Add(sum, carry, 0)
		carry, _ = bits.Add(high, 0, c)
		low[i] = big.Word(sum)
	}
	x[len(y):].carry(carry)
}

func (x number) carry(carry uint) {
	for i := 0; carry != 0; i++ {
		var sum uint
		sum, carry = bits.Add(uint(x[i]), carry, 0)
		x[i] = big.Word(sum)
	}
}

// A column is numbers of one width, in a single block that the garbage collector need not scan.
type column struct {
	words []big.Word
	width int
}

func newColumn(numbers, width int) column { return column{make([]big.Word, numbers*width), width} }

func (c *column) at(i int32) number { return c.words[int(i)*c.width:][:c.width] }

// A divisor is a number that is made ready for exact division. If it is one word, it is odd << shift,
// and inverse times odd is 1 in the arithmetic of words.
type divisor struct {
	value               number
	odd, inverse, shift uint
}

func newDivisor(value number) divisor {
	words, low := value.trimmed()
	value = value[:low+len(words)]
	d := divisor{value: value}
	if len(value) == 1 {
		d.shift = uint(bits.TrailingZeros(uint(value[0])))
		d.odd = uint(value[0]) >> d.shift
		for d.inverse = d.odd; d.inverse*d.odd != 1; { // each step of Newton's method doubles the right bits
			d.inverse *= 2 - d.inverse*d.odd
		}
	}
	return d
}

// A calculator has scratch space for the operations that may need big.Int.
type calculator struct{ x, y, result, remainder big.Int }

// addProduct adds x times y to z.
func (c *calculator) addProduct(z, x, y number) {
	if len(y) == 1 {
		z.addTimes(x, y[0])
		return
	}
	c.result.Mul(x.view(&c.x), y.view(&c.y))
	z.set(z.view(&c.x).Add(&c.x, &c.result).Bits())
}

// divide sets z to x over d. That must be a whole number that fits in z, and z must be no longer than x.
// An exact quotient can be found from the lowest word up by multiplying, which is Jebelean's method.
func (c *calculator) divide(z, x number, d *divisor) {
	if len(d.value) > 1 {
		c.result.QuoRem(x.view(&c.x), d.value.view(&c.y), &c.remainder)
		z.set(c.result.Bits())
		return
	}
	var borrow uint
	odd, inverse, shift := d.odd, d.inverse, d.shift%bits.UintSize
	for i := range z {
		word := uint(x[i]) >> shift
		if i+1 < len(x) {
			word |= uint(x[i+1]) << 1 << (bits.UintSize - 1 - shift)
		}
		word, under := bits.Sub(word, borrow, 0)
		quotient := word * inverse
		high, _ := bits.Mul(quotient, odd)
		z[i], borrow = big.Word(quotient), high+under
	}
}

// gcd sets z to the greatest common divisor of z and x, neither of which may be negative.
func gcd(z, x *big.Int) *big.Int {
	if !z.IsUint64() || !x.IsUint64() {
		return z.GCD(nil, nil, z, x)
	}
	a, b := x.Uint64(), z.Uint64() // big.Int's GCD allocates, even for these
	for b != 0 {
		a, b = b, a%b
	}
	return z.SetUint64(a)
}

func isOne(n *big.Int) bool {
	words := n.Bits()
	return len(words) == 1 && words[0] == 1
}

// ratio is x over y to the nearest float or so.
func ratio(x, y *big.Int) float64 {
	if x.IsUint64() && y.IsUint64() {
		return float64(x.Uint64()) / float64(y.Uint64())
	}
	const precision = 53
	quotient, _ := new(big.Float).SetPrec(precision).Quo(new(big.Float).SetInt(x), new(big.Float).SetInt(y)).Float64()
	return quotient
}
