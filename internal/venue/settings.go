package venue

import (
	"context"
	"crypto/rand"
)

const keySetting = "organiser-key"

// OrganiserKey is the secret that lets a browser run events. It is made on first use, and kept. Ask for
// it each time, because another server on the same store may have replaced it.
func (v *Venue) OrganiserKey() (string, error) {
	if key, err := v.Setting(keySetting); err != nil || key != "" {
		return key, err
	}
	return ask(context.Background(), v, writesAlone, func(b *batch) (string, error) {
		key, err := b.store.Setting(keySetting)
		if err == nil && key == "" {
			key = rand.Text()
			b.writes.Settings = map[string]string{keySetting: key}
		}
		return key, err
	})
}

// NewOrganiserKey replaces a key that others have seen.
func (v *Venue) NewOrganiserKey() (string, error) {
	key := rand.Text()
	return key, v.SetSetting(keySetting, key)
}

// Setting is something that the server remembers between runs, such as its port. It is "" until set.
func (v *Venue) Setting(name string) (string, error) {
	return ask(context.Background(), v, reads, func(b *batch) (string, error) { return b.store.Setting(name) })
}

// SetSetting changes a [Venue.Setting].
func (v *Venue) SetSetting(name, value string) error {
	return v.submit(context.Background(), writesAlone, func(b *batch) error {
		b.writes.Settings = map[string]string{name: value}
		return nil
	})
}
