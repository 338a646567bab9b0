package lang

import (
	"cmp"
	"slices"
	"strings"
)

// WithLanguage is a page's address, changed to ask for a language.
func WithLanguage(address string, p *Printer) string {
	address = WithoutLanguage(cmp.Or(address, "/"))
	if strings.Contains(address, "?") {
		return address + "&lang=" + p.Code()
	}
	return address + "?lang=" + p.Code()
}

// WithoutLanguage is an address that asks for none. It leaves the rest of the query as it was written,
// even if that is garbled.
func WithoutLanguage(address string) string {
	if !strings.Contains(address, "lang=") {
		return address
	}
	path, query, _ := strings.Cut(address, "?")
	fields := slices.DeleteFunc(strings.Split(query, "&"), func(field string) bool { return strings.HasPrefix(field, "lang=") })
	return strings.TrimSuffix(path+"?"+strings.Join(fields, "&"), "?")
}
