package components

import (
	"net/url"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/play"
	"github.com/dicebout/dicebout/internal/sport"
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
			return a, lang.Errorf("tap a face for each die")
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
	return a, sport.MoveRefusal(err)
}

// Play is the action for a session, or nil if it asks for none.
func (a Action) Play() play.Action {
	switch a.Do {
	case DoThrow:
		return play.Advance{}
	case DoMove:
		return play.Enter{Move: a.Move}
	case DoUndo:
		return play.Undo{}
	case DoAnswer:
		return play.Answer{Text: a.Answer}
	case DoReveal:
		return play.Reveal{}
	}
	return nil
}
