package roster

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/internal/text"
)

// markHeaders marks only the headings of the column, such as "Name".
func markHeaders(lines []line) {
	marked := slices.Clone(lines)
	markHeadings(marked)
	for i, l := range marked {
		if l.reason == reasonHeader {
			lines[i].reason = reasonHeader
		}
	}
}

// markHeadings marks the lines that are not names, and separates labels from the
// names that follow them.
func markHeadings(lines []line) {
	// When nearly all lines are like "Team 1", they are the names.
	titlesAreNames := len(lines) > 1 && 3*len(lines) <= 4*count(lines, func(l line) bool {
		return (isTitle(l.text) || isGroupCode(l.text)) && !isSentence(l.text) && !strings.Contains(l.text, ":")
	})
	oneWordNames := most(lines, func(l line) bool { return !hasSpace(l.text) })
	looksLikeTitle, namesBegun, header := isTitle, false, ""
	for i := range lines {
		l := &lines[i]
		if l.reason != "" {
			continue
		}
		// In a run of names, a word that could be a heading is most likely one more name.
		inRun := namesBegun && (i > 1 || !hasDigit(lines[0].text)) && lines[i-1].reason == "" && (lines[i-1].number+1 >= l.number || i > 1 && lines[i-2].number+1 < lines[i-1].number)
		if inRun && oneWordNames && i+1 < len(lines) && isPlainWord(l.text) && !isSectionHeading(l.text) && l.text != header {
			l.amongNames = true
			continue
		}
		if isTotal(l.text) {
			l.reason = reasonTotals
			continue
		}
		l.label, l.text = cutLabel(l.text)
		whole := unquoted(l.text)
		switch {
		case l.text == "":
			l.reason = reasonTitle
		case isBlank(whole) || isFigure(whole):
			l.reason = reasonNoName
		case isTestAccount(whole):
		case isHeaderLine(whole) && inRun && whole != header && !isSectionHeading(whole):
		case isHeaderLine(whole) && (!titlesAreNames || i == 0 && !hasDigit(whole)):
			l.label, l.reason, header = whole, reasonHeader, whole
		case i == 0 && !hasSpace(whole) && len(whole) > 3 && readHeading(whole).field == groupField:
			l.reason = reasonHeader
		case titlesAreNames:
		case l.label == "" && (isGroupCode(whole) || isSectionOfOthers(whole)):
			l.label, l.reason = whole, reasonTitle
		case looksLikeTitle(withoutNotes(whole)) && (!l.marked || isSentence(whole)) && !isNameList(whole):
			l.reason = reasonTitle
		default:
			looksLikeTitle, namesBegun = isClearTitle, true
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

func isPlainWord(s string) bool {
	return looksLikeName(s) && !strings.ContainsAny(s, " :,;\t") && !strings.Contains(key(s), "total") && !isTestAccount(s)
}

func isSectionOfOthers(s string) bool { return sectionReason(s) != "" }

// sectionReason is the reason to leave out those under a heading such as "Staff" or "Absent today".
func sectionReason(heading string) Reason {
	words := slices.DeleteFunc(keys(heading), func(word string) bool { return word == "today" || pupilWords.has(word) })
	switch word := strings.Join(words, ""); {
	case staffWords.has(key(heading)):
		return reasonStaff
	case absentWords.has(word):
		return reasonAbsent
	case leaverWords.has(word):
		return reasonLeft
	}
	return ""
}

// isSectionHeading is true of a word that is surely not a name, wherever it stands: "Students", "Absent".
func isSectionHeading(s string) bool {
	word := key(s)
	// The headings that are also people's names are short words: Nev, Nimi, Given.
	isLong := !hasSpace(s) && len(word) > len("given") || strings.HasSuffix(word, "name") || strings.HasSuffix(word, "names")
	switch sectionReason(s) {
	case reasonStaff:
		return strings.HasSuffix(word, "s") || sectionWords.has(word)
	case "":
		return pupilWords.has(word) && strings.HasSuffix(word, "s") || sectionWords.has(word) || isHeaderLine(s) && isLong
	}
	return true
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

// cutLabel splits "Red team: Ada, Ben" and "The players are Ada, Ben and Cy".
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
	if first < 0 || !most(lines, func(l line) bool { return l.marked || l.reason != "" }) {
		return
	}
	for i := range lines[:first] {
		if l := &lines[i]; l.reason == "" && l.label == "" && !startsWithGivenName(l.text) {
			l.reason = reasonTitle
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
		if isGroup(l.label) && (l.reason == "" || i+1 < len(lines) && lines[i+1].reason == "") {
			groups++
		}
	}
	section := ""
	for i := range lines {
		l := &lines[i]
		label := cmp.Or(l.label, section)
		if l.label != "" && l.reason != "" {
			section = l.label
		}
		switch {
		case l.reason == reasonTitle && groups > 1 && isGroup(l.label):
			l.reason = reasonGroupHeading
		case l.reason != "":
		case staffWords.has(key(label)):
			l.leftOut = reasonStaff
			// "Teacher" is followed by one name, "Teachers" by several.
			if word := key(section); !strings.HasSuffix(word, "s") && word != "staff" && word == key(label) {
				section = ""
			}
		case isSectionOfOthers(label):
			l.leftOut = sectionReason(label)
		case isTitle(l.label) && !isHeaderLine(l.label) && !isGroupCode(l.label) && !strings.ContainsAny(l.text, ",;\t") &&
			!isSentence(l.label):
			l.reason = reasonTitle
		case groups > 1 && isGroup(label):
			l.group = label
		}
	}
}
