package paper

import (
	"fmt"
	"html"
	"html/template"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/dicebout/dicebout/internal/sport/style"
)

// marks finds a fraction, a gap or a picture, as [style.Task] describes them.
var marks = sync.OnceValue(func() *regexp.Regexp {
	const gap = `\[[^\]]*\]`
	return regexp.MustCompile(`(` + gap + `|\d+)/(` + gap + `|\d+)|` + gap + `|\{[^}]*\}`)
})

// A pen turns a task's marked-up text into HTML. Only a key's pen writes the answers, so a
// worksheet does not hold them even out of sight.
type pen struct{ Key bool }

// Text is a sentence, with a line to write on for each gap.
func (p pen) Text(text string) template.HTML {
	var out strings.Builder
	for {
		at := marks().FindStringSubmatchIndex(text)
		if at == nil {
			return template.HTML(out.String() + html.EscapeString(text))
		}
		out.WriteString(html.EscapeString(text[:at[0]]))
		switch inside := text[at[0]+1 : at[1]-1]; {
		case at[2] >= 0:
			fmt.Fprintf(&out, `<span class="fraction"><span>%s</span><span class="unseen">/</span><span>%s</span></span>`,
				p.Text(text[at[2]:at[3]]), p.Text(text[at[4]:at[5]]))
		case text[at[0]] == '[':
			fmt.Fprintf(&out, `<span class="gap %s">%s</span>`, gapSize(inside), p.answer(inside))
		default:
			out.WriteString(picture(inside))
		}
		text = text[at[1]:]
	}
}

// Cell is like Text, but a cell that is all gap needs no line.
func (p pen) Cell(text string) template.HTML {
	text = strings.TrimPrefix(text, style.Marked)
	if strings.HasPrefix(text, "[") && strings.Index(text, "]") == len(text)-1 {
		return p.answer(text[1 : len(text)-1])
	}
	return p.Text(text)
}

// Shaded reports whether a cell is.
func (p pen) Shaded(text string) bool { return p.Key && strings.HasPrefix(text, style.Marked) }

func (p pen) answer(text string) template.HTML {
	if !p.Key || strings.TrimSpace(text) == "" {
		return ""
	}
	return `<span class="answer">` + p.Text(text) + `</span>`
}

// gapSize has only two steps, so that a line's length gives little away.
func gapSize(answer string) string {
	if utf8.RuneCountInString(answer) > 4 || strings.ContainsFunc(answer, unicode.IsLetter) {
		return "long"
	}
	return "short"
}

func picture(name string) string {
	kind, number, _ := strings.Cut(name, " ")
	n, _ := strconv.Atoi(number) // only a tally or halves have one
	switch kind {
	case "tally":
		return tallyMarks(n)
	case "halves":
		return halves(n)
	}
	var dice strings.Builder
	for face := range strings.SplitSeq(name, "-") {
		n, _ := strconv.Atoi(face) // a move wrote it
		dice.WriteString(die(n))
	}
	return `<span class="dice">` + dice.String() + `</span>`
}
