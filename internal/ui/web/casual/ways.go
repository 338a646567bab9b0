package casual

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sample"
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
	mark string
	// number is what its square shows.
	number int
}

func (a app) dice(_ http.ResponseWriter, r request) {
	if !r.playable() {
		return
	}
	roll, back := r.rules.Roll(), a.matchUnderWay(r.query)
	view := waysPage{p: r.P, rules: r.rules, tabs: a.gameTabs(r, "/dice", with(nil, "back", back)), back: back}
	var err error
	if view.rolls, err = rollDice(r.query, sample.FacesOf(roll)); err != nil {
		badLink(r.Response, err, components.Link{Label: r.P.Sprintf("Start again"), URL: view.address(), Main: true})
		return
	}
	marks := []rune("●▲■◆★✚▼○ABCDEFGHJKLMNPQR")
	for i, row := range r.words().Chart() {
		view.key = append(view.key, markedCall{ChartRow: row, mark: string(marks[i%len(marks)])})
	}
	if roll.Dice() == 2 {
		for moves := range slices.Chunk(roll.Moves(), len(roll.Die(1))) {
			view.grid = append(view.grid, markCalls(roll, moves, view.key, view.measure()))
		}
	}
	r.Render(components.Page{Title: r.P.Sprintf("Why dice fall as they do"), Section: components.SectionRules, Rules: r.rules, Back: back, Class: "pages"}, view.draw())
}

// address is the page before any roll.
func (v waysPage) address() string { return addressWith("/dice", v.rules, with(nil, "back", v.back)) }

func markCalls(roll *game.Throw, moves []game.Move, key []markedCall, measure gamefile.Measure) []markedCall {
	row := make([]markedCall, len(moves))
	for i, move := range moves {
		if at := slices.IndexFunc(key, func(c markedCall) bool { return c.Key == roll.Call(move).Name }); at >= 0 {
			row[i] = key[at]
		}
		row[i].number = measure.Of(move)
	}
	return row
}

// class is safe for a file's calls, which may have spaces in them.
func (c markedCall) class() string {
	return "cue-" + string(c.Cue) + " call-" + strings.Join(strings.Fields(c.Key), "-")
}

// measure is the number that the grid's squares show: the total, unless a file's chart goes by another.
func (v waysPage) measure() gamefile.Measure {
	if v.rules.Sport.File() == nil {
		return gamefile.Total
	}
	return cmp.Or(gamefile.Measure(v.rules.Words(v.p).About().Reads), gamefile.Total)
}

func (v waysPage) caption() string {
	switch v.measure() {
	case gamefile.Gap:
		return v.p.Sprintf("The left die goes down the side, and the right die along the top. Each square shows the gap between them.")
	case gamefile.Product:
		return v.p.Sprintf("The left die goes down the side, and the right die along the top. Each square shows their product.")
	}
	return v.p.Sprintf("The left die goes down the side, and the right die along the top. Each square shows their total.")
}

// ordinary reports whether the roll is of two ordinary dice.
func (v waysPage) ordinary() bool {
	roll := v.rules.Roll()
	return roll.Dice() == 2 && roll.Regular() && roll.Faces() == 6
}

// product is how the number of ways is worked out: "6 × 6 × 4".
func (v waysPage) product() string {
	var faces []string
	for _, die := range v.rolls.dice {
		faces = append(faces, strconv.Itoa(len(die)))
	}
	return strings.Join(faces, " "+v.p.TimesSign()+" ")
}
