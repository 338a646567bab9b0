package server

import (
	"archive/zip"
	"bytes"
	"fmt"
	"net/http"
	"path"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/event"
)

func TestSetUpKeepsCorrectionsAndNothingElseOfTheFile(t *testing.T) {
	s := newSchool(t)
	teacher := s.organiser()
	const file = "Surname;First name;Form;Born\r\nOkafor;Ada;7A;2013-04-05\r\nDubois;Chlo\xe9;7A;2013-06-07\r\nLi;Bo;7B;2014-01-02\r\nTotal;;;\r\n"
	read := teacher.upload("file", file).wantOK("3 playing", "Chloé Dubois", "Line 5: ", "3 players").lacks("2013-04-05")
	same := []string{"file", file, "source", read.hidden("source"), "reading", read.hidden("reading"), "was", read.hidden("was")}
	teacher.upload(append(same, "name-column", "B", "name-column", "")...).wantOK(`value="Chloé"`)

	rows := []string{"name", "Ada O.", "name", "Chloé Dubois", "name", "Bo Li", "here", "0", "here", "2", "do", "draw"}
	e := s.event(strings.TrimPrefix(teacher.upload(append(same, rows...)...).wantOK().path, "/events/"))
	if got := fmt.Sprint(e.Roster()); got != "[{Ada O. } {Bo Li }]" {
		t.Errorf("the players are %s", got)
	}
	teacher.get("/events/new?class="+e.Code).wantOK("2 playing", "Ada O.")
}

func TestSetUpSaysWhatIsWrong(t *testing.T) {
	teacher, names := newSchool(t).organiser(), strings.Join(class, "\n")
	teacher.post("/events/new", "do", "draw").want(http.StatusUnprocessableEntity, "nobody to draw")
	teacher.upload("file", "%PDF-1.7\n").wantOK("PDF")
	teacher.post("/events/new", "names", names, "rolls", "7", "do", "draw").want(http.StatusUnprocessableEntity, "even", class[2])
	teacher.post("/events/new", "names", names, "minutes", "soon").wantOK("whole number")
	teacher.post("/events/new", "names", names, "room", "projector", "schedule", "pools").wantOK("will not fit")
	teacher.upload("names", names, "rules-file", "game = \"judo\"\nrolls = 8\n").wantOK("8 rolls")
}

func TestTheLongestListFitsTheForm(t *testing.T) {
	var fields []string
	for i := range event.MaxPlayers {
		fields = append(fields, "name", fmt.Sprint("Pupil ", i), "group", "A", "here", fmt.Sprint(i))
	}
	s := newSchool(t)
	desk := s.organiser().upload(append(fields, "schedule", "knockout", "do", "draw")...).wantOK("2,000 players")
	teacher, code := s.organiser(), strings.TrimPrefix(desk.path, "/events/")
	teacher.post(deskPath(code)+"/settings", "screen", "bracket").wantOK()
	teacher.get(pupilPath(code)+"/projector").wantOK("Section", "of 128")
}

func (r reply) drawnClass(edits ...edit) string {
	r.t.Helper()
	desk := r.press("Make the draw", edits...).wantOK("Open the projector")
	var names []string
	for _, player := range r.visitor.event(path.Base(desk.path)).Roster() {
		names = append(names, player.Name)
	}
	return strings.Join(names, ", ")
}

func TestOneMoreNameKeepsAbsencesAndCorrections(t *testing.T) {
	teacher := newSchool(t).organiser()
	const list, want = "Ada Okafor\nBen Lindqvist\nChloe Dubois", "Ada Okafor, Chloé Dubois, Lena Late"
	correct := []edit{retype("here", "1"), retype("name", "Chloe Dubois", "Chloé Dubois")}
	earlier := path.Base(teacher.post("/events/new", "names", list, "do", "draw").path)
	for source, read := range map[string]func() (reply, []edit){
		"pasted": func() (reply, []edit) {
			return teacher.post("/events/new", "names", list), []edit{fill("names", list+"\nLena Late")}
		},
		"a file, which the script sends each time": func() (reply, []edit) {
			return teacher.upload("file", list), []edit{fill("file", list), fill("names", "Lena Late")}
		},
		"a file, sent once": func() (reply, []edit) { return teacher.upload("file", list), []edit{fill("names", "Lena Late")} },
		"an earlier class": func() (reply, []edit) {
			return teacher.get("/events/new?class=" + earlier), []edit{fill("names", "Lena Late")}
		},
	} {
		page, oneMore := read()
		if got := page.press("Update", correct...).press("Update", oneMore...).wantOK("3 playing").drawnClass(); got != want {
			t.Errorf("%s: the class is %s", source, got)
		}
	}
}

func TestAFileAndPastedNamesMakeOneClass(t *testing.T) {
	teacher := newSchool(t).organiser()
	both := teacher.upload("file", "Ada Okafor\nBen Lindqvist", "names", "Ben Lindqvist\nLena Late").wantOK("3 playing", "1 typed name was in the list already")
	both.press("Update", fill("file", "Mei Chen\nBo Li")).wantOK("4 playing").lacks("Ada Okafor")
	if got := both.press("Remove this list", fill("file", "Ada Okafor\nBen Lindqvist")).drawnClass(); got != "Ben Lindqvist, Lena Late" {
		t.Errorf("without the file, the class is %s", got)
	}
}

func TestSetUpKeepsWhatWasTypedForAnotherChoice(t *testing.T) {
	teacher := newSchool(t).organiser()
	teacher.create(2, "title", "Year 7")
	page := teacher.get("/events/new").press("Update", fill("matches-each", "3"), fill("game", "boxing")).press("Year 7").wantOK("2 playing", "3 fights")
	page.press("Update", fill("schedule", "knockout")).wantOK("1 fight").press("Update", fill("schedule", "rotation")).wantOK("3 fights")
}

func TestAnAnswerHoldsForItsOwnListOnly(t *testing.T) {
	const list = "Ada, Ben\nChloé, Dev\nEfua, Farid"
	asked := newSchool(t).organiser().post("/events/new", "names", list).wantOK(`name="answer"`)
	asked.press("Make the draw").want(http.StatusUnprocessableEntity)
	answered := asked.press("Update", fill("answer", "layout=names")).wantOK("6 playing")
	answered.press("Update", fill("names", list+"\nGrace, Hiro")).wantOK("8 playing")
	answered.press("Update", fill("names", "Luca, Mei\nNoor, Quinn\nRosa, Sam")).wantOK(`name="answer"`)
}

func TestSetUpAsksHowLettersAreWritten(t *testing.T) {
	// In Windows-1250 these are Łucja and Michał, and other encodings make other letters of them.
	const file = "\xa3ucja\nMicha\xb3\nOla\n"
	page := newSchool(t).organiser().upload("file", file).wantOK("windows-1250")
	page = page.press("Update", fill("file", file), fill("answer", "encoding=windows-1250"))
	if got := page.press("Update", fill("file", file)).drawnClass(fill("file", file)); got != "Łucja, Michał, Ola" {
		t.Errorf("the class is %s", got)
	}
}

func TestSetUpReadsODSAndSaysWhatItLeftOut(t *testing.T) {
	var file bytes.Buffer
	archive, rows := zip.NewWriter(&file), ""
	for _, row := range [][2]string{{"Name", "Role"}, {"Ada Okafor", "Student"}, {"Bo Li", "Student"}, {"Mei Chen", "Teacher"}} {
		const cell = `<table:table-cell office:value-type="string"><text:p>%s</text:p></table:table-cell>`
		rows += fmt.Sprintf("<table:table-row>"+cell+cell+"</table:table-row>", row[0], row[1])
	}
	const space = "urn:oasis:names:tc:opendocument:xmlns:"
	fmt.Fprint(must(archive.Create("mimetype")), "application/vnd.oasis.opendocument.spreadsheet")
	fmt.Fprintf(must(archive.Create("content.xml")), `<office:document-content xmlns:office="%[1]soffice:1.0" xmlns:table="%[1]stable:1.0" xmlns:text="%[1]stext:1.0">`+
		`<office:body><office:spreadsheet><table:table table:name="7A">%s</table:table></office:spreadsheet></office:body></office:document-content>`, space, rows)
	archive.Close()
	newSchool(t).organiser().upload("file", file.String()).wantOK("2 playing", "1 line was left out", "staff").lacks("accept=", "Mei Chen")
}

func TestABadFieldHasItsMessageBesideIt(t *testing.T) {
	teacher := newSchool(t).organiser()
	form := teacher.post("/events/new", "names", strings.Join(class[:4], "\n"))
	desk := deskPath(teacher.create(4, "game", "boxing"))
	teacher.post(desk+"/settings", "odds", "predicting").wantOK()
	long := strings.Repeat("x", 81)
	for _, c := range []struct {
		page                       reply
		button, field, typed, says string
	}{
		{form, "Make the draw", "minutes", "2.5", "whole number"},
		{form, "Make the draw", "minutes", "99999", "minutes"},
		{form, "Make the draw", "matches-each", "99", "20"},
		{form.press("Update", fill("schedule", "pools")), "Make the draw", "pool-size", "1", "3"},
		{form, "Make the draw", "seed", "-1", "whole number"},
		{form, "Make the draw", "title", long, "too long"},
		{form, "Make the draw", "rolls", "7", "even"},
		{teacher.get(desk + "?tab=people"), "Add", "name", long, "80"},
		{teacher.get(desk + "?tab=people"), "Rename", "name", long, "80"},
		{teacher.get(desk + "?tab=odds"), "Keep these", "count-points", "2.5", "whole number"},
		{teacher.get(desk + "?tab=odds"), "Use these totals", "wins-first", "many", "whole number"},
		{teacher.get(desk + "?tab=settings"), "Keep these", "title", long, "too long"},
		{teacher.get(desk + "?match=1&winner=1"), "On points", "high", "60", "both sides"},
		{teacher.get(desk + "?match=1"), "Work out the result", "moves", "7-7", "7-7"},
	} {
		refused := c.page.press(c.button, fill(c.field, c.typed)).want(http.StatusUnprocessableEntity, `value="`+c.typed+`"`)
		if got := refused.problemBeside(c.field); !strings.Contains(got, c.says) {
			t.Errorf("%s=%.9s, then %s: beside the field is %q", c.field, c.typed, c.button, got)
		}
	}
	teacher.get(desk+"?tab=odds").press("Use these totals", fill("count-knockout", "417"), fill("count-draw", "x")).
		want(http.StatusUnprocessableEntity, `value="417"`)
}
