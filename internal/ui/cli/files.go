package cli

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/text"
)

// readFile reads a user's file, or standard input for "-", up to the usual limit. Ctrl-C ends the wait.
func readFile(cmd *cobra.Command, path string) ([]byte, error) {
	return readFileWith(cmd, path, text.ReadAll)
}

// readFileWith is [readFile] for a file with another limit, which readAll sets.
func readFileWith(cmd *cobra.Command, path string, readAll func(io.Reader) ([]byte, error)) ([]byte, error) {
	var data []byte
	done := make(chan error, 1)
	go func() {
		var err error
		data, err = readPath(cmd, path, readAll)
		done <- err
	}()
	select {
	case <-cmd.Context().Done():
		return nil, cmd.Context().Err()
	case err := <-done:
		if cause, ok := errors.AsType[*fs.PathError](err); ok {
			err = cause.Err
		}
		if err != nil {
			return nil, lang.Errorf("cannot read %s: %v", path, fileFault(err))
		}
		return data, nil
	}
}

// fileFault has words for the commonest of the system's errors, which are otherwise English.
func fileFault(err error) error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return lang.Errorf("no such file or directory")
	case errors.Is(err, fs.ErrPermission):
		return lang.Errorf("permission denied")
	}
	return err
}

func readPath(cmd *cobra.Command, path string, readAll func(io.Reader) ([]byte, error)) ([]byte, error) {
	if path == "-" {
		return readAll(cmd.InOrStdin())
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return readAll(file)
}
