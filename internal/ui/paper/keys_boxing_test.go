package paper_test

import (
	"slices"
	"strings"
	"testing"
)

type boxingRules struct {
	lowestKnockdown, outFaces int
	uppercut                  bool
}

func (r boxingRules) points(left, right int) int {
	switch total := left + right; {
	case r.uppercut && left == 5 && right == 5:
		return 3
	case total <= 4:
		return 0
	case total <= 9:
		return 1
	}
	return 2
}

func TestBoxingKeys(t *testing.T) {
	for query, r := range map[string]boxingRules{
		"boxing?": {12, 1, false},
		"boxing?rounds=3&uppercut&knockout-faces=2&chart=knockdown=11": {11, 2, true},
	} {
		eachKey(t, query, func(keys []passage) {
			r.checkPunches(keys[0].task(1))
			checkTotals(keys[0].task(2))
			checkJudging(keys[0])
			r.checkTwoThrows(keys[1])
			checkTournament(keys[2])
			checkKnockouts(keys[3])
		})
	}
}

func (r boxingRules) checkPunches(task passage) {
	var points [2]int
	for i, dice := range task.dice() {
		points[i%2] += r.points(dice[0], dice[1])
		task.has(i, map[string]any{"Boxer": []string{"Red", "Blue"}[i%2], "Total": dice[0] + dice[1], "Punch points": r.points(dice[0], dice[1])})
	}
	task.says("Red has %d punch points, and Blue has %d.", points[0], points[1])
}

func sum(numbers []int) int {
	total := 0
	for _, n := range numbers {
		total += n
	}
	return total
}

func checkTotals(task passage) {
	red, blue, ahead := sum(task.numbers("Red's score")), sum(task.numbers("Blue's score")), "neither"
	if red > blue {
		ahead = "Red"
	} else if blue > red {
		ahead = "Blue"
	}
	task.says("Red's total is %d and Blue's is %d. Who has more? %s\n", red, blue, ahead)
}

func checkJudging(key passage) {
	card, judge, mistakes := key.task(6), key.task(7), 0
	for i, redPunches := range card.numbers("Red's punch points") {
		red, blue := 10-card.numbers("Times Red was down")[i], 10-card.numbers("Times Blue was down")[i]
		if bluePunches := card.numbers("Blue's punch points")[i]; redPunches > bluePunches {
			blue--
		} else if bluePunches > redPunches {
			red--
		}
		card.has(i, map[string]any{"Red's score": red, "Blue's score": blue})
		if judge.numbers("Red's score")[i] != red || judge.numbers("Blue's score")[i] != blue {
			mistakes++
			judge.says("The mistake is in round %d. It should be Red %d, Blue %d.", i+1, red, blue)
		}
	}
	if mistakes != 1 {
		key.t.Errorf("the judge's card has %d mistakes, want 1", mistakes)
	}
	checkTotals(card)
	red := card.numbers("Red's score")
	key.task(9).says("%d - %d = %d.", 10*len(red), 10*len(red)-sum(red), sum(red))
}

func (r boxingRules) checkTwoThrows(key passage) {
	atLeast := func(total int) int { return ways(func(left, right int) bool { return left+right >= total }) }
	downs, squares := atLeast(r.lowestKnockdown), key.task(2)
	for face, row := range squares.table()[2:] {
		for i, left := range squares.numbers("First die") {
			if out := face < r.outFaces && left+squares.numbers("Second die")[i] >= r.lowestKnockdown; out != (row[i+1] == "▒") {
				key.t.Errorf("count %d, column %d: shaded should be %t", face+1, i+1, out)
			}
		}
	}
	squares.says("a punch is a knockout is %d/216.", downs*r.outFaces)
	key.task(3).says("out %d times.\nBeing out %s times", 5*r.outFaces, usual(30, float64(r.outFaces)/6))
	key.task(5).says("Down and out: %d/36 × %d/6 = %d/216", downs, r.outFaces, downs*r.outFaces)
	key.task(5).says("Down, then up: %d/36 × %d/6 = %d/216", downs, 6-r.outFaces, downs*(6-r.outFaces))
	key.task(5).says("= %d/216.", 216-downs*r.outFaces)
	punches := key.task(6).after("A school throws")[0]
	key.task(6).says("%d knockdowns, and %d of those", punches*downs/36, punches*downs*r.outFaces/216)
	for i, lowest := range key.task(7).numbers("Knockdown on") {
		faces := len(numbersIn(key.task(7).row("Out on")[i]))
		passage{key.t, key.task(7).row("Chance")[i]}.says("%d/36 × %d/6 = %s", atLeast(lowest), faces, simplest(atLeast(lowest)*faces, 216))
	}
}

func checkTournament(key passage) {
	// The bracket's lines come round by round, so fight n's winner is on line 8 + n.
	lines := strings.Split(strings.TrimSpace(key.task(2).text), "\n")
	lines = lines[len(lines)-15:]
	merit := func(line string) int {
		if strings.HasSuffix(line, "knocked out") {
			return -1
		}
		return sum(numbersIn(line))
	}
	for n, pair := range slices.Collect(slices.Chunk(lines[:14], 2)) {
		winner := strings.Fields(slices.MaxFunc(pair, func(a, b string) int { return merit(a) - merit(b) }))[0]
		if merit(pair[0]) == merit(pair[1]) || strings.Fields(lines[8+n])[0] != winner {
			key.t.Errorf("%q goes through from %q", lines[8+n], pair)
		}
	}
	for i, boxers := range key.task(5).numbers("Boxers") {
		places, rounds := 1, 0
		for places < boxers {
			places, rounds = 2*places, rounds+1
		}
		key.task(5).has(i, map[string]any{"Byes": places - boxers, "Rounds": rounds, "Fights": boxers - 1})
	}
	key.task(8).says("50 fights, so I expect %v like", float64(key.task(8).after("About")[0])/2)
}

func checkKnockouts(key passage) {
	all, ordinary, usualRange := 0, 0, key.task(6).after("A count of")
	for class, fights := range key.task(2).table()[:5] {
		n := strings.Count(strings.Join(fights, ""), "K")
		if shaded := strings.Join(fights, ""); strings.Count(shaded, "▒K") != n || strings.Count(shaded, "▒") != n {
			key.t.Errorf("only the knockouts should be shaded in %v", fights)
		}
		key.task(2).has(class, map[string]any{"Knockouts": n})
		key.task(6).has(class, map[string]any{"Simplest fraction": simplest(n, 20), "Percentage": percent(n, 20)})
		if all += n; n >= usualRange[0] && n <= usualRange[1] {
			ordinary++
		}
	}
	key.task(2).says("in 100 fights, or %d %%", all)
	key.task(6).says("such a count? %d\n", ordinary)
	key.task(6).says("I expect %v knockouts", float64(key.task(6).after("The chance is about")[0])/5)
	checkLongRun(key.task(8))
}
