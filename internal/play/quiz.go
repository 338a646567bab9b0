package play

import (
	"context"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/internal/sport/style"
)

// A Quiz is how far the players are through the sums of the last move. It holds no words, so devices
// in different languages can share one.
type Quiz struct {
	// Asking is the sum on show, counted from 1. At 0, or past the last, there is none.
	Asking int

	// The last answer: which sum it was to, what was given, and how it was marked.
	answered, given int
	mark            mark
}

type mark int

const (
	unanswered mark = iota
	right
	wrong
	notANumber
	revealed
)

// sums are those that the last move called for.
func (s Session) sums() []style.Question { return s.Words().View(s.Match, s.Sides()).Quiz }

func (s Session) firstSum() Quiz {
	if !s.Sums {
		return Quiz{}
	}
	return Quiz{Asking: min(len(s.sums()), 1)}
}

// Asking reports whether a sum is on show.
func (s Session) Asking() bool { return s.Quiz.Asking > 0 && s.Quiz.pending(s.sums()) }

func (q Quiz) pending(sums []style.Question) bool { return q.Asking >= 1 && q.Asking <= len(sums) }

// Answer answers the sum on show with what was typed.
type Answer struct{ Text string }

func (a Answer) apply(_ context.Context, s Session) (Session, error) {
	sums, asking := s.sums(), s.Quiz.Asking
	switch given, err := strconv.Atoi(strings.TrimSpace(a.Text)); {
	case !s.Quiz.pending(sums):
		s.Quiz = Quiz{}
	case err != nil:
		s.Quiz = Quiz{Asking: asking, mark: notANumber}
	case given != sums[asking-1].Answer:
		s.Quiz = Quiz{Asking: asking, mark: wrong, given: given}
	default:
		s.Quiz = s.Quiz.next(sums, right)
	}
	return s, nil
}

// Reveal gives up on the sum on show.
type Reveal struct{}

func (Reveal) apply(_ context.Context, s Session) (Session, error) {
	s.Quiz = s.Quiz.next(s.sums(), revealed)
	return s, nil
}

func (q Quiz) next(sums []style.Question, m mark) Quiz {
	if !q.pending(sums) {
		return Quiz{}
	}
	return Quiz{Asking: (q.Asking + 1) % (len(sums) + 1), answered: q.Asking, mark: m}
}

// feedback is what to say about the last answer.
func (s Session) feedback(sums []style.Question) string {
	switch q, p := s.Quiz, s.Lang; {
	case q.mark == notANumber:
		return p.Sprintf("Give a number.")
	case q.mark == wrong:
		return p.Sprintf("Not %d. Try again!", q.given)
	case q.answered < 1 || q.answered > len(sums):
		return ""
	case q.mark == right:
		return p.Sprintf("Yes! %s.", sums[q.answered-1].Working)
	default:
		return p.Sprintf("%s.", sums[q.answered-1].Working)
	}
}
