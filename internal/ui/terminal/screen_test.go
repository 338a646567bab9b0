package terminal

import (
	"context"
	"errors"
	"io"
	"math/big"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/play"
	"github.com/dicebout/dicebout/odds"
)

func open(t *testing.T, rules, names string, setup play.Setup) *screen {
	t.Helper()
	s := newScreen(t.Context(), seat(t, rules, names, setup), Options{Still: true})
	s.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	return s
}

// keys presses keys. It runs none of their commands, so no timer fires and the solver stays silent.
func (s *screen) keys(keys string) {
	for key := range strings.FieldsSeq(keys) {
		s.press(key)
	}
}

func (s *screen) solve() { s.Update(newForecast(s.ctx, s.Words(), s.Match)) }

// shows expects each text on the screen or, if it starts with "!", nowhere on it.
func (s *screen) shows(t *testing.T, texts ...string) {
	t.Helper()
	page := ansi.Strip(s.draw())
	for _, text := range texts {
		if text, absent := strings.CutPrefix(text, "!"); strings.Contains(page, text) == absent {
			t.Errorf("%q: want it shown: %v, on\n%s", text, !absent, page)
		}
	}
}

func TestTheScreenFollowsAJudoMatch(t *testing.T) {
	s := open(t, "judo", "Ann,Ben", play.Setup{RealDice: true})
	s.shows(t, "heads for Ann, tails for Ben", "[2] Ben won")
	s.keys("2")
	s.solve()
	s.shows(t, "Ben wins the toss.", "Hajime!", "Ben attacks.", "51% ━", "═ 49%")
	s.keys("c 5 5")
	s.shows(t, "Waza-ari!", "▸10, 11", "[✓][ ]", "5 + 5 = 10", "× □ □", "!%")
	s.keys("1 7")
	s.shows(t, "A die cannot show 7")
	s.keys("2")
	s.shows(t, "[✗][ ][ ]")
	s.keys("u")
	s.shows(t, "![✗]", "Ann attacks.")
	s.keys("6 6 space enter")
	s.solve()
	s.shows(t, "Ann wins by ippon.", "1 match in 4 (26%)", "Rematch")
	s.keys("r")
	s.shows(t, "The toss", "![✓]")
}

func TestTheCountIsSlowAndTheCardIsKept(t *testing.T) {
	s := open(t, "boxing", "Ann,Ben", play.Setup{RealDice: true})
	s.still = false
	s.keys("1 r 6 6")
	s.Update(timer(s.timers))
	s.Update(timer(s.timers))
	s.Update(timer(s.timers - 1))
	s.shows(t, "Knockdown!", "One… two…", "!three")
	s.keys("4 1 1 5 5 1 1 3 4 1 1")
	s.shows(t, "Round 1 goes to Ann, 10–8.", "||||/", " 8*", "* down 1")
}

func TestTumblingDiceGiveNothingAway(t *testing.T) {
	s := open(t, "fencing touches=1", "Ann,Ben", play.Setup{Seed: 3})
	s.keys("space space")
	for s.still = false; !s.Match.Over(); {
		s.refresh()
		s.keys("space")
	}
	s.shows(t, "!wins", "!Touch left!", "!Touch right!", "!Rematch")
	for range tumbleFrames {
		s.Update(timer(s.timers))
	}
	s.shows(t, "wins 1–0.")
}

func TestTheCornerGivesBothChances(t *testing.T) {
	s := open(t, "boxing rounds=1 punches=1 corner-advice", "Ann,Ben", play.Setup{RealDice: true})
	// Dice typed at a choice keep the punch before. Ben is then a hook behind with the last punch:
	// if he rolls again, he wins with a knockdown (1 in 36) and draws with a hook (5 in 36).
	s.keys("1 r 5 5 1 1")
	ask := s.press("a")
	s.shows(t, "The corner is thinking")
	s.Update(ask())
	s.shows(t, "The corner says: roll again.", "Keep: win 0%, lose 100%.", "Roll again: win 2.8%, draw 13.9%, lose 83.3%.")
	s.keys("r")
	s.shows(t, "Again!", "!The corner says")
}

func TestPlayGoesOnWithoutTheSolver(t *testing.T) {
	s := open(t, "boxing corner-advice", "Ann,Ben", play.Setup{RealDice: true})
	s.keys("1 r")
	s.shows(t, "Working out the chances")
	s.Update(forecast{match: s.Match, err: odds.ErrTooLarge})
	s.keys("3 4 a")
	s.Update(advice{match: s.Match, err: odds.ErrTooLarge})
	s.shows(t, "No chances: these rules are too large", "The corner cannot say")
	s.keys("k")
	s.shows(t, "Jab!", "Ben punches")
}

func TestALargeScreenKeepsTheStoryAndTheSwings(t *testing.T) {
	s := open(t, "judo", "Ann,Ben", play.Setup{RealDice: true})
	s.Update(tea.WindowSizeMsg{Width: 110, Height: 36})
	for _, keys := range []string{"1", "3 4", "5 5", "3 4"} {
		s.keys(keys)
		s.solve()
	}
	s.shows(t, "So far", "Waza-ari! Ben throws Ann", "Swings")
	if len(s.leads) != 4 || s.leads[0] <= 0 || s.leads[2] > -0.3 {
		t.Errorf("leads %v should start with Ann and swing to Ben", s.leads)
	}
	s.keys("u u c")
	s.shows(t, "!Waza-ari! Ben", "!Swings")
}

func TestWrappingKeepsAFlagWhole(t *testing.T) {
	if got := wrap("try --rounds 12", 9); len(got) < 2 || !strings.HasPrefix(got[1], "--rounds") {
		t.Errorf("wrapped as %q", got)
	}
}

func TestTeamPlayShowsWhoIsOn(t *testing.T) {
	s := open(t, "judo team", "Owls: Ann, Bo; Foxes: Di, Ed", play.Setup{RealDice: true})
	s.shows(t, "Line-up", "▸1   Ann v Di", "matches won")
	s.keys("2 5 5")
	s.shows(t, "Chart", "Ann attacks.", "Ann        Di", "[ ][ ]     [✓][ ]")
	s.keys("tab")
	s.shows(t, "Line-up", "!Chart")
	s.keys("6 6")
	s.shows(t, "1 ✓ Ann v Di", "Next: Bo and Ed.")
}

func TestEveryScreenFitsItsTerminal(t *testing.T) {
	long, wide := strings.Repeat("Maximilian", 8), strings.Repeat("山田太郎", 20)
	sizes := [][2]int{{80, 24}, {1, 1}, {7, 3}, {30, 12}, {59, 40}, {60, 21}, {61, 40}, {96, 32}, {120, 24}, {200, 60}}
	for _, rules := range []string{
		"judo rolls=200 hold-down", "judo team", "boxing rounds=12 corner-advice uppercut", "boxing rounds=60 knockout-faces=0",
		"boxing team rounds=3 no-draws", "fencing touches=500 right-of-way", "fencing team riposte time-limit=200",
		"wrestling", "darts", "handball", "archery",
	} {
		s := open(t, rules, long+";"+wide, play.Setup{Seed: 5})
		for move := 0; s.Step() != play.Over; move++ {
			// Every early move, and fewer as the match goes on.
			if move%(1+move/6) == 0 {
				s.Update(forecast{match: s.Match, chances: odds.Chances{big.NewRat(5, 7), big.NewRat(1, 7), big.NewRat(1, 7)}})
				s.fits(t, rules, sizes[0])
				s.fits(t, rules, sizes[move%len(sizes)])
			}
			s.keys("space")
		}
		for _, size := range sizes {
			s.fits(t, rules, size)
			for s.keys("?"); s.helpPage > 0; s.keys("space") {
				s.fits(t, rules, size)
			}
		}
	}
}

// fits expects the screen within a size, and nothing lost to make it so where the size is decent.
func (s *screen) fits(t *testing.T, rules string, size [2]int) {
	t.Helper()
	s.Update(tea.WindowSizeMsg{Width: size[0], Height: size[1]})
	text := ansi.Strip(s.draw())
	page := block(strings.Split(text, "\n"))
	fits := page.width() <= size[0] && len(page) <= size[1]
	if size[0] >= 80 && size[1] >= 24 && s.helpPage == 0 {
		corners := strings.Count(text, "╭") == strings.Count(text, "╯")
		total := s.shown.Sheet.Total.Cells == nil || strings.Contains(text, "Total")
		said := strings.Contains(text, s.shown.Prompt.Text) && strings.Contains(text, s.shown.Verdict)
		fits = fits && corners && total && said && strings.HasSuffix(text, "q quit")
	}
	if !fits {
		t.Fatalf("%s does not fit %v:\n%s", rules, size, text)
	}
}

// A terminal answers no query, and calls drawn once the game is on its screen.
type terminal struct {
	strings.Builder
	drawn func()
}

func (w *terminal) Write(p []byte) (int, error) {
	if strings.Contains(string(p), ansi.SetModeAltScreenSaveCursor) {
		go w.drawn()
	}
	return w.Builder.Write(p)
}

func (w *terminal) WriteString(s string) (int, error) { return w.Write([]byte(s)) }

func TestEveryWayOutLeavesTheFullScreen(t *testing.T) {
	for key, want := range map[string]error{"q": nil, "\x03": context.Canceled, "signal": context.Canceled} {
		ctx, cancel := context.WithCancel(t.Context())
		keyboard, keys := io.Pipe()
		out := &terminal{drawn: func() {
			if key == "signal" {
				cancel()
			} else {
				_, _ = io.WriteString(keys, key)
			}
			keys.Close()
		}}
		_, err := Screen(ctx, seat(t, "judo", "", play.Setup{}), keyboard, out, Options{})
		cancel()
		_, after, _ := strings.Cut(out.String(), ansi.SetModeAltScreenSaveCursor)
		if !errors.Is(err, want) || !strings.Contains(after, ansi.ResetModeAltScreenSaveCursor) {
			t.Errorf("%q: got %v, want %v and the screen restored: %q", key, err, want, after)
		}
	}
}

func TestAGameFileWithLargeDice(t *testing.T) {
	s, err := catalogue.ReadGame([]byte(`title = "Twelves"
score = "points"
dice = "3d12"
[counters.points]
wins-at = 60
[[chart]]
call = "slip"
gaps = [0]
[[chart]]
call = "score"
player = { points = "total" }`))
	must(t, err)
	start := play.New(play.Setup{Rules: s.Standard(), Lang: lang.English, RealDice: true})
	full := newScreen(t.Context(), start, Options{Still: true})
	full.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	full.keys("1 1")
	full.shows(t, "press Enter for 1.")
	full.keys("3")
	full.shows(t, "A die cannot show 13.")
	full.keys("1 0 1 enter 7")
	full.shows(t, "│  10   │ │   1   │ │   7   │", "10 + 1 + 7 = 18", "+18, making 18")
	var out strings.Builder
	must(t, Plain(t.Context(), start, strings.NewReader("1\n10 1 7\nq\n"), &out, Options{NoChances: true}))
	if !strings.Contains(out.String(), "Moves: 10-1-7") {
		t.Errorf("line by line:\n%s", &out)
	}
}
