package roster

import (
	"slices"
	"strings"

	"github.com/dicebout/dicebout/internal/text"
)

// A clue is a kind of column that can show two rows to be about one pupil. The surest come first.
type clue int

const (
	pupilID clue = iota
	// plainID is no clue in a log whose rows it numbers.
	plainID
	address
	login
	birthDate
	clueCount
	noClue = clueCount
)

// clueIn looks at a column's heading and cells. One about a parent, a tutor or a course is no clue.
func clueIn(heading string, values []string) clue {
	words := headingWords(heading)
	joined := strings.Join(words, "")
	isID := idWords.hasAny(words) || strings.HasSuffix(joined, "id") || strings.HasSuffix(joined, "nummer") || strings.HasSuffix(joined, "nr")
	ofPupil := pupilWords.hasAny(words) || slices.ContainsFunc([]string{"id", "nummer", "nr", "number"}, func(end string) bool {
		return pupilWords.has(strings.TrimSuffix(joined, end))
	})
	switch {
	case len(values) == 0, isAboutOthers(words):
		return noClue
	case most(values, isAddress):
		return address
	case birthWords.hasAny(words) || birthWords.has(joined):
		if most(values, hasDigit) {
			return birthDate
		}
	case !ofPupil && (notPupilIDWords.hasAny(words) || classHeaders.hasAny(words) || teamHeaders.hasAny(words)):
	case loginWords.hasAny(words) || loginWords.has(joined):
		if !most(values, isDate) {
			return login
		}
	case pupilIDWords.hasAny(words), pupilIDWords.has(joined), ofPupil && (isID || len(words) == 1 && most(values, hasDigit)):
		return pupilID
	case slices.Contains(words, "id"):
		return plainID
	}
	return noClue
}

// identifier reads the clues in the rows under one header.
type identifier struct {
	columns [clueCount][]int
	// shared has the values that go with several people, such as a tutor's address.
	shared map[columnValue]bool
	// isLog is set if the table has a row for each visit, course or parent, and not for each pupil.
	isLog bool
	// hasExtras is set if it has any other column that could make it a log.
	hasExtras bool
}

type columnValue struct {
	column int
	value  string
}

func newIdentifier(header row, rows []row, name nameSource, group int) identifier {
	id := identifier{shared: map[columnValue]bool{}}
	var names []string
	for column := range describeColumns(header, sample(rows)) {
		heading, values := header.cell(column), columnValues(rows, column)
		if slices.Contains(name.columns, column) || column == group || len(values) == 0 {
			continue
		}
		c := clueIn(heading, values)
		if c == noClue {
			id.isLog = id.isLog || makesLog(headingWords(heading), values)
			id.hasExtras = id.hasExtras || !every(values, func(v string) bool { return isNumber(v) || isMark(v) || privateValues.has(key(v)) })
			continue
		}
		for _, r := range rows[len(names):] {
			n, _ := name.read(r)
			names = append(names, text.Fold(n))
		}
		// Two of a kind are plenty, and bound the work.
		if len(id.columns[c]) < 2 && id.findShared(rows, names, column, c) {
			id.columns[c] = append(id.columns[c], column)
		}
	}
	if id.isLog {
		id.columns[plainID] = slices.DeleteFunc(id.columns[plainID], func(column int) bool {
			values := columnValues(rows, column)
			return countDistinct(values) == len(values)
		})
	}
	return id
}

// makesLog is true of a column of times, courses or relatives.
func makesLog(words, values []string) bool {
	isSummary := summaryWords.hasAny(words)
	switch {
	case logWords.hasAny(words) && !isSummary, logWords.has(strings.Join(words, "")):
		return countDistinct(values) > 1
	case len(words) == 1 && dayWords.has(words[0]):
		return countDistinct(values) > 1 && 2*countDistinct(values) <= len(values)
	case most(values, func(v string) bool { return relatives.has(key(v)) }):
		return true
	}
	return !isSummary && most(values, hasTimeOfDay)
}

// findShared notes the values in a column that go with unrelated names. It reports whether the column
// still says much, which a number that starts again in each class does not.
func (id identifier) findShared(rows []row, names []string, column int, c clue) bool {
	firstName, repeated := map[columnValue]string{}, map[columnValue]bool{}
	shared := 0
	for i, r := range rows {
		value := columnValue{column, strings.ToLower(r.cell(column))}
		if isBlank(value.value) || value.value == "0" || names[i] == "" {
			continue
		}
		first, seen := firstName[value]
		if !seen {
			firstName[value] = names[i]
			continue
		}
		if repeated[value] = true; !id.shared[value] && !isSameName(first, names[i]) {
			id.shared[value] = true
			shared++
		}
	}
	if c <= plainID {
		return shared == 0 || 2*shared < len(repeated)
	}
	return 2*shared <= len(firstName)
}

// isSameName allows for one name being part of the other: "tobin" and "tobin marsh".
func isSameName(a, b string) bool {
	if a == b {
		return true
	}
	short, long := keys(a), keys(b)
	if len(short) > len(long) {
		short, long = long, short
	}
	return every(short, func(word string) bool { return slices.Contains(long, word) })
}

// An identity is what one row says about who it is. It lasts only while the list is being read.
type identity struct {
	name, group      string
	clues            [clueCount]string
	isLog, hasExtras bool
}

func (id identifier) identify(r row, name, group string) identity {
	who := identity{name: strings.ToLower(name), group: group, isLog: id.isLog, hasExtras: id.hasExtras}
	for c, columns := range id.columns {
		for _, column := range columns {
			value := strings.ToLower(r.cell(column))
			if who.clues[c] == "" && !isBlank(value) && value != "0" && !id.shared[columnValue{column, value}] {
				who.clues[c] = value
			}
		}
	}
	return who
}

type likeness int

const (
	different likeness = iota
	unsure
	same
)

// compare goes by the surest clue that both rows have. Without one, a name that comes again in a log
// is the same pupil, unless the group differs.
func (a identity) compare(b identity) likeness {
	for c := range clueCount {
		switch {
		case a.clues[c] == "" || b.clues[c] == "":
		case a.clues[c] != b.clues[c]:
			return different
		case a.name == b.name, c < birthDate && isSameName(a.name, b.name):
			return same
		}
	}
	switch {
	case a.name != b.name, a.group != b.group && a.group != "" && b.group != "":
		return different
	case a.isLog || b.isLog:
		return same
	}
	return unsure
}

// people remembers who has been read.
type people struct {
	all []identity
	// index finds them by name and by each clue.
	index map[string][]int
	// doubts counts, by name, the rows that may repeat an earlier one.
	doubts map[string]int
}

func newPeople() *people { return &people{index: map[string][]int{}, doubts: map[string]int{}} }

func (who identity) indexKeys() []string {
	indexKeys := make([]string, 0, clueCount+1)
	for _, value := range who.clues[:birthDate] {
		if value != "" {
			indexKeys = append(indexKeys, value)
		}
	}
	return append(indexKeys, who.name)
}

// find returns the place of the person that a row is about, or -1.
func (p *people) find(who identity, repeats string) int {
	const mostCompared = 50 // namesakes; it keeps a list of 2,000 of them quick
	isUnsure := false
	for _, indexKey := range who.indexKeys() {
		places := p.index[indexKey]
		for _, place := range places[max(0, len(places)-mostCompared):] {
			like := who.compare(p.all[place])
			if like == same || repeats == repeatsMerge && who.name == p.all[place].name {
				return place
			}
			isUnsure = isUnsure || like == unsure
		}
	}
	if isUnsure && who.hasExtras {
		p.doubts[who.name]++
	}
	return -1
}

// knowsMost reports whether most of the names in some rows have been read already.
func (p *people) knowsMost(rows []row, source nameSource) bool {
	return most(sample(rows), func(r row) bool {
		name, _ := source.read(r)
		return len(p.index[strings.ToLower(name)]) > 0
	})
}

func (p *people) add(who identity) {
	for _, indexKey := range who.indexKeys() {
		p.index[indexKey] = append(p.index[indexKey], len(p.all))
	}
	p.all = append(p.all, who)
}

// question is nil unless far more names come again than namesakes would explain.
func (p *people) question() *Question {
	repeated := 0
	for _, n := range p.doubts {
		repeated += n
	}
	if len(p.doubts) < 2 || 4*repeated < len(p.all) {
		return nil
	}
	return askRepeats(len(p.doubts))
}
