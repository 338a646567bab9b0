package paper_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

type fencingRules struct {
	target, margin int
	rightOfWay     bool
}

func apart(left, right int) int { return max(left-right, right-left) }

func (r fencingRules) call(left, right int) string {
	switch {
	case left-right >= r.margin:
		return "touch left"
	case right-left >= r.margin:
		return "touch right"
	case left != right:
		return "parry"
	case r.rightOfWay:
		return "right of way"
	}
	return "double hit"
}

func TestFencingKeys(t *testing.T) {
	for query, r := range map[string]fencingRules{
		"fencing?":                  {15, 2, false},
		"fencing?touches=3&riposte": {3, 2, false},
		"fencing?touches=5&touch-margin=3&right-of-way": {5, 3, true},
	} {
		eachKey(t, query, func(keys []passage) {
			r.checkRefereeing(keys[0].task(1))
			r.checkSubtracting(keys[0])
			checkOutcomes(keys[1], "Difference", apart, func(left, right int) bool { return apart(left, right) == 1 })
			checkChances(keys[1], r.call, "touch left")
			checkTallying(keys[2], func(score string) string {
				if numbersIn(score)[1] <= r.target-6 {
					return fmt.Sprintf("%d–%d or wider", r.target, r.target-6)
				}
				return score
			})
			checkFrench(keys[3])
		})
	}
}

func (r fencingRules) checkRefereeing(task passage) {
	var score [2]int
	higher, last := "", "none"
	for i, dice := range task.dice() {
		scorer := "none"
		if len(dice) == 2 {
			task.has(i, map[string]any{"Difference": apart(dice[0], dice[1])})
			higher = map[bool]string{true: "L", false: "R"}[dice[0] > dice[1]]
		}
		switch {
		case len(dice) == 1 && dice[0] >= 5, len(dice) == 2 && apart(dice[0], dice[1]) >= r.margin:
			scorer, last = higher, higher
		case len(dice) == 1 || dice[0] != dice[1]:
		case r.rightOfWay:
			scorer = last
		case max(score[0], score[1]) < r.target-1:
			scorer = "both"
		}
		for side, letter := range []string{"L", "R"} {
			if scorer == letter || scorer == "both" {
				score[side]++
			}
		}
		task.has(i, map[string]any{"Touch to": scorer, "Left's score": score[0], "Right's score": score[1]})
	}
}

func (r fencingRules) checkSubtracting(key passage) {
	total := 0
	for i, dice := range key.task(6).dice() {
		total += dice[0] - dice[1]
		key.task(6).has(i, map[string]any{"Left - right": dice[0] - dice[1], "Running total": total})
	}
	key.task(6).says("is %d or more.\nRight's die wins a touch when it is -%d or less.", r.margin, r.margin)
	for i, left := range key.task(7).numbers("Left die") {
		key.task(7).has(i, map[string]any{"Left - right": left - key.task(7).numbers("Right die")[i]})
	}
}

func checkFrench(key passage) {
	french := strings.Fields("zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze")
	checkMatching(key.task(1), map[string]string{"en garde": "on guard", "touché": "touched", "piste": "the track", "allez": "go", "halte": "stop"})
	for i, called := range key.task(6).row("Referee says") {
		words := strings.Fields(called)
		left, right := slices.Index(french, words[0]), slices.Index(french, words[2])
		key.task(6).has(i, map[string]any{"In figures": fmt.Sprintf("%d–%d", left, right), "Gap, in French": french[apart(left, right)]})
	}
	for dice := range slices.Chunk(key.task(7).after("French."), 2) {
		high, low := slices.Max(dice), slices.Min(dice)
		key.task(7).says("(%d) (%d) %s moins %s = %s\n", dice[0], dice[1], french[high], french[low], french[high-low])
	}
}
