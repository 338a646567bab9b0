package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/text"
)

// readFile reads a user's file, or standard input for "-", up to the limit. Ctrl-C ends the wait.
func readFile(cmd *cobra.Command, path string) ([]byte, error) {
	var data []byte
	done := make(chan error, 1)
	go func() {
		var err error
		data, err = readPath(cmd, path)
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
			return nil, fmt.Errorf("cannot read %s: %w", path, err)
		}
		return data, nil
	}
}

func readPath(cmd *cobra.Command, path string) ([]byte, error) {
	if path == "-" {
		return text.ReadAll(cmd.InOrStdin())
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return text.ReadAll(file)
}
