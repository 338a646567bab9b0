package browser

import (
	"cmp"
	"encoding/json"
	"strconv"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/venue"
)

var errBusy = event.Errorf(venue.ErrBusy, "another window is saving to these events; try again in a moment")

// Update checks the revision as well as taking the lock, because a page that is not in a secure context
// has no locks.
func (s *store) Update(change func() (venue.Writes, error)) error {
	locked, err := s.db.lock()
	if err != nil || !locked {
		return cmp.Or(err, errBusy)
	}
	// What has been stored must not be reported as a failure, and the lock goes with the window anyway.
	defer func() { _ = s.db.unlock() }()

	revision, err := s.db.revision()
	if err != nil {
		return err
	}
	writes, err := change()
	if err != nil || len(writes.Saves)+len(writes.Deletes)+len(writes.Settings) == 0 {
		return err
	}
	c, err := encode(writes)
	if err != nil {
		return err
	}
	committed, err := s.db.commit(revision, c)
	if err != nil || !committed {
		return cmp.Or(err, errBusy)
	}
	if s.seen == revision {
		s.seen++
	}
	return nil
}

func encode(writes venue.Writes) (c changes, err error) {
	c = changes{RemovePrefixes: []string{}, Remove: []string{}, Put: map[string]string{formatKey: strconv.Itoa(version)}}
	put := func(key string, value any) {
		text, failure := json.Marshal(value)
		c.Put[key], err = string(text), cmp.Or(err, failure)
	}
	for _, code := range writes.Deletes {
		c.RemovePrefixes, c.Remove = append(c.RemovePrefixes, eventKey(code)), append(c.Remove, summaryPrefix+code)
	}
	latest := map[string]venue.Save{}
	for _, save := range writes.Saves {
		code := save.After.Code
		for action, reversal := range save.Reversals() {
			put(reversalKey(code, action), reversal)
		}
		if action, undone := save.Undone(); undone {
			c.Remove = append(c.Remove, reversalKey(code, action))
			delete(c.Put, reversalKey(code, action))
		}
		latest[code] = save
	}
	for code, save := range latest {
		e := save.After
		matches, done := e.Count()
		put(eventKey(code), e)
		put(summaryPrefix+code, storedSummary{save.Stamp, code, e.Created, e.Format, e.Settings, len(e.People), matches, done})
	}
	for name, value := range writes.Settings {
		put(settingPrefix+name, value)
	}
	return c, err
}
