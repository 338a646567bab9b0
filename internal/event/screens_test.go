package event_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/eventtest"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/play"
)

// say does an action, and gives its notes.
func (l *lesson) say(action event.Action, style event.NameStyle) string {
	l.t.Helper()
	change, err := l.Apply(action, agreed)
	if err != nil {
		l.t.Fatal(err)
	}
	_ = l.try(action, agreed)
	return strings.Join(change.Say(lang.English, style), " ")
}

func (l *lesson) asked(action event.Action) string {
	l.t.Helper()
	asked, ok := errors.AsType[*event.ConsentError](l.try(action, event.Consent{}))
	if !ok {
		l.t.Fatalf("%#v asked nothing", action)
	}
	return asked.Title(lang.English) + ": " + strings.Join(asked.Lines(lang.English, event.FullNames), "; ")
}

func TestWithdrawingMidMatchLeavesNoDeadButton(t *testing.T) {
	l := begin(t, "fencing", 4, knockout)
	l.roll(1, 4)
	l.do(event.Withdraw{Entrant: 4})
	same(t, "controls", l.controls(1, 1), event.Controls{})
	same(t, "what to show", l.words().Match(l.Duty(1).Last), "P1 had a walkover against P4")
	l.do(event.Rejoin{Entrant: 4})
	same(t, "it carries on", l.Duty(4).Now.Play.Len(), 3)

	l.roll(1, 1000)
	l.press(1, event.Challenge{Opponent: 4})
	l.roll(-1, 3)
	l.do(event.Withdraw{Entrant: 4})
	same(t, "a friendly with someone who has left", l.Duty(1).Now, nil)
}

func TestAChallengeAsks(t *testing.T) {
	l := begin(t, "fencing", 6, knockout)
	l.seat(1, 2)
	l.press(1, event.Challenge{Opponent: 2})
	same(t, "asked", fmt.Sprint(l.Duty(2).Now, l.Duty(2).Challengers, l.Duty(1).Challenged), "<nil> [1] 2")
	l.press(2, event.Decline{Opponent: 1})
	same(t, "declined", fmt.Sprint(l.Duty(2).Challengers, l.Duty(1).Challenged), "[] 0")

	l.press(1, event.Challenge{Opponent: 2})
	l.press(2, event.Challenge{Opponent: 1})
	same(t, "accepted", l.Duty(1).Now, l.Match(-1))
	l.press(2, event.Abandon{Match: -1})
	same(t, "no old challenge is left", len(l.Duty(2).Challengers), 0)

	l.press(1, event.Challenge{Opponent: 2})
	l.do(event.Finish{})
	same(t, "it lapses", len(l.Duty(2).Challengers), 0)
}

func TestAFriendlyHidesNeitherThePredictionNorTheMedals(t *testing.T) {
	l := begin(t, "fencing", 6, knockout)
	for name, moveOn := range []func(){
		func() { l.configure(func(s *event.Settings) { s.Odds = event.Predicting }) },
		func() { l.do(event.Finish{}) },
	} {
		l.press(1, event.Challenge{Opponent: 2})
		l.roll(-1, 3)
		moveOn()
		same(t, fmt.Sprint("put aside by change ", name), l.Duty(1).Now, nil)
		wantError(t, l.step(1, event.Roll{Match: -1, Seq: l.Match(-1).Play.Len()}), event.ErrStale, "put aside")
	}
	l.press(2, event.Challenge{Opponent: 1})
	same(t, "taken up again", l.Duty(1).Now.Play.Len(), 5)
}

func TestOneDeviceToAPairReachesEveryTable(t *testing.T) {
	for n := 4; n <= 15; n++ {
		l := draw(t, "judo", event.Spec{Roster: eventtest.Roster(n), Rounds: 5}, n)
		for i, m := range l.Rounds()[0].Matches {
			l.seat(event.PersonID(m.Sides[i%2]))
		}
		asked := 0
		for !l.Over() {
			for _, h := range l.HandOvers() {
				l.press(event.EntrantID(h.From), h)
				asked++
			}
			for _, m := range l.Rounds()[l.Current().Number-1].Matches {
				holders := l.DevicesAt(m)
				if len(holders) != 1 {
					t.Fatalf("of %d, match %s has devices %v", n, m.ID, holders)
				}
				for l.Match(m.ID).Result == nil {
					l.press(event.EntrantID(holders[0]), event.Roll{Match: m.ID, Seq: l.Match(m.ID).Play.Len()})
				}
			}
		}
		same(t, "some were asked", asked > 0, true)
	}
}

func TestOnlyAHandOverThatWasAskedForIsAllowed(t *testing.T) {
	l := begin(t, "judo", 4, event.Spec{Rounds: 2})
	l.seat(1, 3)
	l.press(1, event.Begin{Match: 1})
	l.press(3, event.Begin{Match: 2})
	wantError(t, l.step(1, event.HandOver{From: 1, To: 4}), event.ErrStale, "no longer needed")
	l.roll(1, 1000)
	l.roll(2, 1000)
	same(t, "round 2", l.pairs(event.RotationStage, 2), "3-1 2-4")
	same(t, "told", l.words().HandOver(l.HandOvers()[0]), "Take P1’s device to table 2, for P2.")
	wantError(t, l.step(3, l.HandOvers()[0]), event.ErrStale, "no longer needed")
}

func TestAStaleResultSheetAsks(t *testing.T) {
	l := begin(t, "judo", 4, knockout)
	sheet := event.Record{Match: 1, Seen: l.Match(1).Revision(), Winner: 1, Walkover: true}
	l.do(event.Record{Match: 1, Winner: 4, Ending: "ippon"})
	same(t, "question", l.asked(sheet), "A result has come in for this match: Match 1: P4 beat P1 (rolled 12)")
	l.asked(event.Reopen{Match: 1, Seen: sheet.Seen})
	same(t, "with consent", l.try(sheet, event.Consent{Matches: []event.MatchID{1}}), nil)
	l.do(sheet) // a second press changes nothing, and so asks nothing

	seen := l.Match(2).Revision()
	l.roll(2, 2)
	l.do(event.Record{Match: 2, Seen: seen, Winner: 2})
	final := event.Record{Match: 3, Seen: l.Match(3).Revision(), Winner: 1}
	l.do(event.Record{Match: 2, Winner: 3})
	wantError(t, l.try(final, agreed), event.ErrStale, "is now P1 v P3")
}

func TestAnArrivalOrAWithdrawalSaysWhichPairsChanged(t *testing.T) {
	l := begin(t, "judo", 5, event.Spec{Rounds: 1})
	same(t, "arrival", l.say(event.Arrive{Name: "Late"}, event.FullNames), "Late joins from round 1. "+
		"Changed in Round 1: table 2, P3 v P4; table 3, P5 v Late. Printed pairings are out of date.")
	same(t, "withdrawal", l.say(event.Withdraw{Entrant: 1}, event.FullNames), "P1 has withdrawn. Played matches stand. "+
		"Changed in Round 1: table 3, P5 v Late, with P2 as judge. Printed pairings are out of date.")

	l = begin(t, "judo", 12, event.Spec{Rounds: 5})
	l.beat(1, 2)
	change, _ := l.Apply(event.Withdraw{Entrant: 3}, agreed)
	told := map[event.MatchID]bool{}
	for _, round := range change.Repaired() {
		for _, m := range round.Matches {
			told[m.ID] = true
		}
	}
	for _, m := range change.Event.Matches {
		was := l.Match(m.ID)
		same(t, "match "+m.ID.String()+" is listed", told[m.ID], was == nil || was.Judge != m.Judge)
	}
}

func TestTakingAMedalAwayAsks(t *testing.T) {
	l := begin(t, "judo", 4, pools)
	l.favouritesWin(event.PoolStage)
	same(t, "question", l.asked(event.Withdraw{Entrant: 1}), "This will take away a medal: P1 would lose the gold medal")
	same(t, "note", l.say(event.Withdraw{Entrant: 1}, event.FullNames), "P1 has withdrawn. Played matches stand. P1 no longer has the gold medal.")
	same(t, "coming back", strings.HasPrefix(l.asked(event.Rejoin{Entrant: 1}), "This will take away 3 medals: P2 would lose the gold"), true)
}

func TestAChosenScreenLapses(t *testing.T) {
	l := begin(t, "judo", 4, event.Spec{Rounds: 2})
	choose := func(s *event.Settings) { s.Screen = "standings" }
	l.configure(choose)
	l.beat(1, 2)
	l.configure(func(s *event.Settings) { s.Title = "Cup" })
	same(t, "within the round", l.Screen(), "standings")
	l.beat(3, 4)
	same(t, "in the next", l.Screen(), "")
	l.configure(choose)
	same(t, "chosen again", l.Screen(), "standings")
	l.configure(func(s *event.Settings) { s.Odds = event.Predicting })
	same(t, "at the prediction", l.Screen(), "")
}

func TestByes(t *testing.T) {
	l := begin(t, "judo", 6, knockout)
	same(t, "knockout", fmt.Sprint(l.Byes(l.Current()), l.Byes(event.Round{Stage: event.KnockoutStage, Number: 2})), "[1 2] []")
	l = begin(t, "judo", 3, pools)
	same(t, "pool", fmt.Sprint(l.Byes(l.Current())), "[3]")
}

func TestAMatchIsASessionOfTheSharedFlow(t *testing.T) {
	l := begin(t, "judo", 2, realDice(knockout))
	l.press(1, event.Begin{Match: 1, RealDice: true, Opener: 2})
	session, err := l.words().Session(l.Match(1), play.Quiz{})
	same(t, "error", err, nil)
	same(t, "opener first", session.View().Names, [2]string{"P2", "P1"})
	same(t, "real dice", session.NeedsDice(), true)
}
