package browser

import (
	"syscall/js"
	"testing"

	"github.com/dicebout/dicebout/internal/venue"
	"github.com/dicebout/dicebout/internal/venue/storetest"
)

// TestInABrowser runs these.

func openEmpty(t *testing.T) storetest.Place {
	if _, err := ask[bool](indexedDB{js.Global().Get("diceboutStorage")}, request{Op: "erase"}); err != nil {
		t.Fatal(err)
	}
	return func() venue.Store {
		s, err := Open()
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
}

func TestIndexedDBIsAStore(t *testing.T) { storetest.Run(t, openEmpty) }

func TestAStaleCommitIsRefused(t *testing.T) {
	db := openEmpty(t)().(*store).db
	revision, _ := db.revision()
	c, _ := encode(venue.Writes{})
	for _, want := range []bool{true, false} {
		if committed, err := db.commit(revision, c); committed != want || err != nil {
			t.Errorf("committed is %t, want %t: %v", committed, want, err)
		}
	}
}
