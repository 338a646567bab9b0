package sport_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
)

func TestNamesAreCleanedAndBounded(t *testing.T) {
	single, team := rules(t, "judo"), rules(t, "boxing --team")
	if p, _ := single.ParsePlayers("Sam\x1b, Sam"); single.Words(lang.English).Named(p)[1].Name != "Sam (2)" {
		t.Errorf("got %v", single.Words(lang.English).Named(p))
	}
	if p, _ := team.ParsePlayers("a,b,c,d,e,f"); !slices.Equal(p[1].Members, []string{"d", "e", "f"}) {
		t.Errorf("got %v", p)
	}
	for r, names := range map[*sport.Rules]string{single: "a,b,c", team: "a,b,c,d; e", rules(t, "fencing"): strings.Repeat("x", 81)} {
		if _, err := r.ParsePlayers(names); err == nil {
			t.Errorf("%s took %q", r, names)
		}
	}
}

func TestTypedNames(t *testing.T) {
	for _, c := range [][3]string{
		{"judo", "Ann,Ben", "judo: Ann[] Ben[]"},
		{"judo", "Ann/Ben", "judo: Ann[] Ben[]"},
		{"judo", "Ann and Ben", "judo: Ann[] Ben[]"},
		{"judo", "Ann VS. Ben", "judo: Ann[] Ben[]"},
		{"judo", "太郎、花子", "judo: 太郎[] 花子[]"},
		{"judo", "Ravi s/o Kumar,Ben", "judo: Ravi s/o Kumar[] Ben[]"},
		{"judo", "Ravi s/o Kumar/Ben", "judo: Ravi s/o Kumar[] Ben[]"},
		{"judo", "Siti A/P Raju", "judo: Siti A/P Raju[] []"},
		{"judo", "AC/DC,Ben", "judo: AC/DC[] Ben[]"},
		{"judo", "Anna v Berg,Ben", "judo: Anna v Berg[] Ben[]"},
		{"judo", "Mum and Dad,Ben", "judo: Mum and Dad[] Ben[]"},
		{"judo", "Hart, Ann; Lee, Ben", "judo: Hart, Ann[] Lee, Ben[]"},
		{"judo", "Hart, Ann/Lee, Ben", "judo: Hart, Ann[] Lee, Ben[]"},
		{"judo", "7A: Ann,7B: Ben", "judo: 7A: Ann[] 7B: Ben[]"},
		{"judo", "Ann, Bo and Cy", "judo: Ann[] Bo and Cy[]"},
		{"judo", "Ann, Bo, Cy and Di", "names 3 sides"},
		{"boxing", "Owls: Ann, Bo and Cy; Foxes: Di, Ed, and Flo", "boxing --team: Owls[Ann|Bo|Cy] Foxes[Di|Ed|Flo]"},
		{"boxing", "Ann, Bo et Cy; Eulen: Di und Ed", "boxing --team: [Ann|Bo|Cy] Eulen[Di|Ed]"},
		{"boxing", "Ana, Bea y Cruz; Ana, Bea, Ortega y Gasset", "boxing --team: [Ana|Bea|Cruz] [Ana|Bea|Ortega y Gasset]"},
		{"judo", "Ortega y Gasset", "judo: Ortega y Gasset[] []"},
		{"boxing", "Owls: Bo & Cy", "boxing --team: Owls[Bo|Cy] []"},
		{"boxing", "Owls: Ann, Bo, Foxes: Di, Ed", "boxing --team: Owls[Ann|Bo] Foxes[Di|Ed]"},
		{"boxing", "Ann,Bo,Cy/Di,Ed,Flo", "boxing --team: [Ann|Bo|Cy] [Di|Ed|Flo]"},
		{"boxing", "Owls: Ravi s/o Kumar, Bo", "boxing --team: Owls[Ravi s/o Kumar|Bo] []"},
		{"boxing --team", "Bo and Cy; Salt and Pepper: Di", "boxing --team: [Bo|Cy] Salt and Pepper[Di]"},
		{"boxing --team", "Ann, Bo and Cy", "boxing --team: [Ann|Bo|Cy] []"},
		{"boxing --team", "Owls,Foxes", "boxing --team: Owls[] Foxes[]"},
		{"fencing --touches 15", "Owls: Ann, Bo, Cy; Foxes", "fencing --team: Owls[Ann|Bo|Cy] Foxes[]"},
		{"fencing --touches 5", "Owls: Ann, Bo, Cy; Foxes", "cannot be 5 in a relay"},
	} {
		r, err := rules(t, c[0]).TeamsIfNamed(c[1])
		var p sport.Players
		if err == nil {
			p, err = r.ParsePlayers(c[1])
		}
		got := fmt.Sprintf("%s: %s[%s] %s[%s]", r, p[0].Name, strings.Join(p[0].Members, "|"), p[1].Name, strings.Join(p[1].Members, "|"))
		if err == nil && got != c[2] || err != nil && !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s, %q: got %s (%v), want %s", c[0], c[1], got, err, c[2])
		}
	}
}
