package event

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
)

// No cell of an export is like "5-3", which a spreadsheet would turn into a date.

func (e *Event) exportPlace(m *Match) []string {
	return []string{
		m.ID.String(), string(m.Stage), strconv.Itoa(m.Round), e.Names[m.Class], PoolName(m.Pool),
		e.Label(m.Sides[0]), e.Label(m.Sides[1]),
	}
}

func exportHeader(more ...string) [][]string {
	return [][]string{append([]string{"match", "stage", "round", "group", "pool", "side-1", "side-2"}, more...)}
}

// MatchRows is a header and a row for each match, friendlies included.
func (e *Event) MatchRows() [][]string {
	rows := exportHeader("state", "outcome", "winner", "ending", "score-1", "score-2", "entered-by")
	for _, m := range e.Matches {
		if m.Dropped {
			continue
		}
		var r Result
		if m.Result != nil {
			r = *m.Result
		}
		var score [2]string
		if r.Score != nil {
			score = [2]string{strconv.Itoa(r.Score[0]), strconv.Itoa(r.Score[1])}
		}
		rows = append(rows, append(e.exportPlace(m),
			string(m.State()), string(r.Outcome), e.Label(m.Winner()), r.Ending, score[0], score[1], string(r.By)))
	}
	return rows
}

// RollRows is a header and a row for each roll. Any single die or choice that followed a roll is in
// its last column.
func (e *Event) RollRows() ([][]string, error) {
	rows := exportHeader("opener", "roll", "thrown-by", "left-die", "right-die", "total", "call", "then")
	for _, m := range e.Matches {
		played, err := e.Replay(m)
		if err != nil {
			return nil, fmt.Errorf("match %s: %w", m.ID, err)
		}
		rolls := 0
		for _, play := range played.Log() {
			switch throw := play.Turn.Throw; {
			case throw != nil && throw.Name() == game.Roll:
				rolls++
				rows = append(rows, e.rollRow(m, rolls, play))
			case rolls > 0 && (throw == nil || !throw.Coin()):
				last := rows[len(rows)-1]
				last[len(last)-1] = strings.TrimSpace(last[len(last)-1] + " " + play.Move.String())
			}
		}
	}
	return rows, nil
}

func (e *Event) rollRow(m *Match, number int, play game.Play) []string {
	move := play.Move
	return append(e.exportPlace(m),
		e.Label(m.entrant(m.Play.Opener)), strconv.Itoa(number), e.Label(m.entrant(play.Turn.Side.Under(m.Play.Opener))),
		strconv.Itoa(move.Die(0)), strconv.Itoa(move.Die(move.Dice()-1)), strconv.Itoa(move.Total()),
		play.Turn.Throw.Call(move).Name, "")
}

// StandingRows is a header and a row for each entrant.
func (e *Event) StandingRows() [][]string {
	rows := [][]string{{"place", "name", "group", "medal", "played", "won", "drawn", "lost", "for", "against", "reason"}}
	for _, s := range e.Standings() {
		row := []string{strconv.Itoa(s.Place), e.Label(s.Entrant), e.Names[e.Entrant(s.Entrant).Group], string(s.Medal)}
		for _, n := range []int{s.Played, s.Won, s.Drawn, s.Lost, s.For, s.Against} {
			row = append(row, strconv.Itoa(n))
		}
		rows = append(rows, append(row, string(s.Reason)))
	}
	return rows
}
