package server

import (
	"net/http"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/lang"
)

// wantLanguage checks the header, the page's own declaration, and the words themselves.
func (r reply) wantLanguage(tag string) {
	r.t.Helper()
	declared := !r.has("<html") || r.has(`<html lang="`+tag+`"`)
	if got := r.header.Get("Content-Language"); got != tag || !declared || r.has(lang.MarkOpen) != (tag == "qaa") {
		r.t.Errorf("%s is declared to be in %q, want it wholly in %q:\n%.300s", r.request.URL, got, tag, r.body)
	}
	if vary := r.header.Get("Vary"); vary != "Accept-Language, Cookie" {
		r.t.Errorf("%s varies with %q", r.request.URL, vary)
	}
}

func TestAddressThenSavedChoiceThenBrowserPickTheLanguage(t *testing.T) {
	v := newSchool(t).stranger()
	v.get("/").wantLanguage("en-GB")
	v.header.Set("Accept-Language", "it, qaa-CA;q=0.8, en;q=0.5")
	for _, path := range []string{"/", "/?lang=it", "/?lang=%zz", "/nowhere", "/join", "/events", "/print/pack/chess"} {
		v.get(path).wantLanguage("qaa")
	}
	v.get("/rules?lang=en").wantLanguage("en-GB")
	v.get("/lab/judo").wantLanguage("en-GB")
	v.get("/?lang=it").wantLanguage("en-GB")
	v.get("/join?code=ZZZZ&lang=qaa").wantLanguage("qaa") // after a redirect
}

func TestProjectorAndPaperLeaveTheDesksLanguageAlone(t *testing.T) {
	s := newSchool(t)
	teacher := s.organiser()
	code := teacher.create(4, "game", "judo")
	for _, path := range []string{pupilPath(strings.ToLower(code)) + "/projector", deskPath(code) + "/print/pairings", "/print/sheet/judo"} {
		teacher.get(path + "?lang=qaa").wantLanguage("qaa")
		teacher.get(deskPath(code)).wantLanguage("en-GB")
	}
	teacher.header.Set("Accept", "text/event-stream")
	teacher.get(deskPath(code) + "/live?lang=qaa").wantLanguage("qaa")
	teacher.get(deskPath(code) + "/live").wantLanguage("en-GB")
}

func TestTheProjectorsAndThePapersLanguagesLastIntoTheNextLesson(t *testing.T) {
	l := newLesson(t, 4)
	until := l.teacher.listen(l.home + "/projector/live")
	until("slide")
	l.do("settings", "projector-language", "qaa", "paper-language", "fr").wantLanguage("en-GB")
	until("refresh")

	for _, code := range []string{l.code, l.teacher.create(4)} {
		room, projector := l.stranger(), pupilPath(code)+"/projector"
		page := room.get(projector)
		page.wantLanguage("qaa")
		room.get(valueOf(page.byID("slide").Parent, "data-live")).wantOK("slide")
		room.get(projector + "?lang=de").wantLanguage("de")
		room.get(pupilPath(code)).wantLanguage("en-GB")
		l.teacher.get(deskPath(code)+"?tab=print").wantOK("/print/pairings?lang=fr", "/print/rules/judo?lang=fr")
	}
}

func TestTeachersPrintInAChosenLanguage(t *testing.T) {
	v := newSchool(t).stranger()
	const worksheet = "/print/worksheet/judo?lang=qaa&paper=a4&seed=1"
	v.get("/teachers/judo?print-in=qaa").wantOK(`href="`+worksheet+`"`, "For teachers")
	printed := v.get(worksheet)
	printed.wantLanguage("qaa")
	printed.wantOK(`href="/print/answers/judo?paper=a4&seed=1&lang=qaa"`, `href="/print/worksheet/judo?paper=a4&seed=1&lang=en"`)
	v.get("/print/rules/judo?one=%zz").want(http.StatusBadRequest, `href="/print/rules/judo?one=%zz&lang=fr"`)
}

func TestTheSwitchStaysOnAPageThatIsRefused(t *testing.T) {
	v := newSchool(t).stranger()
	v.get("/play/chess?lang=qaa&one=%zz").want(http.StatusBadRequest, `href="/play/chess?one=%zz&lang=en"`)
	v.header.Set("Referer", v.url+"/events")
	v.post("/events/key", "key", "WRONG").want(http.StatusForbidden, `href="/events?lang=qaa"`)
}

func TestAPairHasOneRecordInEveryLanguage(t *testing.T) {
	v := newSchool(t).stranger()
	v.get("/play/judo?seed=1&mode=computer&opens=1&one=Ann&lang=qaa").wantOK(`"pair":["Ann","Computer"]`)
}

func TestGuardRefusesInTheRequestsLanguage(t *testing.T) {
	v := newSchool(t).stranger()
	v.header.Set("Accept-Language", "qaa")
	v.header.Set("Sec-Fetch-Site", "cross-site")
	v.post("/tools/names").want(http.StatusForbidden).wantLanguage("qaa")
}
