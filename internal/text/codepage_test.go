package text

import (
	"testing"

	"golang.org/x/text/encoding/charmap"
)

func TestCodePagesAreToldApart(t *testing.T) {
	for page, lists := range map[*charmap.Charmap][]string{
		charmap.Windows1252: {"Ada “Addy” O’Hara – 7A\nRenée", "Nº;Nome\n1ª;João", "Saša Žižek\nÉLODIE MÜLLER", "D’Ávila\nMcÉvoy"},
		charmap.Macintosh:   {"Renée Núñez\nChloë Sørensen", "Jürgen Köhler\nAndré"},
		charmap.CodePage850: {"Renée Núñez\nChloë Sørensen", "Jürgen Köhler\nBärbel"},
	} {
		for _, list := range lists {
			saved, err := page.NewEncoder().String(list)
			if err != nil {
				t.Fatal(err)
			}
			if got, err := Decode([]byte(saved)); err != nil || got != list {
				t.Errorf("%s: got %q, %v; want %q", page, got, err, list)
			}
		}
	}
}
