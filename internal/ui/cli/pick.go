package cli

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/roster"
)

type pickFlags struct {
	order, pairs           bool
	count, teams, teamSize *int64
}

func (app *program) pickCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "pick FILE",
		Short: "Pick a name, an order, pairs or teams from a class list",
		Long: "Pick a name, an order, pairs or teams from a class list. Pupils who are marked\n" +
			"absent are left out, unless you give --keep-all.",
		Example: "  dicebout pick class.csv\n  dicebout pick class.csv --pairs\n" +
			"  echo Ann, Ben, Cy, Di | dicebout pick - --teams 2",
		Args: takes("FILE"),
	}
	list, format, seed := addRoster(cmd), addFormat(cmd, formatCSV), addSeed(cmd)
	var f pickFlags
	cmd.Flags().BoolVar(&f.order, "order", false, "put everyone in a random order")
	cmd.Flags().BoolVar(&f.pairs, "pairs", false, "draw pairs; with an odd number the last is a three")
	f.count = addCount(cmd, "count", "pick this many names, with no repeats", 1, roster.MaxPlayers)
	f.teams = addCount(cmd, "teams", "draw this many teams", 0, roster.MaxPlayers)
	f.teamSize = addCount(cmd, "team-size", "draw teams of at most this size", 0, roster.MaxPlayers)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := onlyOne(cmd, "count", "order", "pairs", "teams", "team-size"); err != nil {
			return err
		}
		read, err := list.readForDraw(cmd, args[0])
		if err != nil {
			return err
		}
		names, rng := roster.Labels(read.Players), seed.Rand(0)
		if f.pairs || *f.teams+*f.teamSize > 0 {
			return f.printGroups(cmd, *format, rng, names)
		}
		return f.printNames(cmd, *format, roster.Order(rng, names))
	}
	return cmd
}

// onlyOne refuses more than one of these flags.
func onlyOne(cmd *cobra.Command, flags ...string) error {
	var given []string
	for _, name := range flags {
		if cmd.Flags().Changed(name) {
			given = append(given, "--"+name)
		}
	}
	if len(given) > 1 {
		return wrongCallf("%s do not go together: keep one", lang.English.And(given))
	}
	return nil
}

func (f pickFlags) printNames(cmd *cobra.Command, format string, names []string) error {
	if wanted, listed := *f.count, int64(len(names)); wanted > listed {
		return fmt.Errorf("cannot pick %s names from a list of %s", lang.English.Number(wanted), lang.English.Number(listed))
	}
	if !f.order {
		names = names[:*f.count]
	}
	var b strings.Builder
	rows := [][]string{{"place", "name"}}
	for i, name := range names {
		rows = append(rows, []string{strconv.Itoa(i + 1), name})
		if len(names) > 1 {
			name = numbered(i+1, name)
		}
		line(&b, name)
	}
	return printAs(cmd, format, b.String(), map[string][]string{"names": names}, rows)
}

func (f pickFlags) printGroups(cmd *cobra.Command, format string, rng *rand.Rand, names []string) (err error) {
	var groups [][]string
	noun := "team"
	switch {
	case f.pairs:
		noun = "pair"
		groups, err = roster.Pairs(rng, names)
	case *f.teams > 0:
		groups, err = roster.Teams(rng, names, int(*f.teams))
	default:
		groups, err = roster.TeamsOf(rng, names, int(*f.teamSize))
	}
	if err != nil {
		return err
	}
	var b strings.Builder
	rows := [][]string{{noun, "name"}}
	for i, group := range groups {
		hang(&b, fmt.Sprintf("%s %s: ", lang.Capital(noun), lang.English.Number(int64(i+1))), lang.English.And(group))
		for _, name := range group {
			rows = append(rows, []string{strconv.Itoa(i + 1), name})
		}
	}
	return printAs(cmd, format, b.String(), map[string][][]string{noun + "s": groups}, rows)
}
