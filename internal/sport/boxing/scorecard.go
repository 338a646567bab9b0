package boxing

import (
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/lesson"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// shownPunches is how many punches fit across a worksheet.
const shownPunches = 10

func (l lessons) scorecard(m lesson.Materials) lesson.Worksheet {
	easy, hard, scoring := l.fightToJudge(m, 100, false), l.fightToJudge(m, 200, true), lesson.Words(l.scoring())
	twoCards := lesson.Grid{
		Head: lesson.Row{lesson.Words(m.P.Sense("of columns", "Totals")), lesson.Words(m.About.Sides[0]), lesson.Words(m.About.Sides[1]), m.Say("Difference")},
		Rows: []lesson.Row{lesson.OwnRow(m.Say("My card"), 3), lesson.OwnRow(m.Say("Judge's card"), 3)},
	}
	return lesson.Worksheet{
		Title: m.P.Sprintf("Be the judge"), Skill: m.P.Sprintf("adding up a scorecard, and checking it"),
		Intro: scoring,
		Easier: []lesson.Task{
			l.onePunchAtATime(m, easy.fight), easy.addUp(m),
			{Verb: lesson.Predict, Ask: m.Say("In your next fight, how many points apart will the two totals be? %s", lesson.Own), Answer: m.AnyGuess()},
			{Verb: lesson.Play, Grids: []lesson.Grid{twoCards},
				Ask: m.Say("Box a fight with a judge. Keep a card of your own, and add it up without looking at the judge's.")},
			{Verb: lesson.Compare, Ask: m.Say("Do the two cards agree? If they did not, how could you find the mistake?"), Write: 1,
				Answer: m.Say("Compare them round by round. If every round agrees, the slip is in the adding.")},
		},
		Harder: slices.Concat([]lesson.Task{hard.scoreRounds(m, scoring)}, hard.findMistake(m), []lesson.Task{hard.quickTotal(m)}),
	}
}

func (l lessons) onePunchAtATime(m lesson.Materials, fight game.Match) lesson.Task {
	columns := []lesson.Row{{m.Say("Boxer"), m.Say("Dice"), m.Say("Total"), m.Say("Punch points")}}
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
				columns = append(columns, lesson.Row{
					lesson.Words(m.About.Sides[call.Side]), lesson.Dice(roll), lesson.NumberGap(roll.Total()), lesson.NumberGap(l.o.Worth(call.Name)),
				})
			}
		}
	}
	return lesson.Task{Verb: lesson.Record,
		Ask: lesson.Paragraph(m.Say("A fight opens with these punches. Score each one."),
			lesson.If(l.o.Uppercut, m.Say("Two fives are an uppercut, which has its own points."))),
		Grids: []lesson.Grid{m.Reminder(l.worth), lesson.WithExample(columns...)},
		Lines: []lesson.Text{m.Say("Red has %s punch points, and Blue has %s.", lesson.NumberGap(points[0]), lesson.NumberGap(points[1]))}}
}

func given(n int) lesson.Text { return lesson.Number(n) }

// cardRow is one side's number for each round, written by given or [lesson.NumberGap].
func cardRow(heading lesson.Text, rounds [][2]int, side game.Side, write func(int) lesson.Text) lesson.Row {
	row := lesson.Row{heading}
	for _, round := range rounds {
		row = append(row, write(round[side]))
	}
	return row
}

func scoresGrid(m lesson.Materials, scores [][2]int, write func(int) lesson.Text) lesson.Grid {
	return lesson.Grid{Head: lesson.Numbered(lesson.Words(m.P.Sense("boxing", "Round")), len(scores)), Rows: []lesson.Row{
		cardRow(m.Say("Red's score"), scores, game.First, write), cardRow(m.Say("Blue's score"), scores, game.Second, write),
	}}
}

func (c judgedFight) totals(m lesson.Materials) lesson.Text {
	red, blue := c.total[game.First], c.total[game.Second]
	ahead := [...]string{m.About.Sides[game.First], m.About.Sides[game.Second], m.P.Sprintf("neither")}[game.Ahead(red, blue)]
	return m.Say("Red's total is %s and Blue's is %s. Who has more? %s", lesson.NumberGap(red), lesson.NumberGap(blue), lesson.WordGap(ahead))
}

func (c judgedFight) addUp(m lesson.Materials) lesson.Task {
	return lesson.Task{Verb: lesson.WorkOut, Ask: lesson.Paragraph(m.Say("Here is the card for this fight. Add it up."), c.caveats(m)),
		Grids: []lesson.Grid{scoresGrid(m, c.scores, given)}, Lines: []lesson.Text{c.totals(m)}}
}

func (c judgedFight) scoreRounds(m lesson.Materials, scoring lesson.Text) lesson.Task {
	grid := scoresGrid(m, c.scores, lesson.NumberGap)
	grid.Rows = slices.Insert(grid.Rows, 0,
		cardRow(m.Say("Red's punch points"), c.punches, game.First, given), cardRow(m.Say("Times Red was down"), c.downs, game.First, given),
		cardRow(m.Say("Blue's punch points"), c.punches, game.Second, given), cardRow(m.Say("Times Blue was down"), c.downs, game.Second, given))
	return lesson.Task{Verb: lesson.WorkOut, Ask: lesson.Paragraph(m.Say("Score each round of this fight."), c.caveats(m), scoring),
		Grids: []lesson.Grid{grid}, Lines: []lesson.Text{c.totals(m)}}
}

// findMistake shows the same card with one mistake in it: a forgotten knockdown, if there is one to forget.
func (c judgedFight) findMistake(m lesson.Materials) []lesson.Task {
	round := m.Rand().IntN(len(c.scores))
	if i := slices.IndexFunc(c.downs, func(downs [2]int) bool { return downs != [2]int{} }); i >= 0 {
		round = i
	}
	wrong, right := slices.Clone(c.scores), c.scores[round]
	var mistake lesson.Text
	switch downs := c.downs[round]; {
	case downs != [2]int{}:
		wrong[round], mistake = [2]int{right[0] + downs[0], right[1] + downs[1]}, m.Say("The judge forgot to take off a point for each knockdown.")
	case right[0] == right[1]:
		wrong[round], mistake = [2]int{right[0], right[1] - 1}, m.Say("The punch points were equal, but the judge gave the round to Red.")
	default:
		wrong[round], mistake = [2]int{right[1], right[0]}, m.Say("The judge gave the round to the wrong boxer.")
	}
	return []lesson.Task{
		{Verb: lesson.Compare, Ask: m.Say("This is the judge's card for the same rounds. It has a mistake."),
			Grids: []lesson.Grid{scoresGrid(m, wrong, given)},
			Lines: []lesson.Text{m.Say("The mistake is in round %s. It should be Red %s, Blue %s.",
				lesson.NumberGap(round+1), lesson.NumberGap(right[0]), lesson.NumberGap(right[1]))}},
		{Verb: lesson.Explain, Ask: m.Say("What did the judge do wrong?"), Write: 2, Answer: mistake},
	}
}

func (c judgedFight) quickTotal(m lesson.Materials) lesson.Task {
	rounds, total := len(c.scores), c.total[game.First]
	full, dropped := 10*rounds, 10*rounds-total
	return lesson.Task{Verb: lesson.Explain, Ask: m.Say("Nearly every score is close to 10. Show a quick way to find Red's total."), Write: 2,
		Answer: m.SayPlural(rounds,
			"Start from %[1]d round of 10, which is %[2]d, and take off the points dropped: %[2]d − %[3]d = %[4]d.",
			"Start from %[1]d rounds of 10, which is %[2]d, and take off the points dropped: %[2]d − %[3]d = %[4]d.",
			rounds, full, dropped, total)}
}
