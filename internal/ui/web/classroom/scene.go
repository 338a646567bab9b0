package classroom

import (
	"html/template"
	"strings"
	"sync"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// A scene is a table's play screen at one moment. A roll needs it three times, for the answer to the
// press and for both streams, so each part is drawn once and kept until the next.
type scene struct {
	key sceneKey

	mu    sync.Mutex
	stage *components.Stage
	parts map[controls][3]template.HTML
}

// A surround is what a device shows around the play screen. Few rolls change it.
type surround struct {
	Match                                          event.MatchID
	Heading, me                                    string
	Judge, Friendly, RealDice, Shared, Begun, Over bool
}

type drawnSurround struct {
	surround
	before, after string
}

// draw is the device's whole live part.
func (t *table) draw(p *pupil) (drawing, error) {
	around, err := t.drawSurround(p)
	if err != nil {
		return nil, err
	}
	parts := t.room.scene(t).draw(t)
	return drawing{template.HTML(around.before), parts[0], parts[1], parts[2], template.HTML(around.after)}, nil
}

func (t *table) drawSurround(p *pupil) (drawnSurround, error) {
	m, r := t.Match, t.room
	p.Surround = surround{
		Match: m.ID, Heading: t.Heading, me: p.Me, Judge: t.Judge, Friendly: m.Stage == event.FriendlyStage,
		RealDice: m.Play.RealDice, Shared: m.Play.Shared, Begun: m.Play.Len() > 0, Over: m.Result != nil,
	}
	r.mu.Lock()
	around := r.surrounds[t.viewer]
	r.mu.Unlock()
	if around.surround == p.Surround {
		return around, nil
	}
	html, err := p.html()
	if err != nil {
		return around, err
	}
	around.surround = p.Surround
	around.before, around.after, _ = strings.Cut(string(html), "<hr>")
	r.mu.Lock()
	defer r.mu.Unlock()
	r.surrounds[t.viewer] = around
	return around, nil
}

func (s *scene) draw(t *table) [3]template.HTML {
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, drawn := s.parts[t.controls]; !drawn {
		atEasel(func() {
			play := t.play()
			if s.stage == nil {
				s.stage = play.Stage()
			}
			s.parts[t.controls] = s.stage.Parts(play)
		})
	}
	return s.parts[t.controls]
}

// scene keeps the latest for each table, which goes by one of its players so that they do not pile up.
func (r *room) scene(t *table) *scene {
	r.mu.Lock()
	defer r.mu.Unlock()
	s := r.scenes[t.Match.Sides[0]]
	if s == nil || s.key != t.sceneKey {
		s = &scene{key: t.sceneKey, parts: map[controls][3]template.HTML{}}
		r.scenes[t.Match.Sides[0]] = s
	}
	return s
}
