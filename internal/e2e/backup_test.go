package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/browsertest"
)

func TestAnEventGoesFromTheFileToTheProgramAndBack(t *testing.T) {
	t.Parallel()
	browsertest.InEachEngine(t, func(t *testing.T, engine browsertest.Engine) {
		file := saveSingleFile(t)
		first := newUser(t, browsertest.Options{Engine: engine})
		first.open(file)
		first.draws(classOf(5))
		code := first.URL()[strings.LastIndex(first.URL(), "/")+1:]
		first.records(1, 1)
		first.records(2, 2)
		tables, original := first.Text("#grid"), first.savesABackup()

		data, path := t.TempDir(), filepath.Join(t.TempDir(), "backup.json")
		if err := os.WriteFile(path, []byte(original), 0o600); err != nil {
			t.Fatal(err)
		}
		run(t, "event", "restore", path, "--data", data)
		run(t, "event", "backup", code, "--data", data, "--output", path)
		returned, err := os.ReadFile(path)
		if err != nil || string(returned) != original {
			t.Fatalf("the program changed the backup (%v) from\n%s\nto\n%s", err, original, returned)
		}

		second := newUser(t, browsertest.Options{Engine: engine})
		second.open(file)
		second.tap("Events")
		second.Exec(`{ const chosen = new DataTransfer();
			chosen.items.add(new File([` + browsertest.Quote(string(returned)) + `], "backup.json"));
			document.querySelector("#restore [type=file]").files = chosen.files; }`)
		second.tap("Restore")
		if got := second.Text("#grid"); got != tables {
			t.Errorf("the tables were\n%s\nand are now\n%s", tables, got)
		}
		if again := second.savesABackup(); again != original {
			t.Errorf("the second browser's backup is\n%s\nbut the first's was\n%s", again, original)
		}
		second.tap("Undo the result of match 2")
	})
}

func (u user) savesABackup() string {
	u.t.Helper()
	u.tap("Settings")
	return u.downloads(browsertest.Labelled("Save a backup"))
}

// run runs a dicebout command to its end.
func run(t *testing.T, args ...string) {
	t.Helper()
	cmd := exec.Command(os.Args[0], args...)
	cmd.Env = append(os.Environ(), beProgram+"=1")
	if _, err := cmd.StdinPipe(); err != nil { // it ends if its input does
		t.Fatal(err)
	}
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("dicebout %s: %v\n%s", strings.Join(args, " "), err, output)
	}
}
