package classroom

import (
	"fmt"
	"slices"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// A lobby is what a pupil sees between matches.
type lobby struct {
	Rules *sport.Rules
	Steps []string
	// Known says how the projector shows the pupil, or which team they are in.
	Known string
	// Meeting is the match to play, judge or wait for. Without one, Status says why.
	Meeting *meeting
	Status  string
	// Last is the latest result, and Record the place so far.
	Last, Record string
	Medal        event.Medal

	Friends  []friend
	Question string
	Guesses  []count
	Guess    string
	Odds     *classOdds
}

type meeting struct {
	ID                     event.MatchID
	Round, Where           string
	Against, Members       string
	Ready, Judge, Friendly bool
	// Wait says what a match that is not ready is waiting for.
	Wait string
	// Sides may have won a real toss. They are left out where the rules have a toss of their own.
	Sides    []friend
	RealDice bool
}

type friend struct {
	ID   event.EntrantID
	Name string
}

func (v *visit) newLobby(e *event.Event, who event.Person) (*lobby, error) {
	duty := e.Duty(who.Entrant)
	l := &lobby{Rules: e.Rules(), Steps: v.rooms.of(e).howToPlay(), Known: knownAs(e, who)}
	out := who.Left || e.Entrant(who.Entrant).Withdrawn
	switch {
	case out:
		l.Status = "You are out of this event. Ask your teacher to bring you back."
	case duty.Now != nil:
		l.Meeting = newMeeting(e, duty.Now, who.Entrant, true)
	case duty.Judging != nil && duty.Judging.Result == nil:
		l.Meeting = newMeeting(e, duty.Judging, who.Entrant, false)
	case duty.Next != nil:
		l.Meeting = newMeeting(e, duty.Next, who.Entrant, false)
	case e.Over():
		l.Status = "That’s the end. Well played!"
	default:
		l.Status = "You have no match to play just now."
	}
	if duty.Now == nil && !out {
		l.Friends = friendsOf(e, who.Entrant)
	}
	l.showRecord(e, who.Entrant, duty.Last)
	var err error
	switch e.Settings.Odds {
	case event.Predicting:
		l.Question, l.Guesses, l.Guess = predictionQuestion(e), countsOf(e.Rules(), nil), e.Seats[who.ID].Prediction
	case event.Revealed:
		l.Odds, err = v.rooms.of(e).classOdds(v.r.Context(), e)
	}
	return l, err
}

func knownAs(e *event.Event, who event.Person) string {
	switch {
	case e.Teams():
		return "You play for " + e.Label(who.Entrant) + "."
	case e.Settings.Names == event.Numbers:
		return "On the projector you are " + e.ShownPerson(who.ID) + "."
	}
	return ""
}

func whereIs(m *event.Match) string {
	if m.Stage == event.FriendlyStage {
		return "Friendly"
	}
	return fmt.Sprint("Table ", m.Table)
}

func newMeeting(e *event.Event, m *event.Match, me event.EntrantID, ready bool) *meeting {
	meet := &meeting{
		ID: m.ID, Round: dotted(roundTitle(e, m.When()), dotted(e.PartOf(m)...)), Where: whereIs(m), Ready: ready, Judge: !m.Has(me),
		Friendly: m.Stage == event.FriendlyStage, RealDice: e.Settings.Room != event.Devices,
	}
	if meet.Judge {
		meet.Against = e.Label(m.Sides[0]) + " v " + e.Label(m.Sides[1])
		return meet
	}
	other := m.SideOf(me).Other()
	if meet.Against, meet.Members = e.Label(m.Sides[other]), membersOf(e, m.Sides[other]); meet.Against == "" {
		meet.Against = "the " + awaited(e, m, other)
	}
	if meet.Wait = "It starts when the other tables have finished."; e.Progress.Hold {
		meet.Wait = "Wait for your teacher to start the round."
	}
	if !e.RulesOf(m).HasBouts() {
		meet.Sides = []friend{{me, e.Label(me)}, {m.Sides[other], meet.Against}}
	}
	return meet
}

func friendsOf(e *event.Event, me event.EntrantID) []friend {
	var friends []friend
	for _, id := range e.Idle() {
		if id != me {
			friends = append(friends, friend{id, e.Label(id)})
		}
	}
	return friends
}

func (l *lobby) showRecord(e *event.Event, me event.EntrantID, last *event.Match) {
	if last == nil {
		return
	}
	l.Last = components.Unbroken(e.Describe(last)) + "."
	for _, class := range e.StandingsByClass() {
		i := slices.IndexFunc(class, func(s event.Standing) bool { return s.Entrant == me })
		if i < 0 {
			continue
		}
		s := class[i]
		if l.Medal, l.Record = s.Medal, fmt.Sprintf("You have won %d of %d.", s.Won, s.Played); e.Over() {
			l.Record = fmt.Sprintf("Your place: %d. You won %d of %d.", s.Place, s.Won, s.Played)
		}
	}
}
