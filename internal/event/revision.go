package event

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"strings"

	"github.com/dicebout/dicebout/game"
)

// Revision is a short text that changes with a match's sides, its result, and any offer or typed-in
// result that is waiting, but not with each roll. A form sends it back to say what was on the screen.
func (m *Match) Revision() string {
	hash := fnv.New64a()
	if r := m.Result; r != nil {
		fmt.Fprint(hash, r.Outcome, r.Winner, r.Ending, *cmp.Or(r.Score, new([2]int)), r.By)
	} else if m.Claimed() {
		fmt.Fprint(hash, m.Play.Opener, m.Play.TypedBy, m.Play.Moves)
	} else if m.Play != nil {
		fmt.Fprint(hash, m.Play.Offer)
	}
	return fmt.Sprintf("%s%x", m.revisionOfMeeting(), hash.Sum64())
}

// revisionOfMeeting changes when a match is no longer the same meeting: it has other sides, or is a replay.
func (m *Match) revisionOfMeeting() string {
	return fmt.Sprintf("%d.%d.%d.", m.Sides[game.First], m.Sides[game.Second], len(m.Draws()))
}

// checkSeen has the organiser asked before m replaces a result that came in after they last looked.
func (d *draft) checkSeen(seen string, old, m *Match) error {
	switch {
	case seen == "" || seen == old.Revision():
	case !strings.HasPrefix(seen, old.revisionOfMeeting()):
		return d.errorf(ErrStale, "match %s has moved on, and is now %s, so nothing was changed", old.ID, old)
	case (old.Result != nil || old.Claimed()) && old.Revision() != m.Revision():
		d.overwritten = old.ID
	}
	return nil
}
