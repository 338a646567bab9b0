package lang

import (
	"errors"
	"fmt"
	"io"
	"testing"
)

func TestMessages(t *testing.T) {
	points := func(n int) string { return English.Plural(n, "%s has %d point", "%s has %d points", "Ann", n) }
	for got, want := range map[string]string{
		points(0):          "Ann has 0 points",
		points(1):          "Ann has 1 point",
		points(10_000_001): "Ann has 10,000,001 points",
		English.Plural(1, "one roll", "%d rolls", 1): "one roll",
		English.Sprintf("100%% sure"):                "100% sure",
		English.Sense("tie", "Draw"):                 "Draw",
		English.Or([]string{"a", "b", "c"}):          "a, b or c",
		Capital("épée"):                              "Épée",
		Capital(Marked().Sprintf("draw")):            "⟦Draw⟧",
		Unmarked("1 ⟦a ⟦b⟧ c⟧ stray"):                "1  stray",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestARefusalIsWordedLate(t *testing.T) {
	err := Errorf("line %d: %v", 3, Errorf("it stops short (%v)", io.EOF))
	if got, want := err.Error(), "line 3: it stops short (EOF)"; got != want || !errors.Is(err, io.EOF) {
		t.Errorf("got %q, want %q and its cause", got, want)
	}
	if got, want := Marked().Error(fmt.Errorf("%w", err)), "⟦line 3: ⟦it stops short (EOF)⟧⟧"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := English.Error(fmt.Errorf("class.csv: %w", err)), "class.csv: line 3: it stops short (EOF)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
