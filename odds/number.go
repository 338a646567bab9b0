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

// gcd sets z to the greatest common divisor of z and x, neither of which may be negative.
func gcd(z, x *big.Int) *big.Int {
	if !z.IsUint64() || !x.IsUint64() {
		return z.GCD(nil, nil, z, x)
	}
	return z.SetUint64(gcd64(z.Uint64(), x.Uint64())) // big.Int's GCD allocates, even for these
}

func gcd64(a, b uint64) uint64 {
	for a != 0 {
		a, b = b%a, a
	}
	return b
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
