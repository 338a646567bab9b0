package sqlite

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/dicebout/dicebout/internal/event"
)

// A Stamp tells one stored state of an event from every other. It is 0 when there is no such event.
type Stamp int64

// Stamp is an event's present stamp.
func (tx Tx) Stamp(code string) (Stamp, error) {
	var stamp Stamp
	err := tx.row("SELECT stamp FROM events WHERE code = ?", []any{code}, &stamp)
	if errors.Is(err, sql.ErrNoRows) {
		return 0, nil
	}
	return stamp, err
}

// A Summary is a line in the list of events.
type Summary struct {
	Code     string
	Created  time.Time
	Format   event.Format
	Settings event.Settings
	// Matches leaves out friendlies and those that were dropped.
	Players, Matches, Done int
}

// List lists the events, newest first.
func (tx Tx) List() ([]Summary, error) {
	var list []Summary
	var row Summary
	var created int64
	var format, settings []byte
	err := tx.each(`SELECT code, created, format, settings, players, matches, done FROM events
		ORDER BY created DESC, rowid DESC`, nil,
		[]any{&row.Code, &created, &format, &settings, &row.Players, &row.Matches, &row.Done},
		func() error {
			s := row
			s.Created = time.Unix(created, 0)
			err := errors.Join(json.Unmarshal(format, &s.Format), json.Unmarshal(settings, &s.Settings))
			list = append(list, s)
			return err
		})
	return list, err
}

// Load reads an event, or gives nil if there is none with this code.
func (tx Tx) Load(code string) (*event.Event, Stamp, error) {
	e := event.Event{Code: code, Seats: map[event.PersonID]event.Seat{}}
	var stamp Stamp
	var created int64
	var format, settings, progress []byte
	err := tx.each("SELECT stamp, created, format, settings, progress FROM events WHERE code = ?", []any{code},
		[]any{&stamp, &created, &format, &settings, &progress},
		func() error {
			e.Created = time.Unix(created, 0)
			return errors.Join(json.Unmarshal(format, &e.Format), json.Unmarshal(settings, &e.Settings),
				json.Unmarshal(progress, &e.Progress))
		})
	if err != nil || stamp == 0 {
		return nil, 0, err
	}
	for _, load := range []func(*event.Event) error{tx.loadNames, tx.loadLists, tx.loadMoves} {
		if err := load(&e); err != nil {
			return nil, 0, err
		}
	}
	restored, err := event.Restore(e)
	if err != nil {
		return nil, 0, tx.damaged(err)
	}
	return restored, stamp, nil
}

func (tx Tx) loadNames(e *event.Event) error {
	var id int
	var name string
	return tx.each("SELECT id, body FROM names WHERE event = ? ORDER BY id", []any{e.Code}, []any{&id, &name}, func() error {
		if id != len(e.Names) {
			return fmt.Errorf("name %d is missing", len(e.Names))
		}
		e.Names = append(e.Names, name)
		return nil
	})
}

func (tx Tx) loadLists(e *event.Event) error {
	if err := bodies(tx, "people", e.Code, func(_ int, p event.Person) { e.People = append(e.People, p) }); err != nil {
		return err
	}
	if err := bodies(tx, "entrants", e.Code, func(_ int, n event.Entrant) { e.Entrants = append(e.Entrants, n) }); err != nil {
		return err
	}
	if err := bodies(tx, "matches", e.Code, func(_ int, m event.Match) { e.Matches = append(e.Matches, &m) }); err != nil {
		return err
	}
	return bodies(tx, "seats", e.Code, func(id int, s event.Seat) { e.Seats[event.PersonID(id)] = s })
}

func bodies[T any](tx Tx, table, code string, visit func(id int, item T)) error {
	var id int
	var body sql.RawBytes
	return tx.each("SELECT id, body FROM "+table+" WHERE event = ? ORDER BY id", []any{code}, []any{&id, &body}, func() error {
		var item T
		err := json.Unmarshal(body, &item)
		visit(id, item)
		return err
	})
}

func (tx Tx) loadMoves(e *event.Event) error {
	runs, made := map[event.MatchID][]string{}, map[event.MatchID]int{}
	var id event.MatchID
	var seq int
	var moves string
	err := tx.each("SELECT match, seq, moves FROM moves WHERE event = ? ORDER BY match, seq", []any{e.Code},
		[]any{&id, &seq, &moves},
		func() error {
			if seq != made[id] {
				return fmt.Errorf("move %d of match %s is missing", made[id]+1, id)
			}
			runs[id], made[id] = append(runs[id], moves), seq+strings.Count(moves, " ")+1
			return nil
		})
	for _, m := range e.Matches {
		if m.Play != nil {
			m.Play.Moves = strings.Join(runs[m.ID], " ")
		}
	}
	return err
}

// Reversal is what undo needs to take back an event's last action.
func (tx Tx) Reversal(e *event.Event) (*event.Reversal, error) {
	var body []byte
	var r event.Reversal
	err := tx.row("SELECT body FROM actions WHERE event = ? AND id = ?", []any{e.Code, e.Progress.Last.Number}, &body)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return nil, err
	}
	if err := json.Unmarshal(body, &r); err != nil {
		return nil, tx.damaged(fmt.Errorf("action %d: %w", e.Progress.Last.Number, err))
	}
	return &r, nil
}
