package server

import (
	"fmt"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/lang"
)

// The switch's controls. These tests use [lang.Pseudo], whose every message shows, whatever the catalogues have.
const (
	toPseudo  = "#languages [lang=qaa]"
	toEnglish = "#languages [lang=en-GB]"
)

// wantPageIn waits for a page to be in a language, down to its words.
func wantPageIn(p *tab, tag string) {
	p.WaitUntil(fmt.Sprintf(`document.documentElement.lang === %q && document.readyState === "complete" &&
		document.querySelector("main").textContent.includes(%q) === %t`, tag, lang.MarkOpen, tag == "qaa"))
}

func TestTheSwitchKeepsTheMatchAndWhatWasTyped(t *testing.T) {
	t.Parallel()
	for name, noScripts := range map[string]bool{"with scripts": false, "without": true} {
		t.Run(name, func(t *testing.T) {
			s := newSchool(t)
			p, host := browsertest.New(t, browsertest.Options{NoScripts: noScripts}), browsertest.OnHost(s.url)
			choose := func(control, tag string) {
				p.Wait("html:not([data-busy])")
				p.Exec(`document.querySelector("` + control + `").focus()`)
				p.Press("\r")
				wantPageIn(p, tag)
			}
			p.Open(host + "/play/judo?seed=1&opens=1&moves=3-4+1-2")
			choose(toPseudo, "qaa")
			p.Wait("#board[data-moves='2']")
			press(p, "#go")
			p.Wait("#board[data-moves='3']")
			wantPageIn(p, "qaa")

			p.Open(host + "/events")
			p.Fill("#key", s.key())
			press(p, "#sign-in button")
			p.Wait("#new")
			for path, field := range map[string]string{
				"/setup/judo": "[name=one]", "/tools/names": "[name=names]", "/events/new": "#names", "/workshop/edit": "#title",
			} {
				p.Open(host + path + "?lang=en")
				p.Fill(field, "Zoë")
				choose(toPseudo, "qaa")
				if got := browsertest.Eval[string](p, `document.querySelector("`+field+`").value`); strings.TrimSpace(got) != "Zoë" {
					t.Errorf("%s: the switch left %q in %s", path, got, field)
				}
			}
		})
	}
}

func TestGoingBackDoesNotUndoTheSwitch(t *testing.T) {
	t.Parallel()
	p := browsertest.New(t, browsertest.Options{})
	p.Open(browsertest.OnHost(newSchool(t).url) + "/?lang=qaa")
	press(p, "header a[href='/tools']")
	wantPageIn(p, "qaa")
	press(p, toEnglish)
	wantPageIn(p, "en-GB")
	p.Back(1)
	p.Wait(".hero")
	wantPageIn(p, "en-GB")
}

func TestEachScreenOfALessonHasItsOwnLanguage(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	code := s.organiser().create(2, "room", "devices", "matches-each", "1")
	desk := signedIn(t, s, browsertest.Options{})
	desk.Open(browsertest.OnHost(s.url) + deskPath(code) + "?tab=print")
	press(desk, "#open-projector")
	screen := desk.OpenedTab()
	wantPageIn(screen, "en-GB")
	press(desk, "#projector-language summary")
	desk.Shot("desk-projector-language")
	press(desk, "#projector-language [lang=qaa]")
	desk.Wait("#projector-language:not([open]) summary:focus")
	wantPageIn(screen, "qaa")
	press(desk, "#paper-language [lang=qaa]")
	desk.Wait("a.tile[href$='/print/pairings?lang=qaa']")

	ada, ben := joinAs(t, s, code, 1), joinAs(t, s, code, 2)
	press(ada, browsertest.Labelled("Toss and play"))
	ben.Wait("#board")
	press(ben, toPseudo)
	wantPageIn(ben, "qaa")
	// Each has now had some of the match down its stream, and the projector all of it.
	rollOut(ada, ben)
	screen.Wait(".podium")
	desk.Reload()
	for p, tag := range map[*tab]string{ada: "en-GB", ben: "qaa", screen: "qaa", desk: "en-GB"} {
		wantPageIn(p, tag)
	}
}
