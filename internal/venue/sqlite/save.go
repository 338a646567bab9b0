package sqlite

import (
	"encoding/json"
	"math/rand/v2"
	"strings"

	"github.com/dicebout/dicebout/internal/event"
)

// A saver writes one event's rows, and stops at the first error.
type saver struct {
	tx   Tx
	code string
	err  error
}

func (s *saver) exec(query string, args ...any) {
	if s.err == nil {
		s.err = s.tx.exec(query, append([]any{s.code}, args...)...)
	}
}

func encode[T any](s *saver, item T) string {
	body, err := json.Marshal(item)
	if s.err == nil {
		s.err = err
	}
	return string(body)
}

func (s *saver) put(table string, id int, body string) {
	s.exec("REPLACE INTO "+table+" VALUES (?, ?, ?)", id, body)
}

func (s *saver) drop(table string, id int) {
	s.exec("DELETE FROM "+table+" WHERE event = ? AND id = ?", id)
}

// Save writes what differs between two snapshots of an event; before is nil for a new one. A change
// made by the organiser comes with its reversal.
func (tx Tx) Save(before, after *event.Event, reversal *event.Reversal) (Stamp, error) {
	s := &saver{tx: tx, code: after.Code}
	stamp := Stamp(1 + rand.Int64N(1<<62))
	if before == nil {
		before = &event.Event{}
		s.exec("INSERT INTO events VALUES (?, 0, ?, ?, '', '', 0, 0, 0)", after.Created.Unix(), encode(s, after.Format))
	}
	s.matches(before, after)
	if after.OnlyRolledSince(before) {
		s.exec("UPDATE events SET stamp = ?2 WHERE code = ?1", stamp)
		return stamp, s.err
	}
	s.head(after, stamp)
	saveList(s, "names", 0, before.Names, after.Names, func(_ *saver, name string) string { return name })
	saveList(s, "people", 1, before.People, after.People, encode)
	saveList(s, "entrants", 1, before.Entrants, after.Entrants, encode)
	s.seats(before.Seats, after.Seats)
	if reversal != nil {
		s.put("actions", after.Progress.Last.Number, encode(s, reversal))
	} else if undone := before.Progress.Last.Number; undone > after.Progress.Last.Number {
		s.drop("actions", undone)
	}
	return stamp, s.err
}

func (s *saver) head(e *event.Event, stamp Stamp) {
	matches, done := e.Count()
	s.exec("UPDATE events SET stamp = ?2, settings = ?3, progress = ?4, players = ?5, matches = ?6, done = ?7 WHERE code = ?1",
		stamp, encode(s, e.Settings), encode(s, e.Progress), len(e.People), matches, done)
}

func saveList[T comparable](s *saver, table string, firstID int, before, after []T, body func(*saver, T) string) {
	for i, item := range after {
		if i >= len(before) || before[i] != item {
			s.put(table, firstID+i, body(s, item))
		}
	}
	for i := len(after); i < len(before); i++ {
		s.drop(table, firstID+i)
	}
}

func (s *saver) seats(before, after map[event.PersonID]event.Seat) {
	for id, seat := range after {
		if before[id] != seat {
			s.put("seats", int(id), encode(s, seat))
		}
	}
	for id := range before {
		if _, kept := after[id]; !kept {
			s.drop("seats", int(id))
		}
	}
}

func (s *saver) matches(before, after *event.Event) {
	kept := 0
	for i, m := range after.Matches {
		if i < len(before.Matches) && before.Matches[i] == m {
			kept++
			continue
		}
		old := before.Match(m.ID)
		if old == nil || !old.SameButMoves(m) {
			s.put("matches", int(m.ID), encode(s, withoutMoves(*m)))
		}
		if old == nil {
			s.moves(m.ID, nil, m.Play)
		} else {
			s.moves(m.ID, old.Play, m.Play)
			kept++
		}
	}
	if kept == len(before.Matches) {
		return
	}
	for _, old := range before.Matches {
		if after.Match(old.ID) == nil {
			s.drop("matches", int(old.ID))
			s.moves(old.ID, old.Play, nil)
		}
	}
}

func withoutMoves(m event.Match) event.Match {
	if m.Play != nil {
		play := *m.Play
		play.Moves = ""
		m.Play = &play
	}
	return m
}

func (s *saver) moves(id event.MatchID, before, after *event.Play) {
	var was, now string
	if before != nil {
		was = before.Moves
	}
	if after != nil {
		now = after.Moves
	}
	if was == now {
		return
	}
	seq := before.Len()
	added, carriesOn := strings.CutPrefix(now, was+" ")
	if !carriesOn && was != "" {
		s.exec("DELETE FROM moves WHERE event = ? AND match = ?", int(id))
		seq = 0
	}
	if added != "" {
		s.exec("INSERT INTO moves VALUES (?, ?, ?, ?)", int(id), seq, added)
	}
}

// Delete removes an event. Follow it with [Store.Scrub].
func (tx Tx) Delete(code string) error {
	s := &saver{tx: tx, code: code}
	for _, table := range []string{"names", "people", "entrants", "matches", "moves", "seats", "actions"} {
		s.exec("DELETE FROM " + table + " WHERE event = ?")
	}
	s.exec("DELETE FROM events WHERE code = ?")
	return s.err
}
