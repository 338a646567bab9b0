package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/paper"
	"github.com/dicebout/dicebout/internal/ui/paper/eventpaper"
	"github.com/dicebout/dicebout/internal/venue"
)

func (app *program) eventPrintCommand() *cobra.Command {
	kinds := eventpaper.Menu(lang.English)
	cmd := &cobra.Command{
		Use:   "print KIND CODE",
		Short: "Make pairings, brackets, named score sheets, results and certificates",
		Long:  "Write a page to open in a browser and print.\n\n" + kindsHelp(kinds),
		Example: "  dicebout event print pairings K7QF2M --output pairings.html\n" +
			"  dicebout event print sheets K7QF2M --round 2 --paper letter --output sheets.html",
		Args: func(cmd *cobra.Command, args []string) error {
			if err := checkKind(kinds, args); err != nil {
				return err
			}
			return takes("KIND", "CODE")(cmd, args)
		},
		ValidArgsFunction: completeEach(paper.Names(kinds)),
	}
	size := addPaper(cmd)
	round := cmd.Flags().Int("round", 0, "print the pairings or score sheets of round `N` alone, counting through all stages")
	addOutput(cmd)
	addLang(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		kind, _ := paper.FindKind(eventpaper.Menu(languageOf(cmd)), args[0]) // Args checked it
		return app.withEvent(cmd, args[1], func(_ *venue.Venue, e *event.Event) error {
			d, err := solving(cmd, func(ctx context.Context) (*paper.Document, error) {
				return eventpaper.Make(ctx, languageOf(cmd), e, eventpaper.Order{Kind: kind, Size: paper.Size(*size), Round: *round})
			})
			if err != nil {
				return err
			}
			return d.Write(cmd.Context(), cmd.OutOrStdout())
		})
	}
	return cmd
}
