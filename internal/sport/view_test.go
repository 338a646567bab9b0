package sport_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
)

func TestEveryMomentOfAMatchCanBeShown(t *testing.T) {
	for _, r := range everyCombination(t) {
		for seed := range game.Seed(3) {
			m, err := r.Odds().Autoplay(t.Context(), game.NewMatch(r.Game), seed)
			if err != nil {
				t.Fatal(err)
			}
			for n := range m.Len() + 1 {
				v := r.Words(lang.English).View(m.Rewind(n), sport.Players{})
				if (v.Verdict != "") != (n == m.Len()) || (v.Prompt.Text == "") != (n == m.Len()) ||
					v.Status == "" || strings.Contains(fmt.Sprint(v.Lines, v.Prompt, v.Verdict), "%!") {
					t.Fatalf("%s, after %s: %+v", r, m.Rewind(n), v)
				}
			}
			if rarity, err := r.Words(lang.English).Rarity(t.Context(), m); err != nil || !strings.HasPrefix(rarity, "Ending") {
				t.Errorf("%s: %q, %v", r, rarity, err)
			}
			result := sport.Result(m)
			score := result.Under(result.Winner).Score
			if _, err := r.Competition().CheckResult(t.Context(), result.Winner == game.Nobody, result.Ending, &score); err != nil {
				t.Errorf("%s: the result of %s is refused: %v", r, m, err)
			}
		}
	}
}

func view(t *testing.T, typed, names, moves string) sport.View {
	t.Helper()
	r := rules(t, typed)
	players, err := r.ParsePlayers(names)
	m, replayErr := game.Replay(r.Game, expand(moves))
	if err != nil || replayErr != nil {
		t.Fatal(err, replayErr)
	}
	return r.Words(lang.English).View(m, players)
}

func TestRelayFollowsTheSportsOrder(t *testing.T) {
	v := view(t, "fencing --team", "Owls: 1, 2, 3; Foxes: 4, 5, 6", "6-1*4 1-6*5")
	var legs []string
	for _, leg := range v.LineUp {
		legs = append(legs, leg.Names[0]+leg.Names[1])
	}
	if got := strings.Join(legs, " "); got != "36 15 24 16 34 25 14 26 35" || v.On != [2]string{"1", "5"} || v.LineUp[0].Outcome != "4–5" {
		t.Errorf("legs %s, on %v, first leg %v", got, v.On, v.LineUp[0])
	}
}

func TestTeamViewKeepsTheTeamsOrder(t *testing.T) {
	v := view(t, "boxing --team", "Ann, Bo; Di, Ed, Flo", "first 6-6 1 first 6-6 1 second 6-6")
	if v.On != [2]string{"Ann", "Flo"} || v.Sheet.Names != [2]string{"Flo", "Ann"} || v.Roles[0] != "blue corner" ||
		v.Turn.Side != game.First || v.Prompt.Count != 10 || v.Score != [2]int{2, 0} {
		t.Errorf("%+v", v)
	}
}

func TestGuideFollowsTheRules(t *testing.T) {
	for typed, c := range map[string]struct{ says, never string }{
		"boxing":                       {"1/36 × 1/6 = 1/216", "blue corner wins"},
		"boxing --corner-advice":       {"The blue corner wins 44.0%", "Hardly"},
		"boxing --no-draws":            {"No: a level card means another round", "Equal totals are a draw"},
		"boxing --knockout-faces 2":    {"a 1 or 2 is a knockout", "1/216"},
		"judo":                         {"scores on 6 and the defender on 1", "Not on this chart"},
		"judo --chart counter=5-9":     {"Not on this chart", "defender on 1."},
		"judo --chart no-score=2-4,12": {"Tick each waza-ari", "shido:"},
		"judo --chart no-score=2,12":   {"What is a shido", "wins at once"},
		"boxing --chart jab=12":        {"Under these rules it cannot", "10–8"},
		"fencing --touches 1":          {"it never counts", "both score"},
		"judo --shido-limit 2":         {"your second loses", "third"},
		"fencing":                      {"about 1 bout in 5 (22%)", "Yes, a little"},
		"fencing --right-of-way":       {"These rules have none", "a double hit does not count"},
	} {
		g, err := rules(t, typed).Words(lang.English).Guide(t.Context())
		if text := fmt.Sprint(g.Steps, g.Rulings, g.Questions); err != nil || !strings.Contains(text, c.says) || strings.Contains(text, c.never) {
			t.Errorf("%s should say %q and not %q: %s %v", typed, c.says, c.never, text, err)
		}
	}
}

func TestImpossibleResultsAreRefused(t *testing.T) {
	for _, c := range []struct {
		typed, ending string
		score         [2]int
	}{
		{"fencing", "", [2]int{15, 15}}, {"fencing", "", [2]int{14, 3}}, {"fencing", "time", [2]int{15, 3}},
		{"judo", "time", [2]int{2, 1}}, {"judo", "hold-down", [2]int{1, 0}}, {"judo --team", "", [2]int{3, 1}},
		{"boxing", "points", [2]int{61, 50}}, {"boxing", "points", [2]int{57, 58}}, {"boxing", "extra-rounds", [2]int{68, 67}},
	} {
		if _, err := rules(t, c.typed).Competition().CheckResult(t.Context(), false, c.ending, &c.score); err == nil {
			t.Errorf("%v was accepted", c)
		}
	}
	if _, err := rules(t, "judo").Competition().CheckResult(t.Context(), true, "", nil); err == nil {
		t.Error("a judo draw was accepted")
	}
}
