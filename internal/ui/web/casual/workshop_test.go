package casual_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/dicebout/dicebout/internal/browsertest"
)

func (v visitor) fill(id, value string) {
	v.t.Helper()
	v.after(func() { v.Fill("#"+id, value) })
}

func (v visitor) choose(id, value string) {
	v.t.Helper()
	v.after(func() {
		v.Exec(fmt.Sprintf(`{ const s = document.getElementById(%q); s.value = %q; s.dispatchEvent(new Event("input", {bubbles: true})) }`, id, value))
	})
}

// store puts a fixture's entries in the device's storage.
func (v visitor) store(fixture string) {
	v.t.Helper()
	entries, err := os.ReadFile("testdata/" + fixture)
	if err != nil {
		v.t.Fatal(err)
	}
	v.Exec(`for (const [key, entry] of Object.entries(` + string(entries) + `)) localStorage.setItem(key, JSON.stringify(entry))`)
}

func TestADraftKeptOnTheDeviceIsStillListed(t *testing.T) {
	onEachSite(t, browsertest.Options{Size: browsertest.Phone}, func(t *testing.T, v visitor) {
		const newer = `{"version":2,"title":"Newer","address":"/workshop/edit"}`
		v.visit("/")
		v.store("drafts-1.json")
		v.store("drafts-unversioned.json")
		v.Exec(`localStorage.setItem("dicebout-draft-damaged", '{"title":'); localStorage.setItem("dicebout-draft-newer", '` + newer + `')`)
		v.visit("/workshop")
		if got := browsertest.Eval[string](v.Page, `[...document.querySelectorAll(".drafts a")].map((a) => a.textContent).join()`); got != "Kept game,Older game" {
			t.Fatalf("the drafts listed are %q", got)
		}
		v.tap(".drafts li:last-child a")
		v.fill("title", "Changed")
		v.WaitUntil(`JSON.parse(localStorage.getItem("dicebout-draft-" + document.querySelector("[name=id]").value)).version === 1`)

		// What a newer version wrote is left alone.
		v.Exec(`document.querySelector("[name=id]").value = "newer"`)
		v.fill("title", "Changed again")
		v.Wait("#not-kept:not([hidden])")
		v.WaitUntil(`localStorage.getItem("dicebout-draft-newer") === '` + newer + `'`)
	})
}

func TestPlayIsAlwaysInSightInTheWorkshopOnAPhone(t *testing.T) {
	on(t, []site{onServer}, browsertest.Options{Size: browsertest.Narrow}, func(t *testing.T, v visitor) {
		const inSight = `(box => box.height > 0 && box.top >= 0 && box.bottom <= innerHeight)(document.querySelector("#play-now").getBoundingClientRect())`
		v.visit("/workshop/edit/darts")
		v.WaitUntil(inSight)
		v.Exec(`document.querySelector("#rounds-and-time").scrollIntoView()`)
		v.WaitUntil(inSight)
		v.FitsWidth()
		v.Shot("workshop-play")
		v.tap("#play-now")
		v.Wait("#board")
	})
}

func TestInventingOddsAndEvens(t *testing.T) {
	onEachSite(t, browsertest.Options{Size: browsertest.Phone}, func(t *testing.T, v visitor) {
		v.visit("/workshop")
		v.tap("#blank")
		v.fill("title", "Odds and evens")
		v.choose("together", "on")
		v.fill("t0-r0-call", "odd")
		v.choose("t0-r0-when", "product")
		v.fill("t0-r0-product", "odd")
		v.choose("t0-r0-e0-who", "first")
		v.WaitText("#problem-t0-chart", "No row takes")
		v.tap("[value='add-row t0-chart']")
		v.Wait("#t0-r1-call:focus")
		v.fill("t0-r1-call", "even")
		v.choose("t0-r1-e0-who", "second")
		v.WaitText("#fair", "Is it fair? No.")

		v.choose("t0-r0-when", "total")
		for _, total := range []string{"3", "5", "7", "9", "11"} {
			v.Click("[name=t0-r0-total-pick][value='" + total + "']")
		}
		v.WaitText("#fair", "Yes, exactly.")
		v.settle()
		v.FitsWidth()
		v.Axe()
		v.FullShot("workshop-" + t.Name()[strings.LastIndex(t.Name(), "/")+1:])

		// The draft outlives a reload, and is on the device's list.
		v.reload()
		v.visit("/workshop")
		v.sees(".drafts a", "Odds and evens")
		v.tap(".drafts a")
		v.WaitText("#fair", "Yes, exactly.")
		if file := v.Download("#download", "odds-and-evens.toml"); !strings.Contains(file, "totals = [3, 5, 7, 9, 11]") {
			t.Errorf("the file is\n%s", file)
		}
		v.tap("#share")
		if link := v.Attribute("#by-link .link", "value"); !strings.HasPrefix(link, v.base+"/rules/file?game-file=") {
			t.Errorf("the link to share is %s", link)
		}
		v.tap(".heading .button")
		card := strings.TrimPrefix(v.Attribute("#print", "href"), "#")

		v.tap("#play")
		for range 12 {
			if !v.Has("#story") {
				v.tap("#go")
			}
		}
		v.WaitText("#prompt", "wins")

		v.Open("about:blank")
		v.Open(v.base + card)
		v.WaitText(".page", "Odds and evens")
		if pdf := v.SavePDF("odds-and-evens"); len(pdf) == 0 {
			t.Error("the rules card does not print")
		}
	})
}

func TestALargeGameFileOpensAndItsOddsFollow(t *testing.T) {
	const file = `title = "Long race"
score = "steps"
dice = "1d2"
counters.steps.wins-at = 200
chart = [{ call = "step", player = { steps = "total" } }]`
	onEachSite(t, browsertest.Options{}, func(_ *testing.T, v visitor) {
		v.visit("/workshop")
		v.Exec(`{ const chosen = new DataTransfer(); chosen.items.add(new File([` + browsertest.Quote(file) + `], "race.toml"));
			document.querySelector("[name=file]").files = chosen.files }`)
		v.tap("#open")
		v.WaitText("#fair", "Is it fair?")
		v.WaitText("#in-words", "200")
	})
}

func TestTheWorkshopWithScriptsOff(t *testing.T) {
	on(t, []site{onServer}, browsertest.Options{NoScripts: true}, func(_ *testing.T, v visitor) {
		v.visit("/workshop/edit")
		v.tap("[value='add-row t0-chart']")
		v.Click("[name=t0-r0-total-pick][value='7']")
		v.tap(".primary.unscripted")
		v.sees(".row-ways", "6 ways in 36")
	})
}

// BenchmarkWorkshopChange times the single file from sending a change to showing its odds. Each change
// makes a new game, so nothing is cached.
func BenchmarkWorkshopChange(b *testing.B) {
	v := onDisk.arrive(b, browsertest.Options{})
	for _, starter := range []string{"wrestling", "darts", "handball", "archery"} {
		b.Run(starter, func(b *testing.B) {
			v.visit("/workshop/edit/" + starter)
			var total float64
			for b.Loop() {
				v.Exec(fmt.Sprintf(`{
					const [start, title] = [performance.now(), document.querySelector("#title")];
					window.took = 0;
					document.addEventListener("dicebout:shown", function done() {
						if (!document.querySelector("#fair")) return;
						window.took = performance.now() - start;
						document.removeEventListener("dicebout:shown", done);
					});
					title.value = "Game %d";
					title.form.requestSubmit();
				}`, time.Now().UnixNano()))
				v.WaitUntil("window.took > 0")
				total += browsertest.Eval[float64](v.Page, "window.took")
			}
			b.ReportMetric(total/float64(b.N), "ms/change")
		})
	}
}
