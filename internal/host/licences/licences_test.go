package licences

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/host/toolchain"
)

func TestTheProgramHasALicenceForWhatItLinks(t *testing.T) {
	notices, err := Collect(t.Context(), "github.com/dicebout/dicebout/cmd/dicebout", toolchain.Platform{OS: "windows", Arch: "amd64"})
	if err != nil {
		t.Fatal(err)
	}
	if own := notices[0]; own.Module != "github.com/dicebout/dicebout" || !strings.Contains(own.Text, "The dicebout authors") {
		t.Errorf("the first notice is of %s", own.Module)
	}
	text := Text(notices)
	for _, want := range []string{"modernc.org/sqlite v", "(LICENSE-SQLITE)", "github.com/spf13/cobra v", "Apache License", "Go: its runtime", "The Go Authors"} {
		if !strings.Contains(text, want) {
			t.Errorf("the licences lack %q", want)
		}
	}
	if strings.Contains(text, "chromedp") {
		t.Error("the licences name a module that only tests use")
	}
}

func TestNoticesComeFromLinkedFoldersAndThoseAbove(t *testing.T) {
	m := module{"example.org/m", "v1.0.0", t.TempDir()}
	for _, name := range []string{"LICENSE.txt", "license.go", "a/NOTICE", "a/b/b.go", "unused/LICENSE"} {
		path := filepath.Join(m.Dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte("terms"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	got, err := m.notices([]string{filepath.Join(m.Dir, "a", "b")})
	if want := []Notice{{"example.org/m v1.0.0", "LICENSE.txt", "terms"}, {"example.org/m v1.0.0", "a/NOTICE", "terms"}}; !slices.Equal(got, want) {
		t.Errorf("got %v (%v), want %v", got, err, want)
	}
	if text := Text(got); strings.Count(text, "terms") != 1 || strings.Count(text, "example.org/m") != 2 {
		t.Errorf("shared terms are written as:\n%s", text)
	}

	m.Dir = filepath.Join(m.Dir, "a", "b")
	if _, err := m.notices([]string{m.Dir}); err == nil || !strings.Contains(err.Error(), "no licence") {
		t.Errorf("a module without a licence gave %v", err)
	}
}
