package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/venue"
)

func (app *program) eventBackupCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "backup CODE",
		Short:   "Save an event as one file, to keep or to open elsewhere",
		Long:    "Save an event as one file, with its results, predictions and undo history.\nThe file has the pupils' names, and no keys or seats.",
		Example: "  dicebout event backup K7QF2M --output K7QF2M.dicebout.json",
		Args:    takes("CODE"),
	}
	addOutput(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return app.atVenue(cmd, func(v *venue.Venue) error {
			file, err := v.Backup(args[0])
			if err != nil {
				return explainCode(err)
			}
			_, err = cmd.OutOrStdout().Write(file)
			return err
		})
	}
	return cmd
}

func (app *program) eventRestoreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "restore FILE",
		Short:   "Bring in an event from a backup, and print its code",
		Long:    "Bring in an event from a backup that this program or the single file made,\nand print its code. A FILE of - is standard input.",
		Example: "  dicebout event restore K7QF2M.dicebout.json",
		Args:    takes("FILE"),
	}
	format := addFormat(cmd)
	replace := cmd.Flags().Bool("replace", false, "erase the event that has the backup's code, if there is one")
	keepBoth := cmd.Flags().Bool("keep-both", false, "if the backup's code is taken, give it a new one")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ifTaken := venue.Refuse
		switch {
		case *replace && *keepBoth:
			return wrongCallf("give only one of --replace and --keep-both")
		case *replace:
			ifTaken = venue.Replace
		case *keepBoth:
			ifTaken = venue.KeepBoth
		}
		backup, err := readFileWith(cmd, args[0], readBackup)
		if err != nil {
			return err
		}
		return app.atVenue(cmd, func(v *venue.Venue) error {
			e, err := v.Restore(cmd.Context(), bytes.NewReader(backup), ifTaken)
			if _, taken := errors.AsType[*venue.TakenError](err); taken {
				return fmt.Errorf("%w; add --replace or --keep-both", err)
			} else if err != nil {
				return err
			}
			if *format == formatJSON {
				return printEventJSON(cmd, e)
			}
			matches, done := e.Count()
			cmd.PrintErrf("Restored: %s, with %s of %s done.\n", eventWords(e).Headcount(), lang.English.Number(int64(done)), withNoun(matches, "match", "matches"))
			return printText(cmd, e.Code+"\n")
		})
	}
	return cmd
}

// readBackup reads one byte past the limit, so that the venue can tell that a file is too large.
func readBackup(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, venue.MaxBackup+1)) }
