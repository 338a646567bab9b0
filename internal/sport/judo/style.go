// Package judo presents dice judo.
package judo

import (
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/judo"
)

// Style is dice judo's way of competing, and its voice.
func Style() style.Style[*judo.Options] {
	return style.Style[*judo.Options]{
		Competition: func(o *judo.Options, g *game.Game) style.Competition { return rules{o, g}.competition() },
		Voice:       func(o *judo.Options, plain style.Plain) style.Voice { return newVoice(o, plain) },
	}
}

// rules answers questions about the options in force, in no language.
type rules struct {
	o *judo.Options
	g *game.Game
}

// A voice words the rules in one language.
type voice struct {
	style.Plain
	rules
}

func newVoice(o *judo.Options, plain style.Plain) voice { return voice{plain, rules{o, plain.Game}} }
