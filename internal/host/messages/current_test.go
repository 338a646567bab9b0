package messages

import (
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/lang"
)

func TestEveryCatalogueHasExactlyTheProgramsMessages(t *testing.T) {
	source := os.DirFS("../../..")
	found, err := Extract(source)
	if err != nil {
		t.Fatal(err)
	}
	names, err := fs.Glob(source, Folder+"/*.po")
	if err != nil || len(names) == 0 {
		t.Fatalf("there are no catalogues: %v", err)
	}
	for _, name := range names {
		file, err := fs.ReadFile(source, name)
		if err != nil {
			t.Fatal(err)
		}
		code := strings.TrimSuffix(path.Base(name), ".po")
		if faults := lang.Check(code, string(file), found); faults != nil {
			t.Errorf("%s has %d faults, which \"go run ./cmd/messages %s\" lists. The first is that %v.", name, len(faults), code, faults[0])
		}
	}
}
