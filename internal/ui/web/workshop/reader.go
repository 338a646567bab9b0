package workshop

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/lang"
)

// ordinaryFaces is the number of faces that a new throw's dice have.
const ordinaryFaces = 6

// A reader reads what is typed into fields. If it cannot, it puts the reason in the field, in words
// for a pupil, and returns something harmless.
type reader struct {
	p *lang.Printer
	// languages are all those that a word may have been typed in.
	languages lang.Languages
}

func (r reader) name(f *field) string {
	if trimmed(f) == "" {
		f.problem = r.p.Sprintf("Give this a name.")
	}
	return trimmed(f)
}

func (r reader) number(f *field, least, most int) int {
	n, err := strconv.Atoi(trimmed(f))
	if err != nil || n < least || n > most {
		f.problem = r.p.Sprintf("Type a whole number from %d to %d.", least, most)
		return least
	}
	return n
}

// optionalNumber is 0 for an empty field.
func (r reader) optionalNumber(f *field, least, most int) int {
	if trimmed(f) == "" {
		return 0
	}
	return r.number(f, least, most)
}

func (r reader) amount(f *field) gamefile.Amount {
	amount, ok := gamefile.ParseAmount(r.toKeyword(f.value))
	if !ok {
		f.problem = r.p.Sprintf("Type a whole number such as 2, or one of the words total, gap and product. Put a minus sign in front to take it away.")
	}
	return amount
}

var (
	// listItem finds the items of a list, however they are parted. A range may have spaces in it.
	listItem = regexp.MustCompile(`\d+\s*[-–—−]\s*\d+|[^\s,;]+`)
	// faceSeparators part the faces of one throw: "5 5", "5-5" or "5+5".
	faceSeparators = regexp.MustCompile(`[\s+&–-]+`)
)

func (r reader) spans(f *field) []gamefile.Span {
	var spans []gamefile.Span
	for _, item := range listItem.FindAllString(f.value, -1) {
		span, ok := gamefile.ParseSpan(r.toKeyword(item))
		if !ok {
			f.problem = r.p.Sprintf("“%.20s” is not a number. Type numbers such as 2, 3, a range such as 5-9, or the word odd or even.", item)
			return nil
		}
		spans = append(spans, span)
	}
	if spans == nil {
		f.problem = r.p.Sprintf("Pick or type at least one number for this row.")
	}
	return spans
}

// faces reads throws with commas between them: "5 5, 6 1".
func (r reader) faces(f *field, dice int) [][]int {
	var throws [][]int
	for item := range strings.SplitSeq(strings.Trim(f.value, ", "), ",") {
		faces, ok := faceNumbers(faceSeparators.Split(strings.TrimSpace(item), -1))
		if example := strings.Repeat(" 1", dice)[1:]; !ok || len(faces) != dice {
			f.problem = r.p.Sprintf("Type one face for each die, as in “%s”. Put a comma between one throw and the next.", example)
			return nil
		}
		throws = append(throws, faces)
	}
	return throws
}

func faceNumbers(items []string) (faces []int, ok bool) {
	for _, item := range items {
		face, err := strconv.Atoi(item)
		if err != nil || face < 1 || face > gamefile.MaxFace {
			return nil, false
		}
		faces = append(faces, face)
	}
	return faces, true
}

// dice gives a die whose own faces are left empty the ordinary ones.
func (r reader) dice(t *throwDraft) gamefile.Dice {
	dice := gamefile.FairDice(r.number(&t.dice, 1, gamefile.MaxDice), r.number(&t.faces, 1, gamefile.MaxFaces))
	for i := range dice {
		items := listItem.FindAllString(t.die[i].value, -1)
		if !t.ownFaces.on() || items == nil {
			continue
		}
		if faces, ok := faceNumbers(items); ok && len(faces) <= gamefile.MaxFaces {
			dice[i] = faces
		} else {
			t.die[i].problem = r.p.Sprintf("List up to %d faces, each a number from 1 to %d, as in 1, 2, 3, 4, 6, 6.", gamefile.MaxFaces, gamefile.MaxFace)
		}
	}
	return dice
}
