package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/stats"
	"github.com/dicebout/dicebout/odds"
	"github.com/dicebout/dicebout/sim"
)

func (app *program) simulateCommand() *cobra.Command {
	const standardMatches, mostMatches = 10_000, 1_000_000_000_000
	cmd := &cobra.Command{
		Use:   "simulate GAME [RULES] --matches N",
		Short: "Play many matches and set them beside the exact odds",
		Long: "Play many matches, roll by roll, and set them beside the exact odds.\n" +
			"Ctrl-C stops early and reports what was played.",
		Example: "  dicebout simulate judo --matches 1000000\n" +
			"  dicebout simulate fencing --riposte --matches 500 --seed 7",
	}
	flags, format, seed := app.addRules(cmd), addFormat(cmd, formatCSV, formatXLSX), addSeed(cmd)
	matches := addCount(cmd, "matches", "how many matches to play", standardMatches, mostMatches)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		r, err := flags.rules(cmd, args[0])
		if err != nil {
			return err
		}
		s := simulation{rules: r, seed: *seed}
		if err := s.run(cmd, *matches); err != nil {
			return err
		}
		switch *format {
		case formatJSON:
			return printJSON(cmd, s.json())
		case formatCSV, formatXLSX:
			return printTable(cmd, *format, "Simulation", s.csv(), "seen", "matches", "value", "usual_low", "usual_high")
		}
		return printText(cmd, s.text())
	}
	return cmd
}

type simulation struct {
	sim.Tally
	rules   *sport.Rules
	seed    game.Seed
	stopped bool
	// solution is nil if the rules are too large to solve.
	solution *odds.Solution
}

func (s *simulation) run(cmd *cobra.Command, matches int64) (err error) {
	var unsolved error
	if s.solution, err = solving(cmd, s.rules.Odds().Solve); errors.Is(err, odds.ErrTooLarge) {
		unsolved = err
	} else if err != nil {
		return err
	}
	var played atomic.Int64
	stop := showProgress(cmd, func() string {
		const columns = 30
		share := float64(played.Load()) / float64(matches)
		return fmt.Sprintf("%-*s %3.0f%%  %s played", columns, bar(share, columns), 100*share, lang.English.Number(played.Load()))
	})
	s.Tally, err = s.rules.Odds().SimulateLive(cmd.Context(), s.seed, matches, played.Store)
	stop()
	if unsolved != nil && s.Matches > 0 {
		cmd.PrintErrf("No exact odds are shown, because %v.\n", unsolved)
	}
	for _, note := range s.rules.Words(lang.English).SimulationNotes(cmd.Context(), s.Tally) {
		cmd.PrintErrln(note)
	}
	if s.stopped = errors.Is(err, context.Canceled) && s.Matches > 0; s.stopped {
		cmd.PrintErrf("Stopped after %s of %s matches.\n", lang.English.Number(s.Matches), lang.English.Number(matches))
		return nil
	}
	return err
}

// A counted is one row of a simulation. Its chance and range are nil without a solution.
type counted struct {
	Seen   int64          `json:"seen"`
	Chance *figure.Number `json:"chance,omitempty"`
	Usual  *[2]int64      `json:"usual,omitempty"`

	section, key, label string
	exact               *big.Rat
}

// rows counts the results under each of the rules' ways to group them.
func (s *simulation) rows() []counted {
	var rows []counted
	results := slices.Collect(maps.Keys(s.Results))
	if s.solution != nil {
		results = s.solution.Results()
	}
	for _, g := range s.rules.Words(lang.English).Groupings(results) {
		seen := map[string]int64{}
		for result, n := range s.Results {
			seen[g.Of(result)] += n
		}
		for _, t := range g.Terms {
			row := counted{Seen: seen[t.Key], section: g.Key, key: t.Key, label: t.Label}
			if s.solution != nil {
				row.exact = s.solution.Chance(func(r game.Result) bool { return g.Of(r) == t.Key })
				low, high := stats.Usual(s.Matches, row.exact)
				row.Chance, row.Usual = new(figure.JSON(row.exact)), &[2]int64{low, high}
			}
			rows = append(rows, row)
		}
	}
	return rows
}

func (s *simulation) json() object {
	all, counts, beside := object{}, map[string]map[string]int64{}, map[string]map[string]counted{}
	for _, row := range s.rows() {
		if counts[row.section] == nil {
			counts[row.section], beside[row.section] = map[string]int64{}, map[string]counted{}
		}
		counts[row.section][row.key], beside[row.section][row.key] = row.Seen, row
	}
	for section, c := range counts {
		set(all, section, c)
	}
	set(all, "matches", s.Matches)
	set(all, "seed", s.seed)
	set(all, "rolls", s.Rolls)
	set(all, "unfinished", s.Unfinished)
	set(all, "stopped", s.stopped)
	set(all, "comparison", beside)
	return all
}

func (s *simulation) csv() [][]string {
	rows := [][]string{{"section", "key", "seen", "matches", "exact", "value", "usual_low", "usual_high"}}
	for _, r := range s.rows() {
		row := []string{r.section, r.key, fmt.Sprint(r.Seen), fmt.Sprint(s.Matches), "", "", "", ""}
		if r.exact != nil {
			copy(row[4:], []string{r.Chance.Exact, fmt.Sprint(r.Chance.Value), fmt.Sprint(r.Usual[0]), fmt.Sprint(r.Usual[1])})
		}
		rows = append(rows, row)
	}
	return rows
}

func (s *simulation) text() string {
	const labels = 17
	places := min(max(len(strconv.FormatInt(s.Matches, 10))/2-1, 1), 4)
	cells, section, unusual := [][]string{{"", "seen", "share", "exact", "usual range", ""}}, "", false
	for _, r := range s.rows() {
		if r.exact != nil && r.Seen == s.Matches && r.exact.IsInt() || r.Seen == 0 && (r.exact == nil || r.exact.Sign() == 0) {
			continue
		}
		if section != "" && r.section != section {
			cells = append(cells, make([]string, len(cells[0])))
		}
		section = r.section
		row := []string{flushLeft(r.label, labels), lang.English.Number(r.Seen), lang.English.Percent(big.NewRat(r.Seen, s.Matches), places), "", "", ""}
		if r.exact != nil {
			row[3], row[4] = lang.English.Percent(r.exact, places), lang.English.Number(r.Usual[0])+"–"+lang.English.Number(r.Usual[1])
			if r.Seen < r.Usual[0] || r.Seen > r.Usual[1] {
				row[5], unusual = "*", true
			}
		}
		cells = append(cells, row)
	}

	var b strings.Builder
	hang(&b, "", heading(s.rules.Words(lang.English)))
	fmt.Fprintf(&b, "%s played, with --seed %d\n\n", lang.English.Number(s.Matches), s.seed)
	for _, row := range alignRight(cells) {
		line(&b, row)
	}
	fmt.Fprintf(&b, "\n%s rolls: %s a match", lang.English.Number(s.Rolls), big.NewRat(s.Rolls, s.Matches).FloatString(places+1))
	if s.solution != nil {
		fmt.Fprintf(&b, ", against an exact average of %s", s.solution.Throws(game.Roll).FloatString(places+1))
	}
	b.WriteString(".\n")
	if unusual {
		b.WriteString("* Outside its usual range. Fair dice do that to up to 1 count in 20.\n")
	}
	return b.String()
}
