package server

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/golden"
)

func TestAWithdrawalMidMatchTellsBothDevices(t *testing.T) {
	for _, schedule := range []string{"rotation", "knockout"} {
		l := newLesson(t, 4, "schedule", schedule)
		other := l.event(l.code).Match(1).Sides[1]
		ada, opponent := l.pupil(l.code, 1), l.pupil(l.code, event.PersonID(other))
		ada.get(l.home).press("Toss and play").wantOK()
		untilAda, untilOpponent := ada.listen(l.home+"/live?match=1"), opponent.listen(l.home+"/live?match=1")
		l.do("withdraw", "person", "1", "clear", "1")
		untilAda("You are out of this event")
		untilOpponent("had a walkover")
		opponent.get(l.home + "?match=1").wantOK().lacks(`value="throw"`)
	}
}

func TestAChallengeAsksAndAFriendlyMakesWay(t *testing.T) {
	l := newLesson(t, 4, "matches-each", "1")
	ada, ben := l.pupil(l.code, 1), l.pupil(l.code, 2)
	l.do("autoplay", "match", "1")
	ada.get(l.home).press(class[1]).wantOK("You have asked " + class[1])
	ben.get(l.home).wantOK("asks you for a friendly").lacks("Toss and play").press("No, thank you").wantOK().lacks("asks you")
	ada.get(l.home).press(class[1]).wantOK()
	ben.get(l.home + "?match=1").press("Let’s play").press("Toss and play").wantOK("Stop this friendly")

	l.do("autoplay", "match", "2")
	ada.get(l.home + "?match=-1").wantOK("Your place")
	ada.get(l.home).press(class[1])
	ben.get(l.home).press("Let’s play").wantOK("Stop this friendly")
	l.do("settings", "odds", "predicting")
	ada.get(l.home + "?match=-1").wantOK("Which is the most likely")
}

func TestEachRoundSaysWhereSharedDevicesGo(t *testing.T) {
	l := newLesson(t, 4, "matches-each", "2")
	// The two who hold the devices meet in round two.
	meeting := l.event(l.code).Rounds()[1].Matches[0]
	var devices []*visitor
	for _, id := range meeting.Sides {
		device := l.pupil(l.code, event.PersonID(id))
		device.get(l.home).press("Toss and play").wantOK()
		devices = append(devices, device)
	}
	l.do("autoplay", "match", "1")
	l.do("autoplay", "match", "2").wantOK("device to table 2")
	l.projector().wantOK("device to table 2")
	devices[0].get(l.home).wantOK().lacks("has no device")
	next := class[l.event(l.code).Rounds()[1].Matches[1].Sides[0]-1]
	devices[1].get(l.home).wantOK("Table 2 has no device").press(next+" has it now").wantOK("Table 2", "Toss and play").lacks("has no device")
	l.projector().lacks("device to table")
}

func TestAResultSheetLeftOpenAsksBeforeOverwriting(t *testing.T) {
	l := newLesson(t, 4)
	ending, more := l.desk("?match=1&winner=1"), l.desk("?match=1")
	l.do("result", "match", "1", "winner", "2", "ending", "time")
	more.press("Both are away").wantOK("Leave it as it is")
	asked := ending.press("Rolled 12").wantOK("Leave it as it is", class[1]+" beat "+class[0])
	if l.event(l.code).Match(1).Winner() != 2 {
		t.Fatal("the result was overwritten without a question")
	}
	if asked.press(textOf(asked.byID("agree"))).wantOK(); l.event(l.code).Match(1).Winner() != 1 {
		t.Error("agreeing did not change the result")
	}
}

func TestChangedPairsAreNamedAndStayOnTheDesk(t *testing.T) {
	l := newLesson(t, 5, "matches-each", "2")
	for _, page := range []reply{l.do("add", "name", "Lena Late"), l.do("withdraw", "person", "2")} {
		if notes := page.byID("repaired"); notes == nil || !strings.Contains(textOf(notes), " v ") {
			t.Errorf("no pairs are named:\n%s", golden.Text(page.body))
		}
		page.press("Print the pairings again").wantOK("Lena Late")
	}
}

func TestWithdrawingTheWinnerAsksFirst(t *testing.T) {
	l := newLesson(t, 2, "matches-each", "1")
	l.do("result", "match", "1", "winner", "1")
	asked := l.do("withdraw", "person", "1").wantOK("gold", "Leave it as it is")
	if l.event(l.code).Entrant(1).Withdrawn {
		t.Fatal("the winner was withdrawn without a question")
	}
	asked.press(textOf(asked.byID("agree"))).wantOK("has withdrawn")
}

func TestTheProjectorMovesOnAndNamesByes(t *testing.T) {
	l := newLesson(t, 3, "schedule", "knockout")
	l.do("settings", "room", "projector")
	l.projector().wantOK(class[0] + " has a bye")
	l.desk("").wantOK(class[0] + " has a bye").press("How to play")
	l.projector().wantOK("showing-rules")
	l.do("autoplay", "match", "1")
	l.projector().wantOK("showing-round", "Final")
}

func TestJointWinnersAreOfferedAPlayOff(t *testing.T) {
	l := newLesson(t, 4, "matches-each", "1")
	l.do("result", "match", "1", "winner", "1")
	ended := l.do("result", "match", "2", "winner", "3").wantOK("2 joint winners")
	l.projector().wantOK("Joint winners")
	l.pupil(l.code, 1).get(l.home).wantOK("Joint winner!")
	ended.press("Play off for gold").wantOK("Play-off")
	l.do("autoplay", "match", "all").wantOK("Give the medals").lacks("joint winners")
}

func TestTeamEventsNameTheirMembersAndExplainAnEmptyReveal(t *testing.T) {
	l := newLesson(t, 10, "team", "true", "matches-each", "1")
	l.do("result", "match", "1", "winner", "1")
	l.desk("?tab=standings").wantOK(class[:10]...)
	l.teacher.get(deskPath(l.code) + "/export/standings.csv").wantOK(class[:10]...)
	l.desk("?tab=odds").press("Reveal the odds").wantOK("bout").lacks("Expected")
	l.projector().wantOK("bout").lacks("Expected")
}

func TestAWeightClassesFinalIsLabelled(t *testing.T) {
	var fields []string
	for i, name := range class[:6] {
		fields = append(fields, "name", name, "group", []string{"Light", "Heavy", "Heavy"}[i%3], "here", fmt.Sprint(i))
	}
	l := newLesson(t, 0, append(fields, "schedule", "knockout", "by-group", "on")...)
	l.desk("").wantOK("Light · Final", "Heavy · Semi-final").press("Tables")
	l.do("settings", "screen", "round")
	l.projector().wantOK("Light · Final")
	l.pupil(l.code, 1).get(l.home).wantOK("Light · Final")
}

func TestWhoWonIsCountedWhereTheOpenerIsKnown(t *testing.T) {
	l := newLesson(t, 6, "matches-each", "1")
	l.desk("?match=1&winner=1").press("Rolled 12").wantOK()
	l.do("settings", "odds", "revealed", "screen", "winners")
	l.projector().wantOK("no result says who went first")
	l.desk("?match=2&winner=3").press("Rolled 12", fill("first", "4")).wantOK()
	l.projector().wantOK("1 in all", "too small to tell")
	l.desk("?tab=odds").press("Use these totals", fill("count-ippon", "15"), fill("wins-first", "9"), fill("wins-second", "6")).wantOK()
	l.projector().wantOK("15 in all", "too small to tell")
}

func TestEachPressRunsTheShareAgainOnTheProjector(t *testing.T) {
	l := newLesson(t, 6, "matches-each", "1")
	l.do("autoplay", "match", "all")
	desk := l.desk("?tab=odds").press("Reveal the odds")
	chart := func(r reply) string {
		r.body = languageChoices.ReplaceAllString(r.body, "")
		return textOf(r.elements("details")[0])
	}
	first := chart(desk.press("Run it again"))
	if got := chart(l.projector().wantOK("19 runs in 20", "Our class")); got != first {
		t.Errorf("the desk shows %s, and the projector %s", first, got)
	}
	if chart(desk.press("Run it again")) == first {
		t.Error("a second press showed the same run")
	}
	l.teacher.post(deskPath(l.code)+"/settings", "follow", "no-such-ending").wantOK()
	l.projector().wantOK("19 runs in 20")
}

// After any of the organiser's commands, each device's main button must work, and a device that has
// none must say what it is waiting for.
func TestNoDeviceIsLeftWithADeadButton(t *testing.T) {
	for seed, schedule := range event.Schedules() {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		l := newLesson(t, 5, "schedule", string(schedule), "real-dice", "on")
		var devices []*visitor
		for id := range 4 {
			devices = append(devices, l.pupil(l.code, event.PersonID(id+1)))
		}
		showing := map[*visitor]string{}
		for range 20 {
			match, person := fmt.Sprint(1+random.IntN(4)), fmt.Sprint(1+random.IntN(5))
			command := [][]string{
				{"withdraw", "person", person}, {"rejoin", "person", person}, {"autoplay", "match", match}, {"reopen", "match", match},
				{"result", "match", match, "absent", "both"}, {"undo"}, {"finish"}, {"undo"}, {"hold", "hold", "on"}, {"hold", "hold", "off"},
				{"settings", "room", "paper"}, {"settings", "room", "devices"}, {"settings", "room", "devices"},
			}[random.IntN(13)]
			l.teacher.post(deskPath(l.code)+"/"+command[0], append(command[1:], "medals", "on", "clear", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15")...)
			for _, device := range devices {
				page := device.get(l.home + showing[device])
				_, query, _ := strings.Cut(valueOf(page.byID("pupil"), "data-live"), "?")
				showing[device] = "?" + query
				label, before := "Roll", l.event(l.code)
				if page.control(label) == nil {
					label = "Toss and play"
				}
				switch {
				case page.control(label) != nil:
					if pressed := page.press(label); pressed.status != http.StatusOK || l.event(l.code) == before {
						t.Fatalf("%s: after %v, %s does nothing:\n%s", schedule, command, label, golden.Text(page.body))
					}
				case page.byID("wait") == nil && page.byID("record") == nil && !page.has("Their turn") && !page.has("You are the judge") && !page.has("board over"):
					t.Fatalf("%s: after %v, a device is stuck:\n%s", schedule, command, golden.Text(page.body))
				}
			}
		}
	}
}
