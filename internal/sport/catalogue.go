// Package sport is the catalogue of games, and everything that front ends need of one: its rules
// under any settings, their odds, their wording and the view of a match.
package sport

import (
	"fmt"
	"strings"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	boxingstyle "github.com/dicebout/dicebout/internal/sport/boxing"
	fencingstyle "github.com/dicebout/dicebout/internal/sport/fencing"
	judostyle "github.com/dicebout/dicebout/internal/sport/judo"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/text"
	"github.com/dicebout/dicebout/judo"
)

// A game with no style of its own passes nil, and is shown plainly.
var catalogue = []*Sport{
	list("judo", judo.Standard, judostyle.Style),
	list("boxing", boxing.Standard, boxingstyle.Style),
	list("fencing", fencing.Standard, fencingstyle.Style),
}

// A Sport is one game in the catalogue.
type Sport struct {
	Name     string
	standard func() game.Options
	dress    func(game.Options, style.Plain) style.Style
}

func list[O game.Options](name string, standard func() O, dress func(O, style.Plain) style.Style) *Sport {
	return &Sport{
		Name:     name,
		standard: func() game.Options { return standard() },
		dress: func(o game.Options, plain style.Plain) style.Style {
			if dress == nil {
				return plain
			}
			return dress(o.(O), plain)
		},
	}
}

// All lists the sports.
func All() []*Sport { return catalogue }

// Names lists the sports' names.
func Names() []string {
	names := make([]string, len(catalogue))
	for i, s := range catalogue {
		names[i] = s.Name
	}
	return names
}

// Find looks a sport up by its name, in any letter case.
func Find(name string) (*Sport, error) {
	for _, s := range catalogue {
		if strings.EqualFold(s.Name, strings.TrimSpace(name)) {
			return s, nil
		}
	}
	return nil, fmt.Errorf("there is no game %.40q: %s", name, suggest(strings.ToLower(name), Names()))
}

// Options lists the sport's options, with their standard values.
func (s *Sport) Options() []game.Option { return s.standard().List() }

// suggest names the choice that word is a slip for, or else all of them.
func suggest(word string, choices []string) string {
	if near, ok := text.Nearest(word, choices); ok {
		return "did you mean " + near + "?"
	}
	return "use " + figure.Join(choices, "or")
}
