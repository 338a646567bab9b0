package gamefile_test

import (
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/gamefile"
)

// A reference plays a file as its documentation reads, keeping everything and sharing no code with
// the package. It gets its moves from next, which is told whose they are.
type reference struct {
	gamefile.File
	next      func(side game.Side, throw string) game.Move
	counters  map[string]*[2]int
	rerolls   [2]int
	playingOn bool
	result    *game.Result
}

func (r *reference) play() {
	r.counters, r.rerolls = map[string]*[2]int{}, [2]int{r.Rerolls, r.Rerolls}
	for _, c := range r.Counters {
		r.counters[c.Name] = &c.Start
	}
	for turns, inRound, rounds := 0, 0, 0; r.result == nil; {
		side := game.Side(turns % 2)
		if r.Round != nil {
			side = game.Side(inRound % 2)
		}
		if r.Together {
			side = game.Nobody
		}
		if r.throw(game.Roll, side); r.result != nil {
			return
		}
		turns, inRound = turns+1, inRound+1
		if r.Round != nil && inRound == r.Round.Turns {
			inRound, rounds = 0, rounds+1
			if r.endRound(); r.result == nil && r.Time != nil && rounds >= r.Time.Rounds {
				r.compareScores()
			}
		} else if r.Round == nil && r.Time != nil && turns == r.Time.Turns {
			r.compareScores()
		}
	}
}

func (r *reference) ahead(counter string) game.Side {
	return game.Ahead(r.counters[counter][0], r.counters[counter][1])
}

func (r *reference) compareScores() {
	switch ahead := r.ahead(r.Score); {
	case ahead != game.Nobody && r.playingOn:
		r.result = &game.Result{Winner: ahead, Ending: "extra-time"}
	case ahead != game.Nobody:
		r.result = &game.Result{Winner: ahead, Ending: "time"}
	case !r.Time.PlayOn:
		r.result = &game.Result{Winner: game.Nobody, Ending: "draw"}
	}
	r.playingOn = true
}

func (r *reference) endRound() {
	if winner := r.ahead(r.Round.WonOn); winner != game.Nobody {
		r.add(winner, r.Round.Winner, nil)
	} else {
		r.add(game.Nobody, r.Round.Level, nil)
	}
	r.raiseToZero()
	*r.counters[r.Round.WonOn] = [2]int{}
	r.result = r.limits()
}

func measure(of gamefile.Measure, dice []int) int {
	total, product := 0, 1
	for _, face := range dice {
		total, product = total+face, product*face
	}
	return map[gamefile.Measure]int{"total": total, "product": product, "gap": slices.Max(dice) - slices.Min(dice)}[of]
}

// add gives changes to a side, or with Nobody to each.
func (r *reference) add(to game.Side, changes []gamefile.Change, dice []int) {
	for _, c := range changes {
		amount := c.Amount.N
		if c.Amount.Of != "" {
			amount *= measure(c.Amount.Of, dice)
		}
		for side := range game.Nobody {
			if to == side || to == game.Nobody {
				r.counters[c.Counter][side] += amount
			}
		}
	}
}

func (r *reference) raiseToZero() {
	for _, values := range r.counters {
		*values = [2]int{max(values[0], 0), max(values[1], 0)}
	}
}

func (r *reference) limits() *game.Result {
	var endings [2][]string
	for _, c := range r.Counters {
		name := c.Name
		if c.Ending != "" {
			name = c.Ending
		}
		for side := range game.Nobody {
			own, other := r.counters[c.Name][side], r.counters[c.Name][side.Other()]
			if c.WinsAt+c.WinsBy > 0 && (c.WinsAt == 0 || own >= c.WinsAt) && (c.WinsBy == 0 || own-other >= c.WinsBy) {
				endings[side] = append(endings[side], name)
			}
			if c.LosesAt > 0 && own >= c.LosesAt || c.LosesAtZero && own == 0 {
				endings[side.Other()] = append(endings[side.Other()], name)
			}
		}
	}
	if endings[0] != nil && endings[1] != nil {
		return &game.Result{Winner: game.Nobody, Ending: "draw"}
	}
	for side, names := range endings {
		if names != nil {
			return &game.Result{Winner: game.Side(side), Ending: names[0]}
		}
	}
	return nil
}

func takes(row gamefile.Row, dice []int) bool {
	for of, spans := range map[gamefile.Measure][]gamefile.Span{"total": row.Totals, "gap": row.Gaps, "product": row.Products} {
		n := measure(of, dice)
		if spans != nil && !slices.ContainsFunc(spans, func(s gamefile.Span) bool {
			return s.Parity == "odd" && n%2 == 1 || s.Parity == "even" && n%2 == 0 || s.Parity == "" && s.From <= n && n <= s.To
		}) {
			return false
		}
	}
	return row.Faces == nil || slices.ContainsFunc(row.Faces, func(faces []int) bool {
		return slices.Equal(slices.Sorted(slices.Values(faces)), slices.Sorted(slices.Values(dice)))
	})
}

func (r *reference) throw(name string, player game.Side) {
	move, chart := r.next(player, name), r.Chart
	if name != game.Roll {
		chart = r.Throws[slices.IndexFunc(r.Throws, func(t gamefile.Throw) bool { return t.Name == name })].Chart
	} else if !r.Together && r.rerolls[player] > 0 && r.next(player, "") == game.Word("reroll") {
		r.rerolls[player]--
		move = r.next(player, name)
	}
	var dice []int
	for i := range move.Dice() {
		dice = append(dice, move.Die(i))
	}
	if player == game.Nobody && len(dice) == 2 {
		player = game.Ahead(dice[0], dice[1])
	}
	row, before := chart[slices.IndexFunc(chart, func(row gamefile.Row) bool { return takes(row, dice) })], map[string]*[2]int{}
	for counter, values := range r.counters {
		before[counter] = &[2]int{values[0], values[1]}
	}
	r.add(player, row.Player, dice)
	r.add(player.Other(), row.Opponent, dice)
	r.add(game.First, row.First, dice)
	r.add(game.Second, row.Second, dice)
	r.raiseToZero()
	switch r.result = r.limits(); {
	case row.Ends == "win":
		r.result = &game.Result{Winner: player, Ending: row.Call}
	case row.Ends == "lose":
		r.result = &game.Result{Winner: player.Other(), Ending: row.Call}
	case r.result == nil && r.playingOn && r.Round == nil && r.ahead(r.Score) != game.Nobody:
		r.result = &game.Result{Winner: r.ahead(r.Score), Ending: "extra-time"}
	}
	passes := func(c gamefile.Counter) bool { return c.Exactly && slices.Max(r.counters[c.Name][:]) > c.WinsAt }
	switch {
	case row.CannotEnd && r.result != nil || slices.ContainsFunc(r.Counters, passes):
		r.counters, r.result = before, nil
	case r.result != nil || row.Then == "":
	case row.ByOpponent:
		r.throw(row.Then, player.Other())
	default:
		r.throw(row.Then, player)
	}
}
