package analysis

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/dicebout/dicebout/internal/lang"
)

type (
	aloneKey    struct{}
	lessonKey   struct{}
	patienceKey struct{}
	progressKey struct{}
)

// A rank orders the jobs in a lane. Those of equal rank go in the order that they came.
type rank int

const (
	ordinary rank = iota
	// A followUp is for a request that has already waited its turn in the heavy lane. A page that
	// needs three answers would otherwise queue three times.
	followUp
	forLesson
)

func rankOf(ctx context.Context) rank {
	if ctx.Value(lessonKey{}) != nil {
		return forLesson
	}
	if r, ok := ctx.Value(patienceKey{}).(*patientRequest); ok && r.served.Load() {
		return followUp
	}
	return ordinary
}

// ForLesson puts the work that is asked for under this context ahead of all other work.
func ForLesson(ctx context.Context) context.Context { return context.WithValue(ctx, lessonKey{}, true) }

// Alone says that nobody else is using the service, as in a command. A solve then has its whole budget
// from the start, which spares a large one from being explored again in each lane.
func Alone(ctx context.Context) context.Context { return context.WithValue(ctx, aloneKey{}, true) }

// WithProgress makes solves that start under this context report the positions listed so far.
func WithProgress(ctx context.Context, report func(positions int)) context.Context {
	return context.WithValue(ctx, progressKey{}, report)
}

type patientRequest struct {
	patience time.Duration
	// served means that the request has had its turn in the heavy lane, and now waits for the rest.
	served atomic.Bool
}

// WithPatience makes a call return [*Waiting] if its work is still in a queue after so long. Use one
// such context for all the calls of one page.
func WithPatience(ctx context.Context, patience time.Duration) context.Context {
	return context.WithValue(ctx, patienceKey{}, &patientRequest{patience: patience})
}

func patienceOf(ctx context.Context) (time.Duration, bool) {
	r, ok := ctx.Value(patienceKey{}).(*patientRequest)
	if !ok || r.served.Load() {
		return 0, false
	}
	return r.patience, true
}

func markServed(ctx context.Context) {
	if r, ok := ctx.Value(patienceKey{}).(*patientRequest); ok {
		r.served.Store(true)
	}
}

// Waiting is the answer to a call whose work has not started yet. The work keeps its place in the
// queue for ten seconds, so the caller should say that it is waiting and then ask again.
type Waiting struct {
	// Ahead is the number of jobs that will be done first.
	Ahead int
}

func (w *Waiting) Error() string { return w.Say(lang.English) }

// Say implements [lang.Message].
func (w *Waiting) Say(p *lang.Printer) string {
	ahead := w.Ahead
	return p.Plural(ahead, "The computer is busy with other people's rules. There is %d job ahead of yours.",
		"The computer is busy with other people's rules. There are %d jobs ahead of yours.", ahead)
}
