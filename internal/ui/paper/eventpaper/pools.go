package eventpaper

import (
	"slices"
	"strconv"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/report"
	"github.com/dicebout/dicebout/internal/ui/paper"
)

type poolSheet struct {
	// Large pools have lower rows.
	Large bool
	// Outright means that a win before time counts as a fixed score.
	Outright bool
	Rows     []poolRow
	// Order has the matches of each round, as the numbers of their two rows.
	Order [][][2]int
}

type poolRow struct {
	Name  paper.Name
	Cells []string
	// These are empty until the pool is over, so that there is room to write them in.
	Won, For, Against, Place string
}

func (b builder) addPools() {
	for _, pool := range report.Pools(b.w) {
		pg := b.page(b.p.Sprintf("Pool sheet"), b.w.Pool(pool.Pool), b.e.RulesIn(event.PoolStage), pool.Class)
		b.doc.Add(poolPage(b.p, pg, b.poolSheet(pool)))
	}
}

func (b builder) poolSheet(pool report.Table) poolSheet {
	const large, nameWidth, tallRow, lowRow = 8, 42, 16, 9
	over := !slices.ContainsFunc(pool.Matches, func(m *event.Match) bool { return m.Result == nil })
	sheet := poolSheet{Large: len(pool.Rows) > large, Outright: over && b.e.Rules().Competition().HasOutrightWins()}
	nameHeight := float64(tallRow)
	if sheet.Large {
		nameHeight = lowRow
	}
	number := map[event.EntrantID]int{}
	for i, standing := range pool.GridRows {
		row := poolRow{Name: paper.Fit(standing.Name, nameWidth, nameHeight), Cells: pool.Grid[i]}
		if over {
			row.Won, row.Place = strconv.Itoa(standing.Won), strconv.Itoa(standing.Place)
		}
		if over && standing.Scored {
			row.For, row.Against = strconv.Itoa(standing.For), strconv.Itoa(standing.Against)
		}
		number[standing.Entrant], sheet.Rows = i+1, append(sheet.Rows, row)
	}
	for _, m := range pool.Matches {
		for len(sheet.Order) < m.Round {
			sheet.Order = append(sheet.Order, nil)
		}
		sheet.Order[m.Round-1] = append(sheet.Order[m.Round-1], [2]int{number[m.Sides[0]], number[m.Sides[1]]})
	}
	return sheet
}
