package roster

import (
	"slices"
	"strings"
)

// markMessage marks an e-mail's headers, greeting and signature.
func markMessage(lines []line) {
	// Without a sender or a subject, the "To:" line is the list.
	isWholeMail := slices.ContainsFunc(lines, func(l line) bool { return mailHeader(l) == "" && !hasMailbox(l.text) }) &&
		slices.ContainsFunc(lines, func(l line) bool { return mailHeader(l) != "" && !recipientHeaders.has(mailHeader(l)) })
	isMessage, begun, signed := isWholeMail, false, false
	for i := range lines {
		l := &lines[i]
		header := mailHeader(*l)
		if begun && !l.marked && isClosing(l.text) {
			// Merci and LG could be pupils, and a signature is short.
			const longSignature = 8
			isSure := l.punctuated || hasSpace(l.text) || len(key(l.text)) > len("merci")
			signed = signed || isMessage || isSure && len(lines)-i <= longSignature
		}
		switch {
		case recipientHeaders.has(header) && !isWholeMail && hasMailbox(l.text):
			_, l.text, _ = strings.Cut(l.text, ":")
		case signed, header != "" && (isWholeMail || len(header) > 2):
			l.reason = reasonMessage
		case !begun && isGreeting(*l):
			l.reason, isMessage = reasonMessage, true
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

func isGreeting(l line) bool {
	first, rest, _ := strings.Cut(l.text, " ")
	if l.marked || strings.Contains(rest, ":") || strings.Count(l.text, ",") > 1 {
		return false
	}
	runsOn := l.punctuated || rest != "" && rest == strings.ToLower(rest) && first != strings.ToLower(first)
	return greetings.has(key(first)) || namelikeGreetings.has(key(first)) && runsOn
}

func isClosing(s string) bool {
	before, _, _ := strings.Cut(s, ",")
	// Best is also a surname.
	return s == "--" || closings.has(key(s)) || closings.has(key(before)) && key(before) != "best"
}
