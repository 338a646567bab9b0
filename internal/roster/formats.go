package roster

import (
	"bytes"
	"strings"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/text"
)

var errPicture = lang.Errorf("this is a picture, which cannot be read as a list; type or paste the names, one a line")

// readFile goes by a file's content, and never by its name.
func readFile(data []byte, opt Options) (List, error) {
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return readZip(data, opt)
	}
	if err := refuseBinary(string(data[:min(len(data), 32)])); err != nil {
		return List{}, err
	}
	if opt.Sheet != "" && opt.Sheet != AllSheets {
		sheet := shorten(text.Clean(opt.Sheet))
		return List{}, lang.Errorf("there is no sheet “%s”, because this is not a workbook; leave the sheet out", sheet)
	}
	return readEncoded(data, opt)
}

func refuseBinary(head string) error {
	switch {
	case strings.Contains(head, "%PDF-"):
		return lang.Errorf("this is a PDF, which cannot be read as a list; copy the names from it and paste them, or put them in a text file")
	case hasAnyPrefix(head, "\xd0\xcf\x11\xe0", "\x09\x08\x10\x00"):
		return lang.Errorf("this is an old .xls or .doc file, or one with a password, which cannot be read as a list; save it as .xlsx or CSV with no password, or copy the names and paste them")
	case hasAnyPrefix(head, "\x89PNG\r", "\xff\xd8\xff", "GIF87a", "GIF89a", "II*\x00", "MM\x00*"),
		strings.Contains(head, "\x00") && (hasAnyPrefix(head, "BM", "RIFF") && strings.Contains(head, "\x00\x00") ||
			strings.Contains(head, "ftyp") || strings.Contains(head, "WEBP")):
		return errPicture
	case hasAnyPrefix(head, "\x1f\x8b", "7z\xbc\xaf", "Rar!\x1a"):
		return errArchive
	}
	return nil
}

func refuseMarkup(s string) error {
	s = strings.TrimSpace(s)
	head := strings.ToLower(strings.Join(strings.Fields(s[:min(len(s), 64)]), ""))
	switch {
	case strings.HasPrefix(head, `{\rtf`):
		return lang.Errorf("this is a rich text document, which cannot be read as a list; copy the names from it and paste them, or put them in a text file")
	case strings.HasPrefix(head, "<svg"):
		return errPicture
	case hasAnyPrefix(head, "<!doctype", "<html", "<table", "<meta", "<?xml"):
		return lang.Errorf("this is a web page or XML (as some .xls exports are), which cannot be read as a list; open it in a spreadsheet and save it as .xlsx or CSV, or copy the names and paste them")
	case hasAnyPrefix(head, `{"`, `[{`, `["`):
		return lang.Errorf("this is JSON (or a link to an online sheet), which cannot be read as a list; download the list as .xlsx or CSV, or paste the names")
	}
	return nil
}

var errArchive = lang.Errorf("this is a packed archive, which cannot be read as a list; unpack it and choose the list inside")

func hasAnyPrefix(s string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(s, prefix) {
			return true
		}
	}
	return false
}
