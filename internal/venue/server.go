package venue

import (
	crand "crypto/rand"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
)

const keySetting = "organiser-key"

// OrganiserKey is the secret that lets a browser run events. It is made on first use, and kept.
func (v *Venue) OrganiserKey() (string, error) {
	return ask(v, true, func(b *batch) (string, error) {
		key, err := b.tx.Setting(keySetting)
		if err != nil || key != "" {
			return key, err
		}
		key = crand.Text()
		b.broken = b.tx.SetSetting(keySetting, key)
		return key, b.broken
	})
}

// NewOrganiserKey replaces a key that others have seen.
func (v *Venue) NewOrganiserKey() (string, error) {
	key := crand.Text()
	return key, v.SetSetting(keySetting, key)
}

// Setting is something that the server remembers between runs, such as its port. It is "" until set.
func (v *Venue) Setting(name string) (string, error) {
	return ask(v, false, func(b *batch) (string, error) { return b.tx.Setting(name) })
}

// SetSetting changes a [Venue.Setting].
func (v *Venue) SetSetting(name, value string) error {
	return v.submit(true, func(b *batch) error {
		b.broken = b.tx.SetSetting(name, value)
		return b.broken
	})
}

// Random is a source of chance that is seeded by the operating system, as [event.Autoplay] needs.
func Random() *rand.Rand {
	var seed [32]byte
	crand.Read(seed[:])
	return rand.New(rand.NewChaCha8(seed))
}

// Dir is the folder for events: the one chosen, else $DICEBOUT_DATA, else the user's data folder.
func Dir(chosen string) (string, error) {
	for _, dir := range []string{chosen, os.Getenv("DICEBOUT_DATA")} {
		if dir != "" {
			return dir, nil
		}
	}
	base, err := userDataDir()
	if err != nil {
		return "", errors.New("there is no home folder to keep events in; give --data a folder, or set DICEBOUT_DATA")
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
