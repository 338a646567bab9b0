package sport

import (
	"context"
	"errors"
	"math"

	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/odds"
)

// A TooLargeError is rules whose odds cannot be worked out. It is an [odds.ErrTooLarge].
type TooLargeError struct {
	// Smaller is rules like them that can be solved. Only [Odds.Explain] looks for any.
	Smaller *Rules
	// Setting is the size that makes Smaller, unless the rules had to change more than that.
	Setting Setting
	cause   error
}

func (e *TooLargeError) Error() string { return e.Say(lang.English) }
func (e *TooLargeError) Unwrap() error { return e.cause }

// Say implements [lang.Message].
func (e *TooLargeError) Say(p *lang.Printer) string {
	if e.Smaller == nil {
		return p.Sprintf("these rules are too large to solve exactly")
	}
	smaller := e.Smaller.Words(p).Summary()
	if size, ok := e.Smaller.size(); ok && e.Setting.Name != "" {
		smaller = e.Smaller.Words(p).chosen(size)
	}
	return p.Sprintf("these rules are too large to solve exactly; %s would work", smaller)
}

// Explain adds to a [*TooLargeError] some smaller rules that would work. Other errors pass unchanged.
// The search is heavy work too, so under [analysis.WithPatience] the answer may be to wait.
func (o Odds) Explain(ctx context.Context, err error) error {
	size, sized := o.r.size()
	if known, ok := errors.AsType[*TooLargeError](err); !errors.Is(err, odds.ErrTooLarge) || !sized || ok && known.Smaller != nil {
		return err
	}
	// Doubling within part of the budget keeps the search short, and its answer quick to solve.
	budget := odds.Solver{States: odds.DefaultStates / 3, Words: odds.DefaultWords / 3}
	explained := &TooLargeError{Smaller: o.switchesOnly(), cause: err}
	var sizes growth
	for _, times := range [...]int{1, 3, 6, 12, 24, 48, 96, 192} {
		setting := number(size.Name, times*size.Min)
		smaller, err := o.r.with(setting)
		if err != nil || smaller.sizeValue() >= o.r.sizeValue() || sizes.farPast(budget.States, times) {
			break
		}
		states, err := o.service().Try(ctx, smaller.String(), smaller.Game, budget)
		if _, waiting := errors.AsType[*analysis.Waiting](err); waiting {
			return err
		} else if err != nil {
			break
		}
		explained.Smaller, explained.Setting = smaller, setting
		sizes = append(sizes, measured{float64(times), float64(states)})
	}
	return explained
}

// switchesOnly is these rules with every number and chart standard.
func (o Odds) switchesOnly() *Rules {
	var switches []Setting
	for _, option := range o.r.changed() {
		if option.Switch != nil {
			switches = append(switches, Setting{Name: option.Name, Value: Value(option)})
		}
	}
	return must(o.r.Sport.build(switches))
}

// A growth is the number of states that some rules have at rising sizes.
type growth []measured

type measured struct{ size, states float64 }

// farPast reports whether a larger size looks so far past a number of states that it is not worth
// trying, which would cost more than all the smaller sizes did. It takes the last rise for a power law.
func (g growth) farPast(states, size int) bool {
	if len(g) < 2 {
		return false
	}
	const margin = 1.5
	a, b := g[len(g)-2], g[len(g)-1]
	power := math.Log(b.states/a.states) / math.Log(b.size/a.size)
	return b.states*math.Pow(float64(size)/b.size, power) > margin*float64(states)
}
