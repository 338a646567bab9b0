package desk_test

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/internal/ui/web/desk"
	"github.com/dicebout/dicebout/internal/ui/web/projector"
	"github.com/dicebout/dicebout/internal/venue/venuetest"
)

func TestInABrowserTheDeskAndProjectorNeedNoDatabaseOrServer(t *testing.T) {
	list := exec.CommandContext(t.Context(), "go", "list", "-deps", ".", "../projector")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := list.Output()
	if err != nil || !strings.Contains(string(out), "internal/venue\n") {
		t.Fatalf("%v: %s", err, out)
	}
	for _, unwanted := range []string{"sqlite", "excelize", "internal/host/", "web/pupil"} {
		if strings.Contains(string(out), unwanted) {
			t.Errorf("they import %s", unwanted)
		}
	}
}

func TestALessonRunsOnAHostWithoutANetwork(t *testing.T) {
	site, v := components.Site{Catalogue: sport.NewCatalogue(analysis.New()), Languages: lang.Languages{lang.English}}, venuetest.Open(t, t.TempDir())
	report := desk.StorageReport{Locks: true, Persistent: true}
	storage := func(*http.Request) desk.StorageReport { return report }
	mux := http.NewServeMux()
	routes := slices.Concat(desk.New(desk.Config{Venue: v, Catalogue: site.Catalogue, Storage: storage}).Routes(), projector.New(projector.Config{Venue: v, Now: time.Now}).Routes())
	for _, route := range routes {
		mux.HandleFunc(route.Pattern, func(w http.ResponseWriter, r *http.Request) {
			if err := route.Handle(route.NewRequest(site, w, r)); err != nil {
				t.Errorf("%s: %v", r.URL, err)
			}
		})
	}
	send := func(method, path string, form url.Values, want string) *httptest.ResponseRecorder {
		t.Helper()
		w, r := httptest.NewRecorder(), httptest.NewRequestWithContext(t.Context(), method, path, strings.NewReader(form.Encode()))
		r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		if mux.ServeHTTP(w, r); !strings.Contains(w.Body.String(), want) || strings.Contains(w.Body.String(), `value="devices"`) {
			t.Errorf("%s lacks %q, or offers devices:\n%s", path, want, w.Body)
		}
		return w
	}
	send("GET", "/events/new", nil, "use the dicebout program")
	if page := send("GET", "/events/new", nil, "kept in this browser").Body.String(); strings.Contains(page, "storage-warnings") {
		t.Error("sound storage is warned of")
	}
	report = desk.StorageReport{NearlyFull: true, SharedWithLocalFiles: true, TiedToFilePath: true, Origin: "https://school.test"}
	for _, said := range []string{"nearly full", "one tab only", "private window", "moved or renamed", "other HTML file", "page of https://school.test", "press Delete"} {
		send("GET", "/events/new", nil, said)
	}
	path := send("POST", "/events/new", url.Values{"names": {"Ada\nBen\nCy"}, "room": {"devices"}, "do": {"draw"}}, "").Header().Get("Location")
	send("GET", path, nil, "Tap each winner")
	send("GET", path, nil, "nearly full")
	for _, tab := range []string{"", "standings", "people", "odds", "print", "settings"} {
		send("GET", path+"?tab="+tab, nil, "3 players")
	}
	send("POST", path+"/autoplay", url.Values{"match": {"all"}}, "Save a backup")
	send("GET", classroom.ProjectorPath(strings.TrimPrefix(path, "/events/")), nil, "Our medals")
}
