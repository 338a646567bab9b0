package analysis

import (
	"context"
	"time"

	"github.com/dicebout/dicebout/internal/lang"
)

type (
	lessonKey   struct{}
	patienceKey struct{}
)

// ForLesson puts the work that is asked for under this context ahead of all other work.
func ForLesson(ctx context.Context) context.Context { return context.WithValue(ctx, lessonKey{}, true) }

// WithPatience makes a call return [*Waiting] if its work is still in a queue after so long.
func WithPatience(ctx context.Context, patience time.Duration) context.Context {
	return context.WithValue(ctx, patienceKey{}, patience)
}

// Waiting is the answer to a call whose work has not started yet. The work keeps its place in the
// queue for some seconds, so the caller should say that it is waiting and then ask again.
type Waiting struct {
	// Ahead is the number of jobs that will be done first.
	Ahead int
}

func (w *Waiting) Error() string { return w.Say(lang.English) }

// Say implements [lang.Message].
func (w *Waiting) Say(p *lang.Printer) string {
	ahead := w.Ahead
	return p.Plural(ahead, "The computer is busy with other people’s rules. There is %d job ahead of yours.",
		"The computer is busy with other people’s rules. There are %d jobs ahead of yours.", ahead)
}
