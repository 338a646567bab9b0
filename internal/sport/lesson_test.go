package sport_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/ui/paper"
)

func TestEveryWorksheetHasTheWholeCycle(t *testing.T) {
	for _, s := range sport.All() {
		lesson, err := s.Standard().Lesson(t.Context(), 1)
		if err != nil {
			t.Fatal(err)
		}
		for _, w := range lesson.Worksheets {
			tasks := slices.Concat(w.Easier, w.Harder)
			for _, verb := range []style.Verb{style.Predict, style.Play, style.Compare, style.Explain} {
				if !slices.ContainsFunc(tasks, func(task style.Task) bool { return task.Verb == verb }) {
					t.Errorf("%q has nothing to %s", w.Title, verb)
				}
			}
			for _, task := range tasks {
				if task.Write > 0 && task.Answer == "" {
					t.Errorf("%q has no answer to %q", w.Title, task.Ask)
				}
			}
		}
	}
}

func TestAGameWithNoStyleGetsALessonPack(t *testing.T) {
	pack, _ := paper.FindKind(paper.Kinds(), "pack")
	d, err := paper.Make(t.Context(), paper.Order{Kind: pack, Rules: sport.Unstyled().Standard(), Size: paper.A4})
	if err != nil {
		t.Fatal(err)
	}
	var page strings.Builder
	if err := d.Write(&page); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"Dice unstyled", "Thirty-six ways", "How did they end?", "hansoku make", "<td>45%</td>"} {
		if !strings.Contains(page.String(), want) {
			t.Errorf("the pack does not have %q", want)
		}
	}
}
