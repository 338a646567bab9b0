package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/event"
)

func (app *program) eventResultCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "result CODE MATCH",
		Short: "Enter a result, or correct one",
		Example: "  dicebout event result K7QF2M 3 --moves \"5-5 2-3 6-6\" --first Ben\n" +
			"  dicebout event result K7QF2M 3 --winner Ada --score 15-12\n" +
			"  dicebout event result K7QF2M 3 --winner Ada --walkover",
	}
	var record event.Record
	var first, winner string
	flags := cmd.Flags()
	flags.StringVar(&record.Moves, "moves", "", "the whole match's `MOVES`, as dicebout score reads them")
	flags.StringVar(&first, "first", "", "the `NAME` of who opened (with --moves, the default is the first side)")
	flags.StringVar(&winner, "winner", "", "the winner's `NAME`")
	flags.BoolVar(&record.Walkover, "walkover", false, "with --winner: the other side was absent")
	flags.BoolVar(&record.Draw, "draw", false, "the match was drawn")
	flags.BoolVar(&record.BothAbsent, "void", false, "both sides were absent")
	flags.StringVar(&record.Ending, "ending", "", "the `ENDING`, such as ippon or knockout")
	flags.Var(scoreFlag{&record.Score}, "score", "the score, winner first: 15-12")
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if err := takes("CODE", "MATCH")(cmd, args); err != nil {
			return err
		}
		return checkResultFlags(record, first != "", winner != "")
	}
	return app.acting(cmd, func(e *event.Event, args []string) (_ event.Action, err error) {
		record.Ending = strings.ToLower(strings.Join(strings.Fields(record.Ending), "-"))
		if record.Match, err = findMatch(e, args[0]); err != nil {
			return nil, err
		}
		if record.First, err = findEntrant(e, first); err != nil {
			return nil, err
		}
		record.Winner, err = findEntrant(e, winner)
		return record, err
	})
}

func checkResultFlags(r event.Record, first, winner bool) error {
	ways := 0
	for _, given := range []bool{r.Moves != "", winner, r.Draw, r.BothAbsent} {
		if given {
			ways++
		}
	}
	switch {
	case r.Walkover && !winner:
		return errors.New("--walkover needs --winner NAME; if both sides were absent, use --void")
	case ways != 1:
		return errors.New("give one of --moves, --winner, --draw and --void")
	case first && (r.Walkover || r.BothAbsent):
		return errors.New("--first goes only with a match that was played")
	case (r.Ending != "" || r.Score != nil) && (r.Moves != "" || r.Walkover || r.BothAbsent):
		return errors.New("--ending and --score go only with --winner or --draw, for a match that was played")
	}
	return nil
}

type scoreFlag struct{ score **[2]int }

func (f scoreFlag) Set(value string) error {
	var score [2]int
	plain := strings.NewReplacer(" ", "", "–", "-", "—", "-", "‑", "-", "−", "-", ":", "-").Replace(value)
	_, err := fmt.Sscanf(plain, "%d-%d", &score[0], &score[1])
	if err != nil || plain != fmt.Sprintf("%d-%d", score[0], score[1]) {
		return errors.New("write two numbers, winner first, as in 15-12")
	}
	*f.score = &score
	return nil
}

func (scoreFlag) String() string { return "" }
func (scoreFlag) Type() string   { return "SCORE" }

func (app *program) eventReopenCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "reopen CODE MATCH", Short: "Clear a result, to play the match again", Args: takes("CODE", "MATCH")}
	return app.acting(cmd, func(e *event.Event, args []string) (event.Action, error) {
		id, err := findMatch(e, args[0])
		return event.Reopen{Match: id}, err
	})
}

func (app *program) eventTallyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tally CODE ENDING=N...",
		Short: "Enter class totals that were counted on paper",
		Long: "Enter class totals that were counted on paper. They replace the recorded matches,\n" +
			"and any earlier totals, in the comparison with the odds.",
		Example: "  dicebout event tally K7QF2M ippon=4 two-waza-ari=7 time=2 --winners 8,5\n  dicebout event tally K7QF2M --clear",
	}
	tally := event.Tally{Counts: map[string]int{}}
	cmd.Flags().BoolVar(&tally.Knockout, "knockout", false, "the totals are for the knockout, and not the pools before it")
	cmd.Flags().Var(winnersFlag{&tally.Winners}, "winners", "wins for the side that opened, wins for the other, and any draws: 8,7")
	wipe := cmd.Flags().Bool("clear", false, "remove the totals, and compare the recorded matches again")
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if *wipe {
			tally.Winners = [3]int{}
			return takes("CODE")(cmd, args)
		}
		if len(args) < 2 && (len(args) == 0 || !cmd.Flags().Changed("winners")) {
			return takes("CODE", "ENDING=N")(cmd, args)
		}
		return readTotals(args[1:], tally.Counts)
	}
	return app.acting(cmd, func(*event.Event, []string) (event.Action, error) { return tally, nil })
}

func readTotals(totals []string, counts map[string]int) error {
	for _, total := range totals {
		key, number, _ := strings.Cut(strings.ToLower(total), "=")
		n, err := strconv.Atoi(strings.TrimSuffix(number, ","))
		if err != nil || n < 0 {
			return fmt.Errorf("%.40q is not a total: write an ending and a whole number, as in ippon=4", total)
		}
		if _, twice := counts[key]; twice {
			return fmt.Errorf("%.40q is given twice: add its totals up", key)
		}
		counts[key] = n
	}
	return nil
}

type winnersFlag struct{ counts *[3]int }

func (f winnersFlag) Set(value string) error {
	wrong, typed := errors.New("write two or three whole numbers, as in 8,7 or 6,7,2"), strings.Split(value, ",")
	if *f.counts = [3]int{}; len(typed) < 2 || len(typed) > len(f.counts) {
		return wrong
	}
	for i, number := range typed {
		n, err := strconv.Atoi(strings.TrimSpace(number))
		if err != nil || n < 0 {
			return wrong
		}
		f.counts[i] = n
	}
	return nil
}

func (winnersFlag) String() string { return "" }
func (winnersFlag) Type() string   { return "COUNTS" }
