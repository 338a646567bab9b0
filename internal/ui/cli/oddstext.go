package cli

import (
	"fmt"
	"strings"

	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// An oddsLayout lines up every table's figures and bars in the same columns.
type oddsLayout struct {
	strings.Builder
	// labels is the width of a label with its note.
	labels    int
	otherName string
}

func (o oddsAnswer) text() string {
	words := o.own.rules.Words(lang.English)
	l := oddsLayout{labels: 32, otherName: o.otherName}
	for _, t := range o.own.report {
		for _, row := range words.SideBySide(t, o.other.report) {
			l.labels = max(l.labels, widthOf(row.Label+row.Note)+2)
		}
	}
	hang(&l.Builder, "", heading(words))
	if o.otherName == "against" {
		hang(&l.Builder, "Against: ", o.other.rules.Words(lang.English).Summary())
	}
	for _, t := range o.own.report {
		if len(t.Shown()) == 0 {
			continue
		}
		rows := words.SideBySide(t, o.other.report)
		l.title(t.Title, rows[0].Other.Value != nil)
		for _, row := range rows {
			l.row(row)
			if o.exact {
				fraction(&l.Builder, row.Value.RatString())
			}
		}
	}
	if o.own.length != nil {
		l.lengths(o.own.length, o.other.length)
	}
	return l.String()
}

func (l *oddsLayout) title(title string, compared bool) {
	if compared {
		title = fmt.Sprintf("%s %6s %9s %7s", flushLeft(title, l.labels+3), "these", l.otherName, "change")
	}
	l.WriteString("\n" + title + "\n")
}

func (l *oddsLayout) row(r sport.Beside) {
	share := figure.Float(r.Value)
	if r.Average {
		share = 0
	}
	l.figures(r.Label, r.Note, r.Format(lang.English), otherText(r.Other), r.Difference(lang.English), share)
}

func otherText(r style.Row) string {
	if r.Value == nil {
		return ""
	}
	return r.Format(lang.English)
}

func (l *oddsLayout) figures(label, note, own, other, change string, share float64) {
	row := fmt.Sprintf("  %s%s %7s", label, flushRight(note, l.labels-widthOf(label)), own)
	if l.otherName != "" {
		row += fmt.Sprintf(" %9s %7s", other, change)
	}
	room := width - 2 - widthOf(row)
	line(&l.Builder, row+"  "+bar(share, max(room, 0)))
}

// fraction writes an exact figure under its row, over as many lines as it needs.
func fraction(b *strings.Builder, digits string) {
	const room = width - 6
	for lead := "    = "; digits != ""; lead = "      " {
		n := min(room, len(digits))
		line(b, lead+digits[:n])
		digits = digits[n:]
	}
}
