// Package fencing presents dice fencing.
package fencing

import (
	"errors"
	"strconv"

	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// Style is dice fencing's way of competing, and its voice.
func Style() style.Style[*fencing.Options] {
	return style.Style[*fencing.Options]{
		Refusal:     refusal,
		Competition: func(o *fencing.Options, g *game.Game) style.Competition { return rules{o, g}.competition() },
		Voice:       func(o *fencing.Options, plain style.Plain) style.Voice { return newVoice(o, plain) },
	}
}

// rules answers questions about the options in force, in no language.
type rules struct {
	o *fencing.Options
	g *game.Game
}

// A voice words the rules in one language.
type voice struct {
	style.Plain
	rules
}

func newVoice(o *fencing.Options, plain style.Plain) voice { return voice{plain, rules{o, plain.Game}} }

func refusal(err error) error {
	relay, ok := errors.AsType[*fencing.RelayError](err)
	if !ok {
		return nil
	}
	touches, legs, usual := strconv.Itoa(relay.Touches), len(fencing.Legs()), (&fencing.Options{Team: true}).Target()
	return lang.Errorf("touches cannot be %[1]s in a relay: its %[2]d legs need a multiple of %[2]d, such as %[3]d", touches, legs, usual)
}
