package gamefile

import (
	"fmt"
	"strings"
)

// A Problem is one fault in a file, or a warning about it.
type Problem struct {
	// Key is where it is, with rows counted from 1: "counters.points.wins-at", "chart.2.totals" or
	// "throws.count.chart.1.ends". It is empty if the problem is with the file as a whole.
	Key string
	// Line is counted from 1. It is 0 for a [File] that was not read from text.
	Line int

	format string
	values []any
}

// Reason says what is wrong and what would work. It is worded by a function like [fmt.Sprintf], which
// may translate it.
func (p Problem) Reason(sprintf func(format string, values ...any) string) string {
	return sprintf(p.format, p.values...)
}

// String is the line, the key and the reason, in English.
func (p Problem) String() string {
	switch reason := p.Reason(fmt.Sprintf); {
	case p.Line > 0 && p.Key != "":
		return fmt.Sprintf("line %d, %s: %s", p.Line, p.Key, reason)
	case p.Line > 0:
		return fmt.Sprintf("line %d: %s", p.Line, reason)
	case p.Key != "":
		return p.Key + ": " + reason
	default:
		return reason
	}
}

// Problems is the error of [Read], [Parse] and [New]. It has at least one problem, and at most 20.
type Problems []Problem

const mostProblems = 20

// Error has a line for each problem.
func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

// report adds a problem. One to a key is enough, as later ones tend to follow from the first.
func (ps *Problems) report(key path, format string, values ...any) {
	for _, p := range *ps {
		if p.Key == string(key) {
			return
		}
	}
	if len(*ps) < mostProblems {
		*ps = append(*ps, Problem{Key: string(key), format: format, values: values})
	}
}

func (ps Problems) err() error {
	if len(ps) == 0 {
		return nil
	}
	return ps
}

// A path is a [Problem.Key].
type path string

// key is the path of a key in this table. Paths are shown, so a wild key is tamed.
func (p path) key(name string) path {
	if !isText(name, MaxName) {
		name = fmt.Sprintf("%.20q", name)
	}
	if p == "" {
		return path(name)
	}
	return p + "." + path(name)
}

// row is the path of the item at an index of this list.
func (p path) row(i int) path { return p.key(fmt.Sprint(i + 1)) }
