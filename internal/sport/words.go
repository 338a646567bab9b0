package sport

import (
	"slices"
	"sync"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// Words are a set of rules in one language: all that is said, shown and printed about them. They are
// safe to share.
type Words struct {
	r     *Rules
	p     *lang.Printer
	voice style.Voice

	about               func() style.About
	chart               func() []style.ChartRow
	endings, categories func() []style.Term
	keptReport          memo[Report]
}

// Words is the rules in a printer's language. It is cheap to call again.
func (r *Rules) Words(p *lang.Printer) *Words {
	if w, ok := r.words.Load(p); ok {
		return w.(*Words)
	}
	w := &Words{r: r, p: p}
	w.voice = r.Sport.style.Voice(r.options, w.plain())
	w.about, w.chart = sync.OnceValue(w.voice.About), sync.OnceValue(w.fillChart)
	w.endings = sync.OnceValue(func() []style.Term { return style.Terms(r.endings(), w.ending) })
	w.categories = sync.OnceValue(w.listCategories)
	r.words.Store(p, w)
	return w
}

func (w *Words) plain() style.Plain { return style.Plain{Name: w.r.Sport.Name, Game: w.r.Game, P: w.p} }

// Rules are the rules that these words are for.
func (w *Words) Rules() *Rules { return w.r }

// Bout is the words of [Rules.Bout].
func (w *Words) Bout(i int) *Words { return w.r.Bout(i).Words(w.p) }

// About is what the sport is called and how a match opens.
func (w *Words) About() style.About { return w.about() }

// Endings words [Competition.Endings].
func (w *Words) Endings() []style.Term { return slices.Clone(w.endings()) }

// EndingLabel is an ending in the words of buttons and tick boxes.
func (w *Words) EndingLabel(key string) string { return w.ending(key).Label }

func (w *Words) ending(key string) style.Term {
	switch {
	case w.r.HasBouts() && key == game.MoreBouts:
		matches := w.About().Matches
		return style.Term{Key: key, Label: w.p.Sprintf("more wins"), Meaning: w.p.Sprintf("One team wins more %s.", matches)}
	case w.r.HasBouts() && key == game.Draw:
		return style.Term{Key: key, Label: w.p.Sense("tie", "draw"), Meaning: w.p.Sprintf("The teams have equal wins.")}
	}
	return w.voice.Ending(key)
}

// Categories words [Competition.Categories].
func (w *Words) Categories() []style.Term { return slices.Clone(w.categories()) }

func (w *Words) listCategories() []style.Term {
	bout := w.Bout(0)
	if own := bout.r.competition.Categories; own != nil {
		return style.Terms(own, bout.voice.Category)
	}
	return bout.endings()
}

// CategoryLabel is a category in the words of tables and tally sheets.
func (w *Words) CategoryLabel(key string) string {
	for _, t := range w.categories() {
		if t.Key == key {
			return t.Label
		}
	}
	return style.Words(key)
}

// Calls lists every call that the sport has, even those that no dice give under these rules.
func (w *Words) Calls() []style.ChartRow { return w.voice.Chart() }

// CallLabel is a call in the chart's words.
func (w *Words) CallLabel(call string) string {
	for _, row := range w.Calls() {
		if row.Key == call {
			return row.Label
		}
	}
	return w.FileLabel(call)
}

// Chart lists the calls that the main roll can give, with their dice and their ways.
func (w *Words) Chart() []style.ChartRow { return slices.Clone(w.chart()) }

func (w *Words) fillChart() []style.ChartRow {
	roll := w.r.Roll()
	var chart []style.ChartRow
	for _, row := range w.Calls() {
		var totals []int
		for _, alike := range roll.Rows() {
			if alike.Call.Name == row.Key {
				row.Ways += len(alike.Moves)
				for _, m := range alike.Moves {
					totals = append(totals, m.Total())
				}
			}
		}
		if row.Of = len(roll.Moves()); row.Dice == "" {
			slices.Sort(totals)
			row.Dice = w.p.Numbers(lang.Runs(slices.Compact(totals)))
		}
		if row.Ways > 0 {
			chart = append(chart, row)
		}
	}
	return chart
}

// wholeMatch is [Words.About], but with the nouns for a whole team match where there are bouts.
func (w *Words) wholeMatch() style.About {
	about := w.About()
	if w.r.HasBouts() {
		about.Match, about.Matches = w.p.Sprintf("team match"), w.p.Sprintf("team matches")
	}
	return about
}

// ScoreLabel is what the score of a whole match counts: "touches", or "fights won".
func (w *Words) ScoreLabel() string {
	if matches := w.About().Matches; w.r.HasBouts() {
		return w.p.Sense("of matches", "%s won", matches)
	}
	return w.About().ScoreName
}

// ScoreUnit is what follows one side's score of n in a whole match: "point", or "fights won".
func (w *Words) ScoreUnit(n int) string {
	if match, matches := w.About().Match, w.About().Matches; w.r.HasBouts() {
		return w.p.Plural(n, "%[1]s won", "%[2]s won", match, matches)
	}
	return w.voice.ScoreUnit(n)
}

// Name is the sport's name for people, in lower case: "judo".
func (w *Words) Name() string { return w.About().Name }
