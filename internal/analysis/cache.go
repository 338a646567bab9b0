package analysis

import (
	"cmp"
	"context"
	"maps"
	"slices"
)

// The cache has three shelves, each with its own limit, so that a flood of large experiments cannot
// push out the standard rules or those of a lesson.
type shelf int

const (
	smallShelf shelf = iota
	largeShelf
	lessonShelf
	shelves
)

const (
	// smallBytes is the most that an answer on the small shelf takes.
	smallBytes = 1 << 20
	// A shelf holds so much, in so many answers, and also its latest answer that is too large to fit.
	shelfBytes   = 64 << 20
	shelfAnswers = 512
)

func (j *job) shelf() shelf {
	switch {
	case j.rank == forLesson:
		return lessonShelf
	case j.answer.bytes() <= smallBytes:
		return smallShelf
	}
	return largeShelf
}

// bytes is about the most memory that an answer holds.
func (a answer) bytes() int {
	const bytesPerResult = 64
	bytes := 8 * len(a.length)
	if a.solution != nil {
		bytes += a.solution.Bytes()
	}
	for _, tally := range a.tallies {
		bytes += bytesPerResult * len(tally.Results)
	}
	return bytes
}

func (s *Service) cached(ctx context.Context, q question) (answer, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if j := s.jobs[q]; j != nil && j.finished() {
		return s.collect(ctx, j), true
	}
	return answer{}, false
}

// collect hands a finished job's answer to a caller.
func (s *Service) collect(ctx context.Context, j *job) answer {
	if !j.collected && j.lane == heavy {
		markServed(ctx)
	}
	s.uses++
	j.lastUse, j.collected, j.rank = s.uses, true, max(j.rank, rankOf(ctx))
	return j.answer
}

// trim keeps the most recently used answers that fit on their shelves.
func (s *Service) trim() {
	var held [shelves]struct {
		bytes, answers int
		oversized      bool
	}
	latestFirst := func(a, b *job) int { return cmp.Compare(b.lastUse, a.lastUse) }
	for _, j := range slices.SortedFunc(maps.Values(s.jobs), latestFirst) {
		switch on, size := &held[j.shelf()], j.answer.bytes(); {
		case !j.finished():
		case size > shelfBytes && !on.oversized:
			on.oversized = true
		case on.bytes+size > shelfBytes || on.answers == shelfAnswers:
			delete(s.jobs, j.question)
		default:
			on.bytes, on.answers = on.bytes+size, on.answers+1
		}
	}
}

// makeRoom drops an experiment's oversized answer before a heavy job starts on other rules, unless
// the one who asked for it has yet to come back for it.
func (s *Service) makeRoom(rules string) {
	maps.DeleteFunc(s.jobs, func(q question, j *job) bool {
		return q.rules != rules && j.collected && j.shelf() == largeShelf && j.answer.bytes() > shelfBytes
	})
}
