package workshop

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"io"
	"net/url"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/lang"
)

const (
	// mostEffects lets a row change every counter for each of the four that it can name.
	mostEffects = 4 * gamefile.MaxCounters
	// mostDraftBytes bounds a draft's fields, sent or unpacked. The largest game needs less.
	mostDraftBytes = 1 << 20
)

// A field is one control of the editor, with its value exactly as it was typed.
type field struct {
	name, value string
	// problem is a mistake in the field. A warning does not stop the game from being played.
	problem, warning string
}

func (f *field) on() bool { return f.value != "" }

// index is the field's value as a place in a list of n items, or 0 if it is not one.
func (f *field) index(n int) int {
	if i, err := strconv.Atoi(f.value); err == nil && 0 <= i && i < n {
		return i
	}
	return 0
}

// A draft is a game being edited. Unlike a [gamefile.File] it can hold mistakes, and it refers to
// counters and throws by their place in its lists, so that they can be renamed freely.
type draft struct {
	// id tells the draft from others that a device keeps. It is empty until the first change.
	id field
	// layout changes whenever a list does, so that the page draws its controls afresh.
	layout field
	// whole has the problems that are about no one part.
	whole field

	title, tagline, background, look field
	together, noToss, rerolls        field
	sides                            [2]field
	score                            field
	counters                         []counterDraft
	// throws starts with the roll.
	throws []throwDraft

	hasRounds, roundTurns, wonOn field
	// awards is what a round's winner gets, and what each side gets after a level round.
	awards [2][]effectDraft

	timed, timeLength, playOn field
}

// The values of [counterDraft.limit].
const (
	limitWins  = "wins"
	limitLoses = "loses"
	limitZero  = "zero"
)

type counterDraft struct {
	name                                            field
	start                                           [2]field
	limit, winsAt, winsBy, exactly, losesAt, ending field
}

type throwDraft struct {
	name, dice, faces field
	// ownFaces turns on each die's own list of faces.
	ownFaces field
	die      [gamefile.MaxDice]field
	// chart has the problems that are about the rows together.
	chart field
	rows  []rowDraft
}

// Besides a [gamefile.Measure], these are the values of [rowDraft.when].
const (
	whenFaces   = "faces"
	whenSeveral = "several"
	whenRest    = "rest"
)

// measures is the order of [rowDraft.spans].
var measures = [...]gamefile.Measure{gamefile.Total, gamefile.Gap, gamefile.Product}

type rowDraft struct {
	call, says, when field
	spans            [len(measures)]field
	faces            field
	effects          []effectDraft
	// next is empty, a [gamefile.Ends], or the place of the throw that follows.
	next, byOpponent, cannotEnd field
}

// uses reports whether the row has a condition, which is a measure or [whenFaces].
func (r *rowDraft) uses(condition string) bool {
	return r.when.value == condition || r.when.value == whenSeveral
}

// then is the place of the throw that follows the row, if one does.
func (r *rowDraft) then(throws int) (place int, ok bool) {
	place, err := strconv.Atoi(r.next.value)
	return place, err == nil && 0 <= place && place < throws
}

func (r *rowDraft) ends() bool {
	return r.next.value == string(gamefile.Win) || r.next.value == string(gamefile.Lose)
}

// receivers are the values of [effectDraft.who], which are also the file's keys.
var receivers = [...]string{"player", "opponent", "first", "second"}

type effectDraft struct{ who, amount, counter field }

// A walker visits every field of a draft, and names it.
type walker struct {
	visit func(*field)
	// length is told each list's length, and returns the length that it should have.
	length func(name string, n, least, most int) int
}

func (w walker) fields(prefix string, names string, fields ...*field) {
	for i, name := range strings.Fields(names) {
		fields[i].name = prefix + name
		w.visit(fields[i])
	}
}

// walkList walks a list, whose items' fields are named after their place: "c0-name".
func walkList[T any](w walker, name string, list *[]T, least, most int, each func(prefix string, item *T)) {
	if n := w.length(name, len(*list), least, most); n != len(*list) {
		*list = make([]T, n)
	}
	for i := range *list {
		each(name+strconv.Itoa(i)+"-", &(*list)[i])
	}
}

func (d *draft) walk(w walker) {
	effect := func(prefix string, e *effectDraft) {
		w.fields(prefix, "who amount counter", &e.who, &e.amount, &e.counter)
	}
	w.fields("", "id layout whole title tagline background look", &d.id, &d.layout, &d.whole, &d.title, &d.tagline, &d.background, &d.look)
	w.fields("", "together no-toss rerolls first second score", &d.together, &d.noToss, &d.rerolls, &d.sides[0], &d.sides[1], &d.score)
	walkList(w, "c", &d.counters, 1, gamefile.MaxCounters, func(prefix string, c *counterDraft) {
		w.fields(prefix, "name start1 start2 limit", &c.name, &c.start[0], &c.start[1], &c.limit)
		w.fields(prefix, "wins-at wins-by exactly loses-at ending", &c.winsAt, &c.winsBy, &c.exactly, &c.losesAt, &c.ending)
	})
	walkList(w, "t", &d.throws, 1, 1+gamefile.MaxThrows, func(prefix string, t *throwDraft) {
		w.fields(prefix, "name dice sides own chart", &t.name, &t.dice, &t.faces, &t.ownFaces, &t.chart)
		for i := range t.die {
			w.fields(prefix, "die"+strconv.Itoa(i), &t.die[i])
		}
		walkList(w, prefix+"r", &t.rows, 1, gamefile.MaxRows, func(prefix string, r *rowDraft) {
			w.fields(prefix, "call when total gap product faces", &r.call, &r.when, &r.spans[0], &r.spans[1], &r.spans[2], &r.faces)
			walkList(w, prefix+"e", &r.effects, 0, mostEffects, effect)
			w.fields(prefix, "next by cannot-end says", &r.next, &r.byOpponent, &r.cannotEnd, &r.says)
		})
	})
	w.fields("", "rounds round-turns won-on", &d.hasRounds, &d.roundTurns, &d.wonOn)
	walkList(w, "winner", &d.awards[0], 0, gamefile.MaxCounters, effect)
	walkList(w, "level", &d.awards[1], 0, gamefile.MaxCounters, effect)
	w.fields("", "timed time play-on", &d.timed, &d.timeLength, &d.playOn)
}

// each visits every field in the order of the editor, and names it.
func (d *draft) each(visit func(*field)) {
	d.walk(walker{visit, func(_ string, n, _, _ int) int { return n }})
}

// readDraft reads the editor's form. Any form gives a draft, if only one full of mistakes.
func readDraft(form url.Values) *draft {
	d := &draft{}
	d.walk(walker{
		visit: func(f *field) { f.value = form.Get(f.name) },
		length: func(name string, _, least, most int) int {
			n, _ := strconv.Atoi(form.Get(name)) // a garbled length is the least
			return min(max(n, least), most)
		},
	})
	return d
}

// hidden is the fields that have no control: the draft's id and layout, and the lengths of its lists.
func (d *draft) hidden() url.Values {
	form := url.Values{"id": {d.id.value}, "layout": {d.layout.value}}
	d.walk(walker{func(*field) {}, func(name string, n, _, _ int) int {
		form.Set(name, strconv.Itoa(n))
		return n
	}})
	return form
}

// pack is the whole draft, mistakes and all, as text for an address.
func (d *draft) pack() string {
	form := d.hidden()
	d.each(func(f *field) {
		if form.Set(f.name, f.value); f.value == "" {
			form.Del(f.name)
		}
	})
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.DefaultCompression) // the level is valid, and a buffer cannot fail
	_, _ = io.WriteString(w, form.Encode())
	_ = w.Close()
	return packVersion + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// packVersion starts a packed draft. Devices keep these, so a change of the fields needs a new one.
const packVersion = "1."

func unpackDraft(text string) (*draft, error) {
	garbled := lang.Errorf("the draft in this link is cut short or garbled; copy the whole link and try again")
	text, known := strings.CutPrefix(text, packVersion)
	if !known {
		return nil, lang.Errorf("this link has no draft in it, or one from a newer dicebout")
	}
	unpacked := flate.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(text)))
	fields, err := io.ReadAll(io.LimitReader(unpacked, mostDraftBytes+1))
	if err != nil || len(fields) > mostDraftBytes {
		return nil, garbled
	}
	form, err := url.ParseQuery(string(fields))
	if err != nil {
		return nil, garbled
	}
	return readDraft(form), nil
}
