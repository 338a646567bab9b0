package eventtest

import (
	"fmt"

	"github.com/dicebout/dicebout/internal/roster"
)

// Players is a class named P1, P2 and so on.
func Players(n int) []roster.Player {
	players := make([]roster.Player, n)
	for i := range players {
		players[i].Name = fmt.Sprint("P", i+1)
	}
	return players
}
