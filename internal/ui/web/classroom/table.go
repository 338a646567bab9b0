package classroom

import (
	"net/url"
	"strconv"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// A table is a match as one device shows it.
type table struct {
	tableState

	event  *event.Event
	room   *room
	played game.Match
}

// A tableState is all that a table's drawing depends on.
type tableState struct {
	sceneKey
	controls
	viewer  event.PersonID
	Heading string
	Judge   bool
}

// A sceneKey is what both players and the judge see alike.
type sceneKey struct {
	Match     *event.Match
	quiz      components.Quiz
	youCallIt bool
	// deed changes with any renaming.
	deed event.Deed
}

// controls are what differs between the devices at a table.
type controls struct {
	// waiting labels the button of someone who may not move, and onward the link from a finished match.
	waiting, onward string
	undo            bool
}

// tableOf is the match that a pupil's device shows, or nil. One that has just ended stays until they
// move on, or their next begins.
func (v *visit) tableOf(e *event.Event, who event.Person) *table {
	if who.ID == 0 || who.Left {
		return nil
	}
	duty := e.Duty(who.Entrant)
	var ended *table
	if m := e.Match(v.match()); m != nil && m.Result != nil && m.Play != nil && (m.Has(who.Entrant) || m.Judge == who.Entrant) {
		ended = v.newTable(e, m, who)
	}
	switch {
	case ended != nil && ended.asking() && ended.waiting == "":
		return ended
	case duty.Now != nil && duty.Now.Play != nil:
		return v.newTable(e, duty.Now, who)
	case ended != nil && e.Settings.Odds != event.Predicting:
		return ended
	case duty.Now == nil && duty.Judging != nil && duty.Judging.Play != nil && duty.Judging.Result == nil:
		return v.newTable(e, duty.Judging, who)
	}
	return nil
}

func (v *visit) newTable(e *event.Event, m *event.Match, who event.Person) *table {
	played, err := e.Replay(m)
	if err != nil {
		return nil // the lobby still works, and the organiser can enter the result
	}
	t, me := &table{event: e, room: v.rooms.of(e), played: played}, who.Entrant
	t.sceneKey = sceneKey{Match: m, youCallIt: e.Settings.YouCallIt, deed: e.Progress.Last}
	t.viewer, t.Heading, t.Judge = who.ID, whereIs(m), !m.Has(me)
	if m.Stage != event.FriendlyStage {
		t.Heading = dotted(e.RoundName(m.When()), t.Heading)
	}
	if m.Result != nil {
		t.onward = onward(e.Duty(me))
	}
	if t.Judge {
		// The judge is shown each call at once, so as to check the players' sums.
		t.waiting, t.youCallIt = "You are the judge", false
		return t
	}
	t.quiz, t.undo = t.room.quiz(e, m), m.Play.RealDice
	switch theirs := t.asking() && !t.mayAnswer(me); {
	case theirs && m.Result != nil && e.Duty(me).Now != nil:
		// An opponent who has walked off must not keep anyone from their next match.
		t.quiz = components.Quiz{}
	case theirs:
		t.waiting = "Their sum"
	case !t.asking() && m.Result == nil && !e.MayMove(me, m, played.Turn()):
		t.waiting = "Their turn"
	}
	return t
}

func onward(duty event.Duty) string {
	if duty.Now != nil {
		return "Next: " + whereIs(duty.Now)
	}
	return "Continue"
}

func (t *table) questions() []style.Question {
	return t.event.RulesOf(t.Match).View(t.played, t.event.PlayersOf(t.Match, false)).Quiz
}

// asking reports whether a sum is on show.
func (t *table) asking() bool { return t.quiz.Asking > 0 && t.quiz.Pending(t.questions()) }

// mayAnswer gives the sums to whoever could make the move that they are about.
func (t *table) mayAnswer(me event.EntrantID) bool {
	last, _ := t.played.Last()
	open := *t.Match
	open.Result = nil
	return t.event.MayMove(me, &open, last.Turn)
}

// play offers no corner advice, which would show chances before the reveal.
func (t *table) play() components.Play {
	e, m := t.event, t.Match
	p := components.Play{
		Rules: e.RulesOf(m), Match: t.played, Players: e.PlayersOf(m, false),
		Form:    components.Form{Method: "post", Action: pupilPath(e.Code) + "/play", Hidden: url.Values{"match": {m.ID.String()}}},
		Waiting: t.waiting, RealDice: m.Play.RealDice, Undo: t.undo, YouCallIt: t.youCallIt, Quiz: t.quiz,
		Links: []components.Link{{Label: t.onward, URL: pupilPath(e.Code), Main: true}},
	}
	if t.quiz.Asking > 0 {
		p.Form.Hidden.Set("sum", strconv.Itoa(t.quiz.Asking))
	}
	if t.waiting != "" && t.asking() {
		p.Prompt, p.Buttons = t.questions()[t.quiz.Asking-1].Ask+" = ?", []components.Button{{Label: t.waiting, Main: true, Disabled: true}}
	}
	if t.played.Len() == 0 && !p.Rules.HasBouts() {
		won := style.Line{Side: game.Nobody, Plain: p.Players[0].Name + " wins the toss.", Cue: style.CueStart}
		p.Coin, p.Lines = "Toss", append([]style.Line{won}, p.Rules.View(p.Match, p.Players).Lines...)
	}
	return p
}
