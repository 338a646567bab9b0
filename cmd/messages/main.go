// Messages brings catalogues up to date with the source, and lists what is left to translate or mend.
// Run it at the top of a checkout with languages' codes. A code that has no catalogue starts one.
//
//	go run ./cmd/messages de es fr
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/text/language"

	"github.com/dicebout/dicebout/internal/host/messages"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/lang/po"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(codes []string) error {
	if len(codes) == 0 {
		return errors.New("name a language by its code, such as fr")
	}
	found, err := messages.Extract(os.DirFS("."))
	if err != nil {
		return err
	}
	var faults []error
	for _, code := range codes {
		for _, fault := range update(code, found) {
			faults = append(faults, fmt.Errorf("%s.po: %w", code, fault))
		}
	}
	return errors.Join(faults...)
}

func update(code string, found []po.Entry) []error {
	if base, err := language.ParseBase(code); err != nil || base.String() != code {
		return []error{errors.New("that is not a language's code, such as fr")}
	}
	name := filepath.Join(messages.Folder, code+".po")
	old, err := os.ReadFile(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return []error{err}
	}
	file, err := messages.Update(code, string(old), found)
	if err == nil {
		err = os.WriteFile(name, []byte(file), 0o644)
	}
	if err != nil {
		return []error{err}
	}
	return lang.Check(code, file, found)
}
