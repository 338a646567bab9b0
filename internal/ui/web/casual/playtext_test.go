package casual_test

import (
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/golden"
)

// playPages has the home page, set-up, and the play screen in every state, by the file that pins them.
var playPages = map[string][]string{
	"home":    {"/"},
	"setup":   {"/setup/judo", "/setup/boxing?uppercut=true&knockout-faces=2&one=Ann&mode=real&quiz=on", "/setup/fencing?touches=0"},
	"failure": {"/nowhere", "/play/chess", "/play/judo?moves=7-7"},
	"toss": {
		"/play/judo?seed=1", "/play/judo?seed=1&do=throw", "/play/judo?seed=1&one=Ann&two=Bo&do=throw", "/play/boxing?seed=1&rounds=1&do=throw",
		"/play/boxing?seed=1&rounds=1&one=Ann&two=Bo&do=throw", "/play/boxing?seed=1&rounds=1&one=Ann&two=Bo&opens=1",
		"/play/boxing?seed=1&rounds=1&mode=computer&do=throw", "/play/boxing?seed=1&rounds=3&corner-advice=true&mode=computer&do=throw",
		"/play/judo?seed=1&mode=real&one=Ann&two=Bo", "/play/judo?seed=1&team=true", "/play/judo?seed=1&team=true&mode=real",
	},
	"play": {
		"/play/judo?seed=1&one=Ann&two=Bo&moves=3-4+1-2+5-6&chances=on&wait=on",
		"/play/boxing?seed=1&rounds=2&moves=3-4+1-2+5-6+4-4+2-5+1-1+3-3+6-6",
		"/play/boxing?seed=1&corner-advice=true&rounds=1&moves=1-2", "/play/boxing?seed=1&corner-advice=true&rounds=1&moves=1-2&do=advise",
		"/play/judo?seed=1&mode=computer&opens=2", "/play/fencing?seed=1&mode=real&team=true&one=Owls:+Ann,Bo,Cy&moves=6-1+3-3+5-2+1-6",
		"/play/judo?seed=1&team=true&one=Owls&two=Foxes&moves=second+6-6+first+3-4", "/play/judo?seed=1&mode=real&opens=1&do=move&dice=2&die1=4",
	},
	"sums": {
		"/play/judo?seed=1&quiz=on&asking=1&moves=4-6", "/play/judo?seed=1&quiz=on&asking=1&moves=4-6&answer=9",
		"/play/judo?seed=1&quiz=on&asking=1&moves=4-6&answer=10", "/play/judo?seed=1&quiz=on&asking=1&moves=4-6&do=reveal",
	},
	"result": {
		"/play/judo?seed=1&one=Ann&two=Bo&opens=2&moves=3-4+5-5+6-6&wait=on", "/play/boxing?seed=1&rounds=1&punches=1&moves=3-4+3-4&wait=on",
		"/replay/fencing?touches=3&moves=6-1+1-6+2-2+3-4+6-2&step=3&wait=on", "/replay/judo?one=Ann&two=Bo&opens=2&moves=6-6&step=1&wait=on",
	},
}

func TestWhatThePlayPagesSay(t *testing.T) {
	for name, paths := range playPages {
		var text strings.Builder
		for _, path := range paths {
			_, page := get(path)
			if name != "home" { // the frame is the same everywhere
				page = page[strings.Index(page, "<main"):strings.Index(page, "</main>")]
			}
			text.WriteString("=== " + path + "\n" + golden.Text(page) + "\n")
		}
		golden.Check(t, "testdata/play/"+name+".txt", text.String())
	}
}
