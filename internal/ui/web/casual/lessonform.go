package casual

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sample"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

const (
	mostCounted = 9999
	mostMinutes = 120
	// mostStrays bounds the counters that a link can add for endings that its rules do not have.
	mostStrays = 20

	// A counter's field is one of these and then its key.
	sawPrefix     = "saw-"
	guessPrefix   = "guess-"
	favourPrefix  = "favour-"
	winnersPrefix = "won-"
)

// A counter is a number field with buttons for one more and one fewer.
type counter struct {
	style.Term
	numberField
	least int
	// press is what its buttons send as "more" and "fewer".
	press string
	// impossible marks a count of something that the rules cannot give. It is shown until it is 0.
	impossible bool
}

type counters []*counter

// A lessonForm is all that is typed and counted in a quick lesson.
type lessonForm struct {
	// guesses and favourites are the predictions: the most likely ending, and who wins more often.
	guesses, favourites counters
	minutes             *counter
	endings, winners    counters
}

func readLessonForm(p *lang.Printer, r *sport.Rules, possible []string, query url.Values) lessonForm {
	words, in := r.Bout(0).Words(p), counterReader{p, query}
	f := lessonForm{
		guesses: in.endings(words, possible, guessPrefix),
		endings: in.endings(words, possible, sawPrefix),
		minutes: in.read(style.Term{Label: p.Sprintf("Minutes")}, "minutes", "minutes", 1, mostMinutes),
	}
	for _, side := range [...]game.Side{game.First, game.Second} {
		term := style.Term{Key: sport.SideKeys[side], Label: words.SideLabel(side)}
		f.favourites, f.winners = append(f.favourites, in.count(term, favourPrefix)), append(f.winners, in.count(term, winnersPrefix))
	}
	neither := sport.SideKeys[game.Nobody]
	f.favourites = append(f.favourites, in.count(style.Term{Key: "neither", Label: p.Sprintf("neither: it is even")}, favourPrefix))
	// Where a draw is one of the endings, it is counted there and only there.
	if competition := r.Bout(0).Competition(); competition.CanDraw() && !slices.Contains(competition.Categories(), game.Draw) {
		f.winners = append(f.winners, in.count(style.Term{Key: neither, Label: words.SideLabel(game.Nobody)}, winnersPrefix))
	}
	return f
}

type counterReader struct {
	p     *lang.Printer
	query url.Values
}

// endings has a counter for each possible ending, and for any other that the query has a count of.
func (in counterReader) endings(words *sport.Words, possible []string, prefix string) counters {
	var list counters
	for _, term := range words.Categories() {
		// If there is only one way to end, there is nothing to predict or to count.
		if slices.Contains(possible, term.Key) && (len(possible) > 1 || in.query.Has(prefix+term.Key)) {
			list = append(list, in.count(term, prefix))
		}
	}
	for _, field := range slices.Sorted(maps.Keys(in.query)) {
		key, isCount := strings.CutPrefix(field, prefix)
		if !isCount || slices.Contains(possible, key) || len(list) >= len(possible)+mostStrays {
			continue
		}
		stray := in.count(style.Term{Key: key, Label: words.CategoryLabel(key)}, prefix)
		if stray.impossible = true; stray.text != "0" {
			list = append(list, stray)
		}
	}
	return list
}

func (in counterReader) count(term style.Term, prefix string) *counter {
	// The buttons for an ending send the ending alone, unless a file has named it like another field.
	name, press := prefix+term.Key, prefix+term.Key
	if first, _, _ := strings.Cut(term.Key, "-"); prefix == sawPrefix && !slices.Contains([]string{"minutes", "saw", "guess", "favour", "won"}, first) {
		press = term.Key
	}
	c := in.read(term, name, press, 0, mostCounted)
	c.orDefault(0)
	return c
}

// read reads a counter, with any press of its buttons.
func (in counterReader) read(term style.Term, name, press string, least, most int) *counter {
	c := &counter{Term: term, numberField: readNumberField(in.p, in.query, name, 0, least, most), least: least, press: press}
	change := 0
	switch press {
	case in.query.Get("more"):
		change = 1
	case in.query.Get("fewer"):
		change = -1
	}
	if change != 0 && c.problem == "" {
		c.numberField = readNumberField(in.p, url.Values{name: {strconv.Itoa(max(c.value+change, least))}}, name, 0, least, most)
	}
	return c
}

// orDefault fills in a counter that was left empty.
func (c *counter) orDefault(value int) {
	if c.text == "" {
		c.value, c.text = value, strconv.Itoa(value)
	}
}

func (list counters) total() (total int) {
	for _, c := range list {
		total += c.value
	}
	return total
}

func (list counters) byKey() map[string]int64 {
	counts := map[string]int64{}
	for _, c := range list {
		counts[c.Key] = int64(c.value)
	}
	return counts
}

// on is the counters that a step shows.
func (f lessonForm) on(step lessonStep) counters {
	switch step {
	case stepPredict:
		return slices.Concat(f.guesses, f.favourites)
	case stepPlay:
		return counters{f.minutes}
	case stepCount:
		return slices.Concat(f.endings, f.winners)
	}
	return nil
}

// stepWithProblem finds a step with a refused field, trying the wanted step first.
func (f lessonForm) stepWithProblem(wanted lessonStep) (step lessonStep, found bool) {
	for _, step := range append([]lessonStep{wanted}, lessonSteps[:]...) {
		if slices.ContainsFunc(f.on(step), func(c *counter) bool { return c.problem != "" }) {
			return step, true
		}
	}
	return "", false
}

// fields is all that was typed, as it was typed, except on one step.
func (f lessonForm) fields(except lessonStep) url.Values {
	fields := url.Values{}
	for _, step := range lessonSteps {
		for _, c := range f.on(step) {
			if step != except && c.text != "" && (c.text != "0" || c.problem != "") {
				fields.Set(c.name, c.text)
			}
		}
	}
	return fields
}

func (f lessonForm) counts() sample.Counts {
	counts := sample.Counts{Endings: f.endings.byKey()}
	if f.winners.total() > 0 {
		counts.Winners[game.Nobody] = counts.Endings[game.Draw]
		for side, c := range f.winners {
			counts.Winners[side] = int64(c.value)
		}
	}
	return counts
}

// counted is the number of matches: by their endings or, if those are not asked for, by their winners.
func (f lessonForm) counted() int {
	if len(f.endings) == 0 {
		return f.winners.total()
	}
	return f.endings.total()
}

// mismatch says so if both questions were asked and got different numbers of hands.
func (f lessonForm) mismatch(p *lang.Printer) string {
	winners := f.counts().Winners
	endings, results := int64(f.endings.total()), winners[game.First]+winners[game.Second]+winners[game.Nobody]
	if endings == 0 || results == 0 || endings == results {
		return ""
	}
	return p.Sprintf("The two counts differ: %d for how it ended, and %d for who won.", endings, results)
}
