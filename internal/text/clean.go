package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/dicebout/dicebout/internal/lang"
)

// MaxName is the length in characters of the longest name.
const MaxName = 80

const (
	escape    = '\x1b'
	nonJoiner = '\u200c'
	joiner    = '\u200d'
)

// Clean returns s as one line that is safe to show: in NFC, without control
// characters, terminal escapes or invisible characters, and with each run of
// white space as one space and none at the ends.
func Clean(s string) string {
	if isPlain(s) {
		return s
	}
	kept := make([]rune, 0, len(s))
	for _, r := range withoutEscapes(strings.ToValidUTF8(s, "")) {
		if unicode.IsSpace(r) {
			kept = append(kept, ' ')
		} else if !isInvisible(r) {
			kept = append(kept, r)
		}
	}
	words := strings.Fields(withoutNeedlessJoiners(kept))
	return norm.NFC.String(strings.Join(words, " "))
}

// Name cleans s, and refuses it if it is then empty or longer than MaxName.
func Name(s string) (string, error) {
	name := Clean(s)
	if name == "" {
		return "", lang.Errorf("the name is empty; type at least one character")
	}
	if length := utf8.RuneCountInString(name); length > MaxName {
		start := string([]rune(name)[:20])
		return "", lang.Errorf("the name “%s…” has %d characters; shorten it to %d or fewer", start, length, MaxName)
	}
	return name, nil
}

// isPlain is true of Latin text that is clean already, as most cells are.
func isPlain(s string) bool {
	for i, r := range s {
		isLatin := r >= ' ' && r <= '~' || r >= 'À' && r <= 'ž'
		if !isLatin || r == ' ' && (i == 0 || i == len(s)-1 || s[i+1] == ' ') {
			return false
		}
	}
	return true
}

func isInvisible(r rune) bool {
	switch r {
	case joiner, nonJoiner:
		return false
	case '\u034f', '\u115f', '\u1160', '\u2800', '\u3164', '\uffa0', '\ufffc':
		// Blank fillers, which Unicode counts as letters or symbols.
		return true
	}
	return unicode.IsControl(r) || unicode.Is(unicode.Cf, r)
}

// withoutNeedlessJoiners keeps a joiner only where it changes what is drawn: in
// scripts such as Persian and Sinhala, and inside an emoji.
func withoutNeedlessJoiners(runes []rune) string {
	var out strings.Builder
	previous := ' '
	for _, r := range runes {
		if (r == joiner || r == nonJoiner) && !takesJoiner(previous) {
			continue
		}
		out.WriteRune(r)
		previous = r
	}
	return out.String()
}

func takesJoiner(r rune) bool {
	// Latin, Greek, Cyrillic and their accents all lie below Arabic.
	const firstArabic = '\u0600'
	if r < firstArabic || unicode.In(r, unicode.Latin, unicode.Greek, unicode.Han) {
		return false
	}
	return unicode.In(r, unicode.L, unicode.M, unicode.So, unicode.Sk)
}

// withoutEscapes removes whole terminal sequences, so that a coloured name
// does not keep its "[31m".
func withoutEscapes(s string) string {
	var out strings.Builder
	for {
		before, after, found := strings.Cut(s, string(escape))
		out.WriteString(before)
		if !found {
			return out.String()
		}
		s = afterSequence(after)
	}
}

// afterSequence skips the sequence whose escape character came just before s.
func afterSequence(s string) string {
	switch {
	case strings.HasPrefix(s, "["):
		rest := strings.TrimLeft(s[1:], "0123456789;:<=>?")
		if rest != "" && rest[0] >= '@' && rest[0] <= '~' {
			return rest[1:]
		}
		return rest
	case strings.HasPrefix(s, "]"):
		if end := strings.IndexAny(s, "\a\x1b"); end >= 0 {
			return s[end:]
		}
	case strings.HasPrefix(s, `\`):
		return s[1:]
	}
	return s
}
