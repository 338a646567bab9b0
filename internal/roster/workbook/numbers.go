package workbook

import (
	"math"
	"strconv"
	"strings"
	"time"
)

// readStyles finds the styles that show numbers as dates or times.
func (x *xlsxReader) readStyles(part string) error {
	if x.parts[partKey(part)] == nil {
		return nil
	}
	custom := map[int]bool{}
	return x.parse(part, func(e element) error {
		switch e.Name.Local {
		case "cellStyleXfs", "dxfs":
			return e.skip()
		case "numFmt":
			custom[e.number("numFmtId", 0)] = isDateFormat(e.attribute("formatCode"))
		case "xf":
			id := e.number("numFmtId", 0)
			isDate, isCustom := custom[id]
			x.isDate = append(x.isDate, isDate || !isCustom && isBuiltInDateFormat(id))
		}
		return errDescend
	})
}

func isBuiltInDateFormat(id int) bool {
	return id >= 14 && id <= 22 || id >= 27 && id <= 36 || id >= 45 && id <= 47 || id >= 50 && id <= 58
}

// isDateFormat looks for days, years or hours outside a format's quotation marks and brackets.
func isDateFormat(format string) bool {
	var closing rune
	for i, r := range format {
		switch {
		case closing != 0:
			if r == closing {
				closing = 0
			}
		case r == '"':
			closing = '"'
		case r == '[':
			closing = ']'
		case strings.ContainsRune("dyhDYH", r) && (i == 0 || format[i-1] != '\\'):
			return true
		}
	}
	return false
}

// formatNumber writes a stored number plainly, or as a date in ISO form.
func (x *xlsxReader) formatNumber(stored string, isDate bool) string {
	const lastDay = 2958465 // 31 December 9999
	n, err := strconv.ParseFloat(stored, 64)
	switch {
	case err != nil:
		return stored
	case !isDate || !(n >= 0 && n <= lastDay):
		return strconv.FormatFloat(n, 'G', 15, 64)
	}
	days, part := math.Modf(n)
	when := time.Date(1899, 12, 30+int(days), 0, 0, int(math.Round(part*24*60*60)), 0, time.UTC)
	if x.from1904 {
		when = when.AddDate(0, 0, 1462)
	}
	switch {
	case part == 0:
		return when.Format(time.DateOnly)
	case days == 0:
		return when.Format(time.TimeOnly)
	}
	return when.Format(time.DateTime)
}
