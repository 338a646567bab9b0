package gamefile

import (
	"math"

	"github.com/dicebout/dicebout/game"
)

// A valueRange is the values from least up to, but not including, end.
type valueRange struct{ least, end int64 }

func (c *Counter) clearOfLimits() valueRange {
	r := valueRange{0, math.MaxInt64}
	if c.LosesAtZero {
		r.least = 1
	}
	if c.canWin() {
		r.end = int64(c.WinsAt)
	}
	if c.LosesAt != 0 {
		r.end = min(r.end, int64(c.LosesAt))
	}
	return r
}

// nearLimit is false after most throws, which spares them a look at every limit.
func (m *machine) nearLimit(counters *amounts) bool {
	for i := range m.Counters {
		if c, r := &counters[i], &m.clear[i]; min(c[0], c[1]) < r.least || max(c[0], c[1]) >= r.end {
			return true
		}
	}
	return false
}

func (m *machine) byLimit(counters *amounts) (winner game.Side, ending string) {
	winner = game.Nobody
	for i := range m.Counters {
		for side := range game.Nobody {
			switch c := &m.Counters[i]; {
			case !c.wins(counters[i][side], counters[i][1-side]):
			case ending == "":
				winner, ending = side, c.ending()
			case side != winner:
				return game.Nobody, game.Draw
			}
		}
	}
	return winner, ending
}

func (c *Counter) ending() string {
	if c.Ending == "" {
		return c.Name
	}
	return c.Ending
}

// winners has the sides that the counter's limits make win.
func (c *Counter) winners(values [2]int64) [2]bool {
	return [2]bool{c.wins(values[0], values[1]), c.wins(values[1], values[0])}
}

// wins reports whether the counter's limits make a side win.
func (c *Counter) wins(own, other int64) bool {
	return c.canWin() && own >= int64(c.WinsAt) && (c.WinsBy == 0 || own-other >= int64(c.WinsBy)) ||
		c.LosesAt != 0 && other >= int64(c.LosesAt) || c.LosesAtZero && other == 0
}

func (m *machine) overshoots(counters *amounts) bool {
	for i := range m.Counters {
		if c := &m.Counters[i]; c.Exactly && max(counters[i][0], counters[i][1]) > int64(c.WinsAt) {
			return true
		}
	}
	return false
}
