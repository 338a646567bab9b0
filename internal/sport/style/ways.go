package style

import "github.com/dicebout/dicebout/game"

// Ways counts the ways that a game's main roll gives any of these calls.
func Ways(g *game.Game, calls ...string) int {
	ways := 0
	for _, row := range MainRoll(g).Rows() {
		for _, call := range calls {
			if row.Call.Name == call {
				ways += len(row.Moves)
			}
		}
	}
	return ways
}

// WaysBy counts the ways that a throw gives each value, such as each total.
func WaysBy(throw *game.Throw, value func(game.Move) int) map[int]int {
	ways := map[int]int{}
	for _, move := range throw.Moves() {
		ways[value(move)]++
	}
	return ways
}

// MainRoll is a game's first throw named [game.Roll] or, if there is none near the start, its first.
func MainRoll(g *game.Game) *game.Throw {
	const nearStart = 100
	var first *game.Throw
	for m := game.NewMatch(g); !m.Over() && m.Len() < nearStart; {
		t := m.Turn()
		if t.Throw == nil {
			m, _ = m.Play(t.Choice[0]) // an option is always allowed
			continue
		}
		if t.Throw.Name() == game.Roll {
			return t.Throw
		}
		if first == nil {
			first = t.Throw
		}
		m = m.Throw(0)
	}
	return first
}
