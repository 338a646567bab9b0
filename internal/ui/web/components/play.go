package components

import (
	"fmt"
	"html/template"
	"net/url"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// A Form is where buttons go, and what goes with them.
type Form struct {
	// Method is "get" or "post".
	Method, Action string
	Hidden         url.Values
	// Repeats lets quick presses all count. Otherwise a double tap is one press.
	Repeats bool
}

// A Button submits a form with one more field. The Main one is large, and Space presses it.
type Button struct {
	Label, Name, Value string
	Main, Disabled     bool
	// Hint goes under the label.
	Hint string
}

// Play is one person's view of a match, wherever that is kept. [ReadAction] reads what it sends.
type Play struct {
	Rules   *sport.Rules
	Match   game.Match
	Players sport.Players
	Form    Form

	// Waiting, if set, labels a button that cannot be pressed: this person may not move now.
	Waiting string
	// Auto means that the computer is to move, and the script presses the button after a moment.
	Auto bool
	// RealDice asks for faces instead of throwing, and Undo offers to take a move back.
	RealDice, Undo bool
	// YouCallIt leaves room for sums. While Quiz has one pending, the last move is not given away.
	YouCallIt bool
	Quiz      Quiz
	// Advisable offers advice at a choice, and Advice is that advice once it has been asked for.
	Advisable bool
	Advice    *sport.Advice
	// Note is a remark or a refusal, shown above the prompt.
	Note string

	// Coin is the face of the opening toss, shown in place of the dice.
	Coin string
	// Lines replace the referee's, and Prompt with Buttons the turn's own, if they are set.
	Lines   []style.Line
	Prompt  string
	Buttons []Button
	// Links are where to go once the match is over.
	Links []Link
}

// A Screen is a match laid out. [Screen.Board] has the action, and [Screen.Records] the score sheet.
type Screen struct {
	Play
	View sport.View
	Over bool

	// key changes with what there is to announce.
	key                string
	sides              [2]screenSide
	picture            template.HTML
	dice               []screenDie
	shout, plain, cues string
	// count is how far the referee counts.
	count    int
	question *style.Question
}

type screenSide struct {
	name, detail string
	colour       game.Side
	score        int
	flag         string
}

type screenDie struct {
	face   int
	colour game.Side
}

// Screen lays the match out.
func (p Play) Screen() *Screen {
	s := &Screen{Play: p, View: p.Rules.View(p.Match, p.Players)}
	if p.Quiz.Pending(s.View.Quiz) {
		s.question = &s.View.Quiz[p.Quiz.Asking-1]
		s.View = p.beforeTheCall(s.View, *s.question)
	} else if p.Lines != nil {
		s.View.Lines = p.Lines
	}
	s.Over = s.View.Verdict != ""
	s.key = fmt.Sprintf("%d %t %s", p.Match.Len(), s.question != nil, p.Coin)
	playing := s.question == nil && p.Buttons == nil
	s.showSides(playing)
	s.showDice()
	s.showCall()
	if playing {
		s.count = s.View.Prompt.Count
	}
	return s
}

// beforeTheCall is the match before its last move, but with that move's dice.
func (p Play) beforeTheCall(now sport.View, q style.Question) sport.View {
	v := p.Rules.View(p.Match.Rewind(p.Match.Len()-1), p.Players)
	v.Dice, v.Thrower, v.Hit = now.Dice, now.Thrower, ""
	v.Lines = []style.Line{{Side: game.Nobody, Shout: "You call it!", Plain: q.Ask, Cue: style.CueNothing}}
	return v
}

func (s *Screen) showSides(playing bool) {
	v := s.View
	for _, side := range [...]game.Side{game.First, game.Second} {
		shown := screenSide{name: v.Names[side], detail: v.Roles[side], colour: side.Under(v.Opener), score: v.Score[side]}
		if s.Coin != "" && s.Buttons != nil { // the toss has not settled the roles yet
			shown.detail = ""
		}
		if tally := running(v.Sheet, side.Under(v.Opener)); tally != "" && s.Match.Len() > 0 && !s.Over {
			shown.detail = tally
		}
		if v.On[side] != v.Names[side] {
			shown.detail = v.On[side]
		}
		switch {
		case s.Over && v.Turn.Result.Winner == side:
			shown.flag = "Winner"
		case playing && !s.Over && v.Turn.Side == side:
			shown.flag = "To play"
		}
		s.sides[side] = shown
	}
}

func (s *Screen) showDice() {
	faces := s.View.Dice
	if faces == nil {
		faces = make([]int, s.Rules.Roll().Dice())
	}
	for i, face := range faces {
		s.dice = append(s.dice, screenDie{face, s.dieColour(i, len(faces), s.View.Thrower, s.View.Opener)})
	}
	if last, ok := s.Match.Last(); ok && last.Turn.Throw != nil && last.Turn.Throw.Coin() {
		s.Coin = "Toss"
	}
}

func (p Play) dieColour(i, dice int, thrower, opener game.Side) game.Side {
	if p.Rules.About().OwnDice && dice == 2 {
		return game.Side(i)
	}
	return thrower.Under(opener)
}

func (s *Screen) showCall() {
	v := s.View
	var shouts, plains, cues []string
	for _, line := range v.Lines {
		shouts, plains, cues = append(shouts, line.Shout), append(plains, line.Plain), append(cues, string(line.Cue))
	}
	s.shout, s.plain, s.cues = strings.Join(shouts, " "), strings.Join(plains, " "), strings.Join(cues, " ")
	s.plain = Unbroken(s.plain)

	first := style.Line{Side: game.Nobody}
	if len(v.Lines) > 0 {
		first = v.Lines[0]
	}
	switch winner := v.Turn.Result.Winner; {
	case !s.Over || first.Cue == style.CueWin:
		s.picture = pictureOf(s.Rules, first.Side, v.Opener, first.Call, string(first.Cue))
	case winner == game.Nobody:
		s.picture = pictureOf(s.Rules, winner, v.Opener, "draw")
	default:
		s.picture = pictureOf(s.Rules, winner, v.Opener, "winner")
	}
}

// Unbroken keeps each score or range in a text on one line.
func Unbroken(sentence string) string { return strings.ReplaceAll(sentence, "–", "–\u2060") }
