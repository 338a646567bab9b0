package server

import (
	"fmt"
	"net/http"
	"testing"
)

// A lesson is an event on devices, with its organiser.
type lesson struct {
	*school
	teacher          *visitor
	code, home, play string
}

func newLesson(t *testing.T, players int, fields ...string) *lesson {
	s := newSchool(t)
	teacher := s.organiser()
	code := teacher.create(players, append(fields, "room", "devices")...)
	return &lesson{s, teacher, code, pupilPath(code), pupilPath(code) + "/play"}
}

func (l *lesson) do(command string, fields ...string) reply {
	l.t.Helper()
	return l.teacher.post(deskPath(l.code)+"/"+command, fields...).wantOK()
}

func (l *lesson) desk(query string) reply { return l.teacher.get(deskPath(l.code) + query) }
func (l *lesson) projector() reply        { return l.teacher.get(l.home + "/projector") }

func TestNoSeatIsTakenUnlessTheRoomIsDevices(t *testing.T) {
	for _, room := range []string{"projector", "paper"} {
		l := newLesson(t, 4, "real-dice", "on")
		ada := l.pupil(l.code, 1)
		l.do("settings", "room", room)
		l.stranger().get(l.home).wantOK("No devices are needed").lacks(class[:4]...)
		l.stranger().post(l.home+"/seat", "person", "3").want(http.StatusUnprocessableEntity)
		ada.get(l.home).wantOK("Table 1", "tell your teacher the result").lacks("Toss and play", "friendly")
		ada.post(l.play, "do", "begin", "match", "1", "real", "on").want(http.StatusUnprocessableEntity)
	}
}

func TestClosingJoiningAndFreeingEverySeat(t *testing.T) {
	l := newLesson(t, 4)
	ada := l.pupil(l.code, 1)
	l.do("settings", "odds", "predicting")
	ada.get(l.home).press("Rolled 12").wantOK()
	l.desk("").press("Close joining").wantOK("Joining is closed")
	l.stranger().get(l.home).wantOK("Joining is closed").lacks(class[:4]...)
	l.stranger().post(l.home+"/seat", "person", "3").want(http.StatusUnprocessableEntity)
	l.projector().lacks(">" + l.code)
	ada.get(l.home).wantOK("Toss and play")

	l.desk("?tab=people").press("Free every seat").wantOK("0 of 4", "Open joining").press("Open joining").wantOK()
	ada.get(l.home).wantOK("Tap your name").press(class[0]).wantOK("Rolled 12 ✓")
}

func TestADeviceThatHasPlayedKeepsItsName(t *testing.T) {
	l := newLesson(t, 4)
	cheat := l.pupil(l.code, 1)
	lobby := cheat.get(l.home).wantOK("That’s not me")
	cheat.post(l.home+"/seat", "person", "3").wantOK()
	lobby.press("Toss and play").wantOK()
	l.do("autoplay", "match", "1")
	cheat.get(l.home).wantOK().lacks("That’s not me")
	lobby.press("That’s not me").want(http.StatusUnprocessableEntity, "only the organiser")
	if seats := l.event(l.code).Seats; len(seats) != 1 {
		t.Errorf("one device has %d seats", len(seats))
	}
}

func TestRealDiceAreOffUntilTheOrganiserAllowsThem(t *testing.T) {
	l := newLesson(t, 2)
	ada := l.pupil(l.code, 1)
	ada.get(l.home).wantOK().lacks("real dice")
	ada.post(l.play, "do", "begin", "match", "1", "real", "on").want(http.StatusUnprocessableEntity, "not allowed")
	l.desk("?tab=settings").press("Keep these", func(fields []string) []string { return append(fields, "real-dice", "on") }).wantOK()
	ada.get(l.home).wantOK("We have real dice").press(class[0]).wantOK("Die 1")
	ada.post(l.play, "move", "6-6", "match", "1", "at", "0").wantOK("wins").lacks("Undo")
	l.desk("?round=1").wantOK("Typed in by " + class[0])
}

func TestRealDiceNeedAgreementAndTheirResultNeedsConfirming(t *testing.T) {
	l := newLesson(t, 2, "real-dice", "on", "schedule", "knockout")
	ada, ben := l.pupil(l.code, 1), l.pupil(l.code, 2)
	throw := func(v *visitor, dice string, at int) reply {
		return v.post(l.play, "move", dice, "match", "1", "at", fmt.Sprint(at))
	}
	ada.get(l.home).press(class[0]).wantOK("must agree").lacks("Die 1").press("Never mind").wantOK().lacks("must agree")
	ada.post(l.play, "do", "begin", "match", "1", "real", "on", "opener", "1").wantOK()
	throw(ada, "6-6", 0).want(http.StatusUnprocessableEntity)
	ben.get(l.home).wantOK("asks to use real dice").press("I agree").wantOK("Their turn")

	throw(ada, "3-4", 0).wantOK("Undo", "Their turn")
	throw(ada, "1-1", 1).want(http.StatusUnprocessableEntity, "not your turn")
	throw(ben, "6-6", 1).wantOK("once " + class[0] + " confirms")
	asked := ada.get(l.home).wantOK("That’s right").lacks("Undo")
	ben.post(l.play, "do", "agree", "match", "1", "seen", asked.hidden("seen")).want(http.StatusUnprocessableEntity)
	if l.event(l.code).Over() {
		t.Fatal("the result counted before it was confirmed")
	}
	asked.press("That’s right").wantOK("See your place")
	for _, v := range []*visitor{ada, ben} {
		v.post(l.play, "do", "undo", "match", "1", "at", "2").want(http.StatusUnprocessableEntity, "too late")
	}
	l.desk("").wantOK("Typed in by " + class[1] + ", confirmed by " + class[0])
}

func TestTheOrganiserSettlesADispute(t *testing.T) {
	l := newLesson(t, 2, "real-dice", "on", "schedule", "knockout")
	ada, ben := l.pupil(l.code, 1), l.pupil(l.code, 2)
	ada.get(l.home).press(class[0])
	ben.get(l.home).press("I agree")
	ada.post(l.play, "move", "6-6", "match", "1", "at", "0").wantOK()
	ben.get(l.home).press("That’s wrong").wantOK("Ask your teacher")
	l.desk("").wantOK("stalled").press("More").wantOK("says that is wrong").press("Accept this result").wantOK("accepted by the organiser")
}

func TestTheJoinPageUsesTheProjectorsNames(t *testing.T) {
	l := newLesson(t, 12, "name-style", "first")
	l.stranger().get(l.home).wantOK(">Ada<").lacks("Okafor")
	l.do("settings", "name-style", "numbers")
	l.stranger().get(l.home).wantOK("Tap your number", "Player 12").lacks("Ada")
}

func TestANewNameIsReportedInTheProjectorsStyle(t *testing.T) {
	l := newLesson(t, 4, "name-style", "first")
	l.do("rename", "person", "1", "name", "Adaeze Okafor").wantOK("Ada is now Adaeze.").lacks("Okafor")
}
