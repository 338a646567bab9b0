// Package boxing presents dice boxing.
package boxing

import (
	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// Style is dice boxing's three parts.
func Style() style.Style[*boxing.Options] {
	return style.Style[*boxing.Options]{
		Competition: func(o *boxing.Options, g *game.Game) style.Competition { return rules{o, g}.competition() },
		Voice:       func(o *boxing.Options, plain style.Plain) style.Voice { return newVoice(o, plain) },
		Lesson: func(o *boxing.Options, plain style.Plain, m style.Materials) style.Lesson {
			return lessons{newVoice(o, plain)}.Lesson(m)
		},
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

// lessons makes the worksheets, in the sport's voice.
type lessons struct{ voice }
