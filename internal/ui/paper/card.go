package paper

import (
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// A card has no odds on it: pupils predict those, and rules too large to solve still need a card.
type card struct {
	style.About
	style.Guide
	Summary, Caption string
	Chart            []chartRow
	// Numerals has the chart's dice drawn with numbers.
	Numerals bool
	Endings  []style.Term
	InForce  []style.Variation
	// ToTry names the variations that are not in force.
	ToTry []string
	// Density is the class that sizes the type, so that any rules fit one page.
	Density string
}

// A chartRow is a call, with one of the rolls that give it.
type chartRow struct {
	style.ChartRow
	Example game.Move
}

func chart(w *sport.Words) []chartRow {
	var rows []chartRow
	roll := w.Rules().Roll()
	for _, row := range w.Chart() {
		moves := slices.DeleteFunc(slices.Clone(roll.Moves()), func(m game.Move) bool { return roll.Call(m).Name != row.Key })
		rows = append(rows, chartRow{row, moves[len(moves)/2]})
	}
	return rows
}

func (d *Document) addCard(r *sport.Rules) { d.Add(cardPage(d.p, newCard(r.Words(d.p)))) }

func newCard(w *sport.Words) card {
	c := card{About: w.About(), Guide: w.HowToPlay(), Summary: w.Summary(), Caption: w.Caption(),
		Chart: chart(w), Numerals: needsNumerals(w.Rules().Roll()), Endings: w.Bout(0).Endings()}
	for _, v := range c.Variations {
		if v.On {
			c.InForce = append(c.InForce, v)
		} else {
			c.ToTry = append(c.ToTry, v.Name)
		}
	}
	const spacious, roomy, snug = 18, 25, 33
	if c.lines() > spacious {
		c.Tips = nil
	}
	switch lines := c.lines(); {
	case lines <= roomy:
		c.Density = "roomy"
	case lines <= snug:
		c.Density, c.ToTry = "snug", nil
	default:
		c.Density, c.ToTry = "tight", nil
	}
	return c
}

// explained reports whether the chart says what its calls do. A game with no style of its own does not.
func (c card) explained() bool { return len(c.Chart) > 0 && c.Chart[0].Meaning != "" }

// lines is about how many full-width lines the card's wording takes.
func (c card) lines() int {
	const perLine, perMeaning, perDice = 100, 36, 16
	lines := 0
	count := func(paragraphs ...string) {
		for _, p := range paragraphs {
			lines += len(p)/perLine + 1
		}
	}
	count(c.Steps...)
	count(c.Rulings...)
	count(c.Customs...)
	for _, v := range c.InForce {
		count(v.Name + v.Rule)
	}
	for _, t := range c.Endings {
		count(t.Label + t.Meaning)
	}
	if c.InForce != nil {
		lines += 2 // their box
	}
	for _, row := range c.Chart {
		lines += 1 + max(len(row.Meaning)/perMeaning, len(row.Dice)/perDice)
	}
	return lines
}
