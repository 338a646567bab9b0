package lang

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/language"

	"github.com/dicebout/dicebout/internal/lang/po"
)

// Check lists what is wrong with a language's PO file, given the program's messages: one that is missing,
// one that the program no longer has, or one whose values differ from the English.
func Check(code, file string, messages []po.Entry) []error {
	c, err := readCatalogue(language.Make(code), file)
	if err != nil {
		return []error{err}
	}
	var faults []error
	if po.ReadHeader(file)[nameField] == "" {
		faults = append(faults, fmt.Errorf("the header has no %s", nameField))
	}
	unseen := map[po.Key]bool{}
	for _, m := range messages {
		unseen[m.Key] = true
	}
	entries, _ := po.Read(file) // readCatalogue has reported any error
	for _, e := range entries {
		switch {
		case e.English == "":
		case !unseen[e.Key]:
			faults = append(faults, fmt.Errorf("%s is stale, or is there twice", e.Key))
		case c.complete(e):
			delete(unseen, e.Key)
			if err := c.checkValues(e); err != nil {
				faults = append(faults, fmt.Errorf("%s: %w", e.Key, err))
			}
		}
	}
	for _, m := range messages {
		if unseen[m.Key] {
			faults = append(faults, fmt.Errorf("%s is missing", m.Key))
		}
	}
	return faults
}

var (
	verbPattern = regexp.MustCompile(`%([-+# 0-9.]*)(?:\[(\d+)\])?([-+# 0-9.]*.?)`)
	// slotPattern finds what a game file's sentence leaves for the game to fill: "{player}".
	slotPattern = regexp.MustCompile(`\{[a-z-]+\}`)
)

// verbsOf is the verb that a format has for each value, by the value's index.
func verbsOf(format string) (verbs map[int]string, allNumbered bool) {
	verbs, allNumbered = map[int]string{}, true
	next := 0
	for _, m := range verbPattern.FindAllStringSubmatch(format, -1) {
		if m[0] == "%%" {
			continue
		}
		if n, err := strconv.Atoi(m[2]); err == nil {
			next = n - 1
		} else {
			allNumbered = false
		}
		if verb := "%" + m[1] + m[3]; verbs[next] != verb {
			verbs[next] += verb
		}
		next++
	}
	return verbs, allNumbered
}

func (c *catalogue) checkValues(e po.Entry) error {
	want, _ := verbsOf(e.English)
	ofPlural, _ := verbsOf(e.EnglishPlural)
	maps.Copy(want, ofPlural)
	unused := maps.Clone(want)
	for _, form := range e.Forms {
		verbs, allNumbered := verbsOf(form)
		for index, verb := range verbs {
			if want[index] != verb {
				return fmt.Errorf("value %d is %q in the English and %q in %q", index+1, want[index], verb, form)
			}
			delete(unused, index)
		}
		choices := choicePattern.FindAllString(form, -1)
		for _, choice := range choices {
			if err := c.checkChoice(choice, want); err != nil {
				return err
			}
			index, _ := splitChoice(choice)
			delete(unused, index)
		}
		if !allNumbered && (len(verbs) < len(want) || strings.Contains(strings.Join(choices, ""), "%")) {
			return fmt.Errorf("%q must number its verbs, as in %%[1]s, because it may leave a value out", form)
		}
		if err := checkBraces(e.English, choicePattern.ReplaceAllString(form, "")); err != nil {
			return err
		}
	}
	if len(unused) > 0 {
		return fmt.Errorf("value %d is left out", slices.Min(slices.Collect(maps.Keys(unused)))+1)
	}
	return nil
}

func (c *catalogue) checkChoice(choice string, verbs map[int]string) error {
	index, branches := splitChoice(choice)
	if verbs[index] == "" || len(branches) < 2 {
		return fmt.Errorf("%s needs the number of a value, and at least two branches", choice)
	}
	for _, branch := range branches[:len(branches)-1] {
		name, _, named := strings.Cut(branch, ":")
		if _, isPlural := pluralNames[name]; !named || !isPlural && c.classes[name] == nil {
			return fmt.Errorf("in %s, %q is neither a plural form nor a class in the header", choice, name)
		}
	}
	return nil
}

// checkBraces looks at a translation without its choices.
func checkBraces(english, translation string) error {
	slots := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(slotPattern.FindAllString(text, -1))))
	}
	stray := func(text string) bool { return strings.ContainsAny(slotPattern.ReplaceAllString(text, ""), "{}") }
	if !slices.Equal(slots(english), slots(translation)) || stray(translation) != stray(english) {
		return errors.New("its braces are neither a choice nor those of the English")
	}
	return nil
}
