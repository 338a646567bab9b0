package pupil

import (
	"slices"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/report"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// A lobby is what a pupil sees between matches.
type lobby struct {
	p    *lang.Printer
	e    *event.Event
	w    event.Words
	who  event.Person
	duty event.Duty
	// meeting is the match to play, judge or wait for. Without one, status says why.
	meeting *event.Match
	status  string
	// last is the latest result, and record the place so far.
	last, record string
	medal        event.Medal
	joint        bool
	// friends are those who could be asked for a friendly.
	friends []event.EntrantID

	howToPlay []string

	odds        []report.Comparison
	oddsProblem string
}

func (d *device) newLobby(e *event.Event, who event.Person) *lobby {
	p, duty := d.P, e.Duty(who.Entrant)
	l := &lobby{p: p, e: e, w: e.Words(p, event.FullNames), who: who, duty: duty}
	out := e.IsOut(who)
	switch {
	case out:
		l.status = p.Sprintf("You are out of this event. Ask your teacher to bring you back.")
	case duty.Now != nil && (e.DevicesOn() || duty.Now.Stage != event.FriendlyStage):
		l.meeting = duty.Now
	case duty.Judging != nil && duty.Judging.Result == nil:
		l.meeting = duty.Judging
	case duty.Next != nil:
		l.meeting = duty.Next
	case e.Over():
		l.status = p.Sprintf("That’s the end. Well played!")
	default:
		l.status = p.Sprintf("You have no match to play just now.")
	}
	if duty.Now == nil && !out && e.DevicesOn() {
		l.friends = slices.DeleteFunc(e.Idle(), func(id event.EntrantID) bool { return id == who.Entrant })
	}
	l.howToPlay = d.memories.of(e).howToPlay(e.RulesIn(e.Current().Stage).Words(p))
	l.addRecord()
	if e.Settings.Odds == event.Revealed {
		var err error
		l.odds, err = report.Comparisons(d.Context(), l.w)
		l.oddsProblem = classroom.Refusal(l.w, err)
	}
	return l
}

func (l *lobby) addRecord() {
	if l.duty.Last == nil {
		return
	}
	p, result := l.p, l.w.Match(l.duty.Last)
	l.last = components.Unbroken(p.Sprintf("%s.", result))
	for _, class := range l.e.StandingsByClass() {
		i := slices.IndexFunc(class, func(s event.Standing) bool { return s.Entrant == l.who.Entrant })
		if i < 0 {
			continue
		}
		place, won, played := class[i].Place, class[i].Won, class[i].Played
		l.medal = class[i].Medal
		l.joint = i > 0 && class[i-1].Place == place || i+1 < len(class) && class[i+1].Place == place
		if l.record = p.Sprintf("You have won %d of %d.", won, played); l.e.Over() {
			l.record = p.Sprintf("Your place: %d. You won %d of %d.", place, won, played)
		}
	}
}

func (l *lobby) prize() string {
	switch p := l.p; {
	case l.medal == event.Gold && l.joint:
		return p.Sprintf("Joint winner!")
	case l.medal == event.Gold:
		return p.Sprintf("Gold medal!")
	case l.medal == event.Silver:
		return p.Sprintf("Silver medal!")
	default:
		return p.Sprintf("Bronze medal!")
	}
}

// knownAs says which team the pupil is in, or how the projector shows them.
func (l *lobby) knownAs() string {
	switch {
	case l.e.Teams():
		team := l.w.Entrant(l.who.Entrant)
		return l.p.Sprintf("You play for %s.", team)
	case l.e.Settings.Names == event.Numbers:
		number := l.e.Words(l.p, event.Numbers).Person(l.who.ID)
		return l.p.Sprintf("On the projector you are %s.", number)
	}
	return ""
}

// waitingFor says why a match cannot be played on this device now.
func (l *lobby) waitingFor(m *event.Match) string {
	switch p := l.p; {
	case !l.e.DevicesOn() && m.Has(l.who.Entrant):
		return p.Sprintf("Play it with real dice, and tell your teacher the result.")
	case !l.e.DevicesOn():
		return p.Sprintf("Watch the dice, and check every sum.")
	case !m.Has(l.who.Entrant):
		return p.Sprintf("Watch the dice, and check every sum. Their score sheet appears here when they begin.")
	case l.e.Progress.Hold:
		return p.Sprintf("Wait for your teacher to start the round.")
	default:
		return p.Sprintf("It starts when the other tables have finished.")
	}
}
