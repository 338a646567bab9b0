package roster

import (
	"math/rand/v2"
	"slices"

	"github.com/dicebout/dicebout/internal/lang"
)

// Order returns the players in a random order, each order as likely as any
// other. Its first n make a fair pick of n.
func Order[T any](rng *rand.Rand, players []T) []T {
	order := slices.Clone(players)
	rng.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	return order
}

// Pairs draws pairs. With an odd number the last is a three, so that nobody
// is left out.
func Pairs[T any](rng *rand.Rand, players []T) ([][]T, error) {
	if len(players) < 2 {
		return nil, lang.Errorf("pairs need at least 2 names; add another")
	}
	pairs := deal(Order(rng, players), len(players)/2)
	slices.Reverse(pairs)
	return pairs, nil
}

// Teams draws n teams whose sizes differ by one at most, the larger first.
func Teams[T any](rng *rand.Rand, players []T, n int) ([][]T, error) {
	if names := len(players); n < 1 || n > names {
		return nil, lang.Errorf("%d teams cannot be made from a list of %d; ask for 1 to %[2]d", n, names)
	}
	return deal(Order(rng, players), n), nil
}

// TeamsOf draws the fewest teams of at most size players, as even as they can
// be: 10 in fours are 4, 3 and 3. Nobody is left alone in a team; they join
// another, which happens only with teams of 2.
func TeamsOf[T any](rng *rand.Rand, players []T, size int) ([][]T, error) {
	if names := len(players); size < 1 || size > names {
		return nil, lang.Errorf("teams of %d cannot be made from a list of %d; ask for 1 to %[2]d in a team", size, names)
	}
	if size == 2 {
		return Pairs(rng, players)
	}
	return Teams(rng, players, (len(players)+size-1)/size)
}

func deal[T any](order []T, n int) [][]T {
	teams := make([][]T, n)
	for i, player := range order {
		teams[i%n] = append(teams[i%n], player)
	}
	return teams
}
