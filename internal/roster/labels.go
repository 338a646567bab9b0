package roster

import (
	"github.com/dicebout/dicebout/internal/text"
)

// Labels returns the players' names, with namesakes told apart as [text.Labels] does.
func Labels(players []Player) []string {
	names := make([]string, len(players))
	for i, p := range players {
		names[i] = p.Name
	}
	return text.Labels(names)
}
