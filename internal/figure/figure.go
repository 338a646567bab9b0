// Package figure carries exact numbers to programs.
package figure

import "math/big"

// A Number is how JSON carries an exact number.
type Number struct {
	Exact string  `json:"exact"`
	Value float64 `json:"value"`
}

// JSON is x in lowest terms, and the float nearest to it.
func JSON(x *big.Rat) Number { return Number{x.RatString(), Float(x)} }

// Float is the float nearest to x.
func Float(x *big.Rat) float64 {
	f, _ := x.Float64()
	return f
}
