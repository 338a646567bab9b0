package event

import (
	"errors"
	"fmt"
	"slices"
	"strings"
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
	ErrPoolsFull error = refusal{ErrRefused, "the pools are full"}
)

type refusal struct {
	kind error
	why  string
}

func (r refusal) Error() string { return r.why }
func (r refusal) Unwrap() error { return r.kind }

// Errorf is a refusal of one of the kinds, whose message is fit to show.
func Errorf(kind error, format string, args ...any) error {
	return refusal{kind, fmt.Sprintf(format, args...)}
}

func refuse(format string, args ...any) error { return Errorf(ErrRefused, format, args...) }

// A Loss is a result, or a match under way, that a change clears.
type Loss struct {
	Match MatchID
	// Text is a line such as "match 7: Ada beat Ben 15–12".
	Text string
}

// A ClearsError holds back a change until the organiser has agreed to what it would clear.
type ClearsError struct{ Losses []Loss }

func (c *ClearsError) Error() string {
	lines := []string{"this would clear:"}
	for _, loss := range c.Losses {
		lines = append(lines, "  "+loss.Text)
	}
	return strings.Join(lines, "\n")
}

func (*ClearsError) Unwrap() error { return ErrRefused }

// A Consent is the organiser's agreement to clear results. Naming the matches that were shown keeps
// safe any that pupils have begun since.
type Consent struct {
	All     bool
	Matches []MatchID
}

func (c Consent) check(losses []Loss) error {
	if !c.All && slices.ContainsFunc(losses, func(l Loss) bool { return !slices.Contains(c.Matches, l.Match) }) {
		return &ClearsError{losses}
	}
	return nil
}
