package casual_test

import (
	"html"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/golden"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/web/casual"
)

// A pickerUser presses the name picker's buttons, and sends back its hidden fields as a browser does.
type pickerUser struct {
	t       *testing.T
	handler http.Handler
	form    url.Values
	page    string
}

func newPickerUser(t *testing.T) *pickerUser {
	return &pickerUser{t: t, handler: casual.New(newConfig()), form: url.Values{"state": {""}}}
}

var (
	hiddenField = regexp.MustCompile(`type="hidden" name="(seed|state)" value="([^"]*)"`)
	pickedName  = regexp.MustCompile(`class="picked"[^>]*>([^<]*)`)
)

// press sets some fields, given as name and value, and returns the name on show.
func (u *pickerUser) press(draw string, fields ...string) string {
	for pair := range slices.Chunk(append(fields, "draw", draw), 2) {
		u.form.Set(pair[0], pair[1])
	}
	u.page = postNames(u.handler, u.form)
	for _, field := range hiddenField.FindAllStringSubmatch(u.page, -1) {
		u.form.Set(field[1], html.UnescapeString(field[2]))
	}
	return pickedName.FindStringSubmatch(u.page)[1]
}

func (u *pickerUser) sees(want string) {
	u.t.Helper()
	if text := mainText(u.page); !strings.Contains(text, want) {
		u.t.Errorf("no %q in\n%s", want, text)
	}
}

func TestEditingTheListKeepsTheHat(t *testing.T) {
	u := newPickerUser(t)
	picks := []string{u.press("one", "names", "Ann\nBo\nCy"), u.press("one")}
	picks = append(picks, u.press("one", "names", "Ann\nBo\nCy\nDi"))
	u.sees("1 of 4 left in the hat.")
	u.press("one", "names", "")
	u.sees("Type or paste some names first.")
	u.press("one", "names", "12, 13")
	u.sees("No names were found")
	picks = append(picks, u.press("one", "names", "Di\nCy\nBo\nAnn\nEd (absent)"))
	u.sees("That is everyone.")
	u.sees("1 line was left out: marked absent.")
	if slices.Sort(picks); !slices.Equal(picks, []string{"Ann", "Bo", "Cy", "Di"}) {
		t.Errorf("picked %v", picks)
	}
	u.press("refill")
	u.sees("4 of 4 left in the hat.")
	u.press("one")
	u.press("one", "names", "Ann\nFlo\nGus")
	u.sees("A new list, so a new hat: 2 of 3 left in it.")
}

func TestAnAnswerBelongsToItsList(t *testing.T) {
	u := newPickerUser(t)
	u.press("order", "names", "Nkem,Okafor\nTegan,Moss")
	u.press("order", "reading", "name-column=B,A")
	u.sees("Moss Tegan")
	u.sees("{*reading=name-column=B,A}")
	u.press("order", "reading", "name-column=A,B", "names", "Nkem,Okafor\nTegan,Moss\nOrla,Vane")
	u.sees("Orla Vane")
	if name := u.press("one", "names", "Zadie,Quill\nRufus,Brant"); name != "" {
		t.Errorf("a new list was read by the old answer, and gave %q", name)
	}
	u.sees("{reading=name-column=A,B}")
	u.press("one", "names", "Ann,Bo,Cy")
	u.sees("2 of 3 left")
}

func TestSendingTheFormAgainDrawsTheSame(t *testing.T) {
	form := url.Values{"names": {"A,B,C,D,E,F,G,H,I,J"}, "state": {""}, "seed": {"5"}, "draw": {"teams"}, "teams": {"3"}}
	handler := casual.New(newConfig())
	if first, again := mainText(postNames(handler, form)), mainText(postNames(handler, form)); first != again || !strings.Contains(first, "## Teams") {
		t.Errorf("got\n%s\nand then\n%s", first, again)
	}
}

func TestAKeptStateOfVersion1StillShows(t *testing.T) {
	u := newPickerUser(t)
	name := u.press("nothing", "names", "Ann,Bo,Cy,Di,E", "state",
		`{"version":1,"text":"Ann,Bo,Cy,Di","list":1,"taken":["Bo"],"picked":"Bo","kind":"pairs","groups":[["Ann","Di"],["Cy","Bo"]]}`)
	u.sees("## Pairs\nAnn, Di\nCy, Bo")
	u.sees("3 of 4 left")
	u.sees("{names=Ann,Bo,Cy,Di,E}")
	if garbled := u.press("nothing", "state", `{"version":1,"picked":7}`); name != "Bo" || garbled != "" {
		t.Errorf("showed %q, and then %q", name, garbled)
	}
}

func TestTheNamePickerIsWordedByThePrinter(t *testing.T) {
	u := newPickerUser(t)
	u.handler = casual.New(casual.Config{Catalogue: newConfig().Catalogue, Languages: lang.Languages{lang.Marked()}})
	for _, press := range [][]string{
		{"one", "names", ""}, {"one", "names", "Qq,Qx\nQy,Qz"}, {"one", "names", "Qq\nQx\nMrs Qy"}, {"pairs"}, {"teams", "teams", "x"},
	} {
		u.press(press[0], press[1:]...)
		_, form, _ := strings.Cut(u.page, "<form")
		form, _, _ = strings.Cut(form, "</form>")
		controls := regexp.MustCompile(`\{[^}]*\}|draw=\w+|Q\w`)
		if stray := controls.ReplaceAllString(lang.Unmarked(golden.Text("<form"+form)), ""); regexp.MustCompile(`\pL`).MatchString(stray) {
			t.Errorf("after %q, this bypassed the printer: %q", press, stray)
		}
	}
}
