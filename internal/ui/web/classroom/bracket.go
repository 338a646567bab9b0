package classroom

import (
	"fmt"
	"slices"

	"github.com/dicebout/dicebout/internal/event"
)

// A bracket is a knockout, or a part of one, as columns from the earliest round to the latest.
type bracket struct {
	Title   string
	Columns []bracketColumn
	// Folded means that the final is in the middle, with half of the draw on each side.
	Folded bool
}

type bracketColumn struct {
	Title string
	// Current marks the round being played, and Mirrored the far half of a folded bracket.
	Current, Mirrored bool
	Slots             []slot
	// Bronze is played beside the final.
	Bronze *card
}

// A slot has a match, or the owner of a bye, or nothing.
type slot struct {
	Card  *card
	Bye   name
	match *event.Match
}

// finals lists the last match of each weight class's knockout, and of each play-off.
func finals(e *event.Event) []*event.Match {
	fed := map[event.MatchID]bool{}
	for _, m := range e.Matches {
		fed[m.From[0].Winner], fed[m.From[1].Winner] = true, true
	}
	return slices.DeleteFunc(slices.Clone(e.Matches), func(m *event.Match) bool {
		return fed[m.ID] || m.Stage != event.KnockoutStage && m.Stage != event.PlayOffStage
	})
}

// depth is the number of rounds up to and including a match.
func depth(e *event.Event, m *event.Match) int {
	if m == nil {
		return 0
	}
	return 1 + max(depth(e, e.Match(m.From[0].Winner)), depth(e, e.Match(m.From[1].Winner)))
}

func slotOf(e *event.Event, m *event.Match) slot { return slot{Card: new(newCard(e, m)), match: m} }

// feeders is the column before some slots: two for each.
func feeders(e *event.Event, slots []slot) []slot {
	before := make([]slot, 2*len(slots))
	for i := range before {
		later := slots[i/2]
		if later.match == nil {
			continue
		}
		if m := e.Match(later.match.From[i%2].Winner); m != nil {
			before[i] = slotOf(e, m)
		} else {
			before[i].Bye = later.Card.Sides[i%2].Name
		}
	}
	return before
}

// newBracket lays out so many rounds that end in a match.
func newBracket(e *event.Event, last *event.Match, rounds int) bracket {
	b := bracket{Title: e.Names[last.Class]}
	if last.Stage == event.PlayOffStage {
		b.Title = dotted(b.Title, "Play-off")
	}
	slots := []slot{slotOf(e, last)}
	for back := range rounds {
		if back > 0 {
			slots = feeders(e, slots)
		}
		round := event.Round{Stage: last.Stage, Number: last.Round - back}
		b.Columns = slices.Insert(b.Columns, 0, bracketColumn{Title: columnTitle(e, round), Current: round == e.Current(), Slots: slots})
	}
	for _, m := range e.Matches {
		if m.Stage == event.BronzeStage && m.From[0].Loser == last.From[0].Winner {
			b.Columns[rounds-1].Bronze = new(newCard(e, m))
		}
	}
	return b
}

func columnTitle(e *event.Event, round event.Round) string {
	if title := e.RoundName(round); !slices.Contains([]rune(title), ',') {
		return title
	}
	return fmt.Sprint("Round ", round.Number)
}

func wholeBrackets(e *event.Event) []bracket {
	var all []bracket
	for _, final := range finals(e) {
		all = append(all, newBracket(e, final, depth(e, final)))
	}
	return all
}

// folded moves the lower half of each column to the far side of the final.
func (b bracket) folded() bracket {
	b.Folded = true
	for i := len(b.Columns) - 2; i >= 0; i-- {
		far, half := b.Columns[i], len(b.Columns[i].Slots)/2
		b.Columns[i].Slots, far.Slots, far.Mirrored = far.Slots[:half], far.Slots[half:], true
		b.Columns = append(b.Columns, far)
	}
	return b
}

// screenBrackets cuts the brackets into pages of at most eight matches from top to bottom. Early
// rounds that are over make way.
func screenBrackets(e *event.Event) []bracket {
	const fits = 4
	var all []bracket
	for _, final := range finals(e) {
		rounds, left := depth(e, final), depth(e, final)
		if now := e.Current(); now.Stage == final.Stage || e.Over() {
			left = min(rounds, final.Round-now.Number+1)
		}
		switch {
		case e.Over() || left <= fits:
			all = append(all, newBracket(e, final, min(rounds, fits)))
		case left == fits+1:
			all = append(all, newBracket(e, final, left).folded())
		default:
			all = append(all, sections(e, final, left, fits)...)
		}
	}
	return all
}

// sections shows the first few of the rounds that are left, a branch of the draw at a time.
func sections(e *event.Event, final *event.Match, left, fits int) []bracket {
	tops := []slot{slotOf(e, final)}
	for range left - fits {
		tops = feeders(e, tops)
	}
	var all []bracket
	for i, top := range tops {
		if top.match != nil {
			b := newBracket(e, top.match, fits)
			b.Title = dotted(b.Title, fmt.Sprint("Section ", i+1))
			all = append(all, b)
		}
	}
	return all
}
