package desk

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/a-h/templ"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/report"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

const (
	// drawn stands in a form for the winner of a draw.
	drawn = "draw"
	// maxScoreButtons is enough for a relay. Beyond it the score is typed.
	maxScoreButtons = 45
	// scoresTimeout is how long the sheet waits to learn the possible scores before it asks for a typed one.
	scoresTimeout = 2 * time.Second
)

// A resultSheet is the second tap of a result: how it ended. With no winner it has the other things
// that can be done to a match.
type resultSheet struct {
	*view
	card            report.Card
	title, question string
	// winner is an entrant's ID, [drawn] or empty.
	winner string
	// names are the winner's and the loser's.
	names   [2]string
	buttons []components.Button
	// scored means that the buttons give the score, so that it need not be typed.
	scored bool
	// seen is the match as it was when the sheet was first opened. A result that has arrived since is
	// not overwritten without a question.
	seen    string
	records templ.Component
}

// newResultSheet is nil unless the request names a match that can take a result.
func (v *view) newResultSheet(r *classroom.Request) *resultSheet {
	m := v.e.Match(r.MatchID())
	if m == nil {
		return nil
	}
	s := &resultSheet{view: v, card: report.NewCard(v.w, m), winner: r.FormValue("winner"), seen: r.PostFormValue("seen")}
	if !s.card.Open {
		return nil
	}
	if s.seen == "" {
		s.seen = m.Revision()
	}
	p, rules, one, other := v.p, v.e.RulesOf(m), s.card.Sides[0].Name, s.card.Sides[1].Name
	switch side := m.SideOf(event.EntrantID(r.Int("winner"))); {
	case s.winner == drawn:
		s.names, s.title = [2]string{one, other}, p.Sprintf("%s drew with %s", one, other)
		s.buttons = []components.Button{{Label: p.Sense("tie", "Draw"), Name: "ending"}}
	case side != game.Nobody:
		winner, loser := s.card.Sides[side].Name, s.card.Sides[side.Other()].Name
		s.names, s.title = [2]string{winner, loser}, p.Sprintf("%s beat %s", winner, loser)
		s.offerEndings(r.Context(), rules)
	default:
		s.winner, s.title = "", p.Sprintf("%s v %s", one, other)
		if played, err := v.e.Replay(m); err == nil && played.Len() > 0 {
			s.records = components.Records(p, rules.Words(p).View(played, v.w.Players(m)))
		}
	}
	return s
}

// offerEndings has a button for each final score if those tell all and are few, and otherwise one
// for each ending.
func (s *resultSheet) offerEndings(ctx context.Context, rules *sport.Rules) {
	p, words, scores := s.p, rules.Words(s.p), finalScores(ctx, rules)
	if s.scored = len(scores) > 0 && len(scores) <= maxScoreButtons; !s.scored {
		s.question = p.Sprintf("How did it end?")
		for _, ending := range words.Endings() {
			if ending.Key != game.Draw {
				s.buttons = append(s.buttons, components.Button{Label: lang.Capital(ending.Label), Name: "ending", Value: ending.Key})
			}
		}
		return
	}
	s.question = p.Sprintf("What was the score?")
	toTarget := scores[0][0] == scores[len(scores)-1][0]
	if points, loser := words.About().ScoreName, s.names[1]; toTarget {
		s.question = p.Sprintf("How many %s did %s have?", points, loser)
	}
	for _, score := range scores {
		button := components.Button{Label: p.Score(score), Name: "score", Value: fmt.Sprintf("%d-%d", score[0], score[1])}
		if toTarget {
			button.Label = strconv.Itoa(score[1])
		}
		s.buttons = append(s.buttons, button)
	}
}

// finalScores lists a win's scores, winner first, where the rules' results have them.
func finalScores(ctx context.Context, rules *sport.Rules) [][2]int {
	ctx, cancel := context.WithTimeout(ctx, scoresTimeout)
	defer cancel()
	solution, err := rules.Odds().Solve(ctx)
	if err != nil {
		return nil
	}
	var scores [][2]int
	for _, r := range solution.Results() {
		if r.Winner != game.Nobody && r.Score != [2]int{} {
			scores = append(scores, r.Under(r.Winner).Score)
		}
	}
	slices.SortFunc(scores, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	return slices.Compact(scores)
}

// asksOpener reports whether the sheet asks who went first, which lets the class count who won.
func (s *resultSheet) asksOpener() bool {
	return s.card.Match.Play == nil && !s.e.RulesOf(s.card.Match).HasBouts()
}

func (s *resultSheet) whoIsFirst() string {
	if rules := s.e.RulesOf(s.card.Match); !rules.HasBouts() {
		return rules.Words(s.p).About().WhoIsFirst
	}
	return s.p.Sprintf("Which team is first on the score sheet?")
}

// The keys of the sheet's fields. Both scores share one.
const (
	scoreKey = "score"
	movesKey = "moves"
)

func readRecord(r *classroom.Request, _ *event.Event) (event.Action, error) {
	record := event.Record{
		Match: r.MatchID(), Seen: r.FormValue("seen"), Moves: strings.TrimSpace(r.FormValue("moves")), First: event.EntrantID(r.Int("first")),
		Winner: event.EntrantID(r.Int("winner")), Draw: r.FormValue("winner") == drawn, Ending: r.FormValue("ending"),
		Walkover: r.FormValue("absent") == "loser", BothAbsent: r.FormValue("absent") == "both",
	}
	high, low := strings.TrimSpace(r.FormValue("high")), strings.TrimSpace(r.FormValue("low"))
	if score := r.FormValue("score"); score != "" {
		high, low, _ = strings.Cut(score, "-")
	}
	switch {
	case record.Walkover:
		record.First = 0
		return record, nil
	case high == "" && low == "":
		return record, nil
	case high == "" || low == "":
		return nil, fieldErrors{scoreKey: event.Errorf(event.ErrRefused, "give both sides’ scores, or neither")}
	}
	refused := fieldErrors{}
	record.Score = &[2]int{refused.number(scoreKey, high), refused.number(scoreKey, low)}
	return record, refused.err()
}

// recordField is the key of the field that a refused result is about, if any.
func recordField(r *classroom.Request) string {
	switch {
	case r.FormValue("moves") != "":
		return movesKey
	case r.FormValue("high") != "" || r.FormValue("low") != "":
		return scoreKey
	}
	return ""
}
