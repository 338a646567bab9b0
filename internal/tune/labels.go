package tune

import (
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
)

// A label names what a change sets, to go inside its sentence. A search's changes are shared by every
// language, so they are worded late.
type label func(*lang.Printer, *sport.Words) string

func optionLabel(o game.Option) label {
	return func(_ *lang.Printer, w *sport.Words) string { return w.OptionLabel(o) }
}

func pointsLabel(o game.Option, call string) label {
	return func(p *lang.Printer, w *sport.Words) string {
		return p.Sense("to change", "%s for “%s”", w.OptionLabel(o), w.CallLabel(call))
	}
}

func chartLabel(throw string) label {
	return func(p *lang.Printer, w *sport.Words) string {
		if throw == game.Roll {
			return p.Sprintf("chart")
		}
		return p.Sense("to change", "the chart for “%s”", w.FileLabel(throw))
	}
}

func winsAtLabel(counter string) label {
	return func(p *lang.Printer, w *sport.Words) string {
		return p.Sense("to change", "the target for “%s”", w.FileLabel(counter))
	}
}

func winsByLabel(counter string) label {
	return func(p *lang.Printer, w *sport.Words) string {
		return p.Sense("to change", "the winning lead for “%s”", w.FileLabel(counter))
	}
}

func losesAtLabel(counter string) label {
	return func(p *lang.Printer, w *sport.Words) string {
		return p.Sense("to change", "the losing limit for “%s”", w.FileLabel(counter))
	}
}

func startLabel(counter string, side game.Side) label {
	return func(p *lang.Printer, w *sport.Words) string {
		return p.Sense("to change", "“%s” at the start for %s", w.FileLabel(counter), w.About().Sides[side])
	}
}

func rerollsLabel(p *lang.Printer, _ *sport.Words) string {
	return p.Sense("to change", "the number of rerolls")
}

func turnsLabel(p *lang.Printer, _ *sport.Words) string {
	return p.Sense("to change", "the number of turns")
}

func roundsLabel(p *lang.Printer, _ *sport.Words) string {
	return p.Sense("to change", "the number of rounds")
}

func roundTurnsLabel(p *lang.Printer, _ *sport.Words) string {
	return p.Sense("to change", "the number of turns in a round")
}

// amountLabel is what someone gets on a counter, and when.
func amountLabel(counter string, who, when label) label {
	return func(p *lang.Printer, w *sport.Words) string {
		receiver, occasion := who(p, w), when(p, w)
		return p.Sense("to change", "“%s” for %s (%s)", w.FileLabel(counter), receiver, occasion)
	}
}

func callLabel(call string) label {
	return func(_ *lang.Printer, w *sport.Words) string { return w.CallLabel(call) }
}

func wonRoundLabel(p *lang.Printer, _ *sport.Words) string { return p.Sense("when", "after a round") }
func levelRoundLabel(p *lang.Printer, _ *sport.Words) string {
	return p.Sense("when", "after a level round")
}

func sideLabel(side game.Side) label {
	return func(_ *lang.Printer, w *sport.Words) string { return w.About().Sides[side] }
}

func playerLabel(p *lang.Printer, _ *sport.Words) string {
	return p.Sense("after “for”", "the player")
}
func opponentLabel(p *lang.Printer, _ *sport.Words) string {
	return p.Sense("after “for”", "the opponent")
}
func winnerLabel(p *lang.Printer, _ *sport.Words) string {
	return p.Sense("after “for”", "the winner")
}
func bothLabel(p *lang.Printer, _ *sport.Words) string {
	return p.Sense("after “for”", "each side")
}
