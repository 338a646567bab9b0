package roster

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/internal/text"
)

// markHeadings marks the lines that are not names, and parts labels from the
// names that follow them.
func markHeadings(lines []line) {
	// When nearly all lines are like "Team 1", they are the names.
	titlesAreNames := len(lines) > 1 && 3*len(lines) <= 4*count(lines, func(l line) bool {
		return (isTitle(l.text) || isGroupCode(l.text)) && !isSentence(l.text) && !strings.Contains(l.text, ":")
	})
	looksLikeTitle := isTitle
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
		case i == 0 && !hasSpace(whole) && len(whole) > 3 && readHeading(whole).field == groupField:
			l.why = whyHeader
		case titlesAreNames:
		case l.label == "" && (isGroupCode(whole) || isSectionOfOthers(whole)):
			l.label, l.why = whole, whyTitle
		case looksLikeTitle(withoutNotes(whole)) && (!l.marked || isSentence(whole)) && !isNameList(whole):
			l.why = whyTitle
		default:
			looksLikeTitle = isClearTitle
		}
	}
}

// isNameList keeps one word such as "School" from losing a whole line of names.
func isNameList(s string) bool {
	parts := splitOutside(s, ",;\t")
	return len(parts) > 3 && !isSentence(parts[0]) && 4*count(parts, isTitle) <= len(parts) ||
		len(parts) > 3 && !isSentence(s) && count(parts, isTitle) == len(parts)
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
	for _, opening := range []string{"\t", " (", " - ", " – ", "<", "@"} {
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
