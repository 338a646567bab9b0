// Package venuetest opens venues for tests.
package venuetest

import (
	"testing"

	"github.com/dicebout/dicebout/internal/event/eventtest"
	"github.com/dicebout/dicebout/internal/venue"
	"github.com/dicebout/dicebout/internal/venue/sqlite"
)

// Open opens a venue on the SQLite store in a folder, until the test ends.
func Open(t testing.TB, dir string) *venue.Venue {
	t.Helper()
	store, err := sqlite.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	v := venue.New(store, eventtest.Games)
	t.Cleanup(func() { v.Close() })
	return v
}
