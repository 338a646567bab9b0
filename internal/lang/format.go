package lang

import (
	"strconv"
	"strings"
)

// formatSimple words the usual kind of message directly: one whose verbs are all %s with a string, or %d
// with a number that needs no grouping. A roll draws dozens of messages, and the general printer would
// be a tenth of a busy server's work. For any other message it reports false.
func formatSimple(format string, values []any) (string, bool) {
	if len(values) == 0 && !strings.Contains(format, "%") {
		return format, true
	}
	var room [128]byte
	text, next, numbered := room[:0], 0, false
	for {
		before, verb, found := strings.Cut(format, "%")
		if text = append(text, before...); !found {
			return string(text), numbered || next == len(values)
		}
		if rest, isPercent := strings.CutPrefix(verb, "%"); isPercent {
			text, format = append(text, '%'), rest
			continue
		}
		if len(verb) > 3 && verb[0] == '[' && verb[2] == ']' {
			next, verb, numbered = int(verb[1])-'1', verb[3:], true
		}
		if verb == "" || next < 0 || next >= len(values) {
			return "", false
		}
		if s, isText := values[next].(string); isText && verb[0] == 's' {
			text = append(text, s...)
		} else if n, isNumber := values[next].(int); isNumber && verb[0] == 'd' && n >= 0 && n < 1000 {
			text = strconv.AppendInt(text, int64(n), 10)
		} else {
			return "", false
		}
		format, next = verb[1:], next+1
	}
}

// Literal is the format that prints a text as it is.
func Literal(text string) string { return strings.ReplaceAll(text, "%", "%%") }
