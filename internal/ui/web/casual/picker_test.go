package casual_test

import (
	"testing"

	"github.com/dicebout/dicebout/internal/browsertest"
)

func TestTheNamePicker(t *testing.T) {
	onEachSite(t, browsertest.Options{}, func(t *testing.T, v visitor) {
		v.visit("/tools")
		v.tap("a[href$='/tools/names']")
		v.Fill("textarea", "Ann\nBo\nCy\nDi")
		picked := map[string]bool{}
		for n := range 4 {
			if n == 2 { // the list and the hat outlive a reload
				v.reload()
			}
			v.tap("#pick")
			picked[v.Text(".picked")] = true
		}
		v.tap("[value=pairs]")
		if pairs := v.Count(".drawn li"); len(picked) != 4 || pairs != 2 {
			t.Errorf("four names gave the picks %v and %d pairs", picked, pairs)
		}
	})
}
