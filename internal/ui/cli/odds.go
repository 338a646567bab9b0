package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/odds"
)

func (app *program) oddsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "odds GAME [RULES]",
		Short: "Work out the exact odds",
		Long:  "Work out the exact odds. Rules that are not standard are shown beside the\nstandard ones.",
		Example: "  dicebout odds judo --exact\n" +
			"  dicebout odds boxing --uppercut --chart hook=9,10\n" +
			"  dicebout odds boxing --sweep rounds=1..12\n" +
			"  dicebout odds fencing --length --output fencing.xlsx",
	}
	flags, format := app.addRules(cmd), addFormat(cmd, formatCSV, formatXLSX)
	exact := cmd.Flags().Bool("exact", false, "add the fractions to the text")
	against := cmd.Flags().String("against", "", "compare with the house rules or the game in `FILE`, not the standard")
	sweeps := cmd.Flags().StringArray("sweep", nil, "give a row for each value in a `RANGE`, such as rounds=1..12; several give every combination")
	length := cmd.Flags().Bool("length", false, "add how many rolls a match runs to")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		r, err := flags.rules(cmd, args[0])
		if err != nil {
			return err
		}
		if cmd.Flags().Changed("sweep") {
			if *against != "" || *length {
				return wrongCallf("--sweep makes a table of its own: leave out --against and --length")
			}
			return printSweep(cmd, r, *sweeps, *format, *exact)
		}
		o := oddsAnswer{own: oddsOf{rules: r}, exact: *exact}
		if err := o.compareWith(cmd, &rulesFlags{games: app.games, file: *against}); err != nil {
			return err
		}
		for _, each := range []*oddsOf{&o.own, &o.other} {
			if *each, err = solving(cmd, func(ctx context.Context) (oddsOf, error) { return each.solve(ctx, *length) }); err != nil {
				return err
			}
		}
		return o.print(cmd, *format)
	}
	return cmd
}

// An oddsAnswer is the odds of some rules and, unless those are standard, of others to set beside.
type oddsAnswer struct {
	own, other oddsOf
	// otherName is "standard" or "against".
	otherName string
	exact     bool
}

type oddsOf struct {
	rules  *sport.Rules
	report sport.Report
	length sport.Length
}

func (o *oddsAnswer) compareWith(cmd *cobra.Command, against *rulesFlags) (err error) {
	s := o.own.rules.Sport
	switch {
	case against.file == "":
		if o.own.rules.Changes() != nil {
			o.other.rules, o.otherName = s.Standard(), "standard"
		}
		return nil
	case s.File() != nil:
		o.other.rules, err = (&rulesFlags{games: against.games}).rules(cmd, against.file)
	default:
		o.other.rules, err = against.rules(cmd, s.Name)
	}
	o.otherName = "against"
	return err
}

func (o oddsOf) solve(ctx context.Context, withLength bool) (_ oddsOf, err error) {
	if o.rules == nil {
		return o, nil
	}
	if o.report, err = o.rules.Words(lang.English).Report(ctx); err != nil {
		err = o.rules.Odds().Explain(ctx, err)
		if e, ok := errors.AsType[*sport.TooLargeError](err); ok && e.Smaller == nil {
			err = fmt.Errorf("%w; lower limits or fewer counters would help, and dicebout simulate gives estimates", err)
		}
		return o, err
	}
	if withLength {
		o.length, err = o.rules.Odds().Length(ctx)
	}
	if errors.Is(err, odds.ErrTooLarge) {
		err = fmt.Errorf("%w; a shorter match, or leaving out --length, would work", err)
	}
	return o, err
}

func (o oddsAnswer) print(cmd *cobra.Command, format string) error {
	switch format {
	case formatJSON:
		all := o.own.json()
		if o.other.rules != nil {
			set(all, o.otherName, o.other.json())
		}
		return printJSON(cmd, all)
	case formatCSV, formatXLSX:
		rows := o.own.report.CSV(o.other.report)
		rows = append(rows, lengthCSV(o.own.length, o.other.length, len(rows[0]))...)
		return printTable(cmd, format, "Odds", rows, "value", "against_value")
	}
	return printText(cmd, o.text())
}

// An object is JSON whose keys come from the game.
type object map[string]json.RawMessage

func set[T any](o object, key string, value T) {
	data, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("cli: %s cannot be JSON: %v", key, err))
	}
	o[key] = data
}

func (o oddsOf) json() object {
	all, nested := object{}, map[string]object{}
	for _, t := range o.report {
		numbers := map[string]figure.Number{}
		for _, row := range t.Rows {
			numbers[row.Key] = figure.JSON(row.Value)
		}
		section, part, isPart := strings.Cut(t.Key, ".")
		if !isPart {
			set(all, section, numbers)
			continue
		}
		if nested[section] == nil {
			nested[section] = object{}
		}
		set(nested[section], part, numbers)
		set(all, section, nested[section])
	}
	set(all, "game", o.rules.Sport.Name)
	set(all, "rules", o.rules.String())
	if o.length != nil {
		set(all, "length", newLengthJSON(o.length))
	}
	return all
}
