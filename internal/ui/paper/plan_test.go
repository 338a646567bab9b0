package paper_test

import (
	"fmt"
	"math"
	"math/big"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
)

func asFloat(chance *big.Rat) float64 {
	f, _ := chance.Float64()
	return f
}

func TestAPackFitsTheMatchesThatItsPlanAsksFor(t *testing.T) {
	for link, matches := range map[string]int{
		"boxing?rounds=3": 45, "boxing": 30, "boxing?rounds=3&team": 45, "boxing?rounds=2": 60, "judo": 30, "fencing": 15, "fencing?team": 5,
	} {
		r := rules(t, link)
		pace, err := r.Odds().LessonPace(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		solution, err := r.Bout(0).Odds().Solve(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		chances, err := r.Odds().Categories(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		pages := strings.Split(printed(t, get("pack/"+link).Body.String()), "════")
		plan, pack := passage{t, pages[1]}, passage{t, strings.Join(pages[2:], "")}
		plan.says(" %d in all.", matches)
		plan.says("8–%d | Play", 8+pace.Minutes) // the quick lesson's timer
		plan.says("Usual in %d\n", matches)
		plan.says(" | %s\n", usual(matches, asFloat(chances[0].Chance)))
		plan.says(" | %s\n", usual(matches, asFloat(style.Wins(solution, game.Second))))
		pack.says(" %d\n", max(matches, 30))
		pack.says("sides, %s wins out of %d is", usual(matches, 0.5), matches)
		pack.says("n %d %s", matches, map[string]string{"boxing": "fights, the usual", "judo": "matches:", "fencing": "bouts:"}[r.Sport.Name])
	}
}

// chanceAhead is the chance of winning more than half of n matches.
func chanceAhead(n int, chance float64) float64 {
	ahead, logWays := 0.0, 0.0
	for wins := n; 2*wins > n; wins-- {
		ahead += math.Exp(logWays + float64(wins)*math.Log(chance) + float64(n-wins)*math.Log(1-chance))
		logWays += math.Log(float64(wins) / float64(n-wins+1))
	}
	return ahead
}

func TestTheTallySaysHowManyMatchesItTakesToTell(t *testing.T) {
	tally := passage{t, printed(t, get("tally/boxing").Body.String())}
	tally.says("Who won | Our guesses | Tally | Total\nRed corner | | |\nBlue corner | | |\nDraw | | |\n")
	for chance, matches := range map[float64]int{0.55: tally.after("in 100 needs about")[0], 0.51: tally.after("51 in 100 needs about")[0]} {
		if ahead := chanceAhead(matches, chance); ahead < 0.95 || ahead > 0.955 {
			t.Errorf("a side that wins %v of %d matches is ahead with chance %.4f, not 19 in 20", chance, matches, ahead)
		}
	}
	if _, sheet, _ := strings.Cut(tally.text, "════"); strings.Contains(sheet, "%") {
		t.Errorf("the tally gives odds away:\n%s", tally.text)
	}
}

func TestAQuestionStatesTheRulesThatItsAnswerNeeds(t *testing.T) {
	for _, c := range []struct {
		rules           string
		worksheet, side int
		states          []string
	}{
		{"fencing?touches=3", 1, 1, []string{"The first to 3 touches wins."}},
		{"fencing?time-limit=4&riposte", 1, 1, []string{"After roll 4, any lead wins", "A riposte does not count as a roll."}},
		{"fencing?touch-margin=3", 1, 2, []string{"higher by at least 3"}},
		{"judo?rolls=4", 1, 1, []string{"After 4 attacks", "golden score: the next score wins"}},
		{"judo?shido-limit=2", 1, 1, []string{"2 shido loses"}},
		{"judo?hold-down&hold-down-faces=2", 1, 1, []string{"a 5 or 6 is a hold-down"}},
		{"judo?", 3, 2, []string{"a counter goes to the defender"}},
		{"boxing?uppercut", 1, 1, []string{"Two fives are an uppercut"}},
		{"boxing?", 1, 2, []string{"take the round 10–9", "one point for each time"}},
		{"boxing?rounds=3", 2, 2, []string{"A full fight has 18 punches"}},
	} {
		sides := strings.Split(printed(t, get(fmt.Sprintf("worksheet/%s&only=%d", c.rules, c.worksheet)).Body.String()), "════")
		for _, rule := range c.states {
			passage{t, sides[c.side]}.says("%s", rule)
		}
	}
}
