package browsertest

import (
	"bytes"
	"os"
	"os/exec"
	"testing"
	"time"
)

// startProcess runs a program until the test ends, and passes on each line that it prints.
func startProcess(t testing.TB, cmd *exec.Cmd, onLine func(string)) error {
	output := &lineWriter{onLine: onLine}
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = output, output, 5*time.Second
	stop := prepareToStop(cmd)
	if err := cmd.Start(); err != nil {
		return err
	}
	t.Cleanup(func() {
		stop()
		_ = cmd.Wait() // it was told to end, so its status means nothing
	})
	return nil
}

// profileDir is like t.TempDir, but does not fail the test if a closing browser is still writing there.
func profileDir(t testing.TB) (string, error) {
	dir, err := os.MkdirTemp("", "dicebout-browser")
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir, err
}

type lineWriter struct {
	pending []byte
	onLine  func(string)
}

func (w *lineWriter) Write(text []byte) (int, error) {
	w.pending = append(w.pending, text...)
	for {
		line, rest, found := bytes.Cut(w.pending, []byte("\n"))
		if !found {
			return len(text), nil
		}
		w.onLine(string(line))
		w.pending = rest
	}
}
