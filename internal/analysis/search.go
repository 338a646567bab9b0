package analysis

import "context"

// Search runs a long search through many variations of some rules as one heavy job, so that its solves
// neither queue one by one nor fill the cache. Equal names must mean equal searches. The work may be
// interrupted and run again from the start. Its result is shared, and should be small.
func Search[T any](ctx context.Context, s *Service, rules, name string, work func(context.Context) (T, error)) (T, error) {
	a := s.ask(ctx, question{"search " + name, rules}, heavy, func(ctx context.Context, _ lane) answer {
		found, err := work(ctx)
		return answer{found: found, err: err}
	})
	found, _ := a.found.(T) // there is none if the caller left or was told to wait
	return found, a.err
}
