package cli

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/analysis"
)

// showProgress keeps a line on standard error, if that is a terminal, while work takes long enough
// to notice. Stop wipes it, and may be called more than once.
func showProgress(cmd *cobra.Command, status func() string) (stop func()) {
	const patience, refresh = 400 * time.Millisecond, 100 * time.Millisecond
	out := cmd.ErrOrStderr()
	if !onTerminal(out) {
		return func() {}
	}
	ctx, cancel := context.WithCancel(context.Background())
	wiped := make(chan struct{})
	go func() {
		defer close(wiped)
		for wait, spin := patience, 0; ; wait, spin = refresh, spin+1 {
			select {
			case <-time.After(wait):
				fmt.Fprintf(out, "\r%c %-*s", `|/-\`[spin%4], width-3, status())
			case <-ctx.Done():
				if spin > 0 {
					fmt.Fprintf(out, "\r%*s\r", width-1, "")
				}
				return
			}
		}
	}()
	return func() {
		cancel()
		<-wiped
	}
}

// solving runs work that solves rules, with progress if it is slow.
func solving[T any](cmd *cobra.Command, work func(context.Context) (T, error)) (T, error) {
	var positions atomic.Int64
	p := languageOf(cmd)
	defer showProgress(cmd, func() string {
		if many := positions.Load(); many > 1 {
			return p.Sprintf("Solving: %d positions. Ctrl-C stops.", many)
		}
		return p.Sprintf("Solving. Ctrl-C stops.")
	})()
	return work(analysis.WithProgress(analysis.Alone(cmd.Context()), func(n int) { positions.Store(int64(n)) }))
}
