package roster

import (
	"slices"
	"strings"
	"unicode"
)

// field is what a heading says its column holds.
type field int

const (
	unknownField field = iota
	givenField
	familyField
	nameField // a bare "name": the whole name, or the half that no other column has
	fullField
	pupilField // "Student", which may also be over numbers
	secondFamilyField
	infixField
	groupField
	roleField
	statusField
	otherField
)

func (f field) isName() bool { return f >= givenField && f <= pupilField }

// heading is the meaning of a cell in a header. Of two for one field, the higher rank is used.
type heading struct {
	field field
	rank  int
	// preferred marks the name that a pupil goes by, and legal the one on their papers.
	preferred, legal bool
}

func readHeading(cell string) heading {
	if len(cell) > 100 {
		return heading{}
	}
	if h := headingOf(keys(cell)); h.field != unknownField {
		return h
	}
	if h := headingOf(headingWords(cell)); h.field != unknownField {
		return h
	}
	// "Surname (required)" and "Nom / Name" are known by their first part.
	if at := strings.IndexAny(cell, "([/（"); at > 0 && !isAboutOthers(keys(cell[at:])) && !phoneticWords.hasAny(keys(cell[at:])) {
		h := headingOf(keys(cell[:at]))
		h.rank--
		h.preferred = h.preferred || preferredWords.hasAny(keys(cell[at:]))
		return h
	}
	return heading{}
}

// headingWords are the keys of a heading, which may be in camel case.
func headingWords(cell string) []string { return keys(splitCamelCase(cell[:min(len(cell), 100)])) }

// isAboutOthers is true of a heading such as "Parent's e-mail" or "Klassenlehrer".
func isAboutOthers(words []string) bool {
	return staffWords.hasAny(words) || contactWords.hasAny(words)
}

// headingOf sets aside the words that only say whose name it is. Any other
// extra word makes the header unknown, which keeps out "Parent's surname".
func headingOf(words []string) heading {
	if h := headingOfKey(strings.Join(words, "")); h.field != unknownField {
		return h
	}
	// A heading does not begin with "of", though a name may: Di Nome.
	if len(words) == 0 || fillerWords.has(words[0]) {
		return heading{}
	}
	if last := len(words) - 1; last > 0 && words[last] == "1" && !pupilWords.hasAny(words) {
		words = words[:last] // "Prénom 1"
	}
	core := slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return word == "your" || word == "the" || fillerWords.has(word) || pupilWords.has(word) || preferredWords.has(word) || legalWords.has(word)
	})
	joined := strings.Join(core, "")
	ofPupil := pupilWords.hasAny(words)
	if joined == "" && ofPupil && len(words) <= 3 {
		return heading{field: pupilField}
	}
	h := headingOfKey(joined)
	if h.field == unknownField {
		h, ofPupil = headingOfCompound(joined), true
	}
	if ofPupil && h.field.isName() {
		h.rank++
	}
	switch {
	case preferredWords.hasAny(words):
		h.rank, h.preferred = h.rank+preferredRank, true
	case legalWords.hasAny(words):
		h.rank, h.legal = h.rank+legalRank, true
	}
	return h
}

// A plain name is likelier to be filled in than a legal one, and that than a preferred one.
const (
	legalRank     = -2
	preferredRank = -3
)

// headingOfCompound reads "Schülername", "studentfirstname" and "生徒氏名".
func headingOfCompound(joined string) heading {
	for at := 4; at < min(len(joined)-2, 13); at++ {
		if !pupilWords.has(joined[:at]) {
			continue
		}
		h := headingOfKey(joined[at:])
		if rest := joined[at:]; rest == "名" || rest == "명" {
			h.field = nameField // alone, it is a given name
		}
		if h.field.isName() {
			return h
		}
	}
	return heading{}
}

var knownHeadings = [...]struct {
	words vocabulary
	heading
}{
	{givenHeaders, heading{field: givenField}},
	{familyHeaders, heading{field: familyField}},
	{preferredGivenHeaders, heading{field: givenField, rank: preferredRank, preferred: true}},
	{preferredFamilyHeaders, heading{field: familyField, rank: preferredRank, preferred: true}},
	{nameHeaders, heading{field: nameField}},
	{fullHeaders, heading{field: fullField}},
	{secondFamilyHeaders, heading{field: secondFamilyField}},
	{infixHeaders, heading{field: infixField}},
	{teamHeaders, heading{field: groupField, rank: 4}},
	{classHeaders, heading{field: groupField, rank: 2}},
	{cohortHeaders, heading{field: groupField}},
	{roleHeaders, heading{field: roleField}},
	{statusWords, heading{field: statusField}},
	{activeWords, heading{field: statusField}},
	{otherHeaders, heading{field: otherField}},
}

func headingOfKey(key string) heading {
	for _, k := range knownHeadings {
		if k.words.has(key) {
			return k.heading
		}
	}
	return heading{}
}

func splitCamelCase(s string) string {
	var out strings.Builder
	previous := ' '
	for _, r := range s {
		if unicode.IsLower(previous) && unicode.IsUpper(r) {
			out.WriteByte(' ')
		}
		out.WriteRune(r)
		previous = r
	}
	return out.String()
}
