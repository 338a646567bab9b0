package roster

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/text"
)

// line is a line of a list that is not a table.
type line struct {
	number int
	text   string
	// marked is set if it had a bullet or a number.
	marked bool
	// punctuated is set if it ended as a greeting or a farewell does.
	punctuated bool
	// label is what stood before a colon, or all of a heading.
	label string
	group string
	// reason is why it holds no names, and leftOut why the people on it are not players.
	reason, leftOut Reason
	// amongNames is set for a word that could be a heading, but stands where only a name would.
	amongNames bool
}

func splitLines(s string) ([]line, error) {
	// A table's cells may have several lines each.
	const maxLines = 10 * maxRows
	const maxLine = 1 << 20
	var lines []line
	number := 0
	for raw := range strings.Lines(s) {
		number++
		if len(raw) > maxLine {
			return nil, lang.Errorf("line %d is longer than any list of 2,000 names; give one name a line, of at most %d characters",
				number, text.MaxName)
		}
		if strings.Trim(raw, " \t\n,;\"") == "" {
			continue
		}
		if lines = append(lines, line{number: number, text: raw}); len(lines) > maxLines {
			return nil, errTooMany
		}
	}
	return lines, nil
}

// readLines reads names as they are typed, or pasted from a document or an e-mail.
func readLines(lines []line, opt Options) (List, error) {
	if len(lines) > maxRows {
		return List{}, errTooMany
	}
	if opt.Layout == layoutLines {
		return readVerbatim(lines)
	}
	if lines = splitItems(lines); len(lines) > maxRows {
		return List{}, errTooMany
	}
	lines, err := tidy(lines)
	if err != nil {
		return List{}, err
	}
	if opt.KeepAll {
		markHeaders(lines)
	} else {
		markMessage(lines)
		markHeadings(lines)
		markOutsideList(lines)
		applyLabels(lines)
	}
	var list List
	for _, l := range lines {
		if l.reason != "" {
			list.skip(l.number, l.reason)
		}
	}
	lines = slices.DeleteFunc(lines, func(l line) bool { return l.reason != "" })
	err = collectEntries(&list, splitEntries(lines, opt.Layout), opt)
	return list, err
}

func readVerbatim(lines []line) (List, error) {
	var list List
	for _, l := range lines {
		if text.Clean(l.text) == "" {
			continue
		}
		if err := list.add(l.number, Player{Name: l.text}, ""); err != nil {
			return List{}, err
		}
	}
	return list, nil
}

// tidy cleans each line but for its tabs, and takes off its marker.
func tidy(lines []line) ([]line, error) {
	var kept []line
	separators := 0
	commas := strings.NewReplacer("，", ",", "、", ",", "،", ",", "；", ";")
	dashed := most(lines, func(l line) bool { return hasAnyPrefix(l.text, "-", "*") })
	numbered := most(lines, func(l line) bool { _, found := cutMarker(strings.TrimSpace(l.text)); return found })
	for _, l := range lines {
		l.text = strings.TrimSpace(commas.Replace(l.text))
		l.punctuated = strings.HasSuffix(l.text, ",") || strings.HasSuffix(l.text, "!")
		l.text = strings.Trim(l.text, " \t,;") + wrapMark(l.text)
		separators += strings.Count(l.text, ",") + strings.Count(l.text, ";") + strings.Count(l.text, "\t")
		if separators > 10*maxRows {
			return nil, errTooMany
		}
		l.text = strings.Trim(strings.Join(newRow(0, strings.Split(l.text, "\t")).cells, "\t"), "\t")
		for hasAnyPrefix(l.text, "> ", ">>") {
			l.text = strings.TrimLeft(l.text, "> ")
		}
		if rest, found := cutMarker(l.text); found && !isTotal(l.text) && (numbered || !startsWithNumber(l.text)) {
			l.text, l.marked = rest, true
		} else if dashed && len(lines) > 1 && hasAnyPrefix(l.text, "-", "*") && !isBlank(l.text) {
			l.text, l.marked = l.text[1:], true
		}
		if l.text != "" {
			kept = append(kept, l)
		}
	}
	return kept, nil
}

var laterItem = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\pL) +((?:\d{1,4}[.)]|•) +\p{Lu})`) })

// splitItems splits the lines of a list that has lost its line ends, or is in columns: "1) Ada 2) Ben".
func splitItems(lines []line) []line {
	var items []line
	for _, l := range lines {
		if _, found := cutMarker(strings.TrimSpace(l.text)); found {
			l.text = laterItem().ReplaceAllString(l.text, "$1\n$2")
		}
		for item := range strings.Lines(l.text) {
			items = append(items, line{number: l.number, text: item})
		}
	}
	return items
}

// wrapMark keeps the comma that shows a list of names running on.
func wrapMark(s string) string {
	if strings.HasSuffix(s, ",") && strings.Contains(s, ", ") && !strings.HasSuffix(s, ",,") {
		return ","
	}
	return ""
}
