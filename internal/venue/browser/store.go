// Package browser is the [venue.Store] that keeps events in a browser's IndexedDB. Each window has a store
// of its own, and they share the database as two programs share a file.
//
// The database holds JSON under text keys:
//
//	format          the version of this layout
//	summary/CODE    an event's stamp, and its line in the list of events
//	event/CODE/     the whole event
//	event/CODE/7    the reversal of its seventh action
//	setting/NAME    one of the venue's settings
package browser

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/venue"
)

// Script defines diceboutStorage, which must run in the page and not in a worker: in WebKit the two have
// different databases.
//
//go:embed storage.js
var Script string

const (
	version = 1

	formatKey                                 = "format"
	summaryPrefix, eventPrefix, settingPrefix = "summary/", "event/", "setting/"
)

// A database is what [Script] offers. Each call is one transaction.
type database interface {
	// revision changes with each commit.
	revision() (int, error)
	// get has the value of each key, or "" for one that is missing.
	get(keys ...string) ([]string, error)
	// list has the values whose keys start with a prefix, by key.
	list(prefix string) (map[string]string, error)
	// lock reports whether it got the writer's lock.
	lock() (bool, error)
	unlock() error
	// commit reports false, and changes nothing, unless the database is still at that revision.
	commit(revision int, c changes) (bool, error)
}

// changes are made in the order of their fields.
type changes struct {
	RemovePrefixes []string          `json:"removePrefixes"`
	Remove         []string          `json:"remove"`
	Put            map[string]string `json:"put"`
}

type store struct {
	db database
	// seen is the revision that Changed last saw, or that this store then made.
	seen int
}

type storedSummary struct {
	Stamp    venue.Stamp    `json:"stamp"`
	Code     string         `json:"code"`
	Created  time.Time      `json:"created"`
	Format   event.Format   `json:"format"`
	Settings event.Settings `json:"settings"`
	Players  int            `json:"players"`
	Matches  int            `json:"matches"`
	Done     int            `json:"done"`
}

func open(db database) (venue.Store, error) {
	s := &store{db: db, seen: -1}
	if _, err := s.Changed(); err != nil {
		return nil, err
	}
	return s, nil
}

func eventKey(code string) string { return eventPrefix + code + "/" }

func reversalKey(code string, action int) string { return eventKey(code) + strconv.Itoa(action) }

func damaged(cause error) error {
	return event.Errorf(event.ErrDamaged, "what this browser has stored is damaged, and has been left as it is (%v); restore a backup, or delete the event", cause)
}

// decode leaves value alone if there is no text.
func decode[T any](text string, value *T) error {
	if text == "" {
		return nil
	}
	if err := json.Unmarshal([]byte(text), value); err != nil {
		return damaged(err)
	}
	return nil
}

func get[T any](s *store, key string) (value T, err error) {
	texts, err := s.db.get(key)
	if err == nil {
		err = decode(texts[0], &value)
	}
	return value, err
}

// Changed refuses a database that a newer dicebout has written to, perhaps in another window.
func (s *store) Changed() (bool, error) {
	now, err := s.db.revision()
	if err != nil || now == s.seen {
		return false, err
	}
	found, err := get[int](s, formatKey)
	switch {
	case err != nil:
		return false, err
	case found > version:
		return false, lang.Errorf("the events in this browser were stored by a newer dicebout; open them with that one")
	}
	s.seen = now
	return true, nil
}

func (s *store) Stamp(code string) (venue.Stamp, error) {
	summary, err := get[storedSummary](s, summaryPrefix+code)
	if errors.Is(err, event.ErrDamaged) {
		return -1, nil // so that it can still be deleted
	}
	return summary.Stamp, err
}

func (s *store) Load(code string) (e event.Event, _ venue.Stamp, _ error) {
	texts, err := s.db.get(summaryPrefix+code, eventKey(code))
	if err != nil {
		return e, 0, err
	}
	var summary storedSummary
	err = cmp.Or(decode(texts[0], &summary), decode(texts[1], &e))
	e.Code = code
	return e, summary.Stamp, err
}

func (s *store) Reversal(code string, action int) (*event.Reversal, error) {
	reversal, err := get[*event.Reversal](s, reversalKey(code, action))
	if err == nil && reversal == nil {
		err = damaged(lang.Errorf("action %d is missing", action))
	}
	return reversal, err
}

func (s *store) List() ([]venue.Summary, error) {
	texts, err := s.db.list(summaryPrefix)
	list := make([]venue.Summary, len(texts))
	for i, key := range slices.Sorted(maps.Keys(texts)) {
		var row storedSummary
		_ = decode(texts[key], &row) // damage is reported when the event is loaded
		list[i] = venue.Summary{
			Code: strings.TrimPrefix(key, summaryPrefix), Created: row.Created.Local(), Format: row.Format, Settings: row.Settings,
			Players: row.Players, Matches: row.Matches, Done: row.Done,
		}
	}
	slices.SortStableFunc(list, func(a, b venue.Summary) int { return b.Created.Compare(a.Created) })
	return list, err
}

func (s *store) Setting(name string) (string, error) { return get[string](s, settingPrefix+name) }

// Scrub has nothing to do: a browser decides for itself when to compact its files.
func (*store) Scrub() error { return nil }

func (*store) Close() error { return nil }
