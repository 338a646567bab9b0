package classroom

import (
	"fmt"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"time"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// stalledAfter is how long a match may go without a move before the desk points it out.
const stalledAfter = 90 * time.Second

var deskTabs = [...]style.Term{
	{Key: "", Label: "Tables"}, {Key: "standings", Label: "Standings"}, {Key: "people", Label: "Players"},
	{Key: "odds", Label: "The odds"}, {Key: "print", Label: "Print"}, {Key: "settings", Label: "Settings"},
}

// A place is the part of the desk that is on show. Round counts from 1; at 0 the desk follows the event.
type place struct {
	Code, Tab string
	Round     int
}

// link is the address of this place, or of one of the desk's orders that comes back to it.
func (p place) link(rest string, fields ...string) string {
	query := url.Values{}
	if p.Round > 0 {
		query.Set("round", strconv.Itoa(p.Round))
	}
	for field := range slices.Chunk(append(fields, "tab", p.Tab), 2) {
		if field[1] != "" {
			query.Set(field[0], field[1])
		}
	}
	return components.Address(deskPath(p.Code)+rest, query)
}

func (p place) Here() string            { return p.link("") }
func (p place) Live() string            { return p.link("/live") }
func (p place) Do(order string) string  { return p.link("/" + order) }
func (p place) OnTab(tab string) string { return place{Code: p.Code, Tab: tab}.Here() }
func (p place) Projector() string       { return pupilPath(p.Code) + "/projector" }

// Enter opens the sheet for a match's result. Winner is an entrant, "draw", or empty for the other ways.
func (p place) Enter(match event.MatchID, winner string) string {
	return p.link("", "match", match.String(), "winner", winner)
}

// A desk is the live part of the organiser's page. Only its tab's fields are filled in.
type desk struct {
	place
	Event        *event.Event
	Title, About string
	Tabs         []components.Link
	Undo         string
	Screens      []style.Term
	// Screen is what the projector shows, and Following means that it was not chosen.
	Screen    string
	Following bool

	Connection *connection
	Grid       *grid
	Standings  *standingsTab
	People     []personRow
	Groups     []string
	Odds       *oddsTab
	Paper      []handout
	Rooms      []style.Term
}

// A grid is a round's tables.
type grid struct {
	Title, Progress string
	Rounds          []components.Link
	Cards           []card
	// Start names the round that a press would open to pupils' devices.
	Start     string
	StartsNow bool
	Next      event.Round
	Left      string
}

type standingsTab struct {
	Podiums         []podium
	Brackets        []bracket
	Pools, Rankings []ranking
	Ties            []tie
}

type tie struct {
	Entrant event.EntrantID
	Text    string
}

func (v *visit) place() place {
	query := v.r.URL.Query()
	p := place{Code: v.code, Tab: query.Get("tab")}
	p.Round, _ = strconv.Atoi(query.Get("round")) // a bad number follows the event
	if !slices.ContainsFunc(deskTabs[:], func(tab style.Term) bool { return tab.Key == p.Tab }) {
		p.Tab = ""
	}
	return p
}

func (v *visit) newDesk(e *event.Event) (*desk, error) {
	d := &desk{place: v.place(), Event: e, Title: titleOf(e), Screens: screens(e), Screen: screenOf(e)}
	d.Undo, d.Following = discreet(e, e.DescribeDeed(e.Progress.Last)), d.Screen != e.Settings.Screen
	d.About = dotted(labelOf(scheduleTerms[:], string(e.Format.Schedule)), figure.Count(len(e.People), "player", "players"), e.Rules().Summary())
	if later := e.RulesIn(event.KnockoutStage); e.Format.Schedule == event.PoolsKnockout && later.String() != e.Rules().String() {
		d.About += ", then " + later.Summary()
	}
	for _, tab := range deskTabs {
		d.Tabs = append(d.Tabs, components.Link{Label: tab.Label, URL: d.OnTab(tab.Key), Current: tab.Key == d.Tab})
	}
	var err error
	switch d.Tab {
	case "standings":
		d.Standings = newStandingsTab(e)
	case "people":
		d.People, d.Groups = peopleOf(e)
	case "odds":
		d.Odds, err = v.newOddsTab(e)
	case "print":
		d.Paper = handouts(e)
	case "settings":
		d.Rooms, d.Connection = roomTerms[:], new(v.connection())
	default:
		if d.Grid = v.newGrid(e, d.place); e.Settings.Room == event.Devices && !e.Over() {
			d.Connection = new(v.connection())
		}
	}
	return d, err
}

func (v *visit) newGrid(e *event.Event, at place) *grid {
	rounds := e.Rounds()
	if len(rounds) == 0 {
		return &grid{Title: "No match was played"}
	}
	current := currentRound(e, rounds)
	shown := current
	if at.Round >= 1 && at.Round <= len(rounds) {
		shown = at.Round - 1
	}
	round := rounds[shown]
	g := &grid{Title: roundTitle(e, round.Round), Progress: progressOf(round.Matches), Cards: cardsOf(e, round.Matches)}
	for i, r := range rounds {
		link := components.Link{Label: shortName(e, r.Round), URL: place{Code: at.Code, Round: i + 1}.Here(), Current: i == shown}
		if link.Main = i == current; link.Main {
			link.URL = at.OnTab("")
		}
		g.Rounds = append(g.Rounds, link)
	}
	room := v.rooms.of(e)
	for i, c := range g.Cards {
		if c.State == "playing" && room.quiet(c.ID) > stalledAfter {
			g.Cards[i].State, g.Cards[i].Note = "stalled", fmt.Sprintf("no roll for %.0f min", room.quiet(c.ID).Minutes())
		}
	}
	if g.Next = e.NextToStart(); g.Next != (event.Round{}) && e.Settings.Room == event.Devices {
		g.Start, g.StartsNow = e.RoundName(g.Next), e.Held()
	}
	if !e.Over() {
		g.Left = "about " + figure.Count(max(e.Estimate().Minutes, 1), "minute", "minutes") + " of play to go"
	}
	return g
}

// shortName labels a round's tab.
func shortName(e *event.Event, r event.Round) string {
	switch r.Stage {
	case event.RotationStage, event.PoolStage:
		return strconv.Itoa(r.Number)
	case event.PlayOffStage:
		return fmt.Sprint("Play-off ", r.Number)
	case event.KnockoutStage:
		if title := columnTitle(e, r); title != e.RoundName(r) {
			return fmt.Sprint("Knockout ", r.Number)
		}
	}
	return e.RoundName(r)
}

func newStandingsTab(e *event.Event) *standingsTab {
	t := &standingsTab{Podiums: podiums(e), Pools: poolRankings(e), Rankings: rankings(e), Ties: tiesOf(e)}
	// During the pools it would be empty, and push them out of sight.
	if e.Current().Stage != event.PoolStage {
		t.Brackets = wholeBrackets(e)
	}
	return t
}

func tiesOf(e *event.Event) []tie {
	var ties []tie
	for _, level := range e.Ties() {
		first := level[0]
		text := fmt.Sprintf("Place %d, shared by %d", first.Place, len(level))
		ties = append(ties, tie{first.Entrant, dotted(e.Names[e.Entrant(first.Entrant).Class], text)})
	}
	return ties
}

// A deskPage is the desk, and what lies on top of it. Updates leave those alone.
type deskPage struct {
	*desk
	Notes   []string
	Problem string
	Sheet   *resultSheet
	Confirm *confirmation
}

func (v *visit) desk() error {
	e, err := v.venue.Event(v.code)
	if err != nil {
		return err
	}
	return v.showDesk(e, deskPage{Sheet: v.newResultSheet(e)}, nil)
}

func (v *visit) showDesk(e *event.Event, page deskPage, refused error) error {
	var err error
	if page.desk, err = v.newDesk(e); err != nil {
		return err
	}
	page.Problem = discreet(e, components.Sentence(refused))
	frame := components.Page{Title: dotted(titleOf(e), "desk"), Rules: e.Rules(), URL: page.Here(), Status: statusOf(refused), Bare: true, Class: "desk"}
	v.render(frame, "desk-page", page)
	return nil
}

func (v *visit) deskLive() error {
	watcher, err := v.venue.Watch(v.code, 0)
	if err != nil {
		return err
	}
	defer watcher.Stop()
	var shown *desk
	var rolls rollsOnly
	return v.follow(feed{changed: watcher.Changed, every: time.Second, overview: true, organiser: true, draw: func() (drawing, error) {
		e := watcher.Event()
		// Rolls and the passing of time show only on the tables and in the connection check.
		settled := shown != nil && e.OnlyRolledSince(shown.Event)
		if rolls.tooSoon(e) || settled && shown.Grid == nil && shown.Connection == nil {
			return nil, nil
		}
		d, err := v.newDesk(e)
		if err != nil || settled && reflect.DeepEqual(d.Grid, shown.Grid) && reflect.DeepEqual(d.Connection, shown.Connection) {
			return nil, err
		}
		shown = d
		return whole(pages.HTML("desk", d))
	}})
}
