package judo

import (
	"fmt"
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/judo"
)

var scoringWords = [...]string{judo.Shido, judo.WazaAri, judo.Ippon}

func (l look) words(m style.Materials) style.Worksheet {
	return style.Worksheet{
		Title: "Speak like a referee", Skill: "five Japanese words, and the scale from 0 to 1", Standards: []int{5},
		Intro: "Judo comes from Japan, so referees everywhere use Japanese. “Hajime!” (ha-jee-meh) gets the players going, and " +
			"“Matte!” (mat-teh) makes them pause. A perfect throw earns ippon and wins. A good throw earns waza-ari, which is " +
			"half as much. A player who does not really attack is given shido.",
		Easier: []style.Task{
			{Verb: style.WorkOut, Ask: "Write the letter of each word's meaning.", Grids: []style.Grid{style.Matching([]style.Term{
				{Label: "ippon", Meaning: "a whole point"}, {Label: "waza-ari", Meaning: "half a point"},
				{Label: "shido", Meaning: "a penalty"}, {Label: "hajime", Meaning: "begin"}, {Label: "matte", Meaning: "wait"},
			}, m.Rand())}},
			{Verb: style.Predict, Ask: "Which of these will a referee call most often? Ring it.", Choices: scoringWords[:],
				Answer: style.AnyGuess + l.wordWays()},
			{Verb: style.Play, Ask: "Referee a match for two friends, calling out in Japanese. Tally your calls.",
				Grids: []style.Grid{{Kind: style.Tallies, Head: []string{"Word", "Tally", "Count"}, Rows: [][]string{
					style.OwnRow(judo.Shido, 2), style.OwnRow(judo.WazaAri, 2), style.OwnRow(judo.Ippon, 2),
				}}}},
			{Verb: style.Compare, Ask: "Was your guess right? Did the referee at the next table find the same?", Write: 2,
				Answer: "Tables will differ, because one match has few calls. Ippon can be called only once, as it ends the match."},
		},
		Harder: []style.Task{l.commentary(m), l.scale(), {
			Verb: style.WorkOut, Ask: "Finish the referee's notes.", Lines: []string{
				"The players bow, and I call [hajime]. One steps off the mat, so I call [matte].",
				"A second [waza-ari] wins, because two are worth one [ippon].",
			},
		}, {
			Verb: style.Explain, Write: 3, Ask: "Players from many countries meet at a tournament. Why does it help that every referee uses the same words?",
			Answer: "Everyone understands a call at once, whatever language they speak. That is fair, and it is safe: “Matte!” must stop both players straight away.",
		}},
	}
}

// wordRolls is how many of the 36 rolls bring each of the scoring words. A counter is called as a waza-ari.
func (l look) wordRolls() [len(scoringWords)]int {
	return [...]int{style.Ways(l.Game, judo.Shido), style.Ways(l.Game, judo.WazaAri, judo.Counter), style.Ways(l.Game, judo.Ippon)}
}

func (l look) wordWays() string {
	ways := l.wordRolls()
	return fmt.Sprintf("Of the 36 rolls, shido has %d, waza-ari %d (with counters) and ippon %d.", ways[0], ways[1], ways[2])
}

// attacks is a match's rolls, without any hold-downs.
func attacks(m game.Match) []game.Play {
	return slices.DeleteFunc(m.Log(), func(p game.Play) bool { return p.Turn.Throw.Name() != game.Roll })
}

func (l look) commentary(m style.Materials) style.Task {
	match := m.Best(300, func(match game.Match) int {
		rolls := attacks(match)
		var calls []string
		for _, play := range rolls[:min(len(rolls), shownMoves)] {
			calls = append(calls, play.Calls[0].Name)
		}
		slices.Sort(calls)
		return len(calls) + shownMoves*len(slices.Compact(calls))
	})
	rolls := attacks(match)
	columns := [][]string{{"Attacker", "Dice", "Call", "Given to"}}
	for _, play := range rolls[:min(len(rolls), shownMoves)] {
		call, to := play.Calls[0].Name, m.About.Sides[play.Turn.Side]
		switch call {
		case judo.Counter:
			to = m.About.Sides[play.Turn.Side.Other()]
		case judo.NoScore:
			to = "nobody"
		}
		columns = append(columns, []string{m.About.Sides[play.Turn.Side], style.Dice(play.Move), style.Gap(m.Label(call)), style.Gap(to)})
	}
	return style.Task{Verb: style.Record, Grids: []style.Grid{m.Reminder(), style.ByColumn(columns...)},
		Ask: "Make the call for each attack, and say who gets the score or the penalty."}
}

func (l look) scale() style.Task {
	grid := style.Grid{Kind: style.Tallies, Head: []string{"On the next roll", "Impossible, unlikely, even, likely or certain?", "Chance"}}
	add := func(label string, ways int) {
		grid.Rows = append(grid.Rows, []string{figure.Capital(label), style.Gap(likelihood(ways)), style.Gap(fmt.Sprintf("%d/36", ways))})
	}
	for i, ways := range l.wordRolls() {
		add(scoringWords[i], ways)
	}
	add("none of these", style.Ways(l.Game, judo.NoScore))
	return style.Task{Verb: style.Predict, Grids: []style.Grid{grid},
		Ask: "How likely is each call? List the pairs of dice that give it, out of 36. A counter is a waza-ari too."}
}

func likelihood(ways int) string {
	const all = 36
	switch {
	case ways == 0:
		return "impossible"
	case ways == all:
		return "certain"
	case 2*ways < all:
		return "unlikely"
	case 2*ways > all:
		return "likely"
	}
	return "even"
}
