package lesson

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/stats"
)

// Materials are what a lesson is made from. In a team match they are those of one bout.
type Materials struct {
	P     *lang.Printer
	About style.About
	Chart []style.ChartRow
	// ChartOverlaps means that the dice of two rows may describe the same roll. The first row has it.
	ChartOverlaps bool
	// CallLabel is a call in the chart's words.
	CallLabel func(call string) string
	Roll      *game.Throw
	// Odds has what a class tallies, and Category sorts a result into one of them.
	Odds     []style.Row
	Category func(game.Result) string
	// Winners has the chance that each side wins, and of a draw if there can be one, in that order.
	Winners []style.Row
	// ByScore means that the categories are final scores, not endings.
	ByScore bool
	// Pace says how many matches the class will play.
	Pace Pace
	// Seed is the version.
	Seed game.Seed
	// Match is the version's nth match, played to its end. Decider is the same under the rules of a
	// knockout event, if there can be any.
	Match, Decider func(n int) game.Match
	// Simulate counts the results of so many matches.
	Simulate func(matches int) map[game.Result]int64
}

// Rand is the version's random numbers. Every call starts them again, so that a change to one
// worksheet leaves the others as they were.
func (m Materials) Rand() *rand.Rand { return m.Seed.Rand(0) }

// Best looks through a hundred matches, starting at number from, for the one with the most merit.
func (m Materials) Best(from int, merit func(game.Match) int) game.Match {
	const tries = 100
	best := m.Match(from)
	most := merit(best)
	for n := from + 1; n < from+tries; n++ {
		match := m.Match(n)
		if suits := merit(match); suits > most {
			best, most = match, suits
		}
	}
	return best
}

// Chance is the exact chance of a category.
func (m Materials) Chance(category string) *big.Rat {
	for _, row := range m.Odds {
		if row.Key == category {
			return row.Value
		}
	}
	return new(big.Rat)
}

// likeliest is the category with the greatest chance.
func (m Materials) likeliest() style.Row {
	return slices.MaxFunc(m.Odds, func(a, b style.Row) int { return a.Value.Cmp(b.Value) })
}

// byWinner is these materials with who wins as what a class tallies.
func (m Materials) byWinner() Materials {
	m.Odds, m.ByScore = m.Winners, false
	m.Category = func(r game.Result) string { return r.Winner.String() }
	return m
}

// fewCategories is these materials with the rarest categories put together, if there are too many.
func (m Materials) fewCategories() Materials {
	rows, category := Likeliest(m.P, m.Odds), m.Category
	m.Odds, m.Category = rows, func(r game.Result) string {
		if key := category(r); slices.ContainsFunc(rows, func(row style.Row) bool { return row.Key == key }) {
			return key
		}
		return otherKey
	}
	return m
}

// Often is a chance in plain words and as a percentage: "about 1 fight in 7 (15%)".
func (m Materials) Often(chance *big.Rat) string { return style.Often(m.P, m.About, chance) }

// AnyGuess is the answer to a prediction, followed by whatever else the teacher should know.
func (m Materials) AnyGuess(more ...Text) Text {
	return Paragraph(append([]Text{m.Say("Any guess will do.")}, more...)...)
}

// Times stands between two numbers that are multiplied.
func (m Materials) Times() Words { return Words(" " + m.P.TimesSign() + " ") }

// WholePercent rounds a chance as a pupil is told to, to the nearest whole per cent.
func WholePercent(chance *big.Rat) int {
	percent, _ := strconv.Atoi(new(big.Rat).Mul(chance, big.NewRat(100, 1)).FloatString(0)) // a chance is at most 1
	return percent
}

// Share is n out of so many, to the nearest whole per cent: "13%".
func (m Materials) Share(n, of int) string {
	return m.P.Percent(big.NewRat(int64(WholePercent(big.NewRat(int64(n), int64(of)))), 100), 0)
}

// PercentOf is so many per cent of n, exactly: "5.2".
func (m Materials) PercentOf(percent, n int) string {
	part := big.NewRat(int64(percent*n), 100)
	places, _ := part.FloatPrec()
	return m.P.Decimal(part, places)
}

// UsualRange words the counts that luck gives at least 19 times in 20, in so many trials: "1 to 7".
func UsualRange(p *lang.Printer, trials int, chance *big.Rat) string {
	low, high := stats.Usual(int64(trials), chance)
	if low == high {
		return p.Number(low)
	}
	return p.Sprintf("%d to %d", low, high)
}

// IsUsual reports whether a count is within its [UsualRange].
func IsUsual(count, trials int, chance *big.Rat) bool {
	low, high := stats.Usual(int64(trials), chance)
	return low <= int64(count) && int64(count) <= high
}
