package components

import (
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// A look is how a sport is drawn: looks/plain.toml, which explains the format, with the sport's own
// file laid over it if there is one.
type look struct {
	Arena    string
	Poses    map[string]string
	Pictures map[string]picture

	figures map[string]string // each pose as SVG
	drawn   map[showing]template.HTML
}

// A showing is one of a picture's few forms. All are drawn at the start, since every roll shows one.
type showing struct {
	name          string
	about, opener game.Side
}

type picture struct {
	// Actor is the pose of the side that the call is about, and Other that of the opponent.
	Actor, Other string
	// Apart is how far each stands from the middle.
	Apart [2]int
	// Burst is where a blow lands, and Extra is more SVG. Both are mirrored with the figures.
	Burst []int
	Extra string
}

var looks = sync.OnceValue(func() map[string]*look {
	all := map[string]*look{}
	for _, name := range sport.Names() {
		all[name] = must(readLook(name))
	}
	return all
})

func readLook(name string) (*look, error) {
	l := &look{Pictures: map[string]picture{}, figures: map[string]string{}}
	for _, file := range []string{"plain", name} {
		data, err := files.ReadFile("looks/" + file + ".toml")
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		layer := look{Arena: l.Arena}
		if err := toml.Unmarshal(data, &layer); err != nil {
			return nil, fmt.Errorf("look %s: %w", file, err)
		}
		l.Arena = layer.Arena
		for pose, joints := range layer.Poses {
			l.figures[pose] = drawFigure(strings.Fields(joints))
		}
		for call, p := range layer.Pictures {
			l.Pictures[call] = p
		}
	}
	l.drawn = map[showing]template.HTML{}
	for name, p := range l.Pictures {
		for _, about := range [...]game.Side{game.First, game.Second} {
			for _, opener := range [...]game.Side{game.First, game.Second} {
				l.drawn[showing{name, about, opener}] = l.draw(p, about, opener)
			}
		}
	}
	return l, nil
}

// The joints of a pose, in the order that they are written. A blade's tip is optional.
const (
	head = iota
	shoulder
	hip
	backElbow
	backHand
	frontElbow
	frontHand
	backKnee
	backFoot
	frontKnee
	frontFoot
	bladeTip
)

func drawFigure(joints []string) string {
	line := func(through ...int) string {
		d := "M"
		for _, joint := range through {
			d += joints[joint] + " "
		}
		return d
	}
	dot := func(joint int) string { return line(joint) + "h.01" }
	path := func(class, d string) string { return `<path class="` + class + `" d="` + d + `"/>` }
	limbs := line(backHand, backElbow, shoulder, frontElbow, frontHand) + line(backFoot, backKnee, hip, frontKnee, frontFoot)
	parts := []string{
		path("limbs edge", limbs), path("trunk edge", line(shoulder, hip)),
		path("limbs", limbs), path("trunk", line(shoulder, hip)),
		path("belt", line(hip, shoulder)),
		path("head edge", dot(head)), path("head", dot(head)),
		path("hands edge", dot(backHand)+dot(frontHand)), path("hands", dot(backHand)+dot(frontHand)),
	}
	if len(joints) > bladeTip {
		parts = append(parts, path("blade", line(frontHand, bladeTip)))
	}
	return strings.Join(parts, "")
}

// pictureOf draws the first of the named pictures that the sport has, about a side. The first side
// is always on the left, and wears the first colour if it is the opener. Words beside the picture
// must say the same, because it is hidden from screen readers.
func pictureOf(r *sport.Rules, about, opener game.Side, names ...string) template.HTML {
	return looks()[r.Sport.Name].pick(about, opener, names)
}

func (l *look) pick(about, opener game.Side, names []string) template.HTML {
	if about == game.Nobody {
		about = game.First
	}
	for _, name := range names {
		if svg, ok := l.drawn[showing{name, about, opener}]; ok {
			return svg
		}
	}
	return l.drawn[showing{string(style.CueNothing), about, opener}]
}

// poster is the picture that stands for a sport.
func poster(r *sport.Rules) template.HTML { return pictureOf(r, game.First, game.First, "poster") }

func chartPicture(r *sport.Rules, row style.ChartRow) template.HTML {
	about := game.First
	for _, own := range r.Roll().Rows() {
		if own.Call.Name == row.Key {
			about = own.Call.Side
		}
	}
	return pictureOf(r, about, game.First, row.Key, string(row.Cue))
}

func (l *look) draw(p picture, about, opener game.Side) template.HTML {
	facing := 1
	if about == game.Second {
		facing = -1
	}
	var b strings.Builder
	b.WriteString(`<svg class="picture" viewBox="0 0 320 132" preserveAspectRatio="xMidYMax slice" aria-hidden="true">` + l.Arena)
	fmt.Fprintf(&b, `<g transform="matrix(%d 0 0 -1 160 114)">`, facing)
	fmt.Fprintf(&b, `<g class="figure %s" transform="matrix(-1 0 0 1 %d 0)">%s</g>`, about.Other().Under(opener), p.Apart[1], l.figures[p.Other])
	fmt.Fprintf(&b, `<g class="figure %s" transform="translate(%d)">%s</g>`, about.Under(opener), -p.Apart[0], l.figures[p.Actor])
	if len(p.Burst) == 2 {
		fmt.Fprintf(&b, `<path class="burst" d="M%d %dm0 11 3-6 7 3-3-7 6-3-7-2 2-7-6 4-4-6-2 7-7-1 4 6-5 5 7 1z"/>`, p.Burst[0], p.Burst[1])
	}
	fmt.Fprintf(&b, `<g class="%s">%s</g></g></svg>`, about.Under(opener), p.Extra)
	return template.HTML(b.String())
}
