// Package golden holds tests to files of expected text that a person can read.
// "go test -tags update ./..." rewrites the files, and the diff is then the thing to review.
package golden

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Check compares text with the file at a path.
func Check(t testing.TB, path, text string) {
	t.Helper()
	if Updating {
		if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v; go test -tags update writes it", err)
	}
	if diff := difference(strings.ReplaceAll(string(want), "\r\n", "\n"), text); diff != "" {
		t.Errorf("%s%s\nIf the change is meant, run go test -tags update and review the diff.", path, diff)
	}
}

// difference shows the lines from the first that differs to the last, or as many as are worth reading.
func difference(want, got string) string {
	if want == got {
		return ""
	}
	const mostShown = 12
	was, now, line := strings.Split(want, "\n"), strings.Split(got, "\n"), 1
	for len(was) > 0 && len(now) > 0 && was[0] == now[0] {
		was, now, line = was[1:], now[1:], line+1
	}
	for len(was) > 0 && len(now) > 0 && was[len(was)-1] == now[len(now)-1] {
		was, now = was[:len(was)-1], now[:len(now)-1]
	}
	var diff strings.Builder
	fmt.Fprintf(&diff, ":%d:", line)
	for _, text := range was[:min(len(was), mostShown)] {
		diff.WriteString("\n- " + text)
	}
	for _, text := range now[:min(len(now), mostShown)] {
		diff.WriteString("\n+ " + text)
	}
	return diff.String()
}
