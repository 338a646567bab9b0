package desk

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// fieldErrors are the refusals of what was typed, by the key of the field that each is shown beside.
type fieldErrors map[string]error

func (f fieldErrors) Unwrap() []error {
	var all []error
	for _, key := range slices.Sorted(maps.Keys(f)) {
		all = append(all, f[key])
	}
	return all
}

func (f fieldErrors) Error() string { return f.Unwrap()[0].Error() }

// err is nil if nothing was refused.
func (f fieldErrors) err() error {
	if len(f) == 0 {
		return nil
	}
	return f
}

// number reads a typed whole number, which is 0 if the field is empty or refused.
func (f fieldErrors) number(key, typed string) int {
	n, err := strconv.Atoi(cmp.Or(strings.TrimSpace(typed), "0"))
	if err != nil || n < 0 {
		f[key] = notWholeNumber(typed)
		return 0
	}
	return n
}

func notWholeNumber(typed string) error {
	return event.Errorf(event.ErrRefused, "type a whole number, 0 or more, instead of “%.20s”", typed)
}

// A form is what was last sent, and what was wrong with it.
type form struct {
	sent url.Values
	// problems are sentences, by the key of their field.
	problems map[string]string
}

func newForm(sent url.Values, refused fieldErrors, say func(error) string) form {
	f := form{sent: sent, problems: map[string]string{}}
	for key, err := range refused {
		f.problems[key] = say(err)
	}
	return f
}

// marks tie a refused field to its message.
func (f form) marks(key string) templ.Attributes {
	return components.Invalid(key, f.problems[key])
}

// value is what a field shows: what was typed if that was refused, and otherwise what is stored.
func (f form) value(key, name, stored string) string {
	if f.problems[key] == "" {
		return stored
	}
	return f.sent.Get(name)
}

// refusedIn reports whether any field whose key has a prefix was refused.
func (f form) refusedIn(prefix string) bool {
	for key := range f.problems {
		if strings.HasPrefix(key, prefix) {
			return true
		}
	}
	return false
}

func idText[ID event.EntrantID | event.PersonID](id ID) string { return strconv.Itoa(int(id)) }
