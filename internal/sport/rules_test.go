package sport_test

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
)

// The tests share one catalogue, and so each solve.
var catalogue = sport.NewCatalogue(analysis.New())

// parse reads rules as they are typed: "judo --rolls 8 --hold-down".
func parse(typed string) (*sport.Rules, error) { return parseIn(catalogue, typed) }

func parseIn(c *sport.Catalogue, typed string) (*sport.Rules, error) {
	words := strings.Split(typed, " --")
	s, err := c.Find(words[0])
	if err != nil {
		return nil, err
	}
	var settings []sport.Setting
	for _, flag := range words[1:] {
		name, value, _ := strings.Cut(flag, " ")
		settings = append(settings, sport.Setting{Name: name, Value: value})
	}
	return s.Rules(settings...)
}

func rules(t testing.TB, typed string) *sport.Rules {
	t.Helper()
	r, err := parse(typed)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// lines reads a file in testdata, without its comments and blank lines.
func lines(t *testing.T, name string) []string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile(`(?m)^[^#\n].*`).FindAllString(string(data), -1)
}

// everyCombination is the rules under each set of switches of each sport, at a small size.
func everyCombination(t *testing.T) []*sport.Rules {
	t.Helper()
	small := map[string][]string{
		"judo":    {" --rolls 4"},
		"boxing":  {" --rounds 2 --punches 2", " --rounds 1"},
		"fencing": {" --touches 9", " --touches 9 --time-limit 10"},
	}
	var all []*sport.Rules
	for _, s := range catalogue.All() {
		typed := small[s.Name]
		if typed == nil {
			typed = []string{""}
		}
		for _, o := range s.Options() {
			for _, without := range typed {
				if o.Switch != nil {
					typed = append(typed, without+" --"+o.Name)
				}
			}
		}
		for _, flags := range typed {
			all = append(all, rules(t, s.Name+flags))
		}
	}
	return all
}

func expand(moves string) string {
	for _, repeat := range []string{`([\d-]+)\*(\d+)`, `\((.*?)\)\*(\d+)`} {
		pattern := regexp.MustCompile(repeat)
		moves = pattern.ReplaceAllStringFunc(moves, func(run string) string {
			parts := pattern.FindStringSubmatch(run)
			n, _ := strconv.Atoi(parts[2])
			return strings.Repeat(parts[1]+" ", n)
		})
	}
	return moves
}

// The transcripts are made from these playthroughs, so this holds them to covering every ending.
func TestPlaythroughsReachEveryEnding(t *testing.T) {
	covered := map[string]bool{}
	for _, line := range lines(t, "playthroughs.txt") {
		parts := strings.Split(line, " | ")
		r := rules(t, parts[0])
		m, err := game.Replay(r.Game, expand(parts[1]))
		side, what := m.Turn().Side, sport.Needs(m.Turn())
		if m.Over() {
			side, what = m.Turn().Result.Winner, m.Turn().Result.Ending
			covered[r.Sport.Name], covered[r.Sport.Name+" "+what] = true, true
		}
		if got := fmt.Sprintf("%s %s %d-%d", side, what, m.Score()[0], m.Score()[1]); err != nil || got != parts[2] {
			t.Errorf("%s\ngot %s (%v)", line, got, err)
		}
	}
	for _, r := range everyCombination(t) {
		for _, ending := range r.Competition().Endings() {
			if covered[r.Sport.Name] && !covered[r.Sport.Name+" "+ending] {
				t.Errorf("no playthrough of %s ends by %s", r.Sport.Name, ending)
			}
		}
	}
}

func TestRefusedSettings(t *testing.T) {
	for typed, want := range map[string]string{
		"judo --rolls 7":                     "rolls cannot be 7: it must be an even number from 2 to 200",
		"judo --rolls 202":                   "rolls cannot be 202",
		"judo --rolls 99999999999999999999":  "it must be an even number",
		"judo --rols 8":                      "did you mean rolls?",
		"judo --uppercut":                    "uppercut is an option of boxing, not of judo",
		"judo --hold-down maybe":             "true or false",
		"judo --chart ippon=13":              "two dice make 2 to 12",
		"judo --chart ippon=9 shido=9":       "the total 9 twice",
		"judo --chart hook=9":                `no call "hook"`,
		"judo --chart ippon":                 "write it like",
		"judo --chart no-score=2-12":         "could go on for ever",
		"boxing --rounds 61":                 "from 1 to 60",
		"boxing --points hook=11":            "points for hook cannot be 11",
		"boxing --no-draws --chart jab=2-12": "could go on for ever",
		"boxing --team --no-draws --chart jab=2-12 --corner-advice --punches 10": "could go on for ever",
		"fencing --touches 0":         "touches cannot be 0",
		"fencing --touches 501":       "from 1 to 500",
		"fencing --time-limit 0":      "time-limit cannot be 0",
		"fencing --team --touches 15": "multiple of 9",
	} {
		_, err := parse(typed)
		refused, ok := errors.AsType[*sport.SettingError](err)
		if !ok || !strings.Contains(err.Error(), want) || !strings.Contains(typed, "--"+refused.Option) || refused.Option == "" {
			t.Errorf("%s: got %#v, want %s", typed, err, want)
		} else if left := lang.Unmarked(lang.Marked().Error(err)); left != "" {
			t.Errorf("%s: %q bypassed the printer", typed, left)
		}
	}
}

func TestRulesSurviveEveryWayOfWritingThem(t *testing.T) {
	house := []*sport.Rules{
		rules(t, "boxing --chart hook=9,10 knockdown=11 --points hook=3 --knockout-faces 0"),
		rules(t, "judo --chart no-score=2-4"), rules(t, "fencing --team"), rules(t, "fencing --touches 45"),
	}
	for _, r := range append(everyCombination(t), house...) {
		fromFile, err := r.Sport.ReadFile([]byte(r.File()))
		if err != nil {
			t.Fatalf("%s: %v", r, err)
		}
		for how, settings := range map[string][]sport.Setting{
			"file": fromFile, "link": r.Sport.Settings(r.Query()), "store": r.Resolved(),
		} {
			if again, err := r.Sport.Rules(settings...); err != nil || again.String() != r.String() {
				t.Errorf("%s by %s: got %v, %v", r, how, again, err)
			}
		}
		if again := rules(t, r.String()); fmt.Sprint(again.Resolved()) != fmt.Sprint(r.Resolved()) {
			t.Errorf("%s, typed again, is %s", r, again)
		}
	}
}
