package judo

import (
	"strconv"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/lesson"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/judo"
)

// shownMoves is how many throws fit across a worksheet.
const shownMoves = 8

func (l lessons) halves(m lesson.Materials) lesson.Worksheet {
	empty, half, whole := lesson.Halves(0), lesson.Halves(1), lesson.Halves(2)
	return lesson.Worksheet{
		Title: m.P.Sprintf("Two halves make a whole"), Skill: m.P.Sprintf("adding halves, and expected values"), Standards: []int{5, 7},
		Intro: m.Say("A waza-ari %s is half a point. An ippon %s is a whole point, and a whole point wins. "+
			"A counter gives the defender a waza-ari.", half, whole),
		Easier: []lesson.Task{
			{Verb: lesson.WorkOut, Ask: m.Say("Add the halves."), Lines: []lesson.Text{
				m.Say("%s + %s is ½ + ½ = %s point. So %s waza-ari are worth the same as one ippon.", half, half, lesson.NumberGap(1), lesson.NumberGap(2)),
			}},
			l.refereeing(m),
			{Verb: lesson.Predict, Answer: m.AnyGuess(),
				Ask: m.Say("You are about to play three matches. How many waza-ari will you score in all? %s", lesson.Own)},
			{Verb: lesson.Play, Ask: m.Say("Shade half a circle for each waza-ari you score, and the whole circle for an ippon."),
				Grids: []lesson.Grid{{Head: lesson.Numbered(lesson.Words(m.P.Sense("judo", "Match")), 3), Rows: []lesson.Row{
					{m.Say("My circle"), empty, empty, empty}, lesson.OwnRow(m.Say("My points"), 3),
				}}},
				Lines: []lesson.Text{m.Say("Altogether I scored %s points.", lesson.Own)}, Answer: m.Say("Each match gives 0, ½ or 1.")},
			{Verb: lesson.Compare, Write: 2,
				Ask:    m.Say("Did you score more waza-ari than you predicted, or fewer? Why is it hard to guess?"),
				Answer: m.Say("The dice decide, and three matches are very few: the same player can score 0 one day and 6 the next.")},
		},
		Harder: []lesson.Task{clubNights(m), l.pointsPerAttack(m), halvesOrWhole(m), l.whyHalves(m)},
	}
}

// halvesGap is a gap whose answer is so many halves, as a mixed number: "3½".
func halvesGap(halves int) lesson.Text {
	switch {
	case halves == 1:
		return lesson.WordGap("½")
	case halves%2 == 1:
		return lesson.WordGap(strconv.Itoa(halves/2) + "½")
	}
	return lesson.NumberGap(halves / 2)
}

// halvesScored is a side's score in halves, where ippon or a hold-down makes it a whole.
func halvesScored(m game.Match, side game.Side) int {
	if r := m.Turn().Result; m.Over() && r.Winner == side && (r.Ending == judo.Ippon || r.Ending == judo.HoldDown) {
		return 2
	}
	return m.Score()[side]
}

func (l lessons) refereeing(m lesson.Materials) lesson.Task {
	match := m.Best(100, func(match game.Match) int {
		score := match.Rewind(shownMoves).Score()
		merit := min(match.Len(), shownMoves) + 2*(score[0]+score[1])
		if match.Len() <= shownMoves {
			merit += shownMoves
		}
		return merit
	}).Rewind(shownMoves)
	sides := m.About.Sides
	columns := []lesson.Row{{
		m.Say("Thrower"), m.Say("Dice"), m.Say("Total"), m.Say("Call"), m.Say("White's points"), m.Say("Blue's points"),
	}}
	for i, play := range match.Log() {
		after, key := match.Rewind(i+1), play.Calls[0].Name
		total, call := lesson.NumberGap(play.Move.Total()), lesson.WordGap(m.CallLabel(key))
		switch key {
		case judo.HoldDown:
			total, call = m.Say("one die"), m.Say("hold-down")
		case judo.Escape:
			total, call = m.Say("one die"), m.Say("escape")
		}
		columns = append(columns, lesson.Row{lesson.Words(sides[play.Turn.Side]), lesson.Dice(play.Move), total, call,
			halvesGap(halvesScored(after, game.First)), halvesGap(halvesScored(after, game.Second))})
	}
	task := lesson.Task{Verb: lesson.Record, Grids: []lesson.Grid{m.Reminder(m.CallLabel), lesson.WithExample(columns...)},
		Ask:   lesson.Paragraph(m.Say("Referee this match. After each throw, write the points so far: 0, ½ or 1."), l.otherWaysToWin(m)),
		Lines: []lesson.Text{m.Say("Has anyone won yet? %s", lesson.Gap{Answer: m.Say("not yet")})}}
	if match.Over() {
		task.Lines = []lesson.Text{m.Say("The winner is %s.", lesson.WordGap(sides[match.Turn().Result.Winner]))}
		task.Answer = lesson.Words(l.Verdict(style.Scene{Match: match, Names: sides}))
	}
	return task
}

// otherWaysToWin states every rule, besides a whole point, that could decide a match within the
// throws that a worksheet shows.
func (l lessons) otherWaysToWin(m lesson.Materials) lesson.Text {
	shidoLimit, rolls, faces := l.o.ShidoLimit, l.o.Rolls, l.holdFaces()
	return lesson.Paragraph(
		lesson.If(style.Ways(l.Game, judo.Shido) > 0, m.Say("A player who has %d shido loses.", shidoLimit)),
		lesson.If(l.o.HoldDown, m.Say("Whoever scores a waza-ari throws one die: %s is a hold-down, which makes a whole point.", faces)),
		lesson.If(rolls <= shownMoves, m.Say("After %d attacks, more points win. If the points are level, it is golden score: the next score wins.", rolls)),
	)
}

// clubNights adds up real matches, five to a night.
func clubNights(m lesson.Materials) lesson.Task {
	const nights, matches = 4, 5
	columns := []lesson.Row{{m.Say("Club night"), m.Say("Waza-ari"), m.Say("Ippon"), m.Say("Points")}}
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
		columns = append(columns, lesson.Row{lesson.Number(night + 1), lesson.Number(halves), lesson.Number(ippon), halvesGap(halves + 2*ippon)})
	}
	return lesson.Task{Verb: lesson.WorkOut, Grids: []lesson.Grid{lesson.ByColumn(columns...)},
		Ask:   m.Say("A club counts every throw: ½ a point for a waza-ari, and 1 for an ippon. Find each night's points."),
		Lines: []lesson.Text{m.Say("The four nights make %s points, which is %s halves.", halvesGap(all), lesson.NumberGap(all))}}
}

func (l lessons) pointsPerAttack(m lesson.Materials) lesson.Task {
	wazaAri, ippon, counter := style.Ways(l.Game, judo.WazaAri), style.Ways(l.Game, judo.Ippon), style.Ways(l.Game, judo.Counter)
	return lesson.Task{Verb: lesson.Predict,
		Ask: m.Say("Of the 36 ways that two dice fall, waza-ari has %d, ippon has %d and counter has %d. "+
			"A counter gives the defender a waza-ari. Imagine 36 attacks.", wazaAri, ippon, counter),
		Lines: []lesson.Text{
			m.Say("The attacker expects %s × ½ + %s × 1 = %s points.", lesson.NumberGap(wazaAri), lesson.NumberGap(ippon), halvesGap(wazaAri+2*ippon)),
			m.Say("The defender expects %s × ½ = %s points.", lesson.NumberGap(counter), halvesGap(counter)),
		}}
}

func halvesOrWhole(m lesson.Materials) lesson.Task {
	twoHalves, oneWhole := lesson.WholePercent(m.Chance(judo.TwoWazaAri)), lesson.WholePercent(m.Chance(judo.Ippon))
	return lesson.Task{Verb: lesson.Compare,
		Ask: m.Say("About %d%% of matches end with two waza-ari, and %d%% with an ippon roll.", twoHalves, oneWhole),
		Lines: []lesson.Text{m.Say("In 200 matches, I expect %s to end with two halves, and %s with one whole.",
			lesson.NumberGap(2*twoHalves), lesson.NumberGap(2*oneWhole))}}
}

func (l lessons) whyHalves(m lesson.Materials) lesson.Task {
	wazaAri, ippon := style.Ways(l.Game, judo.WazaAri, judo.Counter), style.Ways(l.Game, judo.Ippon)
	ask := m.Say("Why do two waza-ari not end more matches than ippon does, under these rules?")
	reason := m.Say("Ippon needs only one roll, but the same player must score two halves before the match ends another way.")
	switch {
	case wazaAri == 0 || ippon == 0:
		ask, reason = m.Say("Why is one of those two endings impossible under these rules?"), m.Say("A call with no rolls never comes.")
	case m.Chance(judo.TwoWazaAri).Cmp(m.Chance(judo.Ippon)) > 0:
		ask = m.Say("Ippon needs only one roll, and two waza-ari need two. So why do two waza-ari end more matches?")
		reason = m.Say("Halves are more common, and they stay on the sheet, so there are many rolls in which to collect two.")
	}
	return lesson.Task{Verb: lesson.Explain, Write: 3, Ask: ask,
		Answer: lesson.Paragraph(m.Say("Of the 36 rolls, a waza-ari (with counters) has %d and ippon has %d.", wazaAri, ippon), reason)}
}
