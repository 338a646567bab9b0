// Package sport is the catalogue of games, and everything that front ends need of one. [Rules] are a
// game with its options settled. From them come their [Words] in a language, their [Odds], and their
// [Competition], which is how they behave in a tournament.
package sport

import (
	"slices"
	"strings"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/analysis"
	boxingstyle "github.com/dicebout/dicebout/internal/sport/boxing"
	fencingstyle "github.com/dicebout/dicebout/internal/sport/fencing"
	judostyle "github.com/dicebout/dicebout/internal/sport/judo"
	"github.com/dicebout/dicebout/internal/sport/lesson"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/judo"
)

// A Catalogue is the games on offer. It is safe for concurrent use.
type Catalogue struct {
	sports   []*Sport
	analysis *analysis.Service
	recent   recentRules
}

// NewCatalogue lists the built-in games, whose heavy work goes to this service.
func NewCatalogue(service *analysis.Service) *Catalogue {
	c := &Catalogue{analysis: service}
	add(c, "judo", judo.Standard, judostyle.Style(), judostyle.Lesson)
	add(c, "boxing", boxing.Standard, boxingstyle.Style(), boxingstyle.Lesson)
	add(c, "fencing", fencing.Standard, fencingstyle.Style(), fencingstyle.Lesson)
	return c
}

// A Sport is one game in a catalogue.
type Sport struct {
	Name      string
	catalogue *Catalogue
	standard  func() game.Options
	style     style.Style[game.Options]
	lesson    lessonMaker[game.Options]
}

// add lists a game. Its lesson may be nil, and that or any part that its style lacks is plain.
func add[O game.Options](c *Catalogue, name string, standard func() O, own style.Style[O], ownLesson lessonMaker[O]) *Sport {
	s := &Sport{Name: name, catalogue: c, standard: func() game.Options { return standard() }}
	s.style = style.Style[game.Options]{
		Refusal: own.Refusal,
		Competition: func(o game.Options, g *game.Game) style.Competition {
			if own.Competition == nil {
				return style.Competition{RoundMinutes: 10}
			}
			return own.Competition(o.(O), g)
		},
		Voice: func(o game.Options, plain style.Plain) style.Voice {
			if own.Voice == nil {
				return plain
			}
			return own.Voice(o.(O), plain)
		},
	}
	s.lesson = func(o game.Options, plain style.Plain, m lesson.Materials) lesson.Lesson {
		if ownLesson == nil {
			return lesson.Plain(m)
		}
		return ownLesson(o.(O), plain, m)
	}
	c.sports = append(c.sports, s)
	return s
}

// All lists the sports.
func (c *Catalogue) All() []*Sport { return slices.Clone(c.sports) }

// Names lists the sports' names.
func (c *Catalogue) Names() []string {
	names := make([]string, len(c.sports))
	for i, s := range c.sports {
		names[i] = s.Name
	}
	return names
}

// Find looks a sport up by its name, in any letter case. Its error is an [*UnknownGameError].
func (c *Catalogue) Find(name string) (*Sport, error) {
	for _, s := range c.sports {
		if strings.EqualFold(s.Name, strings.TrimSpace(name)) {
			return s, nil
		}
	}
	return nil, &UnknownGameError{Name: name, Known: c.Names()}
}

// Options lists the sport's options, with their standard values.
func (s *Sport) Options() []game.Option { return s.standard().List() }
