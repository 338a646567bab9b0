package casual

import (
	"cmp"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

const mostDice = 6

func toolTabs(current string) []components.Link {
	links := []components.Link{{Label: "Dice", URL: "/tools"}, {Label: "Coin", URL: "/tools/coin"}, {Label: "Name picker", URL: "/tools/names"}}
	for i := range links {
		links[i].Current = links[i].Label == current
	}
	return links
}

// A toolPage shows the throw of the seed in its address, and its button holds the next seed. So a
// reload shows the same throw.
type toolPage struct {
	Tabs          []components.Link
	Seed, Next    game.Seed
	Outcome, Coin string
	Dice          []colouredDie
	Counts        []components.Link
}

type colouredDie struct {
	Face   int
	Colour game.Side
}

func (a app) roller(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	count, badCount := readNumber(query, "dice", 2, 1, mostDice)
	seed, badSeed := readSeed(query)
	if err := cmp.Or(badCount, badSeed); err != nil {
		a.badLink(w, err)
		return
	}
	data := toolPage{Tabs: toolTabs("Dice"), Seed: seed, Next: newSeed(), Dice: make([]colouredDie, count)}
	for n := 1; n <= mostDice; n++ {
		data.Counts = append(data.Counts, components.Link{Label: strconv.Itoa(n), URL: "/tools?dice=" + strconv.Itoa(n), Current: n == count})
	}
	if query.Has("seed") {
		rng, total, faces := seed.Rand(0), 0, make([]string, count)
		for i := range data.Dice {
			face := rng.IntN(6) + 1
			data.Dice[i], faces[i], total = colouredDie{face, game.Side(i % 2)}, strconv.Itoa(face), total+face
		}
		if data.Outcome = strings.Join(faces, " + "); count > 1 {
			data.Outcome += fmt.Sprintf(" = %d", total)
		}
	}
	a.Render(w, components.Page{Title: "Dice roller", Section: "Tools", Class: "pages"}, pages, "roller", data)
}

func (a app) coin(w http.ResponseWriter, r *http.Request) {
	seed, err := readSeed(r.URL.Query())
	if err != nil {
		a.badLink(w, err)
		return
	}
	data := toolPage{Tabs: toolTabs("Coin"), Seed: seed, Next: newSeed(), Coin: "?"}
	if r.URL.Query().Has("seed") {
		data.Coin = coinFaces[seed.Rand(0).IntN(2)]
		data.Outcome = data.Coin + "!"
	}
	a.Render(w, components.Page{Title: "Coin", Section: "Tools", Class: "pages"}, pages, "coin", data)
}
