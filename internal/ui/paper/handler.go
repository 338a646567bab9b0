package paper

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/internal/sport"
)

const prefix = "/print/"

// Handler serves GET /print/KIND/GAME. The query has the rules' settings and, if wanted, paper
// (a4 or letter), seed (the version) and only (one worksheet's number).
func Handler() http.Handler { return http.HandlerFunc(serve) }

func serve(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		Refuse(w, http.StatusMethodNotAllowed, errors.New("paper is opened with a link, not sent a form"))
		return
	}
	kind, game, err := readPath(r.URL.Path)
	if err != nil {
		Refuse(w, http.StatusNotFound, err)
		return
	}
	order, err := readQuery(kind, game, r.URL.RawQuery)
	if err != nil {
		Refuse(w, http.StatusBadRequest, err)
		return
	}
	d, err := Make(r.Context(), order)
	if err != nil {
		Refuse(w, http.StatusUnprocessableEntity, err)
		return
	}
	d.Links = order.links()
	d.Serve(w)
}

func readPath(path string) (Kind, *sport.Sport, error) {
	kindName, gameName, ok := strings.Cut(strings.TrimSuffix(strings.TrimPrefix(path, prefix), "/"), "/")
	if !ok || kindName == "" {
		return Kind{}, nil, fmt.Errorf("the address must name what to print and a game, as in %spack/%s", prefix, sport.Names()[0])
	}
	kind, err := FindKind(Kinds(), kindName)
	if err != nil {
		return Kind{}, nil, err
	}
	game, err := sport.Find(gameName)
	return kind, game, err
}

func readQuery(kind Kind, game *sport.Sport, query string) (Order, error) {
	o := Order{Kind: kind}
	q, err := url.ParseQuery(query)
	if err != nil {
		return o, errors.New("the end of the address is damaged: copy the whole link again")
	}
	if o.Size, err = ParseSize(q.Get("paper")); err != nil {
		return o, err
	}
	if o.Version, err = ParseVersion(q.Get("seed")); err != nil {
		return o, err
	}
	if only := q.Get("only"); only != "" {
		if o.Only, err = strconv.Atoi(only); err != nil {
			return o, fmt.Errorf("only cannot be %.40q: it must be a worksheet's number, such as 2", only)
		}
	}
	o.Rules, err = game.Rules(game.Settings(q)...)
	return o, err
}

// URL is where [Handler] serves this order.
func (o Order) URL() string {
	q := o.Rules.Query()
	q.Set("paper", string(o.Size))
	if o.hasVersions() {
		q.Set("seed", fmt.Sprint(uint64(o.Version)))
	}
	if o.Only != 0 {
		q.Set("only", strconv.Itoa(o.Only))
	}
	return prefix + o.Kind.Name + "/" + o.Rules.Sport.Name + "?" + q.Encode()
}

func (o Order) links() []Link {
	resized, next, twin := o, o, o
	resized.Size = o.Size.Other()
	links := []Link{{"Use " + resized.Size.Label() + " paper", resized.URL()}}
	if o.hasVersions() {
		next.Version++
		links = append(links, Link{"Another version", next.URL()})
	}
	switch o.Kind.Name {
	case "worksheet":
		twin.Kind.Name = "answers"
		links = append(links, Link{"Answers for this version", twin.URL()})
	case "answers":
		twin.Kind.Name = "worksheet"
		links = append(links, Link{"Worksheets for this version", twin.URL()})
	}
	return links
}

// Refuse answers with a page that says why there is nothing to print.
func Refuse(w http.ResponseWriter, status int, err error) {
	d := &Document{Title: "This cannot be printed", Size: A4, refused: true, Links: []Link{{"Back to dicebout", "/"}}}
	add(d, "refusal", strings.Split(err.Error(), "\n"))
	d.serve(w, status)
}
