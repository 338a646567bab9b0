package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/venue"
)

// A changer makes a change to an event. Its arguments are those after the code.
type changer func(v *venue.Venue, e *event.Event, args []string, consent event.Consent) (event.Change, error)

// changing makes a command of a changer, which prints what happened or, as JSON, the event.
func changing(cmd *cobra.Command, change changer) *cobra.Command {
	format := addFormat(cmd)
	yes := cmd.Flags().BoolP("yes", "y", false, "go ahead even if that clears other results")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return withEvent(cmd, args[0], func(v *venue.Venue, e *event.Event) error {
			done, err := change(v, e, args[1:], event.Consent{All: *yes})
			if errors.Is(err, event.ErrOver) {
				done, err = event.Change{Event: e, Notes: []string{"No match is left to play."}}, nil
			}
			if err != nil {
				return withRemedy(err)
			}
			if *format == formatJSON {
				cmd.PrintErr(changeText(done))
				return printEventJSON(cmd, done.Event)
			}
			return printText(cmd, changeText(done))
		})
	}
	return cmd
}

// acting makes a command of one of the organiser's actions.
func acting(cmd *cobra.Command, action func(e *event.Event, args []string) (event.Action, error)) *cobra.Command {
	return changing(cmd, func(v *venue.Venue, e *event.Event, args []string, consent event.Consent) (event.Change, error) {
		chosen, err := action(e, args)
		if err != nil {
			return event.Change{}, err
		}
		return v.Do(e.Code, chosen, consent)
	})
}

func withRemedy(err error) error {
	if _, clears := errors.AsType[*event.ClearsError](err); clears {
		return fmt.Errorf("%w\nNothing has been changed. To go ahead, add --yes.", err) //nolint:staticcheck // sentences for people
	}
	if errors.Is(err, event.ErrPoolsFull) {
		return fmt.Errorf("%w; --squeeze lets a pool take one more", err)
	}
	return err
}

func changeText(change event.Change) string {
	var b strings.Builder
	for _, note := range change.Notes {
		hang(&b, "", note)
	}
	for _, loss := range change.Cleared {
		hang(&b, "Cleared ", loss.Text)
	}
	if e := change.Event; e.Over() {
		writeMedals(&b, e)
	}
	return b.String()
}

func findMatch(e *event.Event, typed string) (event.MatchID, error) {
	m := e.Match(event.ParseMatchID(typed))
	if m == nil {
		return 0, fmt.Errorf("event %s has no match %.20q; dicebout event show %s --all lists them", e.Code, typed, e.Code)
	}
	return m.ID, nil
}

// findEntrant gives 0 for no name. A member of a team stands for the team.
func findEntrant(e *event.Event, name string) (event.EntrantID, error) {
	if name == "" {
		return 0, nil
	}
	id, _, err := e.Find(name)
	return id, err
}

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
	flags.StringVar(&first, "first", "", "with --moves, the `NAME` of who opened (default: the first side)")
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
	return acting(cmd, func(e *event.Event, args []string) (_ event.Action, err error) {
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
	case first && r.Moves == "":
		return errors.New("--first goes only with --moves")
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
	return acting(cmd, func(e *event.Event, args []string) (event.Action, error) {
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
		Example: "  dicebout event tally K7QF2M ippon=4 two-waza-ari=7 time=2\n  dicebout event tally K7QF2M --clear",
	}
	tally := event.Tally{Counts: map[string]int{}}
	cmd.Flags().BoolVar(&tally.Knockout, "knockout", false, "the totals are for the knockout, and not the pools before it")
	wipe := cmd.Flags().Bool("clear", false, "remove the totals, and compare the recorded matches again")
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if *wipe {
			return takes("CODE")(cmd, args)
		}
		if len(args) < 2 {
			return takes("CODE", "ENDING=N")(cmd, args)
		}
		return readTotals(args[1:], tally.Counts)
	}
	return acting(cmd, func(*event.Event, []string) (event.Action, error) { return tally, nil })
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

func (app *program) eventAutoplayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "autoplay CODE [MATCH]", Short: "Roll every match that is left, or one", Args: takes("CODE", "[MATCH]"),
	}
	seed := addSeed(cmd)
	return acting(cmd, func(e *event.Event, args []string) (_ event.Action, err error) {
		// Stream 0 makes the draw, which the same seed must not echo.
		autoplay := event.Autoplay{Random: seed.Rand(1 + e.Progress.Last.Number)}
		if len(args) > 0 {
			autoplay.Match, err = findMatch(e, args[0])
		}
		return autoplay, err
	})
}

func (app *program) eventRoundCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "add-round CODE", Short: "Give a rotation one more round", Args: takes("CODE")}
	return acting(cmd, func(*event.Event, []string) (event.Action, error) { return event.AddRound{}, nil })
}

func (app *program) eventPlayOffCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "play-off CODE [NAME]", Short: "Add a play-off for the highest shared place, or for NAME's", Args: takes("CODE", "[NAME]"),
	}
	return acting(cmd, func(e *event.Event, args []string) (event.Action, error) {
		id, err := findEntrant(e, strings.Join(args, ""))
		return event.PlayOff{Entrant: id}, err
	})
}

func (app *program) eventFinishCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "finish CODE", Short: "Drop every match that is left, and give the medals", Args: takes("CODE")}
	return acting(cmd, func(*event.Event, []string) (event.Action, error) { return event.Finish{}, nil })
}

func (app *program) eventAddCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "add CODE NAME", Short: "Add someone who came late", Args: takes("CODE", "NAME")}
	var arrive event.Arrive
	cmd.Flags().StringVar(&arrive.Group, "group", "", "their `GROUP`: a weight class, or a team taken from the list")
	cmd.Flags().BoolVar(&arrive.Squeeze, "squeeze", false, "let a full pool take one more")
	return acting(cmd, func(e *event.Event, args []string) (event.Action, error) {
		if arrive.Name = args[0]; e.Format.ByGroup && arrive.Group == "" {
			return nil, fmt.Errorf("this event is played by group: say which, as in --group %q", e.Names[e.People[0].Group])
		}
		return arrive, nil
	})
}

func (app *program) eventWithdrawCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "withdraw CODE NAME", Short: "Take out a player, a team or one of a team", Args: takes("CODE", "NAME")}
	return acting(cmd, func(e *event.Event, args []string) (event.Action, error) {
		entrant, person, err := e.Find(args[0])
		return event.Withdraw{Entrant: entrant, Person: person}, err
	})
}

func (app *program) eventRejoinCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "rejoin CODE NAME", Short: "Bring back someone who withdrew", Args: takes("CODE", "NAME")}
	return acting(cmd, func(e *event.Event, args []string) (event.Action, error) {
		entrant, person, err := e.Find(args[0])
		return event.Rejoin{Entrant: entrant, Person: person}, err
	})
}

func (app *program) eventRenameCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "rename CODE NAME NEW", Short: "Change a player's or a team's name", Args: takes("CODE", "NAME", "NEW")}
	return acting(cmd, func(e *event.Event, args []string) (event.Action, error) {
		entrant, person, err := e.Find(args[0])
		return event.Rename{Entrant: entrant, Person: person, Name: args[1]}, err
	})
}

func (app *program) eventUndoCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "undo CODE", Short: "Take back the organiser's last action", Args: takes("CODE")}
	return changing(cmd, func(v *venue.Venue, e *event.Event, _ []string, consent event.Consent) (event.Change, error) {
		return v.Undo(e.Code, 0, consent)
	})
}
