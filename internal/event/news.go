package event

import (
	"maps"
	"reflect"
	"slices"
)

// NewsSince tells which entrants' devices may have something new to show since an earlier snapshot.
// Rolls are news only at their table. Any other change is news to everyone, and to entrant 0, except
// that those in the middle of a match need not hear of what other pupils do.
func (e *Event) NewsSince(earlier *Event) func(EntrantID) bool {
	involved := map[EntrantID]bool{}
	for i, m := range e.Matches {
		if kept := i < len(earlier.Matches) && m == earlier.Matches[i] || m == earlier.Match(m.ID); !kept {
			involved[m.Sides[0]], involved[m.Sides[1]], involved[m.Judge] = true, true, true
		}
	}
	switch {
	case e.OnlyRolledSince(earlier):
		return func(id EntrantID) bool { return id != 0 && involved[id] }
	case !e.sameRoom(earlier):
		return func(EntrantID) bool { return true }
	}
	return func(id EntrantID) bool {
		now := e.Duty(id).Now
		return involved[id] || now == nil || now.Play == nil || now != earlier.Duty(id).Now
	}
}

// sameRoom reports whether two snapshots agree in all that a table shows besides its own match.
func (e *Event) sameRoom(other *Event) bool {
	return e.DevicesOn() && e.Progress.Last == other.Progress.Last && e.Current() == other.Current() &&
		reflect.DeepEqual(e.Settings, other.Settings) &&
		maps.EqualFunc(e.Seats, other.Seats, func(a, b Seat) bool { return a.Key == b.Key }) &&
		slices.Equal(e.HandOvers(), other.HandOvers())
}
