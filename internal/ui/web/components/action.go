package components

import (
	"errors"
	"net/url"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// What the play screen's buttons ask for.
const (
	DoThrow  = "throw"  // throw the app's dice, or let the computer move
	DoMove   = "move"   // make a choice, or take down real dice
	DoUndo   = "undo"   // take the last move back
	DoAdvise = "advise" // show the corner's advice
	DoAnswer = "answer" // answer a sum
	DoReveal = "reveal" // give up on a sum
)

// An Action is what the play screen's form sent.
type Action struct {
	// Do is one of the constants above, the value of a caller's own button named "do", or empty.
	Do string
	// At is the number of moves that the screen showed. If the match has more, the press is stale.
	At int
	// Move goes with DoMove, and Answer with DoAnswer.
	Move   game.Move
	Answer string
}

// ReadAction reads the fields of the play screen's form.
func ReadAction(form url.Values) (Action, error) {
	a := Action{Do: form.Get("do")}
	a.At, _ = strconv.Atoi(form.Get("at")) // a bad number is 0, which is stale or harmless
	written := form.Get("move")
	switch {
	case a.Do == DoMove:
		var faces []string
		for i := 1; form.Get("die"+strconv.Itoa(i)) != ""; i++ {
			faces = append(faces, form.Get("die"+strconv.Itoa(i)))
		}
		if strconv.Itoa(len(faces)) != form.Get("dice") {
			return a, errors.New("tap a face for each die")
		}
		written = strings.Join(faces, "-")
	case a.Do == "" && form.Has("answer"):
		a.Do, a.Answer = DoAnswer, form.Get("answer")
	}
	if written == "" {
		return a, nil
	}
	var err error
	a.Do = DoMove
	a.Move, err = game.ParseMove(written)
	return a, err
}

// A Quiz is how far a player is through the sums of the last move, in "You call it".
type Quiz struct {
	// Asking is the question on show, counted from 1. At 0, or past the last, there is none.
	Asking int
	// Feedback is about the last answer.
	Feedback string
}

// Pending reports whether one of these questions is on show.
func (q Quiz) Pending(questions []style.Question) bool {
	return q.Asking >= 1 && q.Asking <= len(questions)
}

// After is the quiz once a player has answered, or given up.
func (q Quiz) After(a Action, questions []style.Question) Quiz {
	if !q.Pending(questions) {
		return Quiz{}
	}
	question := questions[q.Asking-1]
	next := Quiz{Asking: (q.Asking + 1) % (len(questions) + 1), Feedback: question.Working + "."}
	given, err := strconv.Atoi(strings.TrimSpace(a.Answer))
	switch {
	case a.Do == DoReveal:
		return next
	case err != nil:
		return Quiz{Asking: q.Asking, Feedback: "Give a number."}
	case given != question.Answer:
		return Quiz{Asking: q.Asking, Feedback: "Not " + strconv.Itoa(given) + ". Try again!"}
	}
	next.Feedback = "Yes! " + next.Feedback
	return next
}
