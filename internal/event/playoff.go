package event

import (
	"slices"
)

// PlayOff adds a knockout among those who share an entrant's place at the end of a rotation. With no
// Entrant it is for the highest shared place.
type PlayOff struct{ Entrant EntrantID }

func (p PlayOff) apply(d *draft) (ActionRecord, error) {
	switch {
	case d.Format.Schedule != Rotation:
		return ActionRecord{}, refuse("only a rotation has play-offs, and this event's schedule is %s", string(d.Format.Schedule))
	case d.deciding == nil:
		return ActionRecord{}, refuse("a play-off needs a winner, and under these rules a level match would never end")
	case d.hasRoundsLeft():
		return ActionRecord{}, refuse("a play-off comes after the last round; play or drop the matches that are left")
	}
	tied := p.pick(d.before)
	if tied == nil && p.Entrant != 0 {
		return ActionRecord{}, d.refuse("%s has no shared place to play off for", p.Entrant)
	} else if tied == nil {
		return ActionRecord{}, refuse("there is no shared place to play off for")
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
	d.note(playOffDrawn{len(tied), tied[0].Place})
	return ActionRecord{Kind: didPlayOff}, nil
}

func (e *Event) hasRoundsLeft() bool {
	return slices.ContainsFunc(e.Matches, func(m *Match) bool { return m.Stage == RotationStage && m.pending() })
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

// PlayOffDue lists the first set of joint winners whom a [PlayOff] could part now, if there is one.
func (e *Event) PlayOffDue() []Standing {
	if e.deciding == nil || e.hasRoundsLeft() {
		return nil
	}
	for _, tie := range e.Ties() {
		if tie[0].Place == 1 {
			return tie
		}
	}
	return nil
}
