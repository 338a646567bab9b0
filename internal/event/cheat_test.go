package event_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/eventtest"
)

// cheat is the pupil whose device tries everything. Everyone else has a device too, plays fairly, agrees
// to real dice and never agrees to share.
const cheat = 1

func TestOneDeviceNeverChangesAResultOrAnotherSidesThrow(t *testing.T) {
	games := []string{"judo rolls=4 hold-down=true", "boxing rounds=1 corner-advice=true", "fencing touches=2", "boxing rounds=1 team=true"}
	allowed := map[string]int{}
	for seed := range 16 * *seeds {
		rules := games[seed%len(games)]
		spec := event.Spec{Schedule: event.Schedules()[seed/4%4], Rounds: 3, Roster: eventtest.Roster(4 * eventtest.Rules(t, rules).TeamSize())}
		spec.Listed, spec.Settings.RealDice = true, seed%5 > 0
		l := draw(t, rules, spec, seed)
		for _, p := range l.People {
			l.seat(p.ID)
		}
		for range 120 {
			var accepted []*event.Event
			for _, step := range l.everyStep() {
				if next := l.tryCheating(step); next != nil {
					accepted = append(accepted, next)
					allowed[fmt.Sprintf("%T", step)]++
				}
			}
			l.checkNoOtherSeat()
			if l.random.IntN(2) == 0 {
				l.Event = accepted[l.random.IntN(len(accepted))]
			}
			l.playFairly()
			if l.random.IntN(40) == 0 {
				_ = l.try(event.Autoplay{Match: l.Matches[l.random.IntN(len(l.Matches))].ID, Random: l.random}, agreed)
			}
		}
	}
	for _, step := range []string{"Begin", "Roll", "Enter", "TakeBack", "Answer", "Challenge", "Decline", "Abandon", "Predict"} {
		same(t, step+" was ever allowed", allowed["event."+step] > 0, true)
	}
}

// everyStep is all that a device could send, for anyone's match.
func (l *lesson) everyStep() []event.Step {
	steps := []event.Step{event.Predict{Category: l.Rules().Competition().Categories()[0]}}
	for _, n := range l.Entrants {
		steps = append(steps, event.Challenge{Opponent: n.ID}, event.Decline{Opponent: n.ID}, event.HandOver{From: cheat, To: l.Members(n.ID)[0].ID})
	}
	for _, m := range l.Matches {
		seq := m.Play.Len()
		steps = append(steps, event.Abandon{Match: m.ID},
			event.Answer{Match: m.ID, Seen: m.Revision()}, event.Answer{Match: m.ID, Seen: m.Revision(), Yes: true},
			event.Roll{Match: m.ID, Seq: seq}, event.Roll{Match: m.ID, Seq: seq - 1},
			event.TakeBack{Match: m.ID, Seq: seq}, event.TakeBack{Match: m.ID, Seq: seq - 1},
			event.Enter{Match: m.ID, Seq: seq, Move: ippon}, event.Enter{Match: m.ID, Seq: seq, Move: l.anyMove(m)},
			event.Begin{Match: m.ID}, event.Begin{Match: m.ID, Shared: true}, event.Begin{Match: m.ID, RealDice: true},
			event.Begin{Match: m.ID, RealDice: true, Shared: true}, event.Begin{Match: m.ID, RealDice: true, Opener: cheat})
	}
	return steps
}

func (l *lesson) replay(m *event.Match) game.Match {
	played, err := l.Replay(m)
	if err != nil {
		l.t.Fatal(err)
	}
	return played
}

func (l *lesson) anyMove(m *event.Match) game.Move {
	moves := []game.Move{noScore}
	if m.Result != nil {
		return moves[0]
	}
	if turn := l.replay(m).Turn(); turn.Throw != nil {
		moves = turn.Throw.Moves()
	} else if turn.Choice != nil {
		moves = turn.Choice
	}
	return moves[l.random.IntN(len(moves))]
}

// tryCheating gives the event after a step that was allowed, once it has checked what the step changed.
func (l *lesson) tryCheating(step event.Step) *event.Event {
	next, err := l.Take(l.Person(cheat), step, l.random)
	if err != nil {
		if !slices.ContainsFunc([]error{event.ErrRefused, event.ErrStale, event.ErrForbidden}, func(kind error) bool { return errors.Is(err, kind) }) {
			l.t.Fatalf("%#v: %v", step, err)
		}
		return nil
	}
	for _, was := range l.Matches {
		if harm := l.harm(was, next.Match(was.ID)); harm != "" {
			l.t.Fatalf("%#v %s in match %s of\n%s", step, harm, was.ID, l.state())
		}
	}
	for id, seat := range l.Seats {
		same(l.t, "a seat's key", next.Seats[id].Key, seat.Key)
		same(l.t, "another's prediction", id == cheat || next.Prediction(id) == l.Prediction(id), true)
	}
	return next
}

func (l *lesson) harm(was, now *event.Match) string {
	switch {
	case was == now:
		return ""
	case was.Result != nil:
		return "changed a result"
	case now == nil && was.Stage == event.FriendlyStage && was.Has(cheat):
		return ""
	case now == nil || !was.Has(cheat) && (was.Play != nil || now.Play != nil):
		return "reached into another match"
	case now.Play == nil:
		return "" // a winner has gone through to it
	}
	var before event.Play
	if was.Play != nil {
		before = *was.Play
	}
	after, agreeing := now.Play, before.Offer.By != 0 && before.Offer.By != cheat
	switch {
	case after.Shared, after.RealDice && !before.RealDice && !agreeing, was.Play != nil && after.Opener != before.Opener && !agreeing:
		return "changed how it is played, alone"
	case now.Result != nil && after.RealDice && (!before.Claimed || before.TypedBy == cheat):
		return "recorded a typed result, alone"
	case after.Len() == before.Len() && after.Moves == before.Moves:
		return ""
	}
	longer, shorter := now, before.Moves
	if after.Len() < before.Len() {
		longer, shorter = was, after.Moves
	}
	last, _ := l.replay(longer).Last()
	switch side := last.Turn.Side.Under(after.Opener); {
	case strings.TrimSpace(shorter+" "+last.Move.String()) != longer.Play.Moves:
		return "rewrote the moves"
	case side != game.Nobody && side != was.SideOf(cheat):
		return "made or took back the other side's move"
	case longer == was && (!before.RealDice || side == game.Nobody && before.TypedBy != cheat):
		return "took back a throw that it did not type"
	}
	return ""
}

func (l *lesson) checkNoOtherSeat() {
	_, err := l.FreeSeat(2).TakeSeat(2, l.Seats[cheat].Key)
	same(l.t, "a second seat is refused", errors.Is(err, event.ErrRefused), true)
	_, err = l.LeaveSeat(cheat)
	typed := slices.ContainsFunc(l.Matches, func(m *event.Match) bool { return m.Play != nil && m.Play.TypedBy == cheat })
	same(l.t, "leaving after playing is refused", !typed || err != nil, true)
}

// playFairly has each other side press one button that its controls offer, which must then be allowed.
func (l *lesson) playFairly() {
	for _, n := range l.Entrants[cheat:] {
		duty := l.Duty(n.ID)
		m := duty.Now
		if m == nil {
			if len(duty.Challengers) > 0 && l.random.IntN(3) == 0 {
				l.press(n.ID, event.Challenge{Opponent: duty.Challengers[0]})
			}
			continue
		}
		switch c, seq := l.controls(n.ID, m.ID), m.Play.Len(); {
		case c.AnswerClaim:
			l.answer(n.ID, m.ID, l.random.IntN(3) > 0)
		case c.AnswerOffer:
			l.answer(n.ID, m.ID, !m.Play.Offer.Shared)
		case m.Play == nil:
			l.press(n.ID, event.Begin{Match: m.ID, RealDice: c.AskRealDice})
		case c.TakeBack && l.random.IntN(8) == 0:
			l.press(n.ID, event.TakeBack{Match: m.ID, Seq: seq})
		case !c.Move || c.Waiting && l.random.IntN(8) > 0:
		case c.RealDice || l.replay(m).Turn().Throw == nil:
			l.press(n.ID, event.Enter{Match: m.ID, Seq: seq, Move: l.anyMove(m)})
		default:
			l.press(n.ID, event.Roll{Match: m.ID, Seq: seq})
		}
	}
}
