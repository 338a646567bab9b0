package figure

import (
	"math/big"
	"testing"
)

func TestLongFractionsKeepTheirSignAndTheirBounds(t *testing.T) {
	one := big.NewRat(1, 1)
	tiny := new(big.Rat).SetFrac(big.NewInt(1), new(big.Int).Exp(big.NewInt(6), big.NewInt(2000), nil))
	nearlyOne := new(big.Rat).Sub(one, tiny)
	if Short(tiny).Sign() <= 0 || Short(nearlyOne).Cmp(one) >= 0 || Short(nearlyOne).Denom().BitLen() > 300 {
		t.Error("a long chance was not shortened within its bounds")
	}
	if Difference(nearlyOne, one).Sign() >= 0 || Difference(tiny, tiny).Sign() != 0 || Difference(big.NewRat(1, 2), big.NewRat(1, 6)).RatString() != "1/3" {
		t.Error("a difference is wrong")
	}
}
