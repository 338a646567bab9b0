package sport

import "github.com/dicebout/dicebout/game"

// OptionRange says which numbers an option takes, as refusals do.
func (w *Words) OptionRange(o game.Option) string { return rangeOf(o).Say(w.p) }
