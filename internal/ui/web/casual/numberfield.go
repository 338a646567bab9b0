package casual

import (
	"net/url"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/internal/lang"
)

// A numberField is a whole number that was typed into a form. If it is refused, the field keeps what
// was typed and has the reason beside it.
type numberField struct {
	name, text, placeholder, problem string
	// value is the field's default if it is empty or refused.
	value int
}

func readNumberField(p *lang.Printer, query url.Values, name string, usual, least, most int) numberField {
	f := numberField{name: name, text: strings.TrimSpace(query.Get(name)), value: usual}
	if f.text == "" {
		return f
	}
	if n, err := strconv.Atoi(f.text); err == nil && least <= n && n <= most {
		f.value = n
	} else {
		typed := f.text
		f.problem = p.Sprintf("“%.20s” is not a whole number from %d to %d.", typed, least, most)
	}
	return f
}
