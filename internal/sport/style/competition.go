package style

import "github.com/dicebout/dicebout/game"

// Competition is how a sport behaves in tournaments and lessons. It holds keys and numbers, and no
// words. What is left zero has a plain default.
type Competition struct {
	Team Team
	// Endings lists the ways that a match, or one bout of a team match, can end.
	Endings []string
	// SomeEndingsImpossible means that only solving the rules shows which of Endings can happen.
	SomeEndingsImpossible bool
	// NoChoices means that the players are known never to have one, even if the rules cannot be solved.
	NoChoices bool

	// RoundMinutes is how long the slowest of 15 tables takes over a standard match with real dice.
	RoundMinutes float64
	// Pool applies to pools that lead to a knockout, unless the organiser set those options.
	Pool []Setting
	// Knockout makes sure of a winner.
	Knockout []Setting

	// Categories are what a class tallies, and Category sorts a result into one. By default they
	// are the endings. ByScore means that Category needs the score and not the ending.
	Categories []string
	Category   func(game.Result) string
	ByScore    bool

	// Outright is the score that a win before time counts as in a ranking, winner first.
	Outright func(ending string) (score [2]int, ok bool)
	// Possible reports whether a match can end with this ending and score, winner first. Rules whose
	// results carry the score do not need it.
	Possible func(ending string, score [2]int) bool
}

// Team describes team play. The zero value is one player a side.
type Team struct {
	Size int
	// Pairs is who meets whom in each bout or leg, as places in the two teams.
	Pairs [][2]int
	// Bout turns the rules into those of one bout, and Decider into those of a bout beyond Size.
	// Both are nil in a relay, whose legs are the rows of one sheet.
	Bout, Decider []Setting
}

// InOrder is a team match in which members meet in the order listed.
func InOrder(size int, bout, decider []Setting) Team {
	t := Team{Size: size, Bout: bout, Decider: decider}
	for i := range size {
		t.Pairs = append(t.Pairs, [2]int{i, i})
	}
	return t
}

// An End is an ending and its score, winner first.
type End struct {
	Ending string
	Score  [2]int
}

// Finals finds every way that a small game can end. Unlike the solver, it follows the sheet.
func Finals(g *game.Game) map[End]bool {
	type stage struct {
		position       game.Position
		score, pending [2]int
	}
	finals, seen := map[End]bool{}, map[stage]bool{}
	for queue := []game.Match{game.NewMatch(g)}; len(queue) > 0; queue = queue[1:] {
		m := queue[0]
		sheet, t := m.Sheet(), m.Turn()
		here := stage{m.Position(), sheet.Score(), sheet.Total(game.Pending)}
		if seen[here] {
			continue
		}
		seen[here] = true
		moves := t.Choice
		if t.Over() {
			t.Result.Score = here.score
			finals[End{t.Result.Ending, t.Result.Under(t.Result.Winner).Score}] = true
		} else if t.Throw != nil {
			for _, row := range t.Throw.Rows() {
				moves = append(moves, row.Moves[0])
			}
		}
		for _, move := range moves {
			next, _ := m.Play(move) // the turn offered it
			queue = append(queue, next)
		}
	}
	return finals
}
