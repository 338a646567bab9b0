package event

import (
	"errors"
	"slices"

	"github.com/dicebout/dicebout/internal/lang"
)

// The kinds of refusal, for [errors.Is]. An error of none of these kinds is a failure, not the user's doing.
var (
	// ErrRefused is a request that the rules or the state of the event do not allow.
	ErrRefused = errors.New("refused")
	// ErrNotFound is an unknown event, match or name.
	ErrNotFound = errors.New("not found")
	// ErrStale is a request that something else got in ahead of, such as a second press of Roll.
	ErrStale = errors.New("out of date")
	// ErrForbidden is a seat that does not exist, or that reaches outside its own match.
	ErrForbidden = errors.New("forbidden")
	// ErrPoolsFull is the ErrRefused that [Arrive.Squeeze] overrules.
	ErrPoolsFull = refuse("the pools are full")
	// ErrOver is the ErrRefused for playing or dropping what is left when nothing is.
	ErrOver = refuse("no match is left to play")
)

// A refusal keeps its values apart from its sentence, so that it can be worded in any language and
// with any style of names.
type refusal struct {
	kind   error
	field  Field
	format string
	// values may hold an EntrantID, a PersonID or a *Match, which are looked up in about.
	values []any
	about  *Event
}

// Errorf is a refusal of one of the kinds, whose message is fit to show. It is a [lang.Message].
func Errorf(kind error, format string, values ...any) error {
	return &refusal{kind: kind, format: format, values: values}
}

func refuse(format string, values ...any) error { return Errorf(ErrRefused, format, values...) }

// errorf is [Errorf] for a sentence that names some of the event's entrants, people or matches.
func (e *Event) errorf(kind error, format string, values ...any) error {
	return &refusal{kind: kind, format: format, values: values, about: e}
}

func (e *Event) refuse(format string, values ...any) error {
	return e.errorf(ErrRefused, format, values...)
}

func (r *refusal) Error() string { return r.Say(lang.English) }

// Say words the refusal with names in full. [Words.Error] can shorten them.
func (r *refusal) Say(p *lang.Printer) string { return r.sayIn(p, FullNames) }

func (r *refusal) sayIn(p *lang.Printer, style NameStyle) string {
	w, values := r.about.Words(p, style), slices.Clone(r.values)
	for i, value := range values {
		switch value := value.(type) {
		case EntrantID:
			values[i] = w.Entrant(value)
		case PersonID:
			values[i] = w.Person(value)
		case *Match:
			values[i] = w.Match(value)
		}
	}
	return p.Error(lang.Errorf(r.format, values...))
}

func (r *refusal) Unwrap() []error {
	causes := []error{r.kind}
	for _, value := range r.values {
		if cause, ok := value.(error); ok {
			causes = append(causes, cause)
		}
	}
	return causes
}

// A Field is the part of a [Spec] or of [Settings] that a refusal is about.
type Field string

// The fields.
const (
	FieldSchedule Field = "schedule"
	FieldPlayers  Field = "players"
	FieldGroups   Field = "groups"
	FieldRounds   Field = "rounds"
	FieldPoolSize Field = "pool-size"
	FieldMinutes  Field = "minutes"
	FieldTitle    Field = "title"
)

func (f Field) refuse(format string, values ...any) error {
	return &refusal{kind: ErrRefused, field: f, format: format, values: values}
}

// FieldOf is the field that a refusal is about, so that a form can show it there. It may be empty.
func FieldOf(err error) Field {
	if r, ok := errors.AsType[*refusal](err); ok {
		return r.field
	}
	return ""
}
