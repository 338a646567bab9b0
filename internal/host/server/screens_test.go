package server

import (
	"flag"
	"fmt"
	"path"
	"slices"
	"testing"

	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
)

var pictureAll = flag.Bool("devices", false, "picture the desk and a phone too, for each schedule")

// fits fails the test if anything on the projector is off the screen, or runs out of its box.
func fits(t *testing.T, p *browsertest.Page, what string) {
	t.Helper()
	spilt := browsertest.Eval[string](p, `[...document.querySelectorAll(".slide, .contents, .contents > *, .bout .entrant")]
		.filter((e) => e.scrollHeight > e.clientHeight + 2 || e.scrollWidth > e.clientWidth + 2)
		.concat([...document.querySelectorAll(".podium li")].filter((e) => e.getBoundingClientRect().top < 60))
		.map((e) => e.tagName + "." + e.className).join(" ")`)
	// A single pixel too many gives the page a scrollbar.
	if browsertest.Eval[bool](p, `(({scrollHeight, clientHeight, scrollWidth, clientWidth}) => scrollHeight > clientHeight || scrollWidth > clientWidth)(document.documentElement)`) {
		spilt += " the page"
	}
	if spilt != "" {
		t.Errorf("%s does not fit: %s", what, spilt)
	}
}

func signedIn(t *testing.T, s *school, o browsertest.Options) *browsertest.Page {
	t.Helper()
	p := browsertest.New(t, o)
	p.Open(must(s.KeyLink(browsertest.OnHost(s.url))))
	p.Wait("html[data-key=accepted]")
	return p
}

// TestEveryScreenFits shows each of the projector's screens for 31 pupils with long names. With
// DICEBOUT_SHOTS it also pictures them.
func TestEveryScreenFits(t *testing.T) { browsertest.InEachEngine(t, testEveryScreenFits) }

func testEveryScreenFits(t *testing.T, engine browsertest.Engine) {
	screen := browsertest.New(t, browsertest.Options{Engine: engine, Size: browsertest.Projector})
	s := newSchool(t)
	eachScreen(s, func(code, what string) {
		screen.Open(browsertest.OnHost(s.url) + pupilPath(code) + "/projector")
		onShow, _ := classroom.OnShow(s.event(code))
		screen.Wait(".showing-" + string(onShow.Screen))
		fits(t, screen, what)
		screen.Shot("projector-" + what)
	})
}

// eachScreen puts every kind of screen on the projector in turn, and calls show with its event and a name for it.
func eachScreen(s *school, show func(code, what string)) {
	t, teacher := s.t, s.organiser()
	seen := map[string]bool{}
	for i, schedule := range event.Schedules() {
		game := []string{"judo", "boxing", "judo", "fencing"}[i]
		code := teacher.create(31, "schedule", string(schedule), "game", game, "room", "devices", "matches-each", "3", "seed", "7")
		look := func(when string) {
			for _, each := range classroom.Screens(s.event(code)) {
				// Of the screens that go by the game alone, each game's is enough.
				kind := game + string(each)
				if slices.Contains([]string{"round", "bracket", "standings"}, string(each)) {
					kind = fmt.Sprint(schedule, when, string(each))
				}
				if seen[kind] {
					continue
				}
				seen[kind] = true
				teacher.post(deskPath(code)+"/settings", "screen", string(each)).wantOK()
				show(code, fmt.Sprintf("%s-%s-%s", schedule, when, string(each)))
			}
			if *pictureAll {
				pictureDevices(t, s, code, fmt.Sprint(schedule, "-", when))
			}
		}
		for _, m := range s.event(code).Rounds()[0].Matches[3:9] {
			s.autoplay(code, m.ID)
		}
		look("early")
		s.autoplay(code, 0)
		teacher.post(deskPath(code)+"/hands", "count-"+s.event(code).Rules().Competition().Categories()[0], "12").wantOK()
		teacher.post(deskPath(code)+"/settings", "odds", "revealed").wantOK()
		look("end")
	}
	// These medals go to the longest names.
	longest := teacher.post("/events/new", "names", class[2]+"\n"+class[15]+"\n"+class[16], "schedule", "knockout", "do", "draw").wantOK()
	teacher.post(longest.path+"/autoplay", "match", "all").wantOK()
	show(path.Base(longest.path), "podium-of-long-names")

	games := [][]string{{"game-upload", longChart()}}
	for _, starter := range testSite.Catalogue.Starters() {
		games = append(games, []string{"game", starter.Name})
	}
	for _, game := range games {
		code := teacher.create(4, game...)
		s.autoplay(code, 0)
		for _, key := range []string{"rules", "dice"} {
			teacher.post(deskPath(code)+"/settings", "odds", "revealed", "screen", key).wantOK()
			show(code, s.event(code).Format.Game+"-"+key)
		}
	}

	teams := teacher.create(31, "team", "true", "room", "projector")
	for _, key := range []string{"teams", "round", "standings"} {
		teacher.post(deskPath(teams)+"/settings", "screen", key).wantOK()
		show(teams, "teams-"+key)
	}
}

func pictureDevices(t *testing.T, s *school, code, what string) {
	t.Run(what, func(t *testing.T) {
		host, desk := browsertest.OnHost(s.url), signedIn(t, s, browsertest.Options{Size: browsertest.Projector})
		phone := browsertest.New(t, browsertest.Options{Size: browsertest.Phone})
		must(s.venue.FreeSeat(code, 3))
		phone.Open(host + pupilPath(code))
		phone.Shot("phone-" + what + "-names")
		phone.Click("#seat-3")
		phone.Wait("#lobby")
		phone.Shot("phone-" + what)
		for _, tab := range []string{"", "standings", "people", "odds", "print", "settings"} {
			desk.Open(host + deskPath(code) + "?tab=" + tab)
			desk.FullShot("desk-" + what + "-" + tab)
		}
	})
}

// longChart is a game file with twelve calls, and more totals than fit on one screen.
func longChart() string {
	file := "title = \"Long chart\"\ndice = \"1d20\"\nscore = \"steps\"\n[counters.steps]\nwins-at = 20\n"
	for total := 1; total < 12; total++ {
		file += fmt.Sprintf("[[chart]]\ncall = \"stride %[1]d\"\ntotals = [%[1]d]\nplayer = { steps = %[1]d }\n", total)
	}
	return file + "[[chart]]\ncall = \"rest\"\n"
}
