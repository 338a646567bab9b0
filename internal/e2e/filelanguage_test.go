package e2e

import (
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/lang/translations"
)

// reads waits for a page to be in a language, and to show one of its messages.
func (u user) reads(p *lang.Printer, english string) {
	u.t.Helper()
	words := p.Shipped("", english)
	if p != lang.English && words == english {
		u.t.Fatalf("%q is the same in %s, so it shows nothing", english, p.Name())
	}
	u.Wait("html[lang='" + p.Tag() + "']")
	u.WaitUntil(`document.body.textContent.includes(` + browsertest.Quote(words) + `)`)
}

func TestTheSingleFileFollowsAndRemembersALanguage(t *testing.T) {
	t.Parallel()
	french, _ := translations.All().Find("fr")
	german, _ := translations.All().Find("de")
	u, file := newUser(t, browsertest.Options{Engine: browsertest.Chromium}), saveSingleFile(t)
	u.Prepare(`Object.defineProperty(navigator, "languages", {value: ["it", "fr-CA", "en"]})`)
	u.open(file)
	u.reads(french, "Skip to the content")
	u.reads(french, "Licences of the software in this file")
	u.Shot("file-french")
	u.tapOn("header a[href='#/events']")
	u.reads(french, "Where the names are kept")
	u.tapOn("#new")
	u.Fill("#names", "Ada\nBen")
	u.tapOn("#languages [lang=de]")
	u.reads(german, "Licences of the software in this file")
	u.tapOn("#draw")
	u.reads(german, "Open the projector")

	u.tapOn("#open-projector")
	projector := user{u.OpenedTab(), t}
	projector.reads(german, "Full screen")
	u.tapOn("#projector-language summary")
	u.tapOn("#projector-language [lang=fr]")
	projector.reads(french, "Full screen")
	firstRound := projector.Text("#slide h1")
	u.records(1, 1)
	u.tapOn("#tabs a:last-child")
	u.reads(german, "Delete this event")
	projector.WaitText("#slide h1", strings.Replace(firstRound, "1", "2", 1))

	u.open(file)
	u.reads(german, "Skip to the content")
	u.open(file + "?lang=en#/tools")
	u.reads(lang.English, "Name picker")
	u.tapOn("#languages [lang=fr]")
	u.Reload()
	u.reads(french, "Name picker")
}
