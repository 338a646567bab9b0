package judo

import (
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/lesson"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/judo"
)

func (l lessons) vocabulary(m lesson.Materials) lesson.Worksheet {
	p := m.P
	shido, wazaAri, ippon := m.CallLabel(judo.Shido), m.CallLabel(judo.WazaAri), m.CallLabel(judo.Ippon)
	hajime, matte := p.Sprintf("hajime"), p.Sprintf("matte")
	shidoWays, wazaAriWays, ipponWays := style.Ways(l.Game, judo.Shido), style.Ways(l.Game, judo.WazaAri, judo.Counter), style.Ways(l.Game, judo.Ippon)
	return lesson.Worksheet{
		Title: p.Sprintf("Speak like a referee"), Skill: p.Sprintf("five Japanese words, and the scale from 0 to 1"), Standards: []int{5},
		Intro: m.Say("Judo comes from Japan, so referees everywhere use Japanese. “Hajime!” (ha-jee-meh) gets the players going, and " +
			"“Matte!” (mat-teh) makes them pause. A perfect throw earns ippon and wins. A good throw earns waza-ari, which is " +
			"half as much. A player who does not really attack is given shido."),
		Easier: []lesson.Task{
			m.Matching([]style.Term{
				{Label: ippon, Meaning: p.Sprintf("a whole point")}, {Label: wazaAri, Meaning: p.Sprintf("half a point")},
				{Label: shido, Meaning: p.Sprintf("a penalty")}, {Label: hajime, Meaning: p.Sprintf("begin")}, {Label: matte, Meaning: p.Sprintf("wait")},
			}),
			{Verb: lesson.Predict, Ask: m.Say("Which of these will a referee call most often? Ring it."), Choices: []string{shido, wazaAri, ippon},
				Answer: m.AnyGuess(m.Say("Of the 36 rolls, shido has %d, waza-ari %d (with counters) and ippon %d.", shidoWays, wazaAriWays, ipponWays))},
			{Verb: lesson.Play, Ask: m.Say("Referee a match for two friends, calling out in Japanese. Tally your calls."),
				Grids: []lesson.Grid{m.OwnTally(m.Say("Word"), shido, wazaAri, ippon)}},
			{Verb: lesson.Compare, Ask: m.Say("Was your guess right? Did the referee at the next table find the same?"), Write: 2,
				Answer: m.Say("Tables will differ, because one match has few calls. Ippon can be called only once, as it ends the match.")},
		},
		Harder: []lesson.Task{commentary(m), l.likelihoods(m), {
			Verb: lesson.WorkOut, Ask: m.Say("Finish the referee's notes."), Lines: []lesson.Text{
				m.Say("The players bow, and I call %s. One steps off the mat, so I call %s.", lesson.WordGap(hajime), lesson.WordGap(matte)),
				m.Say("A second %s wins, because two are worth one %s.", lesson.WordGap(wazaAri), lesson.WordGap(ippon)),
			},
		}, {
			Verb: lesson.Explain, Write: 3,
			Ask: m.Say("Players from many countries meet at a tournament. Why does it help that every referee uses the same words?"),
			Answer: m.Say("Everyone understands a call at once, whatever language they speak. That is fair, and it is safe: " +
				"“Matte!” must stop both players straight away."),
		}},
	}
}

// openingAttacks is as many of a match's rolls as fit a worksheet, without any hold-downs.
func openingAttacks(m game.Match) []game.Play {
	rolls := slices.DeleteFunc(m.Log(), func(p game.Play) bool { return p.Turn.Throw.Name() != game.Roll })
	return rolls[:min(len(rolls), shownMoves)]
}

func commentary(m lesson.Materials) lesson.Task {
	match := m.Best(300, func(match game.Match) int {
		var calls []string
		for _, play := range openingAttacks(match) {
			calls = append(calls, play.Calls[0].Name)
		}
		slices.Sort(calls)
		return len(calls) + shownMoves*len(slices.Compact(calls))
	})
	columns := []lesson.Row{{m.Say("Attacker"), m.Say("Dice"), m.Say("Call"), m.Say("Given to")}}
	for _, play := range openingAttacks(match) {
		call, attacker := play.Calls[0].Name, m.About.Sides[play.Turn.Side]
		to := attacker
		switch call {
		case judo.Counter:
			to = m.About.Sides[play.Turn.Side.Other()]
		case judo.NoScore:
			to = m.P.Sprintf("nobody")
		}
		columns = append(columns, lesson.Row{lesson.Words(attacker), lesson.Dice(play.Move), lesson.WordGap(m.CallLabel(call)), lesson.WordGap(to)})
	}
	return lesson.Task{Verb: lesson.Record, Grids: []lesson.Grid{m.Reminder(m.CallLabel), lesson.ByColumn(columns...)},
		Ask: m.Say("Add the dice and make each call. Say who gets the score or the penalty: " +
			"a counter goes to the defender, and any other to the attacker.")}
}

// rollWays is the number of ways that an attack's two dice fall.
const rollWays = 36

func (l lessons) likelihoods(m lesson.Materials) lesson.Task {
	row := func(label string, calls ...string) lesson.Row {
		ways := style.Ways(l.Game, calls...)
		return lesson.Row{lesson.Words(lang.Capital(label)), lesson.WordGap(likelihood(m.P, ways)), lesson.Gap{Answer: lesson.OutOf(ways, rollWays)}}
	}
	return lesson.Task{Verb: lesson.Predict,
		Ask: m.Say("How likely is each call? List the pairs of dice that give it, out of 36. A counter is a waza-ari too."),
		Grids: []lesson.Grid{{
			Kind: lesson.Tallies,
			Head: lesson.Row{m.Say("On the next roll"), m.Say("Impossible, unlikely, even, likely or certain?"), m.Say("Chance")},
			Rows: []lesson.Row{
				row(m.CallLabel(judo.Shido), judo.Shido), row(m.CallLabel(judo.WazaAri), judo.WazaAri, judo.Counter),
				row(m.CallLabel(judo.Ippon), judo.Ippon), row(m.P.Sprintf("none of these"), judo.NoScore),
			},
		}}}
}

func likelihood(p *lang.Printer, ways int) string {
	switch {
	case ways == 0:
		return p.Sprintf("impossible")
	case ways == rollWays:
		return p.Sprintf("certain")
	case 2*ways < rollWays:
		return p.Sprintf("unlikely")
	case 2*ways > rollWays:
		return p.Sprintf("likely")
	}
	return p.Sense("chance", "even")
}
