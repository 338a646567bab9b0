package sqlite

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/dicebout/dicebout/internal/lang"
)

// FileName is the store's name within its folder.
const FileName = "dicebout.db"

// Dir is the folder for events: the one chosen, else $DICEBOUT_DATA, else the user's data folder.
func Dir(chosen string) (string, error) {
	for _, dir := range []string{chosen, os.Getenv("DICEBOUT_DATA")} {
		if dir != "" {
			return dir, nil
		}
	}
	base, err := userDataDir()
	if err != nil {
		return "", lang.Errorf("there is no home folder to keep events in; give --data a folder, or set DICEBOUT_DATA")
	}
	return filepath.Join(base, "dicebout"), nil
}

func userDataDir() (string, error) {
	switch runtime.GOOS {
	case "windows":
		// This is Local and not Roaming, which schools put on a network drive, where SQLite's log cannot work.
		return os.UserCacheDir()
	case "darwin":
		return os.UserConfigDir()
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

// create makes the file itself, because SQLite would let others read it. Its logs inherit the mode.
func create(dir string) (string, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", cause(err)
	}
	path := filepath.Join(dir, FileName)
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return path, nil
	} else if err != nil {
		return "", cause(err)
	}
	return path, file.Close()
}

func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// noteFiles remembers which files the store and its log are.
func (s *Store) noteFiles() {
	s.files = map[string]fs.FileInfo{}
	for _, path := range []string{s.path, s.path + "-wal"} {
		if info, err := os.Stat(path); err == nil {
			s.files[path] = info
		}
	}
}

// checkFiles refuses a store that is no longer at its path. The system would go on taking writes to
// it, and throw them away when the program ends.
func (s *Store) checkFiles() error {
	for path, opened := range s.files {
		if now, err := os.Stat(path); err != nil || !os.SameFile(opened, now) {
			return s.fail(errRemoved)
		}
	}
	return nil
}
