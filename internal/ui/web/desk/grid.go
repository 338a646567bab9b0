package desk

import (
	"strconv"
	"time"

	"github.com/a-h/templ"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/report"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// stalledAfter is how long a match may go without a move before the desk points it out.
const stalledAfter = 90 * time.Second

// A tablesView is the Tables tab: a round's grid, under any banners that say what to do next.
type tablesView struct{ *view }

func (v tablesView) regions() []templ.Component {
	return []templ.Component{v.nextStep(), v.joining(), v.tables(v.newGrid())}
}

// A grid is a round's tables.
type grid struct {
	classroom.Round
	rounds []components.Link
	tables []gridTable
	// next is the round that a press would open to pupils' devices, if any.
	next event.Round
}

type gridTable struct {
	report.Card
	// urgent means that the table needs the organiser.
	urgent bool
	// typed means that pupils typed the dice in, which Source has a line of its own to say.
	typed bool
}

// newGrid is nil if no match was played.
func (v tablesView) newGrid() *grid {
	e, rounds := v.e, v.e.Rounds()
	if len(rounds) == 0 {
		return nil
	}
	current := classroom.CurrentRound(e, rounds)
	shown := current
	if v.round >= 1 && v.round <= len(rounds) {
		shown = v.round - 1
	}
	g := &grid{Round: classroom.NewRound(v.w, rounds[shown])}
	for i, r := range rounds {
		link := components.Link{Label: v.roundLabel(r.Round), URL: place{code: v.code, round: i + 1}.here(), Current: i == shown}
		if link.Main = i == current; link.Main {
			link.URL = v.onTab(tablesTab)
		}
		g.rounds = append(g.rounds, link)
	}
	for _, card := range report.Cards(v.w, rounds[shown].Matches) {
		g.tables = append(g.tables, v.newGridTable(card))
	}
	if e.DevicesOn() {
		g.next = e.NextToStart()
	}
	return g
}

// roundLabel is short enough for twenty rounds' links to fit in a row.
func (v tablesView) roundLabel(r event.Round) string {
	switch number := r.Number; r.Stage {
	case event.RotationStage, event.PoolStage:
		return strconv.Itoa(number)
	case event.PlayOffStage:
		return v.p.Sprintf("Play-off %d", number)
	}
	return v.w.Round(r)
}

func (v tablesView) moreLabel(c report.Card) string {
	if table := c.Table; table != 0 {
		return v.p.Sprintf("More for table %d", table)
	}
	return v.p.Sprintf("More for this friendly")
}

func (v tablesView) newGridTable(c report.Card) gridTable {
	t := gridTable{Card: c, urgent: c.Disputed}
	// The usual sources go in the note, so that entering a result does not make its table taller and move the others.
	switch result := c.Match.Result; {
	case c.Source == "":
	case result.By == event.ByOrganiser && result.TypedBy == 0:
		t.Note = classroom.JoinLabels(c.Note, v.p.Sprintf("by you"))
	case c.Match.Dice() != event.DiceApp:
		t.typed = true
	case result.By == event.ByPlayers:
		t.Note = classroom.JoinLabels(c.Note, v.p.Sprintf("app’s dice"))
	}
	if underWay := c.Match.Play != nil && c.Match.Result == nil && c.Open; !underWay || c.Disputed || v.idleFor == nil || !v.e.DevicesOn() {
		return t
	}
	if idle := v.idleFor(v.e, c.ID); idle > stalledAfter {
		minutes := int(idle.Round(time.Minute).Minutes())
		t.urgent, t.Note = true, v.p.Plural(minutes, "no roll for %d min", "no roll for %d min", minutes)
		if c.Match.Claimed() {
			t.Note = c.Note
		}
	}
	return t
}

func (v tablesView) timeLeft() string {
	if v.e.Over() {
		return ""
	}
	minutes := max(v.e.Estimate().Minutes, 1)
	return v.p.Plural(minutes, "about %d minute of play to go", "about %d minutes of play to go", minutes)
}
