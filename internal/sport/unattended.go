package sport

import "github.com/dicebout/dicebout/game"

// CheckUnattended is for a caller that plays a match out with dice of its own. It gives an
// [*UnendingError] once the match has as many moves as [Odds.Autoplay] allows it throws.
func CheckUnattended(m game.Match) error {
	if m.Len() >= mostThrows {
		return unending()
	}
	return nil
}
