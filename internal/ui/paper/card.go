package paper

import (
	"html/template"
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
	Endings          []style.Term
	InForce, ToTry   []style.Variation
	// Density is the class that sizes the type, so that any rules fit one page.
	Density string
}

type chartRow struct {
	style.ChartRow
	Example template.HTML
}

// chart pictures each call with the middle one of its rolls.
func chart(r *sport.Rules) []chartRow {
	var rows []chartRow
	roll := r.Roll()
	for _, row := range r.Chart() {
		moves := slices.DeleteFunc(slices.Clone(roll.Moves()), func(m game.Move) bool { return roll.Call(m).Name != row.Key })
		example := moves[len(moves)/2].String()
		if !roll.Coin() {
			example = style.Dice(moves[len(moves)/2])
		}
		rows = append(rows, chartRow{row, pen{}.Text(example)})
	}
	return rows
}

func newCard(r *sport.Rules) card {
	c := card{About: r.About(), Guide: r.HowToPlay(), Summary: r.Summary(), Caption: r.Caption(),
		Chart: chart(r), Endings: r.Bout(0).Endings()}
	for _, v := range c.Variations {
		if v.On {
			c.InForce = append(c.InForce, v)
		} else {
			c.ToTry = append(c.ToTry, v)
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

// Explained reports whether the chart says what its calls do. A game with no style of its own does not.
func (c card) Explained() bool { return len(c.Chart) > 0 && c.Chart[0].Meaning != "" }

// lines is about how many full-width lines the card's wording takes.
func (c card) lines() int {
	const perLine = 100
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
	return lines + len(c.Chart)
}
