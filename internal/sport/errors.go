package sport

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/text"
)

// An UnknownGameError is a name that is not in the catalogue.
type UnknownGameError struct {
	Name  string
	Known []string
}

func (e *UnknownGameError) Error() string { return e.Say(lang.English) }

// Say implements [lang.Message].
func (e *UnknownGameError) Say(p *lang.Printer) string {
	name, hint := e.Name, suggest(strings.ToLower(e.Name), e.Known).Say(p)
	return p.Sprintf("there is no game %.40q: %s", name, hint)
}

// A refusal is the reason that a typed error gives.
type refusal struct{ reason error }

func (r refusal) Error() string { return r.reason.Error() }
func (r refusal) Unwrap() error { return r.reason }

// Say implements [lang.Message].
func (r refusal) Say(p *lang.Printer) string { return p.Error(r.reason) }

// A SettingError is a setting that the rules cannot take.
type SettingError struct {
	// Option is the name of the option at fault, so that a form can put the reason beside it.
	Option string
	refusal
}

// outOfRange turns the rules' refusal of an option into one that can be worded.
func (s *Sport) outOfRange(err error) error {
	refused, ok := errors.AsType[*game.OptionError](err)
	if !ok {
		return err
	}
	o, value := refused.Option, strconv.Itoa(refused.Value)
	reason := lang.Errorf("%s cannot be %s: it must be %s", s.optionName(o), value, rangeOf(o))
	if o.Points != nil {
		reason = lang.Errorf("%s for %s cannot be %s: it must be %s", s.optionName(o), s.callName(refused.Call), value, rangeOf(o))
	}
	if own := s.style.Refusal; own != nil {
		reason = cmp.Or(own(err), reason)
	}
	return &SettingError{o.Name, refusal{reason}}
}

// A numberRange is the numbers that an option takes: "an even number from 2 to 200".
type numberRange struct{ low, high, step int }

func rangeOf(o game.Option) lang.Message { return numberRange{o.Min, o.Max, o.Step} }

func (r numberRange) Say(p *lang.Printer) string {
	switch {
	case r.step == 2:
		return p.Sprintf("an even number from %d to %d", r.low, r.high)
	case r.step > 2:
		return p.Sprintf("a multiple of %d from %d to %d", r.step, r.low, r.high)
	}
	return p.Sprintf("a whole number from %d to %d", r.low, r.high)
}

// A typedName is a name that flags and files use, such as an option's. It is English, so any other
// language gives its own label for it first: "lancers (rolls)".
type typedName struct {
	name  string
	label func(*lang.Printer) string
}

func (n typedName) Say(p *lang.Printer) string {
	if readsEnglish(p) {
		return n.name
	}
	if label := n.label(p); !strings.EqualFold(label, style.Words(n.name)) {
		return label + " (" + n.name + ")"
	}
	return n.name
}

func readsEnglish(p *lang.Printer) bool { return p.Code() == lang.English.Code() }

func (s *Sport) optionName(o game.Option) typedName {
	return typedName{o.Name, func(p *lang.Printer) string { return s.Standard().Words(p).OptionLabel(o) }}
}

func (s *Sport) callName(call string) typedName {
	return typedName{call, func(p *lang.Printer) string { return s.Standard().Words(p).CallLabel(call) }}
}

// A syntaxFault is the TOML reader's reason for refusing a file. The reader speaks only English, so any
// other language gives advice instead.
type syntaxFault string

func (f syntaxFault) Say(p *lang.Printer) string {
	if readsEnglish(p) {
		return string(f)
	}
	return p.Sprintf("check the quotes, brackets and = signs, and that no key is there twice")
}

// A NotRulesError is a file that is nothing like a file of house rules.
type NotRulesError struct{ refusal }

// A ResultError is a typed-in result that the rules cannot produce.
type ResultError struct {
	// Field is the part at fault: "winner", "ending" or "score".
	Field string
	refusal
}

// A suggestion names the choice that a word is a slip for, or else all the choices.
type suggestion struct {
	word    string
	choices []string
}

func suggest(word string, choices []string) lang.Message { return suggestion{word, choices} }

func (s suggestion) Say(p *lang.Printer) string {
	if near, ok := text.Nearest(s.word, s.choices); ok {
		return p.Sprintf("did you mean %s?", near)
	}
	choices := p.Or(s.choices)
	return p.Sprintf("use %s", choices)
}

// reworded is an error of a package that knows no printer, with a reason that can be worded.
type reworded struct{ reason, cause error }

func (r reworded) Error() string { return r.reason.Error() }

func (r reworded) Unwrap() error { return r.cause }

func (r reworded) Say(p *lang.Printer) string { return p.Error(r.reason) }
