package play

import "github.com/dicebout/dicebout/game"

// After is the session as a rematch, following matches that were won so: by place, with draws last.
func (s Session) After(wins [3]int) Session {
	s.earlier = wins
	return s
}

// Earlier counts the matches before this one, as [Session.After] takes them.
func (s Session) Earlier() [3]int { return s.earlier }

// Winner is the place that won a finished match, or 2 for a draw. Players without names are known by
// their sides, so first is always One.
func (s Session) Winner() int {
	winner := s.Match.Turn().Result.Winner
	if s.Nameless() {
		return int(winner)
	}
	return int(winner.Under(game.Side(s.Toss.First)))
}

// Wins counts the finished matches by the winner's place, with draws last.
func (s Session) Wins() [3]int {
	wins := s.earlier
	if s.Step() == Over {
		wins[s.Winner()]++
	}
	return wins
}

// Series tells how the rematches stand, between players with these names. It is empty until there has been one.
func (s Session) Series(one, two string) string {
	if s.earlier == [3]int{} {
		return ""
	}
	one, two = s.Lang.BeforeNumber(one), s.Lang.BeforeNumber(two)
	wins := s.Wins()
	oneWins, twoWins, draws := wins[One], wins[Two], wins[game.Nobody]
	if draws == 0 {
		return s.Lang.Sprintf("Wins so far: %s %d, %s %d.", one, oneWins, two, twoWins)
	}
	return s.Lang.Plural(draws, "Wins so far: %s %d, %s %d, %d draw.", "Wins so far: %s %d, %s %d, %d draws.", one, oneWins, two, twoWins, draws)
}
