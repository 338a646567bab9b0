package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/roster"
)

// rosterFlags overrule the guesses of the class list reader.
type rosterFlags struct{ roster.Options }

func addRoster(cmd *cobra.Command) *rosterFlags {
	f, flags := &rosterFlags{}, cmd.Flags()
	flags.StringVar(&f.NameColumn, "name-column", "", "the names' `COLUMN`, by header, letter or number; C,B joins two")
	flags.StringVar(&f.GroupColumn, "group-column", "", "the groups' `COLUMN`, or none")
	flags.StringVar(&f.Sheet, "sheet", "", "a workbook's `SHEET`, by name or number, or all")
	flags.StringVar(&f.Layout, "layout", "", "the `LAYOUT` of a list that is not one table: names, last-first, lines or side-by-side")
	flags.StringVar(&f.Encoding, "encoding", "", "a text file's `ENCODING`, such as windows-1250, gbk or shift_jis")
	flags.StringVar(&f.Repeats, "repeats", "", "`WHAT` to do with rows that have the same name: merge or keep")
	flags.BoolVar(&f.KeepAll, "keep-all", false, "keep rows that look like staff, leavers, absentees, repeats or titles")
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

// readForDraw reads a class list, and says on standard error what was left out of it.
func (f *rosterFlags) readForDraw(cmd *cobra.Command, path string) (roster.List, error) {
	list, err := f.read(cmd, path)
	notes := list.Notes(lang.English)
	if list.LeftOut() > 0 {
		notes = append(notes, "dicebout roster shows which.")
	}
	if len(notes) > 0 {
		cmd.PrintErrln(strings.Join(notes, " "))
	}
	return list, err
}

func (app *program) rosterCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "roster FILE",
		Short: "Show what would be read from a class list",
		Long: "Show what would be read from a class list: pasted names, CSV, TSV, .xlsx or\n" +
			".ods. A FILE of - is standard input.",
		Example: "  dicebout roster class.xlsx\n  dicebout roster export.csv --name-column C,B --group-column Form",
		Args:    takes("FILE"),
	}
	flags, format := addRoster(cmd), addFormat(cmd, formatCSV, formatXLSX)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		list, err := flags.read(cmd, args[0])
		if err != nil {
			return err
		}
		rows := [][]string{{"name", "group"}}
		for _, p := range list.Players {
			rows = append(rows, []string{p.Name, p.Group})
		}
		if *format == formatXLSX {
			return printTable(cmd, *format, "players", rows)
		}
		return printAs(cmd, *format, rosterText(list), list, rows)
	}
	return cmd
}

func rosterText(list roster.List) string {
	var b strings.Builder
	line(&b, withNoun(len(list.Players), "player", "players"))
	for i, player := range list.Players {
		if player.Group != "" {
			player.Name += "  [" + player.Group + "]"
		}
		line(&b, numbered(i+1, player.Name))
	}
	if notes := list.Notes(lang.English); len(notes) > 0 {
		line(&b, "")
		hang(&b, "", strings.Join(notes, " "))
	}
	for _, s := range list.LeftOutLines() {
		hang(&b, "  ", s.Say(lang.English))
	}
	if len(list.Columns) > 1 && list.NameColumn != "" {
		line(&b, "")
		hang(&b, "", columnsText(list))
	}
	if encoding := list.Encoding; encoding != "" {
		line(&b, "")
		hang(&b, "", fmt.Sprintf("Read as %s. If names are misspelt, --encoding picks another.", encoding))
	}
	return b.String()
}

func columnsText(list roster.List) string {
	described := make([]string, len(list.Columns))
	for i, c := range list.Columns {
		described[i] = c.String()
	}
	columns, names, groups := strings.Join(described, ", "), list.NameColumn, list.GroupColumn
	if groups == "" {
		return fmt.Sprintf("Columns: %s. Names are from %s; --name-column and --group-column pick others.", columns, names)
	}
	return fmt.Sprintf("Columns: %s. Names are from %s and groups from %s; --name-column and --group-column pick others.", columns, names, groups)
}

func numbered(place int, name string) string { return fmt.Sprintf("%4d  %s", place, name) }
