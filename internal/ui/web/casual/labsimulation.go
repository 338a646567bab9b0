package casual

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"net/url"
	"strconv"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sample"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

const mostSimulated = 1_000_000

// A labSimulation is a run of the matches that the page's odds describe. In team play those are whole
// team matches.
type labSimulation struct {
	// matches is 0 until a run is asked for. Follow is the key of the outcome to chart.
	matches int
	seed    game.Seed
	follow  string

	run   *sample.Run
	chart *components.RunningShare
	// edge says whether the run is long enough to tell who has the edge.
	edge string
	// notes say if matches were given up, or choices not made by best play.
	notes   []string
	problem string
	wait    *wait
}

func readSimulation(query url.Values) (labSimulation, error) {
	matches, badMatches := readNumber(query, "matches", 0, 1, mostSimulated)
	seed, badSeed := readSeed(query)
	return labSimulation{matches: matches, seed: seed, follow: query.Get("follow")}, cmp.Or(badMatches, badSeed)
}

func (s *labSimulation) play(ctx context.Context, p *lang.Printer, r *sport.Rules) error {
	if s.matches == 0 {
		return nil
	}
	outcomes, err := sample.ListOutcomes(ctx, p, r)
	if err != nil {
		return err
	}
	if s.run, err = outcomes.Simulate(ctx, s.follow, s.seed, int64(s.matches)); err == nil {
		s.chart, s.edge = components.RunningShareOf(p, s.run), outcomes.Edge(p, int64(s.matches))
		s.notes = r.Words(p).SimulationNotes(ctx, s.run.Tally())
	}
	return err
}

// shares is an outcome's share of the run after 10 matches, 100 and so on.
func (s *labSimulation) shares(p *lang.Printer, o sample.Outcome) []string {
	var shares []string
	for _, pt := range sample.Milestones(s.run.Simulated(o)) {
		shares = append(shares, p.Percent(big.NewRat(pt.Count, pt.Matches), 1))
	}
	return shares
}

// runs offers each size of simulation. A larger one carries on from the last, and others start afresh.
func (v *labPage) runs() []components.Link {
	var links []components.Link
	for n := 10; n <= mostSimulated; n *= 10 {
		seed := v.simulation.seed
		if n <= v.simulation.matches {
			seed = newSeed()
		}
		links = append(links, components.Link{Label: v.p.Number(int64(n)), URL: v.runAddress(n, seed), Current: n == v.simulation.matches})
	}
	return links
}

func (v *labPage) runAddress(matches int, seed game.Seed) string {
	return v.address("matches", strconv.Itoa(matches), "seed", fmt.Sprint(seed)) + "#simulation"
}
