package stats

import (
	"math"

	"github.com/dicebout/dicebout/internal/lang"
)

// A Fit is how well a sample agrees with the odds. It is a [lang.Message].
type Fit struct {
	// AsFarOff is the share of fair samples that are at least as far from the odds as this one.
	AsFarOff float64
	// Empty means that nothing was counted.
	Empty bool
	// Impossible means that something was counted which has no chance.
	Impossible bool
}

// Say puts the fit in a pupil's words. It never says that the dice are fair, which no sample can show.
func (f Fit) Say(p *lang.Printer) string {
	switch share := f.AsFarOff; {
	case f.Empty:
		return p.Sprintf("There is nothing to compare yet.")
	case f.Impossible:
		return p.Sprintf("The rules cannot give one of these results, so check the counting.")
	case share >= 0.95:
		return p.Sprintf("Nearly every class would be this far off the odds, or further. That is a very close fit.")
	case share >= 0.55:
		classes := int(math.RoundToEven(share * 10))
		return p.Sprintf("About %d classes in 10 would be this far off the odds, or further. That is ordinary luck.", classes)
	case share >= 0.05:
		classes := int(math.RoundToEven(1 / share))
		return p.Sprintf("About 1 class in %d would be this far off the odds, or further. That is ordinary luck.", classes)
	case share >= 0.01:
		classes := 10 * int(math.Round(0.1/share))
		return p.Sprintf("About 1 class in %d would be this far off the odds, or further. That is unusual, but it happens.", classes)
	case share >= 0.001:
		return p.Sprintf("Fewer than 1 class in 100 would be this far off the odds, or further. That is rare: check the counting and the dice.")
	}
	return p.Sprintf("Fewer than 1 class in 1,000 would be this far off the odds, or further. That is very rare: check the counting and the dice.")
}
