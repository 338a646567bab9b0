package venue

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/dicebout/dicebout/internal/event"
)

const (
	// MaxBackup is the size of the largest backup, in bytes.
	MaxBackup = 64 << 20

	backupKind    = "dicebout event"
	backupVersion = 1
)

// A backupFile is one event as JSON. The checksum is of Contents without its spaces and line ends, so
// that it survives a program that lays JSON out afresh.
type backupFile struct {
	Kind     string          `json:"kind"`
	Version  int             `json:"version"`
	Checksum string          `json:"sha256"`
	Contents json.RawMessage `json:"contents"`
}

type backupContents struct {
	Event event.Event `json:"event"`
	// History has the reversal of each of the organiser's actions, the first first.
	History []*event.Reversal `json:"history"`
}

// BackupName is the name to give an event's backup.
func BackupName(code string) string { return Normal(code) + ".dicebout.json" }

// Backup is an event as one file, with its undo history and its predictions, and with no seats or keys.
func (v *Venue) Backup(code string) ([]byte, error) {
	contents, err := ask(context.Background(), v, reads, func(b *batch) (backupContents, error) { return b.wholeEvent(code) })
	if err != nil {
		return nil, err
	}
	contents.Event.Seats = nil
	body, err := json.Marshal(contents)
	if err != nil {
		return nil, err
	}
	data, err := json.Marshal(backupFile{backupKind, backupVersion, checksum(body), body})
	if len(data) >= MaxBackup {
		return nil, refuse("event %s is too large for a backup, which takes %d MB at most; copy the data folder instead", Normal(code), MaxBackup>>20)
	}
	return append(data, '\n'), err
}

// wholeEvent starts again if another program writes meanwhile, since the history would not then fit.
func (b *batch) wholeEvent(code string) (backupContents, error) {
	for range 3 {
		e, err := b.event(code)
		if err != nil {
			return backupContents{}, err
		}
		contents := backupContents{Event: *e}
		for action := 1; action <= e.Progress.Last.Number && err == nil; action++ {
			var reversal *event.Reversal
			reversal, err = b.store.Reversal(e.Code, action)
			contents.History = append(contents.History, reversal)
		}
		if err := b.catchUp(); err != nil {
			return contents, err
		}
		if now, _ := b.event(code); now != nil && now.Progress.Last == e.Progress.Last {
			return contents, err
		}
	}
	return backupContents{}, event.Errorf(event.ErrStale, "another program keeps changing the event; try again in a moment")
}

func checksum(compact []byte) string {
	sum := sha256.Sum256(compact)
	return hex.EncodeToString(sum[:])
}

func refuse(format string, values ...any) error {
	return event.Errorf(event.ErrRefused, format, values...)
}

var errDamagedBackup = refuse("this backup is damaged or cut short; try another copy")

// readBackup trusts nothing in the file.
func (v *Venue) readBackup(ctx context.Context, r io.Reader) (*event.Event, []*event.Reversal, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBackup+1))
	if err != nil {
		return nil, nil, err
	}
	contents, err := decodeBackup(data)
	if err != nil {
		return nil, nil, err
	}
	stored := contents.Event
	if len(stored.Code) != codeLength || strings.Trim(stored.Code, codeLetters) != "" ||
		len(contents.History) != stored.Progress.Last.Number || slices.Contains(contents.History, nil) {
		return nil, nil, errDamagedBackup
	}
	stored.Seats = nil
	e, err := event.Restore(stored, v.games)
	if err == nil {
		err = e.CheckMoves(ctx)
	}
	if errors.Is(err, event.ErrDamaged) {
		err = errDamagedBackup
	}
	return e, contents.History, err
}

func decodeBackup(data []byte) (contents backupContents, _ error) {
	const start = 100
	var file backupFile
	var compact bytes.Buffer
	if len(data) > MaxBackup {
		return contents, refuse("this file is too large to be a backup, which takes %d MB at most", MaxBackup>>20)
	}
	// A shell or an editor may have saved it again, with a byte order mark or in UTF-16.
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err == nil {
		err = json.Unmarshal(data, &file)
	}
	switch {
	case file.Kind != backupKind && !bytes.Contains(data[:min(len(data), start)], []byte(backupKind)):
		return contents, refuse("this is not the backup of a dicebout event; its name usually ends in .dicebout.json")
	case file.Version > backupVersion:
		return contents, refuse("this backup was made by a newer dicebout; update dicebout to restore it")
	case err != nil, file.Version < 1, json.Compact(&compact, file.Contents) != nil, checksum(compact.Bytes()) != file.Checksum,
		json.Unmarshal(file.Contents, &contents) != nil:
		return contents, errDamagedBackup
	}
	return contents, nil
}
