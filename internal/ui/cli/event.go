package cli

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/report"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/venue"
	"github.com/dicebout/dicebout/internal/venue/sqlite"
)

func (app *program) eventCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "event",
		Short: "Run a tournament or a lesson",
		Long:  "Run a tournament or a lesson: draw the pairs, enter the results, give the medals,\nand set the class against the odds.",
		Example: "  dicebout event new judo --players class.csv --real-dice\n" +
			"  dicebout event show K7QF2M\n" +
			"  dicebout event result K7QF2M 3 --winner Ada --ending ippon",
	}
	cmd.PersistentFlags().String("data", "", "the `DIR` that holds events (default $DICEBOUT_DATA, else your data folder)")
	cmd.AddCommand(
		app.eventNewCommand(), app.eventShowCommand(), app.eventListCommand(),
		app.eventResultCommand(), app.eventReopenCommand(), app.eventTallyCommand(), app.eventAutoplayCommand(),
		app.eventRoundCommand(), app.eventPlayOffCommand(), app.eventFinishCommand(),
		app.eventAddCommand(), app.eventWithdrawCommand(), app.eventRejoinCommand(), app.eventRenameCommand(),
		app.eventUndoCommand(), app.eventExportCommand(), app.eventPrintCommand(),
		app.eventBackupCommand(), app.eventRestoreCommand(), app.eventDeleteCommand(),
	)
	return cmd
}

// openVenue opens the events in a folder or, if that is empty, in the usual one.
func (app *program) openVenue(chosen string) (*venue.Venue, error) {
	dir, err := sqlite.Dir(chosen)
	if err != nil {
		return nil, err
	}
	store, err := sqlite.Open(dir)
	if err != nil {
		return nil, err
	}
	return venue.New(store, app.games), nil
}

// atVenue runs do with the store that the command's --data names.
func (app *program) atVenue(cmd *cobra.Command, do func(*venue.Venue) error) error {
	v, err := app.openVenue(cmd.Flag("data").Value.String())
	if err != nil {
		return err
	}
	// Whatever was acknowledged is on the disk already, so a failure to close loses nothing.
	defer v.Close()
	return do(v)
}

// withEvent runs do with the store and one of its events.
func (app *program) withEvent(cmd *cobra.Command, code string, do func(*venue.Venue, *event.Event) error) error {
	return app.atVenue(cmd, func(v *venue.Venue) error {
		e, err := v.Event(code)
		if err != nil {
			return explainCode(err)
		}
		return do(v, e)
	})
}

func explainCode(err error) error {
	if errors.Is(err, event.ErrNotFound) {
		return lang.Errorf("%v; dicebout event list shows the codes", err)
	}
	return err
}

func (app *program) eventShowCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "show CODE",
		Short: "Show the matches, the standings and the class against the odds",
		Long:  "Show the matches, the standings and the class against the odds.\nAs CSV or a workbook, it is the standings alone.",
		Args:  takes("CODE"),
	}
	format := addFormat(cmd, formatCSV, formatXLSX)
	all := cmd.Flags().Bool("all", false, "list every round of a long event, and not only the latest")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return app.withEvent(cmd, args[0], func(_ *venue.Venue, e *event.Event) error {
			switch *format {
			case formatJSON:
				return printEventJSON(cmd, e)
			case formatCSV:
				return printCSV(cmd, slices.Collect(report.StandingSheet(e).Rows))
			case formatXLSX:
				return printXLSX(cmd, report.StandingSheet(e))
			}
			shown, err := solving(cmd, func(ctx context.Context) (string, error) { return eventText(ctx, eventWords(e), *all) })
			if err != nil {
				return err
			}
			return printText(cmd, shown)
		})
	}
	return cmd
}

type eventSummaryJSON struct {
	Code     string         `json:"code"`
	Title    string         `json:"title"`
	Created  time.Time      `json:"created"`
	Game     string         `json:"game"`
	Schedule event.Schedule `json:"schedule"`
	Players  int            `json:"players"`
	Matches  int            `json:"matches"`
	Done     int            `json:"done"`
}

func (app *program) eventListCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List the events, newest first", Args: takes()}
	format := addFormat(cmd, formatCSV)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return app.atVenue(cmd, func(v *venue.Venue) error {
			list, err := v.List()
			if err != nil {
				return err
			}
			events := []eventSummaryJSON{}
			rows := [][]string{{"code", "created", "game", "schedule", "players", "matches", "done", "title"}}
			for _, s := range list {
				events = append(events, eventSummaryJSON{
					s.Code, s.Settings.Title, s.Created.UTC(), s.Format.Game, s.Format.Schedule, s.Players, s.Matches, s.Done,
				})
				rows = append(rows, []string{
					s.Code, s.Created.Format("2006-01-02 15:04"), s.Format.Game, string(s.Format.Schedule),
					strconv.Itoa(s.Players), strconv.Itoa(s.Matches), strconv.Itoa(s.Done), s.Settings.Title,
				})
			}
			var b strings.Builder
			if writeColumns(&b, "", "llllrrrl", rows); len(list) == 0 {
				b.Reset()
				b.WriteString("There are no events yet. To make one: dicebout event new judo --players FILE\n")
			}
			return printAs(cmd, *format, b.String(), map[string][]eventSummaryJSON{"events": events}, rows)
		})
	}
	return cmd
}

func (app *program) eventDeleteCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "delete CODE", Short: "Erase an event and its names, for good", Args: takes("CODE")}
	format := addFormat(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return app.atVenue(cmd, func(v *venue.Venue) error {
			code := venue.Normal(args[0])
			if err := v.Delete(code); err != nil {
				return explainCode(err)
			}
			return printAs(cmd, *format, "Event "+code+" has been erased.\n", map[string]string{"deleted": code}, nil)
		})
	}
	return cmd
}
