package classroom

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

const (
	drawn = "draw"
	// mostScoreButtons is enough for a relay. Beyond it the score is typed.
	mostScoreButtons = 45
	sheetPatience    = 2 * time.Second
)

// A resultSheet is the second tap of a result: how it ended. With no Winner it has the other things
// that can be done to a match.
type resultSheet struct {
	card
	Title, Ask string
	// Winner is an entrant, "draw" or empty.
	Winner string
	// Names are the winner's and the loser's.
	Names   [2]name
	Buttons []components.Button
	// Scored means that the buttons give the score, so that it need not be typed.
	Scored bool
	Typed  url.Values

	Begun, Done bool
	Screen      *components.Screen
}

func (v *visit) newResultSheet(e *event.Event) *resultSheet {
	m := e.Match(event.ParseMatchID(v.field("match")))
	if m == nil {
		return nil
	}
	s := &resultSheet{card: newCard(e, m), Winner: v.field("winner"), Typed: v.r.PostForm, Done: m.Result != nil}
	if !s.Open {
		return nil
	}
	s.Names, s.Begun = [2]name{s.Sides[0].Name, s.Sides[1].Name}, s.Done || m.Play != nil
	rules := e.RulesOf(m)
	switch side := m.SideOf(event.EntrantID(v.id("winner"))); {
	case s.Winner == drawn:
		s.Title, s.Buttons = fmt.Sprintf("%s drew with %s", s.Names[0], s.Names[1]), []components.Button{{Label: "Draw", Name: "ending"}}
	case side != game.Nobody:
		s.Names = [2]name{s.Sides[side].Name, s.Sides[side.Other()].Name}
		s.Title = fmt.Sprintf("%s beat %s", s.Names[0], s.Names[1])
		s.offerEndings(v.r.Context(), rules)
	default:
		s.Winner, s.Title = "", fmt.Sprintf("%s v %s", s.Names[0], s.Names[1])
		if played, err := e.Replay(m); err == nil && played.Len() > 0 {
			s.Screen = components.Play{Rules: rules, Match: played, Players: e.PlayersOf(m, true)}.Screen()
		}
	}
	return s
}

// offerEndings has a button for each final score if those tell all and are few, and otherwise one
// for each ending.
func (s *resultSheet) offerEndings(ctx context.Context, rules *sport.Rules) {
	scores := finalScores(ctx, rules)
	if s.Scored = len(scores) > 0 && len(scores) <= mostScoreButtons; !s.Scored {
		s.Ask = "How did it end?"
		for _, ending := range rules.Endings() {
			if ending.Key != game.Draw {
				s.Buttons = append(s.Buttons, components.Button{Label: figure.Capital(ending.Label), Name: "ending", Value: ending.Key})
			}
		}
		return
	}
	s.Ask = "What was the score?"
	toTarget := scores[0][0] == scores[len(scores)-1][0]
	if toTarget {
		s.Ask = fmt.Sprintf("How many %s did %s have?", rules.About().ScoreName, s.Names[1])
	}
	for _, score := range scores {
		button := components.Button{Label: figure.Score(score), Name: "score", Value: fmt.Sprintf("%d-%d", score[0], score[1])}
		if toTarget {
			button.Label = strconv.Itoa(score[1])
		}
		s.Buttons = append(s.Buttons, button)
	}
}

// finalScores lists a win's scores, winner first, where the rules' results have them.
func finalScores(ctx context.Context, rules *sport.Rules) [][2]int {
	ctx, cancel := context.WithTimeout(ctx, sheetPatience)
	defer cancel()
	solution, err := rules.Solve(ctx)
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

func (v *visit) readRecord(*event.Event) (event.Action, error) {
	r := event.Record{
		Match: v.match(), Moves: strings.TrimSpace(v.field("moves")), First: event.EntrantID(v.id("first")),
		Winner: event.EntrantID(v.id("winner")), Draw: v.field("winner") == drawn, Ending: v.field("ending"),
		Walkover: v.field("absent") == "loser", BothAbsent: v.field("absent") == "both",
	}
	high, low := v.field("high"), v.field("low")
	if score := v.field("score"); score != "" {
		high, low, _ = strings.Cut(score, "-")
	}
	switch {
	case high == "" && low == "" || r.Walkover:
		return r, nil
	case high == "" || low == "":
		return nil, refuse("give both sides’ scores, or neither")
	}
	r.Score = new([2]int)
	var refused [2]error
	for i, typed := range [...]string{high, low} {
		r.Score[i], refused[i] = number("a score", typed)
	}
	return r, cmp.Or(refused[:]...)
}

func (v *visit) match() event.MatchID { return event.ParseMatchID(v.field("match")) }
