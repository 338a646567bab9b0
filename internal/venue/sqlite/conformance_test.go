package sqlite

import (
	"testing"

	"github.com/dicebout/dicebout/internal/venue"
	"github.com/dicebout/dicebout/internal/venue/storetest"
)

func TestItIsAStore(t *testing.T) {
	storetest.Run(t, func(t *testing.T) storetest.Place {
		dir := t.TempDir()
		return func() venue.Store {
			s, err := Open(dir)
			check(t, err)
			return s
		}
	})
}
