package sport

import "github.com/dicebout/dicebout/judo"

// Unstyled is a game that has rules and a catalogue line, and nothing else.
func Unstyled() *Sport { return list("sumo", judo.Standard, nil) }
