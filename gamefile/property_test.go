package gamefile_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/game/gametest"
	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/odds"
)

// An inventor makes small random files. Many are refused.
type inventor struct {
	*rand.Rand
	gamefile.File
}

func pick[T any](r *rand.Rand, items ...T) T { return items[r.IntN(len(items))] }

func (in *inventor) oneIn(n int) bool { return in.IntN(n) == 0 }

func (in *inventor) dice() gamefile.Dice {
	return pick(in.Rand, gamefile.FairDice(1, 4), gamefile.FairDice(2, 3), gamefile.Dice{{1, 1, 3}, {2, 3}}, gamefile.FairDice(2, 2), gamefile.FairDice(3, 2))
}

func (in *inventor) changes(often int, measures bool) []gamefile.Change {
	var changes []gamefile.Change
	for _, c := range in.Counters {
		amount := gamefile.Amount{N: pick(in.Rand, 1, 1, 1, 2, -1)}
		if measures && in.oneIn(5) {
			amount = gamefile.Amount{N: pick(in.Rand, 1, 1, -1), Of: pick(in.Rand, gamefile.Total, gamefile.Gap, gamefile.Product)}
		}
		if in.oneIn(often) {
			changes = append(changes, gamefile.Change{Counter: c.Name, Amount: amount})
		}
	}
	return changes
}

func (in *inventor) chart(dice gamefile.Dice) []gamefile.Row {
	rows := make([]gamefile.Row, 1+in.IntN(4))
	for i := range rows {
		row := gamefile.Row{Call: pick(in.Rand, "a", "b", "c"), Player: in.changes(2, true), Opponent: in.changes(5, true), First: in.changes(9, true), Second: in.changes(9, true)}
		spans := []gamefile.Span{pick(in.Rand, gamefile.Span{From: 0, To: in.IntN(4)}, gamefile.Span{From: 4, To: 4}, gamefile.Span{Parity: gamefile.Odd})}
		switch condition := in.IntN(4); {
		case i == len(rows)-1:
		case condition == 0:
			row.Faces = [][]int{[]int{2, 1, 2}[:len(dice)]}
		default:
			*pick(in.Rand, &row.Totals, &row.Gaps, &row.Products) = spans
		}
		switch in.IntN(10) {
		case 0:
			row.Ends = pick(in.Rand, gamefile.Win, gamefile.Lose)
		case 1, 2:
			row.Then, row.ByOpponent = pick(in.Rand, "again", game.Roll), in.oneIn(2)
		}
		row.CannotEnd = row.Ends == "" && in.oneIn(6)
		rows[i] = row
	}
	return rows
}

func invent(seed uint64) gamefile.File {
	in := &inventor{Rand: rand.New(rand.NewPCG(seed, 0))}
	in.Title, in.Score, in.Dice, in.Together = "Random", "n0", in.dice(), in.oneIn(3)
	if !in.Together {
		in.Rerolls = pick(in.Rand, 0, 0, 0, 1, 2)
	}
	for i := range 1 + in.IntN(3) {
		c := pick(in.Rand, gamefile.Counter{}, gamefile.Counter{Start: [2]int{1, 0}}, gamefile.Counter{WinsAt: 3}, gamefile.Counter{WinsBy: 2},
			gamefile.Counter{WinsAt: 2, WinsBy: 2}, gamefile.Counter{WinsAt: 4, Exactly: true, Start: [2]int{0, 1}},
			gamefile.Counter{LosesAt: 3, Ending: "out"}, gamefile.Counter{LosesAtZero: true, Start: [2]int{2, 3}})
		c.Name = fmt.Sprint("n", i)
		in.Counters = append(in.Counters, c)
	}
	in.Chart, in.Throws = in.chart(in.Dice), []gamefile.Throw{{Name: "again", Dice: in.dice()}}
	in.Throws[0].Chart = in.chart(in.Throws[0].Dice)
	if in.oneIn(3) {
		in.Round = &gamefile.Round{Turns: 1 + in.IntN(3), WonOn: pick(in.Rand, in.Counters...).Name, Winner: in.changes(2, false), Level: in.changes(3, false)}
	}
	if in.oneIn(2) && in.Round != nil {
		in.Time = &gamefile.Time{Rounds: 1 + in.IntN(3), PlayOn: in.oneIn(2)}
	} else if in.oneIn(2) && in.Round == nil {
		in.Time = &gamefile.Time{Turns: 1 + in.IntN(5), PlayOn: in.oneIn(2)}
	}
	return in.File
}

var errCutShort = errors.New("the match is too long to follow")

// playBoth has the reference ask for each move, and holds the package's match to it.
func playBoth(t *testing.T, r *gamefile.Rules, f gamefile.File, seed game.Seed) {
	defer func() {
		if cause := recover(); cause != nil && !errors.Is(cause.(error), errCutShort) {
			panic(cause)
		}
	}()
	m, ref := game.NewMatch(r.Game()), &reference{File: f}
	sameCounters := func() {
		for name, want := range ref.counters {
			if got := r.Counter(m.Sheet(), name); got != *want || name == f.Score && m.Score() != *want {
				t.Fatalf("after %q, %s is %v, want %v\n%s", m, name, got, *want, r.Text())
			}
		}
	}
	ref.next = func(side game.Side, throw string) game.Move {
		turn := m.Turn()
		if turn.Over() || turn.Side != side || (throw == "") != (turn.Choice != nil) || throw != "" && turn.Throw.Name() != throw {
			t.Fatalf("after %q comes %+v, want %q for %s\n%s", m, turn, throw, side, r.Text())
		}
		if sameCounters(); m.Len() > 60 {
			panic(errCutShort)
		}
		if m = m.Throw(seed); turn.Choice != nil {
			m = must(m.Play(pick(seed.Rand(m.Len()), turn.Choice...)))
		}
		last, _ := m.Last()
		return last.Move
	}
	ref.play()
	if sameCounters(); !m.Over() || m.Turn().Result != *ref.result {
		t.Fatalf("after %q comes %+v, want %+v\n%s", m, m.Turn(), *ref.result, r.Text())
	}
}

func TestRandomFilesPlayAsDocumentedAndKeepTheContract(t *testing.T) {
	played, checked := 0, 0
	for seed := range uint64(300) {
		f := invent(seed)
		r, err := gamefile.New(f)
		if err != nil {
			continue
		}
		played++
		for match := range game.Seed(10) {
			playBoth(t, r, f, match)
		}
		// Some have endlessly many positions.
		if _, err := (odds.Solver{States: 600}).Solve(t.Context(), r.Game()); errors.Is(err, odds.ErrTooLarge) {
			continue
		}
		checked++
		if err := gametest.Check(t.Context(), r.Game(), gamefile.TimeUp, gamefile.ExtraTime); err != nil {
			t.Fatalf("%v\n%s", err, r.Text())
		}
	}
	if played < 120 || checked < 80 {
		t.Errorf("only %d files were played, and %d checked", played, checked)
	}
}
