package eventpaper

import (
	"slices"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/report"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/paper"
)

// Millimetres, as event.css has them.
const pairedNameWidth, pairedNameHeight, outcomeWidth = 52, 12, 42

// rounds is the rounds to print, without friendlies and dropped matches.
func (b builder) rounds(only int) ([]event.RoundMatches, error) {
	var rounds []event.RoundMatches
	for _, round := range b.e.Rounds() {
		round.Matches = slices.DeleteFunc(slices.Clone(round.Matches), func(m *event.Match) bool { return m.Dropped })
		if round.Stage != event.FriendlyStage {
			rounds = append(rounds, round)
		}
	}
	switch {
	case only == 0:
		return rounds, nil
	case only < 0 || only > len(rounds):
		return nil, event.Errorf(event.ErrRefused, "there is no round %d: this event has %v", only, roundCount(len(rounds)))
	}
	return rounds[only-1 : only], nil
}

type roundCount int

func (n roundCount) Say(p *lang.Printer) string {
	return p.Plural(int(n), "%d round", "%d rounds", int(n))
}

// A pairing is a row of the pairings: a match, or a bye for its first side.
type pairing struct {
	Bye     bool
	Table   int
	Match   string
	Sides   [2]pairedSide
	Outcome string
	// Remark is the weight class, the pool or medal, and the judge, where there are any.
	Remark paper.Name
}

type pairedSide struct {
	entrant
	Awaited string
	Won     bool
}

func (r pairing) height() float64 {
	const writingRow, byeRow, padding = 12.0, 7.0, 2.0
	height := max(writingRow, r.Remark.Height+writingRow-padding)
	if r.Bye {
		height = max(byeRow, r.Remark.Height+padding)
	}
	return max(height, r.Sides[0].height()+padding, r.Sides[1].height()+padding)
}

func (b builder) addPairings(rounds []event.RoundMatches) {
	for _, round := range rounds {
		if len(round.Matches) == 0 {
			continue
		}
		var rows []pairing
		for _, card := range report.Cards(b.w, round.Matches) {
			rows = append(rows, b.pairing(card))
		}
		for _, id := range b.e.Byes(round.Round) {
			rows = append(rows, b.bye(id, round.Stage))
		}
		pg := b.page(b.p.Sprintf("Pairings"), b.w.Round(round.Round), b.e.RulesIn(round.Stage), 0)
		pages := paginate(rows, pairing.height)
		for i, rows := range pages {
			b.doc.Add(pairingsPage(b.p, pg.part(i, len(pages)), rows))
		}
	}
}

func (b builder) pairing(card report.Card) pairing {
	row := pairing{Table: card.Table, Match: card.ID.String(), Outcome: card.Outcome}
	for i, side := range card.Sides {
		row.Sides[i] = pairedSide{b.pairedEntrant(side.ID), side.Awaited, side.Won}
	}
	remarks := card.Parts
	if card.Judge != "" {
		remarks = append(remarks, b.p.Sprintf("Judge: %s", card.Judge))
	}
	row.Remark = paper.Small(paper.Dotted(remarks...), outcomeWidth)
	return row
}

func (b builder) bye(id event.EntrantID, stage event.Stage) pairing {
	waiting := b.e.Entrant(id)
	part := b.e.Names[waiting.Class]
	if stage == event.PoolStage {
		part = paper.Dotted(part, b.w.Pool(waiting.Pool))
	}
	return pairing{Bye: true, Sides: [2]pairedSide{{entrant: b.pairedEntrant(id)}}, Remark: paper.Small(part, outcomeWidth)}
}

// pairedEntrant lists a team's members in their order of play. It is blank for a side that is not known.
func (b builder) pairedEntrant(id event.EntrantID) entrant {
	if id == 0 {
		return entrant{}
	}
	return newEntrant(b.w.Entrant(id), b.w.LineUp(id), pairedNameWidth, pairedNameHeight)
}
