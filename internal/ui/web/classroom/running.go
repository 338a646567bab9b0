package classroom

import (
	"context"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/report"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// RunningShare carries a class's matches on through the run that the organiser last asked for. It is
// nil where there is nothing to compare.
func RunningShare(ctx context.Context, w event.Words, c report.Comparison) (*components.RunningShare, error) {
	if c.Empty != "" {
		return nil, nil
	}
	choice, _ := OnShow(w.Event)
	return components.NewRunningShare(ctx, w.Printer, c.Class, choice.Followed, choice.Seed)
}
