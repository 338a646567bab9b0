package casual

import (
	"net/http"
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

type variation struct {
	style.Variation
	// URL is these rules with the variation the other way, if they can be played.
	URL string
}

func (a app) rules(w http.ResponseWriter, r request) {
	if !a.playable(w, r) {
		return
	}
	guide, err := r.rules.Guide(r.ctx)
	if err != nil {
		a.Fail(w, http.StatusServiceUnavailable, "The rules are not ready", err)
		return
	}
	var variations []variation
	for _, v := range guide.Variations {
		variations = append(variations, variation{v, toggled(r.rules, v)})
	}
	page := components.Page{Title: r.rules.About().Title + ": the rules", Section: "Rules", Rules: r.rules, Class: "pages"}
	a.Render(w, page, pages, "rules", struct {
		Rules      *sport.Rules
		Tabs       []components.Link
		Guide      style.Guide
		Variations []variation
	}{r.rules, tabs("/rules", r.rules), guide, variations})
}

func toggled(r *sport.Rules, v style.Variation) string {
	if v.Setting.Name == "" {
		return ""
	}
	query := with(r.Query(), v.Setting.Name, v.Setting.Value)
	if v.On {
		query.Del(v.Setting.Name)
	}
	other, err := components.ReadRules(r.Sport, query)
	if err != nil {
		return ""
	}
	return components.RulesAddress("/rules", other)
}

// A way is a call with the mark that tells it from the others without colour.
type way struct {
	style.ChartRow
	Mark  string
	Total int
}

// dice shows why two dice fall as they do, with a sport's calls on the grid of all their ways.
func (a app) dice(w http.ResponseWriter, r request) {
	if !a.playable(w, r) {
		return
	}
	marks := []rune("●▲■◆★✚▼○")
	var key []way
	for i, row := range r.rules.Chart() {
		key = append(key, way{ChartRow: row, Mark: string(marks[i%len(marks)])})
	}
	roll := r.rules.Roll()
	var grid [][]way
	if roll.Dice() == 2 {
		for moves := range slices.Chunk(roll.Moves(), roll.Faces()) {
			grid = append(grid, ways(roll, moves, key))
		}
	}
	totals := components.NewBars("totals", "The chance of each total", "", sport.Compare(components.TotalOdds(r.rules), nil), false)
	page := components.Page{Title: "Why dice fall as they do", Section: "Rules", Rules: r.rules, Class: "pages"}
	a.Render(w, page, pages, "dice", struct {
		Rules  *sport.Rules
		Tabs   []components.Link
		Key    []way
		Grid   [][]way
		Totals components.Bars
	}{r.rules, tabs("/dice", r.rules), key, grid, totals})
}

func ways(roll *game.Throw, moves []game.Move, key []way) []way {
	row := make([]way, len(moves))
	for i, move := range moves {
		if at := slices.IndexFunc(key, func(w way) bool { return w.Key == roll.Call(move).Name }); at >= 0 {
			row[i] = key[at]
		}
		row[i].Total = move.Total()
	}
	return row
}
