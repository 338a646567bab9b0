package roster

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/dicebout/dicebout/internal/text"
)

const (
	pasteInstead = "copy the names from it and paste them, or put them in a text file"
	saveInstead  = "save it as .xlsx or CSV, or copy the names and paste them"
	typeInstead  = "type or paste the names, one a line"
)

func refusal(what, instead string) error {
	return fmt.Errorf("this is %s, which cannot be read as a list; %s", what, instead)
}

func readFile(data []byte, opt Options) (List, error) {
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return readZip(data, opt)
	}
	if err := refuseBinary(string(data[:min(len(data), 32)])); err != nil {
		return List{}, err
	}
	s, err := text.Decode(data)
	if err != nil {
		return List{}, errors.New("the file has binary data in it, so it is not text or CSV; save the list as CSV or .xlsx, or paste the names")
	}
	if err := refuseMarkup(s); err != nil {
		return List{}, err
	}
	if opt.Sheet != "" && opt.Sheet != AllSheets {
		return List{}, fmt.Errorf("there is no sheet “%s”, because this is not a workbook; leave the sheet out",
			shorten(text.Clean(opt.Sheet)))
	}
	return readText(s, opt)
}

func refuseBinary(head string) error {
	switch {
	case strings.Contains(head, "%PDF-"):
		return refusal("a PDF", pasteInstead)
	case hasAnyPrefix(head, "\xd0\xcf\x11\xe0", "\x09\x08\x10\x00"):
		return refusal("an old .xls or .doc file, or one with a password",
			"save it as .xlsx or CSV with no password, or copy the names and paste them")
	case hasAnyPrefix(head, "\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a", "II*\x00", "MM\x00*"),
		strings.Contains(head, "\x00") && (hasAnyPrefix(head, "BM", "RIFF") && strings.Contains(head, "\x00\x00") ||
			strings.Contains(head, "ftyp") || strings.Contains(head, "WEBP")):
		return refusal("a picture", typeInstead)
	case hasAnyPrefix(head, "\x1f\x8b", "7z\xbc\xaf", "Rar!\x1a"):
		return refusal("a packed archive", "unpack it and choose the list inside")
	}
	return nil
}

func refuseMarkup(s string) error {
	s = strings.TrimSpace(s)
	head := strings.ToLower(strings.Join(strings.Fields(s[:min(len(s), 64)]), ""))
	switch {
	case strings.HasPrefix(head, `{\rtf`):
		return refusal("a rich text document", pasteInstead)
	case strings.HasPrefix(head, "<svg"):
		return refusal("a picture", typeInstead)
	case hasAnyPrefix(head, "<!doctype", "<html", "<table", "<meta", "<?xml"):
		return refusal("a web page or XML (as some .xls exports are)", "open it in a spreadsheet and "+saveInstead)
	case hasAnyPrefix(head, `{"`, `[{`, `["`):
		return refusal("JSON (or a link to an online sheet)", "download the list as .xlsx or CSV, or paste the names")
	}
	return nil
}

// refuseZip tells zip files apart by the names of their parts, which stand
// unpacked in the file. It is nil for an .xlsx workbook.
func refuseZip(data []byte) error {
	has := func(part string) bool { return bytes.Contains(data, []byte(part)) }
	switch {
	case has("word/document"):
		return refusal("a Word document", pasteInstead)
	case has("ppt/presentation"):
		return refusal("a PowerPoint file", pasteInstead)
	case has("opendocument.spreadsheet"):
		return refusal("an OpenDocument spreadsheet (.ods)", saveInstead)
	case has("META-INF/manifest.xml"):
		return refusal("an OpenDocument file", pasteInstead)
	case has("Index/Document.iwa"), has("Index.zip"):
		return refusal("a Numbers or Pages file", "export it as Excel or CSV, or copy the names and paste them")
	case has("workbook.bin"):
		return refusal("a binary workbook (.xlsb)", saveInstead)
	case has("xl/"), has(`xl\`):
		return nil
	}
	return refusal("a zip archive", "unpack it and choose the list inside")
}

func readZip(data []byte, opt Options) (List, error) {
	if err := refuseZip(data); err != nil {
		return List{}, err
	}
	sheets, err := openWorkbook(data)
	if err != nil {
		return List{}, err
	}
	return readSheets(sheets, opt)
}

func hasAnyPrefix(s string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(s, prefix) {
			return true
		}
	}
	return false
}
