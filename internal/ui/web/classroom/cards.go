package classroom

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/figure"
)

// A card is one table as the class may see it: names are in the projector's style.
type card struct {
	ID    event.MatchID
	Table int
	// Part is the pool, weight class or medal that the match is in or for.
	Part  string
	Sides [2]cardSide
	// State is "waiting", "ready", "playing" or "done", and Note says more.
	State, Note string
	Judge       string
	// Open means that a result can be entered, and Drawable that it may be a draw.
	Open, Drawable bool
}

type cardSide struct {
	ID             event.EntrantID
	Name           name
	Members, Score string
	Won, Lost      bool
}

func newCard(e *event.Event, m *event.Match) card {
	c := card{ID: m.ID, Table: m.Table, Part: dotted(e.PartOf(m)...), State: string(m.State()), Judge: e.Shown(m.Judge)}
	c.Open = !m.Dropped && m.Sides[0] != 0 && m.Sides[1] != 0
	for side, id := range m.Sides {
		c.Sides[side] = cardSide{ID: id, Name: name(e.Shown(id)), Members: membersOf(e, id)}
		if id == 0 {
			c.Sides[side].Name = name(awaited(e, m, game.Side(side)))
		}
	}
	switch {
	case m.Dropped:
		c.State, c.Note = string(event.Waiting), "not played"
	case m.Result != nil:
		c.showResult(e, m)
	case m.Play != nil:
		c.showPlay(e, m)
	}
	return c
}

func cardsOf(e *event.Event, matches []*event.Match) []card {
	cards, drawable := make([]card, len(matches)), map[event.Stage]bool{}
	for i, m := range matches {
		if _, known := drawable[m.Stage]; !known {
			drawable[m.Stage] = e.RulesOf(m).CanDraw()
		}
		cards[i] = newCard(e, m)
		cards[i].Drawable = drawable[m.Stage]
	}
	return cards
}

// awaited goes by tables where it can, because the room knows those and not the matches' numbers.
func awaited(e *event.Event, m *event.Match, side game.Side) string {
	from := m.From[side]
	feeder := e.Match(cmp.Or(from.Winner, from.Loser))
	switch {
	case feeder == nil || m.Result != nil:
		return e.Awaited(m, side)
	case from.Winner != 0:
		return "winner of table " + strconv.Itoa(feeder.Table)
	}
	return "loser of table " + strconv.Itoa(feeder.Table)
}

// dotted joins the parts that are not empty.
func dotted(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

func membersOf(e *event.Event, id event.EntrantID) string {
	if !e.Teams() {
		return ""
	}
	var names []string
	for _, p := range e.Members(id) {
		names = append(names, e.ShownPerson(p.ID))
	}
	return strings.Join(names, ", ")
}

func (c *card) showResult(e *event.Event, m *event.Match) {
	r := m.Result
	notes := map[event.Outcome]string{event.Draw: "draw", event.Walkover: "walkover", event.Void: "both absent"}
	c.Note = cmp.Or(notes[r.Outcome], e.EndingLabel(m), "finished")
	if r.By == event.ByApp {
		c.Note = dotted(c.Note, "by the app")
	}
	if r.Winner != game.Nobody {
		c.Sides[r.Winner].Won, c.Sides[r.Winner.Other()].Lost = true, true
	}
	if score, ok := e.ShownScore(m); ok {
		c.Sides[0].Score, c.Sides[1].Score = strconv.Itoa(score[0]), strconv.Itoa(score[1])
	}
}

func (c *card) showPlay(e *event.Event, m *event.Match) {
	c.State, c.Note = "playing", "playing"
	played, err := e.Replay(m)
	if err != nil || played.Rolls() == 0 {
		return
	}
	if c.Note = figure.Count(played.Rolls(), "roll", "rolls"); e.Settings.YouCallIt {
		// The score would answer the sums.
		return
	}
	score := game.Result{Score: played.Score()}.Under(m.Play.Opener).Score
	c.Sides[0].Score, c.Sides[1].Score = strconv.Itoa(score[0]), strconv.Itoa(score[1])
}

// currentRound is the place in rounds of the one being played or, at the end, of the last.
func currentRound(e *event.Event, rounds []event.Session) int {
	last := 0
	for i, round := range rounds {
		if round.Round == e.Current() {
			return i
		}
		if round.Stage != event.FriendlyStage {
			last = i
		}
	}
	return last
}

// roundTitle is a round's name and, in a rotation, how many there are.
func roundTitle(e *event.Event, r event.Round) string {
	if r.Stage == event.RotationStage {
		return e.RoundName(r) + " of " + strconv.Itoa(e.Progress.Rounds)
	}
	return e.RoundName(r)
}

func progressOf(matches []*event.Match) string {
	done := 0
	for _, m := range matches {
		if m.Result != nil {
			done++
		}
	}
	return strconv.Itoa(done) + " of " + strconv.Itoa(len(matches)) + " finished"
}
