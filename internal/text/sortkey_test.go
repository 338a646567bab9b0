package text_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/text"
)

func TestNamesSortAsEachLanguageDoes(t *testing.T) {
	for code, order := range map[string]string{
		"es": "Ángel Beatriz Inés Inma Iñaki Nuria N\u0303ata Óscar",
		"fr": "Émile Eva Iñaki Inès Lætitia Laure zoé",
		"de": "Änne Anton Groß Grot Özil Paul",
	} {
		p, want := lang.Translated(code, func() string { return "" }), strings.Fields(order)
		got := slices.Clone(want)
		slices.Reverse(got)
		slices.SortFunc(got, func(a, b string) int { return strings.Compare(text.SortKey(p, a), text.SortKey(p, b)) })
		if !slices.Equal(got, want) {
			t.Errorf("%s: %q, want %q", code, got, want)
		}
	}
}
