package cli

import (
	"context"
	"errors"
	"io"
	"testing"

	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/sport"
)

// A silentInput has Ctrl-C pressed while it is read, and then never gives anything.
type silentInput struct {
	ctrlC  func()
	closed <-chan struct{}
}

func (in silentInput) Read([]byte) (int, error) {
	in.ctrlC()
	<-in.closed
	return 0, io.EOF
}

func TestCtrlCEndsTheWaitForStandardInput(t *testing.T) {
	t.Setenv("DICEBOUT_DATA", t.TempDir())
	for _, args := range [][]string{{"roster", "-"}, {"odds", "judo", "--rules", "-"}, {"event", "restore", "-"}} {
		ctx, ctrlC := context.WithCancel(t.Context())
		root := (&program{games: sport.NewCatalogue(analysis.New())}).rootCommand()
		root.SetArgs(args)
		root.SetIn(silentInput{ctrlC, t.Context().Done()})
		if err := root.ExecuteContext(ctx); !errors.Is(err, context.Canceled) {
			t.Errorf("%v gave %v, want it stopped", args, err)
		}
		ctrlC()
	}
}
