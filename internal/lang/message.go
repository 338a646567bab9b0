package lang

import (
	"errors"
	"slices"
)

// A Message is a fact that can be put into words in any language: a note, a reason or a refusal.
// Logic returns messages, and screens word them.
type Message interface {
	Say(*Printer) string
}

// Errorf is a refusal that keeps its values, to be worded later by [Printer.Error]. A value that is
// a [Message] or an error is worded in the same language. Errors are written with %v, and wrapped.
func Errorf(format string, values ...any) error { return &refusal{format, values} }

type refusal struct {
	format string
	values []any
}

func (r *refusal) Error() string { return r.Say(English) }

func (r *refusal) Say(p *Printer) string {
	values := slices.Clone(r.values)
	for i, value := range values {
		switch value := value.(type) {
		case Message:
			values[i] = value.Say(p)
		case error:
			values[i] = p.Error(value)
		}
	}
	return p.Sprintf(r.format, values...)
}

func (r *refusal) Unwrap() []error {
	var causes []error
	for _, value := range r.values {
		if err, ok := value.(error); ok {
			causes = append(causes, err)
		}
	}
	return causes
}

// Error words an error. One that is not a [Message], such as the system's, stays as it is.
func (p *Printer) Error(err error) string {
	var m Message
	// A wrapper that adds words of its own must keep them.
	if errors.As(err, &m) && m.Say(English) == err.Error() {
		return m.Say(p)
	}
	return err.Error()
}
