package lesson

import (
	"math/big"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/lang"
)

// How many rolls test the unfair game, and how many games test the pupil's own.
const designRolls, designGames = 20, 10

// designMaterials are two ordinary dice, whatever game the rest of the unit is about.
func designMaterials(p *lang.Printer, version game.Seed) Materials {
	return Materials{P: p, Seed: version, Roll: game.NewThrow(game.Roll, 2, faces)}
}

// Design is the worksheet on which pupils mend an unfair game, and then invent a fair one. It needs
// only two ordinary dice and a pencil. In its key, part B is filled in with one example.
func Design(p *lang.Printer, version game.Seed) Worksheet {
	m := designMaterials(p, version)
	return Worksheet{
		Title: p.Sprintf("Invent a fair game"), Skill: p.Sprintf("designing a game, and showing that it is fair"), Standards: []int{6, 7, 8},
		Intro: m.Say("A game is fair if both players have the same chance of winning. Here is “Odds and evens”. Roll two ordinary dice " +
			"and multiply them. If the product is odd, Odd gets a point. If it is even, Even does. The first to 5 points wins."),
		Easier: mendAGame(m), Harder: inventAGame(m),
	}
}

func mendAGame(m Materials) []Task {
	const oddWays = 9
	odd, even := m.P.Sense("number", "Odd"), m.P.Sense("number", "Even")
	isOdd := func(roll game.Move) bool { return gamefile.Product.Of(roll)%2 == 1 }
	chanceOf := func(ways int) Text { return Over(NumberGap(ways), Number(pairs)) }
	expected, usual := m.expectedIn(designRolls, oddWays), UsualRange(m.P, designRolls, big.NewRat(oddWays, pairs))
	return []Task{
		{Verb: Predict, Ask: m.Say("Who has the better chance? Ring one."), Choices: []string{odd, even, m.P.Sprintf("Neither: it is fair")},
			Answer: m.AnyGuess(m.Say("Even has."))},
		{Verb: Play, Ask: m.Say("Roll %d times, and tally who gets the point.", designRolls), Grids: []Grid{m.OwnTally(m.Say("Point to"), odd, even)},
			Answer: m.Say("Expect about %s for Odd; %s is usual.", expected, usual)},
		{Verb: WorkOut, Ask: m.Say("Write the product in every square. Shade those that are odd."),
			Grids: []Grid{m.Square(Words(m.P.TimesSign()), gamefile.Product.Of, isOdd)},
			Lines: []Text{m.Say("The chance of a point is %s for Odd, and %s for Even.", chanceOf(oddWays), chanceOf(pairs-oddWays))}},
		{Verb: Explain, Write: 2,
			Ask: m.Say("To be fair, each player needs %s squares. Change one rule so that they have them.", NumberGap(pairs/2)),
			Answer: m.Say("Add the dice in place of multiplying: 18 totals are odd. Or give Odd 9 more squares, such as the products 6, 12 and 36. " +
				"Accept any rule that gives equal squares."),
		},
	}
}

func inventAGame(m Materials) []Task {
	a, b := m.P.Sense("player", "A"), m.P.Sense("player", "B")
	scorer := func(_ int, roll game.Move) Text {
		if gap := gamefile.Gap.Of(roll); gap == 1 || gap == 2 {
			return WordGap(a)
		}
		return WordGap(b)
	}
	half, usual := Over(NumberGap(pairs/2), Number(pairs)), UsualRange(m.P, designGames, big.NewRat(1, 2))
	return []Task{
		{Verb: Record, Ask: m.Say("Invent a fair game for two dice. Every roll is for both players. Try to make it look unfair!"),
			Lines: []Text{
				m.Say("My game is called %s. Roll the dice, and %s.", Gap{m.Say("Close call")}, Gap{m.Say("find the difference")}),
				m.Say("A gets a point for %s.", WideGap{m.Say("1 or 2")}),
				m.Say("B gets a point for %s. The first to %s wins.", WideGap{m.Say("0, 3, 4 or 5")}, NumberGap(5)),
			},
			Answer: m.Say("This side shows one example. Use the marking guide for pupils' own games.")},
		{Verb: WorkOut, Ask: m.Say("In every square, write who gets the point: A, B or nobody."), Grids: []Grid{m.pairsGrid(m.Say("Dice"), scorer)},
			Lines: []Text{m.Say("The chance of a point is %s for A, and %s for B.", half, half)}},
		{Verb: Play, Ask: m.Say("Play your game %d times, and tally who wins.", designGames), Grids: []Grid{m.OwnTally(m.Say("Winner"), a, b)},
			Answer: m.Say("In a fair game, %s wins each is ordinary luck.", usual)},
		{Verb: Compare, Write: 2, Ask: m.Say("Is your game fair? Which shows it better, your grid or your tally? Why?"),
			Answer: m.Say("The grid: it counts every way, and both players have equal squares and the same target. " +
				"Ten games are too few to tell, because even a fair game seldom splits them equally.")},
	}
}

// DesignWays counts the ways to make each total, difference and product, for checking pupils' games.
func DesignWays(p *lang.Printer) []Grid {
	m := designMaterials(p, 0)
	return []Grid{
		m.WaysOf(m.Say("Total"), gamefile.Total.Of), m.WaysOf(m.Say("Difference"), gamefile.Gap.Of), m.WaysOf(m.Say("Product"), gamefile.Product.Of),
	}
}
