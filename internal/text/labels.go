package text

import (
	"strconv"
	"strings"
)

// Labels returns a label for each name that differs from all the others, even with letter case
// ignored. The first use of a name is its own label; later ones get "(2)", "(3)" and so on, passing
// over any that is a name in the list.
func Labels(names []string) []string {
	taken := make(map[string]bool, len(names))
	for _, name := range names {
		taken[withoutCase(name)] = true
	}
	labels := make([]string, len(names))
	uses := make(map[string]int, len(names))
	for i, name := range names {
		key, label := withoutCase(name), name
		for uses[key]++; uses[key] > 1; uses[key]++ {
			if label = name + " (" + strconv.Itoa(uses[key]) + ")"; !taken[withoutCase(label)] {
				break
			}
		}
		labels[i], taken[withoutCase(label)] = label, true
	}
	return labels
}

// withoutCase goes through upper case so that σ and ς, or ß and ss, agree.
func withoutCase(s string) string {
	return strings.ReplaceAll(strings.ToLower(strings.ToUpper(s)), "ß", "ss")
}
