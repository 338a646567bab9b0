package casual_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/golden"
)

// referencePages lists, by golden file, the pages that explain and explore the games.
var referencePages = map[string][]string{
	"lab-judo":    {"/lab/judo", "/lab/judo?hold-down=true&chart.11=ippon&fractions=on&rolls=2&matches=100&seed=1", "/lab/judo?rolls=7", "/lab/judo?rolls=4&against=rolls%3D8&sweep=shido-limit&figure=hansoku-make"},
	"lab-boxing":  {"/lab/boxing?matches=1000&seed=1", "/lab/boxing?rounds=3&corner-advice=true", "/lab/boxing?rounds=3&team=true&matches=100&seed=1"},
	"lab-fencing": {"/lab/fencing", "/lab/fencing?touches=5&riposte=true&time-limit=20&matches=100&seed=1"},
	"lesson-judo": {
		"/lesson/judo", "/lesson/judo?step=count&saw-ippon=2.5&saw-hold-down=1&won-first=2", "/lesson/judo?step=play&hold-down=true&rolls=8", "/lesson/judo?step=count&chart=no-score%3D3,4&saw-ippon=4", "/lesson/judo?step=reveal",
		"/lesson/judo?step=reveal&saw-ippon=4&saw-two-waza-ari=5&saw-time=2&saw-golden-score=4&seed=1",
	},
	"lesson-boxing": {
		"/lesson/boxing?step=play", "/lesson/boxing?step=play&rounds=3&corner-advice=true&three-knockdowns=true&team=true", "/lesson/boxing?step=count",
		"/lesson/boxing?step=reveal&rounds=3&saw-knockout=1&saw-points=30&saw-draw=14&won-first=19&won-second=12&guess-points=20&guess-draw=3&favour-second=4&favour-neither=9&seed=1",
	},
	"lesson-fencing": {
		"/lesson/fencing?step=play&touches=5&time-limit=20", "/lesson/fencing?step=count",
		"/lesson/fencing?step=reveal&saw-by-1=3&saw-by-2=4&saw-by-6-or-more=8&seed=1",
	},
	"rules-judo":    {"/rules/judo", "/rules/judo?hold-down=true&rolls=8&chart.11=ippon"},
	"rules-boxing":  {"/rules/boxing", "/rules/boxing?rounds=3&uppercut=true&team=true"},
	"rules-fencing": {"/rules/fencing", "/rules/fencing?touches=5&right-of-way=true"},
	"why-seven":     {"/dice/judo?seed=1&times=10", "/dice/boxing?uppercut=true", "/dice/fencing"},
	"game-files":    {"/rules/wrestling", "/lab/darts?matches=100&seed=1", "/lesson/handball", "/lesson/archery?step=count", "/dice/darts", "/dice/archery?seed=1"},
	"tools":         {"/tools", "/tools?seed=1", "/tools?seed=2&dice=3&times=100", "/tools/coin", "/tools/coin?seed=1"},
	"teachers":      {"/teachers/judo", "/teachers/fencing?touches=5&paper=letter&seed=7", "/teachers/judo?paper=a9"},
}

// freshSeeds are the seeds that a page makes up for its next press.
var freshSeeds = regexp.MustCompile(`seed=\d{4,}`)

// mainText is what a page says, without the frame that all pages share.
func mainText(page string) string {
	_, content, _ := strings.Cut(page, "<main")
	content, _, _ = strings.Cut(content, "</main>")
	return freshSeeds.ReplaceAllString(golden.Text("<main"+content), "seed=NEW")
}

func TestReferencePagesKeepTheirText(t *testing.T) {
	for name, paths := range referencePages {
		t.Run(name, func(t *testing.T) {
			var text strings.Builder
			for _, path := range paths {
				status, page := get(path)
				fmt.Fprintf(&text, "==== %s (%d)\n%s\n", path, status, mainText(page))
			}
			golden.Check(t, "testdata/pages/"+name+".txt", text.String())
		})
	}
}
