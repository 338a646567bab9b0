package gamefile_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/odds"
)

// BenchmarkRefusal has files that are past the solver's budget in different ways.
func BenchmarkRefusal(b *testing.B) {
	for _, path := range must(filepath.Glob("testdata/large/*.toml")) {
		b.Run(strings.TrimSuffix(filepath.Base(path), ".toml"), func(b *testing.B) {
			g := must(gamefile.Read(string(must(os.ReadFile(path))))).Game()
			b.ReportAllocs()
			for b.Loop() {
				if _, err := odds.Solve(b.Context(), g); !errors.Is(err, odds.ErrTooLarge) {
					b.Fatal(err)
				}
			}
		})
	}
}
