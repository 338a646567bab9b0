package analysis

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// A rig runs jobs that take a second each on a pretend clock, and notes what happens to them.
type rig struct {
	*Service
	mu  sync.Mutex
	log []string
}

func (r *rig) note(event string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.log = append(r.log, event)
}

func (r *rig) run(ctx context.Context, name string, in lane) error {
	return r.ask(ctx, question{"test", name}, in, func(ctx context.Context, _ lane) answer {
		select {
		case <-time.After(time.Second):
			r.note(name)
			return answer{}
		case <-ctx.Done():
			r.note(name + " stopped")
			return answer{err: ctx.Err()}
		}
	}).err
}

// send asks in the background, and returns once the job is running or queued.
func (r *rig) send(ctx context.Context, name string, in lane) {
	go func() { _ = r.run(ctx, name, in) }()
	synctest.Wait()
}

// expect runs a scene, lets every job end, and checks the order in which they did.
func expect(t *testing.T, want string, scene func(*testing.T, *rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		r := &rig{Service: New()}
		scene(t, r)
		time.Sleep(time.Hour)
		synctest.Wait()
		if got := strings.Join(r.log, ", "); got != want || len(r.queue) > 0 {
			t.Errorf("got %q with %d still queued, want %q", got, len(r.queue), want)
		}
	})
}

func TestHeavyJobsTakeTurnsAndHoldNoQuickOneUp(t *testing.T) {
	expect(t, "a, small, b", func(t *testing.T, r *rig) {
		r.send(t.Context(), "a", heavy)
		r.send(t.Context(), "b", heavy)
		r.send(t.Context(), "a", heavy)
		time.Sleep(time.Millisecond)
		r.send(t.Context(), "small", quick)
	})
}

func TestALessonInterruptsAnExperiment(t *testing.T) {
	expect(t, "a stopped, lesson, c, a, b", func(t *testing.T, r *rig) {
		r.send(t.Context(), "a", heavy)
		r.send(t.Context(), "b", heavy)
		r.send(ForLesson(t.Context()), "lesson", heavy)
		r.send(t.Context(), "c", heavy)
		r.send(ForLesson(t.Context()), "c", heavy)
	})
}

func TestAJobEndsWithItsLastCaller(t *testing.T) {
	expect(t, "a stopped, shared, a", func(t *testing.T, r *rig) {
		ctx, cancel := context.WithCancel(t.Context())
		queued, leaveQueue := context.WithCancel(t.Context())
		r.send(ctx, "a", heavy)
		r.send(queued, "b", heavy)
		r.send(ctx, "shared", heavy)
		r.send(t.Context(), "shared", heavy)
		leaveQueue()
		synctest.Wait()
		cancel()
		synctest.Wait()
		r.send(t.Context(), "a", heavy)
	})
}

func TestThoseWhoWaitAreToldAndKeepTheirPlace(t *testing.T) {
	expect(t, "a, b, mine, c, next, d", func(t *testing.T, r *rig) {
		r.send(t.Context(), "a", heavy)
		r.send(t.Context(), "b", heavy)
		err := r.run(WithPatience(t.Context(), 300*time.Millisecond), "mine", heavy)
		if waiting, ok := errors.AsType[*Waiting](err); !ok || waiting.Ahead != 2 {
			t.Errorf("got %v, want 2 ahead", err)
		}
		r.send(t.Context(), "c", heavy)
		r.send(t.Context(), "d", heavy)
		time.Sleep(2 * time.Second)
		// The page's second question does not go to the back of the queue.
		again := WithPatience(t.Context(), 300*time.Millisecond)
		if err := errors.Join(r.run(again, "mine", heavy), r.run(again, "next", heavy)); err != nil {
			t.Error(err)
		}
	})
}

func TestAPlaceIsNotKeptForEver(t *testing.T) {
	names := strings.Fields("a b c d e f g h i j k l")
	expect(t, strings.Join(names, ", "), func(t *testing.T, r *rig) {
		for _, name := range names {
			r.send(t.Context(), name, heavy)
		}
		_ = r.run(WithPatience(t.Context(), time.Millisecond), "gone", heavy)
	})
}

func TestExperimentsDoNotPushOutSmallAnswersOrALessons(t *testing.T) {
	s, large := New(), make([]float64, shelfBytes/8/4)
	keep := func(ctx context.Context, name string, length []float64) {
		s.ask(ctx, question{"test", name}, quick, func(context.Context, lane) answer { return answer{length: length} })
	}
	keep(t.Context(), "standard", nil)
	keep(ForLesson(t.Context()), "lesson", large)
	for i := range 10 {
		keep(t.Context(), strconv.Itoa(i), large)
	}
	var kept []string
	for q := range s.jobs {
		kept = append(kept, q.rules)
	}
	if slices.Sort(kept); strings.Join(kept, " ") != "6 7 8 9 lesson standard" {
		t.Errorf("kept %v", kept)
	}
	for i := range shelfAnswers + 10 {
		keep(t.Context(), fmt.Sprint("small ", i), nil)
	}
	if want := shelfAnswers + 5; len(s.jobs) != want {
		t.Errorf("%d answers are kept, want %d", len(s.jobs), want)
	}
}
