package filegame

import (
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/sport/style"
)

func (o *Options) competition() style.Competition {
	c := style.Competition{
		Endings: o.rules.Endings(), SomeEndingsImpossible: true, NoChoices: o.file.Rerolls == 0,
		RoundMinutes: o.pace().slowest, Possible: o.possible,
	}
	if !o.mayDraw() {
		c.Endings = slices.DeleteFunc(c.Endings, func(ending string) bool { return ending == game.Draw })
	}
	if o.counter(o.file.Score).LosesAt != 0 {
		// The winner has the lower score, which a ranking would hold against them.
		c.Outright = func(ending string) ([2]int, bool) { return [2]int{1, 0}, ending != game.Draw }
	}
	return c
}

// mayDraw is false if the file plainly has no draws: time cannot end level, and nothing moves two
// counters towards their limits at once.
func (o *Options) mayDraw() bool {
	limited := func(changes ...[]gamefile.Change) (n int) {
		for _, change := range slices.Concat(changes...) {
			if o.counter(change.Counter).HasLimit() {
				n++
			}
		}
		return n
	}
	f := o.file
	return f.Time != nil && !f.Time.PlayOn ||
		f.Round != nil && (limited(f.Round.Winner) > 1 || limited(f.Round.Level) > 0 || o.counter(f.Round.WonOn).HasLimit()) ||
		slices.ContainsFunc(o.rows(), func(r gamefile.Row) bool {
			return limited(r.Player, r.Opponent, r.First, r.Second) > 1 || f.Together && limited(r.Player, r.Opponent) > 0
		})
}

// possible checks a typed-in score, winner first, as far as the ending says anything about it.
func (o *Options) possible(ending string, score [2]int) bool {
	c, winner, loser := o.counter(o.file.Score), score[0], score[1]
	shared := slices.ContainsFunc(o.rows(), func(r gamefile.Row) bool { return r.Ends != "" && r.Call == ending }) ||
		slices.ContainsFunc(o.file.Counters, func(other gamefile.Counter) bool {
			return other.Name != c.Name && other.HasLimit() && endingOf(other) == ending
		})
	switch {
	case min(winner, loser) < 0:
		return false
	case ending == gamefile.TimeUp || ending == gamefile.ExtraTime:
		return winner > loser
	case ending == game.Draw:
		return winner == loser || slices.ContainsFunc(o.file.Counters, gamefile.Counter.HasLimit)
	case ending != endingOf(c) || !c.HasLimit() || shared || o.file.Round != nil && o.file.Round.WonOn == c.Name:
		return true
	case c.LosesAtZero:
		return winner > 0 && loser == 0
	case c.LosesAt != 0:
		return winner < c.LosesAt && loser >= c.LosesAt
	}
	// A round's award may pass a target that throws must land on exactly.
	exact := c.Exactly && o.file.Round == nil
	return winner >= c.WinsAt && winner-loser >= max(c.WinsBy, 1) && (!exact || winner == c.WinsAt)
}

// A pace is how many minutes a match takes with real dice: on average, and at the slowest of 15 tables.
type pace struct{ usual, slowest float64 }

// estimatePace plays some matches, so that it needs no solving. Its minutes fit the three sports,
// which take about two to set up and score, and a quarter of one for each throw.
func estimatePace(g *game.Game) pace {
	const matches, tables, mostThrows = 90, 15, 600
	minutes := func(throws float64) float64 { return 2 + throws/4 }
	random, lengths, sum := game.Seed(1).Rand(0), make([]int, matches), 0
	for i := range lengths {
		at := g.Start()
		for turn := at.Turn(); !turn.Over() && lengths[i] < mostThrows; turn = at.Turn() {
			if turn.Throw == nil {
				at = at.Step(turn.Choice[0], nil)
				continue
			}
			at = at.Step(turn.Throw.Moves()[random.IntN(len(turn.Throw.Moves()))], nil)
			lengths[i]++
		}
		sum += lengths[i]
	}
	slices.Sort(lengths)
	return pace{minutes(float64(sum) / matches), minutes(float64(lengths[matches-matches/tables]))}
}
