package server

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/golden"
	"github.com/dicebout/dicebout/internal/lang"
)

// A transcript collects the text of pages for one golden file.
type transcript struct {
	*school
	teacher *visitor
	code    string
	text    strings.Builder
}

// newStillSchool stops the clock, so the projector always shows the first of its pages.
func newStillSchool(t *testing.T) *school {
	return openSchool(t, t.TempDir(), Options{Addr: "127.0.0.1:0"}, func(a *App) {
		a.now = func() time.Time { return time.Unix(0, 0) }
	})
}

func newTranscript(t *testing.T, file string) *transcript {
	s := newStillSchool(t)
	tr := &transcript{school: s, teacher: s.organiser()}
	t.Cleanup(func() { golden.Check(t, "testdata/"+file+".txt", tr.text.String()) })
	return tr
}

var (
	dates = regexp.MustCompile(`\d{1,2} [A-Z][a-z]+ \d{4}, \d\d:\d\d`)
	word  = regexp.MustCompile(`\pL{2,}`)
	// chrome is what every page with navigation, or every tab of the desk, repeats.
	chrome = regexp.MustCompile(`(?s)<header class="top">.*?</header>|<footer.*?</footer>|<header class="desk-top".*?</header>|<form id="remote".*?</form>`)
	// languageChoices are left out so that a new language changes no transcript.
	languageChoices = regexp.MustCompile(`(?s)<nav id="languages".*?</nav>|<details id="projector-language".*?</details>|<form id="paper-language".*?</form>`)
)

// unworded is what pages may show that is no message: names, game files' titles, addresses, and the
// punctuation of [golden.Text].
var unworded = regexp.MustCompile(`\{[^}]*\}| → \S*| [a-z0-9-]+=\S*|disabled:|dicebout|Dice (wrestling|darts|handball|archery)|Year 7|Lena Later?|Light|Heavy|7[AB]|Team \d|\b[A-Z0-9]{6}\b|` +
	strings.Join(strings.Fields(strings.Join(class, " ")), `|`))

// checkWorded fetches a page again in a language that marks its messages, and looks for any other text.
func (tr *transcript) checkWorded(title string, r reply) {
	marked := tr.site
	marked.Languages = lang.Languages{lang.Marked()}
	app := must(NewApp(Config{Site: marked, Casual: http.NotFoundHandler(), Venue: tr.venue}))
	app.network.listener = tr.network.listener
	app.network.chosen.Store(new(""))
	w := httptest.NewRecorder()
	app.ServeHTTP(w, r.request)
	wantWorded(tr.t, title, lang.Unmarked(golden.Text(w.Body.String())))
}

// wantWorded looks at what is left of a page once its messages are taken out.
func wantWorded(t *testing.T, title, left string) {
	t.Helper()
	if words := word.FindAllString(unworded.ReplaceAllString(left, ""), 12); words != nil {
		t.Errorf("%s: these words bypass the printer: %s", title, words)
	}
}

func (tr *transcript) addWhole(title string, r reply) {
	if r.request != nil && r.request.Method == http.MethodGet {
		tr.checkWorded(title, r)
	}
	text := dates.ReplaceAllString(golden.Text(languageChoices.ReplaceAllString(r.body, "")), "DATE")
	text = strings.ReplaceAll(text, fmt.Sprint(tr.server.Port()), "PORT")
	fmt.Fprintf(&tr.text, "======== %s (%d)\n%s\n", title, r.status, text)
}

func (tr *transcript) add(title string, r reply) reply {
	tr.addWhole(title, reply{request: r.request, status: r.status, body: chrome.ReplaceAllString(r.body, "")})
	return r
}

var overlays = regexp.MustCompile(`(?s)<section id="repaired".*?</section>|<div id="said".*`)

// addOverlay keeps only what lies on top of the desk: its notes, questions and sheets.
func (tr *transcript) addOverlay(title string, r reply) {
	tr.addWhole(title, reply{request: r.request, status: r.status, body: strings.Join(overlays.FindAllString(r.body, -1), "")})
}

func (tr *transcript) do(action string, fields ...string) reply {
	return tr.teacher.post(deskPath(tr.code)+"/"+action, fields...)
}

func (tr *transcript) create(players int, fields ...string) {
	tr.code = tr.teacher.create(players, append(fields, "seed", "7")...)
}

// autoplay plays a match, or with 0 all of them, with the same dice every time.
func (s *school) autoplay(code string, match event.MatchID) {
	must(s.venue.Apply(s.t.Context(), code, event.Autoplay{Match: match, Random: game.Seed(uint64(match) + 1).Rand(0)}, event.Consent{}))
}

func (tr *transcript) autoplay(match event.MatchID) { tr.school.autoplay(tr.code, match) }

func (tr *transcript) addTabs(when string, tabs ...string) {
	for _, tab := range tabs {
		tr.add(when+": desk, tab "+tab, tr.teacher.get(deskPath(tr.code)+"?tab="+strings.TrimPrefix(tab, "tables")))
	}
}

func (tr *transcript) addScreens(when string, screens ...string) {
	for _, screen := range screens {
		tr.do("settings", "screen", strings.TrimPrefix(screen, "automatic"), "run", "1").wantOK()
		tr.add(when+": projector, "+screen, tr.teacher.get(pupilPath(tr.code)+"/projector"))
	}
	tr.do("settings", "screen", "").wantOK()
}

func TestGoldenHomeAndSetUp(t *testing.T) {
	tr := newTranscript(t, "home")
	stranger, names := tr.stranger(), strings.Join(class[:5], "\n")
	tr.addWhole("events, without the key", stranger.get("/events"))
	tr.add("a wrong key", stranger.post("/events/key", "key", "WRONG"))
	tr.add("join", stranger.get("/join"))
	tr.add("a wrong code", stranger.get("/join?code=BBBBBB"))
	tr.add("no events", tr.teacher.get("/events"))
	tr.add("set-up, empty", tr.teacher.get("/events/new"))
	tr.add("set-up, devices", tr.teacher.post("/events/new", "names", names, "room", "devices", "game", "boxing"))
	tr.add("set-up, a file with groups", tr.teacher.upload("game", "fencing", "schedule", "pools-knockout",
		"file", "Surname;First name;Form\r\nOkafor;Ada;7A\r\nDubois;Chloé;7A\r\nLi;Bo;7B\r\nChen;Mei;7B\r\nTotal;;\r\n"))
	tr.add("set-up, a question", tr.teacher.post("/events/new", "names", "Ada, Ben\nChloé, Dev\nEfua, Farid"))
	tr.add("set-up, a bad field", tr.teacher.post("/events/new", "names", names, "minutes", "soon", "do", "draw"))
	tr.create(5, "title", "Year 7")
	tr.add("one event", tr.teacher.get("/events"))
	tr.add("an unknown event", tr.teacher.get("/events/BBBBBB"))
	tr.add("a new key", tr.teacher.post("/events/new-key"))
	tr.add("deleted", tr.do("delete", "sure", "on"))
}

func TestGoldenRotation(t *testing.T) {
	tr := newTranscript(t, "rotation")
	tr.create(7, "room", "projector", "matches-each", "2")
	tr.addWhole("the draw", tr.teacher.get(deskPath(tr.code)))
	tr.addOverlay("how it ended", tr.teacher.get(fmt.Sprint(deskPath(tr.code), "?match=1&winner=", tr.event(tr.code).Match(1).Sides[0])))
	tr.addOverlay("a result", tr.do("result", "match", "1", "winner", fmt.Sprint(tr.event(tr.code).Match(1).Sides[0]), "ending", "ippon"))
	tr.autoplay(2)
	tr.addOverlay("more", tr.teacher.get(deskPath(tr.code)+"?match=2"))
	tr.addTabs("early", "tables", "standings", "people", "odds", "print", "settings")
	tr.addScreens("early", "automatic", "rules", "standings")
	tr.addOverlay("an arrival", tr.do("add", "name", "Lena Late"))
	tr.addOverlay("a new name", tr.do("rename", "person", "8", "name", "Lena Later"))
	tr.addOverlay("a withdrawal", tr.do("withdraw", "person", "8"))
	tr.addOverlay("undo", tr.do("undo"))
	tr.autoplay(0)
	tr.addTabs("end", "tables", "standings")
	tr.addScreens("end", "automatic")
	tr.do("settings", "odds", "predicting").wantOK()
	tr.do("hands", "count-ippon", "4", "count-two-waza-ari", "2").wantOK()
	tr.addTabs("predicting", "odds")
	tr.addScreens("predicting", "predict")
	tr.do("settings", "odds", "revealed").wantOK()
	tr.addTabs("revealed", "odds")
	tr.addScreens("revealed", "odds", "winners", "closing", "dice")
}

func TestGoldenSchedules(t *testing.T) {
	var grouped []string
	for i, name := range class[:7] {
		grouped = append(grouped, "name", name, "group", []string{"Light", "Heavy"}[i%2], "here", fmt.Sprint(i))
	}
	for _, c := range []struct {
		file    string
		players int
		fields  []string
		screens []string
	}{
		{"pools", 7, []string{"schedule", "pools", "game", "boxing", "room", "paper", "name-style", "first"}, []string{"pools"}},
		{"knockout", 6, []string{"schedule", "knockout", "game", "fencing", "room", "projector"}, []string{"bracket"}},
		{"pools-knockout", 6, []string{"schedule", "pools-knockout", "game", "fencing", "pool-size", "3", "name-style", "numbers"}, []string{"pools", "bracket"}},
		{"teams", 14, []string{"team", "true", "matches-each", "2", "room", "projector"}, []string{"teams", "standings"}},
		{"weight-classes", 0, append(grouped, "schedule", "knockout", "by-group", "on"), []string{"bracket", "standings"}},
	} {
		t.Run(c.file, func(t *testing.T) {
			tr := newTranscript(t, c.file)
			tr.create(c.players, c.fields...)
			first := tr.event(tr.code).Matches[0]
			tr.addOverlay("how it ended", tr.teacher.get(fmt.Sprint(deskPath(tr.code), "?match=", first.ID, "&winner=", first.Sides[0])))
			tr.autoplay(first.ID)
			tr.addWhole("early: desk", tr.teacher.get(deskPath(tr.code)))
			tr.addTabs("early", "standings", "people")
			tr.addScreens("early", append(c.screens, "automatic")...)
			tr.autoplay(0)
			tr.addTabs("end", "tables", "standings")
			tr.do("settings", "odds", "revealed").wantOK()
			tr.addScreens("end", append(c.screens, "automatic", "odds")...)
			loser := tr.event(tr.code).Match(first.ID).Loser()
			tr.addOverlay("a correction", tr.do("result", "match", first.ID.String(), "winner", fmt.Sprint(loser)))
		})
	}
}

// beginFirst tosses until the first side opens, so that the page is the same every time.
func (tr *transcript) beginFirst(v *visitor, match string) reply {
	for {
		begun := v.post(pupilPath(tr.code)+"/play", "do", "begin", "match", match).wantOK()
		if tr.event(tr.code).Match(event.ParseMatchID(match)).Play.Opener == game.First {
			return begun
		}
		tr.do("reopen", "match", match, "clear", match).wantOK()
	}
}

func TestGoldenPupils(t *testing.T) {
	tr := newTranscript(t, "pupil")
	tr.create(5, "game", "boxing", "room", "devices", "matches-each", "2", "hold", "on", "you-call-it", "on", "real-dice", "on")
	home, play, e := pupilPath(tr.code), pupilPath(tr.code)+"/play", tr.event(tr.code)
	tr.addScreens("nobody has joined", "automatic")
	seat := func(id event.EntrantID) *visitor { return tr.pupil(tr.code, event.PersonID(id)) }
	m, other := e.Match(1), e.Match(2)
	red, blue, judge, alone := seat(m.Sides[0]), seat(m.Sides[1]), seat(max(m.Judge, other.Judge)), seat(other.Sides[0])
	tr.add("the names", tr.stranger().get(home))
	tr.addTabs("held", "tables", "people")
	tr.add("held", red.get(home))
	tr.do("start", "stage", "rotation", "number", "1").wantOK()
	tr.add("ready", red.get(home))
	tr.add("the judge", judge.get(home))
	tr.add("the toss", tr.beginFirst(red, "1"))
	tr.add("the other's turn", blue.get(home))
	tr.add("a press out of turn", blue.post(play, "do", "throw", "match", "1", "at", "0"))

	must(tr.venue.Configure(tr.code, func(s *event.Settings) { s.RealDice = true }))
	tr.add("real dice", alone.post(play, "do", "begin", "match", "2", "real", "on", "opener", fmt.Sprint(other.Sides[0])))
	tr.add("a sum", alone.post(play, "move", "3-4", "match", "2", "at", "0"))
	tr.add("a wrong answer", alone.post(play, "answer", "6", "match", "2", "at", "1", "sum", "1"))
	tr.add("the judge's table", judge.get(home))
	tr.do("settings", "you-call-it", "off").wantOK()
	tr.do("result", "match", "1", "moves", "6-6 1").wantOK()
	tr.add("a match that has ended", red.get(home+"?match=1"))
	tr.add("between rounds", red.get(home))
	tr.autoplay(0)
	tr.add("the end", red.get(home))
	tr.do("settings", "odds", "predicting").wantOK()
	tr.add("a prediction", red.post(play, "do", "predict", "category", "knockout"))
	tr.do("settings", "odds", "revealed").wantOK()
	tr.add("the odds", red.get(home))
	tr.do("settings", "joining", "closed").wantOK()
	tr.add("joining is closed", tr.stranger().get(home))
	tr.do("settings", "room", "paper").wantOK()
	tr.add("no devices", tr.stranger().get(home))
}

func TestGoldenAgreements(t *testing.T) {
	tr := newTranscript(t, "agreements")
	tr.create(4, "room", "devices", "matches-each", "2", "real-dice", "on")
	home, play := pupilPath(tr.code), pupilPath(tr.code)+"/play"
	ada, ben := tr.pupil(tr.code, 1), tr.pupil(tr.code, 2)
	tr.beginFirst(ada, "1")
	tr.add("asking for real dice", ada.get(home).press("Use real dice"))
	tr.add("being asked", ben.get(home)).press("I agree")
	tr.add("a typed result", ada.post(play, "move", "6-6", "match", "1", "at", "0"))
	tr.add("disputed", tr.add("to confirm", ben.get(home)).press("That’s wrong"))
	tr.addTabs("disputed", "tables")
	tr.addOverlay("to settle", tr.teacher.get(deskPath(tr.code)+"?match=1"))
	ben.get(home).press("That’s right")
	tr.add("a challenge sent", ada.get(home).press(class[1]))
	tr.add("a challenge received", ben.get(home))
	tr.autoplay(2)
	tr.addTabs("confirmed", "tables&round=1")
}
