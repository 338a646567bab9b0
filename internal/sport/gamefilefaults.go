package sport

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/lang"
)

// A GameFileError is the faults in a game file.
type GameFileError struct{ Problems gamefile.Problems }

func fileRefusal(err error) error {
	if problems, ok := errors.AsType[gamefile.Problems](err); ok {
		return &GameFileError{problems}
	}
	return err
}

func (e *GameFileError) Error() string { return e.Say(lang.English) }
func (e *GameFileError) Unwrap() error { return e.Problems }

// Say implements [lang.Message], with a line for each problem.
func (e *GameFileError) Say(p *lang.Printer) string {
	return strings.Join(sayProblems(p, e.Problems), "\n")
}

func sayProblems(p *lang.Printer, problems []gamefile.Problem) (lines []string) {
	word := func(format string, values ...any) string {
		values = slices.Clone(values)
		for i, value := range values {
			if err, ok := value.(error); ok {
				values[i] = syntaxFault(err.Error()).Say(p)
			}
		}
		return p.Sprintf(format, values...)
	}
	for _, problem := range problems {
		line, key, reason := strconv.Itoa(problem.Line), problem.Key, problem.Reason(word)
		switch {
		case problem.Line > 0 && key != "":
			reason = p.Sprintf("line %s, %s: %s", line, key, reason)
		case problem.Line > 0:
			reason = p.Sprintf("line %s: %s", line, reason)
		case key != "":
			reason = p.Sprintf("%s: %s", key, reason)
		}
		lines = append(lines, reason)
	}
	return lines
}
