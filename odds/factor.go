package odds

import (
	"encoding/binary"
	"math/big"
	"math/bits"
)

var smallPrimes = [...]uint{2, 3, 5, 7, 11, 13}

// A factorizer splits numbers over shared bases: the small primes, and whatever they leave. If such a
// remainder is not prime, that only makes the common denominator larger than it need be.
type factorizer struct {
	bases []*big.Int
	// largeBits is about the size of the product of the bases that are larger than a word.
	largeBits int

	baseIndex map[string]int
	known     map[string][]power
	key       []byte
}

// A power is a factorizer's base, by its index, with an exponent.
type power struct {
	base     int
	exponent int32
}

func (f *factorizer) factorize(n number) []power {
	if len(n) == 0 {
		return nil
	}
	if f.known == nil {
		f.known, f.baseIndex = map[string][]power{}, map[string]int{}
	}
	powers, ok := f.known[string(f.keyOf(n))]
	if ok {
		return powers
	}
	rest := append(number(nil), n...)
	for _, prime := range smallPrimes {
		if exponent := rest.removeFactor(prime, len(n)*bits.UintSize); exponent > 0 {
			powers = append(powers, power{f.base(number{big.Word(prime)}), int32(exponent)})
		}
	}
	if rest := rest.view(new(big.Int)); !isOne(rest) {
		powers = append(powers, power{f.base(rest.Bits()), 1})
	}
	f.known[string(f.keyOf(n))] = powers
	return powers
}

func (f *factorizer) base(n number) int {
	i, ok := f.baseIndex[string(f.keyOf(n))]
	if !ok {
		base := n.view(new(big.Int))
		i, f.bases = len(f.bases), append(f.bases, base)
		f.baseIndex[string(f.key)] = i
		if !base.IsUint64() {
			f.largeBits += base.BitLen() - 1
		}
	}
	return i
}

func (f *factorizer) keyOf(n number) []byte {
	f.key = f.key[:0]
	for _, word := range n {
		f.key = binary.LittleEndian.AppendUint64(f.key, uint64(word))
	}
	return f.key
}

// removeFactor divides x, which is not 0, by a prime as often as it goes, up to a limit, and says how often that was.
// It takes out as many at once as fit in a word.
func (x number) removeFactor(prime uint, limit int) (removed int) {
	if prime == 2 {
		words, low := x.trimmed()
		removed = min(limit, low*bits.UintSize+bits.TrailingZeros(uint(words[0])))
		x.setShifted(x, uint(removed))
		return removed
	}
	for removed < limit {
		batch, count := prime, 1
		for ; removed+count < limit && bits.Len(batch)+bits.Len(prime) <= bits.UintSize; count++ {
			batch *= prime
		}
		var remainder uint
		for i := len(x) - 1; i >= 0; i-- {
			_, remainder = bits.Div(remainder, uint(x[i]), batch)
		}
		if remainder != 0 { // x has as many factors as the remainder has, and no more after those
			batch, count = 1, 0
			for ; remainder%prime == 0; remainder /= prime {
				batch, count = batch*prime, count+1
			}
			limit = removed + count
		}
		if count > 0 {
			x.divideByOdd(batch, inverse(batch))
		}
		removed += count
	}
	return removed
}

// factors is the common denominator split into small primes, which makes its fractions quick to reduce.
type factors struct {
	// exponents is by smallPrimes, and rest is what they leave.
	exponents [len(smallPrimes)]int
	rest      big.Int
}

func (f *factors) include(base, power *big.Int, exponent int) {
	for i, prime := range smallPrimes {
		if base.IsUint64() && base.Uint64() == uint64(prime) {
			f.exponents[i] = exponent
			return
		}
	}
	f.rest.Mul(&f.rest, power)
}

// toChance turns a sum of ways, held as a whole number, into a fraction of the denominator.
func (s *Solution) toChance(z *big.Rat) *big.Rat {
	if z.Sign() == 0 {
		return z
	}
	over, under := z.Num(), z.SetInt(z.Num()).Denom().Set(s.denominator) // both are z's own
	for i, prime := range smallPrimes {
		if exponent := s.factors.exponents[i]; exponent > 0 {
			number(under.Bits()).removeFactor(prime, number(over.Bits()).removeFactor(prime, exponent))
		}
	}
	over.SetBits(over.Bits())
	under.SetBits(under.Bits())
	if !isOne(&s.factors.rest) {
		var common, scratch big.Int
		gcd(common.Set(&s.factors.rest), scratch.Rem(over, &s.factors.rest))
		divideExactly(over, &common, &scratch)
		divideExactly(under, &common, &scratch)
	}
	return z
}
