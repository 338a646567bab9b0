package sport

import "github.com/dicebout/dicebout/game"

// CheckUnattended is for a caller that plays a match out with dice of its own. It gives an
// [*UnendingError] where [Odds.Autoplay] would give up, or soon after. It is cheap to call at every move.
func CheckUnattended(m game.Match) error {
	const lookEvery = 1000
	if n := m.Len(); n > 0 && n%lookEvery == 0 && (n >= mostMoves || m.Sheet().Closed() >= mostRounds) {
		return unending()
	}
	return nil
}
