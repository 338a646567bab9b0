package event

import (
	"slices"
)

// Current is the earliest round that has a match to play, or the zero Round.
func (e *Event) Current() Round { return e.derived.current() }

func (e *Event) findCurrent() Round {
	if i := slices.IndexFunc(e.Matches, (*Match).pending); i >= 0 && e.Matches[i].Stage != FriendlyStage {
		return e.Matches[i].When()
	}
	return Round{}
}

// RoundMatches is a round and its matches, in order of table.
type RoundMatches struct {
	Round
	Matches []*Match
}

// Rounds lists the rounds in order, dropped matches included. Any friendlies come last, as one round.
func (e *Event) Rounds() []RoundMatches {
	var rounds []RoundMatches
	start := 0
	for i, m := range e.Matches {
		if i+1 == len(e.Matches) || e.Matches[i+1].When() != m.When() {
			rounds, start = append(rounds, RoundMatches{m.When(), e.Matches[start : i+1 : i+1]}), i+1
		}
	}
	return rounds
}

// AddRound gives a rotation one more round.
type AddRound struct{}

func (AddRound) apply(d *draft) (ActionRecord, error) {
	round := d.Progress.Rounds + 1
	switch {
	case d.Format.Schedule != Rotation:
		return ActionRecord{}, refuse("only a rotation can have one more round, and this event's schedule is %s", string(d.Format.Schedule))
	case round > 2*MaxRounds:
		return ActionRecord{}, refuse("a rotation cannot have more than %d rounds; start a new event with the same class", 2*MaxRounds)
	}
	d.Progress.Rounds, d.Progress.Finished = round, false
	if last := (Round{RotationStage, round - 1}); d.Progress.Started.Compare(last) > 0 {
		d.Progress.Started = last
	}
	random := d.random()
	for _, c := range d.classes() {
		r := d.rotationOf(c)
		r.open = []int{round - 1}
		d.pairAgain(c.id, r, random)
	}
	if len(d.Matches) == len(d.before.Matches) {
		return ActionRecord{}, refuse("too few players are left for one more round")
	}
	d.note(roundAdded{round})
	return ActionRecord{Kind: didAddRound}, nil
}

// Finish drops every match that is left, so that the medals can be given.
type Finish struct{}

func (Finish) apply(d *draft) (ActionRecord, error) {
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
		return ActionRecord{}, ErrOver
	}
	// A bracket keeps its shape, which the places depend on.
	d.remove(func(m *Match) bool { return m.Dropped && !m.Stage.decides() })
	if d.Format.Schedule == Rotation {
		d.Progress.Rounds, d.Progress.Started = lastRound, Round{RotationStage, lastRound}
	}
	d.Progress.Finished = true
	d.note(finishedEarly{dropped})
	return ActionRecord{Kind: didFinish}, nil
}

// Hold sets [Progress.Hold]. A round that has begun carries on.
type Hold struct{ On bool }

func (h Hold) apply(d *draft) (ActionRecord, error) {
	if d.Progress.Hold == h.On {
		return ActionRecord{}, Errorf(ErrStale, "that is already how rounds start")
	}
	d.Progress.Hold = h.On
	return ActionRecord{Kind: didHold}, nil
}

// Start opens a round to pupils' devices, even while the one before is unfinished, and fixes its
// pairs. Naming the round, which is [Event.NextToStart], makes a second press harmless.
type Start struct{ Round Round }

func (s Start) apply(d *draft) (ActionRecord, error) {
	if s.Round == (Round{}) || s.Round != d.before.NextToStart() {
		return ActionRecord{}, Errorf(ErrStale, "that round is not the next to start")
	}
	d.Progress.Started = s.Round
	d.note(roundStarted{s.Round})
	return ActionRecord{Kind: didStart}, nil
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

func (e *Event) isOpen(round RoundMatches) bool {
	if round.Stage == FriendlyStage || round.Compare(e.Progress.Started) <= 0 {
		return true
	}
	return round.Round == e.Current() && (!e.Progress.Hold || slices.ContainsFunc(round.Matches, (*Match).begun))
}
