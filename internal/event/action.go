package event

import (
	"fmt"
	"slices"
)

// An Action is something that the organiser does, and that undo takes back as a whole.
type Action interface {
	apply(*draft) (Deed, error)
}

// A Deed records which action was done. It holds no names.
type Deed struct {
	// Number counts the organiser's actions from 1.
	Number  int       `json:"number"`
	Kind    string    `json:"kind"`
	Match   MatchID   `json:"match,omitzero"`
	Entrant EntrantID `json:"entrant,omitzero"`
	Person  PersonID  `json:"person,omitzero"`
}

// A Change is the effect of an action, or of undoing one.
type Change struct {
	// Event is how things now stand.
	Event *Event
	// Notes tell the organiser what happened, a sentence each.
	Notes   []string
	Cleared []Loss
	// Reversal is what [Event.Undo] will need. It is nil after an undo.
	Reversal *Reversal
}

// A Reversal is all that one action changed, as it was before.
type Reversal struct {
	Progress Progress `json:"progress"`
	// These are the lengths of lists that only grow.
	Names        int `json:"names"`
	PeopleCount  int `json:"people-count"`
	EntrantCount int `json:"entrant-count"`

	People   []Person  `json:"people,omitzero"`
	Entrants []Entrant `json:"entrants,omitzero"`
	// Rewritten are the matches whose dice or result the action changed. Moved are those that it
	// changed otherwise, or removed; whatever pupils have since played in them stays.
	Rewritten []*Match  `json:"rewritten,omitzero"`
	Moved     []*Match  `json:"moved,omitzero"`
	Added     []MatchID `json:"added,omitzero"`
}

// Apply does an action. If that would clear results to which there is no consent, the error is a
// [*ClearsError] that lists them.
func (e *Event) Apply(action Action, consent Consent) (Change, error) {
	d := e.edit()
	deed, err := action.apply(d)
	if err != nil {
		return Change{}, err
	}
	deed.Number = e.Progress.Last.Number + 1
	d.Progress.Last, d.Progress.LastMatch = deed, d.lastID
	next := d.done()
	d.noteReseeding()
	losses := d.losses()
	if err := consent.check(losses); err != nil {
		return Change{}, err
	}
	return Change{next, d.notes, losses, d.reversal()}, nil
}

func (d *draft) reversal() *Reversal {
	was := d.before
	r := &Reversal{
		Progress: was.Progress, Names: len(was.Names), PeopleCount: len(was.People), EntrantCount: len(was.Entrants),
		People:   filter(was.People, func(p Person) bool { return p != d.Person(p.ID) }),
		Entrants: filter(was.Entrants, func(e Entrant) bool { return e != d.Entrant(e.ID) }),
	}
	for _, old := range was.Matches {
		switch now := d.Match(old.ID); {
		case now == nil:
			r.Moved = append(r.Moved, old)
		case old.Play != now.Play || old.Result != now.Result && (old.recorded() || now.recorded()):
			r.Rewritten = append(r.Rewritten, old)
		case *old != *now:
			r.Moved = append(r.Moved, old)
		}
	}
	for _, m := range d.Matches {
		if was.Match(m.ID) == nil {
			r.Added = append(r.Added, m.ID)
		}
	}
	return r
}

// Undo takes back the organiser's last action, whose reversal r is. Pupils' rolls stay, except in
// matches that no longer take place; those need consent, as in [Event.Apply].
func (e *Event) Undo(r *Reversal, consent Consent) (Change, error) {
	if r.Names > len(e.Names) || r.PeopleCount > len(e.People) || r.EntrantCount > len(e.Entrants) {
		return Change{}, fmt.Errorf("the record of action %d does not fit the event", e.Progress.Last.Number)
	}
	d := e.edit()
	d.Progress = r.Progress
	d.Names, d.People, d.Entrants = d.Names[:r.Names], d.People[:r.PeopleCount], d.Entrants[:r.EntrantCount]
	for _, p := range r.People {
		d.People[p.ID-1] = p
	}
	for _, entrant := range r.Entrants {
		*d.entrant(entrant.ID) = entrant
	}
	d.dropSeats(func(id PersonID) bool { return int(id) > r.PeopleCount })
	d.restoreMatches(r)
	d.note("Took back %s.", e.DescribeDeed(e.Progress.Last))

	next := d.done()
	losses := d.losses()
	if err := consent.check(losses); err != nil {
		return Change{}, err
	}
	return Change{Event: next, Notes: d.notes, Cleared: losses}, nil
}

func (d *draft) restoreMatches(r *Reversal) {
	replaced := map[MatchID]bool{}
	for _, id := range r.Added {
		replaced[id] = true
	}
	for _, m := range slices.Concat(r.Rewritten, r.Moved) {
		replaced[m.ID] = true
	}
	d.remove(func(m *Match) bool {
		return replaced[m.ID] || int(max(m.Sides[0], m.Sides[1])) > r.EntrantCount && m.ID < 0
	})

	for _, m := range r.Rewritten {
		d.add(*m)
		// Every later action has been undone already, so a result that is not the pupils' is this one's.
		now := d.before.Match(m.ID)
		d.rewritten[m.ID] = now != nil && now.recorded() && now.Result.By != ByPlayers
	}
	for _, old := range r.Moved {
		m := *old
		if now := d.before.Match(m.ID); now != nil {
			m.Sides, m.Play, m.Result = now.Sides, now.Play, now.Result
		}
		d.add(m)
	}
}

// The kinds of deed.
const (
	didRecord   = "result"
	didReopen   = "reopen"
	didAutoplay = "autoplay"
	didFinish   = "finish"
	didArrive   = "arrival"
	didWithdraw = "withdrawal"
	didRejoin   = "return"
	didRename   = "rename"
	didAddRound = "round"
	didPlayOff  = "play-off"
	didTally    = "tally"
	didHold     = "hold"
	didStart    = "start"
)

// DescribeDeed names an action so as to follow "Undo": "the result of match 3". It is empty when
// there is nothing to undo.
func (e *Event) DescribeDeed(deed Deed) string {
	who := e.Label(deed.Entrant)
	if deed.Person != 0 {
		who = e.Names[e.Person(deed.Person).Name]
	}
	switch deed.Kind {
	case didRecord:
		return "the result of match " + deed.Match.String()
	case didReopen:
		return "the clearing of match " + deed.Match.String()
	case didAutoplay:
		if deed.Match != 0 {
			return "the app's finishing of match " + deed.Match.String()
		}
		return "the autoplay"
	case didFinish:
		return "the early finish"
	case didArrive, didWithdraw, didRejoin:
		return who + "'s " + deed.Kind
	case didRename:
		return "the change of name to " + who
	case didAddRound:
		return "the extra round"
	case didPlayOff:
		return "the play-off"
	case didTally:
		return "the totals from paper"
	case didHold:
		return "the change to holding rounds"
	case didStart:
		return "the start of the round"
	}
	return ""
}
