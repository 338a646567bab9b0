package classroom

import (
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// A Count is a number beside one of the ways in which a match can end.
type Count struct {
	style.Term
	N int
}

// Counts has a count for each of the rules' categories, taken from a map by their keys.
func Counts(p *lang.Printer, rules *sport.Rules, byKey map[string]int) []Count {
	var counts []Count
	for _, term := range rules.Words(p).Categories() {
		term.Label = lang.Capital(term.Label)
		counts = append(counts, Count{term, byKey[term.Key]})
	}
	return counts
}

// PredictionQuestion is what the class is asked before the odds are revealed.
func PredictionQuestion(p *lang.Printer, e *event.Event) string {
	match := e.Rules().Words(p).About().Match
	return p.Sprintf("Which is the most likely way for a %s to end?", match)
}
