package casual

import (
	"net/http"
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// A waysPage shows why dice fall as they do: a sport's calls on the grid of all the ways, and a
// histogram to roll into.
type waysPage struct {
	p     *lang.Printer
	rules *sport.Rules
	tabs  []components.Link
	back  string
	key   []markedCall
	// grid is empty unless the roll is of two dice.
	grid  [][]markedCall
	rolls diceRolls
}

// A markedCall is a call with the mark that tells it from the others without colour.
type markedCall struct {
	style.ChartRow
	mark  string
	total int
}

func (a app) dice(w http.ResponseWriter, r request) {
	if !a.playable(w, r) {
		return
	}
	roll, back := r.rules.Roll(), a.matchUnderWay(r.query)
	view := waysPage{p: r.P, rules: r.rules, tabs: a.gameTabs(r, "/dice", with(nil, "back", back)), back: back}
	var err error
	if view.rolls, err = rollDice(r.query, roll.Dice(), roll.Faces()); err != nil {
		badLink(r.Response, err, components.Link{Label: r.P.Sprintf("Start again"), URL: view.address(), Main: true})
		return
	}
	marks := []rune("●▲■◆★✚▼○")
	for i, row := range r.words().Chart() {
		view.key = append(view.key, markedCall{ChartRow: row, mark: string(marks[i%len(marks)])})
	}
	if roll.Dice() == 2 {
		for moves := range slices.Chunk(roll.Moves(), roll.Faces()) {
			view.grid = append(view.grid, markCalls(roll, moves, view.key))
		}
	}
	r.Render(components.Page{Title: r.P.Sprintf("Why dice fall as they do"), Section: components.SectionRules, Rules: r.rules, Back: back, Class: "pages"}, view.draw())
}

// address is the page before any roll.
func (v waysPage) address() string { return addressWith("/dice", v.rules, with(nil, "back", v.back)) }

func markCalls(roll *game.Throw, moves []game.Move, key []markedCall) []markedCall {
	row := make([]markedCall, len(moves))
	for i, move := range moves {
		if at := slices.IndexFunc(key, func(c markedCall) bool { return c.Key == roll.Call(move).Name }); at >= 0 {
			row[i] = key[at]
		}
		row[i].total = move.Total()
	}
	return row
}

func (c markedCall) class() string { return "cue-" + string(c.Cue) + " call-" + c.Key }
