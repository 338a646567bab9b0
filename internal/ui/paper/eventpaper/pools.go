package eventpaper

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/ui/paper"
)

type poolSheet struct {
	Head head
	// Large pools have lower rows.
	Large bool
	// Outright means that a win before time counts as a fixed score.
	Outright bool
	Rows     []poolRow
	// Order has the matches of each round, by the rows' numbers.
	Order [][]string
}

type poolRow struct {
	Name  paper.Name
	Cells []string
	// Standing is nil until the pool is over, so that there is room to write it in.
	Standing *event.Standing
}

func (p printer) addPools() {
	for _, pool := range p.PoolTables() {
		add(p, "pool", p.poolSheet(pool))
	}
}

func (p printer) poolSheet(pool event.PoolTable) poolSheet {
	const large, nameWidth, tallRow, lowRow = 8, 42, 16, 9
	// Rows keep their numbers, whatever the results.
	standings := slices.SortedFunc(slices.Values(pool.Standings), func(a, b event.Standing) int { return cmp.Compare(a.Entrant, b.Entrant) })
	over := !slices.ContainsFunc(pool.Matches, func(m *event.Match) bool { return m.Result == nil })
	sheet := poolSheet{Head: p.head("Pool sheet", "Pool "+event.PoolName(pool.Pool), event.PoolStage, pool.Class), Large: len(standings) > large}
	sheet.Outright = over && p.Rules().Style.Events().Outright != nil && !p.Rules().HasBouts()
	nameHeight := float64(tallRow)
	if sheet.Large {
		nameHeight = lowRow
	}
	rowOf := map[event.EntrantID]int{}
	for i, s := range standings {
		rowOf[s.Entrant] = i
		sheet.Rows = append(sheet.Rows, poolRow{Name: paper.Fit(p.Label(s.Entrant), nameWidth, nameHeight), Cells: make([]string, len(standings))})
		if over {
			sheet.Rows[i].Standing = &s
		}
	}
	for _, m := range pool.Matches {
		first, second := rowOf[m.Sides[game.First]], rowOf[m.Sides[game.Second]]
		sheet.Rows[first].Cells[second], sheet.Rows[second].Cells[first] = p.poolCell(m, game.First), p.poolCell(m, game.Second)
		for len(sheet.Order) < m.Round {
			sheet.Order = append(sheet.Order, nil)
		}
		sheet.Order[m.Round-1] = append(sheet.Order[m.Round-1], fmt.Sprintf("%d–%d", first+1, second+1))
	}
	return sheet
}

// poolCell is one side's result, with the score that it counts as in the ranking.
func (p printer) poolCell(m *event.Match, side game.Side) string {
	r := m.Result
	if r == nil {
		return ""
	}
	letter := "L"
	switch {
	case r.Outcome == event.Void:
		return "–"
	case r.Outcome == event.Draw:
		letter = "D"
	case r.Winner == side:
		letter = "W"
	}
	if counted, ok := p.RankingScore(m); ok {
		return fmt.Sprintf("%s %d", letter, counted[side])
	}
	return letter
}
