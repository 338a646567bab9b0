package style

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
)

// A Scene is a match, or one bout of a team match, and who is in it.
type Scene struct {
	game.Match
	// Names are those of first and second: the players, or in a relay the teams.
	Names [2]string
	// Members are the fencers of a relay.
	Members [2][]string
}

// Name is a side's name. Nobody has none.
func (s Scene) Name(side game.Side) string {
	if side == game.Nobody {
		return ""
	}
	return s.Names[side]
}

// Calls is what the last move called.
func (s Scene) Calls() []game.Call {
	last, _ := s.Last()
	return last.Calls
}

// LastRoll is the last move, if that was a roll.
func (s Scene) LastRoll() (game.Move, bool) {
	last, ok := s.Last()
	return last.Move, ok && last.Turn.Throw != nil && last.Turn.Throw.Name() == game.Roll
}

// A Prompt asks for a move.
type Prompt struct {
	// Text is a sentence: "Ann attacks."
	Text string
	// Action labels the button that throws: "Roll".
	Action string
	// Count, if set, is counted up to aloud before the throw.
	Count int
	// Options label the moves of a choice or a toss, in order.
	Options []string
}

// A Line is one thing that the referee says.
type Line struct {
	// Call is the rules' name for it, if they have one, and Side whom it is about.
	Call string
	Side game.Side
	// Shout is in the sport's words, and Plain in words that a child can follow.
	Shout, Plain string
	Cue          Cue
}

// Say is the words for a call, which [Scene.Lines] completes.
func Say(cue Cue, shout, plain string) Line { return Line{Shout: shout, Plain: plain, Cue: cue} }

// Lines puts each of the last move's calls into words.
func (s Scene) Lines(word func(Scene, game.Call) Line) []Line {
	var lines []Line
	for _, c := range s.Calls() {
		line := word(s, c)
		line.Call, line.Side = c.Name, c.Side
		lines = append(lines, line)
	}
	return lines
}

// A Cue is the kind of thing that happened, to pick a colour, a picture or a sound by.
type Cue string

// The cues.
const (
	CueStart   Cue = "start"
	CueNothing Cue = "nothing"
	CueScore   Cue = "score"
	CueBig     Cue = "big"
	CueBoth    Cue = "both"
	CuePenalty Cue = "penalty"
	CueDown    Cue = "down"
	CueEscape  Cue = "escape"
	CueBell    Cue = "bell"
	CueWin     Cue = "win"
	CueEnd     Cue = "end"
)

// A Question is a sum for the players to do before the app does.
type Question struct {
	Ask    string
	Answer int
	// Working shows how: "4 + 6 = 10".
	Working string
}

// Addition asks for the total of some numbers. Ask words the question around the sum, "4 + 6".
func Addition(ask func(sum string) string, numbers ...int) Question {
	total, terms := 0, make([]string, len(numbers))
	for i, n := range numbers {
		total += n
		terms[i] = strconv.Itoa(n)
	}
	sum := strings.Join(terms, " + ")
	return Question{ask(sum), total, fmt.Sprintf("%s = %d", sum, total)}
}
