// Package workshop is the pages on which a game is invented: every part of a game file is edited
// through forms, and its odds and its rules in words follow each change.
//
// The server keeps nothing. A draft is in the editor's form and in its address, and the device's own
// storage keeps a list of those addresses.
package workshop

import (
	"errors"
	"io"
	"mime"
	"net/http"
	"net/url"
	"strings"
	"unicode"

	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/text"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

const (
	// Path is the workshop's first page.
	Path = "/workshop"

	editPath     = Path + "/edit"
	openPath     = Path + "/open"
	sharePath    = Path + "/share"
	downloadPath = Path + "/game.toml"
	// draftField is the part of an address that holds a packed draft.
	draftField = "draft"
)

type workshop struct{ components.Site }

// Mount adds the workshop's pages to a site's.
func Mount(mux *http.ServeMux, site components.Site) {
	s := workshop{site}
	mux.HandleFunc("GET "+Path, func(w http.ResponseWriter, r *http.Request) { s.start(s.Respond(w, r), nil) })
	mux.HandleFunc("GET "+editPath, s.show)
	mux.HandleFunc("GET "+editPath+"/{game}", s.show)
	mux.HandleFunc("POST "+editPath, s.change)
	mux.HandleFunc("POST "+openPath, s.open)
	mux.HandleFunc("GET "+sharePath, s.share)
	mux.HandleFunc("GET "+downloadPath, s.download)
}

// Address opens a game from a file in the editor. It is empty for a built-in game.
func Address(r *sport.Rules) string {
	if r.Sport.File() == nil {
		return ""
	}
	return components.RulesAddress(editPath, r)
}

func draftAddress(path string, d *draft) string {
	return components.Address(path, url.Values{draftField: {d.pack()}})
}

func badLink(r components.Response, err error) {
	r.Fail(http.StatusBadRequest, r.P.Sprintf("That link does not work"), err, components.Link{Label: r.P.Sprintf("Go to the workshop"), URL: Path, Main: true})
}

// start is the first page. Refusals are the reasons why a file could not be opened.
func (s workshop) start(r components.Response, refusals []string) {
	page := components.Page{Title: r.P.Sprintf("Workshop"), Section: components.SectionOdds, URL: Path, Class: "pages"}
	if refusals != nil {
		page.Status = http.StatusBadRequest
	}
	r.Render(page, startPage(r.P, s.Catalogue.Starters(), refusals))
}

// open takes an uploaded game file to the editor.
func (s workshop) open(w http.ResponseWriter, r *http.Request) {
	response := s.Respond(w, r)
	data, err := uploaded(w, r)
	var opened *sport.Sport
	if err == nil {
		opened, err = s.Catalogue.ReadGame(data)
	}
	if err != nil {
		s.start(response, refusalLines(response.P, err))
		return
	}
	http.Redirect(w, r, draftAddress(editPath, draftOf(response.P, opened.File().File())), http.StatusSeeOther)
}

func uploaded(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	// UTF-16 doubles a file's size, and the form adds a little.
	const mostSent = 3 * gamefile.MaxBytes
	r.Body = http.MaxBytesReader(w, r.Body, mostSent)
	file, _, err := r.FormFile("file")
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, lang.Errorf("a game file can have at most 64 kB")
	} else if err != nil {
		return nil, lang.Errorf("choose a file first")
	}
	defer file.Close()
	return io.ReadAll(file)
}

// refusalLines has a sentence for each of a file's problems.
func refusalLines(p *lang.Printer, err error) (lines []string) {
	refused, ok := errors.AsType[*sport.GameFileError](err)
	if !ok {
		return []string{components.Refusal(p, err)}
	}
	for i := range refused.Problems {
		lines = append(lines, components.Refusal(p, &sport.GameFileError{Problems: refused.Problems[i : i+1]}))
	}
	return lines
}

// finished is the editor for the draft in the address, which must have no mistakes. If there is none,
// it answers the request and returns nil.
func (s workshop) finished(response components.Response, r *http.Request) *editor {
	d, err := unpackDraft(r.URL.Query().Get(draftField))
	if err != nil {
		badLink(response, err)
		return nil
	}
	e := s.newEditor(response.P, d)
	if e.rules == nil {
		response.Fail(http.StatusBadRequest, e.p.Sprintf("This game is not finished"), lang.Errorf("it has a mistake to mend first"),
			components.Link{Label: e.p.Sprintf("Back to the workshop"), URL: e.address, Main: true})
		return nil
	}
	return e
}

func (s workshop) download(w http.ResponseWriter, r *http.Request) {
	if e := s.finished(s.Respond(w, r), r); e != nil {
		w.Header().Set("Content-Type", "application/toml; charset=utf-8")
		w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": fileName(e.title.value)}))
		_, _ = io.WriteString(w, e.rules.File()) // a visitor who has left needs no answer
	}
}

// fileName is a title's letters and digits without accents, which every system accepts.
func fileName(title string) string {
	plain := strings.NewReplacer("ß", "ss", "œ", "oe", "æ", "ae").Replace(text.Fold(title))
	words := strings.FieldsFunc(plain, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) == 0 {
		return "game.toml"
	}
	return strings.Join(words, "-") + ".toml"
}
