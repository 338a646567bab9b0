package paper_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

var judokas = []string{"White", "Blue"}

type judoRules struct{ rolls, shidoLimit, lowestScore int }

func (r judoRules) call(left, right int) string {
	switch total := left + right; {
	case total == 2:
		return "counter"
	case total <= 4:
		return "shido"
	case total < r.lowestScore:
		return "no score"
	case total < 12:
		return "waza-ari"
	}
	return "ippon"
}

func (r judoRules) ways(calls ...string) int {
	return ways(func(left, right int) bool { return slices.Contains(calls, r.call(left, right)) })
}

func inHalves(halves int) string {
	if halves%2 == 0 {
		return fmt.Sprint(halves / 2)
	}
	return strings.TrimPrefix(fmt.Sprint(halves/2, "½"), "0")
}

func TestJudoKeys(t *testing.T) {
	for query, r := range map[string]judoRules{
		"judo?": {12, 3, 10},
		"judo?rolls=6&shido-limit=2&hold-down&chart=waza-ari=9": {6, 2, 9},
	} {
		eachKey(t, query, func(keys []passage) {
			r.checkRefereeing(keys[0].task(2))
			r.checkHalves(keys[0])
			checkOutcomes(keys[1], "Total", func(left, right int) int { return left + right },
				func(left, right int) bool { return r.call(left, right) == "no score" })
			checkChances(keys[1], r.call, "no score")
			r.checkWords(keys[2])
			checkTallying(keys[3], func(result string) string { return result })
		})
	}
}

func (r judoRules) checkRefereeing(task passage) {
	var halves, shido [2]int
	rolls, scorer, winner := 0, 0, -1
	for i, dice := range task.dice() {
		thrower, call := rolls%2, ""
		if len(dice) == 1 {
			thrower, call = scorer, map[bool]string{true: "hold-down", false: "escape"}[dice[0] == 6]
		} else {
			rolls, call = rolls+1, r.call(dice[0], dice[1])
			task.has(i, map[string]any{"Total": dice[0] + dice[1]})
		}
		switch call {
		case "ippon", "hold-down":
			halves[thrower] = 2
		case "waza-ari":
			scorer = thrower
			halves[scorer]++
		case "counter":
			scorer = 1 - thrower
			halves[scorer]++
		case "shido":
			shido[thrower]++
		}
		task.has(i, map[string]any{"Thrower": judokas[thrower], "Call": call,
			"White's points": inHalves(halves[0]), "Blue's points": inHalves(halves[1])})
	}
	if rolls >= r.rolls && halves[0] != halves[1] {
		winner = slices.Index(halves[:], max(halves[0], halves[1]))
	}
	for side := range judokas {
		if halves[side] == 2 || shido[1-side] == r.shidoLimit {
			winner = side
		}
	}
	if winner < 0 {
		task.says("Has anyone won yet? not yet")
	} else {
		task.says("The winner is %s.", judokas[winner])
	}
}

func (r judoRules) checkHalves(key passage) {
	season, all := key.task(6), 0
	for night, wazaAri := range season.numbers("Waza-ari") {
		halves := wazaAri + 2*season.numbers("Ippon")[night]
		season.has(night, map[string]any{"Points": inHalves(halves)})
		all += halves
	}
	season.says("make %s points, which is %d halves", inHalves(all), all)
	key.task(7).says("attacker expects %d × ½ + 1 × 1 = %s points", r.ways("waza-ari"), inHalves(r.ways("waza-ari")+2))
	key.task(7).says("defender expects 1 × ½ = ½")
	shares := key.task(8).after("About")
	key.task(8).says("expect %d to end with two halves, and %d with one whole", 2*shares[0], 2*shares[1])
}

func (r judoRules) checkWords(key passage) {
	checkMatching(key.task(1), map[string]string{
		"ippon": "a whole point", "waza-ari": "half a point", "shido": "a penalty", "hajime": "begin", "matte": "wait",
	})
	for i, dice := range key.task(5).dice() {
		call, to := r.call(dice[0], dice[1]), judokas[i%2]
		switch call {
		case "counter":
			to = judokas[1-i%2]
		case "no score":
			to = "nobody"
		}
		key.task(5).has(i, map[string]any{"Attacker": judokas[i%2], "Call": call, "Given to": to})
	}
	for word, n := range map[string]int{
		"Shido": r.ways("shido"), "Waza-ari": r.ways("waza-ari", "counter"), "Ippon": r.ways("ippon"), "None of these": r.ways("no score"),
	} {
		key.task(6).says("%s | %s | %d/36", word, map[bool]string{true: "likely", false: "unlikely"}[n > 18], n)
	}
}
