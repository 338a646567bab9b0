package paper

import (
	"context"
	"math/big"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/lesson"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/stats"
)

// lessonMinutes is the length of a lesson.
const lessonMinutes = 40

// A plan is a teacher's one page for a lesson.
type plan struct {
	style.About
	lesson.Lesson
	Pace    lesson.Pace
	Caption string
	// Needs is what a table needs, and Copies how many copies of the score sheets the class does.
	Needs  string
	Copies int
	Steps  timetable
	// Endings and Winners are the odds to reveal, with a usual range for each of the Samples.
	Endings, Winners []style.Row
	Samples          []int
}

// A step runs from one minute of the lesson to another.
type step struct {
	From, To  int
	Title     string
	Sentences []string
}

// A timetable is steps that follow one another.
type timetable []step

// add adds a step that takes so many minutes, if it takes any.
func (t *timetable) add(minutes int, title string, sentences ...string) {
	if now := t.minutes(); minutes > 0 {
		*t = append(*t, step{now, now + minutes, title, style.Present(sentences...)})
	}
}

func (t *timetable) minutes() int {
	if len(*t) == 0 {
		return 0
	}
	return (*t)[len(*t)-1].To
}

func newPlan(ctx context.Context, p *lang.Printer, r *sport.Rules, made lesson.Lesson) (plan, error) {
	words := r.Words(p)
	pace, err := r.Odds().LessonPace(ctx)
	if err != nil {
		return plan{}, err
	}
	l := plan{About: words.About(), Lesson: made, Pace: pace, Caption: words.Caption(), Needs: words.HowToPlay().Needs, Samples: []int{pace.Matches}}
	if pace.Rounds > 1 {
		l.Samples = []int{pace.Matches - pace.Tables, pace.Matches}
	}
	// Sheets for one round more than planned leave some spare.
	l.Copies = ceilDiv(max(1, lesson.Pupils/2/r.TeamSize())*(pace.Rounds+1), blankForms(p, r))
	l.Steps = l.steps(p, r)
	if l.Winners, err = words.Bout(0).WinnerOdds(ctx); err != nil {
		return plan{}, err
	}
	l.addQuestions(p, l.Winners[game.First].Value, l.Winners[game.Second].Value)
	endings, err := words.CategoryOdds(ctx)
	l.Endings = lesson.Likeliest(p, endings)
	return l, err
}

// addQuestions adds those that suit any game, given each side's chance of winning.
func (l *plan) addQuestions(p *lang.Printer, first, second *big.Rat) {
	l.Questions = append(l.Questions,
		question(p.Sprintf("Is one side really better?"), stats.NewEdge(first, second, int64(l.Pace.Matches)).Words(p, l.Roles, l.Matches)),
		question(p.Sprintf("We did not match the odds. Are the dice unfair?"),
			p.Sprintf("A small sample wanders. Counts in the usual range are ordinary luck, though no sample can prove dice fair.")))
}

func (l plan) steps(p *lang.Printer, r *sport.Rules) timetable {
	var t timetable
	grouping := p.Sprintf("Draw pairs from the class list; anyone left over referees.")
	if size := r.TeamSize(); size > 1 {
		grouping = p.Sprintf("Draw teams of %d; in a short team someone goes twice.", size)
	}
	t.add(4, p.Sprintf("Predict"), p.Sprintf("Ask: “%s”", l.Opener),
		p.Sprintf("Read out the rows of the class tally, and count hands for the most likely. Pupils write their own guess on the worksheet."))
	t.add(4, p.Sense("step of a lesson", "Show"), p.Sprintf("Play a few rolls against a pupil while the class calls them from the chart. Show where each goes on the sheet."))
	t.add(l.Pace.Minutes, p.Sense("step of a lesson", "Play"), grouping, style.If(r.HasBouts(), p.Sprintf("A team plays its %s side by side.", l.Matches)), l.pace(p),
		p.Sprintf("Tally each result, and let every %s finish: leaving out long ones skews the count. Quick tables start part A.", l.Match))
	t.add(lesson.PlayMinutes-l.Pace.Minutes, p.Sprintf("Work"), p.Sprintf("Everyone finishes part A of the worksheet."))
	t.add(6, p.Sprintf("Compare"), p.Sprintf("Total the tally and shade the bars. Only now reveal the odds below. Which rows are in their usual range?"))
	t.add(4, p.Sprintf("Explain"), p.Sprintf("Use the questions below. Everyone writes one sentence: “Our results were not exactly the odds because…”"))
	return t
}

// pace says how long a round takes, and how many the class plays.
func (l plan) pace(p *lang.Printer) string {
	minutes, rounds, all := l.Pace.RoundMinutes, l.Pace.Rounds, l.Pace.Matches
	switch {
	case minutes > lesson.PlayMinutes:
		return p.Sprintf("The slowest table needs about %d minutes for one %s, which is more than a 40-minute lesson has: "+
			"print shorter rules, or carry on next time. The class plays %d in all.", minutes, l.Match, all)
	case rounds == 1:
		return p.Sprintf("The slowest table needs about %d minutes, so there is time for one %s each: %d in all.", minutes, l.Match, all)
	}
	return p.Plural(minutes,
		"The slowest table needs about %d minute, so there is time for %d %s each, against new opponents: %d in all.",
		"The slowest table needs about %d minutes, so there is time for %d %s each, against new opponents: %d in all.",
		minutes, rounds, l.Matches, all)
}

// standard names a part of the Common Core by its number. A translation names it as a topic instead.
func standard(p *lang.Printer, n int) string { return p.Sprintf("7.SP.C.%s", standardNumber(p, n)) }

// standardNumber lets a translation count its topics from 1.
func standardNumber(p *lang.Printer, n int) string {
	return [...]string{5: p.Sense("topic", "5"), p.Sense("topic", "6"), p.Sense("topic", "7"), p.Sense("topic", "8")}[n]
}

// standards names the parts of the Common Core that a worksheet serves: "7.SP.C.5 and 7".
func standards(p *lang.Printer, w lesson.Worksheet) string {
	var parts []string
	for _, n := range w.Standards {
		parts = append(parts, standardNumber(p, n))
	}
	return p.Sprintf("(7.SP.C.%s)", p.And(parts))
}
