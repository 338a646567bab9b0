package classroom

import (
	"fmt"
	"reflect"
	"slices"
	"time"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// What the projector can show. They are kept in [event.Settings.Screen].
const (
	joinScreen      = "join"
	rulesScreen     = "rules"
	teamsScreen     = "teams"
	roundScreen     = "round"
	poolsScreen     = "pools"
	bracketScreen   = "bracket"
	standingsScreen = "standings"
	podiumScreen    = "podium"
	predictScreen   = "predict"
	oddsScreen      = "odds"
	closingScreen   = "closing"
	diceScreen      = "dice"
)

const (
	// What does not fit on one screen takes turns, for slideTime each.
	slideTime      = 10 * time.Second
	tablesPerSlide = 16
	teamsPerSlide  = 8
	rowsPerSlide   = 16
)

// screens lists what the projector can show of an event now.
func screens(e *event.Event) []style.Term {
	var all []style.Term
	add := func(possible bool, key, label string) {
		if possible {
			all = append(all, style.Term{Key: key, Label: label})
		}
	}
	has := func(found func(*event.Match) bool) bool { return slices.ContainsFunc(e.Matches, found) }
	revealed := e.Settings.Odds == event.Revealed
	add(e.Settings.Room == event.Devices, joinScreen, "How to join")
	add(true, rulesScreen, "How to play")
	add(e.Teams(), teamsScreen, "Teams")
	add(!e.Over(), roundScreen, "Tables")
	add(has(func(m *event.Match) bool { return m.Pool != 0 }), poolsScreen, "Pools")
	add(has(func(m *event.Match) bool { return m.From[0] != event.Source{} }), bracketScreen, "Bracket")
	add(true, standingsScreen, "Standings")
	add(e.Over(), podiumScreen, "Podium")
	add(e.Settings.Odds != event.Hidden, predictScreen, "Predictions")
	add(revealed, oddsScreen, "The odds")
	add(revealed, closingScreen, "More matches")
	add(revealed && has(func(m *event.Match) bool { return m.Play.Len() > 0 }), diceScreen, "Our dice")
	return all
}

// screenOf is the screen that the organiser chose or, without one, that which the lesson has reached.
func screenOf(e *event.Event) string {
	begun := func(m *event.Match) bool { return m.Play != nil || m.Result != nil }
	switch {
	case slices.ContainsFunc(screens(e), func(s style.Term) bool { return s.Key == e.Settings.Screen }):
		return e.Settings.Screen
	case e.Over():
		return podiumScreen
	case e.Settings.Room == event.Devices && 2*len(e.Seats) < len(e.People) &&
		e.Progress.Started == (event.Round{}) && !slices.ContainsFunc(e.Matches, begun):
		return joinScreen
	}
	return roundScreen
}

// A slide is one screenful. Screen says which of its contents is set.
type slide struct {
	Screen, Title, Detail string
	// Page is "2 of 3" while screenfuls are taking turns.
	Page   string
	Invite *invitation
	// Size is a class that says how tightly the contents must be set.
	Size string

	Rules    *sport.Rules
	Teams    []team
	Cards    []card
	Rankings []ranking
	Bracket  bracket
	Podium   podium
	Counts   []count
	Sample   oddsSample
	Dice     *components.Versus

	now time.Time
}

// turn picks the page whose turn it is. It goes by the clock, so a reload does not start again.
func turn[T any](s *slide, pages []T) (page T) {
	if len(pages) == 0 {
		return page
	}
	i := int(s.now.Unix()/int64(slideTime.Seconds())) % len(pages)
	if len(pages) > 1 {
		s.Page = fmt.Sprintf("%d of %d", i+1, len(pages))
	}
	return pages[i]
}

func (v *visit) slide(e *event.Event) (*slide, error) {
	s := &slide{Screen: screenOf(e), Rules: e.Rules(), Detail: titleOf(e), now: v.now().Truncate(slideTime)}
	if e.Settings.Room == event.Devices && (s.Screen == joinScreen || !e.Over() || s.Screen == predictScreen) {
		s.Invite = new(v.invite())
	}
	switch s.Screen {
	case joinScreen:
		s.Title, s.Detail = titleOf(e), fmt.Sprintf("%d of %d have joined", len(e.Seats), len(e.People))
	case rulesScreen:
		s.Title, s.Rules, s.Invite = "How to play", e.RulesIn(e.Current().Stage), nil
	case teamsScreen:
		s.Title, s.Size, s.Invite = "Teams", "by-4", nil
		s.Teams = turn(s, evenly(teamsOf(e), teamsPerSlide))
	case roundScreen:
		s.showRound(e)
	case poolsScreen:
		s.showPools(e)
	case bracketScreen:
		s.Bracket, s.Invite = turn(s, screenBrackets(e)), nil
		s.Title = dotted("Bracket", s.Bracket.Title)
	case standingsScreen:
		s.showStandings(e)
	case podiumScreen:
		s.Podium = turn(s, podiums(e))
		s.Title = dotted("Our medals", s.Podium.Title)
	case predictScreen:
		s.Title, s.Counts = "What do you predict?", countsOf(e.Rules(), e.Predictions())
		s.Detail = predictionQuestion(e)
	default:
		odds, err := v.rooms.of(e).classOdds(v.r.Context(), e)
		if err != nil {
			return nil, err
		}
		s.showOdds(odds)
	}
	return s, nil
}

type team struct {
	Name    string
	Members []name
}

func teamsOf(e *event.Event) []team {
	var teams []team
	for _, entrant := range e.Entrants {
		t := team{Name: e.Shown(entrant.ID)}
		for _, p := range e.Members(entrant.ID) {
			t.Members = append(t.Members, name(e.ShownPerson(p.ID)))
		}
		if !entrant.Withdrawn {
			teams = append(teams, t)
		}
	}
	return teams
}

func (s *slide) showRound(e *event.Event) {
	rounds := e.Rounds()
	round := rounds[currentRound(e, rounds)]
	pages := evenly(round.Matches, tablesPerSlide)
	s.Title, s.Detail, s.Cards = roundTitle(e, round.Round), progressOf(round.Matches), cardsOf(e, turn(s, pages))
	if e.Held() && e.Settings.Room == event.Devices {
		s.Detail = "Find your table, and wait for the start"
	}
	switch tables := len(pages[0]); {
	case tables <= 4:
		s.Size = "by-2"
	case tables <= 9:
		s.Size = "by-3"
	default:
		s.Size = "by-4"
	}
}

func (s *slide) showPools(e *event.Event) {
	pools, longest := poolRankings(e), 0
	for _, pool := range pools {
		longest = max(longest, len(pool.Rows))
	}
	perSlide := 6
	if s.Title, s.Size, s.Invite = "Pools", "by-3", nil; longest > rowsPerSlide/2-1 || len(pools) <= 2 {
		perSlide, s.Size = 2, "by-2"
	}
	var parts []ranking
	for _, pool := range pools {
		parts = append(parts, pool.pieces(rowsPerSlide)...)
	}
	s.Rankings = turn(s, evenly(parts, perSlide))
}

func (s *slide) showStandings(e *event.Event) {
	var parts []ranking
	for _, r := range rankings(e) {
		parts = append(parts, r.pieces(rowsPerSlide)...)
	}
	s.Title, s.Size, s.Invite = "Standings", "by-2", nil
	s.Rankings = turn(s, slices.Collect(slices.Chunk(parts, 2)))
}

func (s *slide) showOdds(odds *classOdds) {
	switch s.Title, s.Invite = "Our class against the odds", nil; s.Screen {
	case diceScreen:
		s.Title, s.Dice = "Our dice against the odds", odds.Dice
	case closingScreen:
		s.Title, s.Sample = "The more that are played, the closer they come", turn(s, odds.Samples)
		s.Detail = s.Sample.Rules
	default:
		s.Sample = turn(s, odds.Samples)
	}
}

// projector is read-only, and is drawn the same for everyone, so it can never show the key.
func (v *visit) projector() error {
	e, err := v.venue.Event(v.code)
	if err != nil {
		return err
	}
	s, err := v.slide(e)
	if err != nil {
		return err
	}
	v.render(components.Page{Title: "Projector", Rules: e.Rules(), Bare: true, Class: "projector"}, "projector", struct {
		Live  string
		Slide *slide
	}{pupilPath(e.Code) + "/projector/live", s})
	return nil
}

func (v *visit) projectorLive() error {
	watcher, err := v.venue.Watch(v.code, 0)
	if err != nil {
		return err
	}
	defer watcher.Stop()
	var shown *slide
	var rolls rollsOnly
	return v.follow(feed{changed: watcher.Changed, every: time.Second, overview: true, draw: func() (drawing, error) {
		e := watcher.Event()
		if rolls.tooSoon(e) {
			return nil, nil
		}
		s, err := v.slide(e)
		if err != nil || reflect.DeepEqual(s, shown) {
			return nil, err
		}
		shown = s
		return whole(pages.HTML("slide", s))
	}})
}
