package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dicebout/dicebout/internal/browsertest"
)

func classOf(size int) []string {
	names := make([]string, size)
	for i := range names {
		names[i] = fmt.Sprintf("%s %c%s", []string{"Ada", "Ben", "Zoë", "Ravi"}[i%4], 'A'+i/4%26, []string{"lder", "ston", "rwin"}[i/104%3])
	}
	return names
}

// draws goes from the home page to the desk of a new judo event.
func (u user) draws(names []string) {
	u.t.Helper()
	u.tap("Events")
	u.sees("Where the names are kept")
	u.Shot("file-events")
	u.startsAnEvent(names...)
	u.Shot("file-set-up")
	u.tap("Make the draw")
	u.Wait("#grid")
}

// entrant is the selector of a table's first or second name on the desk.
func entrant(table, side int) string {
	return fmt.Sprintf("#grid > li:nth-child(%d) > a:nth-of-type(%d)", table, side)
}

func (u user) records(table, side int) {
	u.t.Helper()
	u.tapOn(entrant(table, side))
	u.tapOn(".endings button")
}

func TestALessonInTheSingleFile(t *testing.T) {
	t.Parallel()
	browsertest.InEachEngine(t, func(t *testing.T, engine browsertest.Engine) {
		t.Run("from the disk", func(t *testing.T) { runLesson(t, engine, saveSingleFile(t)) })
		if len(browsertest.Engines()) > 1 { // the same again, which only the full run has time for
			t.Run("from a static folder", func(t *testing.T) { runLesson(t, engine, hostSite(t).address) })
		}
	})
}

func runLesson(t *testing.T, engine browsertest.Engine, address string) {
	browser := browsertest.Options{Engine: engine, Size: browsertest.Projector, Profile: browsertest.NewProfile(t)}
	teacher := newUser(t, browser)
	teacher.open(address)
	teacher.draws(classOf(31))
	desk := teacher.URL()
	projector := teacher.opensTheProjector()
	projector.sees("0 of 15")
	for table := 1; table <= 2; table++ {
		teacher.records(table, 1)
		projector.sees(fmt.Sprint(table, " of 15"))
	}
	teacher.records(1, 2) // a correction
	teacher.Wait(entrant(1, 2) + ".won")
	teacher.Shot("file-desk")
	projector.fitsTheScreen("file-projector")
	results := teacher.Text("#grid")

	if engine == browsertest.WebKit { // whose storage ends with the browser, under automation
		teacher.Open("about:blank")
	} else {
		teacher.Kill()
		teacher = newUser(t, browser)
	}
	teacher.open(desk)
	if got := teacher.Text("#grid"); got != results {
		t.Fatalf("the tables were\n%s\nand are now\n%s", results, got)
	}
	teacher.tap("Undo")
	teacher.Wait(entrant(1, 1) + ".won")

	teacher.Exec("window.confirm = () => true")
	teacher.tap("Let the app play the rest")
	teacher.sees("end of play")
	teacher.Wait(browsertest.Labelled("Save a backup"))
	teacher.Shot("file-ended")
	teacher.tap("The class against the odds")
	teacher.tapOn("#reveal")
	teacher.Wait(".versus")
	teacher.tap("Settings")
	if matches := teacher.downloads("a[href$='matches.csv']"); !strings.Contains(matches, "Zoë Alder") {
		t.Errorf("the export of matches is %.300q", matches)
	}
	teacher.tap("Print")
	teacher.tap("Certificates")
	teacher.sees("Gold")
	teacher.printsOnItsPages("file-certificates")
}

// downloads presses a link, and returns the text of the file that it would save.
func (u user) downloads(selector string) string {
	u.t.Helper()
	u.Exec(`window.saved = null;
		URL.createObjectURL = (file) => { window.saved = file; return "about:blank" };
		HTMLAnchorElement.prototype.click = () => {}`)
	u.tapOn(selector)
	u.WaitUntil("window.saved")
	return browsertest.Eval[string](u.Page, "window.saved.text()")
}

func TestTwoDesksDoNotOverwriteEachOther(t *testing.T) {
	t.Parallel()
	browsertest.InEachEngine(t, func(t *testing.T, engine browsertest.Engine) {
		one := newUser(t, browsertest.Options{Engine: engine})
		one.open(saveSingleFile(t))
		one.draws(classOf(6))
		two := user{one.Tab(), t}
		two.open(one.URL())
		one.tapOn(entrant(1, 1))
		two.records(2, 1)
		two.records(1, 2)
		one.tapOn(".endings button") // its sheet is out of date, so it must ask
		one.tap("Leave it as it is")
		for _, u := range []user{one, two} {
			u.Wait(entrant(1, 2) + ".won")
			u.Wait(entrant(2, 1) + ".won")
		}
	})
}

func TestEventsAreOffWhereNothingCanBeStored(t *testing.T) {
	t.Parallel()
	u := newUser(t, browsertest.Options{Engine: browsertest.Chromium})
	u.Prepare(`IDBFactory.prototype.open = () => { throw new DOMException("access is denied", "SecurityError") }`)
	u.open(saveSingleFile(t))
	u.tap("Events")
	u.sees("Events are off in this browser")
	u.Shot("file-no-storage")
	u.tap("Run a quick lesson instead")
	u.WaitUntil(`location.hash.startsWith("#/lesson")`)
}

// BenchmarkFileResult times a result in the single file, from the tap to the changed projector.
func BenchmarkFileResult(b *testing.B) {
	for _, size := range []int{31, 310} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			teacher := newUser(b, browsertest.Options{Profile: browsertest.NewProfile(b)})
			teacher.open(saveSingleFile(b))
			teacher.draws(classOf(size))
			teacher.Exec(`addEventListener("click", () => { window.tappedAt = Date.now() }, true)`)
			projector := teacher.opensTheProjector()
			projector.Exec(`window.shownAt = {};
				document.addEventListener("dicebout:shown", () => { window.shownAt[parseInt(document.querySelector(".what p").textContent)] ??= Date.now() })`)
			var times []float64
			for table := 1; table <= min(b.N, size/2-1); table++ {
				teacher.tapOn(entrant(table, 1))
				time.Sleep(500 * time.Millisecond) // a teacher looks before tapping
				teacher.Click(".endings button")
				time.Sleep(time.Second) // asking the pages would slow them
				shownAt := fmt.Sprintf("window.shownAt[%d]", table)
				projector.WaitUntil(shownAt)
				times = append(times, browsertest.Eval[float64](projector.Page, shownAt)-browsertest.Eval[float64](teacher.Page, "window.tappedAt"))
			}
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[len(times)/2], "median-ms")
			b.ReportMetric(slices.Max(times), "worst-ms")
		})
	}
}
