package server

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/spreadsheet"
	"github.com/dicebout/dicebout/internal/ui/paper/eventpaper"
	"github.com/dicebout/dicebout/internal/ui/web/casual"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
)

func TestACorrectionIsPreviewedAndUndone(t *testing.T) {
	s := newSchool(t)
	teacher := s.organiser()
	code := teacher.create(4, "game", "fencing", "schedule", "knockout")
	do := func(order string, fields ...string) reply { return teacher.post(deskPath(code)+"/"+order, fields...) }
	teacher.get(deskPath(code)+"?match=1&winner=1").wantOK("How many touches did "+class[3]+" have?", `value="15-14"`)
	do("result", "match", "1", "winner", "1", "high", "15", "low", "15").want(http.StatusUnprocessableEntity, "cannot end 15–15")
	do("result", "match", "1", "winner", "1", "score", "15-12").wantOK("15–12")
	do("autoplay", "match", "x").want(http.StatusUnprocessableEntity)
	do("autoplay", "match", "all").wantOK("end of play")

	preview := do("result", "match", "1", "winner", "4").wantOK("This will clear 2 matches")
	if !s.event(code).Over() {
		t.Fatal("the preview changed the event")
	}
	done := do("result", "match", "1", "winner", "4", "clear", preview.hidden("clear")).wantOK("Cleared 2 matches")
	for range 2 {
		do("undo", "after", done.hidden("after")).wantOK()
	}
	if e := s.event(code); !e.Over() || e.Match(1).Winner() != 1 {
		t.Error("two presses of one Undo did not bring back exactly the finished event")
	}
}

func TestTheDeskDoesAllThatTheCommandLineDoes(t *testing.T) {
	s := newSchool(t)
	teacher := s.organiser()
	code := teacher.create(4, "matches-each", "1", "room", "devices", "hold", "on")
	do := func(order string, fields ...string) reply { return teacher.post(deskPath(code)+"/"+order, fields...) }
	pupil := s.pupil(code, 1)
	pupil.get(pupilPath(code)).wantOK("Wait for your teacher")
	do("start", "stage", "rotation", "number", "1").wantOK("started")
	pupil.get(pupilPath(code)).wantOK("Toss and play")
	do("hold", "hold", "off").wantOK("Hold the next round")
	do("result", "match", "1", "moves", "6-6").wantOK("rolled 12")
	do("result", "match", "2", "absent", "both").wantOK("both absent")
	do("reopen", "match", "2").wantOK("open again")
	do("result", "match", "2", "moves", "6-6").wantOK("end of play")
	teacher.get(deskPath(code) + "?tab=standings").wantOK("Place 1, shared by 2")
	do("play-off").wantOK("play off for place 1")
	undone := do("undo").wantOK("Took back the play-off")
	do("add-round", "after", undone.hidden("after")).wantOK("Round 2 of 2")
	do("add-round", "after", undone.hidden("after")).wantOK("Round 2 of 2", "nothing more was done")
	do("add", "name", "<b>Late</b>").wantOK("<b>Late</b>")
	if body := teacher.get(deskPath(code)).body; strings.Contains(body, "<b>Late") {
		t.Error("a name became markup")
	}
	do("rename", "person", "5", "name", "Lena Late").wantOK("is now Lena Late")
	do("withdraw", "person", "5").wantOK("has withdrawn")
	do("rejoin", "person", "5").wantOK("Lena Late")
	do("finish").wantOK("dropped")
	do("tally", "count-ippon", "4", "count-time", "11").wantOK("15 matches")
	do("settings?tab=odds", "odds", "revealed").wantOK("15 in all", "counted on paper")

	teacher.get(deskPath(code)+"/export/matches.csv").wantOK("\ufeff", class[0])
	teacher.get(deskPath(code) + "/export/rolls.csv").wantOK(class[0])
	for _, kind := range eventpaper.MenuFor(lang.English, s.event(code)) {
		teacher.get(deskPath(code) + "?tab=print").wantOK("/print/rules/judo").press(kind.Title).wantOK()
	}
	until := pupil.listen(pupilPath(code) + "/live")
	do("delete").want(http.StatusUnprocessableEntity)
	do("delete", "sure", "on").wantOK("has been erased")
	until("refresh")
	pupil.get(pupilPath(code)).want(http.StatusNotFound)
}

// A delay is an empty start to a request's body, during which something else happens.
type delay func()

func (meanwhile delay) Read([]byte) (int, error) {
	meanwhile()
	return 0, io.EOF
}

func TestAPressThatIsOvertakenByItsDoubleDoesNothing(t *testing.T) {
	l := newLesson(t, 8, "matches-each", "1")
	for _, command := range []string{"add", "add-round"} {
		after := l.event(l.code).Progress.Last.Number
		double := delay(func() { l.do(command, "name", "Lena Late", "after", fmt.Sprint(after)) })
		form := strings.NewReader(fmt.Sprint("name=Lena+Late&after=", after))
		slow := l.teacher.request(http.MethodPost, deskPath(l.code)+"/"+command, "application/x-www-form-urlencoded", io.MultiReader(double, form))
		for _, c := range l.teacher.client.Jar.Cookies(slow.URL) {
			slow.AddCookie(c)
		}
		w := httptest.NewRecorder()
		l.ServeHTTP(w, slow)
		if done := l.event(l.code).Progress.Last.Number - after; done != 1 || !strings.Contains(w.Body.String(), "nothing more was done") {
			t.Errorf("%s was done %d times, or the second press was not explained", command, done)
		}
	}
}

func TestFullPoolsAskBeforeGrowing(t *testing.T) {
	teacher := newSchool(t).organiser()
	add := deskPath(teacher.create(6, "schedule", "pools")) + "/add"
	asked := teacher.post(add, "name", "Lena Late").wantOK("The pools are full")
	teacher.post(add, "name", asked.hidden("name"), "squeeze", asked.hidden("squeeze")).wantOK("7 players")
}

func TestHiddenNamesStayOffTheProjectorAndTheGrid(t *testing.T) {
	s := newSchool(t)
	teacher := s.organiser()
	for _, schedule := range []string{"rotation", "pools-knockout"} {
		code := teacher.create(11, "schedule", schedule, "name-style", "numbers", "team", fmt.Sprint(schedule == "rotation"))
		teacher.post(deskPath(code)+"/autoplay", "match", "1").wantOK("Player ").lacks(class[:11]...)
		teacher.get(deskPath(code) + "?match=1").wantOK("Score sheet").lacks(class[:11]...)
		for range 2 {
			for _, each := range classroom.Screens(s.event(code)) {
				teacher.post(deskPath(code)+"/settings?tab=standings", "screen", string(each)).wantOK().lacks(class[:11]...)
				teacher.get(pupilPath(code) + "/projector").wantOK().lacks(class[:11]...)
			}
			teacher.post(deskPath(code)+"/autoplay", "match", "all")
		}
	}
}

func TestNoOddsBeforeTheReveal(t *testing.T) {
	s := newSchool(t)
	teacher := s.organiser()
	code := teacher.create(4, "room", "devices")
	pupil := s.pupil(code, 1)
	teacher.post(deskPath(code)+"/autoplay", "match", "all").wantOK()
	for _, step := range []string{"hidden", "predicting", "revealed"} {
		desk := teacher.post(deskPath(code)+"/settings?tab=odds", "odds", step, "screen", "odds").wantOK()
		for _, page := range []reply{desk, pupil.get(pupilPath(code)), pupil.get(pupilPath(code) + "/projector")} {
			if shown := page.has("45%"); shown != (step == "revealed") {
				t.Errorf("%s with the odds %s: shown is %t", page.path, step, shown)
			}
		}
	}
}

func TestYouCallItAsksTheThrowerAndTellsTheJudge(t *testing.T) {
	s := newSchool(t)
	code := s.organiser().create(3, "game", "boxing", "room", "devices", "you-call-it", "on")
	m, play := s.event(code).Match(1), pupilPath(code)+"/play"
	pair := [2]*visitor{s.pupil(code, event.PersonID(m.Sides[0])), s.pupil(code, event.PersonID(m.Sides[1]))}
	judge := s.pupil(code, event.PersonID(m.Judge))
	judge.get(pupilPath(code)).wantOK("You are the judge")
	pair[0].post(play, "do", "begin", "match", "1").wantOK()
	opener := s.event(code).Match(1).Play.Opener
	red, blue := pair[opener], pair[opener.Other()]

	red.post(play, "do", "throw", "match", "1", "at", "0").wantOK("You call it!", `name="answer"`)
	until := blue.listen(pupilPath(code) + "/live?match=1")
	until("Their sum")
	judge.get(pupilPath(code)).wantOK("Score sheet").lacks("You call it!")
	last, _ := must(s.event(code).Replay(s.event(code).Match(1))).Last()
	answer := func(v *visitor, n int) reply {
		return v.post(play, "answer", fmt.Sprint(n), "match", "1", "at", "1", "sum", "1")
	}
	answer(blue, last.Move.Total()).want(http.StatusUnprocessableEntity, "opponent’s sum")
	answer(red, 0).wantOK("Not 0")
	answer(red, last.Move.Total()).wantOK("Yes!")
	until("Yes!")
}

func TestWithoutAStoreTheGamesStillWork(t *testing.T) {
	for path, want := range map[string]int{"/rules/judo": http.StatusOK, "/events": http.StatusServiceUnavailable} {
		w := httptest.NewRecorder()
		if WithoutStore(testSite, casual.New(testSite)).ServeHTTP(w, httptest.NewRequest(http.MethodGet, path, nil)); w.Code != want {
			t.Errorf("%s: status %d, want %d", path, w.Code, want)
		}
	}
}

func TestExportsAsWorkbooks(t *testing.T) {
	l := newLesson(t, 4)
	l.do("autoplay", "match", "all")
	for _, label := range []string{"Matches", "Every roll"} {
		file := l.desk("?tab=settings").press(label).wantOK()
		book := must(excelize.OpenReader(strings.NewReader(file.body)))
		if rows := must(book.GetRows(book.GetSheetName(0))); !strings.Contains(fmt.Sprint(rows), class[0]) || file.header.Get("Content-Type") != spreadsheet.MediaType {
			t.Errorf("%s is %s, with the rows %v", file.path, file.header.Get("Content-Type"), rows)
		}
	}
	l.teacher.get(deskPath(l.code) + "/export/matches.pdf").want(http.StatusNotFound)
}

func TestThoseWhoHaveWithdrawnAreNotAwaited(t *testing.T) {
	s := newSchool(t)
	teacher := s.organiser()
	code := teacher.create(7, "room", "devices")
	desk, projector := deskPath(code), pupilPath(code)+"/projector"
	s.pupil(code, 1)
	s.pupil(code, 2)
	withdraw := func(person event.PersonID) {
		must(s.venue.Apply(t.Context(), code, event.Withdraw{Person: person}, event.Consent{All: true}))
	}
	withdraw(2)
	withdraw(7)
	for _, path := range []string{desk, desk + "?tab=people", projector} {
		teacher.get(path).wantOK("1 of 5 has joined")
	}
	withdraw(6)
	s.pupil(code, 3)
	teacher.get(projector).wantOK().lacks("have joined") // half of those who are left have
}
