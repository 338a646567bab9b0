package tune

import (
	"cmp"
	"math/big"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
)

// A trial is some changes and the figures that they gave.
type trial struct {
	changes []Change
	figures []Figure
	// values has the figures as floats.
	values   []float64
	met      bool
	distance float64
}

func (t *trial) size() (size int) {
	for i := range t.changes {
		size += t.changes[i].size
	}
	return size
}

func (t *trial) severity() (severity int) {
	for i := range t.changes {
		severity += t.changes[i].severity()
	}
	return severity
}

// directions is the same for trials that differ only in how far they take their numbers.
func directions(changes []Change) (all string) {
	for _, c := range changes {
		all += c.direction()
	}
	return all
}

func nearer(a, b trial) int {
	return cmp.Or(cmp.Compare(a.distance, b.distance), cmp.Compare(len(a.changes), len(b.changes)), cmp.Compare(a.size(), b.size()))
}

// A judge holds reports to the wants.
type judge struct {
	wants []Want
	// targets has each want's number as a float.
	targets []float64
	// keys names the figures. seen marks those that some report has had, and average their kind.
	keys          []string
	seen, average []bool
}

func newJudge(wants []Want) judge {
	j := judge{wants: wants, targets: make([]float64, len(wants))}
	for i, w := range wants {
		keys := []string{w.key, w.otherKey}
		if w.value != nil {
			keys, j.targets[i] = keys[:1], figure.Float(w.value)
		}
		for _, key := range keys {
			if !slices.Contains(j.keys, key) {
				j.keys = append(j.keys, key)
			}
		}
	}
	j.seen, j.average = make([]bool, len(j.keys)), make([]bool, len(j.keys))
	return j
}

// measure reads the figures from a report. One that it lacks, such as an ending that cannot happen, is 0.
func (j *judge) measure(report sport.Report, changes []Change) trial {
	t := trial{changes: changes, met: true}
	for i, key := range j.keys {
		value := new(big.Rat)
		if row, ok := report.Row(key); ok {
			value, j.seen[i], j.average[i] = row.Value, true, row.Average
		}
		t.figures, t.values = append(t.figures, Figure{key, value, j.average[i]}), append(t.values, figure.Float(value))
	}
	for _, w := range j.wants {
		target := w.value
		if target == nil {
			target = t.figures[slices.Index(j.keys, w.otherKey)].Value
		}
		t.met = t.met && w.met(t.figures[slices.Index(j.keys, w.key)], target)
	}
	t.distance = j.distance(t.values)
	return t
}

func (j *judge) distance(values []float64) (sum float64) {
	for i, w := range j.wants {
		own, target := slices.Index(j.keys, w.key), j.targets[i]
		if w.value == nil {
			target = values[slices.Index(j.keys, w.otherKey)]
		}
		sum += w.distance(values[own], target, j.average[own])
	}
	return sum
}

func (j *judge) allSeen() bool { return !slices.Contains(j.seen, false) }

// checkWants refuses a want that does not suit the figures. A figure that the start lacks may yet appear
// under other rules, so until the final check only its table need exist.
func (j *judge) checkWants(start sport.Report, final bool) error {
	var known []string
	for _, table := range start {
		for _, row := range table.Rows {
			known = append(known, table.Key+"."+row.Key)
		}
	}
	for i, key := range j.keys {
		hasTable := false
		for _, table := range start {
			hasTable = hasTable || strings.HasPrefix(key, table.Key+".")
		}
		if !j.seen[i] && (final || !hasTable) {
			return &RequestError{lang.Errorf("the odds have no figure %.60q: %s", key, suggestion{key, known})}
		}
	}
	for _, w := range j.wants {
		own, other := slices.Index(j.keys, w.key), slices.Index(j.keys, w.otherKey)
		switch {
		case !j.seen[own]:
		case w.value != nil:
			if err := w.checkNumber(j.average[own]); err != nil {
				return err
			}
		case j.seen[other] && j.average[own] != j.average[other]:
			return &RequestError{lang.Errorf("%s and %s cannot be compared: one is a chance, and the other is an average", w.key, w.otherKey)}
		}
	}
	return nil
}
