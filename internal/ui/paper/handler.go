package paper

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
)

const prefix = "/print/"

// NewHandler serves GET /print/KIND/GAME, in the language that printer picks for each request. The
// query has the rules' settings and, if wanted, paper (a4 or letter), seed (the version) and only
// (one worksheet's number).
func NewHandler(catalogue *sport.Catalogue, printer func(*http.Request) *lang.Printer) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { serve(w, r, printer(r), catalogue) })
}

func serve(w http.ResponseWriter, r *http.Request, p *lang.Printer, catalogue *sport.Catalogue) {
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		Refuse(w, r, p, http.StatusMethodNotAllowed, lang.Errorf("paper is opened with a link, not sent a form"))
		return
	}
	kind, game, err := readPath(p, catalogue, r.URL)
	if err != nil {
		Refuse(w, r, p, http.StatusNotFound, err)
		return
	}
	order, err := readQuery(kind, game, r.URL.RawQuery)
	if err != nil {
		Refuse(w, r, p, http.StatusBadRequest, err)
		return
	}
	d, err := Make(r.Context(), p, order)
	if err != nil {
		Refuse(w, r, p, http.StatusUnprocessableEntity, err)
		return
	}
	d.Links = order.links(p)
	d.Serve(w, r)
}

func readPath(p *lang.Printer, catalogue *sport.Catalogue, address *url.URL) (Kind, *sport.Sport, error) {
	kindName, gameName, ok := strings.Cut(strings.TrimSuffix(strings.TrimPrefix(address.Path, prefix), "/"), "/")
	if !ok || kindName == "" {
		example := prefix + "pack/" + catalogue.Names()[0]
		return Kind{}, nil, lang.Errorf("the address must name what to print and a game, as in %s", example)
	}
	kind, err := FindKind(Menu(p), kindName)
	if err != nil {
		return Kind{}, nil, err
	}
	game, err := catalogue.Open(gameName, address.Query())
	return kind, game, err
}

func readQuery(kind Kind, game *sport.Sport, query string) (Order, error) {
	o := Order{Kind: kind}
	q, err := url.ParseQuery(query)
	if err != nil {
		return o, lang.Errorf("the end of the address is damaged: copy the whole link again")
	}
	if o.Size, err = ParseSize(q.Get("paper")); err != nil {
		return o, err
	}
	if o.Version, err = ParseVersion(q.Get("seed")); err != nil {
		return o, err
	}
	if only := q.Get("only"); only != "" {
		if o.Only, err = strconv.Atoi(only); err != nil {
			return o, lang.Errorf("only cannot be %.40q: it must be a worksheet's number, such as 2", only)
		}
	}
	o.Rules, err = game.Rules(game.Settings(q)...)
	return o, err
}

// URL is where [NewHandler] serves this order.
func (o Order) URL() string {
	q := o.Rules.Query()
	q.Set("paper", string(o.Size))
	if o.hasVersions() {
		q.Set("seed", o.version())
	}
	if o.Only != 0 {
		q.Set("only", strconv.Itoa(o.Only))
	}
	return prefix + o.Kind.Name + "/" + o.Rules.Sport.Name + "?" + q.Encode()
}

func (o Order) links(p *lang.Printer) []Link {
	resized, next, twin := o, o, o
	resized.Size = o.Size.Other()
	links := []Link{resized.Size.Link(p, resized.URL())}
	if o.hasVersions() {
		next.Version++
		links = append(links, Link{p.Sprintf("Another version"), next.URL()})
	}
	switch o.Kind.Name {
	case "worksheet":
		twin.Kind.Name = "answers"
		links = append(links, Link{p.Sprintf("Answers for this version"), twin.URL()})
	case "answers":
		twin.Kind.Name = "worksheet"
		links = append(links, Link{p.Sprintf("Worksheets for this version"), twin.URL()})
	}
	return links
}

// Refuse answers with a page that says why there is nothing to print.
func Refuse(w http.ResponseWriter, r *http.Request, p *lang.Printer, status int, err error) {
	d := &Document{
		Title: p.Sprintf("This cannot be printed"), Size: A4, Links: []Link{{p.Sprintf("Back to dicebout"), "/"}},
		p: p, refusal: lang.Capital(p.Error(err)),
	}
	d.serve(w, r, status)
}
