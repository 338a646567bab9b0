package workbook

import (
	"cmp"
	"net/url"
	"path"
	"strconv"
	"strings"
)

// A relationship leads from one part of the file to another. No folder has a fixed name.
type relationship struct{ id, kind, target string }

func (r *reader) relationships(part string) (found []relationship, err error) {
	folder, file := path.Split(part)
	err = r.parse(folder+"_rels/"+file+".rels", func(e element) error {
		if e.is("Relationship") {
			target := strings.ReplaceAll(e.attribute("Target"), `\`, "/")
			if !path.IsAbs(target) {
				target = path.Join(folder, target)
			}
			if plain, err := url.PathUnescape(target); err == nil && r.parts[partKey(target)] == nil {
				target = plain
			}
			found = append(found, relationship{e.attribute("Id"), path.Base(e.attribute("Type")), target})
		}
		return errDescend
	})
	return found, err
}

func targetOf(relationships []relationship, kind string) string {
	for _, rel := range relationships {
		if rel.kind == kind {
			return rel.target
		}
	}
	return ""
}

type xlsxReader struct {
	*reader
	sharedStrings []string
	// isDate says, for each cell style, whether its numbers are shown as dates or times.
	isDate []bool
	// from1904 is set if its dates count days from that year, as those from older Macs do.
	from1904 bool
}

func (r *reader) readXLSX() ([]Sheet, error) {
	root, _ := r.relationships("") // without them, the usual place will do
	main := cmp.Or(targetOf(root, "officeDocument"), "xl/workbook.xml")
	if r.parts[partKey(main)] == nil {
		return nil, ErrNotWorkbook
	}
	x := xlsxReader{reader: r}
	listed, ids, err := x.listSheets(main)
	if err != nil {
		return nil, err
	}
	related, err := r.relationships(main)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(x.readSharedStrings(targetOf(related, "sharedStrings")), x.readStyles(targetOf(related, "styles"))); err != nil {
		return nil, err
	}
	byID := map[string]relationship{}
	for _, rel := range related {
		byID[rel.id] = rel
	}
	for i, id := range ids {
		if rel := byID[id]; rel.kind == "worksheet" || rel.kind == "" { // and not a chart
			if listed[i].Rows, err = x.readRows(rel.target); err != nil {
				return nil, err
			}
		}
	}
	return listed, nil
}

// listSheets returns the sheets without their rows, and the IDs of their relationships.
func (x *xlsxReader) listSheets(main string) (sheets []Sheet, ids []string, err error) {
	err = x.parse(main, func(e element) error {
		switch {
		case e.depth == 1 && !e.is("workbook"):
			return ErrNotWorkbook
		case e.is("workbookPr") && e.depth == 2:
			x.from1904 = e.attribute("date1904") == "1" || e.attribute("date1904") == "true"
		case e.is("sheet"):
			hidden := strings.HasSuffix(strings.ToLower(e.attribute("state")), "hidden")
			sheets, ids = append(sheets, Sheet{Name: e.attribute("name"), Hidden: hidden}), append(ids, e.attribute("id"))
			return cmp.Or(x.spend(costOfSheet), errDescend)
		}
		return errDescend
	})
	if err == nil && len(sheets) == 0 {
		err = ErrDamaged
	}
	return sheets, ids, err
}

func (x *xlsxReader) readSharedStrings(part string) error {
	if part == "" {
		return nil
	}
	return x.parse(part, func(e element) error {
		if !e.is("si") {
			return errDescend
		}
		text, err := cellText(e)
		x.sharedStrings = append(x.sharedStrings, text)
		return cmp.Or(err, x.spend(costOfCell))
	})
}

// cellText joins the values and runs of text in an element. It leaves out formulas, and the readings
// that Excel keeps beside Japanese names.
func cellText(e element) (string, error) {
	var text strings.Builder
	err := e.walk(func(e element) error {
		switch e.Name.Local {
		case "t", "v":
			return e.walk(descend, &text)
		case "rPh":
			return e.skip()
		}
		return errDescend
	}, nil)
	return unescape(text.String()), err
}

// unescape undoes "_x000D_", which is how a character that XML forbids is written.
func unescape(s string) string {
	var out strings.Builder
	for {
		before, after, found := strings.Cut(s, "_x")
		if !found {
			return out.String() + s
		}
		out.WriteString(before)
		code, err := strconv.ParseUint(after[:min(4, len(after))], 16, 16)
		if err == nil && len(after) > 4 && after[4] == '_' {
			out.WriteRune(rune(code))
			s = after[5:]
		} else {
			out.WriteString("_x")
			s = after
		}
	}
}

func (x *xlsxReader) readRows(part string) ([]Row, error) {
	var rows []Row
	var merges []merge
	number := 0
	err := x.parse(part, func(e element) error {
		switch {
		case e.is("row") && len(rows) < x.maxRows:
			number = e.number("r", number+1)
			row, err := x.readRow(e, number)
			if len(row.Cells) > 0 {
				rows = append(rows, row)
			}
			return err
		case e.is("mergeCell"):
			first, last, _ := strings.Cut(e.attribute("ref"), ":")
			column, top := parseReference(first)
			_, bottom := parseReference(last)
			merges = append(merges, merge{column, top, bottom})
		}
		return errDescend
	})
	return rows, cmp.Or(err, x.applyMerges(rows, merges))
}

func (x *xlsxReader) readRow(e element, number int) (Row, error) {
	row, column := Row{Number: number}, -1
	err := e.walk(func(e element) error {
		if !e.is("c") {
			return e.skip()
		}
		if column++; e.attribute("r") != "" {
			column, _ = parseReference(e.attribute("r"))
		}
		text, err := x.readCell(e)
		return cmp.Or(err, x.put(&row, column, text))
	}, nil)
	return row, err
}

func (x *xlsxReader) readCell(e element) (string, error) {
	text, err := cellText(e)
	if err != nil || text == "" {
		return "", err
	}
	switch e.attribute("t") {
	case "s":
		i, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || i < 0 || i >= len(x.sharedStrings) {
			return "", ErrDamaged
		}
		return x.sharedStrings[i], nil
	case "b":
		return strings.ToUpper(strconv.FormatBool(text == "1")), nil
	case "", "n":
		style := e.number("s", 0)
		return x.formatNumber(text, style < len(x.isDate) && x.isDate[style]), nil
	}
	return text, nil
}

// parseReference turns "B7" into column 1 and row 7.
func parseReference(reference string) (column, row int) {
	letters := strings.TrimRight(reference, "0123456789")
	for _, letter := range strings.ToUpper(letters) {
		column = min(26*column+int(letter-'A'+1), maxColumns+1)
	}
	row, _ = strconv.Atoi(reference[len(letters):]) // no row matches 0
	return column - 1, row
}
