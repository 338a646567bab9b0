package cli

import (
	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/report"
	"github.com/dicebout/dicebout/internal/spreadsheet"
	"github.com/dicebout/dicebout/internal/text"
	"github.com/dicebout/dicebout/internal/venue"
)

func (app *program) eventExportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export CODE",
		Short: "Write the matches for a spreadsheet, as CSV or a workbook",
		Example: "  dicebout event export K7QF2M --output matches.xlsx\n" +
			"  dicebout event export K7QF2M --by-roll --output rolls.csv",
		Args: takes("CODE"),
	}
	addOutput(cmd)
	format := addChoice(cmd, "format", "what to print", formatCSV, formatXLSX)
	byRoll := cmd.Flags().Bool("by-roll", false, "a row for each roll, instead of each match")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return app.withEvent(cmd, args[0], func(_ *venue.Venue, e *event.Event) (err error) {
			sheet := report.MatchSheet(e)
			if *byRoll {
				if sheet, err = report.RollSheet(e); err != nil {
					return err
				}
			}
			return printSheet(cmd, *format, sheet)
		})
	}
	return cmd
}

// printSheet writes a sheet row by row, until Ctrl-C.
func printSheet(cmd *cobra.Command, format string, sheet spreadsheet.Sheet) (err error) {
	ctx, rows := cmd.Context(), sheet.Rows
	sheet.Rows = func(yield func([]string) bool) {
		rows(func(row []string) bool { return ctx.Err() == nil && yield(row) })
	}
	if format == formatXLSX {
		err = printXLSX(cmd, sheet)
	} else {
		err = text.StreamExcelCSV(cmd.OutOrStdout(), sheet.Rows)
	}
	if err != nil {
		return err
	}
	return ctx.Err()
}
