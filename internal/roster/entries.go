package roster

import (
	"cmp"
	"slices"
	"strings"
)

// entry is the part of a line that is about one person.
type entry struct {
	line  int
	text  string
	group string
	// leftOut and amongNames are as the line has them.
	leftOut    Reason
	amongNames bool
}

// splitEntries splits lines at tabs and semicolons, and then at the commas
// that stand between two people.
func splitEntries(lines []line, layout string) []entry {
	var pieces []string
	byLine := make([][]string, len(lines))
	for i, l := range lines {
		if !hasMailbox(l.text) {
			byLine[i] = splitOutside(l.text, "\t;")
			pieces = append(pieces, byLine[i]...)
		}
	}
	isOneName := commaRule(pieces, layout)
	var entries []entry
	for i, l := range lines {
		var names []string
		for _, piece := range byLine[i] {
			isQuoted := piece != l.text && piece == unquoted(l.text)
			if isOneName(piece) || isQuoted && layout == "" && len(commaParts(piece)) == 2 {
				names = append(names, piece)
			} else {
				names = append(names, commaParts(piece)...)
			}
		}
		if hasMailbox(l.text) {
			names = splitMailboxes(l.text)
		} else if len(names) > 1 || len(lines) == 1 || l.label != "" || i > 0 && strings.HasSuffix(lines[i-1].text, ",") {
			names = splitLastTwo(names)
		}
		for _, name := range names {
			entries = append(entries, entry{line: l.number, text: name, group: l.group, leftOut: l.leftOut, amongNames: l.amongNames})
		}
	}
	return entries
}

// commaParts keeps "Jr." and a class code with the name before them.
func commaParts(piece string) []string {
	var parts []string
	for _, part := range splitOutside(piece, ",") {
		last := len(parts) - 1
		followsName := last >= 0 && len(parts[last]) < 100 && !hasDigit(parts[last]) && !isGroupCode(parts[last])
		switch {
		case followsName && suffixes.has(key(part)) && key(part) != "junior":
			parts[last] += " " + part
		case followsName && isGroupCode(part):
			parts[last] += " (" + part + ")"
		default:
			parts = append(parts, part)
		}
	}
	return parts
}

// commaRule returns the test for a piece whose comma is that of "Okafor, Ada".
func commaRule(pieces []string, layout string) func(string) bool {
	isPair := func(piece string) bool {
		parts := commaParts(piece)
		return len(parts) == 2 && !hasDigit(parts[0]) && !strings.HasSuffix(piece, ",") && !isRunningText(piece)
	}
	isWholeName := func(piece string) bool { return hasSpace(piece) && !strings.Contains(piece, ",") }
	isTwoWholeNames := func(piece string) bool { return count(commaParts(piece), hasSpace) == 2 }
	isTwoGivenNames := func(piece string) bool { return count(commaParts(piece), startsWithGivenName) == 2 }
	sample := pieces[:min(len(pieces), sampleRows)]
	switch {
	case layout == layoutLastFirst:
		return func(piece string) bool { return len(commaParts(piece)) == 2 }
	case layout == layoutNames || len(pieces) == 1:
	case most(sample, isPair) && !most(sample, isTwoGivenNames):
		return isPair
	case most(sample, func(piece string) bool { return isWholeName(piece) || isPair(piece) && !isTwoGivenNames(piece) }):
		return func(piece string) bool { return isPair(piece) && !isTwoWholeNames(piece) }
	}
	return isTestAccount
}

// splitLastTwo splits the "Ben and Cy" that ends a list, and drops its full stop.
func splitLastTwo(names []string) []string {
	if len(names) == 0 {
		return nil
	}
	names, words := names[:len(names)-1], strings.Fields(names[len(names)-1])
	if end := len(words) - 1; end >= 0 && len([]rune(words[end])) > 2 && !suffixes.has(key(words[end])) {
		words[end] = strings.TrimRight(words[end], ".!")
	}
	shortest := len(words)
	for _, name := range names {
		shortest = min(shortest, len(strings.Fields(name)))
	}
	start := 0
	for i, word := range words {
		fits := i == 0 || i-start >= shortest && len(words)-i-1 >= shortest || len(words) == 3 && len(names) > 0 && shortest == 1
		if i < len(words)-1 && (conjunctions.has(word) || shortConjunctions.has(word) && fits) {
			if i > start {
				names = append(names, strings.Join(words[start:i], " "))
			}
			start = i + 1
		}
	}
	return append(names, strings.Join(words[start:], " "))
}

// hasMailbox is true of a line with "Name <address>" in it.
func hasMailbox(s string) bool {
	_, rest, _ := strings.Cut(s, "<")
	inside, _, closed := strings.Cut(rest, ">")
	return closed && strings.Contains(inside, "@")
}

// splitMailboxes returns the name before each address, or the address itself
// if it has none. net/mail refuses Outlook's semicolons and unquoted commas.
func splitMailboxes(s string) []string {
	var names []string
	for mailbox := range strings.SplitSeq(s, ">") {
		before, address, _ := strings.Cut(mailbox, "<")
		name := ""
		for _, piece := range splitOutside(before, "\t;") {
			if name != "" {
				names = append(names, name)
			}
			parts := splitOutside(piece, ",")
			names = append(names, slices.DeleteFunc(slices.Clone(parts), func(p string) bool { return !isAddress(p) })...)
			name = strings.Join(slices.DeleteFunc(parts, isAddress), ", ")
		}
		if first, rest, _ := strings.Cut(name, " "); conjunctions.has(first) {
			name = rest
		}
		if len(name) > 2 && name[0] == '\'' && strings.HasSuffix(name, "'") {
			name = name[1 : len(name)-1]
		}
		if name = cmp.Or(name, address); !isBlank(name) {
			names = append(names, name)
		}
	}
	return names
}

func collectEntries(list *List, entries []entry, opt Options) error {
	if len(entries) > maxRows {
		return errTooMany
	}
	adults := most(entries, func(e entry) bool { return isStaffName(e.text) })
	numbered := most(entries, func(e entry) bool { _, found := cutMarker(e.text); return found })
	// One name that ends in "7A" may be a nickname; most of them make a column.
	grouped := most(entries, func(e entry) bool { _, group := cutGroup(e.text); return group != "" })
	for i, e := range entries {
		if i > 0 && isNoteOn(entries[i-1], e) && !opt.KeepAll {
			list.skip(e.line, reasonTitle)
			continue
		}
		var tagged Reason
		e.text, tagged = cutTags(e.text)
		name, note := cutNote(e.text)
		if rest, found := cutMarker(name); found && (numbered || !startsWithNumber(name)) {
			name = rest
		}
		name = withoutDetails(name)
		if rest, group := cutGroup(e.text); group != "" && (grouped || e.text != rest+" "+group) {
			name, e.group = withoutDetails(rest), group
		}
		if strings.Contains(name, ",") {
			name = givenFirst(name)
		}
		if opt.noGroup() {
			e.group = ""
		}
		reason := e.whyNoPerson(name, opt)
		if !opt.KeepAll {
			reason = cmp.Or(reason, whyNoPlayer(name, note, adults), tagged, e.leftOut)
		}
		if err := list.add(e.line, Player{Name: name, Group: e.group}, reason); err != nil {
			return err
		}
	}
	return nil
}

// isNoteOn is true of a few words without capitals that follow a whole name.
func isNoteOn(before, e entry) bool {
	return before.line == e.line && hasSpace(before.text) && !isRemark(before.text) &&
		hasSpace(e.text) && isRemark(e.text) && !startsWithGivenName(e.text)
}

// whyNoPerson is empty for text that may be somebody's name.
func (e entry) whyNoPerson(name string, opt Options) Reason {
	switch {
	case isAddress(name):
		return reasonAddress
	case !couldBeName(name):
		return reasonNoName
	case opt.KeepAll, e.amongNames:
		return ""
	case isSentence(name):
		return reasonTitle
	case isTotal(name):
		return reasonTotals
	case isTestAccount(name):
		return reasonTestAccount
	}
	return ""
}

// whyNoPlayer is empty for a person who should play. In a list of adults, where most have a title,
// the title does not mark staff.
func whyNoPlayer(name, note string, adults bool) Reason {
	if staffWords.hasAny(keys(note)) && !isSentence(note) || !adults && isStaffName(name) {
		return reasonStaff
	}
	return statusIn(note)
}

// cutNote splits "Ada Okafor - needs her inhaler", since only the name is kept.
func cutNote(s string) (name, note string) {
	for _, dash := range []string{" - ", " – ", " — ", ": "} {
		if name, note, found := strings.Cut(s, dash); found && (hasSpace(name) || note == strings.ToLower(note) || isStatusWord(note)) {
			return name, note
		}
	}
	return s, ""
}

// cutGroup splits "Ada Okafor (7A)", "Ada Okafor - 7A" and "Ada Okafor 7A".
func cutGroup(s string) (name, group string) {
	for _, opening := range []string{" (", " [", " - ", " – ", ": ", " "} {
		at := strings.LastIndex(s, opening)
		if at <= 0 {
			continue
		}
		group = strings.TrimRight(s[at+len(opening):], ")]")
		if isGroupCode(group) && !groupWords.has(key(s[:at])) || opening != " " && colourWords.has(key(group)) {
			return strings.TrimRight(s[:at], ","), group
		}
	}
	return s, ""
}
