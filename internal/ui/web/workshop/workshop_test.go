package workshop_test

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/golden"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/lang/translations"
	"github.com/dicebout/dicebout/internal/ui/web/workshop"
)

func fixture(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// oddsAndEvens is built from a blank. An odd product comes 9 ways in 36.
func oddsAndEvens(u *pupil) *pupil {
	u.visit("/workshop/edit").change("title", "Odds and evens", "together", "on", "t0-r0-call", "odd", "t0-r0-when", "product", "t0-r0-product", "odd", "t0-r0-e0-who", "first")
	return u.press("add-row t0-chart").change("t0-r1-call", "even", "t0-r1-e0-who", "second")
}

func TestTheWorkshopKeepsItsText(t *testing.T) {
	u := newPupil(t, lang.English)
	pages := []string{u.visit(workshop.Path).text(), oddsAndEvens(u).text(), u.change("c0-wins-at", "2.5").text(), u.change("c0-wins-at", "5").press("share").text()}
	packed := regexp.MustCompile(`(draft|game-file)=[\w.-]+`)
	golden.Check(t, "testdata/pages.txt", packed.ReplaceAllString(strings.Join(pages, "\n====\n"), "$1=…"))
}

func TestAGameIsFoundUnfairAndMadeFair(t *testing.T) {
	// The first side takes 5 points before the second does if it takes 5 or more of 9 rolls, each with
	// a chance of 1 in 4: (126×81 + 84×27 + 36×9 + 9×3 + 1) / 4⁹ is 4.9%.
	u := oddsAndEvens(newPupil(t, lang.English)).sees("Is it fair? No.", "wins 95.1% of the time", "wins 4.9%", "9 ways in 36", "27 ways in 36")
	u.change("t0-r0-when", "total").sees("Pick or type at least one number")
	u.change("t0-r0-total-pick", "3|5|7|9|11").sees("Is it fair? Yes, exactly.", "18 ways in 36", "{t0-r0-total=3, 5, 7, 9, 11}", "on average: 7.5")
	if u.press("play"); !strings.HasPrefix(u.left, "/play/file?game-file=") {
		t.Errorf("Play leads to %q", u.left)
	}
}

func TestEveryPartOfAFileOutlastsTheForm(t *testing.T) {
	u := newPupil(t, lang.English)
	files := []string{fixture(t, "everything.toml")}
	for _, starter := range u.catalogue.Starters() {
		files = append(files, starter.File().Text())
		if got := u.visit(workshop.Address(starter.Standard())).change().file(); got != starter.File().Text() {
			t.Errorf("%s became\n%s", starter.Name, got)
		}
	}
	for _, file := range files {
		want, err := gamefile.Read(file)
		if err != nil {
			t.Fatal(err)
		}
		if got := u.upload(file).change().visit(u.address()).file(); got != want.Text() {
			t.Errorf("the file\n%s\nbecame\n%s", want.Text(), got)
		}
	}
	if strings.Contains(u.upload(files[0]).page, "<b>key") {
		t.Error("a file's words are markup on the page")
	}
}

func TestAMistakeIsExplainedBesideItsFieldAndLosesNothing(t *testing.T) {
	for _, test := range []struct{ name, value, beside, why string }{
		{"c1-wins-at", "3.5", "", "Type a whole number from 1 to 1,000."},
		{"c1-wins-by", "2", "c1-exactly", "Landing exactly needs"},
		{"c1-start2", "3", "c1-start1", "The match would be over before it began"},
		{"c2-name", "flags", "", "Two counters are called"},
		{"c2-name", "a.b", "", "A name cannot have a dot"},
		{"title", " ", "", "The game needs a title."},
		{"second", "", "", "Name both sides, or neither."},
		{"t0-die1", "2, four", "", "List up to 20 faces"},
		{"t0-r0-total", "9-5", "", "The range 9-5 runs backwards"},
		{"t0-r0-gap", "1, seven", "", "“seven” is not a number."},
		{"t0-r1-faces", "2 2 2", "", "Type one face for each die, as in “1 1”."},
		{"t0-r0-e0-amount", "lots", "", "Type a whole number such as 2"},
		{"t0-r0-e0-amount", "1001", "", "Give a whole number from -1,000 to 1,000."},
		{"t1-name", "roll", "", "is the name of the main throw"},
		{"t1-r0-call", "draw", "", "is an ending that every game has"},
		{"t1-r1-when", "several", "", "Fill in at least one"},
		{"won-on", "1", "", "This counter goes back to 0 after each round"},
		{"winner0-amount", "total", "", "A round has no dice of its own"},
		{"time", "101", "", "Give a whole number from 1 to 100."},
	} {
		u := newPupil(t, lang.English).upload(fixture(t, "everything.toml")).change()
		file, was := u.file(), u.form.Get(test.name)
		u.change(test.name, test.value).visit(u.address()).sees(test.why)
		if test.beside == "" {
			test.beside = test.name
		}
		if u.attributes[test.beside]["aria-describedby"] != "problem-"+test.beside || u.form.Get(test.name) != test.value || u.attributes["fair"] != nil {
			t.Errorf("%s=%s: the mistake is not beside %s, is not kept, or has odds:\n%s", test.name, test.value, test.beside, u.text())
		}
		if got := u.change(test.name, was).file(); got != file {
			t.Errorf("after %s=%s was mended, the game is\n%s", test.name, test.value, got)
		}
	}
}

func TestMistakesInAWholeChartOrGame(t *testing.T) {
	onBlank(t).change("t0-r0-when", "total", "t0-r0-total", "3 - 12").sees("No row takes the throw 1-1", "1 thing to mend")
	onBlank(t).change("t0-r0-e0-amount", "0").sees("the match can never end")
	onBlank(t).press("add-throw").sees("This throw is never made", "Is it fair?")
}

func TestPressingATotalTakesItFromAnotherRow(t *testing.T) {
	u := onBlank(t).press("add-row t0-chart").press("add-row t0-chart").change("t0-r0-total", "even", "t0-r1-total", "3")
	u.sees("{*t0-r0-total-pick=8}").change("t0-r1-total-pick", "3|4|5").sees("{t0-r0-total=2, 6, 8, 10, 12}", "{t0-r1-total=3-5}", "15 ways in 36", "9 ways in 36", "12 ways in 36")
	if label := `aria-label="7: 6 ways"`; !strings.Contains(u.page, label) {
		t.Errorf("no box has %s", label)
	}
}

func TestRenamingAndRemovingKeepTheRestTogether(t *testing.T) {
	u := newPupil(t, lang.English).upload(fixture(t, "everything.toml")).change("c1-name", "stars", "t1-name", "tightrope")
	before := u.file()
	for _, want := range []string{`score = "stars"`, `winner = { stars = 1 }`, `then = "tightrope"`} {
		if !strings.Contains(before, want) {
			t.Errorf("the file lacks %s:\n%s", want, before)
		}
	}
	if file := u.press("remove c2-name").file(); strings.Contains(file, "falls") || !strings.Contains(file, "player = { lives = -1 }") || strings.Contains(file, "second = {") {
		t.Errorf("without its third counter the file is\n%s", file)
	}
	if file := u.visit(u.attributes["put-back"]["href"]).file(); file != before {
		t.Errorf("with it put back the file is\n%s", file)
	}
	if file := u.press("remove t1-name").press("up t0-r1-call").file(); strings.Contains(file, "tightrope") || strings.Index(file, "trip") > strings.Index(file, "leap") {
		t.Errorf("without its throw, and with a row moved up, the file is\n%s", file)
	}
}

func TestAnyPressesLeaveADraftThatAReloadKeeps(t *testing.T) {
	random, buttons := rand.New(rand.NewPCG(20, 4)), regexp.MustCompile(`name="do" value="((?:add|remove|up|down)[^"]*)"`)
	u := onBlank(t).change("c0-wins-at", "1")
	for range 60 {
		offered := buttons.FindAllStringSubmatch(u.page, -1)
		names := slices.Sorted(maps.Keys(u.form))
		if name := names[random.IntN(len(names))]; u.attributes[name] != nil {
			u.form.Set(name, []string{"", "-1", "2", "on", "several", "99999999999999999999"}[random.IntN(6)])
		}
		form := u.press(offered[random.IntN(len(offered))][1]).form
		if u.visit(u.address()); u.status != http.StatusOK || !reflect.DeepEqual(u.form, form) {
			t.Fatalf("status %d, and a reload changed\n%v to\n%v", u.status, form, u.form)
		}
	}
}

func TestAKeptDraftStillOpens(t *testing.T) {
	u := newPupil(t, lang.English)
	if path := "testdata/draft-1.txt"; golden.Updating {
		if _, err := os.Stat(path); err != nil { // once written, it must never change
			golden.Check(t, path, u.upload(fixture(t, "everything.toml")).change().address())
		}
	}
	if got, want := u.visit(fixture(t, "draft-1.txt")).file(), u.upload(fixture(t, "everything.toml")).file(); got != want {
		t.Errorf("the draft opens as\n%s", got)
	}
}

func TestBadFilesAndLinksAreRefusedWithTheReason(t *testing.T) {
	u := newPupil(t, lang.English)
	u.upload("title = \"x\"\nscore = \"a\"\ncolour = 3\n").sees("Line 3, colour")
	u.upload(strings.Repeat("#", 300_000)).sees("at most 64 kB")
	var bomb bytes.Buffer
	w, _ := flate.NewWriter(&bomb, flate.BestSpeed)
	_, _ = w.Write(bytes.Repeat([]byte("a"), 2<<20))
	_ = w.Close()
	for address, why := range map[string]string{
		"/workshop/edit?draft=1.AAAA": "garbled",
		"/workshop/edit?draft=1." + base64.RawURLEncoding.EncodeToString(bomb.Bytes()): "garbled",
		"/workshop/edit?draft=2.AAAA": "newer dicebout",
		"/workshop/edit/judo":         "odds lab",
		strings.Replace(onBlank(t).change("title", "").address(), "/edit", "/game.toml", 1): "a mistake to mend",
	} {
		if u.visit(address).sees(why); u.status != http.StatusBadRequest {
			t.Errorf("%.60s: status %d", address, u.status)
		}
	}
}

func TestAGameTooLargeToSolveIsEstimatedWithRanges(t *testing.T) {
	// Points can fall as well as rise, so there is no end to the scores that a match can reach. The
	// sides are alike, and the double that ends it is 1 roll in 6.
	t.Parallel()
	u := onBlank(t).change("together", "on", "c0-wins-at", "", "c0-wins-by", "1000", "t0-r0-e0-amount", "total")
	u.press("add-effect t0-r0-call").change("t0-r0-e1-who", "opponent", "t0-r0-e1-amount", "-gap").press("add-row t0-chart")
	u.change("t0-r0-when", "faces", "t0-r0-faces", "1 6, 2 5, 3 4", "t0-r0-next", "win").sees("Working out its odds")
	text := u.visit(u.address()+"&effort=moderate").sees("These are estimates", "&effort=full]", "Is it fair? Probably, or nearly.").text()
	var low, high, mean, least, most float64
	_, row, _ := strings.Cut(text, "Who wins")
	_, _ = fmt.Sscanf(regexp.MustCompile(`\d+% to \d+%`).FindString(row), "%f%% to %f%%", &low, &high)
	_, length, _ := strings.Cut(text, "on average: ")
	_, _ = fmt.Sscanf(length, "about %f (%f to %f)", &mean, &least, &most)
	if low > 50 || high < 50 || high-low > 5 || least > 6 || most < 6 || most-least > 0.6 {
		t.Errorf("a side wins %v%% to %v%%, in %v to %v rolls; want 50%% and 6", low, high, least, most)
	}
}

func TestSharing(t *testing.T) {
	u := onBlank(t).change()
	editor := u.address()
	u.change("base", "http://example.com/", "do", "share").sees("{=http://example.com/rules/file?game-file=", "(A QR code of the link)")
	u.visit(editor).change("base", "http://elsewhere.example/", "do", "share").sees("{=http://example.com/rules/file?")
	u.visit("http://localhost:3636" + strings.Replace(editor, "/edit", "/share", 1)).sees("works only on this device")

	random, noise := rand.New(rand.NewPCG(1, 2)), func(r *rand.Rand) (text string) {
		for range gamefile.MaxText {
			text += string(rune(0x4e00 + r.IntN(5000)))
		}
		return text
	}
	if u.visit(editor).change("tagline", noise(random), "background", noise(random)).press("share").sees("Send its file instead"); strings.Contains(u.page, "game-file=") {
		t.Error("a link of over 2 kB is offered")
	}
}

func TestEverySentenceGoesThroughThePrinter(t *testing.T) {
	u := newPupil(t, lang.Marked())
	// Addresses, fields and the file itself are for programs, and the rest is the pupil's own words.
	left := regexp.MustCompile(`(?s)version = 1.*|→ [^\]]*\]|do=[^\]]*\]|\{[\w*-]*=[^}\[]*|\b(points|[Oo]dd|[Ee]ven|Odds and evens|Dice \w+)\b`)
	for _, text := range []string{oddsAndEvens(u).change("c0-name", "points").text(), u.press("share").text()} {
		if words := regexp.MustCompile(`(?i)\pL{2,}`).FindAllString(left.ReplaceAllString(lang.Unmarked(text), ""), 8); words != nil {
			t.Errorf("no printer saw %q in\n%s", words, lang.Unmarked(text))
		}
	}
}

func TestALargerGameSaysThatItIsWorkingAndThenHasExactOdds(t *testing.T) {
	u := onBlank(t).change("t0-dice", "1", "t0-sides", "2", "c0-wins-at", "200", "t0-r0-e0-amount", "total").sees("Working out its odds", "&effort=moderate]")
	if u.visit(u.address() + "&effort=moderate").sees("Is it fair?"); strings.Contains(u.text(), "estimates") {
		t.Error("a game that a moderate effort solves is only estimated")
	}
}

func TestAPupilTypesWordsInTheirOwnLanguageOrInEnglish(t *testing.T) {
	french := lang.Translated("fr", func() string {
		return "msgctxt \"typed\"\nmsgid \"odd\"\nmsgstr \"impair\"\nmsgctxt \"typed\"\nmsgid \"gap\"\nmsgstr \"écart\""
	})
	want := oddsAndEvens(newPupil(t, lang.English)).change("t0-r1-e0-amount", "-gap").file()
	for _, words := range [][2]string{{"impair", "-écart"}, {"Impair", "− Ecart "}, {"odd", "-gap"}} {
		if got := oddsAndEvens(newPupil(t, french)).change("t0-r0-product", words[0], "t0-r1-e0-amount", words[1]).file(); got != want {
			t.Errorf("%q made\n%s\nand not\n%s", words, got, want)
		}
	}
	u := newPupil(t, french)
	opened, err := u.catalogue.ReadGame([]byte(want))
	if err != nil {
		t.Fatal(err)
	}
	u.visit(workshop.Address(opened.Standard())).sees("{t0-r0-product=impair}", "{t0-r1-e0-amount=-écart}")
}

func TestADraftsWordsOutlastAChangeOfLanguage(t *testing.T) {
	u := newPupil(t, translations.All()...).visit("/workshop/edit").press("add-row t0-chart")
	u.language = "fr"
	want := u.change("t0-r0-total", "impair", "t0-r0-e0-amount", "écart").file()
	for _, u.language = range []string{"en", "de"} {
		if got := u.visit(u.address()).change().file(); got != want {
			t.Errorf("in %s the game is\n%s", u.language, got)
		}
	}
}

func TestADownloadIsNamedAfterItsTitle(t *testing.T) {
	for title, want := range map[string]string{"Dés fous !": "des-fous.toml", "Großer Würfel": "grosser-wurfel.toml", "サイコロ": "game.toml"} {
		u, w := onBlank(t).change("title", title), httptest.NewRecorder()
		u.pages.ServeHTTP(w, httptest.NewRequest(http.MethodGet, u.attributes["download"]["href"], nil))
		if got := w.Header().Get("Content-Disposition"); got != "attachment; filename="+want {
			t.Errorf("%s is sent as %s", title, got)
		}
	}
}
