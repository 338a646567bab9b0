package boxing

import (
	"strconv"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
)

var corners = [...]game.Side{game.First, game.Second}

// round is the round under way, or the last one fought, counted from 1.
func round(s style.Scene) int {
	closed := s.Sheet().Closed()
	if s.Over() && !stoppage(s.Turn().Result.Ending) {
		return closed
	}
	return closed + 1
}

func stoppage(ending string) bool {
	return ending == boxing.Knockout || ending == boxing.ThreeKnockdowns
}

func (v voice) Sheet(s style.Scene) style.Sheet {
	p, marks, now := v.P, s.Sheet(), round(s)
	card := style.Sheet{Corner: p.Sense("boxing", "Round"), Total: style.SheetRow{Label: p.Sense("of a column", "Total")}}
	for _, side := range corners {
		card.Columns = append(card.Columns, style.Column{Side: side, Title: p.Sprintf("Punches")}, style.Column{Side: side, Title: p.Sprintf("Score")})
		card.Total.Cells = append(card.Total.Cells, style.Cell{Kind: style.Number, Blank: true},
			style.Cell{Kind: style.Number, N: marks.Score()[side], Blank: marks.Closed() == 0})
	}
	card.Rows = make([]style.SheetRow, max(v.o.Rounds, now))
	for i := range card.Rows {
		row := style.SheetRow{Label: strconv.Itoa(i + 1), Current: i+1 == now && !s.Over(), Cells: make([]style.Cell, 0, len(card.Columns))}
		for _, side := range corners {
			punches := style.Cell{Kind: style.Tally, N: marks.Row(i, boxing.PunchPoints)[side], Of: 2 * v.o.Punches, Blank: i >= now}
			score := style.Cell{Kind: style.Number, Blank: i >= marks.Closed()}
			if !score.Blank {
				score.N = marks.Row(i, game.Pending)[side]
			}
			if downs := marks.Row(i, boxing.Knockdown)[side]; downs > 0 {
				score.Note = p.Sprintf("down %d", downs)
			}
			row.Cells = append(row.Cells, punches, score)
		}
		card.Rows[i] = row
	}
	if v.extraRounds() {
		card.Spare = []string{p.Sense("boxing", "Extra"), p.Sense("boxing", "Extra")}
	}
	return card
}

// Quiz asks for the dice and, at the final bell, for each corner's total on the card.
func (v voice) Quiz(s style.Scene) []style.Question {
	quiz, marks := v.Plain.Quiz(s), s.Sheet()
	rang := marks.Closed() > s.Rewind(s.Len()-1).Sheet().Closed()
	if !rang || marks.Closed() < max(v.o.Rounds, 2) {
		return quiz
	}
	for _, side := range corners {
		scores := make([]int, marks.Closed())
		for i := range scores {
			scores[i] = marks.Row(i, game.Pending)[side]
		}
		boxer := s.Name(side)
		ask := func(sum string) string { return v.P.Sprintf("Add up the card for %s: %s", boxer, sum) }
		quiz = append(quiz, style.Addition(ask, scores...))
	}
	return quiz
}
