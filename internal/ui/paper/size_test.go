package paper_test

import (
	"testing"

	"github.com/dicebout/dicebout/internal/lang/translations"
	"github.com/dicebout/dicebout/internal/ui/paper"
)

func TestASizeIsNamedInTheReadersLanguage(t *testing.T) {
	spanish, _ := translations.All().Find("es")
	if got, want := paper.Letter.Link(spanish, ""), (paper.Link{Label: "Usar papel Carta"}); got != want {
		t.Errorf("the link is %v, want %v", got, want)
	}
}
