package roster

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/internal/text"
)

// line is a line of a list that is not a table.
type line struct {
	number int
	text   string
	// marked is set if it had a bullet or a number.
	marked bool
	// label is what stood before a colon, or all of a heading.
	label string
	group string
	// why is the reason to skip it, if there is one.
	why string
}

func splitLines(s string) ([]line, error) {
	// A table's cells may have several lines each.
	const maxLines = 10 * maxRows
	var lines []line
	number := 0
	for raw := range strings.Lines(s) {
		number++
		if strings.Trim(raw, " \t\n,;\"") == "" {
			continue
		}
		if lines = append(lines, line{number: number, text: raw}); len(lines) > maxLines {
			return nil, ErrTooMany
		}
	}
	return lines, nil
}

// readLines reads names as they are typed, or pasted from a document or an e-mail.
func readLines(lines []line, opt Options) (List, error) {
	if len(lines) > maxRows {
		return List{}, ErrTooMany
	}
	if opt.Layout == LayoutLines {
		return readVerbatim(lines)
	}
	lines, err := tidy(lines)
	if err != nil {
		return List{}, err
	}
	if !opt.KeepAll {
		markMessage(lines)
		markHeadings(lines)
		markOutsideList(lines)
		applyLabels(lines)
	}
	var list List
	for _, l := range lines {
		if l.why != "" {
			list.skip(l.number, l.why)
		}
	}
	lines = slices.DeleteFunc(lines, func(l line) bool { return l.why != "" })
	err = collectEntries(&list, splitEntries(lines, opt.Layout), opt)
	return list, err
}

func readVerbatim(lines []line) (List, error) {
	var list List
	for _, l := range lines {
		if text.Clean(l.text) == "" {
			continue
		}
		if err := list.add(l.number, l.text, ""); err != nil {
			return List{}, err
		}
	}
	return list, nil
}

// tidy cleans each line but for its tabs, and takes off its marker.
func tidy(lines []line) ([]line, error) {
	var kept []line
	separators := 0
	dashed := most(lines, func(l line) bool { return hasAnyPrefix(l.text, "-", "*") })
	for _, l := range lines {
		l.text = strings.Trim(l.text, " \t\n,;") + wrapMark(l.text)
		separators += strings.Count(l.text, ",") + strings.Count(l.text, ";") + strings.Count(l.text, "\t")
		if separators > 10*maxRows {
			return nil, ErrTooMany
		}
		l.text = strings.Trim(strings.Join(newRow(0, strings.Split(l.text, "\t")).cells, "\t"), "\t")
		for hasAnyPrefix(l.text, "> ", ">>") {
			l.text = strings.TrimLeft(l.text, "> ")
		}
		if rest, found := cutMarker(l.text); found && !isTotal(l.text) {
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

// wrapMark keeps the comma that shows a list of names running on.
func wrapMark(s string) string {
	if s = strings.TrimSpace(s); strings.HasSuffix(s, ",") && strings.Contains(s, ", ") && !strings.HasSuffix(s, ",,") {
		return ","
	}
	return ""
}

// markMessage marks an e-mail's headers, greeting and signature.
func markMessage(lines []line) {
	bodyHasNames := slices.ContainsFunc(lines, func(l line) bool { return mailHeader(l) == "" && !hasMailbox(l.text) })
	isWholeMail := bodyHasNames && slices.ContainsFunc(lines, func(l line) bool {
		return mailHeader(l) != "" && !recipientHeaders.has(mailHeader(l))
	})
	begun, signed := false, false
	for i := range lines {
		l := &lines[i]
		header, words := mailHeader(*l), keys(l.text)
		signed = signed || begun && !l.marked && isClosing(l.text)
		switch {
		case recipientHeaders.has(header) && !isWholeMail && hasMailbox(l.text):
			_, l.text, _ = strings.Cut(l.text, ":")
		case signed, header != "" && (isWholeMail || len(header) > 2):
			l.why = whyMessage
		case !begun && !l.marked && len(words) > 0 && greetings.has(words[0]) && !strings.Contains(l.text, ":") &&
			strings.Count(l.text, ",") < 2:
			l.why = whyMessage
		default:
			begun = begun || !isSentence(l.text) || strings.Contains(l.text, ",")
		}
	}
}

func mailHeader(l line) string {
	if label, _, found := strings.Cut(l.text, ":"); found && mailHeaders.has(key(label)) {
		return key(label)
	}
	return ""
}

func isClosing(s string) bool {
	before, _, _ := strings.Cut(s, ",")
	// Best is also a surname.
	return s == "--" || closings.has(key(s)) || closings.has(key(before)) && key(before) != "best"
}

// markHeadings marks the lines that are not names, and parts labels from the
// names that follow them.
func markHeadings(lines []line) {
	// When most lines are like "Team 1", they are the names.
	titlesAreNames := len(lines) > 1 && most(lines, func(l line) bool {
		return (isTitle(l.text) || isGroupCode(l.text)) && !isSentence(l.text) && !strings.Contains(l.text, ":")
	})
	for i := range lines {
		l := &lines[i]
		if l.why != "" {
			continue
		}
		if isTotal(l.text) {
			l.why = whyTotal
			continue
		}
		l.label, l.text = cutLabel(l.text)
		whole := unquoted(l.text)
		switch {
		case l.text == "":
			l.why = whyTitle
		case isBlank(whole) || isFigure(whole):
			l.why = whyNoName
		case isTestAccount(whole):
		case isHeaderLine(whole) && (!titlesAreNames || i == 0 && !hasDigit(whole)):
			l.label, l.why = whole, whyHeader
		case titlesAreNames:
		case l.label == "" && (isGroupCode(whole) || isSectionOfOthers(whole)):
			l.label, l.why = whole, whyTitle
		case isTitle(withoutNotes(whole)) && (!l.marked || isSentence(whole)):
			l.why = whyTitle
		}
	}
}

func isHeaderLine(s string) bool {
	// "Player A" is a name, though "Alumno/a" is a header.
	words := strings.Fields(s)
	if len(words) == 0 || len(words[len(words)-1]) == 1 {
		return false
	}
	return readHeading(s).field.isName() && !hasDigit(s)
}

func isSectionOfOthers(s string) bool {
	return staffWords.has(key(s)) || absentWords.has(key(s))
}

// withoutNotes leaves out what may follow a name, such as "(Year 7)".
func withoutNotes(s string) string {
	for _, opening := range []string{" (", " - ", " – ", "<", "@"} {
		if before, _, found := strings.Cut(s, opening); found && !isSentence(before) {
			s = before
		}
	}
	return s
}

// cutLabel parts "Red team: Ada, Ben" and "The players are Ada, Ben and Cy".
func cutLabel(s string) (label, rest string) {
	label, rest, found := strings.Cut(s+" ", ": ")
	if !found {
		label, rest, found = strings.Cut(s, ":\t")
	}
	if rest = strings.TrimSpace(rest); found {
		isHeading := isTitle(label) || isGroupCode(label) || isSectionOfOthers(label) || isHeaderLine(label)
		if rest == "" || isHeading || strings.ContainsAny(rest, ",;") && !strings.Contains(label, ",") {
			return strings.TrimSpace(label), rest
		}
	}
	first, _, isList := strings.Cut(s, ",")
	words := strings.Split(first, " ")
	for i, word := range words {
		if isList && i > 0 && i < len(words)-1 && verbsOfListing.has(text.Fold(word)) && word == strings.ToLower(word) {
			if rest = s[len(strings.Join(words[:i+1], " "))+1:]; !isSentence(rest) {
				return "", rest
			}
		}
	}
	return "", s
}

// markOutsideList marks what stands above a list with bullets or numbers. A
// plain line further down is more likely a name that was added later.
func markOutsideList(lines []line) {
	first := slices.IndexFunc(lines, func(l line) bool { return l.marked })
	if first < 0 || !most(lines, func(l line) bool { return l.marked || l.why != "" }) {
		return
	}
	for i := range lines[:first] {
		if l := &lines[i]; l.why == "" && l.label == "" && !startsWithGivenName(l.text) {
			l.why = whyTitle
		}
	}
}

// applyLabels makes groups of the names under two or more headings, and marks
// the names under a heading such as "Staff".
func applyLabels(lines []line) {
	isGroup := func(label string) bool {
		if label == "" || len(label) > 40 || isSectionOfOthers(label) || isHeaderLine(label) {
			return false
		}
		return isGroupCode(label) || !isTitle(label)
	}
	groups := 0
	for i, l := range lines {
		if isGroup(l.label) && (l.why == "" || i+1 < len(lines) && lines[i+1].why == "") {
			groups++
		}
	}
	section := ""
	for i := range lines {
		l := &lines[i]
		label := cmp.Or(l.label, section)
		if l.label != "" && l.why != "" {
			section = l.label
		}
		switch {
		case l.why == whyTitle && groups > 1 && isGroup(l.label):
			l.why = whyGroup
		case l.why != "":
		case staffWords.has(key(label)):
			l.why = whyStaff
			// "Teacher" is followed by one name, "Teachers" by several.
			if word := key(section); !strings.HasSuffix(word, "s") && word != "staff" && word == key(label) {
				section = ""
			}
		case absentWords.has(key(label)):
			l.why = whyNotActive
		case isTitle(l.label) && !isHeaderLine(l.label) && !isGroupCode(l.label) && !strings.ContainsAny(l.text, ",;\t") &&
			!isSentence(l.label):
			l.why = whyTitle
		case groups > 1 && isGroup(label):
			l.group = label
		}
	}
}
