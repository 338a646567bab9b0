package boxing

import (
	"fmt"
	"math/big"
	"math/bits"
	"slices"
	"strconv"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport/style"
)

var animals = [...]string{"Bear", "Crab", "Fox", "Hare", "Lynx", "Mole", "Owl", "Wolf"}

func (l look) tournament(m style.Materials) style.Worksheet {
	return style.Worksheet{
		Title: "The luck of the draw", Skill: "a knockout tournament, halving and fair draws", Standards: []int{7, 8},
		Intro: "In a knockout tournament the winner goes on and the loser is out, so a level fight goes to extra rounds. " +
			"Names are drawn from a hat to decide who meets whom.",
		Easier: []style.Task{
			{Verb: style.Predict, Ask: "Eight boxers enter. How many fights will it take to find a champion? []", Answer: style.AnyGuess + "It takes 7."},
			drawn(m),
			{Verb: style.Play, Ask: "In a group of four, draw your names from a hat and hold your own tournament.",
				Bracket: style.Bracket{make([]style.Slot, 4), make([]style.Slot, 2), {{Note: "champion"}}}},
			{Verb: style.Compare, Ask: "Eight boxers needed [7] fights, and four needed [3]. What is the pattern?", Write: 1,
				Answer: "There is always one fight fewer than there are boxers."},
		},
		Harder: []style.Task{
			sizes(m),
			{Verb: style.Explain, Ask: "How can you tell the number of fights without drawing the tournament?", Write: 2,
				Answer: "Each fight puts exactly one boxer out, and everyone but the champion must go out. So it is the number of boxers minus 1."},
			{Verb: style.Predict, Ask: "You and a friend are among 8 boxers. With a toss for corners, each fight is an even chance.", Lines: []string{
				"The chance that you are champion is 1/2 × [1]/[2] × [1]/[2] = [1]/[8].",
				"You could draw any of [7] boxers first, so the chance that it is your friend is [1]/[7].",
			}},
			l.levelCards(m),
			{Verb: style.Explain, Ask: "Is the champion of a dice tournament the best boxer? Would they win again tomorrow?", Write: 2,
				Answer: "Winning shows luck far more than skill. Someone has to win, and tomorrow the champion has the same chance as anyone else: 1 in 8."},
		},
	}
}

// drawn is a tournament of real fights, whose winners the pupil carries forward.
func drawn(m style.Materials) style.Task {
	var left []string
	for _, i := range m.Rand().Perm(len(animals)) {
		left = append(left, animals[i])
	}
	var bracket style.Bracket
	for fights := 0; len(left) > 1; {
		var slots []style.Slot
		var winners []string
		for pair := range slices.Chunk(left, 2) {
			winner, notes := outcome(m.Decider(300+fights), m.Seed.Rand(fights).IntN(2))
			fights++
			for side, name := range pair {
				if bracket != nil {
					name = style.Gap(name)
				}
				slots = append(slots, style.Slot{Text: name, Note: notes[side]})
			}
			winners = append(winners, pair[winner])
		}
		bracket, left = append(bracket, slots), winners
	}
	return style.Task{Verb: style.Record, Ask: "The draw is made. Each boxer's result is at the end of their line. Write in who goes through.",
		Bracket: append(bracket, []style.Slot{{Text: style.Gap(left[0]), Note: "champion"}})}
}

// outcome words a fight for each side. The toss settles a draw, under rules that allow no extra rounds.
func outcome(fight game.Match, toss int) (winner game.Side, notes [2]string) {
	result, score := fight.Turn().Result, fight.Score()
	notes = [2]string{figure.Count(score[0], "point", "points"), figure.Count(score[1], "point", "points")}
	switch winner = result.Winner; {
	case winner == game.Nobody:
		winner = game.Side(toss)
		notes = [2]string{"level", "level"}
		notes[winner] = "won the toss"
	case result.Ending == boxing.Knockout:
		notes[winner], notes[winner.Other()] = "", "knocked out"
	case result.Ending == boxing.ThreeKnockdowns:
		notes[winner], notes[winner.Other()] = "", "stopped"
	}
	return winner, notes
}

func sizes(m style.Materials) style.Task {
	random := m.Rand()
	columns := [][]string{{"Boxers", "Byes", "Rounds", "Fights"}}
	for _, boxers := range []int{6, 8, 16, 9 + random.IntN(7), 32, 20 + random.IntN(12)} {
		rounds := bits.Len(uint(boxers - 1))
		columns = append(columns, []string{strconv.Itoa(boxers), style.Gap(1<<rounds - boxers), style.Gap(rounds), style.Gap(boxers - 1)})
	}
	style.Example(columns[1])
	return style.Task{Verb: style.WorkOut, Grids: []style.Grid{style.ByColumn(columns...)},
		Ask: "A draw has 2, 4, 8, 16 or 32 places. Each empty place gives someone a bye: a free pass through the tournament's first round. Fill in the table."}
}

func (l look) levelCards(m style.Materials) style.Task {
	const fights = 50
	level := new(big.Rat).Add(m.Chance(game.Draw), m.Chance(boxing.ExtraRounds))
	percent, ask := style.WholePercent(level), "About %d%% of fights are level after the last round."
	if l.extraRounds() {
		// One can also be stopped in an extra round, so these are fewer than were level.
		ask = "About %d%% of fights are won on the card in extra rounds."
	}
	return style.Task{Verb: style.Compare, Ask: fmt.Sprintf(ask, percent), Lines: []string{fmt.Sprintf(
		"With %d boxers there are %s fights, so I expect %s like that.", fights+1, style.Gap(fights), style.Gap(style.PercentOf(percent, fights)))}}
}
