package roster

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/dicebout/dicebout/internal/roster/workbook"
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
		{withPart(t, good, "xl/media/image1.png", strings.Repeat("0", workbook.MaxUnpacked)), "50 MB"},
		{withRows(t, strings.Repeat("<row>"+textCell("XFD1", "x")+"</row>", 5000)), "far more cells"},
		{withRows(t, strings.Repeat("<row>"+textCell("A1", "Ada")+"</row>", 2*maxRows)), "2,000"},
		{withPart(t, "", "word/document.xml", ""), "a Word document"},
		{withPart(t, "", "META-INF/manifest.xml", ""), "OpenDocument"},
		{withPart(t, "", "Index/Document.iwa", ""), "Numbers"},
		{withPart(t, "", "users.csv", "Ada"), "unpack it"},
	} {
		refuse(t, e.in, Options{}, e.want)
	}
}

func TestMergedCells(t *testing.T) {
	merged := func(sheet string, ranges ...string) string {
		file, err := excelize.OpenReader(strings.NewReader(book(t, sheet)))
		must(t, err)
		for _, r := range ranges {
			first, last, _ := strings.Cut(r, ":")
			must(t, file.MergeCell("List", first, last))
		}
		saved, err := file.WriteToBuffer()
		must(t, err)
		return saved.String()
	}
	expect(t, merged("List\nName,Class\nAda,8A\nBen,\nCy,\nDi,8A", "B2:B3"), Options{}, "Ada/8A; Ben/8A; Cy; Di/8A")
	expect(t, merged("List\nName,Class,Parent\nAda,8A,Eve\n,,Rex\nBen,8B,Una", "A2:A3", "B2:B3"), Options{}, "Ada/8A; Ben/8B")
	expect(t, merged("List\nName,,Class\nFirst,Last,\nAda,Okafor,8A", "A1:B1", "C1:C2"), Options{}, "Ada Okafor/8A")
}

func TestWorkbookLaidOutAnotherWay(t *testing.T) {
	relationships := func(each ...string) (s string) {
		for i, r := range each {
			kind, target, _ := strings.Cut(r, "=")
			s += fmt.Sprintf(`<Relationship Id="r%d" Type="urn:example/%s" Target="%s"/>`, i, kind, target)
		}
		return "<Relationships>" + s + "</Relationships>"
	}
	file := ""
	for name, content := range map[string]string{
		"_rels/.rels":         relationships("officeDocument=/Book.xml"),
		"Book.xml":            `<x:workbook xmlns:x="x" xmlns:r="r"><x:sheets><x:sheet name="List" r:id="r0"/></x:sheets></x:workbook>`,
		`_rels\Book.xml.rels`: relationships("worksheet=data/my%20sheet.xml", "sharedStrings=/strings.xml"),
		"strings.xml":         `<sst><si><t>Name</t></si><si><r><t>佐藤</t></r><r><t>_x000D_翔太</t></r><rPh><t>サトウ</t></rPh></si></sst>`,
		"data/my sheet.xml": `<worksheet><sheetData><row><c t="s"><v>0</v></c><c t="str"><f>X1</f><v>Class</v></c></row>` +
			`<row><c t="s"><v>1</v></c><c><v>3.0000000000000001</v></c></row></sheetData></worksheet>`,
	} {
		file = withPart(t, file, name, content)
	}
	expect(t, file, Options{}, "佐藤 翔太/3")
}

func TestDatesInAWorkbookAreDates(t *testing.T) {
	file, err := excelize.OpenReader(strings.NewReader(book(t, "List\nName,When,Leaving date\nAda\nBen\nAda\nCy")))
	must(t, err)
	for i := range 4 {
		must(t, file.SetCellValue("List", fmt.Sprint("B", i+2), time.Date(2026, 5, 4, 9, i, 0, 0, time.UTC)))
	}
	must(t, file.SetCellValue("List", "C5", time.Date(2020, 5, 4, 0, 0, 0, 0, time.UTC)))
	saved, err := file.WriteToBuffer()
	must(t, err)
	expect(t, saved.String(), Options{}, "Ada; Ben")
}

func TestAWorkbookMayCountDaysFrom1904(t *testing.T) {
	file, err := excelize.OpenReader(strings.NewReader(book(t, "List\nName,Leaving date\nAda\nBen\nCy")))
	must(t, err)
	must(t, file.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: new(true)}))
	must(t, file.SetCellValue("List", "B3", time.Now().AddDate(1, 0, 0).UTC().Truncate(24*time.Hour)))
	must(t, file.SetCellValue("List", "B4", time.Date(2020, 5, 4, 0, 0, 0, 0, time.UTC)))
	saved, err := file.WriteToBuffer()
	must(t, err)
	expect(t, saved.String(), Options{}, "Ada; Ben")
}

func ods(t *testing.T, tables string) string {
	t.Helper()
	return withPart(t, "", "content.xml", `<document-content><automatic-styles><style name="off"><table-properties display="false"/>`+
		`</style></automatic-styles><body><spreadsheet>`+tables+`</spreadsheet></body></document-content>`)
}

func TestOpenDocument(t *testing.T) {
	const (
		header  = `<table-header-rows><table-row><table-cell><p>Name</p></table-cell><table-cell><p>Class</p></table-cell></table-row></table-header-rows>`
		padding = `<table-row number-rows-repeated="1048000"><table-cell number-columns-repeated="16384"/></table-row>`
	)
	expect(t, ods(t, `<table name="Old" style-name="off">`+header+`<table-row><table-cell><p>Ian</p></table-cell></table-row></table>`+
		`<table name="List">`+header+
		`<table-row><table-cell><annotation><p>asthma</p></annotation><p>Ada<s/><span>Okafor</span></p></table-cell>`+
		`<table-cell number-rows-spanned="2"><p>8A</p></table-cell></table-row>`+
		`<table-row><table-cell><p>Ben</p><p>Müller</p></table-cell><covered-table-cell><p>old</p></covered-table-cell></table-row>`+
		`<table-row number-rows-repeated="2"><table-cell><p>Sam</p></table-cell><table-cell><p>8B</p></table-cell></table-row>`+
		padding+`</table>`), Options{}, "Ada Okafor/8A; Ben Müller/8A; Sam/8B; Sam/8B")

	flood := `<table><table-row number-rows-repeated="1048000"><table-cell number-columns-repeated="16384"><p>x</p></table-cell></table-row></table>`
	refuse(t, ods(t, flood), Options{}, "far more cells")
	refuse(t, ods(t, strings.Repeat("<table/>", 2000)), Options{}, "far more cells")
	refuse(t, ods(t, strings.Repeat("<a>", 1000)), Options{}, "damaged")
	refuse(t, ods(t, `<table><table-row>`), Options{}, "damaged")
}
