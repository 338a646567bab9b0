package analysis

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
	"weak"
)

// A timeline asks for heavy jobs that take a minute of made-up time, and notes what becomes of them.
type timeline struct {
	service *Service
	callers sync.WaitGroup
	mu      sync.Mutex
	notes   []string
}

func (l *timeline) note(text string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.notes = append(l.notes, text)
}

func (l *timeline) ask(ctx context.Context, name string) error {
	_, err := Search(ctx, l.service, name, "", func(ctx context.Context) (bool, error) {
		select {
		case <-time.After(time.Minute):
			l.note(name + " done")
			return true, nil
		case <-ctx.Done():
			l.note(name + " stopped")
			return false, ctx.Err()
		}
	})
	return err
}

// start returns once the job is running or queued.
func (l *timeline) start(ctx context.Context, name string) {
	l.callers.Go(func() { _ = l.ask(ctx, name) })
	synctest.Wait()
}

// checkTimeline runs a scenario, waits for all its work, and compares the notes.
func checkTimeline(t *testing.T, want string, scenario func(*testing.T, *timeline)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		l := &timeline{service: New()}
		scenario(t, l)
		l.callers.Wait()
		time.Sleep(time.Hour)
		l.mu.Lock()
		defer l.mu.Unlock()
		if got := strings.Join(l.notes, ", "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	})
}

func TestALessonInterruptsOtherWorkWhichKeepsItsPlace(t *testing.T) {
	checkTimeline(t, "a stopped, lesson done, a done, b done", func(t *testing.T, l *timeline) {
		l.start(t.Context(), "a")
		l.start(t.Context(), "b")
		l.start(ForLesson(t.Context()), "lesson")
	})
}

func TestAJobIsGivenUpOnlyWhenItsLastCallerLeaves(t *testing.T) {
	checkTimeline(t, "shared done, running stopped", func(t *testing.T, l *timeline) {
		early, cancelEarly := context.WithTimeout(t.Context(), time.Second)
		defer cancelEarly()
		late, cancelLate := context.WithTimeout(t.Context(), 90*time.Second)
		defer cancelLate()
		l.start(early, "shared")
		l.start(t.Context(), "shared")
		l.start(early, "queued")
		l.start(late, "running")
		l.callers.Wait()
	})
}

func TestAnImpatientCallerKeepsItsPlaceIfItAsksAgain(t *testing.T) {
	checkTimeline(t, "a done, back done, b done", func(t *testing.T, l *timeline) {
		l.start(t.Context(), "a")
		for i, name := range []string{"gone", "back"} {
			err := l.ask(WithPatience(t.Context(), time.Second), name)
			if waiting, ok := errors.AsType[*Waiting](err); !ok || waiting.Ahead != i+1 {
				t.Errorf("%s: got %v", name, err)
			}
		}
		l.start(t.Context(), "b")
		l.start(t.Context(), "back")
	})
}

func TestAKeptPlaceDoesNotKeepADroppedAnswer(t *testing.T) {
	dropped := &job{answer: answer{length: make([]float64, 1000)}}
	figures := weak.Make(&dropped.answer.length[0])
	New().keepPlace(dropped)
	if runtime.GC(); figures.Value() != nil {
		t.Error("the answer is still in memory")
	}
}
