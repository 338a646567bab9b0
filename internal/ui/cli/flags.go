package cli

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
)

// The values of --format.
const (
	formatText = "text"
	formatJSON = "json"
	formatCSV  = "csv"
	formatXLSX = "xlsx"
)

// addFormat gives a command --format: text, json and any others. Those others are files, so
// they bring --output with them.
func addFormat(cmd *cobra.Command, others ...string) *string {
	if len(others) > 0 {
		addOutput(cmd)
	}
	return addChoice(cmd, "format", "what to print", slices.Concat([]string{formatText, formatJSON}, others)...)
}

// addChoice gives a command a flag that takes one of some words. The first is the default.
func addChoice(cmd *cobra.Command, name, help string, choices ...string) *string {
	f := &choiceFlag{choices[0], choices}
	cmd.Flags().Var(f, name, help+": "+lang.English.Or(choices))
	// This fails only for a flag that is missing or has its completion already.
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
	return &f.value
}

type choiceFlag struct {
	value   string
	choices []string
}

func (f *choiceFlag) Set(value string) error {
	if f.value = strings.ToLower(value); !slices.Contains(f.choices, f.value) {
		return lang.Errorf("use %s", lang.OneOf(f.choices))
	}
	return nil
}

func (f *choiceFlag) String() string { return f.value }
func (*choiceFlag) Type() string     { return "WORD" }

// addSeed gives a command --seed. Without the flag, the seed comes from the operating system.
func addSeed(cmd *cobra.Command) *game.Seed {
	// Short enough to type again, and for any JSON reader to keep whole.
	const seeds = 1_000_000_000_000
	seed := game.Seed(rand.Uint64N(seeds))
	cmd.Flags().Var((*seedFlag)(&seed), "seed", "make everything random repeat exactly")
	return &seed
}

type seedFlag game.Seed

func (f *seedFlag) Set(value string) error {
	n, err := strconv.ParseUint(value, 10, 64)
	if err != nil {
		return lang.Errorf("it must be a whole number, 0 or more, of up to 19 digits")
	}
	*f = seedFlag(n)
	return nil
}

func (*seedFlag) String() string { return "" }
func (*seedFlag) Type() string   { return "N" }

// addCount gives a command a flag for a number from 1 to most. It reads 1,000 and 1e6 too.
func addCount(cmd *cobra.Command, name, help string, standard, most int64) *int64 {
	f := &countFlag{standard, most}
	cmd.Flags().Var(f, name, help)
	return &f.n
}

type countFlag struct{ n, most int64 }

func (f *countFlag) Set(value string) error {
	n, err := strconv.ParseFloat(strings.NewReplacer(",", "", "_", "").Replace(value), 64)
	if err != nil || n < 1 || n > float64(f.most) || n != float64(int64(n)) {
		return errors.New("it must be a whole number from 1 to " + lang.English.Number(f.most))
	}
	f.n = int64(n)
	return nil
}

func (f *countFlag) String() string { return strconv.FormatInt(f.n, 10) }
func (*countFlag) Type() string     { return "N" }
