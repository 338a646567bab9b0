package event

import (
	"slices"
)

// ErrOver is the refusal to play or drop what is left when nothing is.
var ErrOver error = refusal{ErrRefused, "no match is left to play"}

// AddRound gives a rotation one more round.
type AddRound struct{}

func (AddRound) apply(d *draft) (Deed, error) {
	round := d.Progress.Rounds + 1
	switch {
	case d.Format.Schedule != Rotation:
		return Deed{}, refuse("only a rotation can have one more round, and this event's schedule is %s", d.Format.Schedule)
	case round > 2*MaxRounds:
		return Deed{}, refuse("a rotation cannot have more than %d rounds; start a new event with the same class", 2*MaxRounds)
	}
	d.Progress.Rounds, d.Progress.Finished = round, false
	if last := (Round{RotationStage, round - 1}); d.Progress.Started.Compare(last) > 0 {
		d.Progress.Started = last
	}
	random := d.luck()
	for _, c := range d.classes() {
		r := d.rota(c)
		r.open = []int{round - 1}
		d.repair(c.id, r, random)
	}
	if len(d.Matches) == len(d.before.Matches) {
		return Deed{}, refuse("too few players are left for one more round")
	}
	d.note("Round %d has been added.", round)
	return Deed{Kind: didAddRound}, nil
}

// Finish drops every match that is left, so that the medals can be given.
type Finish struct{}

func (Finish) apply(d *draft) (Deed, error) {
	dropped, lastRound := 0, 0
	for _, m := range d.Matches {
		if m.Stage == RotationStage && m.Result != nil {
			lastRound = m.Round
		}
		if m.pending() && m.Stage != FriendlyStage {
			marked := *m
			marked.Dropped = true
			d.put(marked)
			d.rewritten[m.ID] = true
			dropped++
		}
	}
	if dropped == 0 {
		return Deed{}, ErrOver
	}
	// A bracket keeps its shape, which the places depend on.
	d.remove(func(m *Match) bool { return m.Dropped && !m.Stage.decides() })
	if d.Format.Schedule == Rotation {
		d.Progress.Rounds, d.Progress.Started = lastRound, Round{RotationStage, lastRound}
	}
	d.Progress.Finished = true
	d.note("Finished, with %s dropped.", count(dropped, "unplayed match"))
	return Deed{Kind: didFinish}, nil
}

// PlayOff adds a knockout among those who share an entrant's place at the end of a rotation. With no
// Entrant it is for the highest shared place.
type PlayOff struct{ Entrant EntrantID }

func (p PlayOff) apply(d *draft) (Deed, error) {
	switch {
	case d.Format.Schedule != Rotation:
		return Deed{}, refuse("only a rotation has play-offs, and this event's schedule is %s", d.Format.Schedule)
	case d.deciding == nil:
		return Deed{}, refuse("a play-off needs a winner, and under these rules a level match would never end")
	case slices.ContainsFunc(d.Matches, func(m *Match) bool { return m.Stage == RotationStage && m.pending() }):
		return Deed{}, refuse("a play-off comes after the last round; play or drop the matches that are left")
	}
	tied := p.pick(d.before)
	if tied == nil && p.Entrant != 0 {
		return Deed{}, refuse("%s has no shared place to play off for", d.Label(p.Entrant))
	} else if tied == nil {
		return Deed{}, refuse("there is no shared place to play off for")
	}
	first := Match{Stage: PlayOffStage, Round: 1, PlayOff: 1, Class: d.Entrant(tied[0].Entrant).Class}
	for _, m := range d.class(first.Class).in(PlayOffStage) {
		first.Round, first.PlayOff = m.Round+1, max(first.PlayOff, m.PlayOff+1)
	}
	slices.SortFunc(tied, func(a, b Standing) int { return d.byLots(&a, &b) })
	seeds := make([]Source, len(tied))
	for i, s := range tied {
		seeds[i].Entrant = s.Entrant
	}
	d.drawBracket(first, seeds)
	d.note("%d are to play off for place %d.", len(tied), tied[0].Place)
	return Deed{Kind: didPlayOff}, nil
}

func (p PlayOff) pick(e *Event) []Standing {
	var best []Standing
	for _, tie := range e.Ties() {
		asked := slices.ContainsFunc(tie, func(s Standing) bool { return s.Entrant == p.Entrant })
		if asked || p.Entrant == 0 && (best == nil || tie[0].Place < best[0].Place) {
			best = tie
		}
	}
	return best
}

// Ties lists the shared places of a rotation that a [PlayOff] could settle now.
func (e *Event) Ties() [][]Standing {
	if e.Format.Schedule != Rotation {
		return nil
	}
	var ties [][]Standing
	for _, c := range e.classes() {
		if slices.ContainsFunc(c.matches, (*Match).pending) {
			continue
		}
		for _, s := range e.rankLeague(c) {
			last := len(ties) - 1
			switch {
			case s.Reason != Level:
			case last >= 0 && ties[last][0].Place == s.Place && e.Entrant(ties[last][0].Entrant).Class == c.id:
				ties[last] = append(ties[last], s)
			default:
				ties = append(ties, []Standing{s})
			}
		}
	}
	return filter(ties, func(tie []Standing) bool { return len(tie) > 1 })
}

// Hold sets [Progress.Hold]. A round that has begun carries on.
type Hold struct{ On bool }

func (h Hold) apply(d *draft) (Deed, error) {
	if d.Progress.Hold == h.On {
		return Deed{}, Errorf(ErrStale, "that is already how rounds start")
	}
	d.Progress.Hold = h.On
	return Deed{Kind: didHold}, nil
}

// Start opens a round to pupils' devices, even while the one before is unfinished, and fixes its
// pairs. Naming the round, which is [Event.NextToStart], makes a second press harmless.
type Start struct{ Round Round }

func (s Start) apply(d *draft) (Deed, error) {
	if s.Round == (Round{}) || s.Round != d.before.NextToStart() {
		return Deed{}, Errorf(ErrStale, "that round is not the next to start")
	}
	d.Progress.Started = s.Round
	d.note("%s: started.", d.RoundName(s.Round))
	return Deed{Kind: didStart}, nil
}

// NextToStart is the first round that is still shut to pupils' devices, or the zero Round.
func (e *Event) NextToStart() Round {
	for _, round := range e.Rounds() {
		if slices.ContainsFunc(round.Matches, (*Match).pending) && !e.isOpen(round) {
			return round.Round
		}
	}
	return Round{}
}

// Held reports whether the current round is waiting for the organiser to start it.
func (e *Event) Held() bool { return !e.Over() && e.NextToStart() == e.Current() }

func (e *Event) isOpen(round Session) bool {
	if round.Stage == FriendlyStage || round.Compare(e.Progress.Started) <= 0 {
		return true
	}
	return round.Round == e.Current() && (!e.Progress.Hold || slices.ContainsFunc(round.Matches, (*Match).begun))
}
