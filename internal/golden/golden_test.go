package golden

import "testing"

func TestTextKeepsMeaningAndDropsMarkup(t *testing.T) {
	page := `<style>p{}</style><h2 class="x">Who  wins</h2><p>Ann <b>leads</b>.<a href="/lab" aria-current="true">Odds</a></p>
		<table><tr><th>Red</th><td><svg role="img" aria-label="4"><path/></svg></td></tr></table>
		<form><input type="hidden" name="at" value="3"><input name="n" value="2"><button name="do" value="throw" disabled>Roll</button></form>`
	want := "## Who wins\nAnn leads. [*Odds → /lab]\nRed | (4)\n{n=2} [disabled: Roll do=throw]\n"
	if got := Text(page); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestDifferenceNamesTheLine(t *testing.T) {
	if got, want := difference("a\nb\nc\n", "a\nx\nc\n"), ":2:\n- b\n+ x"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if difference("a\n", "a\nb\n") == "" || difference("a\n", "a\n") != "" {
		t.Error("an added line must differ, and the same text must not")
	}
}
