package casual_test

import (
	"fmt"
	"testing"

	"github.com/dicebout/dicebout/internal/browsertest"
)

func TestTheNamePicker(t *testing.T) {
	onEachSite(t, browsertest.Options{}, func(t *testing.T, v visitor) {
		reload := func() {
			v.reload()
			v.Wait("#taken")
			v.settle()
		}
		v.visit("/tools")
		v.tap("a[href$='/tools/names']")
		v.Fill("textarea", "Ann\nBo\nCy\nDi")
		picked := map[string]bool{}
		for n := range 4 {
			if n == 2 { // the list, the hat and the last name outlive a reload
				last := v.Text(".picked")
				reload()
				v.sees(".picked", last)
			}
			v.tap("#pick")
			picked[v.Text(".picked")] = true
		}
		v.tap("[value=pairs]")
		if pairs := v.Count("#groups li"); len(picked) != 4 || pairs != 2 {
			t.Errorf("four names gave the picks %v and %d pairs", picked, pairs)
		}

		last := v.Text(".picked")
		v.Fill("[name=teams]", "3")
		v.key("\r")
		v.sees(".picked", last)
		teams := v.Text("#groups")
		if reload(); v.Count("#groups li") != 3 || v.Text("#groups") != teams {
			t.Errorf("Enter drew %q, and a reload showed %q", teams, v.Text("#groups"))
		}

		v.Fill("[name=teams]", "2.5")
		v.tap("[value=teams]")
		v.sees("#problem-teams", "“2.5” is not a whole number from 2 to 4.")
		v.sees("#groups", teams)
		v.Axe()
		v.tap("#pick") // the slip does not stop it
		v.sees(".hat .hint", "3 of 4 left in the hat.")

		v.Fill("textarea", "Nkem,Okafor\nTegan,Moss")
		v.tap("[value=order]")
		v.Click("[value='layout=names']")
		v.key("\r")
		if count := v.Count("#groups li"); count != 4 {
			t.Errorf("Enter on an answer gave an order of %d", count)
		}
		v.Fill("textarea", "Zadie,Quill\nOrla,Vane")
		if v.tap("#pick"); v.Has("#reading :checked") || !v.Has("#reading") {
			t.Error("the next list was not asked about afresh")
		}
	})
}

func TestThePickedNameIsOnASmallScreen(t *testing.T) {
	for _, noScripts := range []bool{false, true} {
		t.Run(fmt.Sprint("noScripts=", noScripts), func(t *testing.T) {
			v := onServer.arrive(t, browsertest.Options{Size: browsertest.Size{Width: 320, Height: 480}, NoScripts: noScripts})
			v.visit("/tools/names")
			v.Fill("textarea", "Anne-Marie Søndergaard\nJosé Muñoz García\nMaximilian Oberhauser\nMrs Lane\nLi Wei")
			for _, step := range [][2]string{{"#pick", ".picked"}, {"[value=pairs]", "#groups li"}} {
				v.tap(step[0])
				v.WaitUntil(`((box) => box.top >= 0 && box.bottom <= innerHeight)(document.querySelector(` +
					browsertest.Quote(step[1]) + `).getBoundingClientRect())`)
				v.FitsWidth()
				v.Shot(fmt.Sprint("picker-small-", noScripts, len(step[1])))
			}
		})
	}
}
