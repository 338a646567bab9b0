package filegame

import (
	"slices"
	"strconv"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// Sheet has a row for each round if there are rounds, and a row for each counter that those leave out.
func (v voice) Sheet(s style.Scene) style.Sheet {
	p, f := v.P, v.o.file
	sheet := style.Sheet{Columns: style.SideBySide()}
	if f.Round != nil {
		sheet = v.roundsSheet(s)
	} else if f.Time != nil {
		sheet.Clock = style.Clock{Label: p.Sprintf("Turns"), Used: min(v.o.turnsDone(s), f.Time.Turns), Of: f.Time.Turns}
	}
	add := func(row style.SheetRow) {
		if blank := (style.Cell{Kind: style.Number, Blank: true}); len(sheet.Columns) > len(row.Cells) {
			row.Cells = []style.Cell{row.Cells[0], blank, row.Cells[1], blank}
		}
		sheet.Rows = append(sheet.Rows, row)
	}
	for _, c := range f.Counters {
		if f.Round == nil || c.Name != f.Score && c.Name != f.Round.WonOn {
			kind, room := v.o.marksFor(c)
			add(style.Pair(v.title(c.Name), kind, v.o.rules.Counter(s.Sheet(), c.Name), room))
		}
	}
	if f.Rerolls > 0 {
		add(style.Pair(p.Sprintf("Rerolls"), style.Crosses, rerollsUsed(s), f.Rerolls))
	}
	return sheet
}

// marksFor is how a counter is written down, and the boxes or the room that it needs. Only one that
// goes up in small steps can be kept in marks.
func (o *Options) marksFor(c gamefile.Counter) (kind style.CellKind, room int) {
	const mostBoxes, largestTallied, usualRoom = 5, 3, 20
	var changes []gamefile.Change
	for _, row := range o.rows() {
		changes = slices.Concat(changes, row.Player, row.Opponent, row.First, row.Second)
	}
	if round := o.file.Round; round != nil {
		changes = slices.Concat(changes, round.Winner, round.Level)
	}
	largest := 0
	for _, change := range changes {
		if change.Counter != c.Name {
			continue
		}
		if largest = max(largest, change.Amount.N); change.Amount.N < 0 || change.Amount.Of != "" || largest > largestTallied {
			return style.Number, 0
		}
	}
	switch limit := max(c.WinsAt, c.LosesAt); {
	case limit == 0 || c.WinsBy != 0:
		return style.Tally, max(limit, usualRoom)
	case limit > mostBoxes || largest > 1:
		return style.Tally, limit
	case c.LosesAt != 0:
		return style.Crosses, limit
	default:
		return style.Ticks, limit
	}
}

// roundsSheet has, for each side and round, the counter that decides the round and what the score gained.
func (v voice) roundsSheet(s style.Scene) style.Sheet {
	const usualRounds = 5
	p, f, marks, now := v.P, v.o.file, s.Sheet(), currentRound(s)
	sheet, rounds := style.Sheet{Corner: p.Sprintf("Round")}, usualRounds
	if f.Time != nil {
		rounds = f.Time.Rounds
	}
	if f.Time == nil || f.Time.PlayOn {
		sheet.Spare = []string{p.Sprintf("Extra"), p.Sprintf("Extra")}
	}
	kind, room := v.o.marksFor(v.o.counter(f.Round.WonOn))
	scored, before := f.Score != f.Round.WonOn, v.o.counter(f.Score).Start
	for side := range before {
		sheet.Columns = append(sheet.Columns, style.Column{Side: game.Side(side), Title: v.title(f.Round.WonOn)})
		if scored {
			sheet.Columns = append(sheet.Columns, style.Column{Side: game.Side(side), Title: v.title(f.Score)})
		}
	}
	// scores is a row with nothing but a score for each side.
	scores := func(label string, values [2]int, blank bool) style.SheetRow {
		none := style.Cell{Kind: style.Number, Blank: true}
		return style.SheetRow{Label: label, Cells: []style.Cell{
			none, {Kind: style.Number, N: values[0], Blank: blank}, none, {Kind: style.Number, N: values[1], Blank: blank},
		}}
	}
	if scored {
		if sheet.Total = scores(p.Sense("of a column", "Total"), s.Score(), s.Len() == 0); before != [2]int{} {
			sheet.Rows = append(sheet.Rows, scores(p.Sense("at the start", "Start"), before, false))
		}
	}
	wonOn, score := v.o.rules.CounterByRound(marks, f.Round.WonOn), v.o.rules.CounterByRound(marks, f.Score)
	for i := range max(rounds, now) {
		row := style.SheetRow{Label: strconv.Itoa(i + 1), Current: i+1 == now && !s.Over()}
		points, after := wonOn[min(i, marks.Closed())], score[min(i, marks.Closed())]
		for side := range points {
			row.Cells = append(row.Cells, style.Cell{Kind: kind, N: points[side], Of: room, Blank: i >= now || s.Len() == 0 && points[side] == 0})
			if gain := after[side] - before[side]; scored {
				row.Cells = append(row.Cells, style.Cell{Kind: style.Number, N: gain, Blank: i >= marks.Closed() && gain == 0})
			}
		}
		sheet.Rows, before = append(sheet.Rows, row), after
	}
	return sheet
}
