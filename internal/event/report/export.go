package report

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/spreadsheet"
)

// Programs read the exports, so they are in English with names in full, and a new column goes last. No
// cell is like "5-3", which a spreadsheet would turn into a date. Rows are made as they are asked for.

var placeHeadings = []string{"match", "stage", "round", "group", "pool", "side-1", "side-2"}

func place(e *event.Event, m *event.Match) []string {
	return []string{
		m.ID.String(), string(m.Stage), strconv.Itoa(m.Round), e.Names[m.Class], event.PoolName(m.Pool),
		e.Label(m.Sides[0]), e.Label(m.Sides[1]),
	}
}

func members(e *event.Event, id event.EntrantID) string {
	return strings.Join(e.Words(lang.English, event.FullNames).Members(id), ", ")
}

// MatchSheet has a row for each match, friendlies included.
func MatchSheet(e *event.Event) spreadsheet.Sheet {
	headings := slices.Concat(placeHeadings, []string{
		"state", "outcome", "winner", "ending", "score-1", "score-2", "entered-by",
		"dice", "typed-by", "confirmed-by", "opener", "members-1", "members-2", "replays",
	})
	return spreadsheet.Sheet{Name: "Matches", Numbers: []string{"match", "round", "score-1", "score-2", "replays"}, Rows: func(yield func([]string) bool) {
		if !yield(headings) {
			return
		}
		for _, m := range e.Matches {
			if !m.Dropped && !yield(matchRow(e, m)) {
				return
			}
		}
	}}
}

func matchRow(e *event.Event, m *event.Match) []string {
	var r event.Result
	if m.Result != nil {
		r = *m.Result
	}
	var score [2]string
	if r.Score != nil {
		score = [2]string{strconv.Itoa(r.Score[0]), strconv.Itoa(r.Score[1])}
	}
	return append(place(e, m),
		string(m.State()), string(r.Outcome), e.Label(m.Winner()), r.Ending, score[0], score[1], string(r.By),
		string(m.Dice()), e.Label(r.TypedBy), e.Label(m.ConfirmedBy()), e.Label(m.Opener()),
		members(e, m.Sides[0]), members(e, m.Sides[1]), strconv.Itoa(len(m.Draws())))
}

// RollSheet has a row for each roll. Any single die or choice that followed a roll is in its column
// "then". Every match is replayed first, so that a damaged one cannot leave a file that only looks whole.
func RollSheet(e *event.Event) (spreadsheet.Sheet, error) {
	for _, m := range e.Matches {
		for _, play := range m.Plays() {
			if _, err := e.Replay(play); err != nil {
				return spreadsheet.Sheet{}, err
			}
		}
	}
	headings := slices.Concat(placeHeadings, []string{
		"opener", "roll", "thrown-by", "left-die", "right-die", "total", "call", "then", "faces", "dice", "members-1", "members-2", "replay",
	})
	numbers := []string{"match", "round", "roll", "left-die", "right-die", "total", "replay"}
	return spreadsheet.Sheet{Name: "Rolls", Numbers: numbers, Rows: func(yield func([]string) bool) {
		if !yield(headings) {
			return
		}
		for _, m := range e.Matches {
			for replay, play := range m.Plays() {
				if play.Play != nil && !yieldRolls(e, play, replay, yield) {
					return
				}
			}
		}
	}}, nil
}

func yieldRolls(e *event.Event, m *event.Match, replay int, yield func([]string) bool) bool {
	played, _ := e.Replay(m) // RollSheet has checked it
	start := append(place(e, m), e.Label(m.Opener()))
	end := []string{string(m.Dice()), members(e, m.Sides[0]), members(e, m.Sides[1]), strconv.Itoa(replay)}
	throwers := [3]string{e.Label(m.Sides[0]), e.Label(m.Sides[1])}
	isRoll := func(p game.Play) bool { return p.Turn.Throw != nil && p.Turn.Throw.Name() == game.Roll }

	log, rolls, row := played.Log(), 0, start
	for i, play := range log {
		if !isRoll(play) {
			continue
		}
		var then, faces []string
		for _, next := range log[i+1:] {
			if isRoll(next) {
				break
			}
			if next.Turn.Throw == nil || !next.Turn.Throw.Coin() {
				then = append(then, next.Move.String())
			}
		}
		move := play.Move
		for die := range move.Dice() {
			faces = append(faces, strconv.Itoa(move.Die(die)))
		}
		rolls++
		row = append(row[:len(start)], strconv.Itoa(rolls), throwers[play.Turn.Side.Under(m.Play.Opener)],
			faces[0], faces[len(faces)-1], strconv.Itoa(move.Total()), play.Turn.Throw.Call(move).Name,
			strings.Join(then, " "), strings.Join(faces, "+"))
		if row = append(row, end...); !yield(row) {
			return false
		}
	}
	return true
}

// StandingSheet has a row for each entrant.
func StandingSheet(e *event.Event) spreadsheet.Sheet {
	counts := []string{"played", "won", "drawn", "lost", "for", "against"}
	headings := slices.Concat([]string{"place", "name", "group", "medal"}, counts, []string{"reason", "members"})
	return spreadsheet.Sheet{Name: "Standings", Numbers: append(counts, "place"), Rows: func(yield func([]string) bool) {
		if !yield(headings) {
			return
		}
		for _, s := range e.Standings() {
			row := []string{strconv.Itoa(s.Place), e.Label(s.Entrant), e.Names[e.Entrant(s.Entrant).Group], string(s.Medal)}
			for _, n := range []int{s.Played, s.Won, s.Drawn, s.Lost, s.For, s.Against} {
				row = append(row, strconv.Itoa(n))
			}
			if !yield(append(row, string(s.Reason), members(e, s.Entrant))) {
				return
			}
		}
	}}
}
