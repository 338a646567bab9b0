package play

import (
	"cmp"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// Words is the rules' wording in the session's language.
func (s Setup) Words() *sport.Words { return s.Rules.Words(s.Lang) }

// Nameless reports whether the players go by the sport's names for the sides.
func (s Setup) Nameless() bool {
	// Without a toss, nobody ever changes sides.
	return (s.SideNames || s.Words().About().NoToss) && !s.Computer && s.Players[One].Name == "" && s.Players[Two].Name == "" && s.Rules.TeamSize() == 1
}

// Named is the players by place, with every name filled in.
func (s Setup) Named() sport.Players {
	players, p := s.Players, s.Lang
	if s.Computer && players[Two].Name == "" {
		players[One].Name, players[Two].Name = cmp.Or(players[One].Name, p.Sprintf("Player")), p.Sprintf("Computer")
	}
	for place := range players {
		if number := place + 1; players[place].Name == "" && s.Rules.TeamSize() == 1 && !s.Nameless() {
			players[place].Name = p.Sprintf("Player %d", number)
		}
	}
	return s.Words().Named(players)
}

// Sides is the players by side, with every name filled in.
func (s Session) Sides() sport.Players {
	if s.Toss.First == Two && !s.Nameless() {
		return s.Named().Swapped()
	}
	return s.Named()
}

// ShowsToss reports whether the opening toss is still the latest news.
func (s Session) ShowsToss() bool { return s.Match.Len() == 0 && s.HasToss() }

// CoinFace names the face of the coin that wins for a place.
func (s Setup) CoinFace(winner Place) string {
	if winner == One {
		return s.Lang.Sprintf("Heads")
	}
	return s.Lang.Sprintf("Tails")
}

// A View is what a screen may show. While a sum is being asked, it is the match before its last move
// but with that move's dice, so that nothing gives the answer away.
type View struct {
	sport.View
	// Sum is the sum on show, if any, and Feedback is about the last answer.
	Sum      *style.Question
	Feedback string
}

// View describes the match.
func (s Session) View() View {
	words, sides := s.Words(), s.Sides()
	now := words.View(s.Match, sides)
	v := View{View: now, Feedback: s.feedback(now.Quiz)}
	if !s.Toss.Settled {
		v.Roles = [2]string{}
	}
	if s.Quiz.pending(now.Quiz) {
		v.View, v.Sum = words.View(s.Match.Rewind(s.Match.Len()-1), sides), &now.Quiz[s.Quiz.Asking-1]
		v.Dice, v.Thrower, v.Hit = now.Dice, now.Thrower, ""
		v.Lines = []style.Line{{Side: game.Nobody, Shout: s.Lang.Sprintf("You call it!"), Plain: v.Sum.Ask, Cue: style.CueNothing}}
	}
	return v
}

// Revealed is the match as far as the players have been shown it.
func (s Session) Revealed() game.Match {
	if s.Asking() {
		return s.Match.Rewind(s.Match.Len() - 1)
	}
	return s.Match
}
