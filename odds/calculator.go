package odds

import (
	"math/big"
	"math/bits"
)

// A calculator has scratch space for multiplying and dividing numbers.
type calculator struct {
	x, y, result big.Int
	rest         number
}

// addProduct adds x times y to z.
func (c *calculator) addProduct(z, x, y number) {
	if len(y) == 1 {
		z.addTimes(x, y[0])
		return
	}
	c.multiply(x, y)
	c.addResult(z)
}

// multiply and addResult are addProduct in two steps, so that one product can be added to several numbers.
// They use big.Int, whose assembly is quicker on long numbers.
func (c *calculator) multiply(x, y number) { c.result.Mul(x.view(&c.x), y.view(&c.y)) }

func (c *calculator) addResult(z number) {
	copy(z, z.view(&c.x).Add(&c.x, &c.result).Bits()) // Add works in place, unless z has no word to spare
}

// A divisor is a number that is made ready for exact division. It is odd << shift, and inverse times
// the lowest word of odd is 1 in the arithmetic of words.
type divisor struct {
	value, odd     number
	inverse, shift uint
}

// newDivisor keeps the odd part in room, which must be as long as value.
func newDivisor(value, room number) divisor {
	words, low := value.trimmed()
	d := divisor{value: value[:low+len(words)]}
	d.shift = uint(low*bits.UintSize + bits.TrailingZeros(uint(words[0])))
	d.odd = room[:len(words)]
	d.odd.setShifted(value, d.shift)
	d.odd, _ = d.odd.trimmed()
	d.inverse = inverse(uint(d.odd[0]))
	return d
}

func inverse(odd uint) uint {
	inverse := odd
	for inverse*odd != 1 { // each step of Newton's method doubles the bits that are right
		inverse *= 2 - inverse*odd
	}
	return inverse
}

// divide sets z to x over d. That must be a whole number that fits in z. An exact quotient can be found
// from the lowest word up by multiplying, which is Jebelean's method.
func (c *calculator) divide(z, x number, d *divisor) {
	if len(d.odd) == 1 {
		z.setShifted(x, d.shift)
		z.divideByOdd(uint(d.odd[0]), d.inverse)
		return
	}
	// Adding the multiple of d that clears each word in turn gives the quotient's negative.
	c.rest = append(c.rest[:0], make(number, len(z)+len(d.odd)+1)...)
	c.rest[:len(z)].setShifted(x, d.shift)
	var negated, borrow uint
	for i := range z {
		word := -uint(c.rest[i]) * d.inverse
		c.rest[i:].addTimes(d.odd, big.Word(word))
		negated, borrow = bits.Sub(0, word, borrow)
		z[i] = big.Word(negated)
	}
}

// divideByOdd divides x in place by an odd word that goes into it exactly.
func (x number) divideByOdd(odd, inverse uint) {
	var borrow uint
	for i := range x {
		word, under := bits.Sub(uint(x[i]), borrow, 0)
		quotient := word * inverse
		high, _ := bits.Mul(quotient, odd)
		x[i], borrow = big.Word(quotient), high+under
	}
}

// setShifted sets x to as many of the lowest words of y >> shift as it has room for.
func (x number) setShifted(y number, shift uint) {
	y, shift = y[min(int(shift/bits.UintSize), len(y)):], shift%bits.UintSize
	for i := range x {
		var word big.Word
		if i+1 < len(y) {
			word = y[i+1] << 1 << (bits.UintSize - 1 - shift)
		}
		if i < len(y) {
			word |= y[i] >> shift
		}
		x[i] = word
	}
}
