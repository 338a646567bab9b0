package classroom

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
)

// A Screen is something that the projector can show. The values are stored in [event.Settings.Screen].
type Screen string

// The screens.
const (
	JoinScreen      Screen = "join"
	RulesScreen     Screen = "rules"
	TeamsScreen     Screen = "teams"
	RoundScreen     Screen = "round"
	PoolsScreen     Screen = "pools"
	BracketScreen   Screen = "bracket"
	StandingsScreen Screen = "standings"
	PodiumScreen    Screen = "podium"
	PredictScreen   Screen = "predict"
	EndingsScreen   Screen = "odds"
	WinnersScreen   Screen = "winners"
	RunningScreen   Screen = "closing"
	DiceScreen      Screen = "dice"
)

// Label is the desk's button for the screen.
func (s Screen) Label(p *lang.Printer) string {
	switch s {
	case JoinScreen:
		return p.Sprintf("How to join")
	case RulesScreen:
		return p.Sprintf("How to play")
	case TeamsScreen:
		return p.Sprintf("Teams")
	case RoundScreen:
		return p.Sprintf("Tables")
	case PoolsScreen:
		return p.Sprintf("Pools")
	case BracketScreen:
		return p.Sprintf("Bracket")
	case StandingsScreen:
		return p.Sprintf("Standings")
	case PodiumScreen:
		return p.Sprintf("Podium")
	case PredictScreen:
		return p.Sprintf("Predictions")
	case EndingsScreen:
		return p.Sprintf("The odds")
	case WinnersScreen:
		return p.Sprintf("Who won")
	case RunningScreen:
		return p.Sprintf("More matches")
	case DiceScreen:
		return p.Sprintf("Our dice")
	}
	return string(s)
}

// Screens lists what the projector can show of an event now.
func Screens(e *event.Event) []Screen {
	var all []Screen
	add := func(s Screen, possible bool) {
		if possible {
			all = append(all, s)
		}
	}
	anyMatch := func(is func(*event.Match) bool) bool { return slices.ContainsFunc(e.Matches, is) }
	revealed := e.Settings.Odds == event.Revealed
	add(JoinScreen, e.CanJoin() == nil)
	add(RulesScreen, true)
	add(TeamsScreen, e.Teams())
	add(RoundScreen, !e.Over())
	add(PoolsScreen, anyMatch(func(m *event.Match) bool { return m.Pool != 0 }))
	add(BracketScreen, anyMatch(func(m *event.Match) bool { return m.From[0] != event.Source{} }))
	add(StandingsScreen, true)
	add(PodiumScreen, e.Over())
	add(PredictScreen, e.Settings.Odds != event.Hidden)
	add(EndingsScreen, revealed)
	add(WinnersScreen, revealed)
	add(RunningScreen, revealed)
	add(DiceScreen, revealed && anyMatch(func(m *event.Match) bool { return m.Play.Len() > 0 }))
	return all
}

// A Choice is the organiser's choice of screen.
type Choice struct {
	Screen Screen
	// Seed and Followed go with [RunningScreen]: the dice of its simulated matches, and the result whose
	// share it follows. They are stored with the screen, so that the desk and the projector show one run.
	Seed     game.Seed
	Followed string
}

// String is the choice as [event.Settings.Screen] stores it.
func (c Choice) String() string {
	if c.Screen != RunningScreen {
		return string(c.Screen)
	}
	return strings.TrimSpace(fmt.Sprintf("%s %d %s", c.Screen, uint64(c.Seed), c.Followed))
}

// OnShow is the screen that the organiser chose or, without a choice that still holds, the one that
// suits the event's progress.
func OnShow(e *event.Event) (c Choice, chosen bool) {
	// Until the organiser asks for another run, each event has one of its own.
	c.Seed = game.Seed(crc32.ChecksumIEEE([]byte(e.Code)))
	_, _ = fmt.Sscan(e.Screen(), &c.Screen, (*uint64)(&c.Seed), &c.Followed) // most choices have only a screen
	if chosen = c.Screen != "" && slices.Contains(Screens(e), c.Screen); !chosen {
		c.Screen = automaticScreen(e)
	}
	return c, chosen
}

func automaticScreen(e *event.Event) Screen {
	begun := func(m *event.Match) bool { return m.Play != nil || m.Result != nil }
	seated, people := e.Attendance()
	switch {
	case e.Over():
		return PodiumScreen
	case e.CanJoin() == nil && 2*seated < people && e.Progress.Started == (event.Round{}) && !slices.ContainsFunc(e.Matches, begun):
		return JoinScreen
	}
	return RoundScreen
}
