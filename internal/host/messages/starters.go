package messages

import (
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/lang/po"
	"github.com/dicebout/dicebout/internal/sport/filegame"
)

// readStarters notes each starter's texts, with its name as their meaning, as [lang.Printer.Shipped] asks for them.
func (x *extractor) readStarters(checkout fs.FS) {
	names, _ := fs.Glob(checkout, "internal/sport/filegame/starters/*.toml") // the pattern is well formed
	for _, name := range names {
		var file gamefile.File
		source, err := fs.ReadFile(checkout, name)
		if err == nil {
			file, err = gamefile.Parse(string(source))
		}
		if err != nil {
			x.faults = append(x.faults, fmt.Errorf("%s: %w", name, err))
		}
		filegame.Reword(&file, func(what, text string) string {
			x.add(po.Key{Meaning: strings.TrimSuffix(path.Base(name), ".toml"), English: lang.Literal(text)}, name, what)
			return text
		})
	}
}
