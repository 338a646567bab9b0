package sqlite

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/venue"
)

// Update implements [venue.Store].
func (s *Store) Update(change func() (venue.Writes, error)) error {
	if s.inMemory {
		if err := s.leaveMemory(); err != nil {
			return err
		}
	}
	if err := s.checkFiles(); err != nil {
		return err
	}
	err := s.transact("BEGIN IMMEDIATE", func() error {
		writes, err := change()
		if err != nil {
			return err
		}
		return s.write(writes)
	})
	if err == nil {
		err = s.checkFiles()
	}
	if err != nil && !errors.Is(err, errBusy) {
		// The writes may have reached the file all the same, so [Store.Changed] has the venue look.
		s.dataVersion = -1
	}
	return err
}

func (s *Store) write(writes venue.Writes) error {
	for _, code := range writes.Deletes {
		if err := s.delete(code); err != nil {
			return err
		}
	}
	for _, save := range writes.Saves {
		if err := s.save(save); err != nil {
			return err
		}
	}
	for name, value := range writes.Settings {
		if err := s.exec("REPLACE INTO server VALUES (?, ?)", name, value); err != nil {
			return err
		}
	}
	return nil
}

// A saver writes one event's rows, and stops at the first error.
type saver struct {
	store *Store
	code  string
	err   error
}

func (s *saver) exec(query string, args ...any) {
	if s.err == nil {
		s.err = s.store.exec(query, append([]any{s.code}, args...)...)
	}
}

func encode[T any](s *saver, item T) string {
	body, err := json.Marshal(item)
	if s.err == nil {
		s.err = err
	}
	return string(body)
}

func plain(_ *saver, text string) string { return text }

func (s *saver) put(table string, id int, body string) {
	s.exec("REPLACE INTO "+table+" VALUES (?, ?, ?)", id, body)
}

func (s *saver) drop(table string, id int) {
	s.exec("DELETE FROM "+table+" WHERE event = ? AND id = ?", id)
}

// save writes what differs between two snapshots of an event.
func (s *Store) save(change venue.Save) error {
	return (&saver{store: s, code: change.After.Code}).event(change)
}

func (s *saver) event(change venue.Save) error {
	before, after, stamp := change.Before, change.After, change.Stamp
	if before == nil {
		before = &event.Event{}
		s.exec("INSERT INTO events VALUES (?, 0, ?, ?, '', '', 0, 0, 0)", after.Created.Unix(), encode(s, after.Format))
	}
	s.matches(before, after)
	if after.OnlyRolledSince(before) {
		s.exec("UPDATE events SET stamp = ?2 WHERE code = ?1", stamp)
		return s.err
	}
	s.head(after, stamp)
	saveList(s, "names", 0, before.Names, after.Names, plain)
	saveList(s, "people", 1, before.People, after.People, encode)
	saveList(s, "entrants", 1, before.Entrants, after.Entrants, encode)
	saveByPerson(s, "seats", before.Seats, after.Seats, encode)
	saveByPerson(s, "predictions", before.Predicted, after.Predicted, plain)
	for action, reversal := range change.Reversals() {
		s.put("actions", action, encode(s, reversal))
	}
	if action, undone := change.Undone(); undone {
		s.drop("actions", action)
	}
	return s.err
}

func (s *saver) head(e *event.Event, stamp venue.Stamp) {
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

func saveByPerson[T comparable](s *saver, table string, before, after map[event.PersonID]T, body func(*saver, T) string) {
	for id, item := range after {
		if before[id] != item {
			s.put(table, int(id), body(s, item))
		}
	}
	for id := range before {
		if _, kept := after[id]; !kept {
			s.drop(table, int(id))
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

func (s *Store) delete(code string) error {
	rows := &saver{store: s, code: code}
	for _, table := range []string{"names", "people", "entrants", "matches", "moves", "seats", "predictions", "actions"} {
		rows.exec("DELETE FROM " + table + " WHERE event = ?")
	}
	rows.exec("DELETE FROM events WHERE code = ?")
	return rows.err
}
