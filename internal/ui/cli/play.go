package cli

import (
	"context"
	"errors"
	"os"
	"strings"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/play"
	"github.com/dicebout/dicebout/internal/ui/terminal"
)

// playFlags are the flags of play that are not part of the session's setup.
type playFlags struct {
	names       string
	auto, plain bool
	shown       terminal.Options
}

func (app *program) playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play GAME [RULES]",
		Short: "Play a match",
		Long: "Play a match on the full screen: space rolls, ? helps and q quits.\n" +
			"In a pipe, or with --plain, the game goes line by line.",
		Example: `  dicebout play judo --names "Ann,Ben"` + "\n" +
			"  dicebout play boxing --rounds 3 --corner-advice --computer\n" +
			`  dicebout play fencing --team --names "Owls: Ann, Bo, Cy; Foxes: Di, Ed, Flo"` + "\n" +
			"  dicebout play fencing --real-dice\n" +
			"  dicebout play boxing --auto --seed 7 --format json",
	}
	var f playFlags
	var setup play.Setup
	addLang(cmd)
	rules, format, seed := app.addRules(cmd), addFormat(cmd), addSeed(cmd)
	cmd.Flags().StringVar(&f.names, "names", "", "the two players' or teams' `NAMES`, such as \"Ann,Ben\"")
	cmd.Flags().BoolVar(&setup.Computer, "computer", false, "play against the computer")
	cmd.Flags().BoolVar(&setup.RealDice, "real-dice", false, "throw your own dice and type them in")
	cmd.Flags().BoolVar(&f.shown.NoChances, "no-chances", false, "start with the win chances hidden")
	cmd.Flags().BoolVar(&f.shown.Still, "no-animation", false, "no tumbling dice and no slow count")
	cmd.Flags().BoolVar(&f.plain, "plain", false, "play line by line, as suits a screen reader")
	cmd.Flags().BoolVar(&f.auto, "auto", false, "play the match to its end, unattended")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		switch {
		case f.auto && setup.RealDice:
			return wrongCall(lang.Errorf("--auto throws its own dice: leave out either it or --real-dice"))
		case *format == formatJSON && !f.auto:
			return wrongCall(lang.Errorf("--format json is for a match that plays itself: add --auto"))
		}
		if setup.Rules, err = rules.rules(cmd, args[0]); err != nil {
			return err
		}
		if !cmd.Flags().Changed("team") {
			if setup.Rules, err = setup.Rules.TeamsIfNamed(f.names); err != nil {
				return wrongCall(err)
			}
		}
		if setup.Players, err = setup.Rules.ParsePlayers(f.names); err != nil {
			return wrongCall(err)
		}
		setup.Seed, setup.Lang = *seed, languageFor(cmd, *format)
		session, err := solving(cmd, func(ctx context.Context) (play.Session, error) { return f.start(ctx, setup) })
		switch {
		case err != nil:
			return err
		case *format == formatJSON:
			return f.printStanding(cmd, session)
		case f.auto:
			return narrate(cmd, session)
		}
		return f.play(cmd, session)
	}
	return cmd
}

// start seats the players. An unattended match is played at once, so a refusal comes before any of it.
func (f playFlags) start(ctx context.Context, setup play.Setup) (play.Session, error) {
	if err := setup.Check(ctx); err != nil || !f.auto {
		return play.New(setup), err
	}
	return play.New(setup).Autoplay(ctx)
}

func (f playFlags) printStanding(cmd *cobra.Command, session play.Session) error {
	s, err := scoreOf(cmd, session.Rules, session.Match)
	if err != nil {
		return err
	}
	s.Moves = session.Match.String()
	if f.names == "" {
		return printJSON(cmd, s)
	}
	// The toss decides which name is first.
	return printJSON(cmd, struct {
		standing
		Names [2]string `json:"names"`
	}{s, session.View().Names})
}

func narrate(cmd *cobra.Command, session play.Session) error {
	// Only the line on how rare the result was needs the solution, and the story can do without.
	if _, err := solving(cmd, session.Rules.Odds().Solve); errors.Is(err, context.Canceled) {
		return err
	}
	return terminal.Narrate(cmd.Context(), session, cmd.OutOrStdout())
}

func (f playFlags) play(cmd *cobra.Command, session play.Session) error {
	in, out := cmd.InOrStdin(), cmd.OutOrStdout()
	if f.plain || !onTerminal(in) || !onTerminal(out) || os.Getenv("TERM") == "dumb" {
		f.shown.Live = onTerminal(in)
		err := terminal.Plain(cmd.Context(), session, in, out, f.shown)
		if errors.Is(err, terminal.ErrInputEnded) {
			cmd.PrintErrln(session.Lang.Sprintf("The input ended before the match did. To play it to the end unattended, use --auto."))
			return nil
		}
		return err
	}
	session, err := terminal.Screen(cmd.Context(), session, in, out, f.shown)
	if recap := terminal.Recap(session); recap != nil {
		err = errors.Join(err, printText(cmd, strings.Join(recap, "\n")+"\n"))
	}
	return err
}

func onTerminal[Stream any](stream Stream) bool {
	file, ok := any(stream).(*os.File)
	return ok && term.IsTerminal(file.Fd())
}
