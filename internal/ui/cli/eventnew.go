package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/venue"
)

// specFlags are the flags of event new, other than the rules.
type specFlags struct {
	spec                      event.Spec
	list                      *rosterFlags
	players, class            string
	realDice                  bool
	schedule, bronze, order   *string
	rounds, minutes, poolSize *int64
}

func addSpec(cmd *cobra.Command) *specFlags {
	f, flags := &specFlags{list: addRoster(cmd)}, cmd.Flags()
	var schedules []string
	for _, s := range event.Schedules() {
		schedules = append(schedules, string(s))
	}
	flags.StringVar(&f.players, "players", "", "the class list: a `FILE`, or - for standard input")
	flags.StringVar(&f.class, "class", "", "use the players of the event with this `CODE` again")
	flags.StringVar(&f.spec.Settings.Title, "title", "", "a `NAME` for the event")
	flags.BoolVar(&f.realDice, "real-dice", false, "allow the time that real dice take")
	flags.BoolVar(&f.spec.ByGroup, "by-group", false, "weight classes: each group plays by itself, for its own medals")
	flags.BoolVar(&f.spec.TeamsFromGroups, "teams-from-groups", false, "with --team, make each group a team instead of drawing them")
	f.schedule = addChoice(cmd, "schedule", "who meets whom", schedules...)
	f.bronze = addChoice(cmd, "bronze", "a knockout's third place", "play", "shared")
	f.order = addChoice(cmd, "order", "where the seeding comes from", "drawn", "listed")
	f.rounds = addCount(cmd, "matches-each", "rounds in a rotation (default: as many as fit)", 0, event.MaxRounds)
	f.minutes = addCount(cmd, "minutes", "the time there is for play", event.DefaultMinutes, event.MaxMinutes)
	f.poolSize = new(int64)
	flags.Int64Var(f.poolSize, "pool-size", event.DefaultPoolSize, "at most `N` to a pool")
	return f
}

// check refuses flags that contradict each other, and mentions those that do nothing.
func (f *specFlags) check(cmd *cobra.Command) error {
	switch {
	case (f.players == "") == (f.class == ""):
		return wrongCallf("say who plays, with either --players FILE or --class CODE")
	case *f.poolSize < event.MinPoolSize || *f.poolSize > event.MaxPoolSize:
		return wrongCallf("--pool-size cannot be %d: it must be from %d to %d", *f.poolSize, event.MinPoolSize, event.MaxPoolSize)
	case f.spec.ByGroup && f.spec.TeamsFromGroups:
		return wrongCallf("--by-group and --teams-from-groups both use the groups: choose one")
	}
	for _, needs := range [][2]string{{"matches-each", "rotation"}, {"pool-size", "pools"}, {"bronze", "knockout"}} {
		if cmd.Flags().Changed(needs[0]) && !strings.Contains(*f.schedule, needs[1]) {
			cmd.PrintErrf("Note: --%s does nothing with --schedule %s.\n", needs[0], *f.schedule)
		}
	}
	return nil
}

func (f *specFlags) filled() event.Spec {
	spec := f.spec
	spec.Schedule, spec.SharedBronze, spec.Listed = event.Schedule(*f.schedule), *f.bronze == "shared", *f.order == "listed"
	spec.Rounds, spec.Minutes, spec.PoolSize = int(*f.rounds), int(*f.minutes), int(*f.poolSize)
	if f.realDice {
		spec.Settings.Room = event.Projector
	}
	return spec
}

func (app *program) readPlayers(cmd *cobra.Command, f *specFlags) (players []event.Player, err error) {
	if f.class != "" {
		err = app.withEvent(cmd, f.class, func(_ *venue.Venue, past *event.Event) error {
			players = past.Roster()
			return nil
		})
		return players, err
	}
	list, err := f.list.readForDraw(cmd, f.players)
	for _, p := range list.Players {
		players = append(players, event.Player{Name: p.Name, Group: p.Group})
	}
	return players, err
}

func (app *program) eventNewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "new GAME [RULES] --players FILE",
		Short: "Make the draw, and print the event's code",
		Example: "  dicebout event new judo --players class.csv --real-dice --minutes 30\n" +
			"  dicebout event new fencing --players club.xlsx --schedule pools-knockout",
	}
	rules, flags, format, seed := app.addRules(cmd), addSpec(cmd), addFormat(cmd), addSeed(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if err := flags.check(cmd); err != nil {
			return err
		}
		spec := flags.filled()
		if spec.Rules, err = rules.rules(cmd, args[0]); err != nil {
			return err
		}
		if spec.Roster, err = app.readPlayers(cmd, flags); err != nil {
			return err
		}
		return app.atVenue(cmd, func(v *venue.Venue) error {
			e, err := v.Create(spec, seed.Rand(0))
			if err != nil {
				return err
			}
			announce(cmd, e)
			if *format == formatJSON {
				return printEventJSON(cmd, e)
			}
			return printText(cmd, e.Code+"\n")
		})
	}
	return cmd
}

func announce(cmd *cobra.Command, e *event.Event) {
	var b strings.Builder
	estimate := e.Estimate()
	matches, _ := e.Count()
	w := eventWords(e)
	hang(&b, "", fmt.Sprintf("%s: %s in %s, about %s.", w.Headcount(), withNoun(matches, "match", "matches"),
		withNoun(estimate.Rounds, "round", "rounds"), withNoun(estimate.Minutes, "minute", "minutes")))
	if warning := w.TooLong(); warning != "" {
		hang(&b, "", warning)
	}
	cmd.PrintErr(b.String() + "To see the draw: dicebout event show " + e.Code + "\n")
}
