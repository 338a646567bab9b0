package boxing

import (
	"math/big"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/odds"
)

func (v voice) Tables(_ *odds.Solution, solve style.SolvePart) ([]style.Table, error) {
	punch, err := solve("punch", v.o.Punch())
	if err != nil {
		return nil, err
	}
	round, err := solve("round", v.o.Round())
	if err != nil {
		return nil, err
	}
	points := new(big.Rat)
	for n, chance := range odds.Table(punch, func(r game.Result) int { return r.Score[game.First] }) {
		points.Add(points, chance.Mul(chance, big.NewRat(int64(n), 1)))
	}
	p, out := v.P, style.Ends(punch, boxing.Knockout)
	ways, of := out.Num().Int64(), out.Denom().Int64()
	return []style.Table{
		{Key: "punch", Title: p.Sprintf("One punch"), Rows: []style.Row{
			{Key: "points", Label: p.Sprintf("average points"), Value: points, Average: true},
			{Key: boxing.Knockout, Label: p.Sprintf("knocks out"), Value: out, Note: p.Sprintf("%d in %d", ways, of)},
		}},
		{Key: "round", Title: p.Sprintf("One round, on punch points alone"), Rows: []style.Row{
			{Key: "first", Label: p.Sprintf("red"), Value: style.Wins(round, game.First)},
			{Key: "second", Label: p.Sprintf("blue"), Value: style.Wins(round, game.Second)},
			{Key: "even", Label: p.Sense("level", "even"), Value: style.Wins(round, game.Nobody)},
		}},
	}, nil
}
