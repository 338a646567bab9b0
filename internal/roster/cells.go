package roster

import (
	"slices"
	"strings"
	"unicode"
)

const digits = "0123456789"

func hasDigit(s string) bool {
	return strings.ContainsFunc(s, unicode.IsDigit)
}

func isNumber(s string) bool {
	return s != "" && strings.TrimFunc(s, unicode.IsDigit) == ""
}

func hasSpace(s string) bool {
	return strings.Contains(s, " ")
}

// isFigure is true of numbers, dates, times and telephone numbers.
func isFigure(s string) bool {
	s = strings.Replace(strings.TrimPrefix(s, "+"), "E+", "", 1)
	inFigure := func(r rune) bool { return unicode.IsDigit(r) || strings.ContainsRune(" .,/:-%()#", r) }
	return hasDigit(s) && strings.TrimFunc(s, inFigure) == ""
}

func isAddress(s string) bool {
	at := strings.Index(s, "@")
	return at > 0 && strings.Contains(s[at:], ".") && !hasSpace(s)
}

// isBlank is true of rules, bullets, code fences and what spreadsheets put for nothing.
func isBlank(s string) bool {
	const nothing vocabulary = `N/A n/a #N/A #REF! #NAME? #VALUE! NULL`
	return nothing.has(s) || strings.HasPrefix(s, "```") || !strings.ContainsFunc(s, func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsNumber(r) || r >= firstEmoji
	})
}

const firstEmoji = 0x1f000

// couldBeName is generous: pupils choose their own names in a game.
func couldBeName(s string) bool {
	return !isBlank(s) && !isFigure(s) && !isAddress(s)
}

// looksLikeName is strict enough to tell a column of names from the others.
func looksLikeName(s string) bool {
	return couldBeName(s) && !hasDigit(s) && !strings.Contains(s, "@") && !isSentence(s) &&
		(len(s) > 1 && !privateValues.has(key(s)))
}

func startsWithGivenName(s string) bool {
	words := keys(s)
	return len(words) > 0 && givenNames.has(words[0])
}

func isSentence(s string) bool {
	words := strings.Fields(s[:min(len(s), 400)])
	lower := slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return !unicode.IsLower([]rune(word)[0])
	})
	if len(words) < 3 || len(lower) < 2 {
		return false
	}
	// In a line with no capitals, "will" is more likely a boy.
	needed := 1
	if len(lower) == len(words) {
		needed = 2
	}
	return count(keys(strings.Join(lower, " ")), sentenceWords.has) >= needed ||
		sentenceWords.has(key(words[0])) && key(words[0]) != "will"
}

// isTitle is true of a line about the list, as opposed to a name in it.
func isTitle(s string) bool {
	words := keys(s)
	if len(words) == 0 {
		return false
	}
	plural := func(word string) bool { return pupilWords.has(word) && strings.ContainsAny(word[len(word)-1:], "sin") }
	return titleWords.hasAny(words) || slices.ContainsFunc(words, plural) && !slices.Contains(words, "kind") ||
		pageWords.has(words[0]) && hasDigit(s) || isSentence(s) || hasAnyPrefix(s, "# ", "## ", "// ")
}

// isClearTitle is for the middle of a list, where "Ben School" is a pupil.
func isClearTitle(s string) bool {
	words := keys(s)
	isKnown := func(word string) bool { return titleWords.has(word) || pupilWords.has(word) || word == "list" }
	return isTitle(s) && (hasDigit(s) || isSentence(s) || most(words, isKnown) || s[0] == '#')
}

// isMarker is true of a cell with only a bullet, or a number such as "3.".
func isMarker(cell string) bool {
	rest, _ := cutMarker(cell + "\tx")
	return rest == "x" && !isNumber(cell)
}

// bareName is a cell without what may be written around a name.
func bareName(cell string) string {
	if rest, found := cutMarker(cell); found && !startsWithNumber(cell) {
		cell = rest
	}
	return withoutDetails(cell)
}

func isTotal(s string) bool {
	words := keys(s)
	switch {
	case len(words) == 0 || strings.ContainsAny(s[:1], "=+-@"):
		return false
	case totalWords.has(strings.Join(words, "")):
		return true
	case len(words) == 1:
		return false
	case isNumber(words[0]):
		return pupilWords.has(words[1]) && !isNumber(words[len(words)-1]) && len(words) != 3
	}
	starts := totalWords.has(words[0]) || totalWords.has(words[0]+words[1])
	return starts && (hasDigit(s) || pupilWords.hasAny(words) || titleWords.hasAny(words))
}

func isTestAccount(name string) bool {
	return testAccounts.has(strings.TrimRight(key(name), digits))
}

// isStaffName is true of "Mrs Okafor" and "Ada Okafor (teacher)". Without its full stop, Sig is a name.
func isStaffName(name string) bool {
	first, rest, _ := strings.Cut(name, " ")
	_, note, _ := strings.Cut(name, "(")
	return rest != "" && honorifics.has(key(first)) && first != "Sig" || staffWords.hasAny(keys(note))
}

// cutMarker removes a bullet or a number from the start of a line.
func cutMarker(s string) (rest string, found bool) {
	const bullets = "•◦▪▫■□●○‣⁃∙·➢➤►▶→✓✔☐☑❖\uf0b7\uf0a7\uf0d8\uf0fc"
	if rest = strings.TrimLeft(s, bullets); rest != s {
		return strings.TrimSpace(rest), true
	}
	for _, bullet := range []string{"- [ ]", "- [x]", "[ ]", "[x]", "-", "–", "—", "*", "+", "o"} {
		if hasAnyPrefix(s, bullet+" ", bullet+"\t") && (bullet != "o" || s[1] == '\t') {
			return strings.TrimSpace(s[len(bullet):]), true
		}
	}
	if len(s) > 3 && s[0] >= 'a' && s[0] <= 'z' && hasAnyPrefix(s[1:], ") ", ")\t", ".\t") {
		return strings.TrimSpace(s[2:]), true
	}
	opened := strings.TrimLeft(s, "(#")
	afterNumber := strings.TrimLeft(opened, digits)
	rest = strings.TrimLeft(afterNumber, ".):-–º° \t")
	if afterNumber == opened || rest == afterNumber || rest == "" || hasDigit(rest[:1]) {
		return s, false
	}
	return rest, true
}

// startsWithNumber is true of "3 Ada", where the number may be part of the
// name, and false of "3. Ada".
func startsWithNumber(s string) bool {
	first, _, _ := strings.Cut(s, " ")
	return isNumber(first)
}

// withoutDetails drops addresses, dates and long numbers from beside a name.
func withoutDetails(name string) string {
	if !strings.ContainsAny(name, "@"+digits) {
		return name
	}
	words := strings.Fields(name)
	isDetail := func(word string) bool {
		const longNumber = 5
		return isAddress(word) || isFigure(word) && len(strings.Trim(word, "(),.")) >= longNumber
	}
	if len(words) > 1 && isDetail(words[0]) && !isDetail(words[1]) {
		words = words[1:]
	}
	if at := slices.IndexFunc(words, isDetail); at > 0 {
		// "Player 10001" would be left without a name.
		if at > 1 || !isNumber(words[at]) {
			words = words[:at]
		}
	}
	return strings.TrimRight(strings.Join(words, " "), " -–,:")
}

// givenFirst turns "Okafor, Ada" into "Ada Okafor", and keeps "Jr." last.
func givenFirst(name string) string {
	var parts, endings []string
	for _, part := range splitOutside(name, ",") {
		if len(parts) > 0 && suffixes.has(key(part)) {
			endings = append(endings, part)
		} else {
			parts = append(parts, part)
		}
	}
	if len(parts) > 2 {
		return name
	}
	slices.Reverse(parts)
	return joinWords(append(parts, endings...)...)
}

// splitOutside splits s at any of the separators that is outside quotation
// marks and brackets. It trims the parts and drops the empty ones.
func splitOutside(s, separators string) []string {
	var parts []string
	keep := func(part string) {
		if part = unquoted(strings.TrimSpace(part)); part != "" {
			parts = append(parts, part)
		}
	}
	pairedQuotes := strings.Count(s, `"`)%2 == 0
	pairedBrackets := strings.Count(s, "(") == strings.Count(s, ")")
	start, depth, quoted := 0, 0, false
	for i := range len(s) {
		switch c := s[i]; {
		case c == '"' && pairedQuotes:
			quoted = !quoted
		case c == '(' && pairedBrackets:
			depth++
		case c == ')' && depth > 0:
			depth--
		case depth == 0 && !quoted && strings.IndexByte(separators, c) >= 0:
			keep(s[start:i])
			start = i + 1
		}
	}
	keep(s[start:])
	return parts
}

func unquoted(s string) string {
	if cell, rest, ok := cutQuoted(s, "\n"); ok && rest == "" {
		return strings.TrimSpace(cell)
	}
	return s
}
