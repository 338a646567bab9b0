package classroom

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// oddsPatience is the longest that a page works on the class's figures.
const oddsPatience = 30 * time.Second

// classOdds is the class against the odds.
type classOdds struct {
	// of is the snapshot that it was worked out for.
	of      *event.Event
	Samples []oddsSample
	// Dice is nil if no roll was recorded.
	Dice *components.Versus
}

// An oddsSample is the matches under one set of rules. If there are no odds for those, Reveal is nil.
type oddsSample struct {
	Reveal *components.Reveal
	Note   string
	// Rules tells the sample from others, if there are any.
	Rules string
}

// classOdds is worked out once for the whole room, and again only when there is a new result.
func (r *room) classOdds(ctx context.Context, e *event.Event) (*classOdds, error) {
	r.oddsMu.Lock()
	defer r.oddsMu.Unlock()
	if r.odds != nil && e.OnlyRolledSince(r.odds.of) {
		return r.odds, nil
	}
	ctx, cancel := context.WithTimeout(ctx, oddsPatience)
	defer cancel()
	comparisons, err := e.Comparisons(ctx)
	if err != nil {
		return nil, err
	}
	odds := &classOdds{of: e, Dice: diceVersus(e)}
	for _, c := range comparisons {
		sample, err := newOddsSample(ctx, e, c, len(comparisons) > 1)
		if err != nil {
			return nil, err
		}
		odds.Samples = append(odds.Samples, sample)
	}
	r.odds = odds
	return odds, nil
}

func newOddsSample(ctx context.Context, e *event.Event, c event.Comparison, oneOfMany bool) (oddsSample, error) {
	if len(c.Rows) == 0 {
		return oddsSample{Note: c.Verdict}, nil
	}
	reveal, err := components.RevealOf(ctx, c.Rules, c.Categories, c.Comparison)
	if err != nil {
		return oddsSample{}, err
	}
	rules := ""
	if oneOfMany {
		rules = c.Rules.Summary()
		reveal.Versus.Title += ": " + rules
	}
	var notes []string
	if c.Rules.String() == e.Rules().Bout(0).String() {
		notes = append(notes, predictionNote(e, c.Categories))
	}
	if c.FromPaper {
		notes = append(notes, "These totals were counted on paper.")
	} else if c.Unattended > 0 {
		notes = append(notes, fmt.Sprintf("The app finished %d of these by itself.", c.Unattended))
	}
	return oddsSample{reveal, strings.TrimSpace(strings.Join(notes, " ")), rules}, nil
}

func predictionNote(e *event.Event, odds []style.Row) string {
	likeliest, guesses, all := odds[0], e.Predictions(), 0
	for _, row := range odds {
		if all += guesses[row.Key]; row.Value.Cmp(likeliest.Value) > 0 {
			likeliest = row
		}
	}
	if all == 0 {
		return ""
	}
	return fmt.Sprintf("The most likely is “%s”: %d of %d predicted it.", likeliest.Label, guesses[likeliest.Key], all)
}

func diceVersus(e *event.Event) *components.Versus {
	totals, rolls := e.DiceTotals()
	if rolls == 0 {
		return nil
	}
	counts := map[string]int64{}
	for _, t := range totals {
		counts[strconv.Itoa(t.Total)] = int64(t.Seen)
	}
	odds := components.TotalOdds(e.Rules())
	versus := components.NewVersus("The totals that we rolled", odds, counts)
	for i, row := range odds {
		versus.Rows[i].Chance = row.Note
	}
	return &versus
}

// A count is a number beside one of the ways to end.
type count struct {
	style.Term
	N int
	// Share is of the largest count.
	Share float64
}

func countsOf(rules *sport.Rules, by map[string]int) []count {
	var counts []count
	most := 1
	for _, n := range by {
		most = max(most, n)
	}
	for _, term := range rules.Categories() {
		term.Label = figure.Capital(term.Label)
		counts = append(counts, count{term, by[term.Key], float64(by[term.Key]) / float64(most)})
	}
	return counts
}

// readCounts reads a field for each of the ways to end.
func (v *visit) readCounts(rules *sport.Rules) (map[string]int, error) {
	counts := map[string]int{}
	for _, term := range rules.Categories() {
		n, err := number("the count for "+term.Label, v.field("count-"+term.Key))
		if err != nil {
			return nil, err
		}
		if n > 0 {
			counts[term.Key] = n
		}
	}
	return counts, nil
}

func predictionQuestion(e *event.Event) string {
	return "Which is the most likely way for a " + e.Rules().About().Match + " to end?"
}

type oddsTab struct {
	Question string
	// Hands are the predictions that the organiser counted, and Guesses those with the devices' too.
	Hands, Guesses []count
	Tallies        []tally
	// Class is nil until the reveal: the desk may be on the projector.
	Class *classOdds
}

type tally struct {
	Title    string
	Knockout bool
	Counts   []count
	Entered  bool
}

func (v *visit) newOddsTab(e *event.Event) (*oddsTab, error) {
	rules, progress := e.Rules(), e.Progress
	t := &oddsTab{
		Question: predictionQuestion(e), Hands: countsOf(rules, e.Settings.Predictions), Guesses: countsOf(rules, e.Predictions()),
		Tallies: []tally{{"Totals from paper", false, countsOf(rules, progress.Tally), progress.Tally != nil}},
	}
	if e.Format.Schedule == event.PoolsKnockout {
		t.Tallies[0].Title += ": pools"
		counts := countsOf(e.RulesIn(event.KnockoutStage), progress.DecidingTally)
		t.Tallies = append(t.Tallies, tally{"Totals from paper: knockout", true, counts, progress.DecidingTally != nil})
	}
	if e.Settings.Odds != event.Revealed {
		return t, nil
	}
	var err error
	t.Class, err = v.rooms.of(e).classOdds(v.r.Context(), e)
	return t, err
}
