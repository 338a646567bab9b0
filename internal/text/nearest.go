package text

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Nearest returns the choice that word most likely stands for, if one is close
// enough to suggest. Letter case and accents do not count.
func Nearest(word string, choices []string) (string, bool) {
	typed := []rune(Fold(word))
	if len(typed) == 0 || len(typed) > 2*MaxName {
		return "", false
	}
	allowed := min(3, (len(typed)+1)/3)
	best, least := "", allowed+1
	for _, choice := range choices {
		folded := Fold(choice)
		cost := distance(typed, []rune(folded))
		if len(typed) >= 3 && strings.HasPrefix(folded, string(typed[:max(3, len(typed)-1)])) {
			cost = min(cost, allowed)
		}
		if cost < least {
			best, least = choice, cost
		}
	}
	return best, least <= allowed
}

// Fold returns s in lower case without accents, for comparing loosely.
func Fold(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(s))
}

// distance counts the letters to add, drop, change or swap to turn a into b.
func distance(a, b []rune) int {
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, old, row = old, row, older
		row[0] = i + 1
		for j := range b {
			change := old[j]
			if a[i] != b[j] {
				change++
			}
			row[j+1] = min(change, old[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
