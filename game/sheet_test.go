package game_test

import (
	"math"
	"runtime"
	"testing"

	"github.com/dicebout/dicebout/game"
)

// docking starts the first side on 5 points. A 1 adds one, a 6 clears them, and other faces take theirs off.
type docking struct{ forever }

func (docking) Open(ref *game.Referee) { ref.Mark(game.First, game.Score, 5) }

func (docking) Step(_ int, m game.Move, ref *game.Referee) int {
	switch m.Total() {
	case 1:
		ref.RuleOff()
		ref.Mark(game.First, game.Score, 1)
	case 6:
		ref.Deduct(game.First, game.Score, math.MaxInt)
	default:
		ref.Deduct(game.First, game.Score, m.Total())
	}
	return 0
}

// openedBySecond plays a part with the sides swapped, on its own sheet.
type openedBySecond struct {
	forever
	part *game.Game
}

func (o openedBySecond) Turn(int) game.Turn                      { return game.Turn{Side: game.Second, Part: o.part} }
func (openedBySecond) After(int, game.Result, *game.Referee) int { return 0 }

func TestHeadStartsAndDeductions(t *testing.T) {
	g := game.New[int](docking{forever{game.NewThrow(game.Roll, 1, 6)}})
	for moves, want := range map[string]int{"": 5, "2": 3, "4 4": 0, "4 4 1": 1, "1 1 4": 3, "1 6": 0, "6 1": 1} {
		if m, err := game.Replay(g, moves); err != nil || m.Score() != [2]int{want, 0} || m.Rewind(0).Score() != [2]int{5, 0} {
			t.Errorf("after %q the score is %v, want %d (%v)", moves, m.Score(), want, err)
		}
	}
	if m, _ := game.Replay(game.Team(g, 1, nil), "second 2"); m.Score() != [2]int{} || m.Bouts()[0].Score() != [2]int{3, 0} {
		t.Errorf("the teams have %v, and the bout %v", m.Score(), m.Bouts()[0].Score())
	}
	if m, _ := game.Replay(game.New[int](openedBySecond{part: g}), "1 3 1"); m.Score() != [2]int{0, 1} {
		t.Errorf("in a part the score is %v", m.Score())
	}
}

// rounds scores each throw in a row of its own.
type rounds struct{ forever }

func (rounds) Step(_ int, m game.Move, ref *game.Referee) int {
	ref.Mark(game.Second, game.Pending, m.Total())
	ref.RuleOff()
	return 0
}

func TestALongSheetSharesItsRows(t *testing.T) {
	const rows, bytesPerRow = 3000, 2000
	m := game.NewMatch(game.New[int](rounds{forever{game.NewThrow(game.Roll, 1, 100)}}))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for range rows {
		m = m.Throw(1)
	}
	if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > rows*bytesPerRow {
		t.Errorf("%d rows took %d bytes", rows, after.TotalAlloc-before.TotalAlloc)
	}
	total := 0
	for row, play := range m.Log() {
		if total += play.Move.Total(); m.Sheet().Row(row, game.Pending) != [2]int{0, play.Move.Total()} {
			t.Fatalf("row %d has %v after %s", row, m.Sheet().Row(row, game.Pending), play.Move)
		}
	}
	if m.Score() != [2]int{0, total} || m.Sheet().Closed() != rows {
		t.Errorf("the score is %v in %d rows, want %d", m.Score(), m.Sheet().Closed(), total)
	}
}
