package paper_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/golden"
)

// paperMarks are what [printed] writes before and after an element of each class.
var paperMarks = map[string][2]string{
	"gap": {"[", "]"}, "answer": {"«", "»"}, "shaded": {"▒", ""}, "ruled": {"……", ""}, "page": {"════", ""},
	"name": {" ", " "},
}

// printed is a document's text, with what only paper has: [a gap], «an answer», ▒ for a shaded
// square, …… for a line to write on, and ════ at the start of a page.
func printed(t *testing.T, document string) string {
	t.Helper()
	root, err := html.Parse(strings.NewReader(document))
	if err != nil {
		t.Fatal(err)
	}
	for _, n := range slices.Collect(root.Descendants()) {
		for _, attribute := range n.Attr {
			for class := range strings.FieldsSeq(attribute.Val) {
				if marks, ok := paperMarks[class]; ok && attribute.Key == "class" {
					n.InsertBefore(&html.Node{Type: html.TextNode, Data: marks[0]}, n.FirstChild)
					n.AppendChild(&html.Node{Type: html.TextNode, Data: marks[1]})
				}
			}
		}
	}
	var marked strings.Builder
	if err := html.Render(&marked, root); err != nil {
		t.Fatal(err)
	}
	return tidy.Replace(tidy.Replace(golden.Text(marked.String())))
}

var tidy = strings.NewReplacer("[ ", "[", " ]", "]", "« ", "«", " »", "»", " / ", "/", " .", ".", " ,", ",", "▒ ", "▒")

func TestGoldenPages(t *testing.T) {
	for name, path := range map[string]string{
		"judo":          "pack/judo",
		"boxing":        "pack/boxing",
		"fencing":       "pack/fencing",
		"judo-house":    "pack/judo?rolls=4&hold-down&shido-limit=2&chart=waza-ari=9&team&seed=2",
		"boxing-house":  "pack/boxing?rounds=3&three-knockdowns&uppercut&corner-advice&no-draws&seed=3",
		"fencing-house": "pack/fencing?touches=5&riposte&time-limit=6&seed=4",
		"boxing-team":   "sheet/boxing?rounds=3&team&no-draws",
		"fencing-relay": "sheet/fencing?team&right-of-way",
		"relay-plan":    "plan/fencing?team&right-of-way",
		"refusal":       "worksheet/judo?only=5",
	} {
		golden.Check(t, "testdata/"+name+".txt", printed(t, get(path).Body.String()))
	}
}

func TestGoldenEventPages(t *testing.T) {
	class := listed("Ada", "Ben", "Cy", "Dev", "Eve", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit", "Lou")
	weighed := slices.Clone(class[:9])
	for i := range weighed {
		weighed[i] = event.Player{Name: class[i].Name, Group: []string{"Light", "Heavy"}[i%2]}
	}
	for name, spec := range map[string]event.Spec{
		"rotation":       {Rules: rules(t, "boxing?rounds=3"), Roster: class[:7], Rounds: 2},
		"pools-knockout": {Rules: rules(t, "fencing"), Roster: class[:6], Schedule: event.PoolsKnockout, PoolSize: 3},
		"weight-classes": {Rules: rules(t, "judo"), Roster: weighed, Schedule: event.Knockout, ByGroup: true},
		"teams":          {Rules: rules(t, "boxing?rounds=1&team"), Roster: class[:9], Schedule: event.Knockout},
	} {
		var text strings.Builder
		drawn := draw(t, spec)
		for _, kind := range []string{"pairings?round=1", "pools", "bracket", "sheets?round=1", "tally"} {
			text.WriteString("\n━━━━ " + kind + ", before play\n" + printed(t, eventPage(drawn, kind)))
		}
		over := played(t, drawn)
		for _, kind := range []string{"pairings", "pools", "bracket", "results", "certificates"} {
			text.WriteString("\n━━━━ " + kind + ", at the end\n" + printed(t, eventPage(over, kind)))
		}
		golden.Check(t, "testdata/event-"+name+".txt", text.String())
	}
}
