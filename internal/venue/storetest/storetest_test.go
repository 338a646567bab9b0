package storetest_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/venue"
	"github.com/dicebout/dicebout/internal/venue/storetest"
)

// The suite must ask for nothing that only SQLite can do. This store has no more than a browser has:
// JSON under keys, and a lock.
func TestAStoreOfKeysAndValuesPasses(t *testing.T) {
	storetest.Run(t, func(*testing.T) storetest.Place {
		shared := &keyValueStore{values: map[string][]byte{}}
		return func() venue.Store { return shared }
	})
}

type keyValueStore struct {
	writer, mu sync.Mutex
	values     map[string][]byte
}

type storedEvent struct {
	Event event.Event
	Stamp venue.Stamp
}

func get[T any](s *keyValueStore, key string) (value T, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if body := s.values[key]; body != nil {
		err = json.Unmarshal(body, &value)
	}
	return value, err
}

func (s *keyValueStore) Update(change func() (venue.Writes, error)) error {
	if !s.writer.TryLock() {
		return venue.ErrBusy
	}
	defer s.writer.Unlock()
	writes, err := change()
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, save := range writes.Saves {
		e := save.After
		if s.values[e.Code+"/"], _ = json.Marshal(storedEvent{*e, save.Stamp}); save.Reversal != nil {
			s.values[fmt.Sprint(e.Code, "/", e.Progress.Last.Number)], _ = json.Marshal(save.Reversal)
		}
	}
	for _, code := range writes.Deletes {
		maps.DeleteFunc(s.values, func(key string, _ []byte) bool { return strings.HasPrefix(key, code+"/") })
	}
	for name, value := range writes.Settings {
		s.values[name], _ = json.Marshal(value)
	}
	return nil
}

func (s *keyValueStore) Load(code string) (event.Event, venue.Stamp, error) {
	stored, err := get[storedEvent](s, code+"/")
	return stored.Event, stored.Stamp, err
}

func (s *keyValueStore) Stamp(code string) (venue.Stamp, error) {
	stored, err := get[struct{ Stamp venue.Stamp }](s, code+"/")
	return stored.Stamp, err
}

func (s *keyValueStore) Reversal(code string, action int) (*event.Reversal, error) {
	r, err := get[*event.Reversal](s, fmt.Sprint(code, "/", action))
	if r == nil {
		return nil, event.ErrDamaged
	}
	return r, err
}

func (s *keyValueStore) List() (list []venue.Summary, _ error) {
	for key := range s.values {
		if code, isEvent := strings.CutSuffix(key, "/"); isEvent {
			e, _, _ := s.Load(code)
			matches, done := e.Count()
			list = append(list, venue.Summary{Code: code, Created: e.Created, Format: e.Format, Settings: e.Settings, Players: len(e.People), Matches: matches, Done: done})
		}
	}
	slices.SortFunc(list, func(a, b venue.Summary) int { return b.Created.Compare(a.Created) })
	return list, nil
}

func (s *keyValueStore) Setting(name string) (string, error) { return get[string](s, name) }
func (*keyValueStore) Changed() (bool, error)                { return true, nil }
func (*keyValueStore) Scrub() error                          { return nil }
func (*keyValueStore) Close() error                          { return nil }
