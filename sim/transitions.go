package sim

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"

	"github.com/dicebout/dicebout/game"
)

const (
	// maxLinks and maxPositions bound the transitions, which are forgotten once they pass either.
	maxLinks     = 1 << 22
	maxPositions = 1 << 17
	// maxLinkedWays is the largest throw that gets a link for each way that it can fall.
	maxLinkedWays = 1 << 10
	// checkEvery is how many throws pass between looks at the context.
	checkEvery = 1 << 16
)

// transitions remembers where each throw led from each position that it has met, so that the rules are
// asked once and later matches only throw dice and follow links.
type transitions struct {
	plan  Plan
	known map[game.Position]link
	start link
	// links has a run for each position: one link for each way that its dice can fall.
	links []link
	// rowLinks stands in for the runs of larger throws, whose own runs are one unused link.
	rowLinks map[chartRow]link
	// positions is by the start of a run.
	positions map[uint32]game.Position

	results           []game.Result
	resultOf          map[game.Result]uint32
	counts            []int64
	rolls, unfinished int64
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

func (l link) ways() uint32 { return l.throw >> 1 }

// A chartRow is one row of the chart at the position whose run starts at at.
type chartRow struct{ at, row uint32 }

func newTransitions(p Plan) *transitions {
	return &transitions{plan: p, resultOf: map[game.Result]uint32{}}
}

func (t *transitions) play(ctx context.Context, dice *rand.PCG, matches int64) error {
	if t.known == nil {
		if err := t.reset(ctx); err != nil {
			return err
		}
	}
	maxThrows := int64(math.MaxInt64)
	if t.plan.MaxThrows > 0 {
		maxThrows = int64(t.plan.MaxThrows)
	}
	for range matches {
		l, rolls := t.start, int64(0)
		for throws := int64(0); l.throw != over && throws < maxThrows; {
			var way uint32
			var left int64
			allowed := min(checkEvery, maxThrows-throws)
			if l, way, rolls, left = walk(t.links, dice, l, rolls, allowed); l.throw == over {
				break
			}
			var err error
			if l, err = t.follow(ctx, l, way); err != nil {
				return err
			}
			throws += allowed - left
		}
		if t.rolls += rolls; l.throw == over {
			t.counts[l.at]++
		} else {
			t.unfinished++
		}
	}
	return ctx.Err()
}

// walk throws dice and follows links, counting the rolls up and the throws that are left down, to the
// result. It stops short at a throw whose link is missing, or at the last that is left, and gives the
// way that the dice fell there. It calls nothing, so that all it needs stays in registers.
func walk(links []link, dice *rand.PCG, l link, rolls, left int64) (link, uint32, int64, int64) {
	for {
		way, fair := pickWay(dice.Uint64(), uint64(l.ways()))
		if !fair {
			continue
		}
		rolls += int64(l.throw & 1)
		if left--; left == 0 || l.ways() > maxLinkedWays || links[l.at+way].throw == 0 {
			return l, way, rolls, left
		}
		if l = links[l.at+way]; l.throw == over {
			return l, 0, rolls, left
		}
	}
}

// pickWay turns random bits into a number below n, by Lemire's method. The few values that would
// bias it are not fair, and must be drawn again.
func pickWay(random, n uint64) (way uint32, fair bool) {
	high, rest := bits.Mul64(random, n)
	return uint32(high), rest >= n || rest >= -n%n
}

func (t *transitions) reset(ctx context.Context) (err error) {
	t.known, t.positions = map[game.Position]link{}, map[uint32]game.Position{}
	t.links, t.rowLinks = t.links[:0], map[chartRow]link{}
	t.start, err = t.linkTo(ctx, t.plan.Game.Start())
	return err
}

// follow asks the rules where a throw leads, and links every way on the same row of the chart.
func (t *transitions) follow(ctx context.Context, from link, way uint32) (link, error) {
	if err := ctx.Err(); err != nil {
		return link{}, err
	}
	p := t.positions[from.at]
	throw := p.Turn().Throw
	row := chartRow{from.at, uint32(throw.RowOf(int(way)))}
	if to, ok := t.rowLinks[row]; ok {
		return to, nil
	}
	next := p.Step(throw.Moves()[way], nil)
	if len(t.links) > maxLinks || len(t.known)+len(t.rowLinks) > maxPositions {
		if err := t.reset(ctx); err != nil {
			return link{}, err
		}
		return t.linkTo(ctx, next)
	}
	to, err := t.linkTo(ctx, next)
	if from.ways() > maxLinkedWays {
		t.rowLinks[row] = to
		return to, err
	}
	for other := range from.ways() {
		if throw.RowOf(int(other)) == int(row.row) {
			t.links[from.at+other] = to
		}
	}
	return to, err
}

// linkTo makes any choices at a position, and links to the throw or the result that they lead to.
func (t *transitions) linkTo(ctx context.Context, p game.Position) (link, error) {
	turn := p.Turn()
	for ; turn.Choice != nil; turn = p.Turn() {
		if t.plan.Choose == nil {
			return link{}, ErrNoPlayer
		}
		if err := ctx.Err(); err != nil { // choices alone can go round for ever
			return link{}, err
		}
		p = p.Step(t.plan.Choose(p), nil)
	}
	if turn.Over() {
		return link{t.resultIndex(turn.Result), over}, nil
	}
	l, ok := t.known[p]
	if ok {
		return l, nil
	}
	run := len(turn.Throw.Moves())
	l = link{uint32(len(t.links)), uint32(2 * run)}
	if turn.Throw.Name() == game.Roll {
		l.throw++
	}
	if run > maxLinkedWays {
		run = 1
	}
	t.known[p], t.positions[l.at] = l, p
	t.links = append(t.links, make([]link, run)...)
	return l, nil
}

func (t *transitions) resultIndex(r game.Result) uint32 {
	i, ok := t.resultOf[r]
	if !ok {
		i = uint32(len(t.results))
		t.resultOf[r], t.results, t.counts = i, append(t.results, r), append(t.counts, 0)
	}
	return i
}

func (t *transitions) addTo(total *Tally) {
	total.Rolls += t.rolls
	total.Matches += t.unfinished
	total.Unfinished += t.unfinished
	for i, n := range t.counts {
		if n > 0 {
			total.Matches += n
			total.Results[t.results[i]] += n
		}
	}
}
