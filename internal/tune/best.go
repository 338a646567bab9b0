package tune

import (
	"cmp"
	"context"
	"slices"
	"sort"
)

// best picks the trials to list: those that meet the wants, least changed first, or else the nearest.
// Of trials that differ only in how far they take their numbers, it picks one.
func (s *search) best(ctx context.Context, all []trial) []trial {
	if s.start.met {
		return []trial{s.start}
	}
	found := mildestFound(all)
	if found == nil {
		return nearest(s.start, all)
	}
	slices.SortStableFunc(found, lessChanged)
	found = slices.Clone(found[:min(len(found), maxFound)])
	for i, t := range found {
		// The first round tried its changes smallest first, but the later ones went by their predictions.
		if len(t.changes) > 1 {
			found[i] = s.soften(ctx, t)
		}
	}
	slices.SortStableFunc(found, lessChanged)
	if len(found[0].changes) > 1 {
		return append(found, s.nearSingle()...)
	}
	return found
}

// nearSingle is the nearest single change, if it goes most of the way. It may suit better than rules
// that meet the wants by changing the game out of all recognition.
func (s *search) nearSingle() []trial {
	const mostLeft = 0.25
	if single := slices.MinFunc(s.singles, nearer); single.distance <= mostLeft*s.start.distance {
		return []trial{single}
	}
	return nil
}

func lessChanged(a, b trial) int {
	return cmp.Or(cmp.Compare(len(a.changes), len(b.changes)), cmp.Compare(a.size(), b.size()), nearer(a, b))
}

// mildestFound has, for each set of directions, the mildest trial that meets the wants.
func mildestFound(all []trial) (found []trial) {
	places := map[string]int{}
	for _, t := range all {
		if !t.met {
			continue
		}
		if i, ok := places[directions(t.changes)]; !ok {
			places[directions(t.changes)], found = len(found), append(found, t)
		} else if t.severity() < found[i].severity() {
			found[i] = t
		}
	}
	return found
}

// soften takes each of a trial's numbers back towards the start, for as long as the wants are still met.
func (s *search) soften(ctx context.Context, t trial) trial {
	for i, made := range t.changes {
		milder := slices.DeleteFunc(slices.Clone(s.changes), func(c Change) bool {
			return c.severity() >= made.severity() || c.direction() != made.direction()
		})
		slices.SortFunc(milder, func(a, b Change) int { return cmp.Compare(a.severity(), b.severity()) })
		// Each success of a binary search is milder than the one before, so the last is kept.
		_ = sort.Search(len(milder), func(n int) bool {
			changes := slices.Clone(t.changes)
			changes[i] = milder[n]
			softer, _, _ := s.try(ctx, changes) // rules that fail meet nothing
			if softer.met {
				t = softer
			}
			return softer.met
		})
	}
	return t
}

// nearest is the misses that come nearer than the start. It leaves out any that adds nothing to a nearer one:
// it has more changes, the same directions, or the same figures.
func nearest(start trial, all []trial) (listed []trial) {
	for _, t := range slices.SortedStableFunc(slices.Values(all), nearer) {
		if t.distance >= start.distance || len(listed) == maxNearest {
			break
		}
		if !slices.ContainsFunc(listed, func(better trial) bool {
			return len(t.changes) > len(better.changes) || directions(t.changes) == directions(better.changes) || slices.Equal(t.values, better.values)
		}) {
			listed = append(listed, t)
		}
	}
	return listed
}
