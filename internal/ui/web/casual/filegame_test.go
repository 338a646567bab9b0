package casual_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/golden"
	"github.com/dicebout/dicebout/internal/sport"
)

const dragons = `title = "<b>Dragons</b>"
score = "scales"
dice = [[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], [1, 2, 3, 4], [2, 2, 4, 4, 9, 9]]
sides = ["Knight", "Dragon"]
toss = false
look = "x unseen"
counters.scales = { start = [20, 30], loses-at-zero = true }
chart = [{ call = "miss", totals = ["4-8"] }, { call = "hit", opponent.scales = "-total" }]`

func dragonsLink(t *testing.T) string {
	t.Helper()
	s, err := sport.NewCatalogue(analysis.New()).ReadGame([]byte(dragons))
	if err != nil {
		t.Fatal(err)
	}
	return "/file?" + s.Standard().Query().Encode()
}

func TestAGameInALinkPlaysWithoutAToss(t *testing.T) {
	_, page := get("/play" + dragonsLink(t) + "&seed=1&opens=2&moves=10-1-2")
	text := golden.Text(page)
	for _, want := range []string{"# <b>Dragons</b>", "Knight 20", "Dragon 17", "(10) (1) (2)"} {
		if !strings.Contains(text, want) {
			t.Errorf("the page lacks %q:\n%s", want, text)
		}
	}
	if _, page := get("/play" + dragonsLink(t) + "&seed=1"); strings.Contains(page, "Toss") || !strings.Contains(page, `class="look-plain"`) {
		t.Errorf("it opens with a toss, or takes a class from the file:\n%s", page)
	}
}

func TestBadGameLinksSayWhy(t *testing.T) {
	link := dragonsLink(t)
	for path, want := range map[string]string{
		"/play/file":                 "no game in it",
		"/play" + link[:len(link)-9]: "cut short",
		"/replay" + link + "&moves=" + strings.Repeat("1-1-2+", 5001): "up to 5,000 moves",
	} {
		if status, page := get(path); status != http.StatusBadRequest || !strings.Contains(page, want) {
			t.Errorf("%.40s: status %d, want %q", path, status, want)
		}
	}
}

func TestAGameFileWithRealDiceOnAPhone(t *testing.T) {
	link := dragonsLink(t)
	onEachSite(t, browsertest.Options{Size: browsertest.Narrow}, func(_ *testing.T, v visitor) {
		v.visit("/setup" + link)
		v.FitsWidth()
		v.tap("[value=real]")
		v.tap("#start")
		for _, face := range []string{"[name=die1][value='12']", "[name=die2][value='4']"} {
			v.Click(face)
		}
		v.tap("[name=die3][value='9']")
		v.WaitText(".side.second strong", "5")
		v.FitsWidth()
		v.FullShot("file-real-dice")
	})
}

func TestTheStartersOnAPhone(t *testing.T) {
	on(t, []site{onServer}, browsertest.Options{Size: browsertest.Phone}, func(_ *testing.T, v visitor) {
		v.visit("/")
		v.FullShot("home-starters")
		v.tap("#starters a[href$=wrestling]")
		v.tap("#start")
		v.tap("#go")
		v.WaitText(".words", "Whoever has")
		for path, ending := range map[string]string{
			"wrestling?moves=5-6+1+1": "wins", "darts?moves=6-6+1-2+4-4+1-2+4-4": "wins", "handball?moves=6-1": "Goal", "archery?moves=3-3": "Ten",
		} {
			name, _, _ := strings.Cut(path, "?")
			v.visit("/play/" + path + "&seed=1")
			v.WaitText("#board", ending)
			v.FitsWidth()
			v.Shot("starter-" + name)
		}
	})
}
