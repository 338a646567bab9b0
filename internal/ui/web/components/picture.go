package components

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"strings"
	"sync"

	"github.com/a-h/templ"
	"github.com/pelletier/go-toml/v2"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// plainLook is the look of a sport that has none of its own.
const plainLook = "plain"

// A look is how a sport is drawn: looks/plain.toml, which explains the format, with the sport's own
// file laid over it.
type look struct {
	Arena    string
	Poses    map[string]string
	Pictures map[string]picture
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

// A pictureKey picks one of a picture's four forms.
type pictureKey struct {
	name          string
	about, opener game.Side
}

// A gallery is all of a look's pictures. They are drawn once, since every roll shows one.
type gallery map[pictureKey]templ.Component

// galleries has the embedded looks by name, each drawn on first use.
var galleries = func() map[string]func() gallery {
	all := map[string]func() gallery{}
	for _, file := range must(fs.Glob(files, "looks/*.toml")) {
		name := strings.TrimSuffix(path.Base(file), ".toml")
		all[name] = sync.OnceValue(func() gallery { return must(readLook(name)).draw() })
	}
	return all
}()

func readLook(name string) (*look, error) {
	l := &look{Poses: map[string]string{}, Pictures: map[string]picture{}}
	for _, file := range []string{plainLook, name} {
		layer := look{Arena: l.Arena}
		if err := toml.Unmarshal(must(files.ReadFile("looks/"+file+".toml")), &layer); err != nil {
			return nil, fmt.Errorf("look %s: %w", file, err)
		}
		l.Arena = layer.Arena
		maps.Copy(l.Poses, layer.Poses)
		maps.Copy(l.Pictures, layer.Pictures)
	}
	return l, nil
}

func (l *look) draw() gallery {
	g := gallery{}
	for name, p := range l.Pictures {
		for _, about := range [...]game.Side{game.First, game.Second} {
			for _, opener := range [...]game.Side{game.First, game.Second} {
				g[pictureKey{name, about, opener}] = Prerender(l.svg(p, about, opener))
			}
		}
	}
	return g
}

func (g gallery) pick(about, opener game.Side, names []string) templ.Component {
	if about == game.Nobody {
		about = game.First
	}
	for _, name := range names {
		if svg, ok := g[pictureKey{name, about, opener}]; ok {
			return svg
		}
	}
	return g[pictureKey{string(style.CueNothing), about, opener}]
}

// pictureOf draws the first of the named pictures that the sport has, about a side. The first side
// is always on the left, and wears the first colour if it is the opener. Words beside the picture
// must say the same, because it is hidden from screen readers.
func pictureOf(r *sport.Rules, about, opener game.Side, names ...string) templ.Component {
	return galleries[lookOf(r)]().pick(about, opener, names)
}

// lookOf names a sport's look. A game file may borrow any that the app has.
func lookOf(r *sport.Rules) string {
	if name := r.Words(lang.English).About().Look; galleries[name] != nil {
		return name
	}
	return plainLook
}

// LookClass is the class that gives an element a sport's colours.
func LookClass(r *sport.Rules) string { return "look-" + lookOf(r) }

// Poster is the picture that stands for a sport.
func Poster(r *sport.Rules) templ.Component { return pictureOf(r, game.First, game.First, "poster") }

func chartPicture(r *sport.Rules, row style.ChartRow) templ.Component {
	about := game.First
	for _, own := range r.Roll().Rows() {
		if own.Call.Name == row.Key {
			about = own.Call.Side
		}
	}
	return pictureOf(r, about, game.First, row.Key, string(row.Cue))
}

// A pose is the places of a figure's joints, each as "x,y".
type pose []string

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

// line is an SVG path through some joints.
func (p pose) line(through ...int) string {
	d := "M"
	for _, joint := range through {
		d += p[joint] + " "
	}
	return d
}

func (p pose) dot(joint int) string { return p.line(joint) + "h.01" }

func (p pose) limbs() string {
	return p.line(backHand, backElbow, shoulder, frontElbow, frontHand) + p.line(backFoot, backKnee, hip, frontKnee, frontFoot)
}
