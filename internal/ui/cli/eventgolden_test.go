package cli

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/golden"
)

// TestEventTranscripts runs the lines that start with "$ event" in each file of testdata/event, and
// holds the file to what they print. A word with spaces in it is written in single quotes.
func TestEventTranscripts(t *testing.T) {
	const class = "Name,Group\nAda Okafor,Owls\nBen,Owls\nCy,Owls\nDev,Foxes\nEli,Foxes\nFlo,Foxes\nGus,Foxes\n"
	words, created := regexp.MustCompile(`'[^']*'|\S+`), regexp.MustCompile(`\d{4}-\d\d-\d\d[T ][\d:]+Z?`)
	files, err := filepath.Glob("testdata/event/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatal("no transcripts", err)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			transcript, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			var got strings.Builder
			data := t.TempDir()
			for line := range strings.Lines(strings.ReplaceAll(string(transcript), "\r", "")) {
				if !strings.HasPrefix(line, "$ event ") {
					continue
				}
				args := words.FindAllString(line, -1)[1:]
				for i := range args {
					args[i] = strings.Trim(args[i], "'")
				}
				cmd := exec.Command("dicebout", args...)
				cmd.Env = append(os.Environ(), "DICEBOUT_DATA="+data, "GORACE=atexit_sleep_ms=0")
				cmd.Stdin = strings.NewReader(class)
				out, err := cmd.CombinedOutput()
				got.WriteString(line + created.ReplaceAllString(strings.NewReplacer("\r", "", "\ufeff", "").Replace(string(out)), "DATE"))
				if err != nil {
					fmt.Fprintf(&got, "[%v]\n", err)
				}
				got.WriteByte('\n')
			}
			golden.Check(t, file, got.String())
		})
	}
}
