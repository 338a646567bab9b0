package sport_test

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/odds"
)

// worded is every sentence and label that some rules have, in a guide and through a few matches.
func worded(t *testing.T, w *sport.Words) []string {
	t.Helper()
	g, guideErr := w.Guide(t.Context())
	report, reportErr := w.Report(t.Context())
	if err := errors.Join(guideErr, reportErr); err != nil {
		t.Fatal(err)
	}
	a := w.About()
	all := slices.Concat(g.Steps, g.Rulings, g.Customs, g.Tips, w.InForce(), w.Notes(), a.Sides[:], a.Roles[:], a.SideTitles[:], a.Subjects[:], []string{
		g.Needs, g.Background, a.Title, a.Tagline, a.Match, a.Matches, a.Arena, a.TossChoice, a.WhoIsFirst, w.ScoreLabel(), w.ScoreUnit(1), w.Name(), w.Summary(),
	})
	terms := slices.Concat(g.Glossary, g.InEvents, w.Endings(), w.Categories())
	for _, row := range w.Chart() {
		terms, all = append(terms, row.Term), append(all, row.Dice)
	}
	for _, term := range terms {
		all = append(all, term.Label, term.Meaning)
	}
	for _, v := range g.Variations {
		all = append(all, v.Name, v.Rule)
	}
	for _, q := range g.Questions {
		all = append(all, q.Question, q.Text)
	}
	for _, o := range w.Rules().Options() {
		all = append(all, w.OptionLabel(o), w.OptionHelp(o), w.OptionRange(o))
	}
	for _, table := range report {
		for _, row := range table.Rows {
			all = append(all, table.Title, row.Label, row.Note)
		}
	}
	m, err := w.Rules().Odds().Autoplay(t.Context(), game.NewMatch(w.Rules().Game), game.Seed(len(all)))
	if err != nil {
		t.Fatal(err)
	}
	for n := range m.Len() + 1 {
		v := w.View(m.Rewind(n), sport.Players{{Name: "1"}, {Name: "2"}})
		all = append(all, v.Status, v.Verdict, v.Prompt.Text, v.Prompt.Action, v.Sheet.Corner, v.Sheet.Total.Label, v.Sheet.Clock.Label)
		all = slices.Concat(all, v.Prompt.Options, v.Sheet.Spare)
		for _, line := range v.Lines {
			all = append(all, line.Shout, line.Plain)
		}
		for _, q := range v.Quiz {
			all = append(all, q.Ask)
		}
	}
	return all
}

func TestEverySentenceGoesThroughThePrinter(t *testing.T) {
	marked := lang.Marked()
	for _, r := range everyCombination(t) {
		for _, text := range worded(t, r.Words(marked)) {
			if strings.ContainsFunc(lang.Unmarked(text), unicode.IsLetter) || strings.Contains(text, "%!") {
				t.Fatalf("%s: %q", r, text)
			}
		}
	}
}

// The public packages describe their options for programmers, and the voices repeat that for translators.
func TestOptionsAreDescribedAlikeEverywhere(t *testing.T) {
	for _, s := range catalogue.All() {
		w := s.Standard().Words(lang.English)
		for _, o := range s.Options() {
			if w.OptionHelp(o) != o.Help || o.Number != nil && w.OptionRange(o) != o.Range() {
				t.Errorf("%s: %q (%s) against %q (%s)", o.Name, w.OptionHelp(o), w.OptionRange(o), o.Help, o.Range())
			}
		}
	}
}

func TestScoresHaveRealPlurals(t *testing.T) {
	for typed, want := range map[string]string{
		"judo": "1 waza-ari, 2 waza-ari", "boxing": "1 point, 2 points", "fencing": "1 touch, 2 touches", "boxing --team": "1 fight won, 2 fights won",
	} {
		if w := rules(t, typed).Words(lang.English); "1 "+w.ScoreUnit(1)+", 2 "+w.ScoreUnit(2) != want {
			t.Errorf("%s: got %s, %s", typed, w.ScoreUnit(1), w.ScoreUnit(2))
		}
	}
}

// Whatever changes the game must change what a class is told, and none of it may give the odds away.
func TestEveryRuleInForceIsStated(t *testing.T) {
	told := func(r *sport.Rules) string {
		w := r.Words(lang.English)
		return fmt.Sprint(w.InForce(), w.Chart())
	}
	house := map[string]string{"points": "jab=3"}
	for _, s := range catalogue.All() {
		for _, o := range s.Options() {
			before := s.Standard()
			if o.Needs != "" {
				before = rules(t, s.Name+" --"+o.Needs)
			}
			value := house[o.Name]
			if o.Number != nil {
				value = strconv.Itoa(o.Max)
			} else if o.Chart != nil {
				value = o.Calls[0] + "=7"
			}
			after, err := before.With(sport.Setting{Name: o.Name, Value: value})
			if err != nil || told(after) == told(before) || strings.Contains(told(after), "%") {
				t.Errorf("%s %s is not stated, or gives odds: %v", s.Name, o.Name, err)
			}
		}
	}
}

func TestRulesThatAreTooLargeNameSomeThatWork(t *testing.T) {
	err := rules(t, "fencing --touches 20 --riposte").Odds().Explain(t.Context(), odds.ErrTooLarge)
	e, ok := errors.AsType[*sport.TooLargeError](err)
	if !ok || !errors.Is(err, odds.ErrTooLarge) || e.Smaller.String() != "fencing --touches 12 --riposte" ||
		err.Error() != "these rules are too large to solve exactly; 12 touches would work" {
		t.Errorf("got %v", err)
	}
}

func TestRefusedMovesAreWordedAsTheCoreWordsThem(t *testing.T) {
	for _, moves := range []string{"3-4", "first 7-1", "first 6-6 keep 3-4", "first 1-1 5", "first 6-6 1 first 6-6 1 first 6-6 1 first"} {
		_, err := game.Replay(rules(t, "boxing --team --corner-advice").Game, moves)
		worded := sport.MoveRefusal(err)
		if err == nil || !errors.Is(worded, err) || worded.Error() != err.Error() || lang.Unmarked(lang.Marked().Error(worded)) != "" {
			t.Errorf("%s: got %v, want %v", moves, worded, err)
		}
	}
}
