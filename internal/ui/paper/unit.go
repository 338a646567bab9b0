package paper

import (
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/lesson"
)

// A unit is three lessons: play and predict, count the ways, and invent a fair game.
type unit struct {
	Game, Caption string
	Lessons       []unitLesson
}

type unitLesson struct {
	Title, Aim, Handouts string
	// FirstPage and LastPage are where its plan, handouts and answers are in the document.
	FirstPage, LastPage int
}

// A laterPlan is the plan of the unit's second or third lesson.
type laterPlan struct {
	Kicker, Title, Aim, Caption string
	Prepare                     []string
	Steps                       []step
	Questions                   []lesson.Question
}

// addUnit adds an overview, and then each lesson's plan, handouts and answers.
func (d *Document) addUnit(o Order, first plan) {
	p, words := d.p, o.Rules.Words(d.p)
	u := &unit{Game: words.About().Title, Caption: words.Caption()}
	d.Add(unitPage(p, u)) // drawn later, when the lessons' pages are known
	add := func(l unitLesson, pages func(laterPlan)) {
		l.FirstPage = d.Pages() + 1
		number := len(u.Lessons) + 1
		pages(laterPlan{Kicker: Dotted(p.Sprintf("Lesson %d of 3", number), p.Sprintf("%d minutes", lessonMinutes)), Title: l.Title, Aim: l.Aim, Caption: u.Caption})
		l.LastPage = d.Pages()
		u.Lessons = append(u.Lessons, l)
	}
	withKey := func(index int) {
		d.addWorksheet(o, first.Lesson, index, false)
		d.addWorksheet(o, first.Lesson, index, true)
	}
	core, counting := first.Worksheets[first.Core].Title, first.Worksheets[first.Counting].Title
	add(unitLesson{
		Title:    p.Sprintf("Play and predict"),
		Aim:      p.Sprintf("Pupils predict, play, pool their results and set them beside the exact odds."),
		Handouts: p.Sprintf("A rules card and score sheets for each table, one class tally, and “%s” for each pupil.", core),
	}, func(laterPlan) {
		d.Add(planPage(p, first))
		d.addCard(o.Rules)
		d.addBlankSheets(o.Rules)
		d.AddTally(o.Rules, first.Pace.Matches)
		withKey(first.Core)
	})
	add(unitLesson{
		Title:    p.Sprintf("Count the ways"),
		Aim:      p.Sprintf("Pupils find where the odds come from, by counting the ways that the dice can fall."),
		Handouts: p.Sprintf("“%s” for each pupil.", counting),
	}, func(l laterPlan) {
		d.Add(laterPlanPage(p, l.counting(p, counting, words.About().Dice)))
		withKey(first.Counting)
	})
	add(unitLesson{
		Title:    p.Sprintf("Invent a fair game"),
		Aim:      p.Sprintf("Pupils mend an unfair game, invent a fair one, and show that it is fair."),
		Handouts: p.Sprintf("The design worksheet for each pupil. The marking guide is for you."),
	}, func(l laterPlan) {
		d.Add(laterPlanPage(p, l.inventing(p)))
		d.addDesign(o)
	})
}

// addDesign adds the design worksheet, its key and its marking guide.
func (d *Document) addDesign(o Order) {
	p, w := d.p, lesson.Design(d.p, o.Version)
	labels := worksheetLabels{name: p.Sprintf("Design worksheet"), keyName: p.Sprintf("Answers to the design worksheet"), caption: "dicebout", version: o.version()}
	d.addSides(w, labels, pen{p: p})
	d.addSides(w, labels, pen{p: p, key: true})
	d.Add(markingPage(p))
}

func question(ask, answer string) lesson.Question {
	return lesson.Question{Ask: lesson.Words(ask), Answer: lesson.Words(answer)}
}

func (l laterPlan) counting(p *lang.Printer, worksheet, dice string) laterPlan {
	l.Prepare = []string{
		p.Sprintf("For each pair: %s. Dice of different colours help.", dice),
		p.Sprintf("For each pupil: the worksheet “%s”, on both sides, and a coloured pencil.", worksheet),
		p.Sprintf("For the front of the room: the class tally from the first lesson."),
	}
	var t timetable
	t.add(5, p.Sprintf("Recall"), p.Sprintf("Show last lesson's tally, and ask: “The computer knew the odds without playing. How could it?”"),
		p.Sprintf("Pupils write their guess for question 1."))
	t.add(6, p.Sense("step of a lesson", "Show"), p.Sprintf("Toss two different coins. Ask whether two heads, two tails and one of each are equally likely. "+
		"Then list the four ways on the board: one of each has two of them."))
	t.add(10, p.Sprintf("Count"), p.Sprintf("Pupils work out question 2, and check it with a partner. Agree the chance as a class before anyone rolls."))
	t.add(8, p.Sprintf("Test"), p.Sprintf("Pairs roll and tally for question 3. Add all the pairs' counts on the board, and set that share beside the chance."))
	t.add(7, p.Sprintf("Go further"), p.Sprintf("Pupils finish part A and start part B. What is left of part B makes a homework."))
	t.add(4, p.Sprintf("Explain"), p.Sprintf("Use the questions below. Everyone writes one sentence: “To find a chance without rolling, I…”"))
	l.Steps, l.Questions = t, []lesson.Question{
		question(p.Sprintf("When can we find a chance by counting?"),
			p.Sprintf("Only when the things counted are equally likely. The faces of a die are. Totals and calls usually are not.")),
		question(p.Sprintf("With two dice, is a 1 and a 2 the same as a 2 and a 1?"),
			p.Sprintf("They look alike, but they are two ways: picture a red die and a blue one. A double is only one way. Missing this is the commonest mistake.")),
		question(p.Sprintf("Why was the whole class's share probably closer to the chance than yours?"),
			p.Sprintf("More rolls give luck less say in the share. It is not that earlier luck gets paid back: dice have no memory.")),
		question(p.Sprintf("So how does the computer know the odds of a whole match?"),
			p.Sprintf("It follows every way that a match can go, multiplies the chances along each, and adds up those that end alike.")),
	}
	return l
}

func (l laterPlan) inventing(p *lang.Printer) laterPlan {
	l.Prepare = []string{
		p.Sprintf("For each pair: two ordinary dice. No computer is needed."),
		p.Sprintf("For each pupil: the design worksheet, on both sides, and a pencil with a rubber."),
		p.Sprintf("For you: the marking guide. Its tables of ways let you check any pupil's game at a glance."),
		p.Sprintf("If you do have computers: quick pairs can build their game under “Invent a game” in dicebout, which works out its exact odds."),
	}
	var t timetable
	t.add(6, p.Sense("step of a lesson", "Play"), p.Sprintf("Offer to play the class at “Odds and evens”, and take Even. Pupils ring their guess, and pairs roll for question 2."))
	t.add(8, p.Sprintf("Mend"), p.Sprintf("Pupils fill in the grid to see why you were so keen on Even. Collect two or three ways to make the game fair."))
	t.add(11, p.Sprintf("Invent"), p.Sprintf("Pairs make up their own rules for part B, and fill in the grid. They change the rules until the squares are equal."),
		p.Sprintf("Anyone who is stuck can add the dice, and share out the totals."))
	t.add(10, p.Sprintf("Test"), p.Sprintf("Pairs play their game ten times. If time is short, play to 3 points. Quick pairs swap rules with another pair, who look for a flaw."))
	t.add(5, p.Sprintf("Explain"), p.Sprintf("Pupils answer the last question. Ask the class to vote on whether one or two of the games are fair, then show the grids."))
	l.Steps, l.Questions = t, []lesson.Question{
		question(p.Sprintf("Our grid is fair, but one of us won 7 games to 3. Which is wrong?"),
			p.Sprintf("Neither. A fair game splits ten games 7–3 or wider about 1 time in 3, and 5–5 only about 1 time in 4.")),
		question(p.Sprintf("Could we give Odd 3 points a roll, and leave the rest?"),
			p.Sprintf("Both would then expect the same points, but that is not the same chance of reaching 5 first. Odd would win about 47%% of games.")),
		question(p.Sprintf("What if we take turns to roll, and score only on our own?"),
			p.Sprintf("Then whoever goes first can finish first, and has an edge even with equal squares. Give both the same number of turns, or toss for who starts.")),
	}
	return l
}
