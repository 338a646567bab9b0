package cli

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"dicebout": func() { os.Exit(Main()) }})
}

// TestScripts runs the real program on each transcript in testdata/script.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("DICEBOUT_DATA", env.WorkDir+"/data")
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"refuses": refuses, "fits": fits},
	})
}

// refuses STATUS ARGS… runs dicebout, and expects that exit status, no result and a short message.
func refuses(ts *testscript.TestScript, _ bool, args []string) {
	exit, ok := errors.AsType[*exec.ExitError](ts.Exec("dicebout", args[1:]...))
	if !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
		ts.Fatalf("got %v, want exit status %s", exit, args[0])
	}
	if lines := strings.Count(ts.ReadFile("stderr"), "\n"); lines < 1 || lines > 2 || ts.ReadFile("stdout") != "" {
		ts.Fatalf("want one or two lines on standard error and nothing on standard output")
	}
}

// fits expects standard output to fit 80 columns.
func fits(ts *testscript.TestScript, _ bool, _ []string) {
	for row := range strings.SplitSeq(ts.ReadFile("stdout"), "\n") {
		if ansi.StringWidth(row) > width {
			ts.Fatalf("too wide: %s", row)
		}
	}
}
