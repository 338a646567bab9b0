package server

import (
	"fmt"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/lang"
)

type tab = browsertest.Page

// press clicks once the page will take a tap, and waits for the answer.
func press(p *tab, selector string) {
	p.Wait("html:not([data-busy])")
	p.Click(selector)
	p.Wait("html:not([data-loading])")
}

func chooseFile(p *tab, names []string) {
	p.Exec(`{ const chosen = new DataTransfer(), field = document.getElementById("file");
		chosen.items.add(new File([` + browsertest.Quote(strings.Join(names, "\n")) + `], "class.txt"));
		field.files = chosen.files;
		field.dispatchEvent(new Event("input", {bubbles: true})); }`)
}

// setUp pastes a few names, or uploads the whole class.
func setUp(t *testing.T, s *school, names []string, choices ...string) (desk *tab, code string) {
	desk = signedIn(t, s, browsertest.Options{Size: browsertest.Projector})
	if strings.Contains(desk.URL(), s.key()) {
		t.Error("the key is still in the address bar")
	}
	press(desk, "header a[href='/events']")
	desk.Wait("#new")
	desk.Shot("events")
	press(desk, "#new")
	if len(names) < len(class) {
		desk.Fill("#names", strings.Join(names, "\n"))
	} else {
		chooseFile(desk, names)
	}
	desk.WaitText("#plan", fmt.Sprint(len(names), " players"))
	for _, choice := range choices {
		press(desk, choice)
	}
	desk.Wait("html:not([data-busy])")
	desk.Axe()
	desk.FullShot(fmt.Sprint("set-up-", len(names)))
	press(desk, "#draw")
	desk.Wait("#grid")
	return desk, desk.URL()[strings.LastIndex(desk.URL(), "/")+1:]
}

func openProjector(t *testing.T, s *school, code string) *tab {
	p := browsertest.New(t, browsertest.Options{Size: browsertest.Projector})
	p.Open(browsertest.OnHost(s.url) + pupilPath(code) + "/projector")
	return p
}

func joinAs(t *testing.T, s *school, code string, person int) *tab {
	p := browsertest.New(t, browsertest.Options{Size: browsertest.Phone})
	p.Open(browsertest.OnHost(s.url) + "/join")
	p.Fill("#code", strings.ToLower(code))
	press(p, "#join")
	press(p, fmt.Sprint("#seat-", person))
	p.Wait("#lobby")
	return p
}

// rollOut plays a match to its end, and has each roll reach both devices before the next.
func rollOut(a, b *tab) {
	for moves := 0; ; moves++ {
		for _, p := range []*tab{a, b} {
			p.Wait(fmt.Sprintf("#board[data-moves='%d']", moves))
		}
		switch {
		case a.Has("#board.over"):
			return
		case a.Has("#go[value=throw]"):
			press(a, "#go")
		default:
			press(b, "#go")
		}
	}
}

func TestALessonWithDevices(t *testing.T) {
	browsertest.Need(t)
	s := newSchool(t)
	// Seeded by the list, 1 has a bye and 2 meets 3. The fourth name is away.
	desk, code := setUp(t, s, class[:4], "[name=here][value='3']", "[name=schedule][value=knockout]", "[name=real-dice]", "#finer summary", "[name=listed]")
	screen := openProjector(t, s, code)
	if browsertest.Eval[bool](screen, "isSecureContext") {
		t.Fatal("this is a secure context, unlike a school's network")
	}
	screen.WaitText(".code", code)
	screen.Axe()
	ada, ben, maxi := joinAs(t, s, code, 1), joinAs(t, s, code, 2), joinAs(t, s, code, 3)
	desk.WaitText("#joined", "3 of 3")
	screen.WaitText(".showing-round .bout", class[1])
	ben.WaitText("#meeting", class[2])
	ben.Axe()

	press(desk, "#tabs a[href$=people]")
	desk.Fill("#late-name", "Lena Late")
	press(desk, "#add")
	desk.Axe()
	ada.WaitText("#meeting", "Lena Late")
	press(ada, "#with-real-dice summary")
	press(ada, "[name=opener][value='1']")
	for _, die := range []string{"die1", "die2"} {
		press(ada, "[name="+die+"][value='6']")
	}
	ada.Wait("#board.over")

	press(ben, "#begin")
	maxi.Wait("#board")
	maxi.Reload()
	maxi.Wait("#board")
	maxi.Axe()
	maxi.Shot("phone-playing")
	rollOut(ben, maxi)
	screen.WaitText("h1", "Final")
	press(ben, "#controls a")
	ben.Wait("#begin")

	// The final is under way when the teacher finds that Ada's win was really Lena's.
	ada.WaitText("#controls a", "Next: Table")
	press(ada, "#controls a")
	press(ada, "#begin-shared")
	finalist := ben
	if s.event(code).Duty(3).Now.Has(1) {
		finalist = maxi
	}
	press(finalist, "[value=agree]")
	ada.Wait("#unshare")
	press(ada, "#go")
	ada.Wait("#board[data-moves='1']")
	press(desk, "#tabs a:first-child")
	press(desk, ".rounds a:first-child")
	press(desk, "#grid a[href*='winner=4']")
	press(desk, ".endings [value=ippon]")
	desk.WaitText("#confirm", "This will clear 1 match")
	desk.Shot("desk-correction")
	press(desk, "#agree")
	ada.WaitText("#meeting", "For bronze")

	desk.Exec("window.confirm = () => true")
	press(desk, "#autoplay")
	screen.Wait(".podium .gold")
	screen.Axe()
	press(desk, "#tabs a[href$=odds]")
	press(desk, "#ask")
	press(ada, "#predict [value=two-waza-ari]")
	screen.WaitText(".guesses tbody tr:nth-child(2)", "1")
	press(desk, "#reveal")
	screen.WaitText(".versus", "4 in all")
	screen.WaitText(".sample-note", "1 of 1 predicted it")
	ada.Wait("#odds .versus")
	ada.Shot("phone-odds")
	ada.FitsWidth()
	screen.Axe()
	desk.Axe()
}

func TestALessonWithTheProjectorAlone(t *testing.T) {
	browsertest.Need(t)
	s := newSchool(t)
	desk, code := setUp(t, s, class, "[name=game][value=fencing]", "[name=schedule][value=pools-knockout]")
	screen := openProjector(t, s, code)
	screen.Wait(".showing-join")
	press(desk, "#to-projector")
	screen.WaitText(".showing-round h1", "Pools, round 1")
	if e := s.event(code); e.Rules().Words(lang.English).Summary() != "5 touches" {
		t.Errorf("the pools are played with %s", e.Rules().Words(lang.English).Summary())
	}
	for table := 1; table <= 2; table++ {
		press(desk, fmt.Sprintf("#grid li:nth-child(%d) a.entrant", table))
		if desk.Wait("#result"); table == 1 {
			desk.Axe()
			desk.Shot("desk-result")
		}
		press(desk, ".endings [value='5-3']")
		screen.WaitText(".what p", fmt.Sprint(table, " of"))
	}
	press(desk, "#take-back")
	screen.WaitText(".what p", "1 of")
	desk.Axe()
	screen.Axe()
	desk.Shot("desk-projector-room")

	desk.Exec("window.confirm = () => true")
	press(desk, "#finish")
	screen.Wait(".podium .gold")
	press(desk, "#tabs a[href$=standings]")
	desk.Axe()
	press(desk, "#tabs a[href$=odds]")
	desk.Fill("#tallies [name=count-by-1]", "9")
	desk.Fill("#tallies [name=count-by-2]", "6")
	press(desk, "#tallies .use-totals")
	press(desk, "#reveal")
	screen.WaitText(".versus", "15 in all")
	desk.Wait(".running")
	if browsertest.Eval[bool](desk, `document.querySelector(".running").getBoundingClientRect().bottom + scrollY > innerHeight`) {
		t.Error("the running share is not on the desk's first screenful")
	}
	desk.Resize(browsertest.Phone)
	press(desk, "#tabs a[href$=settings]")
	desk.FitsWidth()
	desk.Axe()
}

func TestEightTabsAndARestart(t *testing.T) {
	browsertest.Need(t)
	s := newSchool(t)
	teacher := s.organiser()
	code := teacher.create(2, "game", "fencing", "room", "devices")
	first := joinAs(t, s, code, 1)
	press(first, "#begin")
	first.Expect("net::ERR_")
	last := first
	for range 7 {
		last = first.Tab()
		last.Expect("net::ERR_")
		last.Open(browsertest.OnHost(s.url) + pupilPath(code))
	}
	press(last, "#go")
	last.Wait("#board[data-moves='1']")
	// All eight count as visible here, which is the harder case.
	first.Wait("#board[data-moves='1']")

	const hide = `Object.defineProperty(document, "hidden", {value: %t, configurable: true});
		document.dispatchEvent(new Event("visibilitychange"))`
	last.Exec(fmt.Sprintf(hide, true))
	press(first, "#go")
	if first.Wait("#board[data-moves='2']"); last.Has("#board[data-moves='2']") {
		t.Error("a hidden tab kept its stream")
	}
	last.Exec(fmt.Sprintf(hide, false))
	last.Wait("#board[data-moves='2']")

	s.stop()
	last.Wait("html[data-offline]")
	again := openSchool(t, s.dir, Options{Addr: strings.TrimPrefix(s.url, "http://")})
	again.organiser().post(deskPath(code)+"/autoplay", "match", "1").wantOK()
	first.Wait("html:not([data-offline]) #board.over")
	last.Wait("html:not([data-offline]) #board.over")
}
