package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/roster"
)

// rosterFlags overrule the guesses of the class list reader.
type rosterFlags struct{ roster.Options }

func addRoster(cmd *cobra.Command) *rosterFlags {
	f, flags := &rosterFlags{}, cmd.Flags()
	flags.StringVar(&f.NameColumn, "name-column", "", "the names' `COLUMN`, by header, letter or number; C,B joins two")
	flags.StringVar(&f.GroupColumn, "group-column", "", "the groups' `COLUMN`, or none")
	flags.StringVar(&f.Sheet, "sheet", "", "a workbook's `SHEET`, by name or number, or all")
	flags.StringVar(&f.Layout, "layout", "", "the `LAYOUT` of a list that is not a table: names, last-first or lines")
	flags.BoolVar(&f.KeepAll, "keep-all", false, "keep rows that look like staff, test accounts or titles")
	return f
}

// read reads a class list from a file, or standard input for "-".
func (f *rosterFlags) read(cmd *cobra.Command, path string) (roster.List, error) {
	data, err := readFile(cmd, path)
	if err != nil {
		return roster.List{}, err
	}
	list, err := roster.Read(data, f.Options)
	if err != nil && path != "-" {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return list, err
}

func (app *program) rosterCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "roster FILE",
		Short: "Show what would be read from a class list",
		Long: "Show what would be read from a class list: pasted names, CSV, TSV or .xlsx.\n" +
			"A FILE of - is standard input.",
		Example: "  dicebout roster class.xlsx\n  dicebout roster export.csv --name-column C,B --group-column Form",
		Args:    takes("FILE"),
	}
	flags, format := addRoster(cmd), addFormat(cmd, formatCSV)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		list, err := flags.read(cmd, args[0])
		if err != nil {
			return err
		}
		rows := [][]string{{"name", "group"}}
		for _, p := range list.Players {
			rows = append(rows, []string{p.Name, p.Group})
		}
		return printAs(cmd, *format, rosterText(list), list, rows)
	}
	return cmd
}

func rosterText(list roster.List) string {
	var b strings.Builder
	line(&b, figure.Count(len(list.Players), "player", "players"))
	for i, p := range list.Players {
		if p.Group != "" {
			p.Name += "  [" + p.Group + "]"
		}
		fmt.Fprintf(&b, "%4d  %s\n", i+1, p.Name)
	}
	if len(list.Skipped) > 0 {
		line(&b, "\nSkipped")
	}
	for _, s := range list.Skipped {
		hang(&b, fmt.Sprintf("  line %d: ", s.Line), s.Why)
	}
	if len(list.Columns) > 1 {
		columns := make([]string, len(list.Columns))
		for i, c := range list.Columns {
			columns[i] = c.String()
		}
		used := "Names are from " + list.NameColumn
		if list.GroupColumn != "" && list.GroupColumn != roster.NoGroup {
			used += " and groups from " + list.GroupColumn
		}
		b.WriteByte('\n')
		hang(&b, "Columns: ", strings.Join(columns, ", ")+". "+used+"; --name-column and --group-column pick others.")
	}
	return b.String()
}
