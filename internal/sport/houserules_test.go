package sport_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const houseFile = `game = "Boxing" # café rules
rounds = 3

[chart]
blocked = [2, 3, 4, 5]
jab = [6, 7, 8]
hook = [9, 10]
knockdown = [11, 12]

[points]
hook = 3
`

func TestFileReadsHoweverItWasSaved(t *testing.T) {
	windows := strings.ReplaceAll(houseFile, "\n", "\r\n")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	s := rules(t, "boxing").Sport
	for how, file := range map[string]string{
		"clean": houseFile, "CRLF": windows, "BOM": "\ufeff" + windows, "UTF-16": wide,
		"Windows-1252": strings.ReplaceAll(windows, "é", "\xe9"), "curly quotes": strings.Replace(houseFile, `"Boxing"`, "“Boxing”", 1),
	} {
		settings, err := s.ReadFile([]byte(file))
		if err != nil {
			t.Fatalf("%s: %v", how, err)
		}
		want := "boxing --rounds 3 --points hook=3 --chart blocked=5 --chart hook=9 --chart knockdown=11"
		if r, err := s.Rules(settings...); err != nil || r.String() != want {
			t.Errorf("%s: got %v, %v", how, r, err)
		}
	}
}

func TestFileRefusalsNameTheKeyOrLine(t *testing.T) {
	for _, c := range [][3]string{
		{houseFile, " \n", "it is empty"},
		{"rounds = 3", "runds = 3", `no option "runds": did you mean rounds?`},
		{"rounds = 3", `rounds = "3"`, "rounds cannot be"},
		{"rounds = 3", "rounds = 3.5", "rounds cannot be"},
		{"rounds = 3", "uppercut = 1", "uppercut cannot be"},
		{"rounds = 3", "touches = 5", "touches is an option of fencing"},
		{"rounds = 3", "rounds: 3", "line 2"},
		{"rounds = 3", "rounds = 3\nrounds = 4", "rounds"},
		{`"Boxing"`, `"judo"`, `game is "judo"`},
		{"[6, 7, 8]", "[6, 8]", "no call for 7"},
		{"[6, 7, 8]", "[6, 7, 8, 9]", "the total 9 twice"},
		{"[6, 7, 8]", "[6, 7, 7, 8]", "the total 7 twice"},
		{"[6, 7, 8]", "[6, 7, 8, 13]", `"13"`},
		{"[6, 7, 8]", `["6", 7, 8]`, "chart.jab cannot be"},
		{"jab =", "jib =", `no call "jib"`},
		{"hook = 3", "hook = [3]", "points.hook cannot be"},
		{"hook = 3", "uppercut = true", "points.uppercut cannot be"},
		{"hook = 3", "no-draws = true", "move it to the top"},
		{"hook = 3", strings.Repeat("a = 1\n", 3000), "too many settings"},
	} {
		_, err := rules(t, "boxing").Sport.ReadFile([]byte(strings.Replace(houseFile, c[0], c[1], 1)))
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%.40s: got %v, want %s", c[1], err, c[2])
		}
	}
}
