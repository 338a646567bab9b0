package venue_test

import (
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/venue"
	"github.com/dicebout/dicebout/internal/venue/sqlite"
	"github.com/dicebout/dicebout/internal/venue/storetest"
)

// Each testdata/format-N.db.gz is a store as that format was first written, and its .txt is what it
// holds. Never write a store again: add a pair for each new format. In format-1-medals, the first
// version of the ranking gives medals that today's would not.
func TestEveryFormatStillOpens(t *testing.T) {
	fixtures := must(filepath.Glob("testdata/format-*.db.gz"))
	if len(fixtures) == 0 {
		t.Fatal("no fixtures")
	}
	for _, fixture := range fixtures {
		storetest.CheckFixture(t, open(t, unpack(t, fixture)), strings.TrimSuffix(fixture, ".db.gz")+".txt")
	}
}

func unpack(t *testing.T, fixture string) (dir string) {
	dir = t.TempDir()
	packed := must(os.Open(fixture))
	defer packed.Close()
	wantKind(t, os.WriteFile(filepath.Join(dir, sqlite.FileName), must(io.ReadAll(must(gzip.NewReader(packed)))), 0o600), nil)
	return dir
}

// Each testdata/backup-N.json is a backup as that version was first written.
func TestEveryBackupStillRestores(t *testing.T) {
	v, file := open(t, t.TempDir()), must(os.Open("testdata/backup-1.json"))
	defer file.Close()
	must(v.Restore(t.Context(), file, venue.Refuse))
	storetest.CheckFixture(t, v, "testdata/backup-1.txt")
}
