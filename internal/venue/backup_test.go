package venue_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/venue"
)

func TestABackupHasPredictionsAndNoKeysOrSeats(t *testing.T) {
	v := open(t, t.TempDir())
	e := create(t, v, "judo", 2, event.Spec{})
	token := must(v.Join(e.Code, "", 1))
	must(v.Play(e.Code, token, event.Predict{Category: "time"}))
	file := string(must(v.Backup(e.Code)))
	if strings.Contains(file, venue.SeatKey(token)) || strings.Contains(file, must(v.OrganiserKey())) || len(must(v.Event(e.Code)).Seats) != 1 {
		t.Errorf("the backup has a secret, or freed a seat: %s", file)
	}
	if restored := must(open(t, t.TempDir()).Restore(t.Context(), strings.NewReader(file), venue.Refuse)); restored.Prediction(1) != "time" {
		t.Error("the prediction was lost")
	}
}

func TestRestoringNeverOverwritesSilently(t *testing.T) {
	v := open(t, t.TempDir())
	e := create(t, v, "judo", 2, event.Spec{Settings: event.Settings{Title: "Cup"}})
	file := must(v.Backup(e.Code))
	must(v.Apply(t.Context(), e.Code, event.Record{Match: 1, Winner: 1}, agreed))
	watcher := must(v.Watch(e.Code, 0))
	played := func() bool { return watcher.Event().Match(1).Result != nil }

	_, err := v.Restore(t.Context(), bytes.NewReader(file), venue.Refuse)
	if taken, ok := errors.AsType[*venue.TakenError](err); !ok || taken.Title != "Cup" || !played() {
		t.Errorf("got %v", err)
	}
	if copied := must(v.Restore(t.Context(), bytes.NewReader(file), venue.KeepBoth)); copied.Code == e.Code || !played() {
		t.Error("keeping both changed the first")
	}
	if must(v.Restore(t.Context(), bytes.NewReader(file), venue.Replace)); played() || len(must(v.List())) != 2 {
		t.Error("the event was not replaced")
	}
}

// resealed is a backup with some of its contents replaced, and a checksum that fits them.
func resealed(file []byte, old, replacement string) io.Reader {
	var parts struct{ Contents json.RawMessage }
	_ = json.Unmarshal(file, &parts)
	contents := strings.Replace(string(parts.Contents), old, replacement, 1)
	return strings.NewReader(fmt.Sprintf(`{"kind":"dicebout event","version":1,"sha256":"%x","contents":%s}`, sha256.Sum256([]byte(contents)), contents))
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestBadBackupsAreRefused(t *testing.T) {
	v, file := open(t, t.TempDir()), bytes.TrimSpace(must(os.ReadFile("testdata/backup-1.json")))
	edited := func(old, replacement string) io.Reader {
		return strings.NewReader(strings.Replace(string(file), old, replacement, 1))
	}
	for i, test := range []struct {
		file  io.Reader
		words string
	}{
		{strings.NewReader(""), "not the backup"},
		{strings.NewReader("Name,Group\nAda,Owls\n"), "not the backup"},
		{strings.NewReader(`{"version":9}`), "not the backup"},
		{endless{}, "too large"},
		{edited(`"version":1`, `"version":2`), "newer"},
		{resealed(file, `"ranking":2`, `"ranking":3`), "newer"},
		{bytes.NewReader(file[:len(file)/2]), "damaged"},
		{edited("Cyrus", "Cyrvs"), "damaged"},
		{resealed(file, `"winner":0`, `"winner":3`), "damaged"},
		{resealed(file, `"winner":0`, `"winner":1`), "damaged"},
		{resealed(file, "8-7-8", "8-9-8"), "damaged"},
		{resealed(file, "Cyrus", `\u001b[2J`), "damaged"},
		{resealed(file, `"code":"`, `"code":"../`), "damaged"},
		{resealed(file, `"matches":[`, `"matches":[null,`), "damaged"},
		{resealed(file, `"history":[`, `"history":[{},`), "damaged"},
	} {
		if _, err := v.Restore(t.Context(), test.file, venue.Replace); !errors.Is(err, event.ErrRefused) || !strings.Contains(err.Error(), test.words) {
			t.Errorf("file %d: got %v, want %q", i, err, test.words)
		}
	}
	if list := must(v.List()); len(list) > 0 {
		t.Errorf("stored: %+v", list)
	}

	var indented bytes.Buffer
	wantKind(t, json.Indent(&indented, file, "", "\t"), nil)
	savedAgain := strings.ReplaceAll(indented.String(), "\n", "\r\n")
	for _, text := range []string{"\ufeff" + savedAgain, must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(savedAgain))} {
		must(v.Restore(t.Context(), strings.NewReader(text), venue.Replace))
	}
}
