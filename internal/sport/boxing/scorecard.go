package boxing

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// How many rounds and punches fit across a worksheet.
const shownRounds, shownPunches = 12, 10

func (l look) scorecard(m style.Materials) style.Worksheet {
	easy, hard := l.judged(m, 100, false), l.judged(m, 200, true)
	return style.Worksheet{
		Title: "Be the judge", Skill: "adding up a scorecard, and checking it",
		Intro: l.scoring(),
		Easier: []style.Task{
			l.onePunchAtATime(m, easy.fight), easy.addUp(),
			{Verb: style.Predict, Ask: "In your next fight, how many points apart will the two totals be? []", Answer: style.AnyGuess},
			{Verb: style.Play, Ask: "Box a fight with a judge. Keep a card of your own, and add it up without looking at the judge's.",
				Grids: []style.Grid{{Head: []string{"Totals", "Red", "Blue", "Difference"},
					Rows: [][]string{style.OwnRow("My card", 3), style.OwnRow("Judge's card", 3)}}}},
			{Verb: style.Compare, Ask: "Do the two cards agree? If they did not, how could you find the mistake?", Write: 1,
				Answer: "Compare them round by round. If every round agrees, the slip is in the adding."},
		},
		Harder: append([]style.Task{hard.score()}, hard.check(m)...),
	}
}

// A judgedFight is the rounds of a fight that a worksheet shows.
type judgedFight struct {
	fight                 game.Match
	punches, downs, marks [][2]int
	total                 [2]int
	// whose is how the worksheet introduces it.
	whose string
}

// judged finds a fight that lasts, with knockdowns or without. Under rules that hardly let a round
// finish, it is one in which every count is beaten.
func (l look) judged(m style.Materials, from int, knockdowns bool) judgedFight {
	fight := m.Best(from, func(fight game.Match) int {
		card := readCard(fight)
		downs, won := 0, 0
		for i, round := range card.downs {
			downs += round[game.First] + round[game.Second]
			if card.marks[i][game.First] != card.marks[i][game.Second] {
				won++
			}
		}
		if !knockdowns {
			downs = -downs
		}
		// A card of little but 10–10 is no exercise.
		return 100*min(len(card.marks), l.o.Rounds) + 20*max(-2, min(downs, 2)) + min(won, len(card.marks)-1)
	})
	whose := "this fight"
	if fight.Sheet().Closed() == 0 {
		gentle := *l.o
		gentle.KnockoutFaces, gentle.ThreeKnockdowns, gentle.CornerAdvice, gentle.NoDraws = 0, false, false, false
		g, _ := gentle.Game() // these changes keep every option in range
		fight, whose = game.NewMatch(g), "this practice fight, in which nobody is stopped"
		for !fight.Over() {
			fight = fight.Throw(m.Seed + game.Seed(from))
		}
	}
	card := readCard(fight)
	if card.whose = whose; len(card.marks) < fight.Sheet().Closed() || stoppage(fight.Turn().Result.Ending) {
		card.whose = "the start of " + whose
	}
	return card
}

func readCard(fight game.Match) judgedFight {
	card, sheet := judgedFight{fight: fight}, fight.Sheet()
	for i := range min(sheet.Closed(), shownRounds) {
		marks := sheet.Row(i, game.Pending)
		card.punches = append(card.punches, sheet.Row(i, boxing.PunchPoints))
		card.downs = append(card.downs, sheet.Row(i, boxing.Knockdown))
		card.marks = append(card.marks, marks)
		card.total = [2]int{card.total[0] + marks[0], card.total[1] + marks[1]}
	}
	return card
}

func cardRow(label string, rounds [][2]int, side game.Side, write func(int) string) []string {
	row := []string{label}
	for _, round := range rounds {
		row = append(row, write(round[side]))
	}
	return row
}

func (c judgedFight) grid(marks [][2]int, write func(int) string) style.Grid {
	return style.Grid{Head: style.Numbered("Round", len(marks)), Rows: [][]string{
		cardRow("Red's score", marks, game.First, write), cardRow("Blue's score", marks, game.Second, write),
	}}
}

func (c judgedFight) totals() string {
	ahead := [...]string{"Red", "Blue", "neither"}[game.Ahead(c.total[0], c.total[1])]
	return fmt.Sprintf("Red's total is %s and Blue's is %s. Who has more? %s", style.Gap(c.total[0]), style.Gap(c.total[1]), style.Gap(ahead))
}

func (l look) onePunchAtATime(m style.Materials, fight game.Match) style.Task {
	columns := [][]string{{"Boxer", "Dice", "Total", "Punch points"}}
	var roll game.Move
	var points [2]int
	shown := min(2*l.o.Punches, shownPunches)
	for _, play := range fight.Log() {
		if play.Turn.Throw != nil && play.Turn.Throw.Name() == game.Roll {
			roll = play.Move // with corner advice, the call comes when the roll is kept
		}
		for _, call := range play.Calls {
			if len(columns) <= shown && slices.ContainsFunc(m.Chart, func(r style.ChartRow) bool { return r.Key == call.Name }) {
				points[call.Side] += l.o.Worth(call.Name)
				columns = append(columns, []string{m.About.Sides[call.Side], style.Dice(roll), style.Gap(roll.Total()), style.Gap(l.o.Worth(call.Name))})
			}
		}
	}
	style.Example(columns[1])
	var chart []string
	for _, row := range m.Chart {
		chart = append(chart, row.Dice+" → "+l.worth(row.Key))
	}
	return style.Task{Verb: style.Record, Ask: "A fight opens with these punches. Score each one.",
		Grids: []style.Grid{{Kind: style.Strip, Rows: [][]string{chart}}, style.ByColumn(columns...)},
		Lines: []string{fmt.Sprintf("Red has %s punch points, and Blue has %s.", style.Gap(points[0]), style.Gap(points[1]))}}
}

func (c judgedFight) addUp() style.Task {
	return style.Task{Verb: style.WorkOut, Ask: "Here is the card for " + c.whose + ". Add it up.",
		Grids: []style.Grid{c.grid(c.marks, strconv.Itoa)}, Lines: []string{c.totals()}}
}

func (c judgedFight) score() style.Task {
	grid := style.Grid{Head: style.Numbered("Round", len(c.marks))}
	for side, name := range [...]string{"Red", "Blue"} {
		grid.Rows = append(grid.Rows, cardRow(name+"'s punch points", c.punches, game.Side(side), strconv.Itoa),
			cardRow("Times "+name+" was down", c.downs, game.Side(side), strconv.Itoa))
	}
	grid.Rows = append(grid.Rows, c.grid(c.marks, style.Gap[int]).Rows...)
	return style.Task{Verb: style.WorkOut, Ask: "Score each round of " + c.whose + ". Remember the knockdowns.",
		Grids: []style.Grid{grid}, Lines: []string{c.totals()}}
}

// check shows the same card with one slip in it: a knockdown forgotten if there is one to forget.
func (c judgedFight) check(m style.Materials) []style.Task {
	round := m.Rand().IntN(len(c.marks))
	if i := slices.IndexFunc(c.downs, func(downs [2]int) bool { return downs != [2]int{} }); i >= 0 {
		round = i
	}
	wrong, right := slices.Clone(c.marks), c.marks[round]
	slip := "The judge gave the round to the wrong boxer."
	switch downs := c.downs[round]; {
	case downs != [2]int{}:
		wrong[round], slip = [2]int{right[0] + downs[0], right[1] + downs[1]}, "The judge forgot to take off a point for each knockdown."
	case right[0] == right[1]:
		wrong[round][game.Second]--
		slip = "The punch points were equal, but the judge gave the round to Red."
	default:
		wrong[round] = [2]int{right[1], right[0]}
	}
	full := 10 * len(c.marks)
	return []style.Task{
		{Verb: style.Compare, Ask: "This is the judge's card for the same rounds. It has a mistake.", Grids: []style.Grid{c.grid(wrong, strconv.Itoa)},
			Lines: []string{fmt.Sprintf("The mistake is in round %s. It should be Red %s, Blue %s.", style.Gap(round+1), style.Gap(right[0]), style.Gap(right[1]))}},
		{Verb: style.Explain, Ask: "What did the judge do wrong?", Write: 2, Answer: slip},
		{Verb: style.Explain, Ask: "Nearly every score is close to 10. Show a quick way to find Red's total.", Write: 2,
			Answer: fmt.Sprintf("Start from %s of 10, which is %d, and take off the points dropped: %d − %d = %d.",
				figure.Count(len(c.marks), "round", "rounds"), full, full, full-c.total[0], c.total[0])},
	}
}
