package odds

import (
	"math/big"
	"math/rand/v2"
	"testing"
)

// randomInt favours the words that make carries and borrows run.
func randomInt(rng *rand.Rand, words int) *big.Int {
	x := make([]big.Word, 1+rng.IntN(words))
	for i := range x {
		x[i] = [...]big.Word{0, 1, ^big.Word(0), big.Word(rng.Uint64()), big.Word(rng.Uint64() << rng.IntN(64))}[rng.IntN(5)]
	}
	return new(big.Int).SetBits(x)
}

func fixed(x *big.Int, width int) number {
	n := make(number, width)
	n.set(x.Bits())
	return n
}

func TestArithmeticAgreesWithBigInt(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var c calculator
	for range 5000 {
		x, y, start := randomInt(rng, 5), randomInt(rng, 3), randomInt(rng, 8)
		if y.Sign() == 0 {
			continue
		}
		product := new(big.Int).Mul(x, y)
		sum := fixed(start, 9)
		if c.addProduct(sum, fixed(x, 5), y.Bits()); sum.compare(fixed(new(big.Int).Add(start, product), 9)) != 0 {
			t.Fatalf("%x + %x × %x gave %x", start, x, y, sum)
		}
		quotient, by := make(number, 5), newDivisor(fixed(y, 3), make(number, 3))
		if c.divide(quotient, fixed(product, 8), &by); quotient.compare(fixed(x, 5)) != 0 {
			t.Fatalf("%x / %x gave %x", product, y, quotient)
		}
	}
}
