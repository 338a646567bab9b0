package e2e

import (
	"testing"

	"github.com/dicebout/dicebout/internal/browsertest"
)

func TestAllOfAnEventsPaperInTheSingleFile(t *testing.T) {
	t.Parallel()
	browsertest.InEachEngine(t, func(t *testing.T, engine browsertest.Engine) {
		teacher := newUser(t, browsertest.Options{Engine: engine, Size: browsertest.Desktop})
		teacher.open(saveSingleFile(t))
		teacher.tap("Events")
		teacher.startsAnEvent(classOf(7)...)
		teacher.tapOn("label:has([name=schedule][value=pools-knockout])")
		teacher.tap("Make the draw")
		teacher.Wait("#grid")
		desk := teacher.URL()

		prints := func(kind, says string) {
			teacher.tapOn("#handouts a[href*='/print/" + kind + "']")
			teacher.sees(says)
			teacher.tap("Use Letter paper")
			teacher.sees("Letter paper, at 100%")
			teacher.printsOnItsPages("file-event-" + kind)
			teacher.tap("Back to dicebout")
			teacher.Wait("#handouts")
		}
		teacher.tap("Print")
		for kind, says := range map[string]string{
			"pairings": "No match in this round", "pools": "Order of play", "bracket": "Quarter-finals", "sheets": "Zoë Alder", "tally": "Who won",
		} {
			prints(kind, says)
		}

		teacher.open(desk)
		teacher.Exec("window.confirm = () => true")
		teacher.tap("Let the app play the rest")
		teacher.sees("end of play")
		teacher.tap("Print")
		prints("results", "Final standings")
		prints("certificates", "Gold medal")
	})
}
