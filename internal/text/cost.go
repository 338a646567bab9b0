package text

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"
)

// An encoding is recognised by how much its text looks like names. A text's cost is a rough negative
// log probability: each character adds to it, and one that is rare or out of place adds more.
const (
	// clearLead is the difference in cost that settles the matter: about twenty to one.
	clearLead = 3

	// byteCost is the cost of an ASCII character. It is taken off for every byte, so that ASCII can be
	// passed over, and encodings that take one and two bytes for a character can be compared.
	byteCost = 2.8

	commonLetterCost  = 3.5
	rareLetterCost    = 6
	foreignLetterCost = 14
	misplacedCost     = 7
	mixedScriptCost   = 7
	loneLetterCost    = 4
	oddCaseCost       = 2.5
	otherLanguageCost = 2.5
	rareCharacterCost = 4
	invalidCost       = 25
	// expectedWordBonus is for each byte of a word that the caller was looking for.
	expectedWordBonus = 3
)

type cost struct {
	total float64
	// words counts those that are not all ASCII, and misfits those of them that suit no language.
	words, misfits int
}

func (c cost) isGarbled() bool { return 2*c.misfits > c.words }

// textCost supposes that most words are in one language, and that any may be in another.
func textCost(s string, isExpected func(string) bool) cost {
	var c cost
	byLanguage := make([]float64, len(languages))
	costs := make([]float64, len(languages))
	words, symbols := splitWords(s)
	for _, word := range words {
		best := math.Inf(1)
		for i, l := range languages {
			costs[i] = l.wordCost(word)
			best = min(best, costs[i]+l.rarity)
		}
		for i := range languages {
			byLanguage[i] += min(costs[i], best+otherLanguageCost)
		}
		if c.words++; best > foreignLetterCost-byteCost+float64(len(word)) {
			c.misfits++
		}
		if isExpected != nil && isExpected(string(word)) {
			c.total -= expectedWordBonus * float64(len(string(word))-len(word)+1)
		}
	}
	best := math.Inf(1)
	for i, l := range languages {
		best = min(best, byLanguage[i]+l.rarity)
	}
	c.total += best + symbols.total
	c.words, c.misfits = c.words+symbols.words, c.misfits+symbols.misfits
	return c
}

// splitWords returns the words that are not all ASCII, and the cost of the symbols that are not
// ASCII. A repeat is no new evidence, so each counts once.
func splitWords(s string) (words [][]rune, symbols cost) {
	runes := []rune("  " + s + " ")
	seen := map[string]bool{}
	isNew := func(part []rune) bool {
		was := seen[string(part)]
		seen[string(part)] = true
		return !was && len(string(part)) > len(part)
	}
	start := 0
	for i, r := range runes {
		if isWordRune(r) {
			continue
		}
		if word := runes[start:i]; isNew(word) {
			words = append(words, word)
		}
		if start = i + 1; r >= utf8.RuneSelf && isNew(runes[i-1:i+2]) {
			c := symbolCost(runes[i-2], runes[i-1], r, runes[i+1])
			symbols.total += c - byteCost
			if symbols.words++; c >= foreignLetterCost {
				symbols.misfits++
			}
		}
	}
	return words, symbols
}

func isWordRune(r rune) bool {
	return (unicode.IsLetter(r) || unicode.IsMark(r)) && !strings.ContainsRune("ªºµƒˆˇ", r)
}

func symbolCost(earlier, before, r, after rune) float64 {
	const usual, possible, wrong = 5, 9, 16
	inWord, byWord := isWordRune(before) && isWordRune(after), isWordRune(before) || isWordRune(after)
	startsNextWord := inWord && unicode.IsUpper(after)
	switch {
	case r == utf8.RuneError, unicode.IsControl(r), unicode.Is(unicode.Co, r):
		return invalidCost
	case isWidePunctuation(r):
		return usual
	case strings.ContainsRune("ªº°", r): // 1º, Nº, Mª
		if unicode.IsDigit(before) || before == '.' || strings.ContainsRune("NnM", before) && !isWordRune(earlier) {
			return commonLetterCost
		}
	case strings.ContainsRune("’‘´", r): // O’Neill, pupil’s
		if startsNextWord || inWord && (after == 's' || !isWordRune(earlier)) {
			return commonLetterCost
		}
		return possible
	case strings.ContainsRune("\u00a0–—·•№£€", r):
		if !byWord || startsNextWord {
			return usual
		}
		if !inWord {
			return possible
		}
	case strings.ContainsRune("“„«", r) && !isWordRune(before), strings.ContainsRune("”“»…", r) && !isWordRune(after):
		return usual + 2
	}
	if byWord {
		return wrong
	}
	return possible
}

func (l language) wordCost(word []rune) float64 {
	total := caseCost(word, l.script)
	if len(word) == 1 && l.script != eastAsian {
		total += loneLetterCost
	}
	for i, r := range word {
		before, after := ' ', ' '
		if i > 0 {
			before = unicode.ToLower(word[i-1])
		}
		if i+1 < len(word) {
			after = unicode.ToLower(word[i+1])
		}
		switch {
		case r >= utf8.RuneSelf:
			total += l.letterCost(before, unicode.ToLower(r), after)
		case l.script != latin:
			total += mixedScriptCost
		}
	}
	return total
}

// caseCost expects a capital and then small letters, or else letters all of one case.
func caseCost(word []rune, s script) (total float64) {
	for i := 1; i < len(word); i++ {
		if word[i-1] < utf8.RuneSelf && word[i] < utf8.RuneSelf && (i < 2 || word[i-2] < utf8.RuneSelf) || word[i] == 'ß' {
			continue
		}
		risesAgain := unicode.IsLower(word[i-1]) && unicode.IsUpper(word[i]) && string(word[:i]) != "Mc"
		fallsLate := i > 1 && unicode.IsUpper(word[i-2]) && unicode.IsUpper(word[i-1]) && unicode.IsLower(word[i])
		if risesAgain || fallsLate {
			total += misplacedCost
		}
	}
	if word[0] >= utf8.RuneSelf && unicode.IsLower(word[0]) || s != latin && len(word) > 1 && unicode.IsUpper(word[1]) {
		total += oddCaseCost
	}
	return total
}

func (l language) letterCost(before, r, after rune) float64 {
	if l.script == eastAsian {
		return l.characterCost(r)
	}
	at := strings.IndexRune(l.common, r)
	total := float64(commonLetterCost)
	switch {
	case at < 0 && !strings.ContainsRune(l.rare, r):
		return foreignLetterCost - byteCost
	case at < 0:
		total = rareLetterCost
	case l.script != latin:
		// The letters are in order of frequency.
		total = 2 + 2.6*float64(at)/float64(len(l.common))
	}
	if !isWellPlaced(before, r, after) {
		total += misplacedCost
	}
	// Accents are sprinkled among plain letters. In other alphabets, vowels and consonants tend to take turns.
	if l.script == latin && before >= utf8.RuneSelf {
		total++
	} else if l.script == cased && before != ' ' {
		if total -= 0.5; isVowel(before) == isVowel(r) {
			total += 1.3
		}
	}
	return total - byteCost
}

func (l language) characterCost(r rune) float64 {
	const common, ordinary, unusual = 5, 9, 13
	switch {
	case strings.ContainsRune(l.common, r), l.kana && isKana(r):
		return common - 2*byteCost
	case l.kana && isHalfWidthKana(r):
		return common - byteCost
	case unicode.Is(l.characters, r):
		return ordinary - 2*byteCost
	case unicode.In(r, unicode.Han, unicode.Hangul), r >= 'Ａ' && r <= 'ｚ':
		return unusual - 2*byteCost
	}
	return foreignLetterCost - byteCost
}

func isKana(r rune) bool          { return r >= 'ぁ' && r <= 'ー' }
func isHalfWidthKana(r rune) bool { return r >= '｡' && r <= 'ﾟ' }

func isWidePunctuation(r rune) bool {
	return strings.ContainsRune("\u3000、。・（），：", r) || r >= '０' && r <= '９'
}

func isVowel(r rune) bool {
	return strings.ContainsRune("aeiouyàáâãäåæèéêëìíîïòóôõöøùúûüýÿœăąāėēęěīįıőūųůűơưаеёиоуыэюяієїαεηιουωάέήίόύώ", r)
}

// isWellPlaced checks a letter against its neighbours, which are spaces at the ends of a word.
func isWellPlaced(before, r, after rune) bool {
	places, ok := letterPlaces[r]
	if !ok {
		return true
	}
	matches := func(set string, r rune) bool {
		class := "C"
		if r == ' ' {
			class = "^"
		} else if isVowel(r) {
			class = "V"
		}
		return set == "" || strings.Contains(set, class) || strings.ContainsRune(set, r)
	}
	for place := range strings.FieldsSeq(places) {
		if left, right, _ := strings.Cut(place, "_"); matches(left, before) && matches(right, after) {
			return true
		}
	}
	return false
}
