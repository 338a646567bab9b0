package casual_test

import (
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/golden"
	"github.com/dicebout/dicebout/internal/lang/translations"
	"github.com/dicebout/dicebout/internal/ui/web/casual"
)

func storedMemory(t testing.TB) string {
	data, err := os.ReadFile("testdata/memory-1.json")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestRecordsKeepTheirText(t *testing.T) {
	var text strings.Builder
	for _, c := range []struct{ name, memory, record string }{
		{"the latest", storedMemory(t), ""},
		{"another game", storedMemory(t), "2"},
		{"nothing", "", ""},
		{"damaged", `{"version": 1, "records": 7}`, ""},
		{"newer", `{"version": 2, "records": 7}`, ""},
		{"a game that has gone", `{"version": 1, "records": [{"pair": ["<b>", "B"], "game": "chess", "matches": [{"winner": 9}, {"winner": 1}]}]}`, ""},
	} {
		form := url.Values{"memory": {c.memory}, "record": {c.record}}
		w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "/records", strings.NewReader(form.Encode()))
		r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		casual.New(newConfig()).ServeHTTP(w, r)
		fmt.Fprintf(&text, "==== %s\n%s\n", c.name, mainText(w.Body.String()))
	}
	golden.Check(t, "testdata/pages/records.txt", text.String())
}

func TestANameThatNobodyTypedIsStoredOneWayAndShownInThePagesLanguage(t *testing.T) {
	pages := casual.New(casual.Config{Catalogue: newConfig().Catalogue, Languages: translations.All()})
	for query, want := range map[string]struct{ stored, shown string }{
		"mode=computer":           {`["Computer","Player"]`, "Ordinateur 0, Joueur 0"},
		"mode=computer&team=true": {`["Computer","Player"]`, "Ordinateur 0, Joueur 0"},
		"mode=computer&two=Ann":   {`["Ann","Player 1"]`, "Ann 0, Joueur 1 : 0"},
		"one=Ann":                 {`["Ann","Player 2"]`, "Ann 0, Joueur 2 : 0"},
		"team=true&two=Owls":      {`["Owls","Team A"]`, "Owls 0, Équipe A 0"},
		"team=true&one=Owls":      {`["Owls","Team B"]`, "Owls 0, Équipe B 0"},
		"one=Ann&two=Ann":         {`["Ann","Ann (2)"]`, "Ann 0, Ann (2) 0"},
	} {
		if _, page := getFrom(pages, "/play/judo?lang=fr&seed=1&"+query); !strings.Contains(html.UnescapeString(page), `"pair":`+want.stored) {
			t.Errorf("%s: the pair is not stored as %s", query, want.stored)
		}
		form := url.Values{"memory": {`{"version": 1, "records": [{"game": "judo", "pair": ` + want.stored + `}]}`}}
		w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "/records?lang=fr", strings.NewReader(form.Encode()))
		r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		if pages.ServeHTTP(w, r); !strings.Contains(strings.ReplaceAll(w.Body.String(), "\u00a0", " "), want.shown) {
			t.Errorf("%s: the record lacks %q:\n%s", query, want.shown, mainText(w.Body.String()))
		}
	}
}

func TestTheRunningScoreAndWhatIsRemembered(t *testing.T) {
	note := regexp.MustCompile(`data-remember="([^"]*)"`)
	for path, wants := range map[string][]string{
		// Ann is player two, opens and wins. She comes first in the pair.
		"judo?one=Ben&two=Ann&opens=2&moves=6-6&wins=2-0-0": {
			"Wins so far: Ben 2, Ann 1.", "wins=2-1-0]", `"pair":["Ann","Ben"],"result":{"id":"1","winner":0,"endings":["ippon"]}`,
		},
		"judo?opens=2&moves=6-6&wins=0-1-0":                              {"Wins so far: White 1, Blue 1.", `against Blue"},"result"`},
		"boxing?one=Ben&two=Ann&rounds=1&punches=1&moves=3-4+3-4":        {"wins=0-0-1]", `"winner":2`},
		"judo?one=Ann&two=Ben&opens=2&moves=5-5&wins=0-0-2":              {"Ann 0, Ben 0, 2 draws.", `"label":"Dice judo: Ben 1, Ann 0"`},
		"judo?team=true&one=Owls:A,B&two=Foxes:C,D&moves=" + threeIppons: {`"winner":1,"endings":["ippon","ippon","ippon"`},
		// A sum that is still being asked gives nothing away.
		"judo?one=Ann&two=Ben&moves=6-6&quiz=on&asking=1&wins=1-0-0": {"Wins so far: Ann 1, Ben 0.", `Ann 0, Ben 0"},"pair":["Ann","Ben"]}`},
		"judo?wins=1-2": {"as in 2-1-0"},
	} {
		_, page := get("/play/" + path + "&seed=1")
		text := mainText(page)
		if found := note.FindStringSubmatch(page); found != nil {
			text += html.UnescapeString(found[1])
		}
		for _, want := range wants {
			if !strings.Contains(text, want) {
				t.Errorf("%s has no %q:\n%s", path, want, text)
			}
		}
	}
}

const threeIppons = "first+6-6+first+6-6+first+6-6+first+6-6+first+6-6"

func TestCasualPlayIsRemembered(t *testing.T) {
	onEachSite(t, browsertest.Options{}, func(t *testing.T, v visitor) {
		visible := func(selector string) {
			t.Helper()
			v.WaitUntil(`document.querySelector(` + browsertest.Quote(selector) + `)?.offsetHeight > 0`)
			v.settle()
		}
		ippon := func() {
			t.Helper()
			v.key("66")
			visible("#story")
		}
		record := func(want string) {
			t.Helper()
			v.visit("/records")
			visible(".record")
			v.sees(".record h2", want)
		}
		// A finished match from somebody's link is not ours.
		v.visit("/play/judo?one=Cy&two=Di&seed=3&moves=6-6")
		v.visit("/")
		v.WaitUntil(`document.querySelector("#memory").offsetHeight === 0`)

		v.visit("/play/judo?one=Ben&two=Ann&rolls=8&mode=real&seed=1&opens=1&moves=3-4")
		v.visit("/")
		v.reload()
		visible("[data-shortcut=resume]")
		v.sees("[data-shortcut=resume] bdi", "Dice judo: Ben 0, Ann 0")
		v.Shot("memory-home")
		v.tap("[data-shortcut=resume]")
		ippon()
		v.tap("#undo") // a slip, which must not count
		ippon()
		v.reload()
		v.tap("#controls a[href*='wins=0-1-0']")
		v.sees("#series", "Wins so far: Ben 0, Ann 1.")
		v.Shot("memory-rematch")
		record("Ann 1, Ben 0")
		v.sees(".versus tbody b", "1")

		v.visit("/play/boxing?seed=1")
		v.visit("/setup/judo")
		v.Wait("[name=one][value=Ben]")
		v.Wait("[name=rolls][value='8']")
		v.visit("/")
		v.WaitUntil(`document.querySelector("[data-shortcut=resume]").offsetHeight === 0`)

		v.Exec(`localStorage.setItem("dicebout-play", ` + browsertest.Quote(storedMemory(t)) + `)`)
		v.visit("/play/judo?one=ann&two=Ben&rolls=8&mode=real&seed=7&opens=2")
		ippon()
		record("ann 2, Ben 3, 1 draw")
		v.tap("[name=record][value='2']")
		v.Axe()
		v.FitsWidth()
		v.FullShot("memory-records")

		v.Exec(`window.confirm = () => true`)
		v.Click("#forget")
		v.Wait("#no-records")
		v.WaitUntil(`localStorage.getItem("dicebout-play") === null`)

		// What a newer version wrote is left alone.
		v.Exec(`localStorage.setItem("dicebout-play", '{"version":2}')`)
		v.visit("/play/judo?one=Ben&two=Ann&seed=1&moves=3-4")
		v.WaitUntil(`localStorage.getItem("dicebout-play") === '{"version":2}'`)
	})
}
