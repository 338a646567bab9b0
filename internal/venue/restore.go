package venue

import (
	"context"
	"io"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
)

// IfTaken says what [Venue.Restore] does when the store has an event with the backup's code.
type IfTaken string

// The choices.
const (
	// Refuse gives a [*TakenError].
	Refuse IfTaken = ""
	// Replace erases the stored event.
	Replace IfTaken = "replace"
	// KeepBoth restores the backup under a new code.
	KeepBoth IfTaken = "keep-both"
)

// A TakenError is the refusal to restore a backup over the event that has its code and this title.
type TakenError struct{ Code, Title string }

func (e *TakenError) Error() string { return e.Say(lang.English) }
func (*TakenError) Unwrap() error   { return event.ErrRefused }

// Say implements [lang.Message].
func (e *TakenError) Say(p *lang.Printer) string {
	if e.Title == "" {
		return p.Sprintf("there is already an event with the code %s, so nothing was restored", e.Code)
	}
	return p.Sprintf("there is already an event with the code %s, “%s”, so nothing was restored", e.Code, e.Title)
}

// Restore stores the event in a file that [Venue.Backup] made, here or anywhere else. Nobody has a seat in it.
func (v *Venue) Restore(ctx context.Context, file io.Reader, ifTaken IfTaken) (*event.Event, error) {
	e, history, err := v.readBackup(ctx, file)
	if err != nil {
		return nil, err
	}
	return ask(ctx, v, writesAlone, func(b *batch) (*event.Event, error) {
		code := e.Code
		stamp, err := b.store.Stamp(code)
		switch {
		case err != nil || stamp == 0:
		case ifTaken == KeepBoth:
			code, err = b.freeCode(b.dice)
		case ifTaken == Replace:
			b.writes.Deletes = []string{code}
			// If this fails, the old names stay only until the next event is deleted.
			b.afterwards = func() { _ = v.store.Scrub() }
		default:
			taken := &TakenError{Code: code}
			if stored, err := b.event(code); err == nil {
				taken.Title = stored.Settings.Title
			}
			err = taken
		}
		if err != nil {
			return nil, err
		}
		restored := e.Named(code, e.Created)
		b.save(Save{After: restored, History: history})
		return restored, nil
	})
}
