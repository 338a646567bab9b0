package filegame

import (
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/odds"
)

// Guide states the file's rules in plain sentences. With the roll's chart, they are all of them.
func (v voice) Guide(*odds.Solution) style.Guide {
	p, f := v.P, v.o.file
	dice := v.dice(game.Roll)
	needs := p.Sprintf("Two players, a coin, a pencil, a score sheet and %s.", dice)
	if f.NoToss {
		needs = p.Sprintf("Two players, a pencil, a score sheet and %s.", dice)
	}
	steps := slices.Concat(v.opening(), v.rolling(), v.furtherThrows(), v.rounds())
	for _, c := range f.Counters {
		steps = append(steps, v.limit(c))
	}
	return style.Guide{Needs: needs, Steps: append(steps, v.time()), Rulings: v.rulings(), Background: v.text(f.Background)}
}

func (v voice) opening() []string {
	p, f, first, second := v.P, v.o.file, v.sideName(game.First), v.sideName(game.Second)
	var steps []string
	switch named := f.Sides[game.First] != ""; {
	case f.NoToss && named:
		steps = append(steps, p.Sprintf("Agree who is %s and who is %s. There is no toss.", first, second))
	case f.NoToss:
		steps = append(steps, p.Sprintf("Agree who is the first player and who is the second. There is no toss."))
	case named:
		steps = append(steps, p.Sprintf("Toss a coin. The winner is %s, and the other player is %s.", first, second))
	default:
		steps = append(steps, p.Sprintf("Toss a coin. The winner is the first player."))
	}
	for _, c := range f.Counters {
		switch counter, one, other := v.title(c.Name), c.Start[0], c.Start[1]; {
		case one != other:
			steps = append(steps, p.Sprintf("%s at the start: %d for %s, and %d for %s.", counter, one, first, other, second))
		case one != 0:
			steps = append(steps, p.Sprintf("%s at the start: %d each.", counter, one))
		}
	}
	return steps
}

func (v voice) rolling() []string {
	p, f, dice, first := v.P, v.o.file, v.dice(game.Roll), v.About().Subjects[game.First]
	roll := p.Sprintf("%s rolls first, and after that you take turns. On your turn, roll %s.", first, dice)
	if f.Together {
		roll = p.Sprintf("Every roll is for both sides. Either of you rolls %s.", dice)
	}
	if v.o.ownDice() {
		left := v.sideName(game.First)
		roll = style.Paragraph(roll, p.Sprintf("Each side has one of them: the left die is for %s.", left))
	}
	steps := []string{roll, style.Paragraph(v.measuring(v.o.charts()[0]), p.Sprintf("Find your throw on the chart, and do what it says."))}
	if rerolls := f.Rerolls; rerolls > 0 {
		steps = append(steps, p.Plural(rerolls, "Each player has %d reroll in the match: straight after your own roll you may roll again, and must keep the second roll.",
			"Each player has %d rerolls in the match: straight after your own roll you may roll again, and must keep the second roll.", rerolls))
	}
	return steps
}

// measuring explains the numbers that a throw's chart goes by.
func (v voice) measuring(throw gamefile.Throw) string {
	p, meanings := v.P, []string{}
	if v.o.rules.Throw(throw.Name).Dice() == 1 {
		addsTotal := func(r gamefile.Row) bool {
			r.Totals = nil
			return slices.Contains(measuresOf(r), gamefile.Total)
		}
		return style.If(slices.ContainsFunc(throw.Chart, addsTotal), p.Sprintf("The total is the number on the die."))
	}
	for _, measure := range measuresOf(throw.Chart...) {
		switch measure {
		case gamefile.Total:
			meanings = append(meanings, p.Sprintf("Add the dice to get the total."))
		case gamefile.Gap:
			meanings = append(meanings, p.Sprintf("Take the lowest die from the highest to get the gap, which is how far apart they are."))
		case gamefile.Product:
			meanings = append(meanings, p.Sprintf("Multiply the dice to get the product."))
		}
	}
	return style.Paragraph(meanings...)
}

func (v voice) furtherThrows() (steps []string) {
	p := v.P
	for _, throw := range v.o.file.Throws {
		name, dice := v.words(throw.Name), v.dice(throw.Name)
		sentences := []string{p.Sprintf("To throw for “%s”, use %s.", name, dice), v.measuring(throw)}
		for _, row := range v.chartOf(throw) {
			sentences = append(sentences, lang.Capital(p.Sprintf("%s is “%s”: %s.", row.Dice, row.Label, row.Meaning)))
		}
		steps = append(steps, style.Paragraph(sentences...))
	}
	return steps
}

func (v voice) rounds() []string {
	p, round := v.P, v.o.file.Round
	if round == nil {
		return nil
	}
	turns, counter, winner, level := round.Turns, v.words(round.WonOn), v.changes(round.Winner), v.changes(round.Level)
	length := p.Plural(turns, "A round is %d turn.", "A round is %d turns in all.", turns)
	first := v.About().Subjects[game.First]
	return []string{style.Paragraph(
		length, style.If(!v.o.file.Together, p.Sprintf("%s opens every round.", first)),
		style.If(winner != "", p.Sprintf("Whoever is ahead on %s takes the round, and gets %s.", counter, winner)),
		style.If(level != "", p.Sprintf("After a level round, each side gets %s.", level)),
		p.Sprintf("Then put %s back to 0 for both sides.", counter),
	)}
}

func (v voice) time() string {
	p, clock, score := v.P, v.o.file.Time, v.words(v.o.file.Score)
	if clock == nil {
		return ""
	}
	length := p.Plural(clock.Turns, "Time is up after %d turn.", "Time is up after %d turns in all.", clock.Turns)
	level := p.Sprintf("If you are level, play on until someone is ahead.")
	if clock.Rounds > 0 {
		length = p.Plural(clock.Rounds, "Time is up after %d round.", "Time is up after %d rounds.", clock.Rounds)
		level = p.Sprintf("If you are level, play one more round at a time until someone is ahead.")
	}
	if !clock.PlayOn {
		level = p.Sprintf("If you are level, it is a draw.")
	}
	return style.Paragraph(length, p.Sprintf("Whoever is then ahead on %s wins.", score), level)
}

func (v voice) rulings() []string {
	p, f := v.P, v.o.file
	some := func(test func(gamefile.Row) bool) bool { return slices.ContainsFunc(v.o.rows(), test) }
	lowers := some(func(r gamefile.Row) bool {
		return slices.ContainsFunc(slices.Concat(r.Player, r.Opponent, r.First, r.Second), func(c gamefile.Change) bool { return c.Amount.N < 0 })
	})
	roll, overlaps, mixed := v.o.takenBy(v.o.charts()[0]), false, false
	for i, row := range f.Chart {
		by, _ := roll.listed(i)
		gaps, _ := owned(roll.gaps, i)
		overlaps = overlaps || by == "" && len(f.Chart) > 2
		mixed = mixed || len(gaps) > 1 && gaps[0] == 0 && len(row.Player)+len(row.Opponent) > 0
	}
	return []string{
		style.If(overlaps, p.Sprintf("If a throw fits more than one row of the chart, the higher row counts.")),
		style.If(f.Together && mixed, p.Sprintf("On equal dice, both sides get what the chart gives the higher die and what it gives the lower.")),
		style.If(lowers, p.Sprintf("Nothing ever goes below 0.")),
		style.If(slices.ContainsFunc(f.Counters, func(c gamefile.Counter) bool { return c.Exactly }),
			p.Sprintf("A throw that would take a side past its target does not count, and the turn is over.")),
		style.If(some(func(r gamefile.Row) bool { return r.CannotEnd }), p.Sprintf("If a throw that cannot end the match would end it, it does not count, and the turn is over.")),
		style.If((f.Time != nil || f.Round != nil) && some(func(r gamefile.Row) bool { return r.Then != "" }), p.Sprintf("A turn is one roll and every throw that follows from it.")),
		style.If(f.Rerolls > 0, p.Sprintf("A roll that is rolled again does nothing, and does not use up a turn. The odds assume that both players choose best.")),
	}
}
