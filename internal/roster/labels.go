package roster

import (
	"strconv"
	"strings"
)

// Labels returns a label for each player that differs from all the others
// even with letter case ignored. The first player with a name has it as their
// label; later ones get "(2)", "(3)" and so on, passing over real names.
func Labels(players []Player) []string {
	taken := make(map[string]bool, len(players))
	for _, p := range players {
		taken[caseless(p.Name)] = true
	}
	labels := make([]string, len(players))
	last := make(map[string]int, len(players))
	for i, p := range players {
		name, label := caseless(p.Name), p.Name
		last[name]++
		for last[name] > 1 {
			label = p.Name + " (" + strconv.Itoa(last[name]) + ")"
			if !taken[caseless(label)] {
				break
			}
			last[name]++
		}
		labels[i], taken[caseless(label)] = label, true
	}
	return labels
}

// caseless goes through upper case so that σ and ς, or ß and ss, agree.
func caseless(s string) string {
	return strings.ReplaceAll(strings.ToLower(strings.ToUpper(s)), "ß", "ss")
}
