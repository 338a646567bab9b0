package boxing

import (
	"math/big"
	"math/bits"
	"slices"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/lesson"
)

func (l lessons) tournament(m lesson.Materials) lesson.Worksheet {
	gap := lesson.NumberGap
	oneIn := func(n int) lesson.Text { return lesson.Over(gap(1), gap(n)) }
	return lesson.Worksheet{
		Title: m.P.Sprintf("The luck of the draw"), Skill: m.P.Sprintf("a knockout tournament, halving and fair draws"), Standards: []int{7, 8},
		Intro: m.Say("In a knockout tournament the winner goes on and the loser is out, so a level fight goes to extra rounds. " +
			"Names are drawn from a hat to decide who meets whom."),
		Easier: []lesson.Task{
			{Verb: lesson.Predict, Ask: m.Say("Eight boxers enter. How many fights will it take to find a champion? %s", lesson.Own),
				Answer: m.AnyGuess(m.Say("It takes 7."))},
			whoGoesThrough(m),
			{Verb: lesson.Play, Ask: m.Say("In a group of four, draw your names from a hat and hold your own tournament."),
				Bracket: lesson.Bracket{make([]lesson.Slot, 4), make([]lesson.Slot, 2), {{Note: m.P.Sprintf("champion")}}}},
			{Verb: lesson.Compare, Ask: m.Say("Eight boxers needed %s fights, and four needed %s. What is the pattern?", gap(7), gap(3)), Write: 1,
				Answer: m.Say("There is always one fight fewer than there are boxers.")},
		},
		Harder: []lesson.Task{
			drawSizes(m),
			{Verb: lesson.Explain, Ask: m.Say("How can you tell the number of fights without drawing the tournament?"), Write: 2,
				Answer: m.Say("Each fight puts exactly one boxer out, and everyone but the champion must go out. So it is the number of boxers minus 1.")},
			{Verb: lesson.Predict, Ask: m.Say("You and a friend are among 8 boxers. With a toss for corners, each fight is an even chance."),
				Lines: []lesson.Text{
					m.Say("The chance that you are champion is %s × %s × %s = %s.", lesson.OutOf(1, 2), oneIn(2), oneIn(2), oneIn(8)),
					m.Say("You could draw any of %s boxers first, so the chance that it is your friend is %s.", gap(7), oneIn(7)),
				}},
			l.levelCards(m),
			{Verb: lesson.Explain, Ask: m.Say("Is the champion of a dice tournament the best boxer? Would they win again tomorrow?"), Write: 2,
				Answer: m.Say("Winning shows luck far more than skill. Someone has to win, and tomorrow the champion has " +
					"the same chance as anyone else: 1 in 8.")},
		},
	}
}

// whoGoesThrough is a tournament of real fights, whose winners the pupil carries forward.
func whoGoesThrough(m lesson.Materials) lesson.Task {
	p := m.P
	animals := []string{p.Sprintf("Bear"), p.Sprintf("Crab"), p.Sprintf("Fox"), p.Sprintf("Hare"),
		p.Sprintf("Lynx"), p.Sprintf("Mole"), p.Sprintf("Owl"), p.Sprintf("Wolf")}
	var left []string
	for _, i := range m.Rand().Perm(len(animals)) {
		left = append(left, animals[i])
	}
	var bracket lesson.Bracket
	for fights := 0; len(left) > 1; {
		var slots []lesson.Slot
		var winners []string
		for pair := range slices.Chunk(left, 2) {
			winner, notes := resultNotes(p, m.Decider(300+fights), m.Seed.Rand(fights).IntN(2))
			fights++
			for side, name := range pair {
				slot := lesson.Slot{Name: lesson.WordGap(name), Note: notes[side]}
				if bracket == nil {
					slot.Name = lesson.Words(name)
				}
				slots = append(slots, slot)
			}
			winners = append(winners, pair[winner])
		}
		bracket, left = append(bracket, slots), winners
	}
	return lesson.Task{Verb: lesson.Record,
		Ask:     m.Say("The draw is made. Each boxer's result is at the end of their line, and more points win. Write in who goes through."),
		Bracket: append(bracket, []lesson.Slot{{Name: lesson.WordGap(left[0]), Note: p.Sprintf("champion")}})}
}

// resultNotes words a fight for each side. The toss settles a draw, under rules that allow no extra rounds.
func resultNotes(p *lang.Printer, fight game.Match, toss int) (winner game.Side, notes [2]string) {
	result := fight.Turn().Result
	switch winner = result.Winner; {
	case winner == game.Nobody:
		winner = game.Side(toss)
		notes[winner], notes[winner.Other()] = p.Sprintf("won the toss"), p.Sprintf("level")
	case result.Ending == boxing.Knockout:
		notes[winner.Other()] = p.Sprintf("knocked out")
	case result.Ending == boxing.ThreeKnockdowns:
		notes[winner.Other()] = p.Sprintf("stopped")
	default:
		for side, points := range fight.Score() {
			notes[side] = p.Plural(points, "%d point", "%d points", points)
		}
	}
	return winner, notes
}

func drawSizes(m lesson.Materials) lesson.Task {
	random := m.Rand()
	columns := []lesson.Row{{m.Say("Boxers"), m.Say("Byes"), lesson.Words(m.P.Sense("boxing", "Rounds")), m.Say("Fights")}}
	for _, boxers := range []int{6, 8, 16, 9 + random.IntN(7), 32, 20 + random.IntN(12)} {
		rounds := bits.Len(uint(boxers - 1))
		columns = append(columns, lesson.Row{
			lesson.Number(boxers), lesson.NumberGap(1<<rounds - boxers), lesson.NumberGap(rounds), lesson.NumberGap(boxers - 1),
		})
	}
	return lesson.Task{Verb: lesson.WorkOut, Grids: []lesson.Grid{lesson.WithExample(columns...)},
		Ask: m.Say("A draw has 2, 4, 8, 16 or 32 places: the fewest that hold everyone. Each empty place gives someone a bye, " +
			"a free pass through the tournament's first round. Fill in the table.")}
}

func (l lessons) levelCards(m lesson.Materials) lesson.Task {
	const fights = 50
	percent := lesson.WholePercent(new(big.Rat).Add(m.Chance(game.Draw), m.Chance(boxing.ExtraRounds)))
	ask := m.Say("About %d%% of fights are level after the last round.", percent)
	if l.extraRounds() {
		// A boxer can also be stopped in an extra round, so these are fewer than were level.
		ask = m.Say("About %d%% of fights are won on the card in extra rounds.", percent)
	}
	return lesson.Task{Verb: lesson.Compare, Ask: ask, Lines: []lesson.Text{
		m.Say("With %d boxers there are %s fights, so I expect %s like that.", fights+1, lesson.NumberGap(fights), lesson.WordGap(m.PercentOf(percent, fights))),
	}}
}
