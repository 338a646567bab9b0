// Package boxing presents dice boxing.
package boxing

import (
	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// Style is dice boxing's way of competing, and its voice.
func Style() style.Style[*boxing.Options] {
	return style.Style[*boxing.Options]{
		Competition: func(o *boxing.Options, g *game.Game) style.Competition { return rules{o, g}.competition() },
		Voice:       func(o *boxing.Options, plain style.Plain) style.Voice { return newVoice(o, plain) },
	}
}

// rules answers questions about the options in force, in no language.
type rules struct {
	o *boxing.Options
	g *game.Game
}

// A voice words the rules in one language.
type voice struct {
	style.Plain
	rules
}

func newVoice(o *boxing.Options, plain style.Plain) voice { return voice{plain, rules{o, plain.Game}} }
