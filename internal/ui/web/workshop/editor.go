package workshop

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// An editor is the page on which a draft is edited.
type editor struct {
	reader
	*draft
	commands map[string]command
	// looks are the sports whose pictures a game can borrow.
	looks []*sport.Sport
	// dice is each throw's, as far as they can be read.
	dice []gamefile.Dice
	// rules is nil if the draft has mistakes.
	rules   *sport.Rules
	results *results

	// address is this draft's own. Edited marks an answer to a change, which the device then keeps.
	address string
	edited  bool
	// focus is the field to go to, and undo the address of the draft from before a removal.
	focus, undo string
}

// newEditor checks a draft, and puts each mistake and warning in its field.
func (s workshop) newEditor(p *lang.Printer, d *draft) *editor {
	e := &editor{reader: reader{p, s.Languages}, draft: d, commands: d.commands(p), address: draftAddress(editPath, d)}
	e.looks = slices.Concat(s.Catalogue.All(), s.Catalogue.Starters())
	b := newBuilder(e.reader, d)
	file := b.file()
	e.dice = []gamefile.Dice{file.Dice}
	for _, t := range file.Throws {
		e.dice = append(e.dice, t.Dice)
	}
	if len(e.mistakes()) > 0 {
		return e // what the file would say of stand-in values could only mislead
	}
	made, err := s.Catalogue.FromFile(file)
	if refused, ok := errors.AsType[*sport.GameFileError](err); ok {
		for _, problem := range refused.Problems {
			f := b.source(problem.Key)
			f.problem = cmp.Or(f.problem, lang.Sentence(problem.Reason(p.Sprintf)))
		}
		return e
	} else if err != nil {
		d.whole.problem = components.Refusal(p, err)
		return e
	}
	e.rules = made.Standard()
	for _, warning := range made.File().Warnings() {
		b.source(warning.Key).warning = lang.Sentence(warning.Reason(p.Sprintf))
	}
	return e
}

func (e *editor) mistakes() (fields []*field) {
	e.each(func(f *field) {
		if f.problem != "" {
			fields = append(fields, f)
		}
	})
	return fields
}

// show opens the editor on the draft in the address, or on a game, or on a blank.
func (s workshop) show(w http.ResponseWriter, r *http.Request) {
	response, query := s.Respond(w, r), r.URL.Query()
	d, err := s.draftIn(response.P, r.PathValue("game"), query)
	if err != nil {
		badLink(response, err)
		return
	}
	e := s.newEditor(response.P, d)
	e.edited = query.Has("restored")
	s.render(response, r, e, query.Get("effort"))
}

func (s workshop) draftIn(p *lang.Printer, name string, query url.Values) (*draft, error) {
	switch {
	case query.Has(draftField):
		return unpackDraft(query.Get(draftField))
	case name == "":
		return draftOf(p, blankGame(p)), nil
	}
	opened, err := s.Catalogue.Open(name, query)
	if err != nil {
		return nil, err
	}
	if opened.File() == nil {
		return nil, lang.Errorf("this game is built in, so its rules are changed in the odds lab; the workshop starts from a starter or from a blank")
	}
	return draftOf(p, opened.Draft(p)), nil
}

// change takes the editor's form, with any button that was pressed.
func (s workshop) change(w http.ResponseWriter, r *http.Request) {
	response := s.Respond(w, r)
	r.Body = http.MaxBytesReader(w, r.Body, mostDraftBytes)
	if err := r.ParseForm(); err != nil {
		badLink(response, lang.Errorf("the form is too large or garbled; go back, and your draft is as it was"))
		return
	}
	p, form := response.P, r.PostForm
	d := readDraft(form)
	d.applyPicks(reader{p, s.Languages}, form)
	d.id.value = cmp.Or(d.id.value, strconv.FormatUint(rand.Uint64(), 36))
	pressed, found := d.commands(p)[form.Get("do")]
	undo := ""
	if found {
		if pressed.removes {
			undo = draftAddress(editPath, d) + "&restored=on"
		}
		pressed.run()
		d.layout = number(d.layout.index(1<<30) + 1)
	}
	e := s.newEditor(p, d)
	if e.edited, e.undo = true, undo; pressed.focus != nil {
		e.focus = pressed.focus()
	}
	switch do := form.Get("do"); {
	case do == "play" && e.rules != nil:
		http.Redirect(w, r, components.RulesAddress("/play", e.rules), http.StatusSeeOther)
	case do == "share" && e.rules != nil:
		http.Redirect(w, r, draftAddress(sharePath, d)+"&"+url.Values{"base": {form.Get("base")}}.Encode(), http.StatusSeeOther)
	default:
		s.render(response, r, e, "")
	}
}

// render works out the results first, with one of the [efforts].
func (s workshop) render(response components.Response, r *http.Request, e *editor, effort string) {
	if e.rules != nil {
		e.results = workOut(r.Context(), e.p, e.rules, effort)
		if e.results.endless {
			e.rules, e.whole.problem = nil, e.results.problem
		}
	}
	title := cmp.Or(trimmed(&e.title), e.p.Sprintf("My game"))
	page := components.Page{Title: e.p.Sprintf("Workshop: %s", title), Section: components.SectionOdds, URL: e.address, Class: "pages"}
	page.Redraw = components.Redraw{ID: "workshop", PostTo: editPath}
	response.Render(page, e.draw())
}

// sideName is what the editor calls a side.
func (e *editor) sideName(side game.Side) string {
	if name := trimmed(&e.sides[side]); name != "" {
		return name
	}
	if side == game.First {
		return e.p.Sprintf("the first side")
	}
	return e.p.Sprintf("the second side")
}

// rowWays says how often each of a throw's rows comes up. It is empty if the draft has mistakes.
func (e *editor) rowWays(throw int) []string {
	if e.rules == nil {
		return nil
	}
	file, name := e.rules.Sport.File(), game.Roll
	if throw > 0 {
		name = trimmed(&e.throws[throw].name)
	}
	moves, counts := file.Throw(name).Moves(), make([]int, len(e.throws[throw].rows))
	for _, move := range moves {
		counts[file.RowOf(name, move)]++
	}
	all, said := len(moves), make([]string, len(counts))
	for i, ways := range counts {
		said[i] = e.p.Plural(ways, "%d way in %d", "%d ways in %d", ways, all)
	}
	return said
}
