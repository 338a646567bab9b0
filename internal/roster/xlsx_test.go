//go:build !js

package roster

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// book makes a workbook of sheets given as a name, then rows with commas.
// A sheet called Hidden is hidden.
func book(t *testing.T, sheets ...string) string {
	t.Helper()
	file := excelize.NewFile()
	for _, s := range sheets {
		lines := strings.Split(s, "\n")
		_, err := file.NewSheet(lines[0])
		must(t, err)
		for i, l := range lines[1:] {
			cells := strings.Split(l, ",")
			must(t, file.SetSheetRow(lines[0], fmt.Sprint("A", i+1), &cells))
		}
		must(t, file.SetSheetVisible(lines[0], lines[0] != "Hidden"))
	}
	saved, err := file.WriteToBuffer()
	must(t, err)
	return saved.String()
}

// withPart returns the zip file with one part added or replaced.
func withPart(t *testing.T, file, name, content string) string {
	t.Helper()
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	if file != "" {
		r, err := zip.NewReader(strings.NewReader(file), int64(len(file)))
		must(t, err)
		for _, part := range r.File {
			if part.Name != name {
				must(t, w.Copy(part))
			}
		}
	}
	part, err := w.Create(name)
	must(t, err)
	_, err = io.WriteString(part, content)
	must(t, errors.Join(err, w.Close()))
	return out.String()
}

func withRows(t *testing.T, rows string) string {
	t.Helper()
	return withPart(t, book(t), "xl/worksheets/sheet1.xml",
		`<worksheet><dimension ref="A1:XFD1048576"/><sheetData>`+rows+`</sheetData></worksheet>`)
}

func textCell(at, s string) string {
	return `<c r="` + at + `" t="inlineStr"><is><t>` + s + `</t></is></c>`
}

func TestWorkbooks(t *testing.T) {
	expect(t, book(t, "Cover\nHill School\nAutumn", "Hidden\nName\nOld Pupil",
		"List\n,Form 8\n\n,Surname,Forename,Class\n,Okafor,Ada,8A\n,Müller,Ben,8B\n,de Vries,Chloé,8A"), Options{}, threeGrouped)
	expect(t, book(t, "List\n,Ada Okafor\n,Ben Müller\n,Chloé de Vries"), Options{}, three)
	expect(t, book(t, "List\nAda Okafor,Ben Müller,Chloé de Vries"), Options{}, three)
	expect(t, withRows(t, `<row r="1">`+textCell("A1", "Ada")+`</row><row r="1048576">`+textCell("A1048576", "Ben")+`</row>`),
		Options{}, "Ada; Ben")
}

func TestChartSheetIsPassedOver(t *testing.T) {
	file, err := excelize.OpenReader(strings.NewReader(book(t, "List\nName,Mark\nAda,7\nBen,8")))
	must(t, err)
	must(t, file.AddChartSheet("Chart", &excelize.Chart{Series: []excelize.ChartSeries{{Values: "List!$B$2:$B$3"}}}))
	saved, err := file.WriteToBuffer()
	must(t, err)
	expect(t, saved.String(), Options{}, "Ada; Ben")
}

func TestSeveralSheets(t *testing.T) {
	in := book(t, "8A\nName\nAda\nBen", "8B\nName\nCy")
	_, err := Read([]byte(in), Options{})
	if q, ok := errors.AsType[*Question](err); !ok || len(q.Choices) != 3 {
		t.Errorf("got %v, want a question with three choices", err)
	}
	expect(t, in, Options{Sheet: "8b"}, "Cy")
	expect(t, in, Options{Sheet: "2"}, "Ada; Ben")
	expect(t, in, Options{Sheet: AllSheets}, "Ada/8A; Ben/8A; Cy/8B")
	refuse(t, in, Options{Sheet: "8C"}, "the sheets are Sheet1, 8A, 8B")
}

func TestRefusedWorkbooks(t *testing.T) {
	good := book(t, "List\nAda\nBen")
	for _, e := range []example{
		{good[:len(good)/2], "damaged"},
		{book(t), "no names"},
		{withPart(t, good, "xl/media/image1.png", strings.Repeat("0", maxUnpacked)), "50 MB"},
		{withRows(t, strings.Repeat("<row>"+textCell("XFD1", "x")+"</row>", 5000)), "far more cells"},
		{withRows(t, `<row r="999999999">`+textCell("A1", "x")+"</row>"), "far more cells"},
		{withRows(t, strings.Repeat("<row>"+textCell("A1", "Ada")+"</row>", 2*maxRows)), "2,000"},
		{withPart(t, "", "word/document.xml", ""), "a Word document"},
		{withPart(t, "", "META-INF/manifest.xml", ""), "OpenDocument"},
		{withPart(t, "", "Index/Document.iwa", ""), "Numbers"},
		{withPart(t, "", "users.csv", "Ada"), "unpack it"},
	} {
		refuse(t, e.in, Options{}, e.want)
	}
}
