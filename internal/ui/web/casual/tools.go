package casual

import (
	"net/http"
	"strconv"

	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

const (
	mostDice = 6
	// rollerFaces is the number of faces on the roller's dice.
	rollerFaces = 6
)

// toolLinks lead to each tool. Current is the path of the one on show.
func toolLinks(p *lang.Printer, current string) []components.Link {
	links := []components.Link{
		{Label: p.Sprintf("Dice"), URL: "/tools"},
		{Label: p.Sprintf("Coin"), URL: "/tools/coin"},
		{Label: p.Sprintf("Name picker"), URL: "/tools/names"},
	}
	for i := range links {
		links[i].Current = links[i].URL == current
	}
	return links
}

func (a app) roller(w http.ResponseWriter, req *http.Request) {
	r, query := a.Respond(w, req), req.URL.Query()
	count, err := readNumber(query, "dice", 2, 1, mostDice)
	var rolls diceRolls
	if err == nil {
		rolls, err = rollDice(query, gamefile.FairDice(count, rollerFaces))
	}
	if err != nil {
		badLink(r, err, components.Link{Label: r.P.Sprintf("Start again"), URL: "/tools", Main: true})
		return
	}
	var counts []components.Link
	for n := 1; n <= mostDice; n++ {
		counts = append(counts, components.Link{Label: strconv.Itoa(n), URL: rollerAddress(n), Current: n == count})
	}
	r.Render(components.Page{Title: r.P.Sprintf("Dice roller"), Section: components.SectionTools, Class: "pages"}, rollerPage(r.P, rolls, counts))
}

func rollerAddress(dice int) string { return "/tools?dice=" + strconv.Itoa(dice) }

// coin shows the toss of the seed in its address, and its button holds the next seed. So a reload shows
// the same toss.
func (a app) coin(w http.ResponseWriter, req *http.Request) {
	r, query := a.Respond(w, req), req.URL.Query()
	seed, err := readSeed(query)
	if err != nil {
		badLink(r, err)
		return
	}
	face, call := "?", ""
	switch {
	case !query.Has("seed"):
	case seed.Rand(0).IntN(2) == 0:
		face, call = r.P.Sprintf("Heads"), r.P.Sprintf("Heads!")
	default:
		face, call = r.P.Sprintf("Tails"), r.P.Sprintf("Tails!")
	}
	r.Render(components.Page{Title: r.P.Sprintf("Coin"), Section: components.SectionTools, Class: "pages"}, coinPage(r.P, seed, face, call))
}
