package sport

import (
	"fmt"
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// A View is all that a screen shows of a match, whatever the sport. Its pairs are by side, and in
// a team match its sides are the teams; only the Sheet is in its bout's own order.
type View struct {
	// Names are the players' or the teams'. On is who is playing now: in a team, a member.
	Names, On [2]string
	// Roles describe the sides in the bout under way: "red corner".
	Roles [2]string
	// Opener is the side that is first in that bout, and so on the Sheet.
	Opener game.Side
	Score  [2]int
	// Status says where the match stands. In a team match it joins Stage, "Fight 2 of 3", to the
	// bout's own BoutStatus, "Round 1 of 6". Otherwise those two are empty.
	Status, Stage, BoutStatus string

	// Dice is the last throw's faces: none at the start or after a toss, and those of the throw in
	// question after a choice. Thrower threw them, and Hit is their row of the chart, if a roll.
	Dice    []int
	Thrower game.Side
	Hit     string
	// Lines is what the referee says about the last move.
	Lines []style.Line
	// Quiz is the sums that the last move called for. The rest of the view gives away its answers.
	Quiz  []style.Question
	Sheet style.Sheet
	// LineUp has a team match's bouts or a relay's legs.
	LineUp []Meeting

	// Turn is what comes next. Prompt asks for it, or Verdict tells the result.
	Turn    game.Turn
	Prompt  style.Prompt
	Verdict string
}

// A Meeting is one bout or leg of a team match.
type Meeting struct {
	Names         [2]string
	Done, Current bool
	// Winner and Outcome are set once it is done: "two waza-ari", or a leg's touches.
	Winner  game.Side
	Outcome string
}

// Needs is what a turn needs, as JSON names it. It is empty once the match is over.
func Needs(t game.Turn) string {
	switch {
	case t.Over():
		return ""
	case t.Choice != nil:
		return "choice"
	case t.Throw.Coin():
		return "toss"
	case t.Throw.Dice() == 1:
		return "one-die"
	case t.Throw.Dice() == 2:
		return "two-dice"
	}
	return fmt.Sprintf("%d-dice", t.Throw.Dice())
}

// View describes a match under these rules. Names that are left empty get the sport's own.
func (w *Words) View(m game.Match, players Players) View {
	players = w.Named(players)
	v := View{Score: m.Score(), Turn: m.Turn(), Thrower: game.Nobody, Roles: w.About().Roles}
	scene := style.Scene{Match: m}
	for side, p := range players {
		v.Names[side], v.On[side], scene.Names[side], scene.Members[side] = p.Name, p.Name, p.Name, p.Members
	}
	v.showDice(m)
	if w.r.HasBouts() {
		w.viewBouts(&v, m, players)
		return v
	}
	v.show(w.voice, scene)
	for leg, pair := range w.r.competition.Team.Pairs {
		sheet := m.Sheet()
		touches := sheet.Row(leg, game.Score)
		meeting := Meeting{Names: meet(players, pair), Winner: game.Nobody, Current: leg == sheet.Closed() && !m.Over()}
		if leg == sheet.Closed() {
			v.On = meeting.Names
		}
		if meeting.Done = leg <= sheet.Closed() && !meeting.Current; meeting.Done {
			meeting.Winner, meeting.Outcome = game.Ahead(touches[0], touches[1]), w.p.ScoreInOrder(touches[0], touches[1])
		}
		v.LineUp = append(v.LineUp, meeting)
	}
	return v
}

func meet(p Players, pair [2]int) [2]string {
	return [2]string{p[0].Members[pair[0]], p[1].Members[pair[1]]}
}

func (v *View) showDice(m game.Match) {
	last, ok := m.Last()
	for ; ok && last.Turn.Throw == nil; last, ok = m.Last() {
		m = m.Rewind(m.Len() - 1)
	}
	for i := range last.Move.Dice() {
		v.Dice, v.Thrower = append(v.Dice, last.Move.Die(i)), last.Turn.Side
	}
	if ok && last.Turn.Throw.Name() == game.Roll {
		v.Hit = last.Turn.Throw.Call(last.Move).Name
	}
}

func (v *View) show(voice style.Voice, s style.Scene) {
	v.Status, v.Lines, v.Quiz, v.Sheet = voice.Status(s), voice.Announce(s), voice.Quiz(s), voice.Sheet(s)
	v.Sheet.Names = s.Names
	if s.Over() {
		v.Verdict = voice.Verdict(s)
	} else {
		v.Prompt = voice.Prompt(s)
	}
}

// viewBouts shows the bout under way. One that has ended stays on show until the next toss.
func (w *Words) viewBouts(v *View, m game.Match, players Players) {
	p, bouts, noun := w.p, m.Bouts(), lang.Capital(w.About().Match)
	v.LineUp = w.lineUp(m, bouts, players)
	shown, bout := max(len(bouts)-1, 0), game.Bout{Match: game.NewMatch(w.r.Bout(0).Game)}
	if bouts != nil {
		bout = bouts[shown]
	}
	v.On, v.Opener = v.LineUp[shown].Names, bout.Opener
	v.Roles = [2]string{v.Roles[bout.Opener], v.Roles[bout.Opener.Other()]}
	v.show(w.Bout(shown).voice, style.Scene{Match: bout.Match, Names: [2]string{v.On[bout.Opener], v.On[bout.Opener.Other()]}})
	number, count := shown+1, len(v.LineUp)
	v.Stage, v.BoutStatus = p.Sprintf("%s %d of %d", noun, number, count), v.Status
	v.Status = v.Stage + " · " + v.BoutStatus
	for i := range v.Lines {
		v.Lines[i].Side = v.Lines[i].Side.Under(bout.Opener)
	}
	switch {
	case bouts == nil:
		first, second := v.Names[0], v.Names[1]
		v.Roles = [2]string{}
		v.Lines = []style.Line{{Side: game.Nobody, Shout: p.Sprintf("Line up!"), Plain: p.Sprintf("%s against %s.", first, second), Cue: style.CueStart}}
	case bout.Len() == 0:
		opener, role := v.On[bout.Opener], v.Roles[bout.Opener]
		v.Lines = slices.Insert(v.Lines, 0, style.Line{Call: game.Toss, Side: bout.Opener, Shout: p.Sprintf("Toss!"),
			Plain: p.Sprintf("%s opens (%s).", opener, role), Cue: style.CueStart})
	case bout.Over():
		winner := bout.Turn().Result.Winner.Under(bout.Opener)
		v.Lines = append(v.Lines, style.Line{Call: game.BoutOver, Side: winner, Shout: p.Sprintf("%s over.", noun), Plain: v.Verdict, Cue: style.CueEnd})
	}
	v.Verdict = ""
	if m.Over() {
		v.Verdict = w.teamVerdict(v)
	} else if Needs(v.Turn) == "toss" {
		next := v.LineUp[len(bouts)].Names
		first, second := next[0], next[1]
		v.Prompt = style.Prompt{Action: p.Sprintf("Toss"), Options: next[:], Text: p.Sprintf("Next: %s and %s. Toss for who opens.", first, second)}
	}
}

func (w *Words) teamVerdict(v *View) string {
	score := w.p.Score(v.Score)
	if side := v.Turn.Result.Winner; side != game.Nobody {
		team := v.Names[side]
		return w.p.Sprintf("The team match goes to %s, %s.", team, score)
	}
	return w.p.Sprintf("The team match is a draw, %s.", score)
}

func (w *Words) lineUp(m game.Match, bouts []game.Bout, players Players) []Meeting {
	pairs, done := w.r.competition.Team.Pairs, m.Sheet().Closed()
	count := max(len(pairs), len(bouts))
	if !m.Over() {
		count = max(count, done+1)
	}
	lineUp := make([]Meeting, count)
	for i := range lineUp {
		meeting := Meeting{Names: meet(players, pairs[i%len(pairs)]), Winner: game.Nobody, Done: i < done, Current: i == done}
		if meeting.Done {
			result := bouts[i].Turn().Result
			meeting.Winner, meeting.Outcome = result.Winner.Under(bouts[i].Opener), w.Bout(i).EndingLabel(result.Ending)
		}
		lineUp[i] = meeting
	}
	return lineUp
}
