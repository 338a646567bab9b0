// Package examples has programs that use the library. Its test holds the manual to them.
package examples

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// Each program's own test checks its output, so a page that quotes them is right too.
func TestTheManualQuotesTheExamples(t *testing.T) {
	paths, _ := filepath.Glob("*/main*.go")
	var programs string
	for _, path := range paths {
		programs += read(t, path)
	}
	quotable := map[string]string{"go": programs, "text": strings.ReplaceAll(programs, "\t// ", "")}
	blocks := regexp.MustCompile("(?s)```(go|text)\n(.*?)```").FindAllStringSubmatch(read(t, "../docs/reference/go-library.md"), -1)
	if len(blocks) == 0 {
		t.Fatal("the page has no examples")
	}
	for _, block := range blocks {
		if !strings.Contains(quotable[block[1]], block[2]) {
			t.Errorf("no example has this:\n%s", block[2])
		}
	}
}
