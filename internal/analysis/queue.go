package analysis

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"time"
	"weak"
)

// placeKept is how long a job stays in its queue for a caller who was told [Waiting].
const placeKept = 10 * time.Second

// A job works out one answer for everyone who asks its question. The service's lock guards it.
type job struct {
	question
	work func(context.Context, lane) answer
	// values is the first caller's context, without its cancellation.
	values context.Context
	lane   lane
	rank   rank
	// callers counts those who want the answer. A job that has none left is given up.
	callers int
	// stop interrupts the job. It is nil unless the job is running.
	stop context.CancelFunc

	// done is closed once answer is set.
	done   chan struct{}
	answer answer
	// lastUse is the service's count of uses when the job was last asked for.
	lastUse uint64
	// collected means that a caller has had the answer.
	collected bool
}

func (j *job) finished() bool {
	select {
	case <-j.done:
		return true
	default:
		return false
	}
}

// ask answers a question from the cache, or else joins or starts its job and waits for it.
func (s *Service) ask(ctx context.Context, q question, first lane, work func(context.Context, lane) answer) answer {
	if a, ok := s.cached(ctx, q); ok {
		return a
	}
	if err := ctx.Err(); err != nil {
		return answer{err: err}
	}
	j := s.join(ctx, q, first, work)
	var impatient <-chan time.Time
	if patience, ok := patienceOf(ctx); ok {
		// The job may be running at one look and queued in the next lane at another.
		ticker := time.NewTicker(max(patience, time.Millisecond))
		defer ticker.Stop()
		impatient = ticker.C
	}
	for {
		select {
		case <-j.done:
			s.mu.Lock()
			defer s.mu.Unlock()
			return s.collect(ctx, j)
		case <-ctx.Done():
			s.leave(j)
			return answer{err: ctx.Err()}
		case <-impatient:
			if ahead := s.ahead(j); ahead > 0 {
				s.keepPlace(j)
				return answer{err: &Waiting{Ahead: ahead}}
			}
		}
	}
}

// keepPlace leaves a job a little later. The timer holds it weakly, or an answer that the cache has
// dropped meanwhile would stay in memory.
func (s *Service) keepPlace(j *job) {
	kept := weak.Make(j)
	time.AfterFunc(placeKept, func() {
		if j := kept.Value(); j != nil {
			s.leave(j)
		}
	})
}

func (s *Service) join(ctx context.Context, q question, first lane, work func(context.Context, lane) answer) *job {
	s.mu.Lock()
	defer s.mu.Unlock()
	j := s.jobs[q]
	if j == nil {
		j = &job{question: q, work: work, values: context.WithoutCancel(ctx), lane: first, done: make(chan struct{})}
		s.jobs[q], s.queue = j, append(s.queue, j)
	}
	j.callers, j.rank = j.callers+1, max(j.rank, rankOf(ctx))
	s.schedule()
	return j
}

func (s *Service) leave(j *job) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if j.callers--; j.callers > 0 || j.finished() {
		return
	}
	delete(s.jobs, j.question)
	if j.stop != nil {
		j.stop() // it keeps its worker until it has let go of its memory
	} else {
		s.dequeue(j)
	}
}

func (s *Service) dequeue(j *job) {
	s.queue = slices.DeleteFunc(s.queue, func(other *job) bool { return other == j })
}

// inLane lists a lane's running jobs, and its waiting ones in the order that they will start.
func (s *Service) inLane(l lane) (running, waiting []*job) {
	for _, j := range s.queue {
		switch {
		case j.lane != l:
		case j.stop != nil:
			running = append(running, j)
		default:
			waiting = append(waiting, j)
		}
	}
	slices.SortStableFunc(waiting, func(a, b *job) int { return cmp.Compare(b.rank, a.rank) })
	return running, waiting
}

// ahead is the number of jobs that a waiting job is behind. It is 0 for a job that is not waiting,
// and in the quick lane, where no wait is long enough to speak of.
func (s *Service) ahead(j *job) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	running, waiting := s.inLane(j.lane)
	if place := slices.Index(waiting, j); place >= 0 && j.lane != quick {
		return len(running) + place
	}
	return 0
}

// schedule starts what there are workers for. A lesson's job interrupts any other slow job in its
// way, which keeps its place and starts again afterwards.
func (s *Service) schedule() {
	for l := range lanes {
		running, waiting := s.inLane(l)
		for ; len(waiting) > 0 && len(running) < l.workers(); waiting = waiting[1:] {
			s.start(waiting[0])
			running = append(running, waiting[0])
		}
		if l != quick && len(waiting) > 0 && waiting[0].rank == forLesson && running[0].rank != forLesson {
			running[0].stop()
		}
	}
}

func (s *Service) start(j *job) {
	ctx, stop := context.WithCancel(j.values)
	j.stop = stop
	work, in := j.work, j.lane
	if in == heavy {
		s.makeRoom(j.rules)
	}
	go func() {
		defer stop()
		if in == heavy {
			// Otherwise the collector would let the heap grow to twice the last heavy job's.
			runtime.GC()
		}
		a := work(ctx, in)
		s.finish(j, a, a.err != nil && ctx.Err() != nil)
	}()
}

func (s *Service) finish(j *job, a answer, interrupted bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	j.stop = nil
	switch {
	case s.jobs[j.question] != j:
		s.dequeue(j)
	case errors.Is(a.err, errOutgrown):
		j.lane++
	case !interrupted:
		s.dequeue(j)
		s.uses++
		j.answer, j.lastUse, j.work, j.values = a, s.uses, nil, nil
		close(j.done)
		s.trim()
	}
	s.schedule()
}
