package stats

import (
	"math"
	"math/big"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
)

const (
	// mostNeeded is the largest [Edge.Needed]. It stands for that many matches or more.
	mostNeeded = 1_000_000_000_000

	// A sample can tell who has the edge if the favourite wins more of it 19 times in 20.
	confidence = 0.95
	// Up to summedUpTo matches, the favourite's chance of being ahead is summed term by term. Beyond
	// it, the normal curve is within a fifth of a percentage point.
	summedUpTo = 20_000
	// Up to searchedUpTo, the matches needed are found exactly before they are rounded.
	searchedUpTo = 1000
)

// An Edge says whether a number of matches is enough to see which side wins more often.
type Edge struct {
	// Favourite is the side with the better chance, or Nobody if their chances are equal.
	Favourite game.Side
	// Matches is the size of the sample.
	Matches int64
	// Ahead and Behind are the chances that the favourite wins more, and fewer, of so many matches than
	// the other side does.
	Ahead, Behind float64
	// Needed is the number of matches from which Ahead is at least 19 in 20, rounded up to two
	// significant figures. It is 0 if there is no favourite.
	Needed int64
}

// NewEdge takes each side's chance of winning one match. What is left is the chance of a draw.
func NewEdge(first, second *big.Rat, matches int64) Edge {
	e := Edge{Favourite: game.Nobody, Matches: matches}
	switch first.Cmp(second) {
	case 0:
		return e
	case 1:
		e.Favourite = game.First
	default:
		e.Favourite, first, second = game.Second, second, first
	}
	var c contest
	c.win, _ = first.Float64()
	c.lose, _ = second.Float64()
	c.gap, _ = new(big.Rat).Sub(first, second).Float64()
	e.Ahead, e.Behind, e.Needed = c.ahead(matches), contest{c.lose, c.win, -c.gap}.ahead(matches), c.needed()
	return e
}

// Enough reports whether the sample is large enough to show who has the edge.
func (e Edge) Enough() bool { return e.Favourite != game.Nobody && e.Matches >= e.Needed }

// Words says whether the sample can tell, and what it would take. Roles name the sides, and nouns is
// the sport's word for matches.
func (e Edge) Words(p *lang.Printer, roles [2]string, nouns string) string {
	if e.Favourite == game.Nobody {
		return p.Sprintf("Neither side has an edge: their chances are exactly equal, so any lead is luck.")
	}
	favourite, matches, needed := roles[e.Favourite], e.Matches, e.Needed
	ahead, behind := int(math.Round(100*e.Ahead)), int(math.Round(100*e.Behind))
	switch {
	case e.Enough():
		return p.Sprintf("The edge is with “%s”, and a sample of %d is enough to tell: that side comes out ahead at least 19 times in 20.", favourite, matches)
	case needed == mostNeeded:
		return p.Sprintf("The edge is with “%s”, but it is so slight that a trillion %s would be too few to tell.", favourite, nouns)
	case e.Ahead >= confidence-0.005:
		return p.Sprintf("The edge is with “%s”, and a sample of %d is nearly enough to tell. To come out ahead 19 times in 20 takes about %d %s.",
			favourite, matches, needed, nouns)
	}
	return p.Sprintf("The edge is with “%s”, but a sample of %d is too small to tell. In 100 such samples, that side would be ahead in about %d and behind in %d. To be ahead 19 times in 20 takes about %d %s.",
		favourite, matches, ahead, behind, needed, nouns)
}

// A contest is the favourite's chances in one match. The gap between them is kept apart, because
// subtracting two floats could lose all its digits.
type contest struct{ win, lose, gap float64 }

// variance is of the change that one match makes to the favourite's lead.
func (c contest) variance() float64 { return c.win + c.lose - c.gap*c.gap }

// ahead is the chance that the favourite has more wins after n matches.
func (c contest) ahead(n int64) float64 {
	if n > summedUpTo {
		lead := (float64(n)*c.gap - 0.5) / math.Sqrt(float64(n)*c.variance())
		return math.Erfc(-lead/math.Sqrt2) / 2
	}
	// Sum over the number of matches that are not drawn. One more of those puts the favourite ahead
	// only from level, and ends a lead only if it was by one.
	decisive := min(c.win+c.lose, 1)
	win := c.win / (c.win + c.lose)
	sum, leading := 0.0, 0.0
	for decided := range n + 1 {
		sum += binomialChance(n, decided, decisive) * leading
		if decided%2 == 0 {
			leading += win * binomialChance(decided, decided/2, win)
		} else {
			leading -= (1 - win) * binomialChance(decided, (decided+1)/2, win)
		}
	}
	return sum
}

func (c contest) needed() int64 {
	// Solve n·gap − ½ = z·√(n·variance) for √n.
	spread := math.Sqrt2 * math.Erfinv(2*confidence-1) * math.Sqrt(max(c.variance(), 0))
	root := (spread + math.Sqrt(spread*spread+2*c.gap)) / (2 * c.gap)
	if c.gap == 0 || root*root >= mostNeeded {
		return mostNeeded
	}
	n := int64(math.Ceil(root * root))
	if n <= searchedUpTo {
		// An even number of matches can end level, so it may do worse than the odd number before it.
		for c.ahead(n) < confidence || c.ahead(n+1) < confidence {
			n++
		}
		for n > 1 && c.ahead(n-1) >= confidence {
			n--
		}
	}
	unit := int64(1)
	for n > 100*unit {
		unit *= 10
	}
	return (n + unit - 1) / unit * unit
}

// binomialChance is the chance of exactly so many hits in n trials of chance p.
func binomialChance(n, hits int64, p float64) float64 {
	logFactorial := func(k int64) float64 {
		value, _ := math.Lgamma(float64(k + 1))
		return value
	}
	logChance := logFactorial(n) - logFactorial(hits) - logFactorial(n-hits)
	if hits > 0 {
		logChance += float64(hits) * math.Log(p)
	}
	if hits < n {
		logChance += float64(n-hits) * math.Log1p(-p)
	}
	return math.Exp(logChance)
}
