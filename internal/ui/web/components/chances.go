package components

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/play"
)

// mostPoints bounds a graph, and the table behind it, however long the match.
const mostPoints = 100

// Chances is how each side's chance moved through a match.
type Chances struct {
	Names [2]string
	Draws bool
	// Points has one entry for the start and one for each move.
	Points []Point
	// Marked is the move to point at.
	Marked int
}

// A Point is the chances after a move, by side: as they are shown, and as numbers.
type Point struct {
	Move   int
	Played string
	Text   [3]string
	Share  [3]float64
}

// ExtendChances works out the chances after each of a match's moves. It keeps the known points of a
// match under the same rules as far as the two agree.
func ExtendChances(ctx context.Context, known []Point, s play.Session) (*Chances, error) {
	players, m := s.Sides(), s.Match
	c := &Chances{Names: [2]string{players[0].Name, players[1].Name}, Marked: m.Len(), Points: make([]Point, m.Len()+1)}
	kept := copy(c.Points, known[:PointsInCommon(known, m)])
	for n := m.Len(); n >= kept; n-- {
		m = m.Rewind(n)
		exact, err := s.Rules.Odds().Chances(ctx, m)
		if err == nil {
			err = ctx.Err()
		}
		if err != nil {
			return nil, err
		}
		point := Point{Move: n, Played: lastPlayed(m)}
		for side, chance := range exact {
			point.Text[side], point.Share[side] = s.Lang.Percent(chance, 0), figure.Float(chance)
		}
		c.Points[n] = point
	}
	c.Draws = slices.ContainsFunc(c.Points, func(p Point) bool { return p.Share[game.Nobody] > 0 })
	return c, nil
}

// PointsInCommon is how many of the first points are also this match's.
func PointsInCommon(points []Point, m game.Match) int {
	shared := min(len(points), m.Len()+1)
	for n := shared - 1; n > 0; n-- {
		if m = m.Rewind(n); points[n].Played != lastPlayed(m) {
			shared = n
		}
	}
	return shared
}

func lastPlayed(m game.Match) string {
	if last, ok := m.Last(); ok {
		return last.Move.String()
	}
	return ""
}

// TurningPoint is the move that did most for a side, or with Nobody for a draw.
func (c *Chances) TurningPoint(side game.Side) int {
	best, most := 0, math.Inf(-1)
	for n := 1; n < len(c.Points); n++ {
		if gain := c.Points[n].Share[side] - c.Points[n-1].Share[side]; gain > most {
			best, most = n, gain
		}
	}
	return best
}

// shown is the points that are drawn: all of them, or in a very long match an even spread.
func (c *Chances) shown() []Point {
	every, last := len(c.Points)/mostPoints+1, len(c.Points)-1
	return slices.DeleteFunc(slices.Clone(c.Points), func(p Point) bool { return p.Move%every != 0 && p.Move != last })
}

// x is how far across a graph 100 wide a move lies. A short match leaves room to grow.
func (c *Chances) x(move int) string {
	const leastRoom = 12
	room := max(len(c.Points)-1, leastRoom)
	if last := c.Points[len(c.Points)-1]; slices.Contains(last.Share[:], 1) {
		room = max(last.Move, 1)
	}
	return fmt.Sprintf("%.1f", 100*float64(move)/float64(room))
}

// area outlines a side's share: the first's hangs from the top, and the second's stands on the foot.
func (c *Chances) area(side int) string {
	edge, down := 100*float64(side), float64(1-2*side)
	var d strings.Builder
	fmt.Fprintf(&d, "M0 %.0f", edge)
	for _, p := range c.shown() {
		fmt.Fprintf(&d, "L%s %.1f", c.x(p.Move), edge+down*100*p.Share[side])
	}
	fmt.Fprintf(&d, "V%.0fz", edge)
	return d.String()
}
