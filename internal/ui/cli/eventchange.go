package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/venue"
)

// A changer makes a change to an event. Its arguments are those after the code.
type changer func(v *venue.Venue, e *event.Event, args []string, consent event.Consent) (event.Change, error)

// changing makes a command of a changer, which prints what happened or, as JSON, the event.
func (app *program) changing(cmd *cobra.Command, change changer) *cobra.Command {
	format := addFormat(cmd)
	yes := cmd.Flags().BoolP("yes", "y", false, "go ahead even if that clears other results or takes away a medal")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return app.withEvent(cmd, args[0], func(v *venue.Venue, e *event.Event) error {
			done, err := change(v, e, args[1:], event.Consent{All: *yes})
			var said string
			if errors.Is(err, event.ErrOver) {
				done, said = event.Change{Before: e, Event: e}, "No match is left to play.\n"
			} else if err != nil {
				return withRemedy(err)
			}
			said += changeText(done)
			if *format == formatJSON {
				cmd.PrintErr(said)
				return printEventJSON(cmd, done.Event)
			}
			return printText(cmd, said)
		})
	}
	return cmd
}

// acting makes a command of one of the organiser's actions.
func (app *program) acting(cmd *cobra.Command, action func(e *event.Event, args []string) (event.Action, error)) *cobra.Command {
	return app.changing(cmd, func(v *venue.Venue, e *event.Event, args []string, consent event.Consent) (event.Change, error) {
		chosen, err := action(e, args)
		if err != nil {
			return event.Change{}, err
		}
		return v.Apply(cmd.Context(), e.Code, chosen, consent)
	})
}

func withRemedy(err error) error {
	if _, asks := errors.AsType[*event.ConsentError](err); asks {
		return fmt.Errorf("%w\nNothing has been changed. To go ahead, add --yes.", err) //nolint:staticcheck // sentences for people
	}
	if errors.Is(err, event.ErrPoolsFull) {
		return fmt.Errorf("%w; --squeeze lets a pool take one more", err)
	}
	return err
}

func changeText(change event.Change) string {
	var b strings.Builder
	for _, note := range change.Say(lang.English, event.FullNames) {
		hang(&b, "", note)
	}
	for _, loss := range change.Cleared {
		hang(&b, "Cleared ", "match "+loss.Match.String()+": "+eventWords(change.Before).Match(change.Before.Match(loss.Match)))
	}
	if e := change.Event; e.Over() {
		writeMedals(&b, eventWords(e))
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

func (app *program) eventAutoplayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "autoplay CODE [MATCH]", Short: "Roll every match that is left, or one", Args: takes("CODE", "[MATCH]"),
	}
	seed := addSeed(cmd)
	return app.acting(cmd, func(e *event.Event, args []string) (_ event.Action, err error) {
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
	return app.acting(cmd, func(*event.Event, []string) (event.Action, error) { return event.AddRound{}, nil })
}

func (app *program) eventPlayOffCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "play-off CODE [NAME]", Short: "Add a play-off for the highest shared place, or for NAME's", Args: takes("CODE", "[NAME]"),
	}
	return app.acting(cmd, func(e *event.Event, args []string) (event.Action, error) {
		id, err := findEntrant(e, strings.Join(args, ""))
		return event.PlayOff{Entrant: id}, err
	})
}

func (app *program) eventFinishCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "finish CODE", Short: "Drop every match that is left, and give the medals", Args: takes("CODE")}
	return app.acting(cmd, func(*event.Event, []string) (event.Action, error) { return event.Finish{}, nil })
}

func (app *program) eventAddCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "add CODE NAME", Short: "Add someone who came late", Args: takes("CODE", "NAME")}
	var arrive event.Arrive
	cmd.Flags().StringVar(&arrive.Group, "group", "", "their `GROUP`: a weight class, or a team taken from the list")
	cmd.Flags().BoolVar(&arrive.Squeeze, "squeeze", false, "let a full pool take one more")
	return app.acting(cmd, func(e *event.Event, args []string) (event.Action, error) {
		if arrive.Name = args[0]; e.Format.ByGroup && arrive.Group == "" {
			return nil, fmt.Errorf("this event is played by group: say which, as in --group %q", e.Names[e.People[0].Group])
		}
		return arrive, nil
	})
}

func (app *program) eventWithdrawCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "withdraw CODE NAME", Short: "Take out a player, a team or one of a team", Args: takes("CODE", "NAME")}
	return app.acting(cmd, func(e *event.Event, args []string) (event.Action, error) {
		entrant, person, err := e.Find(args[0])
		return event.Withdraw{Entrant: entrant, Person: person}, err
	})
}

func (app *program) eventRejoinCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "rejoin CODE NAME", Short: "Bring back someone who withdrew", Args: takes("CODE", "NAME")}
	return app.acting(cmd, func(e *event.Event, args []string) (event.Action, error) {
		entrant, person, err := e.Find(args[0])
		return event.Rejoin{Entrant: entrant, Person: person}, err
	})
}

func (app *program) eventRenameCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "rename CODE NAME NEW", Short: "Change a player's or a team's name", Args: takes("CODE", "NAME", "NEW")}
	return app.acting(cmd, func(e *event.Event, args []string) (event.Action, error) {
		entrant, person, err := e.Find(args[0])
		return event.Rename{Entrant: entrant, Person: person, Name: args[1]}, err
	})
}

func (app *program) eventUndoCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "undo CODE", Short: "Take back the organiser's last action", Args: takes("CODE")}
	return app.changing(cmd, func(v *venue.Venue, e *event.Event, _ []string, consent event.Consent) (event.Change, error) {
		return v.Undo(e.Code, 0, consent)
	})
}
