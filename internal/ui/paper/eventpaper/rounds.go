package eventpaper

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/ui/paper"
)

// rounds is the rounds to print, without friendlies and dropped matches.
func (p printer) rounds(only int) ([]event.Session, error) {
	var rounds []event.Session
	for _, round := range p.Rounds() {
		round.Matches = slices.DeleteFunc(slices.Clone(round.Matches), func(m *event.Match) bool { return m.Dropped })
		if round.Stage != event.FriendlyStage {
			rounds = append(rounds, round)
		}
	}
	switch {
	case only == 0:
		return rounds, nil
	case only < 0 || only > len(rounds):
		return nil, refuse("there is no round %d: this event has %s", only, figure.Count(len(rounds), "round", "rounds"))
	}
	return rounds[only-1 : only], nil
}

type pairing struct {
	Table   int
	Match   string
	Sides   [2]pairedSide
	Outcome string
	// Remark is the group, the pool and the judge, where there are any.
	Remark paper.Name
}

type pairedSide struct {
	Name, Members paper.Name
	Awaited       string
	Won           bool
}

func (r pairing) height() float64 {
	const writingRow, padding = 12.0, 2.0
	height := max(writingRow, r.Remark.Height+writingRow-padding)
	for _, side := range r.Sides {
		height = max(height, side.Name.Height+side.Members.Height+padding)
	}
	return height
}

func (p printer) addPairings(rounds []event.Session) {
	for _, round := range rounds {
		var rows []pairing
		for _, m := range round.Matches {
			rows = append(rows, p.pairing(m))
		}
		pages := paginate(rows, pairing.height)
		for i, page := range pages {
			add(p, "pairings", struct {
				Head head
				Rows []pairing
			}{p.head("Pairings", p.RoundName(round.Round), round.Stage, 0).part(i, len(pages)), page})
		}
	}
}

func (p printer) pairing(m *event.Match) pairing {
	const nameWidth, nameHeight, outcomeWidth = 52, 12, 42
	row := pairing{Table: m.Table, Match: m.ID.String(), Outcome: p.outcome(m)}
	for side, id := range m.Sides {
		row.Sides[side] = pairedSide{Name: paper.Fit(p.Label(id), nameWidth, nameHeight), Won: id != 0 && m.Winner() == id}
		if id == 0 {
			row.Sides[side].Awaited = p.Awaited(m, game.Side(side))
		} else if p.Teams() {
			row.Sides[side].Members = paper.Small(strings.Join(p.members(id), ", "), nameWidth)
		}
	}
	remarks := p.PartOf(m)
	if m.Judge != 0 {
		remarks = append(remarks, "Judge: "+p.Label(m.Judge))
	}
	row.Remark = paper.Small(strings.Join(remarks, " · "), outcomeWidth)
	return row
}

func (p printer) members(id event.EntrantID) []string {
	var names []string
	if p.Teams() && id != 0 {
		for _, person := range p.LineUp(id) {
			names = append(names, p.Names[person.Name])
		}
	}
	return names
}

// outcome is how a match ended, without names: "15–12", "knockout". It is empty until then.
func (p printer) outcome(m *event.Match) string {
	if m.Result == nil {
		return ""
	}
	var words []string
	if score, ok := p.ShownScore(m); ok {
		words = append(words, figure.Score(score))
	}
	switch ending := p.EndingLabel(m); {
	case m.Result.Outcome == event.Void:
		return "both absent"
	case m.Result.Outcome != event.Win:
		words = append(words, string(m.Result.Outcome))
	case ending != "":
		words = append(words, ending)
	}
	return strings.Join(words, ", ")
}

// addSheets has a score sheet for each match left. A side that is not yet known gets a blank.
func (p printer) addSheets(rounds []event.Session) {
	var fixtures []paper.Fixture
	rules := p.Rules()
	for _, round := range rounds {
		name := p.RoundName(round.Round)
		for _, m := range round.Matches {
			if m.Result != nil {
				continue
			}
			if next := p.RulesOf(m); next != rules {
				p.doc.AddSheets(rules, fixtures)
				rules, fixtures = next, nil
			}
			f := paper.Fixture{Heading: fmt.Sprintf("%s · Table %d · No. %s", name, m.Table, m.ID)}
			for side, id := range m.Sides {
				f.Players[side].Name, f.Players[side].Members = p.Label(id), p.members(id)
			}
			fixtures = append(fixtures, f)
		}
	}
	p.doc.AddSheets(rules, fixtures)
}

// addTallies has a tally for each set of rules, as they are set against the odds apart.
func (p printer) addTallies() {
	opening := p.Rules()
	p.doc.AddTally(opening)
	if deciding := p.RulesIn(event.KnockoutStage); p.Format.Schedule == event.PoolsKnockout && deciding.Bout(0).String() != opening.Bout(0).String() {
		p.doc.AddTally(deciding)
	}
}
