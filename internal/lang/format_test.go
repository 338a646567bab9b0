package lang

import "testing"

func TestEnglishIsWordedAsTheCatalogueWouldWordIt(t *testing.T) {
	formats := []string{"Roll", "%s", "%s wins %d–%d.", "%[1]d %[3]s in %[4]d", "%[2]s then %s", "%d%%", "100%", "%[0]s", "%[9]d", "%.3s", "%v", "%d of"}
	valueLists := [][]any{nil, {"Ada"}, {"Ada", 15, 0}, {"50%s", 1000, -1}, {1, "bout", "bouts", 7}, {999}, {int64(3)}}
	for _, format := range formats {
		for _, values := range valueLists {
			if got, want := English.Sprintf(format, values...), English.messages.Sprintf(format, values...); got != want {
				t.Errorf("%q with %v is %q, and not %q", format, values, got, want)
			}
		}
	}
}
