package paper

import (
	"strings"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/text"
)

// A Kind is something to print.
type Kind struct {
	// Name is the word in a command or a link.
	Name string
	// Title and Help are for a menu.
	Title, Help string
}

// Menu lists what can be printed for any rules.
func Menu(p *lang.Printer) []Kind {
	return []Kind{
		{"rules", p.Sprintf("Rules card"), p.Sprintf("how to play, with the chart, on one page")},
		{"sheet", p.Sprintf("Score sheets"), p.Sprintf("blank sheets, several to a page")},
		{"tally", p.Sprintf("Class tally"), p.Sprintf("one sheet to count how the class's matches ended")},
		{"worksheet", p.Sprintf("Worksheets"), p.Sprintf("activities with an easier side and a harder side")},
		{"answers", p.Sprintf("Answers"), p.Sprintf("the same worksheets, filled in")},
		{"plan", p.Sprintf("Lesson plan"), p.Sprintf("40 minutes on one page")},
		{"pack", p.Sprintf("Lesson pack"), p.Sprintf("the plan, card, sheets, tally, worksheets and answers")},
		{"unit", p.Sprintf("Three-lesson unit"), p.Sprintf("play and predict, count the ways, and invent a fair game")},
		{"design", p.Sprintf("Design worksheet"), p.Sprintf("invent a fair game, with a key and a marking guide")},
	}
}

// Names lists the words for some kinds.
func Names(kinds []Kind) []string {
	var names []string
	for _, kind := range kinds {
		names = append(names, kind.Name)
	}
	return names
}

// FindKind looks up one of some kinds by its name, in any letter case.
func FindKind(kinds []Kind, name string) (Kind, error) {
	for _, kind := range kinds {
		if strings.EqualFold(kind.Name, strings.TrimSpace(name)) {
			return kind, nil
		}
	}
	if near, ok := text.Nearest(name, Names(kinds)); ok {
		return Kind{}, lang.Errorf("there is no %.40q to print: did you mean %s?", name, near)
	}
	return Kind{}, lang.Errorf("there is no %.40q to print: use %v", name, lang.OneOf(Names(kinds)))
}
