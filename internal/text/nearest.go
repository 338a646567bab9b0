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

// Fold returns s in lower case without accents, for comparing loosely. Marks that make another
// letter, as in Japanese and Thai, stay.
func Fold(s string) string {
	return norm.NFC.String(strings.Map(foldRune, norm.NFD.String(s)))
}

func foldRune(r rune) rune {
	// The accents of Latin, Greek and Cyrillic, and the vowel points of Hebrew and Arabic, lie below Syriac.
	const firstSyriac = '\u0700'
	if r < firstSyriac && unicode.Is(unicode.Mn, r) {
		return -1
	}
	if r >= '！' && r <= '～' { // as an East Asian keyboard types ASCII
		r -= '！' - '!'
	}
	// Unicode does not count these letters as accented.
	switch r = unicode.ToLower(r); r {
	case 'ı':
		return 'i'
	case 'ł':
		return 'l'
	case 'ø':
		return 'o'
	case 'đ':
		return 'd'
	case 'ς':
		return 'σ'
	}
	return r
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
