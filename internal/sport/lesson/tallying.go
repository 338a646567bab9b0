package lesson

import (
	"math/big"
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/stats"
)

// sample is the number of matches that a worksheet gives to tally. It divides 100.
const sample = 20

// Tallying is the worksheet that sets how matches ended beside the odds.
func Tallying(m Materials, title string) Worksheet {
	m = m.fewCategories()
	t := tallying{Materials: m, counts: make([]int, len(m.Odds))}
	for n := range sample {
		t.add(n)
	}
	return Worksheet{
		Title: title, Skill: m.P.Sprintf("tallying, and experiment against theory"), Standards: []int{6, 7},
		Intro: m.Say("Nobody can say how one %s will end. But count enough of them, and a pattern appears.", m.About.Match),
		Easier: []Task{t.predict(), t.tally(), t.ourClass(), {
			Verb: Compare, Ask: m.Say("How are your class's results like the computer's? How are they different?"), Write: 2,
			Answer: m.Say("Look for one likeness and one difference, each backed by numbers. Shares are fairer than counts when the totals differ."),
		}},
		Harder: []Task{t.expect(), t.ourShares(), m.LongRun(m.likeliest()), t.explain()},
	}
}

// whoWins is the worksheet that sets who won beside the odds.
func whoWins(m Materials) Worksheet {
	w := Tallying(m.byWinner(), m.P.Sprintf("Is it fair?"))
	w.Intro = m.Say("A game is fair if both sides have the same chance of winning. Can counting the winners tell us whether this one is?")
	edge := stats.NewEdge(m.Winners[game.First].Value, m.Winners[game.Second].Value, sample)
	w.Easier[0].Ask, w.Easier[0].Choices = m.Say("Which side do you think wins more often? Ring it."), []string{
		m.Winners[game.First].Label, m.Winners[game.Second].Label, m.P.Sprintf("neither"),
	}
	first, second := m.P.Percent(m.Winners[game.First].Value, 1), m.P.Percent(m.Winners[game.Second].Value, 1)
	w.Easier[0].Answer = m.AnyGuess(m.Say("Their chances are %s and %s.", first, second))
	w.Harder[len(w.Harder)-1] = Task{Verb: Explain, Write: 3,
		Ask:    m.Say("Someone says, “Just see who won more of the computer's %d. That side is better.” What would you tell them?", sample),
		Answer: Words(edge.Words(m.P, m.About.Roles, m.About.Matches))}
	return w
}

// A tallying has the computer's results, and their counts in the order of the odds.
type tallying struct {
	Materials
	results Row
	counts  []int
}

func (t *tallying) add(n int) {
	match := t.Match(n)
	key := t.Category(match.Turn().Result)
	i := slices.IndexFunc(t.Odds, func(r style.Row) bool { return r.Key == key })
	if i < 0 { // play was cancelled, and the lesson will be thrown away
		return
	}
	t.counts[i]++
	if t.ByScore {
		t.results = append(t.results, Words(t.P.Score(match.Score())))
	} else {
		t.results = append(t.results, Words(t.Odds[i].Label))
	}
}

func (t *tallying) predict() Task {
	top := t.likeliest()
	task := Task{Verb: Predict, Ask: t.Say("Which result do you think comes up most often? Ring it."),
		Answer: t.AnyGuess(t.Say("The most likely is “%s”: %s.", top.Label, t.Often(top.Value)))}
	for _, row := range t.Odds {
		task.Choices = append(task.Choices, row.Label)
	}
	return task
}

func (t *tallying) tally() Task {
	const across = 5
	table := t.OwnTally(t.Say("Result"))
	for i, n := range t.counts {
		table.Rows = append(table.Rows, Row{Words(t.Odds[i].Label), Gap{Tally(n)}, NumberGap(n)})
	}
	return Task{
		Verb:  Record,
		Ask:   t.Say("A computer played %d %s. Cross off each result as you tally it.", sample, t.About.Matches),
		Grids: []Grid{{Kind: Results, Rows: slices.Collect(slices.Chunk(t.results, across))}, table},
	}
}

func (t *tallying) ourClass() Task {
	columns := []Row{{t.Say("Result"), t.Say("Our class")}}
	var usual []string
	for _, row := range t.Odds {
		columns = append(columns, Row{Words(row.Label), Own})
		usual = append(usual, t.P.Sprintf("%s (%s)", row.Label, UsualRange(t.P, t.Pace.Matches, row.Value)))
	}
	return Task{
		Verb: Play, Ask: t.Say("Add each %s that you play to the class tally. At the end, copy the class's totals.", t.About.Match),
		Grids:  []Grid{ByColumn(columns...)},
		Answer: t.Say("Usual counts in %d %s: %s.", t.Pace.Matches, t.About.Matches, t.P.And(usual)),
	}
}

func (t *tallying) expect() Task {
	columns := []Row{{
		t.Say("Result"), t.Say("Chance"), t.Say("Expected in %d", sample), t.Say("Usual range"), t.Say("Count in part A"), t.Say("Usual? Yes or no"),
	}}
	for i, row := range t.Odds {
		percent, usual := WholePercent(row.Value), t.Say("no")
		if IsUsual(t.counts[i], sample, row.Value) {
			usual = t.Say("yes")
		}
		columns = append(columns, Row{Words(row.Label), Words(t.Share(percent, 100)), WordGap(t.PercentOf(percent, sample)),
			Words(UsualRange(t.P, sample, row.Value)), NumberGap(t.counts[i]), Gap{usual}})
	}
	return Task{
		Verb: WorkOut, Grids: []Grid{ByColumn(columns...)},
		Ask: t.Say("Here are the chances, to the nearest 1%%. How many of each would you expect in %d %s? "+
			"Luck keeps a count in its usual range at least 19 times in 20.", sample, t.About.Matches),
	}
}

func (t *tallying) ourShares() Task {
	top := t.likeliest()
	return Task{
		Verb: Compare, Ask: t.Say("Use your class's totals for “%s”.", top.Label),
		Lines: []Text{t.Say("We had %s out of %s %s, which is %s %%. The chance is %s %%.",
			Own, Own, t.About.Matches, Own, NumberGap(WholePercent(top.Value)))},
	}
}

func (t *tallying) explain() Task {
	if len(t.Odds) == 1 {
		return Task{Verb: Explain, Write: 3,
			Ask:    t.Say("Every %s has the same result under these rules. Why?", t.About.Match),
			Answer: t.Say("The rules allow no other result, so its chance is 100%%, however the dice fall.")}
	}
	return Task{Verb: Explain, Write: 3,
		Ask: t.Say("Someone says, “Our class did not get the expected numbers, so the dice must be unfair.” What would you tell them?"),
		Answer: t.Say("Expected numbers are averages over many classes; one class rarely hits them. Counts inside the usual " +
			"range are ordinary luck. To test the dice we would need far more results.")}
}

// LongRun is the task that shows a category's share settling down as more matches are played.
func (m Materials) LongRun(row style.Row) Task {
	played := lang.Capital(m.P.Sprintf("%s played", m.About.Matches))
	columns := []Row{{Words(played), Words(m.P.Sense("how many", "Count")), m.Say("Percentage")}}
	for _, n := range []int64{10, 100, 1000, 10_000} {
		var count int64
		for result, times := range m.Simulate(int(n)) {
			if m.Category(result) == row.Key {
				count += times
			}
		}
		places, _ := big.NewRat(100*count, n).FloatPrec()
		columns = append(columns, Row{Number(n), Number(count), WordGap(m.P.Percent(big.NewRat(count, n), places))})
	}
	return Task{
		Verb: Compare, Grids: []Grid{ByColumn(columns...)}, Write: 1,
		Ask:    m.Say("The computer started again, and counted “%s”. Find each percentage. What do you notice?", row.Label),
		Answer: m.Say("With more %s, the percentage tends to settle near the chance, %s.", m.About.Matches, m.P.Percent(row.Value, 1)),
	}
}
