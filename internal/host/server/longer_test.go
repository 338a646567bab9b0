package server

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/golden"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/web/casual/casualtest"
)

// A walk looks at pages in one language.
type walk struct {
	*school
	p   *lang.Printer
	tab *tab
	// The tab is shown onShow at address. So it can be shown the answer to a form, or to any pupil.
	address string
	onShow  atomic.Value
}

func newWalk(t *testing.T) *walk {
	t.Parallel()
	browsertest.Need(t)
	w := &walk{school: newStillSchool(t)}
	var known bool
	if w.p, known = testSite.Languages.Find(cmp.Or(os.Getenv("DICEBOUT_WALK_LANG"), lang.Pseudo().Code())); !known {
		t.Fatalf("DICEBOUT_WALK_LANG must be one of %s", testSite.Languages.Codes())
	}
	shower := httptest.NewServer(http.HandlerFunc(func(rw http.ResponseWriter, r *http.Request) {
		switch {
		case strings.HasPrefix(r.URL.Path, "/assets/"):
			w.ServeHTTP(rw, r)
		case r.URL.Path == "/":
			_, _ = io.WriteString(rw, w.onShow.Load().(string))
		default: // whatever the page asks for by itself is never answered, so it stays as it is
			_, _ = io.Copy(io.Discard, r.Body)
			<-r.Context().Done()
		}
	}))
	t.Cleanup(func() {
		shower.CloseClientConnections()
		shower.Close()
	})
	w.address, w.tab = shower.URL, browsertest.New(t, browsertest.Options{})
	return w
}

func (w *walk) speaking(v *visitor) *visitor {
	v.header.Set("Accept-Language", w.p.Code())
	return v
}

var (
	// typedOnPages is what the walk's addresses and files have in them, besides [unworded].
	typedOnPages = regexp.MustCompile(`(?s)version = 1.*|https?://\S*|\b(Ann|Bo|Cy|Owls|Featherstonehaugh(-Cholmondeley)?|Long chart|(?i:stride|steps|rest))\b|English|Français|Español|Deutsch|Pseudo`)
	// scriptSentence is a sentence in an attribute, where scripts and styles find theirs.
	scriptSentence = regexp.MustCompile(`data-[a-z-]+="[A-Z][a-z]+( [a-z]|[.…])[^"]*"`)
)

// look checks a page's words, and its layout on some screens.
func (w *walk) look(name string, r reply, sizes ...browsertest.Size) {
	w.t.Helper()
	if w.p.Code() == lang.Pseudo().Code() {
		wantWorded(w.t, name, typedOnPages.ReplaceAllString(lang.Unmarked(golden.Words(r.body)), ""))
		wantWorded(w.t, name, strings.Join(scriptSentence.FindAllString(r.body, -1), " "))
	}
	w.onShow.Store(r.body)
	w.tab.Resize(sizes[0])
	w.tab.Open(w.address)
	for i, size := range sizes {
		if i > 0 {
			w.tab.Resize(size)
		}
		var clipped []string
		for _, c := range w.tab.Clipped() {
			// A long name may be shortened in any language, and the reason for a tie-break gives way to it.
			ours := word.MatchString(unworded.ReplaceAllString(typedOnPages.ReplaceAllString(c.Words, ""), ""))
			if c.Shaved {
				clipped = append(clipped, fmt.Sprintf("the accents or tails of %q in %s", c.Words, c.Box))
			} else if ours && !strings.HasSuffix(c.Box, ".why") {
				clipped = append(clipped, fmt.Sprintf("%q in %s", c.Words, c.Box))
			}
		}
		if width := browsertest.Eval[int64](w.tab, "document.documentElement.scrollWidth"); width > size.Width {
			clipped = append(clipped, "the page")
		}
		if len(clipped) > 0 {
			w.t.Errorf("%s does not fit %d px:\n%s", name, size.Width, strings.Join(clipped, "\n"))
		}
		w.tab.FullShot(fmt.Sprintf("%s-%s-%d", w.p.Code(), name, size.Width))
	}
}

func (w *walk) lookOnBoth(name string, r reply) {
	w.t.Helper()
	w.look(name, r, browsertest.Narrow, browsertest.Projector)
}

// TestEveryPageTakesALongerLanguage walks through every kind of page in [lang.Pseudo], or in the language
// that DICEBOUT_WALK_LANG names. With DICEBOUT_SHOTS it also pictures them.
func TestEveryPageTakesALongerLanguage(t *testing.T) {
	t.Run("casual", func(t *testing.T) { newWalk(t).casual() })
	t.Run("desk", func(t *testing.T) { newWalk(t).desk() })
	t.Run("pupil", func(t *testing.T) { newWalk(t).pupils() })
	t.Run("projector", func(t *testing.T) {
		w := newWalk(t)
		room := w.speaking(w.stranger())
		eachScreen(w.school, func(code, what string) {
			w.look("projector-"+what, room.get(pupilPath(code)+"/projector"), browsertest.Projector)
			fits(t, w.tab, what)
		})
	})
}

func (w *walk) casual() {
	v := w.speaking(w.stranger())
	for _, kind := range casualtest.Kinds {
		w.lookOnBoth(kind.Name, v.get(kind.Path))
	}
	w.lookOnBoth("tuner", v.get("/tune/judo?fair=on&aim1=nothing&value1=2,5"))
	w.lookOnBoth("tuning", v.get("/tune/fencing?touches=2&fair=on"))
	w.lookOnBoth("tuned", v.get("/tune/fencing?touches=2&fair=on&wait=on"))
	w.lookOnBoth("starter", v.get("/play/wrestling?seed=1&do=throw&opens=1"))
	w.lookOnBoth("picked", v.post("/tools/names", "names", "Ann\nBo\nCy", "draw", "pairs"))
	w.lookOnBoth("records", v.post("/records", "memory",
		`{"version":1,"records":[{"pair":["Ann","Computer"],"game":"judo","matches":[{"winner":0,"endings":["ippon"]}]}]}`))
	w.lookOnBoth("no-page", v.get("/nowhere"))
}

func (w *walk) desk() {
	stranger, teacher := w.speaking(w.stranger()), w.speaking(w.organiser())
	w.lookOnBoth("key", stranger.post("/events/key", "key", "WRONG"))
	w.lookOnBoth("join", stranger.get("/join?code=BBBBBB"))
	w.lookOnBoth("new-event", teacher.post("/events/new", "names", strings.Join(class[:5], "\n"), "room", "devices", "schedule", "pools-knockout"))
	code := teacher.create(7, "room", "devices", "matches-each", "2", "seed", "7")
	desk := deskPath(code)
	w.lookOnBoth("events", teacher.get("/events"))
	w.lookOnBoth("no-event", teacher.get("/events/BBBBBB"))
	w.lookOnBoth("desk-sheet", teacher.get(fmt.Sprint(desk, "?match=1&winner=", w.event(code).Match(1).Sides[0])))
	w.autoplay(code, 1)
	w.lookOnBoth("desk-tables", teacher.get(desk))
	w.lookOnBoth("desk-more", teacher.get(desk+"?match=1"))
	teacher.post(desk+"/settings", "odds", "predicting").wantOK()
	w.lookOnBoth("desk-predicting", teacher.get(desk+"?tab=odds"))
	w.autoplay(code, 0)
	w.lookOnBoth("desk-end", teacher.get(desk))
	teacher.post(desk+"/settings", "odds", "revealed").wantOK()
	for _, tab := range []string{"standings", "people", "odds", "print", "settings"} {
		w.lookOnBoth("desk-"+tab, teacher.get(desk+"?tab="+tab))
	}
	code = teacher.create(6, "schedule", "pools-knockout", "game", "fencing", "pool-size", "3", "seed", "7")
	pools := deskPath(code)
	w.autoplay(code, 0)
	w.lookOnBoth("desk-bracket", teacher.get(pools+"?tab=standings"))
	w.lookOnBoth("desk-question", teacher.post(pools+"/reopen", "match", "1"))
}

func (w *walk) pupils() {
	teacher := w.organiser()
	code := teacher.create(5, "game", "boxing", "room", "devices", "matches-each", "2", "you-call-it", "on", "real-dice", "on", "seed", "7")
	home, play, m := pupilPath(code), pupilPath(code)+"/play", w.event(code).Match(1)
	red, blue := w.speaking(w.pupil(code, event.PersonID(m.Sides[0]))), w.speaking(w.pupil(code, event.PersonID(m.Sides[1])))
	look := func(name string, r reply) { w.look("pupil-"+name, r, browsertest.Narrow) }
	look("names", w.speaking(w.stranger()).get(home))
	look("ready", red.get(home))
	look("toss", red.post(play, "do", "begin", "match", "1").wantOK())
	for _, v := range []*visitor{red, blue} { // whoever won the toss
		v.post(play, "do", "throw", "match", "1", "at", "0")
	}
	look("sum", red.get(home))
	look("waiting", blue.get(home))
	teacher.post(deskPath(code)+"/settings", "you-call-it", "off").wantOK()
	teacher.post(deskPath(code)+"/result", "match", "1", "moves", "6-6 1", "clear", "1").wantOK()
	look("result", red.get(home+"?match=1"))
	look("between-rounds", red.get(home))
	w.autoplay(code, 0)
	for _, odds := range []string{"predicting", "revealed"} {
		teacher.post(deskPath(code)+"/settings", "odds", odds).wantOK()
		look(odds, red.get(home))
	}
}
