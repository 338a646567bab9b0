package casual

import (
	"maps"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strconv"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// newSeed is short enough to read out, and too long to meet again by chance.
func newSeed() game.Seed { return game.Seed(rand.Uint64N(1e12)) }

// readSeed is the query's seed, or a new one if it has none.
func readSeed(query url.Values) (game.Seed, error) {
	if query.Get("seed") == "" {
		return newSeed(), nil
	}
	seed, err := strconv.ParseUint(query.Get("seed"), 10, 64)
	if err != nil {
		return 0, lang.Errorf("the seed cannot be %.40q: it must be a whole number, 0 or more", query.Get("seed"))
	}
	return game.Seed(seed), nil
}

// readNumber reads a field that may be left out.
func readNumber(query url.Values, name string, usual, least, most int) (int, error) {
	if query.Get(name) == "" {
		return usual, nil
	}
	n, err := strconv.Atoi(query.Get(name))
	if err != nil || n < least || n > most {
		return usual, lang.Errorf("%s cannot be %.20q: it must be a whole number from %d to %d",
			name, query.Get(name), least, most)
	}
	return n, nil
}

// with is a copy of a query with some fields set, given as name and value. An empty value removes one.
func with(query url.Values, fields ...string) url.Values {
	changed := url.Values{}
	maps.Copy(changed, query)
	for i := 0; i < len(fields); i += 2 {
		if changed.Del(fields[i]); fields[i+1] != "" {
			changed.Set(fields[i], fields[i+1])
		}
	}
	return changed
}

// addressWith is the page under a section for some rules, with further fields.
func addressWith(section string, r *sport.Rules, fields url.Values) string {
	query := r.Query()
	maps.Copy(query, fields)
	return components.Address(section+"/"+r.Sport.Name, query)
}

func on(set bool) string {
	if set {
		return "on"
	}
	return ""
}

func statusOf(refused error) int {
	if refused != nil {
		return http.StatusBadRequest
	}
	return http.StatusOK
}

func positive(n int) string {
	if n <= 0 {
		return ""
	}
	return strconv.Itoa(n)
}
