package server

import (
	"net/http"
	"path"
	"testing"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
)

func TestEveryStarterRunsAsAnEvent(t *testing.T) {
	for _, starter := range testSite.Catalogue.Starters() {
		l := newLesson(t, 4, "game", starter.Name, "matches-each", "1")
		l.pupil(l.code, 1).get(l.home).wantOK().press("Toss and play").wantOK("Score sheet")
		l.desk("?match=2&winner=3").press("Not known").wantOK(class[2] + " beat")
		l.do("autoplay", "match", "all").wantOK("end of play")
		l.do("settings", "odds", "revealed")
		for _, screen := range classroom.Screens(l.event(l.code)) {
			l.do("settings", "screen", string(screen))
			l.projector().wantOK("showing-" + string(screen)).lacks(`role="alert"`)
		}
	}
}

func TestAnEventOfAGameFile(t *testing.T) {
	const file = `title = "Big <dice>"
dice = "1d12"
toss = false
score = "hits"
[counters.hits]
wins-at = 1
[[chart]]
call = "hit"
totals = [12]
player = { hits = 1 }
[[chart]]
call = "miss"
`
	teacher := newSchool(t).organiser()
	form := teacher.post("/events/new", "names", class[0]+"\n"+class[1], "room", "devices", "real-dice", "on", "matches-each", "1")
	refused := form.press("Make the draw", fill("game-upload", "name = 3")).want(http.StatusUnprocessableEntity, class[1])
	if refused.problemBeside("game-upload") == "" {
		t.Error("a bad game file has no message beside it")
	}
	// The file is sent once, and is still on offer after another game has been tried.
	form = form.press("Update", fill("game-upload", file)).wantOK("Big <dice>").press("Update", fill("game", "boxing")).wantOK("1 fight")
	code := path.Base(form.press("Make the draw", fill("game", sport.FileName)).wantOK("Big <dice>").path)
	l := &lesson{teacher.school, teacher, code, pupilPath(code), pupilPath(code) + "/play"}
	if page := l.desk(""); len(page.elements("dice")) > 0 {
		t.Error("the game's name became markup")
	}
	teacher.get("/events").wantOK("Big <dice>").press("Same class again").press("Make the draw").wantOK("Big <dice>")

	device := l.pupil(code, event.PersonID(l.event(code).Match(1).Sides[0]))
	device.get(l.home).wantOK().lacks("Toss").press("Tap in our throws").wantOK(`name="die1" value="12"`)
	device.post(l.play, "move", "12", "match", "1", "at", "0").wantOK("wins")
	l.desk("?tab=odds").lacks("Ask for predictions").press("Reveal the odds").wantOK("1 in 12").lacks("in 36")
	l.projector().wantOK("showing-winners")
	l.desk("?tab=print").press("Rules card").wantOK()
}

func TestADrawnKnockoutMatchIsPlayedAgain(t *testing.T) {
	l := newLesson(t, 2, "game", "handball", "schedule", "knockout")
	l.desk("").press("Draw").wantOK("drew with")
	l.do("result", "match", "1", "winner", "draw")
	l.pupil(l.code, 1).get(l.home).wantOK("played again", `id="begin"`)
	l.projector().wantOK("Final")
}
