package sim

import (
	"context"
	"math/bits"
	"math/rand/v2"

	"github.com/dicebout/dicebout/game"
)

const (
	// maxLinks and maxNodes bound a table, which is emptied between matches once it passes either.
	maxLinks = 1 << 22
	maxNodes = 1 << 17
	// patience is how many throws pass between looks at the context.
	patience = 1 << 16
)

// A table remembers where each throw led from each position that it has met, so that the rules are
// asked once and later matches only throw dice and follow links.
type table struct {
	plan  Plan
	known map[game.Position]link
	start link
	// links has a run for each position: one link for each way that its dice can fall.
	links []link
	// positions is by the start of a run.
	positions map[uint32]game.Position

	results  []game.Result
	resultOf map[game.Result]uint32
	counts   []int64
	rolls    int64
}

// A link leads to a position, and carries all that the next throw needs, so that a throw costs one
// read of memory. The zero link has not been followed yet.
type link struct {
	// at is the start of the position's run or, if the match is over, the index of its result.
	at uint32
	// throw is twice the number of ways that the dice can fall, plus 1 for a roll; or over.
	throw uint32
}

const over = 1

func newTable(p Plan) *table { return &table{plan: p, resultOf: map[game.Result]uint32{}} }

func (t *table) play(ctx context.Context, dice rand.PCG, matches int64) error {
	for range matches {
		if t.known == nil || len(t.links) > maxLinks || len(t.known) > maxNodes {
			if err := t.reset(); err != nil {
				return err
			}
		}
		l, rolls := t.start, int64(0)
		for l.throw != over {
			var way uint32
			if l, way, rolls = walk(t.links, &dice, l, rolls); l.throw == over {
				break
			}
			var err error
			if l, err = t.follow(l, way); err != nil {
				return err
			}
			if ctx.Err() != nil {
				return ctx.Err()
			}
		}
		t.counts[l.at]++
		t.rolls += rolls
	}
	return ctx.Err()
}

// walk throws dice and follows links, counting the rolls, to the result. It stops short at a throw
// whose link is missing, or when its patience runs out, and gives the way that the dice fell there.
// It calls nothing, so that all it needs stays in registers.
func walk(links []link, dice *rand.PCG, l link, rolls int64) (link, uint32, int64) {
	for left := patience; ; {
		way, fair := fall(dice.Uint64(), uint64(l.throw>>1))
		if !fair {
			continue
		}
		rolls += int64(l.throw & 1)
		next := links[l.at+way]
		if left--; next.throw == 0 || left == 0 {
			return l, way, rolls
		}
		if l = next; l.throw == over {
			return l, 0, rolls
		}
	}
}

// fall makes a number below n of random bits, by Lemire's method. The few that would bias it are not fair.
func fall(random, n uint64) (way uint32, fair bool) {
	high, rest := bits.Mul64(random, n)
	return uint32(high), rest >= n || rest >= -n%n
}

func (t *table) reset() (err error) {
	t.known, t.positions, t.links = map[game.Position]link{}, map[uint32]game.Position{}, t.links[:0]
	t.start, err = t.linkTo(t.plan.Game.Start())
	return err
}

// follow asks the rules where a throw leads, and links every way on the same row of the chart.
func (t *table) follow(from link, way uint32) (link, error) {
	p := t.positions[from.at]
	throw := p.Turn().Throw
	to, err := t.linkTo(p.Step(throw.Moves()[way], nil))
	for other := range throw.Moves() {
		if throw.RowOf(other) == throw.RowOf(int(way)) {
			t.links[int(from.at)+other] = to
		}
	}
	return to, err
}

func (t *table) linkTo(p game.Position) (link, error) {
	turn := p.Turn()
	for ; turn.Choice != nil; turn = p.Turn() {
		if t.plan.Choose == nil {
			return link{}, ErrNoPlayer
		}
		p = p.Step(t.plan.Choose(p), nil)
	}
	if turn.Over() {
		return link{t.resultIndex(turn.Result), over}, nil
	}
	l, ok := t.known[p]
	if !ok {
		ways := len(turn.Throw.Moves())
		l = link{uint32(len(t.links)), uint32(2 * ways)}
		if turn.Throw.Name() == game.Roll {
			l.throw++
		}
		t.known[p], t.positions[l.at] = l, p
		t.links = append(t.links, make([]link, ways)...)
	}
	return l, nil
}

func (t *table) resultIndex(r game.Result) uint32 {
	i, ok := t.resultOf[r]
	if !ok {
		i = uint32(len(t.results))
		t.resultOf[r], t.results, t.counts = i, append(t.results, r), append(t.counts, 0)
	}
	return i
}

func (t *table) addTo(total *Tally) {
	total.Rolls += t.rolls
	for i, n := range t.counts {
		if n > 0 {
			total.Matches += n
			total.Results[t.results[i]] += n
		}
	}
}
