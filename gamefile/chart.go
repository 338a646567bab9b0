package gamefile

import (
	"slices"

	"github.com/dicebout/dicebout/game"
)

// amounts are what each counter gains, by side.
type amounts [MaxCounters][2]int64

// An outcome is all that a way for the dice to fall does. Ways with the same outcome act alike, which
// ways on one row need not.
type outcome struct {
	row int
	// higher is the side with the higher die on a roll for both, or Nobody on equal dice. On other
	// throws it is First.
	higher game.Side
	// relative is by player and opponent, and fixed by first and second.
	relative, fixed amounts
}

// gains is what an outcome adds to the counters, by its player. With no player, each side is both.
func (o *outcome) gains() (byPlayer [3]amounts) {
	for i, fixed := range o.fixed {
		own, other := o.relative[i][0], o.relative[i][1]
		byPlayer[game.First][i] = [2]int64{fixed[0] + own, fixed[1] + other}
		byPlayer[game.Second][i] = [2]int64{fixed[0] + other, fixed[1] + own}
		byPlayer[game.Nobody][i] = [2]int64{fixed[0] + own + other, fixed[1] + own + other}
	}
	return byPlayer
}

// A chart is a throw, ready to be looked up.
type chart struct {
	Throw
	// shared means that it is a roll for both sides.
	shared    bool
	throw     *game.Throw
	outcomes  []outcome
	gains     [][3]amounts // by outcome and player
	outcomeOf []int32      // by way
	// then is the index of each row's further throw, or -1.
	then []int
}

func sortedFaces(faces []int) (sorted [MaxDice]int) {
	copy(sorted[:], faces)
	slices.Sort(sorted[:])
	return sorted
}

// conditions are a row's, with what they say of each number remembered, as a list may be long.
type conditions struct {
	spans [3][]Span
	holds [3]map[int]bool
	faces map[[MaxDice]int]bool
}

var measures = [3]Measure{Total, Gap, Product}

func conditionsOf(row Row) *conditions {
	c := &conditions{spans: [3][]Span{row.Totals, row.Gaps, row.Products}, holds: [3]map[int]bool{{}, {}, {}}, faces: map[[MaxDice]int]bool{}}
	for _, faces := range row.Faces {
		c.faces[sortedFaces(faces)] = true
	}
	return c
}

func (c *conditions) hold(faces [MaxDice]int, measured [3]int) bool {
	for i, n := range measured {
		if c.spans[i] == nil {
			continue
		}
		holds, known := c.holds[i][n]
		if !known {
			holds = slices.ContainsFunc(c.spans[i], func(s Span) bool { return s.Has(n) })
			c.holds[i][n] = holds
		}
		if !holds {
			return false
		}
	}
	return len(c.faces) == 0 || c.faces[faces]
}

// rowFinder looks dice up on a chart, and gives -1 if no row takes them. The order of the dice never
// matters, so each set of faces is looked up once.
func rowFinder(rows []Row) func(game.Move) int {
	all := make([]*conditions, len(rows))
	for i, row := range rows {
		all[i] = conditionsOf(row)
	}
	found := map[[MaxDice]int]int{}
	return func(m game.Move) int {
		faces := sortedFaces([]int{m.Die(0), m.Die(1), m.Die(2), m.Die(3)})
		row, known := found[faces]
		if !known {
			measured := [3]int{measures[0].Of(m), measures[1].Of(m), measures[2].Of(m)}
			row = slices.IndexFunc(all, func(c *conditions) bool { return c.hold(faces, measured) })
			found[faces] = row
		}
		return row
	}
}

func (f File) newChart(at path, t Throw, ps *Problems) *chart {
	c := &chart{Throw: t, shared: f.Together && t.Name == game.Roll}
	for _, row := range t.Chart {
		c.then = append(c.then, f.throwIndex(row.Then))
	}
	dice, _ := game.NewDice(t.Name, t.Dice...) // the format's limits are within those of package game
	c.outcomeOf = make([]int32, len(dice.Moves()))
	rowOf, numbers := rowFinder(t.Chart), map[outcome]int32{}
	c.throw = dice.ChartBy(func(m game.Move) (game.Call, int) {
		o := outcome{row: rowOf(m)}
		if o.row < 0 {
			ps.report(at, "no row takes the throw %s: add a last row with no conditions, for everything else", m.String())
			return game.Call{}, 0
		}
		row := &t.Chart[o.row]
		if c.shared {
			o.higher = game.Nobody
			if row.needsPlayer() {
				o.higher = game.Ahead(m.Die(0), m.Die(1))
			}
		}
		if o.higher == game.Nobody && (row.Ends != "" || row.Then != "") {
			ps.report(at.row(o.row), "on equal dice, such as %s, neither side is the player, so this row cannot end the match or lead to a throw: put a row for a gap of 0 above it", m.String())
		}
		o.relative, o.fixed = f.amounts(row.Player, row.Opponent, m), f.amounts(row.First, row.Second, m)
		number, known := numbers[o]
		if !known {
			number = int32(len(c.outcomes))
			numbers[o], c.outcomes, c.gains = number, append(c.outcomes, o), append(c.gains, o.gains())
		}
		c.outcomeOf[dice.Way(m)] = number
		return game.Call{Name: row.Call, Side: o.higher}, int(number)
	})
	return c
}

// amounts works out two sides' changes on a throw.
func (f File) amounts(one, other []Change, m game.Move) (a amounts) {
	for side, changes := range [2][]Change{one, other} {
		for _, change := range changes {
			a[f.counterIndex(change.Counter)][side] += int64(change.Amount.For(m))
		}
	}
	return a
}

// reached reports whether any way for the dice to fall takes a row.
func (c *chart) reached(row int) bool {
	return slices.ContainsFunc(c.outcomes, func(o outcome) bool { return o.row == row })
}
