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
	writeFiles(t, m.Dir, map[string]string{"LICENSE.txt": "terms", "license.go": "", "a/NOTICE": "terms", "a/b/b.go": "", "unused/LICENSE": "others"})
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

// The go command gives no folder for a module that is vendored.
func TestVendoredModulesHaveTheirNotices(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("GOFLAGS", "-mod=vendor")
	writeFiles(t, ".", map[string]string{
		"go.mod":                         "module example.org/app\ngo 1.24\nrequire golang.org/x/m v1.0.0\n",
		"main.go":                        "package main\nimport _ \"golang.org/x/m/a/b\"\nfunc main() {}\n",
		"LICENSE":                        "ours",
		"vendor/modules.txt":             "# golang.org/x/m v1.0.0\n## explicit; go 1.24\ngolang.org/x/m/a/b\n",
		"vendor/golang.org/x/m/LICENSE":  "theirs",
		"vendor/golang.org/x/m/a/b/b.go": "package b\n",
	})
	got, err := Collect(t.Context(), ".", toolchain.Platform{})
	want := []Notice{{"example.org/app", "LICENSE", "ours"}, {"golang.org/x/m v1.0.0", "LICENSE", "theirs"}}
	if err != nil || !slices.Equal(got[:len(got)-1], want) { // the last is Go's own
		t.Errorf("got %.60q (%v), want %q", got, err, want)
	}
}

func writeFiles(t *testing.T, dir string, files map[string]string) {
	t.Helper()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
