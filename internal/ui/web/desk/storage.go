package desk

import (
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
)

// A StorageReport is what a host that keeps events in the browser knows of that browser's storage.
type StorageReport struct {
	// Locks means that tabs can take turns to write, and Persistent that the browser has promised not to
	// clear the events by itself.
	Locks, Persistent, NearlyFull bool
	// SharedWithLocalFiles means that every HTML file on the computer has the same storage, and
	// TiedToFilePath that this file has its own, which it loses if it is moved.
	SharedWithLocalFiles, TiedToFilePath bool
	// Origin is the site whose pages share the storage, if the app was loaded from one.
	Origin string
}

// storage is nil for a host that keeps events on its own disk.
func (d *Desk) storage(r *classroom.Request) *StorageReport {
	if d.config.Storage == nil {
		return nil
	}
	return new(d.config.Storage(r.Request))
}

// warnings are the ways in which an event could be lost here.
func (s *StorageReport) warnings(p *lang.Printer) []string {
	if s == nil {
		return nil
	}
	var warnings []string
	if s.NearlyFull {
		warnings = append(warnings, nearlyFull(p))
	}
	if !s.Locks {
		warnings = append(warnings, p.Sprintf("This browser cannot make its tabs take turns. Keep the desk open in one tab only."))
	}
	if !s.Persistent {
		warnings = append(warnings, p.Sprintf("This browser has not promised to keep events. It may clear them when it is short of space, and a private window erases them when it closes."))
	}
	if s.TiedToFilePath {
		warnings = append(warnings, p.Sprintf("If this file is moved or renamed, it will open with no events."))
	}
	return warnings
}

func nearlyFull(p *lang.Printer) string {
	return p.Sprintf("This browser’s storage is nearly full, so results may be refused. Delete old events, or free some space on this device.")
}

// privacy says where names are kept, who else could read them, and how to erase them.
func (s *StorageReport) privacy(p *lang.Printer) []string {
	erasing := p.Sprintf("To erase an event with its names, open its Settings and press Delete.")
	if s == nil {
		return []string{p.Sprintf("Names and results are kept in dicebout’s data folder, and are sent nowhere else. Anyone who can open that folder, or who has your key, can read them."), erasing}
	}
	sentences := []string{p.Sprintf("Names and results are kept in this browser, on this device, and are sent nowhere. Anyone who uses this browser under your login can read them.")}
	if s.SharedWithLocalFiles {
		sentences = append(sentences, p.Sprintf("So could any other HTML file that is opened from this device in this browser."))
	}
	if site := s.Origin; site != "" {
		sentences = append(sentences, p.Sprintf("So could any other page of %s that is opened in this browser.", site))
	}
	return append(sentences, erasing)
}
