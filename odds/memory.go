package odds

// A slab hands out many short lists from a few allocations.
type slab[T any] []T

// take is a list of so many zero values.
func (s *slab[T]) take(n int) []T {
	if len(*s) < n {
		const listsPerBlock, mostPerBlock = 8, 256
		*s = make([]T, max(n, min(n*listsPerBlock, mostPerBlock)))
	}
	list := (*s)[:n:n]
	*s = (*s)[n:]
	return list
}

func (s *slab[T]) clone(list []T) []T { return append(s.take(len(list))[:0], list...) }

// withRoom is [slices.Grow], but it doubles: growing by a quarter copies a long list too often.
func withRoom[T any](list []T, more int) []T {
	if cap(list)-len(list) >= more {
		return list
	}
	const least = 256
	grown := make([]T, len(list), max(2*cap(list), len(list)+more, least))
	copy(grown, list)
	return grown
}
