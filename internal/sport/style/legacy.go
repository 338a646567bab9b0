package style

import (
	"math/big"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
)

// These serve callers that do not take a [lang.Printer] yet.

func (a About) Often(chance *big.Rat) string       { return Often(lang.English, a, chance) }
func (r Row) Text() string                         { return r.Format(lang.English) }
func Faces(low, high int) string                   { return Plain{P: lang.English}.Faces(low, high) }
func Totals(chart *game.Chart, call string) string { return Plain{P: lang.English}.Totals(chart, call) }
