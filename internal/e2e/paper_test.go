package e2e

import (
	"bytes"
	"fmt"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/browsertest"
)

// Every engine lays paper out, and those whose drivers can print are checked on the printed sheets too.
func TestPaperFitsAndFillsItsSheets(t *testing.T) {
	inEachEngine(t, browsertest.Desktop, func(t *testing.T, s *server, u user) {
		for _, path := range []string{"tally/judo", "sheet/boxing", "sheet/fencing", "rules/fencing", "worksheet/judo?only=1&seed=1&paper=letter"} {
			u.Open(s.address + "/print/" + path)
			u.Wait(browsertest.Labelled("Print"))
			for _, fault := range browsertest.Eval[[]string](u.Page, layoutFaults) {
				t.Errorf("%s: %s", path, fault)
			}
			name := "paper-" + regexp.MustCompile(`\W+`).ReplaceAllString(path, "-")
			u.Shot(name)
			u.printsOnItsPages(name)
		}
	})
}

// layoutFaults lists pages that are too tall, cells that overflow, and tables whose heading row has
// taken the spare height that was meant for the rows that people write in.
const layoutFaults = `[...document.querySelectorAll(".page")].flatMap((page) => {
	const height = (e) => e.getBoundingClientRect().height, faults = [], slack = 2;
	if (parseFloat(getComputedStyle(page).height) > parseFloat(getComputedStyle(page).minHeight) + slack) faults.push("a page is " + getComputedStyle(page).height + " tall, not " + getComputedStyle(page).minHeight);
	for (const e of page.querySelectorAll("th, td, p, li")) {
		if (e.scrollWidth > e.clientWidth + slack) faults.push("too wide: " + e.textContent);
	}
	for (const row of page.querySelectorAll("thead tr")) {
		const words = document.createRange();
		const tallest = Math.max(...[...row.cells].map((cell) => (words.selectNodeContents(cell), height(words))));
		if (height(row) > Math.max(tallest + 30, 60)) faults.push("a heading row is " + Math.round(height(row)) + " px tall: " + row.textContent);
	}
	return faults;
})`

var wordPosition = regexp.MustCompile(`<word [^>]*yMax="([\d.]+)"`)

// printsOnItsPages checks that each page on show makes one sheet, with nothing left over.
func (u user) printsOnItsPages(name string) {
	u.t.Helper()
	if !u.CanPrint() {
		return
	}
	pdf := u.SavePDF(name)
	if _, err := exec.LookPath("pdftotext"); err != nil {
		u.t.Log("the sheets are not counted without pdftotext, from poppler-utils")
		return
	}
	cmd := exec.Command("pdftotext", "-bbox", "-", "-")
	cmd.Stdin = bytes.NewReader(pdf)
	words, err := cmd.Output()
	if err != nil {
		u.t.Fatal(err)
	}
	sheets := strings.Split(string(words), "<page ")[1:]
	if pages := u.Count(".page"); len(sheets) != pages {
		u.t.Errorf("%s: %d pages print on %d sheets", name, pages, len(sheets))
	}
	for i, sheet := range sheets {
		var width, height, lowest float64
		if _, err := fmt.Sscanf(sheet, `width="%f" height="%f"`, &width, &height); err != nil {
			u.t.Fatal(err)
		}
		for _, word := range wordPosition.FindAllStringSubmatch(sheet, -1) {
			y, _ := strconv.ParseFloat(word[1], 64) // the pattern matches only numbers
			lowest = max(lowest, y)
		}
		if lowest < 0.85*height { // a page has a footer, which is higher only if the page has been shrunk
			u.t.Errorf("%s: sheet %d ends %.0f%% of the way down", name, i+1, 100*lowest/height)
		}
	}
}
