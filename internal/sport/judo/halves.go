package judo

import (
	"fmt"
	"strconv"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/judo"
)

// shownMoves is how many throws fit across a worksheet.
const shownMoves = 8

func (l look) halves(m style.Materials) style.Worksheet {
	return style.Worksheet{
		Title: "Two halves make a whole", Skill: "adding halves, and expected values", Standards: []int{5, 7},
		Intro: "A waza-ari {halves 1} is half a point. An ippon {halves 2} is a whole point, and a whole point wins. " +
			"A counter gives the defender a waza-ari.",
		Easier: []style.Task{
			{Verb: style.WorkOut, Ask: "Add the halves.", Lines: []string{
				"{halves 1} + {halves 1} is ½ + ½ = [1] point. So [2] waza-ari are worth the same as one ippon.",
			}},
			l.refereeing(m),
			{Verb: style.Predict, Ask: "You are about to play three matches. How many waza-ari will you score in all? []", Answer: style.AnyGuess},
			{Verb: style.Play, Ask: "Shade half a circle for each waza-ari you score, and the whole circle for an ippon.",
				Grids: []style.Grid{{Head: style.Numbered("Match", 3), Rows: [][]string{
					{"My circle", "{halves 0}", "{halves 0}", "{halves 0}"}, style.OwnRow("My points", 3),
				}}},
				Lines: []string{"Altogether I scored [] points."}, Answer: "Each match gives 0, ½ or 1."},
			{Verb: style.Compare, Ask: "Did you score more waza-ari than you predicted, or fewer? Why is it hard to guess?", Write: 2,
				Answer: "The dice decide, and three matches are very few: the same player can score 0 one day and 6 the next."},
		},
		Harder: []style.Task{season(m), l.pointsPerAttack(), l.halvesOrWhole(m), l.whyHalves(m)},
	}
}

// mixed writes so many halves as a mixed number: "3½".
func mixed(halves int) string {
	switch {
	case halves == 1:
		return "½"
	case halves%2 == 1:
		return strconv.Itoa(halves/2) + "½"
	}
	return strconv.Itoa(halves / 2)
}

// points is a side's score in halves, where ippon or a hold-down makes it a whole.
func points(m game.Match, side game.Side) string {
	if r := m.Turn().Result; m.Over() && r.Winner == side && (r.Ending == judo.Ippon || r.Ending == judo.HoldDown) {
		return mixed(2)
	}
	return mixed(m.Score()[side])
}

func (l look) refereeing(m style.Materials) style.Task {
	match := m.Best(100, func(match game.Match) int {
		score := match.Rewind(shownMoves).Score()
		merit := min(match.Len(), shownMoves) + 2*(score[0]+score[1])
		if match.Len() <= shownMoves {
			merit += shownMoves
		}
		return merit
	}).Rewind(shownMoves)
	sides := m.About.Sides
	columns := [][]string{{"Thrower", "Dice", "Total", "Call", sides[0] + "'s points", sides[1] + "'s points"}}
	for i, play := range match.Log() {
		after := match.Rewind(i + 1)
		total, call := style.Gap(play.Move.Total()), style.Gap(m.Label(play.Calls[0].Name))
		if play.Turn.Throw.Name() == judo.HoldDown {
			total, call = "one die", m.Label(play.Calls[0].Name)
		}
		columns = append(columns, []string{sides[play.Turn.Side], style.Dice(play.Move), total, call,
			style.Gap(points(after, game.First)), style.Gap(points(after, game.Second))})
	}
	if len(columns) > 2 {
		style.Example(columns[1])
	}
	task := style.Task{Verb: style.Record, Grids: []style.Grid{m.Reminder(), style.ByColumn(columns...)},
		Ask:   "Referee this match. After each throw, write the points so far: 0, ½ or 1.",
		Lines: []string{"Has anyone won yet? [not yet]"}}
	if l.o.HoldDown {
		task.Ask += " A hold-down makes a whole point."
	}
	if match.Over() {
		task.Lines = []string{"The winner is " + style.Gap(sides[match.Turn().Result.Winner]) + "."}
		task.Answer = l.Verdict(style.Scene{Match: match, Names: sides})
	}
	return task
}

// season adds up real matches, five to a club night.
func season(m style.Materials) style.Task {
	const nights, matches = 4, 5
	columns := [][]string{{"Club night", "Waza-ari", "Ippon", "Points"}}
	all := 0
	for night := range nights {
		halves, ippon := 0, 0
		for n := range matches {
			match := m.Match(200 + night*matches + n)
			halves += match.Score()[game.First] + match.Score()[game.Second]
			if match.Turn().Result.Ending == judo.Ippon {
				ippon++
			}
		}
		all += halves + 2*ippon
		columns = append(columns, []string{strconv.Itoa(night + 1), strconv.Itoa(halves), strconv.Itoa(ippon), style.Gap(mixed(halves + 2*ippon))})
	}
	return style.Task{Verb: style.WorkOut, Grids: []style.Grid{style.ByColumn(columns...)},
		Ask:   "A club counts every throw: ½ a point for a waza-ari, and 1 for an ippon. Find each night's points.",
		Lines: []string{"The four nights make " + style.Gap(mixed(all)) + " points, which is " + style.Gap(all) + " halves."}}
}

func (l look) pointsPerAttack() style.Task {
	half, whole, counter := style.Ways(l.Game, judo.WazaAri), style.Ways(l.Game, judo.Ippon), style.Ways(l.Game, judo.Counter)
	return style.Task{Verb: style.Predict,
		Ask: fmt.Sprintf("Of the 36 ways that two dice fall, waza-ari has %d, ippon has %d and counter has %d. Imagine 36 attacks.",
			half, whole, counter),
		Lines: []string{
			fmt.Sprintf("The attacker expects %s × ½ + %s × 1 = %s points.", style.Gap(half), style.Gap(whole), style.Gap(mixed(half+2*whole))),
			fmt.Sprintf("The defender expects %s × ½ = %s points.", style.Gap(counter), style.Gap(mixed(counter))),
		}}
}

func (l look) halvesOrWhole(m style.Materials) style.Task {
	halves, whole := style.WholePercent(m.Chance(judo.TwoWazaAri)), style.WholePercent(m.Chance(judo.Ippon))
	return style.Task{Verb: style.Compare,
		Ask: fmt.Sprintf("About %d%% of matches end with two waza-ari, and %d%% with an ippon roll.", halves, whole),
		Lines: []string{fmt.Sprintf("In 200 matches, I expect %s to end with two halves, and %s with one whole.",
			style.Gap(2*halves), style.Gap(2*whole))}}
}

func (l look) whyHalves(m style.Materials) style.Task {
	half, whole := style.Ways(l.Game, judo.WazaAri, judo.Counter), style.Ways(l.Game, judo.Ippon)
	counts := fmt.Sprintf("Of the 36 rolls, a waza-ari (with counters) has %d and ippon has %d. ", half, whole)
	task := style.Task{Verb: style.Explain, Write: 3,
		Ask:    "Why do two waza-ari not end more matches than ippon does, under these rules?",
		Answer: counts + "Ippon needs only one roll, but the same player must score two halves before the match ends another way."}
	switch {
	case half == 0 || whole == 0:
		task.Ask, task.Answer = "Why is one of those two endings impossible under these rules?", counts+"A call with no rolls never comes."
	case m.Chance(judo.TwoWazaAri).Cmp(m.Chance(judo.Ippon)) > 0:
		task.Ask = "Ippon needs only one roll, and two waza-ari need two. So why do two waza-ari end more matches?"
		task.Answer = counts + "Halves are more common, and they stay on the sheet, so there are many rolls in which to collect two."
	}
	return task
}
