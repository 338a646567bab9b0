package casual

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sample"
)

const (
	// mostAtOnce is the most rolls that one press makes.
	mostAtOnce = 1000
	// mostOfATotal is far more than anyone can press for, and keeps the sums from overflowing.
	mostOfATotal = 1_000_000_000
)

// diceRolls is a growing tally of the totals of some dice. The address has the tally from before the
// last press ("before"), and that press's "seed" and "times". So a reload shows the same rolls, and
// each press has a new seed.
type diceRolls struct {
	// dice has each die's faces.
	dice [][]int
	seed game.Seed
	// last is the faces of the latest roll. They are 0 if there has been none.
	last []int
	// totals counts the rolls by their total.
	totals map[int]int64
}

func rollDice(query url.Values, dice [][]int) (diceRolls, error) {
	rolls := diceRolls{dice: dice, last: make([]int, len(dice)), totals: map[int]int64{}}
	seed, badSeed := readSeed(query)
	times, badTimes := readNumber(query, "times", 1, 1, mostAtOnce)
	if err := cmp.Or(badSeed, badTimes, rolls.readTally(query.Get("before"))); err != nil || !query.Has("seed") {
		return rolls, err
	}
	rolls.seed = seed
	random := seed.Rand(0)
	for range times {
		for i, faces := range dice {
			rolls.last[i] = faces[random.IntN(len(faces))]
		}
		rolls.totals[rolls.lastTotal()]++
	}
	return rolls, nil
}

// readTally reads what tally wrote.
func (d diceRolls) readTally(text string) error {
	if text == "" {
		return nil
	}
	garbled := lang.Errorf("its earlier rolls are garbled, or were made with other dice")
	lowest, highest := sample.TotalRange(d.dice)
	if strings.Count(text, ".") != highest-lowest {
		return garbled
	}
	for i, field := range strings.Split(text, ".") {
		n, err := strconv.ParseInt(field, 10, 64)
		if err != nil || n < 0 || n > mostOfATotal {
			return garbled
		}
		d.totals[lowest+i] = n
	}
	return nil
}

// tally is the count of each total, lowest first, with dots between. It is empty before any roll.
func (d diceRolls) tally() string {
	if len(d.totals) == 0 {
		return ""
	}
	var counts []string
	for total, highest := sample.TotalRange(d.dice); total <= highest; total++ {
		counts = append(counts, strconv.FormatInt(d.totals[total], 10))
	}
	return strings.Join(counts, ".")
}

func (d diceRolls) lastTotal() (total int) {
	for _, face := range d.last {
		total += face
	}
	return total
}

func (d diceRolls) lastWas(faces ...int) bool { return slices.Equal(d.last, faces) }

// sum is the latest roll as a sum, "3 + 4 = 7", or empty if there has been none.
func (d diceRolls) sum() string {
	if d.lastTotal() == 0 {
		return ""
	}
	faces := make([]string, len(d.dice))
	for i, face := range d.last {
		faces[i] = strconv.Itoa(face)
	}
	if len(d.dice) == 1 {
		return faces[0]
	}
	return strings.Join(faces, " + ") + " = " + strconv.Itoa(d.lastTotal())
}

func (d diceRolls) rows(p *lang.Printer) []sample.Row {
	return sample.TotalRows(p, d.dice, d.totals)
}
