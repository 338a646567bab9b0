package lang

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
)

// choicePattern finds the choices in a translation. A choice makes words agree with one of the values:
// "{2 one:reste|restent}" looks at the second value's number, and "{1 vowel:d’|de }" at the class of the
// first value's word. The last branch has no name, and is for every other value.
var choicePattern = regexp.MustCompile(`\{([1-9]) ([^{}]*)\}`)

var pluralNames = map[string]plural.Form{
	"zero": plural.Zero, "one": plural.One, "two": plural.Two, "few": plural.Few, "many": plural.Many,
}

// A StandIn is a value that is printed as a placeholder, to be replaced later. The words round it agree
// with the value that it is for.
type StandIn struct {
	Placeholder string
	For         string
}

func (s StandIn) String() string { return s.Placeholder }

// agree makes a translation's choices, which leaves an ordinary format.
func (c *catalogue) agree(format string, values []any) string {
	if !strings.Contains(format, "{") {
		return format
	}
	return choicePattern.ReplaceAllStringFunc(format, func(choice string) string {
		index, branches := splitChoice(choice)
		last := len(branches) - 1
		for _, branch := range branches[:last] {
			if name, text, _ := strings.Cut(branch, ":"); index < len(values) && c.is(values[index], name) {
				return text
			}
		}
		return branches[last]
	})
}

// splitChoice gives the index of the value that a choice looks at, and its branches.
func splitChoice(choice string) (index int, branches []string) {
	return int(choice[1] - '1'), strings.Split(choice[len("{1 "):len(choice)-1], "|")
}

// is reports whether a value takes a plural form, or is in a class of words.
func (c *catalogue) is(value any, name string) bool {
	if s, ok := value.(StandIn); ok {
		value = s.For
	}
	word := fmt.Sprint(value)
	if form, ok := pluralNames[name]; ok {
		n, err := strconv.Atoi(word)
		return err == nil && pluralForm(c.tag, n) == form
	}
	class := c.classes[name]
	return class != nil && class.MatchString(word)
}
