package pupil

import (
	"net/url"
	"strconv"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/play"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// A table is a match as one device shows it.
type table struct {
	tableState

	w      event.Words
	memory *memory
	played game.Match
}

// A tableState is all that a table's drawing depends on, so an equal one need not be drawn again.
type tableState struct {
	sceneState
	who     event.Person
	allowed event.Controls
	judge   bool
	// asking means that a sum is on show, and theirSum that it is the opponent's to answer.
	asking, theirSum bool
	// onward labels the link from a finished match.
	onward     string
	handOver   event.HandOver
	challenger event.EntrantID
}

// A sceneState is the part of a tableState that everyone at the table shares.
type sceneState struct {
	match                 *event.Match
	quiz                  play.Quiz
	sums, realDiceAllowed bool
	// lastAction changes with any renaming.
	lastAction event.ActionRecord
}

// table is the match that a pupil's device shows, or nil. One that has just ended stays until they move
// on, or there is something that they need to see more.
func (d *device) table(e *event.Event, who event.Person) *table {
	if who.ID == 0 || e.IsOut(who) || !e.DevicesOn() {
		return nil
	}
	duty := e.Duty(who.Entrant)
	var ended *table
	if m := e.Match(d.MatchID()); m != nil && m.Result != nil && m.Play != nil && (m.Has(who.Entrant) || m.Judge == who.Entrant) {
		ended = d.newTable(e, m, who)
	}
	toPredict := e.Settings.Odds == event.Predicting && e.Prediction(who.ID) == ""
	switch {
	case ended != nil && ended.asking && !ended.theirSum:
		return ended
	case duty.Now != nil && duty.Now.Play != nil:
		return d.newTable(e, duty.Now, who)
	case ended != nil && !toPredict && (duty.Now == nil || duty.Now.Stage != event.FriendlyStage):
		return ended
	case duty.Now == nil && duty.Judging != nil && duty.Judging.Play != nil && duty.Judging.Result == nil && !duty.Judging.Dropped && !toPredict:
		return d.newTable(e, duty.Judging, who)
	}
	return nil
}

// newTable is nil if the match's dice do not tell its story, as after a withdrawal. The lobby does.
func (d *device) newTable(e *event.Event, m *event.Match, who event.Person) *table {
	played, err := d.replay(e, m)
	if err != nil || m.Result != nil && !played.Over() {
		return nil
	}
	t, duty := &table{w: e.Words(d.P, event.FullNames), memory: d.memories.of(e), played: played}, e.Duty(who.Entrant)
	t.match, t.lastAction, t.realDiceAllowed = m, e.Progress.Last, e.Settings.RealDice
	t.who, t.judge, t.allowed = who, !m.Has(who.Entrant), e.Controls(who, m)
	t.handOver, _ = e.HandOverFor(who.ID)
	if len(duty.Challengers) > 0 {
		t.challenger = duty.Challengers[0]
	}
	if m.Result != nil {
		t.onward = onwardLabel(t.w, duty)
	}
	// The judge is shown each call at once, so as to check the players' sums.
	if t.sums = e.Settings.YouCallIt && !t.judge; t.sums {
		t.quiz = t.memory.quiz(m)
		t.asking = t.quiz.Asking > 0 && t.session().Asking()
		t.theirSum = t.asking && !t.madeLastMove()
	}
	// An opponent who has walked off must not keep anyone from their next match.
	if t.theirSum && m.Result != nil && (duty.Now != nil || e.Over()) {
		t.quiz, t.asking, t.theirSum = play.Quiz{}, false, false
	}
	return t
}

// replay remembers the last finished match, which is slow to replay and stays on show while the room goes on.
func (d *device) replay(e *event.Event, m *event.Match) (played game.Match, err error) {
	if m == d.finished {
		return d.finishedMoves, nil
	}
	if played, err = e.Replay(m); err == nil && m.Result != nil {
		d.finished, d.finishedMoves = m, played
	}
	return played, err
}

func onwardLabel(w event.Words, duty event.Duty) string {
	switch p := w.Printer; {
	case duty.Now != nil && duty.Now.Stage != event.FriendlyStage:
		table := duty.Now.Table
		return p.Sprintf("Next: Table %d", table)
	case w.Event.Settings.Odds == event.Revealed:
		return p.Sprintf("See the odds")
	case w.Event.Over():
		return p.Sprintf("See your place")
	default:
		return p.Sprintf("Continue")
	}
}

func (t *table) session() play.Session {
	s, _ := t.w.Session(t.match, t.quiz) // newTable has replayed these moves already
	s.Sums = t.sums
	return s
}

// madeLastMove reports whether this device could have made the last move, and so has its sums.
func (t *table) madeLastMove() bool {
	last, _ := t.played.Last()
	open, unclaimed := *t.match, *t.match.Play
	unclaimed.Claimed, open.Result, open.Play = false, nil, &unclaimed
	return t.w.Event.MayMove(t.who.Entrant, &open, last.Turn)
}

func (t *table) heading() string {
	if t.match.Stage == event.FriendlyStage {
		return classroom.TableName(t.w.Printer, t.match)
	}
	return classroom.JoinLabels(t.w.Round(t.match.When()), t.w.Stake(t.match), classroom.TableName(t.w.Printer, t.match))
}

// controls offer no corner advice, which would show chances before the reveal.
func (t *table) controls() components.Controls {
	p, m := t.w.Printer, t.match
	fields := url.Values{"match": {m.ID.String()}}
	c := components.Controls{
		Form: components.Form{Method: "post", Action: playPath(t.w.Event), Hidden: fields},
		Undo: t.allowed.TakeBack || t.allowed.RealDice && t.allowed.Move && m.Play.Len() == 0,
	}
	if t.onward != "" {
		c.Links = []components.Link{{Label: t.onward, URL: classroom.PupilPath(t.w.Event.Code), Main: true}}
	}
	switch {
	case t.judge:
		if c.Waiting = p.Sprintf("You are the judge"); m.Claimed() {
			c.Prompt = t.w.Claim(m)
		}
	case t.theirSum:
		c.Waiting = p.Sprintf("Their sum")
	case t.asking:
		fields.Set("sum", strconv.Itoa(t.quiz.Asking))
	case t.allowed.AnswerOffer || t.allowed.AnswerClaim:
		fields.Set("seen", m.Revision())
		t.ask(&c)
	case t.allowed.Waiting:
		t.awaitAnswer(&c)
	case !t.allowed.Move:
		c.Waiting = p.Sprintf("Their turn")
	}
	return c
}

// ask puts the opponent's offer or result. Neither answer is the main button, which a space bar presses.
func (t *table) ask(c *components.Controls) {
	p := t.w.Printer
	yes, no := components.Button{Name: "do", Value: doAgree}, components.Button{Name: "do", Value: doDisagree}
	if t.allowed.AnswerOffer {
		c.Prompt, yes.Label, no.Label = t.w.Offer(t.match), p.Sprintf("I agree"), p.Sprintf("No, thank you")
	} else {
		c.Prompt, yes.Label, no.Label = t.w.Claim(t.match), p.Sprintf("That’s right"), p.Sprintf("That’s wrong")
	}
	if no.Disabled = t.match.Play.Disputed; no.Disabled {
		c.Note = p.Sprintf("Ask your teacher to settle it.")
	}
	c.Buttons = []components.Button{yes, no}
}

func (t *table) awaitAnswer(c *components.Controls) {
	p, m := t.w.Printer, t.match
	opponent := t.w.Entrant(m.Sides[m.SideOf(t.who.Entrant).Other()])
	c.Buttons = []components.Button{{Label: p.Sprintf("Waiting"), Main: true, Disabled: true}}
	switch {
	case m.Play.Disputed:
		c.Prompt, c.Note = t.w.Claim(m), p.Sprintf("Undo the throw if it was a slip, or ask your teacher to settle it.")
	case m.Claimed():
		c.Prompt = p.Sprintf("The result counts once %s confirms it.", opponent)
	default:
		// Asking for the match as it is takes the offer back.
		c.Prompt = p.Sprintf("%s must agree on their own device.", opponent)
		c.Buttons = append(c.Buttons, components.Button{Label: p.Sprintf("Never mind"), Name: "do", Value: doBegin})
		c.Form.Hidden = beginFields(m, t.allowed.RealDice, m.Play.Shared)
	}
}

// beginFields go with [doBegin], and say how a match is to be played.
func beginFields(m *event.Match, realDice, shared bool) url.Values {
	fields := url.Values{"match": {m.ID.String()}}
	if realDice {
		fields.Set("real", "on")
	}
	if shared {
		fields.Set("shared", "on")
	}
	return fields
}
