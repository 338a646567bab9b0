//go:build !js

package browser

import (
	"encoding/json"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/eventtest"
	"github.com/dicebout/dicebout/internal/venue"
	"github.com/dicebout/dicebout/internal/venue/storetest"
)

// A memory stands in for IndexedDB where there is no browser.
type memory struct {
	writer, mu sync.Mutex
	values     map[string]string
	commits    int
	// beforeCommit, if set, runs once, as a window with no lock might.
	beforeCommit func()
}

func (m *memory) revision() (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.commits, nil
}

func (m *memory) get(keys ...string) (texts []string, _ error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, key := range keys {
		texts = append(texts, m.values[key])
	}
	return texts, nil
}

func (m *memory) list(prefix string) (map[string]string, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	texts := maps.Clone(m.values)
	maps.DeleteFunc(texts, func(key, _ string) bool { return !strings.HasPrefix(key, prefix) })
	return texts, nil
}

func (m *memory) lock() (bool, error) { return m.writer.TryLock(), nil }

func (m *memory) unlock() error {
	m.writer.Unlock()
	return nil
}

func (m *memory) commit(revision int, c changes) (bool, error) {
	if first := m.beforeCommit; first != nil {
		m.beforeCommit = nil
		first()
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if revision != m.commits {
		return false, nil
	}
	maps.DeleteFunc(m.values, func(key, _ string) bool {
		return slices.Contains(c.Remove, key) || slices.ContainsFunc(c.RemovePrefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
	})
	maps.Copy(m.values, c.Put)
	m.commits++
	return true, nil
}

type withoutLocks struct{ *memory }

func (withoutLocks) lock() (bool, error) { return true, nil }
func (withoutLocks) unlock() error       { return nil }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func openVenue(t *testing.T, db database) *venue.Venue {
	v := venue.New(must(open(db)), eventtest.Games)
	t.Cleanup(func() { v.Close() })
	return v
}

func TestItIsAStore(t *testing.T) {
	storetest.Run(t, func(*testing.T) storetest.Place {
		db := &memory{values: map[string]string{}}
		return func() venue.Store { return must(open(db)) }
	})
}

func TestWithoutLocksNeitherWindowsResultIsLost(t *testing.T) {
	db := &memory{values: map[string]string{}}
	first, second := openVenue(t, withoutLocks{db}), openVenue(t, withoutLocks{db})
	e := must(first.Create(event.Spec{Rules: eventtest.Rules(t, "judo"), Roster: eventtest.Roster(4), Rounds: 1, Listed: true}, nil))
	db.beforeCommit = func() { must(second.Apply(t.Context(), e.Code, event.Record{Match: 2, Winner: 3}, event.Consent{})) }
	must(first.Apply(t.Context(), e.Code, event.Record{Match: 1, Winner: 1}, event.Consent{}))
	if e = must(second.Event(e.Code)); !e.Over() || e.Progress.Last.Number != 2 {
		t.Errorf("stored: %s", eventtest.State(t, e))
	}
}

func TestADamagedEventIsListedWithTheRest(t *testing.T) {
	db := &memory{values: map[string]string{}}
	v, spec := openVenue(t, db), event.Spec{Rules: eventtest.Rules(t, "judo"), Roster: eventtest.Roster(4)}
	sound, damaged := must(v.Create(spec, nil)), must(v.Create(spec, nil))
	db.mu.Lock()
	db.values[summaryPrefix+damaged.Code] = "{"
	db.mu.Unlock()
	if list, err := v.List(); err != nil || len(list) != 2 || list[0].Code != sound.Code || list[1].Code != damaged.Code {
		t.Errorf("got %+v, %v", list, err)
	}
}

func TestANewerFormatIsRefused(t *testing.T) {
	if _, err := open(&memory{values: map[string]string{formatKey: "2"}}); err == nil || !strings.Contains(err.Error(), "newer") {
		t.Errorf("got %v", err)
	}
}

// Each testdata/format-N.json is a database as that format was first written, and its .txt is what it
// holds. Never write them again: add a pair for each new format.
func TestEveryFormatStillOpens(t *testing.T) {
	db := &memory{}
	if err := json.Unmarshal(must(os.ReadFile("testdata/format-1.json")), &db.values); err != nil {
		t.Fatal(err)
	}
	storetest.CheckFixture(t, openVenue(t, db), "testdata/format-1.txt")
}
