package event

import (
	"slices"
)

// Tiers are entrants in order of merit, with those who are level in the same tier.
type tiers [][]*Standing

// An order puts the better of two first.
type order func(a, b *Standing) int

func highest(key func(*Standing) int) order {
	return func(a, b *Standing) int { return key(b) - key(a) }
}

// split sorts each tier, and breaks it where entrants differ. They are then given the reason. Tiers for
// which applies is false are left alone.
func (t tiers) split(by order, reason Reason, applies func([]*Standing) bool) tiers {
	var parted tiers
	for _, tier := range t {
		if len(tier) < 2 || applies != nil && !applies(tier) {
			parted = append(parted, tier)
			continue
		}
		slices.SortStableFunc(tier, by)
		if by(tier[0], tier[len(tier)-1]) != 0 {
			for _, s := range tier {
				s.explain(reason)
			}
		}
		start := 0
		for i := 1; i <= len(tier); i++ {
			if i == len(tier) || by(tier[start], tier[i]) != 0 {
				parted, start = append(parted, tier[start:i]), i
			}
		}
	}
	return parted
}

func (s *Standing) explain(reason Reason) {
	if !s.demoted() {
		s.Reason = reason
	}
}

func (s *Standing) demoted() bool { return s.Reason == Withdrew || s.Reason == FewMatches }

func (t tiers) places() []Standing {
	entrants := 0
	for _, tier := range t {
		entrants += len(tier)
	}
	standings := slices.Grow([]Standing(nil), entrants)
	for _, tier := range t {
		place := len(standings) + 1
		for _, s := range tier {
			s.Place = place
			standings = append(standings, *s)
		}
	}
	return standings
}
