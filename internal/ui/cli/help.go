package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport"
)

// usage is cobra's, but with the rules' flags set apart by game, and within 80 columns.
func (app *program) usage(cmd *cobra.Command) error {
	var b strings.Builder
	if cmd.HasAvailableSubCommands() {
		fmt.Fprintf(&b, "Usage:\n  %s COMMAND\n\nCommands:\n", cmd.CommandPath())
		for _, sub := range cmd.Commands() {
			if sub.IsAvailableCommand() {
				hang(&b, fmt.Sprintf("  %-12s", sub.Name()), sub.Short)
			}
		}
	} else {
		fmt.Fprintf(&b, "Usage:\n  %s\n", cmd.UseLine())
	}
	if cmd.HasExample() {
		fmt.Fprintf(&b, "\nExamples:\n%s\n", cmd.Example)
	}
	own, hasRules := pflag.NewFlagSet("", pflag.ContinueOnError), false
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		if _, isRule := f.Value.(*settingFlag); isRule {
			hasRules = true
		} else {
			own.AddFlag(f)
		}
	})
	fmt.Fprintf(&b, "\nFlags:\n%s", own.FlagUsagesWrapped(width))
	for _, s := range app.games.All() {
		if hasRules {
			fmt.Fprintf(&b, "\nRULES for %s:\n", s.Name)
			listOptions(&b, s)
		}
	}
	_, err := io.WriteString(cmd.OutOrStderr(), b.String())
	return err
}

func listOptions(b *strings.Builder, s *sport.Sport) {
	for _, o := range s.Options() {
		hang(b, fmt.Sprintf("  %-26s", "--"+o.Name+" "+placeholder(o)), optionHelp(o))
	}
}

func placeholder(o game.Option) string {
	switch {
	case o.Number != nil:
		return "N"
	case o.Chart != nil:
		return "CALL=TOTALS"
	case o.Points != nil:
		return "CALL=N"
	}
	return ""
}

func optionHelp(o game.Option) string {
	switch {
	case o.Number != nil:
		return fmt.Sprintf("%s (%d–%d, standard %s)", o.Help, o.Min, o.Max, sport.Value(o))
	case o.Points != nil:
		return fmt.Sprintf("%s (%d–%d): %s", o.Help, o.Min, o.Max, strings.Join(o.Calls, ", "))
	case o.Chart != nil:
		return o.Help + ": " + strings.Join(o.Calls, ", ")
	}
	return o.Help
}
