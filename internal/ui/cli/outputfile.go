package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/lang"
)

// addOutput gives a command --output, which sends its result to a file. A shell's ">" is not enough:
// Windows PowerShell 5 re-encodes what passes through it.
func addOutput(cmd *cobra.Command) {
	if cmd.Flags().Lookup("output") == nil {
		cmd.Flags().StringP("output", "o", "", "write the result to `FILE`")
	}
}

// honourOutput makes every command that has --output obey it.
func honourOutput(cmd *cobra.Command) {
	for _, sub := range cmd.Commands() {
		honourOutput(sub)
	}
	output, run := cmd.Flags().Lookup("output"), cmd.RunE
	if output == nil {
		return
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		path := output.Value.String()
		format := formatFor(cmd, path)
		switch {
		case output.Changed && path == "":
			return wrongCall(lang.Errorf("--output needs the name of a file"))
		case path != "" && path != "-":
			return writeFile(path, func(file *os.File) error {
				cmd.SetOut(file)
				return run(cmd, args)
			})
		case format == formatXLSX && onTerminal(cmd.OutOrStdout()):
			return wrongCallf("a workbook cannot be shown here: add --output FILE.xlsx")
		}
		return run(cmd, args)
	}
}

// formatFor is the command's format. Unless --format is given, the ending of a file's name sets it.
func formatFor(cmd *cobra.Command, path string) string {
	flag := cmd.Flags().Lookup("format")
	if flag == nil {
		return ""
	}
	ending := strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
	if format, ok := flag.Value.(*choiceFlag); ok && !flag.Changed && slices.Contains(format.choices, ending) {
		format.value = ending
	}
	return flag.Value.String()
}

// writeFile replaces a file only once all of the new one is written, so that a refusal, a full disk
// or Ctrl-C leaves the old one as it was.
func writeFile(path string, write func(*os.File) error) error {
	target := path
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		target = linked
	}
	draft, flags := fmt.Sprintf("%s.%06d.tmp", target, rand.N(1_000_000)), os.O_WRONLY|os.O_CREATE|os.O_EXCL
	mode := fs.FileMode(0o666)
	if old, err := os.Stat(target); err == nil && old.Mode().IsRegular() {
		mode = old.Mode().Perm()
	} else if err == nil { // a device or a pipe cannot be replaced
		draft, flags = target, os.O_WRONLY
	}
	file, err := os.OpenFile(draft, flags, mode)
	if err != nil {
		return cannotWrite(path, err)
	}
	if draft != target {
		defer os.Remove(draft)
	}
	err = write(file)
	closeErr := file.Close()
	if failed, ok := errors.AsType[*fs.PathError](err); ok && failed.Path == draft {
		return cannotWrite(path, err)
	} else if err != nil {
		return err
	}
	if closeErr == nil && draft != target {
		closeErr = os.Rename(draft, target)
	}
	return cannotWrite(path, closeErr)
}

// cannotWrite names the file that was asked for, and not the draft.
func cannotWrite(path string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = fileFault(cause.Err)
	} else if cause, ok := errors.AsType[*os.LinkError](err); ok {
		err = lang.Errorf("%v; close it if another program has it open", fileFault(cause.Err))
	}
	if err == nil {
		return nil
	}
	return lang.Errorf("cannot write %s: %v", path, err)
}
