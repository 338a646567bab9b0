package roster

import (
	"cmp"
	"slices"
	"strings"
)

// A statusColumn tells whether the pupil on a row has left or is absent.
type statusColumn struct {
	column int
	read   func(cell string) Reason
}

// findStatusColumns knows them by their headings, or else by their cells.
func findStatusColumns(header row, rows []row, taken []int) []statusColumn {
	var found, byCells []statusColumn
	for column := range describeColumns(header, sample(rows)) {
		words, values := headingWords(header.cell(column)), columnValues(rows, column)
		if slices.Contains(taken, column) || isAboutOthers(words) {
			continue
		}
		switch read := statusReader(words, values, len(sample(rows))); {
		case read != nil:
			found = append(found, statusColumn{column, read})
		case readHeading(header.cell(column)).field == roleField:
		case slices.ContainsFunc(values, isPlainStatus) && most(values, isStatusWord):
			byCells = append(byCells, statusColumn{column, statusIn})
		case slices.ContainsFunc(values, func(v string) bool { return absenceIn(v) != "" }):
			byCells = append(byCells, statusColumn{column, absenceIn})
		}
	}
	// Several make a register of many days, which does not say who is here today.
	if len(byCells) == 1 {
		found = append(found, byCells[0])
	}
	return found
}

// statusReader is nil unless a column's heading makes it one about status.
func statusReader(words, values []string, rows int) func(string) Reason {
	joined := strings.Join(words, "")
	own := strings.Join(slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return word == "is" || word == "has" || word == "today" || word == "currently" || pupilWords.has(word)
	}), "")
	isCount := slices.ContainsFunc(values, func(v string) bool { return isFigure(v) && v != "0" && v != "1" })
	ifCell := func(is func(string) bool, reason Reason) func(string) Reason {
		return func(cell string) Reason {
			if is(cell) {
				return reason
			}
			return statusIn(cell)
		}
	}
	switch {
	case leavingWords.hasAny(words) && most(values, isDate) && !most(values, hasTimeOfDay):
		if len(values) == rows && every(values, isPastDate) {
			return nil // an old list: not everybody has left
		}
		return ifCell(isPastDate, reasonLeft)
	case isCount:
		return nil
	case activeWords.has(own):
		return ifCell(isNo, reasonLeft)
	case leaverWords.has(own):
		return ifCell(isYes, reasonLeft)
	case absentWords.has(own):
		return ifCell(isYes, reasonAbsent)
	case presentWords.has(own), attendanceWords.hasAny(words):
		return ifCell(func(cell string) bool { return isNo(cell) || key(cell) == "a" }, reasonAbsent)
	case statusWords.hasAny(words), statusWords.has(joined), strings.HasSuffix(joined, "status"):
		return statusIn
	}
	return nil
}

// statusIn reads a cell or a note such as "Withdrawn (moved away)", "Not enrolled" or "Absent".
func statusIn(cell string) Reason {
	words := keys(cell)
	joined := strings.Join(words, "")
	switch {
	case len(words) == 0:
		return ""
	case staffWords.has(joined):
		return reasonStaff
	case absentWords.has(joined), absentWords.has(words[0]), absentWords.has(words[len(words)-1]) && len(words) == 2 && !isNo(words[0]) && !leaverWords.has(words[0]):
		return reasonAbsent
	case isNo(words[0]) && len(words) > 1:
		if last := words[len(words)-1]; presentWords.has(last) {
			return reasonAbsent
		} else if activeWords.has(last) || activeWords.has(strings.Join(words[1:], "")) {
			return reasonLeft
		}
	case joined == "leftearly", joined == "lefthanded":
	case leaverWords.has(joined), leaverWords.has(words[0]), len(words) == 2 && leaverWords.has(words[1]) && words[1] != "left" && words[1] != "in":
		return reasonLeft
	}
	return ""
}

// absenceIn reads a cell in a column of notes, where only the bare word counts.
func absenceIn(cell string) Reason {
	const shortest = len("krank")
	if word := key(cell); len(word) >= shortest && absentWords.has(word) {
		return reasonAbsent
	}
	return ""
}

func isStatusWord(cell string) bool {
	reason := statusIn(cell)
	return reason == reasonLeft || reason == reasonAbsent || presentWords.has(key(cell)) || activeWords.has(key(cell)) || key(cell) == "late"
}

// isPlainStatus leaves out words that a column may have for another purpose: left and right, home and away.
func isPlainStatus(cell string) bool {
	const twoMeanings vocabulary = `left away baja late disabled`
	return isStatusWord(cell) && !twoMeanings.has(key(cell))
}

// isMark is true of a cell that only says yes, no, present or the like.
func isMark(cell string) bool { return isYes(cell) || isNo(cell) || isStatusWord(cell) }

func isYes(cell string) bool {
	return yesWords.has(key(cell)) || cell != "" && strings.Trim(cell, "✓✔☑○◯〇") == ""
}

func isNo(cell string) bool {
	return noWords.has(key(cell)) || cell != "" && strings.Trim(cell, "✗✘×") == ""
}

// cutTags takes what a system or a teacher has put in brackets off a name: "(Unverified)", "(she/her)",
// "(absent)". Anything else there, such as a nickname, stays. Some tags are a reason to skip the name.
func cutTags(name string) (rest string, reason Reason) {
	for {
		at := strings.LastIndexAny(name, "([（")
		if at <= 0 || strings.TrimRight(name, ")]）") == name {
			return name, reason
		}
		tag := name[at:]
		words := keys(tag)
		meaning := statusIn(tag)
		if hostWords.hasAny(words) {
			meaning = reasonStaff
		}
		isPronouns := strings.Contains(tag, "/") && every(words, pronouns.has)
		isSystemTag := systemTags.has(key(tag)) || every(words, systemTags.has) || isRole(tag) || presentWords.has(key(tag))
		if meaning == "" && !isPronouns && !isSystemTag {
			return name, reason
		}
		name, reason = strings.TrimSpace(name[:at]), cmp.Or(reason, meaning)
	}
}
