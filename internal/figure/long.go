package figure

import "math/big"

// A long match's fractions have tens of thousands of digits. Package big reduces every result, which
// then takes hundredths of a second, so what is only to be shown or compared avoids it.

// Short is x itself or, if x has a very long denominator, x cut to 256 bits. That rounds alike for
// display, and a chance between 0 and 1 stays between them.
func Short(x *big.Rat) *big.Rat {
	const bits = 256
	if x.Denom().BitLen() <= 4*bits {
		return x
	}
	short, _ := new(big.Float).SetPrec(bits).SetMode(big.ToZero).SetRat(x).Rat(nil)
	return short
}

// Difference is a − b, as [Short] would give it. Its sign is exact.
func Difference(a, b *big.Rat) *big.Rat {
	var left, right big.Int
	// The parts are set in place, so that they are not reduced.
	gap := big.NewRat(1, 2)
	gap.Num().Sub(left.Mul(a.Num(), b.Denom()), right.Mul(b.Num(), a.Denom()))
	gap.Denom().Mul(a.Denom(), b.Denom())
	gap = Short(gap)
	return new(big.Rat).SetFrac(gap.Num(), gap.Denom())
}
