// Package cli is the dicebout command line.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/text"
)

// version is set by a release build. Otherwise it comes from the build's own information.
var version string

// A program is the values that the commands share.
type program struct{ games *sport.Catalogue }

// commands lists the commands, in the order that help shows them.
func (app *program) commands() []*cobra.Command {
	return []*cobra.Command{
		app.playCommand(),
		app.serveCommand(),
		app.rulesCommand(),
		app.oddsCommand(),
		app.scoreCommand(),
		app.simulateCommand(),
		app.tuneCommand(),
		app.printCommand(),
		app.eventCommand(),
		app.rosterCommand(),
		app.pickCommand(),
		app.rollCommand(),
		app.flipCommand(),
	}
}

const welcome = `Dice judo, dice boxing and dice fencing: games for two, with exact odds.

  dicebout play judo       play a match now (or boxing, or fencing)
  dicebout serve           open the web app, for phones, tablets and lessons
  dicebout rules boxing    learn a game
  dicebout odds fencing    see its exact odds

More games: wrestling, darts, handball, archery, or a .toml file of your own.
`

// Main runs the process's command line and returns its exit status. A command's context ends at
// the first Ctrl-C or SIGTERM; a second one ends the process.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop)

	app := &program{games: sport.NewCatalogue(analysis.New())}
	cmd, err := app.rootCommand().ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	if errors.Is(err, context.Canceled) {
		err = lang.Errorf("stopped")
	}
	p, prefix := languageOf(cmd), "dicebout: "
	for line := range strings.Lines(p.Error(err)) {
		fmt.Fprintln(os.Stderr, prefix+text.Clean(line))
		prefix = "  "
	}
	if hint := flagHint(p, err); hint != "" {
		fmt.Fprintln(os.Stderr, prefix+hint)
	}
	if errors.Is(err, errWrongCall) {
		return 2
	}
	return 1
}

// flagHint gives the flags of rules that would work, if an error names any. Otherwise it is empty.
func flagHint(p *lang.Printer, err error) string {
	e, ok := errors.AsType[*sport.TooLargeError](err)
	_, notRules := errors.AsType[*sport.NotRulesError](err)
	switch {
	case notRules:
		return p.Sprintf("To get one, run dicebout rules GAME --format toml.")
	case !ok || e.Smaller == nil:
		return ""
	}
	flags := "--" + e.Setting.Name + " " + e.Setting.Value
	if e.Setting.Name == "" {
		flags = e.Smaller.String()
	}
	return p.Sense("flags", "Try %s.", flags)
}

func (app *program) rootCommand() *cobra.Command {
	cobra.MousetrapHelpText = ""
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:     "dicebout",
		Long:    strings.TrimSpace(welcome),
		Version: buildVersion(),
		Args:    app.noSuchCommand,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprint(cmd.OutOrStdout(), welcome+"\nEverything else: dicebout --help\n")
			return err
		},
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.SetFlagErrorFunc(app.explainFlag)
	root.SetUsageFunc(app.usage)
	root.AddCommand(app.commands()...)
	serveOnDoubleClick(root, os.Args[1:])
	root.InitDefaultCompletionCmd()
	app.markWrongCalls(root)
	honourOutput(root)
	return root
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return strings.TrimPrefix(info.Main.Version, "v")
	}
	return "devel"
}
