package paper_test

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/paper"
	"github.com/dicebout/dicebout/internal/ui/paper/eventpaper"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

var (
	sizes   = []paper.Size{paper.A4, paper.Letter}
	pdfPage = regexp.MustCompile(`/Type\s*/Page\b`)
	pdfSize = map[paper.Size]*regexp.Regexp{
		paper.A4:     regexp.MustCompile(`/MediaBox \[ ?0 0 59[456][.\d]* 84[12][.\d]* ?\]`),
		paper.Letter: regexp.MustCompile(`/MediaBox \[ ?0 0 612 792 ?\]`),
	}
)

// misfits lists whatever runs over its page or out of its place, names that cover one another, and
// spare height that goes where nobody writes. It also lists words that are broken to fit, and type that
// is set smaller: in English at all, as it is laid out to need no script, and otherwise by over a quarter.
const misfits = `(() => {
	const found = [], slack = 1.5, mm = 96 / 25.4, box = (e) => e.getBoundingClientRect();
	document.querySelectorAll(".page").forEach((page, i) => {
		const say = (what, e) => found.push("page " + (i + 1) + ": " + what + ": " + e.textContent.trim().slice(0, 40));
		const style = getComputedStyle(page), over = parseFloat(style.height) - parseFloat(style.minHeight);
		if (over > slack) say("too tall by " + Math.round(over) + "px", page);
		const scale = style.getPropertyValue("--type"), english = page.matches(":lang(en)");
		if (scale < (english ? 1 : 0.75)) say("type is scaled to " + scale, page);
		for (const e of page.querySelectorAll("th, td, h2, h3, p, li, dt, footer, .slip, .masthead")) {
			if (e.scrollWidth > e.clientWidth + slack) say("too wide", e);
		}
		for (const e of page.querySelectorAll("[style*=overflow-wrap]")) {
			if (!english) say("a word is broken", e);
		}
		for (const e of page.querySelectorAll("thead tr:not(.names)")) {
			if (box(e).height > 15 * mm) say("a heading row has spare height", e);
		}
		for (const e of page.querySelectorAll(".slip, .tally")) {
			const parts = [...e.children].map(box), used = parts.reduce((sum, part) => sum + part.height, 0);
			// The program allows for text on the high side, and so by more where there is more text.
			if (box(e).height - used > (e === page ? 45 : 22) * (english ? 1 : 1.4) * mm) say("room to write in is left unused", e);
		}
		for (const e of page.querySelectorAll("table")) {
			if (getComputedStyle(e).flexGrow !== "0") say("Firefox will not stretch this table in print", e);
		}
		for (const round of page.querySelectorAll(".knockout .round")) {
			const parts = [...round.querySelectorAll("h3, .name, .note:not(:empty)")];
			parts.slice(1).forEach((e, j) => box(e).top < box(parts[j]).bottom - slack && say("overlaps", e));
		}
	});
	return found;
})()`

// A press is a browser tab and a server with one event.
type press struct {
	*browsertest.Page
	t     *testing.T
	url   string
	lang  *lang.Printer
	event *event.Event
}

func inEachEngine(t *testing.T, test func(*testing.T, *press)) {
	t.Parallel()
	browsertest.InEachEngine(t, func(t *testing.T, engine browsertest.Engine) {
		test(t, newPress(t, browsertest.Options{Engine: engine}))
	})
}

func newPress(t *testing.T, browser browsertest.Options) *press {
	p := &press{Page: browsertest.New(t, browser), t: t, lang: lang.English}
	mux := http.NewServeMux()
	mux.Handle("/print/", handler)
	mux.HandleFunc("/event/{kind}", func(w http.ResponseWriter, r *http.Request) {
		eventpaper.ServeKind(w, r, languageOf(r), p.event, r.PathValue("kind"))
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	p.url = server.URL
	return p
}

func (p *press) open(path string, size paper.Size) {
	p.t.Helper()
	if !strings.Contains(path, "?") {
		path += "?"
	}
	p.Open(p.url + strings.ReplaceAll(path, "&paper=letter", "") + "&paper=" + string(size) + "&lang=" + p.lang.Code())
}

func (p *press) fits(name string) {
	p.t.Helper()
	if found := browsertest.Eval[[]string](p.Page, misfits); len(found) > 0 {
		p.t.Errorf("%.80s in %s:\n%s", name, p.lang.Name(), strings.Join(found[:min(len(found), 6)], "\n"))
	}
}

// fitsBoth checks a layout once, on a page with Letter's height and A4's width.
func (p *press) fitsBoth(path string) {
	p.t.Helper()
	p.open(path, paper.Letter)
	p.Exec(`document.documentElement.style.setProperty("--width", "186mm")`)
	p.fits(path)
}

// prints checks that some paper fits, and prints on so many sheets of each size.
func (p *press) prints(path string, pages int) {
	p.t.Helper()
	for _, size := range sizes {
		p.open(path, size)
		p.fits(path + " on " + string(size))
		if got := p.Count(".page"); got != pages {
			p.t.Errorf("%s on %s has %d pages, want %d", path, size, got, pages)
		}
		if !p.CanPrint() {
			continue
		}
		pdf := inflated(p.SavePDF(regexp.MustCompile(`\W+`).ReplaceAllString("paper"+path+"-"+string(size), "-")))
		if got := len(pdfPage.FindAll(pdf, -1)); got != pages {
			p.t.Errorf("%s on %s prints on %d sheets, want %d", path, size, got, pages)
		}
		if !pdfSize[size].Match(pdf) {
			p.t.Errorf("%s is not on %s paper", path, size)
		}
	}
}

// inflated is a PDF with its compressed objects added, as Firefox keeps its pages among them.
func inflated(pdf []byte) []byte {
	all := bytes.NewBuffer(slices.Clone(pdf))
	for _, at := range regexp.MustCompile(`(?s)/ObjStm.*?stream\r?\n`).FindAllIndex(pdf, -1) {
		if objects, err := zlib.NewReader(bytes.NewReader(pdf[at[1]:])); err == nil {
			_, _ = all.ReadFrom(objects) // if this fails, the count of pages does
		}
	}
	return all.Bytes()
}

func TestEveryKindPrints(t *testing.T) {
	inEachEngine(t, func(t *testing.T, p *press) {
		pages := map[string]int{"rules": 1, "sheet": 1, "tally": 1, "plan": 1, "worksheet": 2, "answers": 2, "pack": 20, "unit": 20, "design": 5}
		only := map[string]string{"worksheet": "&only=1", "answers": "&only=1"} // the pack has the rest
		for _, kind := range paper.Menu(lang.English) {
			p.prints("/print/"+kind.Name+"/boxing?rounds=12"+only[kind.Name], pages[kind.Name])
		}
		p.prints("/print/sheet/fencing?team", 1)
		p.fitsBoth("/print/sheet/judo?team")
		if pages := p.Count(".page"); pages != 1 {
			t.Errorf("a judo team's form takes %d pages, want 1", pages)
		}
	})
}

func TestAnyRulesFit(t *testing.T) {
	inEachEngine(t, func(t *testing.T, p *press) {
		for _, path := range []string{
			"pack/judo", "pack/fencing",
			"pack/judo?hold-down&team&rolls=200&shido-limit=10",
			"pack/boxing?rounds=3&three-knockdowns&uppercut&corner-advice&no-draws&team",
			"pack/boxing?rounds=13&punches=10&knockout-faces=0",
			"pack/fencing?team&riposte&right-of-way&time-limit=9&touch-margin=4",
			"sheet/boxing?rounds=60&no-draws",
			"sheet/fencing?touches=500&time-limit=200",
			"sheet/fencing?team&touches=495&time-limit=200",
		} {
			p.fitsBoth("/print/" + path)
		}
	})
}

// awkward has names of the longest length, and in several scripts.
func awkward(n int) []event.Player {
	names := []string{
		"Ana", "Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh, Maximiliana Wilhelmina", strings.Repeat("長谷川", 25) + "太郎",
		"عبد الرحمن بن محمد الهاشمي", "Αλέξανδρος Παπαδόπουλος", "श्रीनिवास रामानुजन", "Nguyễn Thị Phương", "<b>Bo</b> & Co", "김민준", "Sam", "Zoë",
	}
	players := make([]event.Player, n)
	for i := range players {
		players[i].Name = fmt.Sprintf("%s %d", names[i%len(names)], i+1)
	}
	return players
}

func TestEveryEventKindPrints(t *testing.T) {
	inEachEngine(t, func(t *testing.T, p *press) {
		p.event = draw(t, event.Spec{Rules: rules(t, "fencing"), Roster: awkward(11), Schedule: event.PoolsKnockout})
		p.prints("/event/pairings?round=1", 1)
		p.prints("/event/sheets?round=1", 1)
		p.prints("/event/tally", 2)
		p.event = played(t, p.event)
		p.prints("/event/pools", 2)
		p.prints("/event/results", 3)
		p.prints("/event/certificates", 3)
		p.event = played(t, draw(t, event.Spec{Rules: rules(t, "boxing"), Roster: awkward(64), Schedule: event.Knockout}))
		p.prints("/event/bracket", 5)
	})
}

func TestAnyGameFits(t *testing.T) {
	inEachEngine(t, func(t *testing.T, p *press) {
		for _, starter := range catalogue.Starters() {
			p.fitsBoth("/print/pack/" + starter.Name)
		}
		for _, file := range []string{
			race(`"1d12"`, `totals = [12]`), race(`"4d6"`, `gaps = [0, 5]`), race(`[[1, 2, 3, 4, 5, 6, 7, 100], [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]]`, `products = ["odd"]`),
		} {
			p.fitsBoth("/print/" + fileLink(t, "pack", file))
		}
		// Its rules card runs on to a second page.
		for _, kind := range []string{"plan", "sheet", "tally", "worksheet", "answers"} {
			p.fitsBoth("/print/" + fileLink(t, kind, crowded()))
		}
	})
}

func TestAnyEventFits(t *testing.T) {
	inEachEngine(t, func(t *testing.T, p *press) {
		long := event.Settings{Title: strings.Repeat("Winter championship ", 4)}
		for _, c := range []struct {
			spec          event.Spec
			before, after string
		}{
			{event.Spec{Rules: rules(t, "boxing?rounds=12"), Roster: awkward(64), Schedule: event.Knockout, Settings: long}, "pairings sheets", "results"},
			{event.Spec{Rules: rules(t, "judo"), Roster: awkward(31), Rounds: 2, Settings: long}, "pairings sheets", "certificates"},
			{event.Spec{Rules: rules(t, "fencing?team"), Roster: awkward(17), Schedule: event.Knockout}, "pairings sheets bracket", "certificates"},
			{event.Spec{Rules: rules(t, "judo?team"), Roster: awkward(20), Rounds: 1}, "sheets", "pairings results"},
			{event.Spec{Rules: rules(t, "boxing"), Roster: awkward(16), Schedule: event.Pools, PoolSize: 16, Settings: long}, "", "pools"},
		} {
			p.event = draw(t, c.spec)
			for _, kinds := range []string{c.before, c.after} {
				for kind := range strings.FieldsSeq(kinds) {
					p.fitsBoth("/event/" + kind)
				}
				if !p.event.Over() {
					p.event = played(t, p.event)
				}
			}
		}
	})
}

// thorough adds the slow sweeps, where browser tests are required.
var thorough = os.Getenv("DICEBOUT_BROWSER_TESTS") == "required"

// inEachTranslation runs a test in the pseudo-language and, if thorough, in the real ones.
func inEachTranslation(t *testing.T, test func(*testing.T, *press)) {
	t.Parallel()
	for _, language := range languages[1:] {
		if language == pseudo || thorough {
			t.Run(language.Code(), func(t *testing.T) {
				p := newPress(t, browsertest.Options{})
				p.lang = language
				test(t, p)
			})
		}
	}
}

// fitsOn checks a layout on a size of paper. A translation's type is set for one size, so it cannot use fitsBoth.
func (p *press) fitsOn(size paper.Size, path string) {
	p.t.Helper()
	p.open(path, size)
	p.fits(path + " on " + string(size))
}

// sizesFor gives a case one size of paper, turn about, or both if thorough.
func sizesFor(nth int) []paper.Size {
	if thorough {
		return sizes
	}
	return sizes[nth%2:][:1]
}

func TestTranslatedLessonsFit(t *testing.T) {
	inEachTranslation(t, func(_ *testing.T, p *press) {
		paths := []string{
			"unit/wrestling", "pack/boxing?rounds=3&three-knockdowns&uppercut&corner-advice&no-draws&team",
			"pack/judo?hold-down&team&rolls=4", "pack/fencing?team&riposte&right-of-way&time-limit=9&touch-margin=4",
		}
		if thorough {
			p.prints("/print/pack/boxing", 20)
			paths = append(paths, "pack/judo", "pack/fencing", "pack/archery", "pack/handball", "pack/darts")
		}
		for i, path := range paths {
			for _, size := range sizesFor(i) {
				p.fitsOn(size, "/print/"+path)
			}
		}
	})
}

func TestTranslatedEventsFit(t *testing.T) {
	inEachTranslation(t, func(t *testing.T, p *press) {
		specs := []event.Spec{{Rules: rules(t, "boxing"), Roster: awkward(11), Schedule: event.PoolsKnockout}}
		if thorough {
			specs = append(specs, event.Spec{Rules: rules(t, "judo?team"), Roster: awkward(51), Schedule: event.Knockout},
				event.Spec{Rules: rules(t, "handball"), Roster: awkward(10), Schedule: event.Pools, PoolSize: 10})
		}
		check := func(i int, kind string) {
			for _, size := range sizesFor(i) {
				p.fitsOn(size, "/event/"+kind)
			}
		}
		for _, spec := range specs {
			p.event = draw(t, spec)
			check(0, "pairings?round=1")
			check(1, "sheets?round=1")
			p.event = played(t, p.event)
			for i, kind := range eventpaper.MenuFor(p.lang, p.event) {
				check(i, kind.Name)
			}
		}
	})
}

// Without fit.js, a translation has only the guess in paper.css to keep it on its sheets.
func TestStandardPacksFitWithoutScripts(t *testing.T) {
	t.Parallel()
	p := newPress(t, browsertest.Options{NoScripts: true})
	games := []string{"boxing"}
	if thorough {
		games = catalogue.Names()
	}
	for _, p.lang = range languages {
		for _, game := range games {
			p.fitsBoth("/print/pack/" + game)
		}
	}
	if p.Has(".fitted") || !p.Has("#print[hidden]") {
		t.Error("the script has run, or a Print button that cannot work is shown")
	}
}

func TestPrintButtonAndAccessibility(t *testing.T) {
	t.Parallel()
	p := newPress(t, browsertest.Options{Engine: browsertest.Chromium})
	p.Open(p.url + "/print/worksheet/judo?only=1&seed=4")
	p.Exec(`window.print = () => { document.body.dataset.printed = "yes" }`)
	p.Click("#print")
	p.Wait("body[data-printed]")
	p.Axe()
	p.Click("a[href*='/answers/']")
	p.WaitText("footer", "Answers to worksheet 1 · Version 4")
	p.Resize(browsertest.Phone)
	p.FitsWidth()
	p.Shot("paper-phone")
	p.Resize(browsertest.Desktop)
	p.Shot("paper-desktop")

	p.Expect("status of 404")
	p.event = played(t, draw(t, event.Spec{Rules: rules(t, "judo"), Roster: awkward(4), Schedule: event.PoolsKnockout}))
	for _, path := range []string{
		"/print/plan/judo", "/print/rules/judo", "/print/sheet/boxing?rounds=3&team", "/print/tally/judo", "/print/answers/boxing?only=3",
		"/print/unit/darts", "/print/poster/judo", "/event/pairings?round=1", "/event/pools", "/event/bracket", "/event/results", "/event/certificates",
	} {
		p.Open(p.url + path)
		p.Axe()
	}
}
