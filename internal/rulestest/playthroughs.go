package rulestest

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/golden"
)

// Playthroughs replays each line of testdata/playthroughs.txt, and requires a line for every ending
// that the rules can reach. It holds the referee's calls in those matches to testdata/calls.txt.
func (s Suite) Playthroughs(t *testing.T) {
	data, err := os.ReadFile("testdata/playthroughs.txt")
	if err != nil {
		t.Fatal(err)
	}
	var transcript strings.Builder
	played := map[string]bool{}
	for _, line := range regexp.MustCompile(`(?m)^[^#\r\n][^\r\n]*`).FindAllString(string(data), -1) {
		fields := strings.Split(line, " | ")
		m, err := game.Replay(s.Game(t, fields[0]), expand(fields[1]))
		if got := standing(m); err != nil || got != fields[2] {
			t.Errorf("%s\ngot %s (%v)", line, got, err)
		}
		played[m.Turn().Result.Ending] = true
		fmt.Fprintf(&transcript, "%s\n%s\n", line, calls(m))
	}
	golden.Check(t, "testdata/calls.txt", transcript.String())

	for _, flags := range s.combinations() {
		for _, r := range solve(t, s.Game(t, flags)).Results() {
			if !played[r.Ending] {
				t.Errorf("no playthrough ends by %s, as a match with %s can", r.Ending, flags)
			}
			played[r.Ending] = true
		}
	}
}

// expand writes out "3-4*5" and "(3-4 5-5)*2".
func expand(moves string) string {
	for _, repeat := range []string{`([\d-]+)\*(\d+)`, `\((.*?)\)\*(\d+)`} {
		pattern := regexp.MustCompile(repeat)
		moves = pattern.ReplaceAllStringFunc(moves, func(run string) string {
			parts := pattern.FindStringSubmatch(run)
			n, _ := strconv.Atoi(parts[2]) // the pattern matched digits
			return strings.Repeat(parts[1]+" ", n)
		})
	}
	return moves
}

// standing is the winner and ending, or else who makes which move next; and then the score.
func standing(m game.Match) string {
	turn := m.Turn()
	side, what := turn.Result.Winner, turn.Result.Ending
	switch {
	case turn.Throw != nil:
		side, what = turn.Side, turn.Throw.Name()
	case turn.Choice != nil:
		side, what = turn.Side, "choice"
	}
	return fmt.Sprintf("%s %s %d-%d", side, what, m.Score()[game.First], m.Score()[game.Second])
}

// calls has a line for each move, with what the referee called and the score after it.
func calls(m game.Match) string {
	var lines strings.Builder
	for i, play := range m.Log() {
		score := m.Rewind(i + 1).Score()
		fmt.Fprintf(&lines, "  %-6s %d-%d", play.Move, score[game.First], score[game.Second])
		for _, call := range play.Calls {
			fmt.Fprintf(&lines, " %s(%s)", call.Name, call.Side)
		}
		lines.WriteByte('\n')
	}
	return lines.String()
}
