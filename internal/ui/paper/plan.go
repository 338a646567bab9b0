package paper

import (
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/stats"
)

const (
	pupils      = 2 * style.UsualClass
	playMinutes = 22
	mostRounds  = 4
)

type plan struct {
	pen
	style.About
	Caption    string
	Prepare    []string
	Steps      []step
	Ask        []style.Answer
	Samples    [2]int
	Odds       []planOdds
	Worksheets []planSheet
}

type step struct {
	From, To    int
	Title, Text string
}

type planOdds struct {
	Label, Chance string
	Usual         [2]string
}

type planSheet struct{ Title, Skill, Standards string }

func (l lesson) addPlan(ctx context.Context, d *Document) error {
	// Teams play their bouts side by side, so a class has as many tables as it would in pairs.
	r := l.Rules.Bout(0)
	tables := max(1, style.UsualClass/r.TeamSize())
	minutes, err := r.RoundMinutes(ctx, tables)
	if err != nil {
		return err
	}
	chances, err := r.CategoryOdds(ctx)
	if err != nil {
		return err
	}
	p := plan{About: r.About(), Caption: l.Rules.Caption(), Samples: [2]int{tables, 2 * tables}}
	roundMinutes := max(1, int(math.Round(minutes)))
	p.Prepare, p.Steps, p.Ask = l.prepare(tables, roundMinutes), l.steps(roundMinutes), l.Ask
	p.Ask = append(p.Ask, style.Answer{Question: "We did not match the odds. Are the dice unfair?",
		Text: "A small sample wanders. Counts in the usual range are ordinary luck, though no sample can prove dice fair."})
	for _, row := range chances {
		odds := planOdds{Label: row.Label, Chance: figure.Percent(row.Value, 0)}
		for i, n := range p.Samples {
			odds.Usual[i] = style.Range(stats.Usual(int64(n), row.Value))
		}
		p.Odds = append(p.Odds, odds)
	}
	for _, w := range l.Worksheets {
		p.Worksheets = append(p.Worksheets, planSheet{w.Title, w.Skill, standards(w)})
	}
	add(d, "plan", p)
	return nil
}

func standards(w style.Worksheet) string {
	var parts []string
	for _, n := range w.Standards {
		parts = append(parts, strconv.Itoa(n))
	}
	if parts == nil {
		return ""
	}
	return "7.SP.C." + figure.Join(parts, "and")
}

func (l lesson) prepare(tables, roundMinutes int) []string {
	// One round more than fits leaves sheets for the quick tables.
	matches := max(1, style.UsualClass/l.Rules.TeamSize()) * (rounds(roundMinutes) + 1)
	forms, needs := blankForms(l.Rules), l.Rules.HowToPlay().Needs
	return []string{
		"At each table: " + strings.ToLower(needs[:1]) + needs[1:],
		fmt.Sprintf("For %d pupils: %d rules cards, %s of the score sheets, and one class tally for the front of the room.",
			pupils, tables, figure.Count((matches+forms-1)/forms, "copy", "copies")),
		fmt.Sprintf("For each pupil: worksheet %d, on both sides. Everyone starts on part A; older or quicker pupils go on to part B "+
			"once the odds are revealed.", l.Core+1),
	}
}

func rounds(roundMinutes int) int { return min(playMinutes/roundMinutes, mostRounds) }

func (l lesson) steps(roundMinutes int) []step {
	about := l.Rules.About()
	group := "Draw pairs from the class list; anyone left over referees."
	if size := l.Rules.TeamSize(); size > 1 {
		group = fmt.Sprintf("Draw teams of %d; in a short team someone goes twice.", size)
	}
	if l.Rules.HasBouts() {
		group += " A team plays its " + about.Matches + " side by side."
	}
	steps := []step{
		{To: 4, Title: "Predict", Text: "Ask: “" + l.Opener + "” Read out the rows of the class tally, and count hands for the most likely. Pupils write their own guess on the worksheet."},
		{To: 4, Title: "Show", Text: "Play a few rolls against a pupil while the class calls them from the chart. Show where each goes on the sheet."},
		{To: playMinutes, Title: "Play", Text: group + " " + pace(about, roundMinutes) +
			" Each table adds its result to the class tally. Those who finish early work on part A."},
		{To: 6, Title: "Compare", Text: "Total the tally and shade the bars. Only now reveal the odds below. Which rows are in their usual range?"},
		{To: 4, Title: "Explain", Text: "Use the questions below. Everyone writes one sentence: “Our results were not exactly the odds because…”"},
	}
	for i := 1; i < len(steps); i++ {
		steps[i].From = steps[i-1].To
		steps[i].To += steps[i].From
	}
	return steps
}

func pace(about style.About, minutes int) string {
	takes := "The slowest table needs about " + figure.Count(minutes, "minute", "minutes")
	switch rounds(minutes) {
	case 0:
		return fmt.Sprintf("%s, which is more than this lesson has: print shorter rules, or finish the %s next time.", takes, about.Matches)
	case 1:
		return fmt.Sprintf("%s, so there is time for one %s each; quick tables can play another.", takes, about.Match)
	default:
		return fmt.Sprintf("%s, so there is time for %d %s each, against new opponents.", takes, rounds(minutes), about.Matches)
	}
}
