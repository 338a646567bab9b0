package cli

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/text"
)

var errWrongCall = errors.New("wrong call")

type wrongCallError struct{ error }

func (wrongCallError) Is(target error) bool { return target == errWrongCall }
func (e wrongCallError) Unwrap() error      { return e.error }

// wrongCall marks an error in the arguments or flags themselves, which exits with 2 instead of 1.
func wrongCall(err error) error {
	if err == nil {
		return nil
	}
	return wrongCallError{err}
}

// wrongCallf is for the commands that speak only English.
func wrongCallf(format string, args ...any) error { return wrongCall(fmt.Errorf(format, args...)) }

// markWrongCalls makes every command's own checks of its arguments and flags exit with 2, and a
// command that only groups others refuse one that it does not have.
func (app *program) markWrongCalls(cmd *cobra.Command) {
	if cmd.HasSubCommands() && !cmd.Runnable() {
		cmd.Args = app.noSuchCommand
		cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	}
	check := cmd.Args
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if check == nil {
			return nil
		}
		return wrongCall(check(cmd, args))
	}
	for _, sub := range cmd.Commands() {
		app.markWrongCalls(sub)
	}
}

func (app *program) noSuchCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			names = append(names, sub.Name())
		}
	}
	if app.checkGame(args) == nil && !cmd.HasParent() {
		return fmt.Errorf("%q is a game, not a command: try dicebout play %s", args[0], args[0])
	}
	if near, ok := text.Nearest(args[0], names); ok {
		return fmt.Errorf("there is no command %.40q: did you mean %s?", args[0], near)
	}
	return fmt.Errorf("there is no command %.40q: use %s", args[0], lang.English.Or(names))
}

// takes checks for one argument for each of these names. A name in brackets may be left out.
func takes(names ...string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) > len(names):
			return lang.Errorf("%.40q is one word too many: the form is %s", args[len(names)], cmd.UseLine())
		case len(args) < len(names) && names[len(args)][0] != '[':
			return lang.Errorf("%s is missing: the form is %s", names[len(args)], cmd.UseLine())
		}
		return nil
	}
}

func (app *program) explainFlag(cmd *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		why := errors.Unwrap(invalid)
		if _, unparsed := errors.AsType[*strconv.NumError](why); unparsed {
			why = lang.Errorf("it must be a whole number")
			if invalid.GetFlag().Value.Type() == "bool" {
				why = lang.Errorf("it must be true or false")
			}
		}
		return wrongCall(lang.Errorf("--%s cannot be %.40q: %v", invalid.GetFlag().Name, invalid.GetValue(), why))
	}
	if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return wrongCall(lang.Errorf("--%s needs a value", bare.GetFlag().Name))
	}
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return wrongCall(err)
	}
	if cmd.HasSubCommands() && cmd.Flags().NArg() > 0 {
		return wrongCall(app.noSuchCommand(cmd, cmd.Flags().Args()))
	}
	name, dashes := unknown.GetSpecifiedName(), "--"
	if short := unknown.GetSpecifiedShortnames(); short != "" {
		name, dashes = short, "-"
	}
	var names []string
	cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
	if near, ok := text.Nearest(name, names); ok {
		return wrongCall(lang.Errorf("there is no flag %s%.40s: did you mean --%s?", dashes, name, near))
	}
	return wrongCall(lang.Errorf("there is no flag %s%.40s: %s --help lists them", dashes, name, cmd.CommandPath()))
}
