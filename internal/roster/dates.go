package roster

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// A date is a day as a cell gives it.
type date struct {
	year, month, day int
	// eitherOrder is set if the month and the day may be the other way round, as in 04/05/2026.
	eitherOrder bool
}

func readDate(s string) (d date, ok bool) {
	parts := strings.FieldsFunc(s, func(r rune) bool { return !unicode.IsDigit(r) })
	number := func(i int) int { n, _ := strconv.Atoi(parts[i]); return n }
	switch {
	case len(parts) == 1 && len(parts[0]) == 8: // 20260904
		return date{year: number(0) / 10000, month: number(0) / 100 % 100, day: number(0) % 100}, true
	case len(parts) == 2 && strings.ContainsFunc(s, unicode.IsLetter) && !hasTimeOfDay(s):
	case len(parts) < 3 || hasTimeOfDay(s[:min(len(s), 5)]):
		return date{}, false
	case monthNamedIn(s) != 0 || len(parts[1]) == 4:
	case len(parts[0]) == 4:
		return date{year: number(0), month: number(1), day: number(2)}, true
	default:
		return date{year: number(2), month: number(1), day: number(0), eitherOrder: true}, true
	}

	// The month is a word: 4 Sep 2026, 04-Sep-26 or 2026-Sep-04.
	d = date{year: number(1), month: monthNamedIn(s), day: number(0)}
	if at := slices.IndexFunc(parts, func(part string) bool { return len(part) == 4 }); at == 0 {
		d.year, d.day = number(0), number(1)
	} else if at > 0 {
		d.year = number(at)
	}
	if d.month == 0 {
		d.month, d.day = 12, 31 // in a language that we do not know, only the year can tell
	}
	return d, true
}

// monthNamedIn is from 1, or 0. The last word that fits counts, because "martes" may come before it.
func monthNamedIn(s string) int {
	starts := [...]string{
		"jan ene gen", "feb fev", "mar maa mrt mrz", "apr avr abr", "may mai mag mei", "jun juin giu",
		"jul juil lug", "aug aou ago", "sep set", "oct okt ott out", "nov", "dec dez dic",
	}
	for _, word := range slices.Backward(keys(s)) {
		for i, month := range starts {
			if hasAnyPrefix(strings.TrimLeft(word, digits), strings.Fields(month)...) {
				return i + 1
			}
		}
	}
	return 0
}

func isDate(s string) bool {
	_, ok := readDate(s)
	return ok
}

// isPastDate is true of a day that is over, however it is read. Some systems write the year 1900 or
// 0001 for no date.
func isPastDate(s string) bool {
	d, ok := readDate(s)
	if d.year < 100 && !strings.Contains(s, "000") {
		d.year += 2000
	}
	isToCome := func(month, day int) bool {
		return month <= 12 && time.Date(d.year, time.Month(month), day+1, 0, 0, 0, 0, time.Local).After(time.Now())
	}
	return ok && d.year > 1970 && !isToCome(d.month, d.day) && (!d.eitherOrder || !isToCome(d.day, d.month))
}

// hasTimeOfDay passes over midnight, which exports add to plain dates.
func hasTimeOfDay(s string) bool {
	before, after, found := strings.Cut(s, ":")
	if !found || before == "" || len(after) < 2 || !isNumber(before[len(before)-1:]) || !isNumber(after[:2]) {
		return false
	}
	hour := before[len(strings.TrimRight(before, digits)):]
	return !hasAnyPrefix(hour+":"+after, "0:00", "00:00", "12:00:00 AM")
}
