package sport_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/golden"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/lesson"
	"github.com/dicebout/dicebout/internal/ui/paper"
)

func TestEveryWorksheetHasTheWholeCycle(t *testing.T) {
	for _, s := range sport.NewCatalogue(analysis.New()).All() {
		made, err := s.Standard().Words(lang.English).Lesson(t.Context(), 1)
		if err != nil {
			t.Fatal(err)
		}
		for _, w := range made.Worksheets {
			tasks := slices.Concat(w.Easier, w.Harder)
			for _, verb := range []lesson.Verb{lesson.Predict, lesson.Play, lesson.Compare, lesson.Explain} {
				if !slices.ContainsFunc(tasks, func(task lesson.Task) bool { return task.Verb == verb }) {
					t.Errorf("%q has no task that says %q", w.Title, verb.Say(lang.English))
				}
			}
			for _, task := range tasks {
				if task.Write > 0 && task.Answer == nil {
					t.Errorf("%q has no answer to %v", w.Title, task.Ask)
				}
			}
		}
	}
}

func TestAGameWithNoStyleGetsALessonPack(t *testing.T) {
	pack, _ := paper.FindKind(paper.Menu(lang.English), "pack")
	d, err := paper.Make(t.Context(), lang.English, paper.Order{Kind: pack, Rules: sport.Unstyled().Standard(), Size: paper.A4})
	if err != nil {
		t.Fatal(err)
	}
	var page strings.Builder
	if err := d.Write(t.Context(), &page); err != nil {
		t.Fatal(err)
	}
	text := golden.Text(page.String())
	for _, want := range []string{"Dice unstyled", "Thirty-six ways", "Is it fair?", "How did they end?", "hansoku make", "two waza ari | 45%"} {
		if !strings.Contains(text, want) {
			t.Errorf("the pack does not have %q", want)
		}
	}
}
