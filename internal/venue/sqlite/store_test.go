package sqlite

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/eventtest"
	"github.com/dicebout/dicebout/internal/venue"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// stocked is an open store in a new folder, with one event.
func stocked(t *testing.T) (*Store, *event.Event) {
	t.Helper()
	s, err := Open(filepath.Join(t.TempDir(), "data"))
	check(t, err)
	t.Cleanup(func() { s.Close() })
	e, err := event.New(event.Spec{Rules: eventtest.Rules(t, "boxing"), Roster: eventtest.Roster(60), Rounds: 5}, eventtest.Seeded(1))
	check(t, err)
	e = e.Named("BCDFGH", time.Now())
	check(t, save(s, nil, event.Change{Event: e}))
	return s, e
}

func save(s *Store, before *event.Event, change event.Change) error {
	return s.Update(func() (venue.Writes, error) {
		save := venue.Save{Before: before, After: change.Event, Stamp: 1}
		if change.Reversal != nil {
			save.History = []*event.Reversal{change.Reversal}
		}
		return venue.Writes{Saves: []venue.Save{save}}, nil
	})
}

func load(s *Store, code string) (*event.Event, error) {
	stored, _, err := s.Load(code)
	if err != nil {
		return nil, err
	}
	return event.Restore(stored, eventtest.Games)
}

func TestStoreIsPrivateAndDurable(t *testing.T) {
	s, _ := stocked(t)
	for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": "2", "secure_delete": "1"} {
		var got string
		if check(t, s.row("PRAGMA "+pragma, nil, &got)); got != want {
			t.Errorf("%s is %s, want %s", pragma, got, want)
		}
	}
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no modes; the user's data folder is private already")
	}
	for _, path := range []string{filepath.Dir(s.path), s.path, s.path + "-wal", s.path + "-shm"} {
		info, err := os.Stat(path)
		if check(t, err); info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has mode %v", path, info.Mode())
		}
	}
}

func TestARefusedFileIsLeftAsItWas(t *testing.T) {
	for name, test := range map[string]struct {
		sql   string
		bytes func([]byte) []byte
		want  error
	}{
		"newer":              {sql: fmt.Sprint("PRAGMA user_version = ", version+1), want: errNewer},
		"newer, with no log": {sql: "PRAGMA journal_mode = DELETE; PRAGMA user_version = 999", want: errNewer},
		"foreign":            {sql: "PRAGMA application_id = 0; PRAGMA user_version = 0", want: errForeign},
		"text":               {bytes: func([]byte) []byte { return []byte("not a database, just some words\n") }, want: errDamaged},
		"one byte":           {bytes: func([]byte) []byte { return []byte("x") }, want: errDamaged},
		"cut short":          {bytes: func(b []byte) []byte { return b[:len(b)/2] }, want: errDamaged},
		"a page overwritten": {bytes: func(b []byte) []byte {
			copy(b[len(b)-4096:], bytes.Repeat([]byte{0xAA}, 4096))
			return b
		}, want: errDamaged},
	} {
		t.Run(name, func(t *testing.T) {
			s, _ := stocked(t)
			if test.sql != "" {
				check(t, s.run(test.sql))
			}
			check(t, s.Close())
			before, err := os.ReadFile(s.path)
			if check(t, err); test.bytes != nil {
				before = test.bytes(before)
				check(t, os.WriteFile(s.path, before, 0o600))
			}
			if _, err = Open(filepath.Dir(s.path)); !errors.Is(err, test.want) || !strings.Contains(err.Error(), s.path) {
				t.Errorf("got %v, want %v", err, test.want)
			}
			if after, _ := os.ReadFile(s.path); !bytes.Equal(before, after) {
				t.Error("the file was changed")
			}
		})
	}
}

func TestMissingOrGarbledRowsAreDamage(t *testing.T) {
	for _, harm := range []string{
		"DELETE FROM names WHERE id = 5",
		"DELETE FROM entrants WHERE id = 60",
		"UPDATE matches SET body = '{' WHERE id = 1",
		"INSERT INTO moves VALUES ('BCDFGH', 1, 3, '6-6')",
		"UPDATE events SET format = '{}'",
		"UPDATE matches SET body = json_set(body, '$.judge', body ->> '$.sides[0]') WHERE id = 1",
	} {
		s, e := stocked(t)
		check(t, s.run(harm))
		if _, err := load(s, e.Code); !errors.Is(err, errDamaged) {
			t.Errorf("%s: got %v", harm, err)
		}
	}
}

func TestAFullDiskChangesNothing(t *testing.T) {
	s, e := stocked(t)
	change, err := e.Apply(event.Autoplay{Random: eventtest.Seeded(1)}, event.Consent{})
	check(t, err)
	// SQLite raises this to the present size, and then answers as it does when the disk is full.
	check(t, s.run("PRAGMA max_page_count = 1"))
	if err := save(s, e, change); !errors.Is(err, errFull) {
		t.Fatalf("got %v, want %v", err, errFull)
	}
	if stored, err := load(s, e.Code); err != nil || !eventtest.Same(stored, e) {
		t.Fatalf("the event was changed: %v", err)
	}
	check(t, s.run("PRAGMA max_page_count = 1000000"))
	check(t, save(s, e, change))
	if stored, err := load(s, e.Code); err != nil || !eventtest.Same(stored, change.Event) {
		t.Fatalf("with room again, the change was not kept: %v", err)
	}
}

func TestADamagedEventIsListedWithTheRest(t *testing.T) {
	s, e := stocked(t)
	check(t, save(s, nil, event.Change{Event: e.Named("SOUND", e.Created)}))
	check(t, s.run("UPDATE events SET format = '{', settings = '7' WHERE code = 'BCDFGH'"))
	if list, err := s.List(); err != nil || len(list) != 2 || list[0].Format.Game != "boxing" || list[1].Code != e.Code {
		t.Errorf("got %+v, %v", list, err)
	}
}

// The venue shows no change that was refused, so it must be told to look at the file again.
func TestAWriteThatWasRefusedAndYetStoredIsNoticed(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not let an open file be moved")
	}
	s, _ := stocked(t)
	dir := filepath.Dir(s.path)
	_, err := s.Changed()
	check(t, err)
	err = s.Update(func() (venue.Writes, error) {
		return venue.Writes{Settings: map[string]string{"port": "1"}}, os.Rename(dir, dir+"-moved")
	})
	check(t, os.Rename(dir+"-moved", dir))
	if changed, _ := s.Changed(); !errors.Is(err, errRemoved) || !changed {
		t.Errorf("got %v, and changed is %t", err, changed)
	}
}

func TestAFolderThatCannotBeMade(t *testing.T) {
	s, _ := stocked(t)
	if _, err := Open(filepath.Join(s.path, "below-a-file")); err == nil || !strings.Contains(err.Error(), "choose another data folder") {
		t.Errorf("got %v", err)
	}
}
