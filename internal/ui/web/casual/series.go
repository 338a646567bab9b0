package casual

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/play"
)

// series is the running score across rematches.
func (m *match) series() string {
	shown, names := m.Session, m.Named()
	shown.Match = m.Revealed()
	return shown.Series(names[play.One].Name, names[play.Two].Name)
}

// winsField writes a running score for an address, as "2-1-0": each player's wins, and then the draws.
func winsField(wins [3]int) string {
	if wins == [3]int{} {
		return ""
	}
	return fmt.Sprintf("%d-%d-%d", wins[0], wins[1], wins[2])
}

func readWins(query url.Values) (wins [3]int, err error) {
	field := query.Get("wins")
	if field == "" {
		return wins, nil
	}
	parts := strings.SplitN(field, "-", len(wins))
	for i, part := range parts {
		n, err := strconv.ParseUint(part, 10, 20)
		if err != nil || len(parts) < len(wins) {
			return wins, lang.Errorf("wins cannot be %.20q: it must be each player’s wins and then the draws, as in 2-1-0", field)
		}
		wins[i] = int(n)
	}
	return wins, nil
}
