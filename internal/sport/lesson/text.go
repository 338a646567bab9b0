package lesson

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
)

// Text is something printed on a worksheet: one of the types below. Nil prints nothing.
type Text interface{ isText() }

type (
	// Words are printed just as they are.
	Words string
	// A Number is a whole number.
	Number int
	// A Sequence is its parts, one after another.
	Sequence []Text
	// A Gap is left for the pupil to fill. Only the key shows its Answer.
	Gap struct{ Answer Text }
	// A WideGap is a gap for a phrase of the pupil's own. The key shows one Example.
	WideGap struct{ Example Text }
	// A Fraction is printed with its top over its bottom.
	Fraction struct{ Top, Bottom Text }
	// Dice is a picture of a throw.
	Dice game.Move
	// Halves is a picture of a circle with so many halves shaded.
	Halves int
	// Tally is a picture of so many tally marks.
	Tally int
	// Shaded is a grid's cell that the pupil is to shade. Only the key shows it shaded.
	Shaded struct{ Cell Text }
)

func (Words) isText()    {}
func (Number) isText()   {}
func (Sequence) isText() {}
func (Gap) isText()      {}
func (WideGap) isText()  {}
func (Fraction) isText() {}
func (Dice) isText()     {}
func (Halves) isText()   {}
func (Tally) isText()    {}
func (Shaded) isText()   {}

// Own is a gap for the pupil's own guess or results.
var Own Text = Gap{}

// NumberGap is a gap whose answer is a whole number.
func NumberGap(answer int) Text { return Gap{Number(answer)} }

// WordGap is a gap whose answer is already written out.
func WordGap(answer string) Text { return Gap{Words(answer)} }

// Over is a fraction whose top or bottom may be a gap.
func Over(top, bottom Text) Text { return Fraction{top, bottom} }

// OutOf is a fraction as it stands, such as 24/36.
func OutOf(n, of int) Text { return Fraction{Number(n), Number(of)} }

// Simplest is a fraction in its lowest terms, or a whole number.
func Simplest(n, of int) Text {
	r := big.NewRat(int64(n), int64(of))
	if r.IsInt() {
		return Number(n / of)
	}
	return OutOf(int(r.Num().Int64()), int(r.Denom().Int64()))
}

// Paragraph is whole sentences with spaces between them. It leaves out any that is nil.
func Paragraph(sentences ...Text) Text { return join(" ", sentences) }

func join(separator Words, texts []Text) Text {
	var joined Sequence
	for _, text := range texts {
		if text == nil {
			continue
		}
		if joined != nil {
			joined = append(joined, separator)
		}
		joined = append(joined, text)
	}
	if joined == nil {
		return nil
	}
	return joined
}

// If is a sentence where the rules in force call for it, and otherwise nil.
func If(needed bool, sentence Text) Text {
	if needed {
		return sentence
	}
	return nil
}

// Say words a whole sentence or label. Any value may be a [Text], such as a gap, which takes %s.
func (m Materials) Say(format string, values ...any) Text {
	return fillIn(values, func(held []any) string { return m.P.Sprintf(format, held...) })
}

// SayPlural is [Materials.Say] for a sentence that depends on the count n.
func (m Materials) SayPlural(n int, one, other string, values ...any) Text {
	return fillIn(values, func(held []any) string { return m.P.Plural(n, one, other, held...) })
}

// placeholder, Unicode's object replacement character, stands on each side of a value's index.
const placeholder = "\ufffc"

// fillIn has a message worded with placeholders for its texts and strings, and then puts those in.
// A translation can therefore move a gap. What is split is still only a template: no user's words are
// in it yet, so none can be mistaken for a placeholder.
func fillIn(values []any, word func(held []any) string) Text {
	held, texts := slices.Clone(values), map[string]Text{}
	for i, value := range values {
		if words, ok := value.(string); ok {
			value = Words(words)
		}
		if text, ok := value.(Text); ok {
			index := strconv.Itoa(i)
			held[i], texts[index] = lang.StandIn{Placeholder: placeholder + index + placeholder, For: agreesAs(text)}, text
		}
	}
	var parts Sequence
	for i, piece := range strings.Split(word(held), placeholder) {
		if i%2 == 1 {
			parts = append(parts, texts[piece])
		} else if piece != "" {
			parts = append(parts, Words(piece))
		}
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return parts
}

// agreesAs is what the words round a text agree with. A gap is nothing, so that they do not hint at its answer.
func agreesAs(text Text) string {
	switch text := text.(type) {
	case Words:
		return string(text)
	case Number:
		return strconv.Itoa(int(text))
	}
	return ""
}
