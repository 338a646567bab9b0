package filegame

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// effect says what a row does, to the player who is reading the chart. On a shared roll the player is
// the side with the higher die, or both sides if the row takes only equal dice.
func (v voice) effect(row gamefile.Row, shared, equal bool) string {
	p, own, other := v.P, v.changes(row.Player), v.changes(row.Opponent)
	var parts []string
	switch both := v.changes(slices.Concat(row.Player, row.Opponent)); {
	case shared && equal:
		parts = []string{style.If(both != "", p.Sprintf("%s for both", both))}
	case shared:
		parts = []string{style.If(own != "", p.Sprintf("%s for the higher die", own)), style.If(other != "", p.Sprintf("%s for the lower die", other))}
	default:
		parts = []string{own, style.If(other != "", p.Sprintf("%s for your opponent", other))}
	}
	for side, fixed := range [2][]gamefile.Change{row.First, row.Second} {
		changes, name := v.changes(fixed), v.sideName(game.Side(side))
		parts = append(parts, style.If(changes != "", p.Sprintf("%s for %s", changes, name)))
	}
	parts = style.Present(append(parts, v.sequel(row, shared), style.If(row.CannotEnd, p.Sprintf("cannot end the match")))...)
	return cmp.Or(strings.Join(parts, ", "), p.Sprintf("nothing"))
}

// sequel is what follows a row's amounts: the end of the match, or a further throw.
func (v voice) sequel(row gamefile.Row, shared bool) string {
	p, throw := v.P, v.words(row.Then)
	switch {
	case row.Ends == gamefile.Win && shared:
		return p.Sprintf("the higher die wins")
	case row.Ends == gamefile.Lose && shared:
		return p.Sprintf("the higher die loses")
	case row.Ends == gamefile.Win:
		return p.Sprintf("you win")
	case row.Ends == gamefile.Lose:
		return p.Sprintf("you lose")
	case row.Then == "":
		return ""
	case row.Then == game.Roll && row.ByOpponent:
		return p.Sprintf("your opponent has an extra roll")
	case row.Then == game.Roll:
		return p.Sprintf("roll again")
	case shared && row.ByOpponent:
		return p.Sprintf("the lower die throws for “%s”", throw)
	case shared:
		return p.Sprintf("the higher die throws for “%s”", throw)
	case row.ByOpponent:
		return p.Sprintf("your opponent throws for “%s”", throw)
	}
	return p.Sprintf("throw for “%s”", throw)
}

// changes words some amounts: "points +2 and health − the gap".
func (v voice) changes(changes []gamefile.Change) string {
	p, words := v.P, make([]string, len(changes))
	for i, change := range changes {
		counter, sign := v.words(change.Counter), signOf(change.Amount.N)
		switch change.Amount.Of {
		case gamefile.Total:
			words[i] = p.Sprintf("%s %s the total", counter, sign)
		case gamefile.Gap:
			words[i] = p.Sprintf("%s %s the gap", counter, sign)
		case gamefile.Product:
			words[i] = p.Sprintf("%s %s the product", counter, sign)
		default:
			amount := v.signed(change.Amount.N)
			words[i] = p.Sprintf("%s %s", counter, amount)
		}
	}
	return p.And(words)
}

func signOf(n int) string {
	if n < 0 {
		return "−"
	}
	return "+"
}

func (v voice) signed(n int) string { return signOf(n) + v.P.Number(int64(max(n, -n))) }

// cue is the kind of thing that a row does for its player.
func (o *Options) cue(row gamefile.Row) style.Cue {
	// helps counts the changes that are good for the side that they are made to, less the others.
	helps := func(changes []gamefile.Change) (n int) {
		for _, change := range changes {
			if sign := cmp.Compare(change.Amount.N, 0); o.counter(change.Counter).LosesAt != 0 {
				n -= sign
			} else {
				n += sign
			}
		}
		return n
	}
	switch own, other := helps(row.Player), helps(row.Opponent); {
	case row.Ends != "":
		return style.CueWin
	case own < 0:
		return style.CuePenalty
	case own > 0 && other > 0 || row.First != nil && row.Second != nil:
		return style.CueBoth
	case other > 0:
		return style.CueDown
	case row.Then != "":
		return style.CueBig
	case own > 0 || other < 0 || row.First != nil || row.Second != nil:
		return style.CueScore
	}
	return style.CueNothing
}
