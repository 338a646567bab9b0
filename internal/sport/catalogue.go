// Package sport is the catalogue of games, and everything that front ends need of one. [Rules] are a
// game with its options settled. From them come their [Words] in a language, their [Odds], and their
// [Competition], which is how they behave in a tournament.
package sport

import (
	"slices"
	"strings"
	"sync"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/analysis"
	boxingstyle "github.com/dicebout/dicebout/internal/sport/boxing"
	fencingstyle "github.com/dicebout/dicebout/internal/sport/fencing"
	"github.com/dicebout/dicebout/internal/sport/filegame"
	judostyle "github.com/dicebout/dicebout/internal/sport/judo"
	"github.com/dicebout/dicebout/internal/sport/lesson"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/judo"
)

// A Catalogue is the games on offer. It is safe for concurrent use.
type Catalogue struct {
	sports   []*Sport
	analysis *analysis.Service
	// starters read their files when they are first asked for.
	starters map[string]func() *Sport

	recentRules recent[*Rules]
	recentFiles recent[*Sport]
	// largeFile is held while a file with very many ways for its dice to fall is being read.
	largeFile sync.Mutex
}

// NewCatalogue lists the built-in games, whose heavy work goes to this service.
func NewCatalogue(service *analysis.Service) *Catalogue {
	c := &Catalogue{analysis: service, starters: map[string]func() *Sport{}}
	c.addStarters()
	c.sports = []*Sport{
		newSport(c, "judo", judo.Standard, judostyle.Style(), judostyle.Lesson),
		newSport(c, "boxing", boxing.Standard, boxingstyle.Style(), boxingstyle.Lesson),
		newSport(c, "fencing", fencing.Standard, fencingstyle.Style(), fencingstyle.Lesson),
	}
	return c
}

// A Sport is one game in a catalogue.
type Sport struct {
	// Name is what commands and links call it. All games read from files are called [FileName].
	Name      string
	catalogue *Catalogue
	standard  func() game.Options
	style     style.Style[game.Options]
	lesson    lessonMaker[game.Options]
	// file is nil for the built-in games.
	file *gameFile
}

// newSport makes a game of a catalogue. Its lesson may be nil, and that or any part that its style lacks is plain.
func newSport[O game.Options](c *Catalogue, name string, standard func() O, own style.Style[O], ownLesson lessonMaker[O]) *Sport {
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
	return s
}

// All lists the three built-in sports.
func (c *Catalogue) All() []*Sport { return slices.Clone(c.sports) }

// Names lists their names.
func (c *Catalogue) Names() []string {
	names := make([]string, len(c.sports))
	for i, s := range c.sports {
		names[i] = s.Name
	}
	return names
}

// Find looks a built-in sport or a starter up by its name, in any letter case. Its error is an [*UnknownGameError].
func (c *Catalogue) Find(name string) (*Sport, error) {
	for _, s := range c.sports {
		if strings.EqualFold(s.Name, strings.TrimSpace(name)) {
			return s, nil
		}
	}
	if starter := c.starters[strings.ToLower(strings.TrimSpace(name))]; starter != nil {
		return starter(), nil
	}
	return nil, &UnknownGameError{Name: name, Known: append(c.Names(), filegame.StarterNames()...)}
}

// Options lists the sport's options, with their standard values.
func (s *Sport) Options() []game.Option { return s.standard().List() }
