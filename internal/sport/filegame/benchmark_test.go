package filegame_test

import (
	"testing"

	"github.com/dicebout/dicebout/internal/sport/filegame"
	"github.com/dicebout/dicebout/odds"
)

// BenchmarkStarters reads each starter's file and solves it, with nothing cached.
func BenchmarkStarters(b *testing.B) {
	for _, name := range filegame.StarterNames() {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				rules, err := filegame.Starter(name)
				if err == nil {
					_, err = odds.Solve(b.Context(), rules.Game())
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
