// Package licences gathers the licences of all the code in a build. It asks the go command which
// packages are linked, and reads their modules' own files, so no list or copy can fall out of date.
package licences

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/internal/host/toolchain"
)

// A Notice is one licence file of one module.
type Notice struct {
	// Module is a module's path and version, and File a path within the module.
	Module, File string
	Text         string
}

// A module is as "go list" describes it.
type module struct{ Path, Version, Dir string }

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([-_][^.]*)?(\.(md|txt))?$`)

// Collect returns the notices for a main package as it is built for any of some platforms. It fails if
// a module has no licence.
func Collect(ctx context.Context, mainPackage string, platforms ...toolchain.Platform) ([]Notice, error) {
	linked := map[module][]string{}
	for _, platform := range platforms {
		if err := addLinked(ctx, linked, mainPackage, platform); err != nil {
			return nil, err
		}
	}
	var notices []Notice
	for _, m := range slices.SortedFunc(maps.Keys(linked), ownFirst) {
		found, err := m.notices(linked[m])
		if err != nil {
			return nil, err
		}
		notices = append(notices, found...)
	}
	standard, err := standardLibrary(ctx, notices)
	return append(notices, standard), err
}

// ownFirst orders modules by path, after the main module, which alone has no version.
func ownFirst(a, b module) int {
	if a.Version == "" || b.Version == "" {
		return strings.Compare(a.Version, b.Version)
	}
	return strings.Compare(a.Path, b.Path)
}

// addLinked adds the folder of each package that is linked on a platform, under its module.
func addLinked(ctx context.Context, linked map[module][]string, mainPackage string, platform toolchain.Platform) error {
	listing, err := platform.Go(ctx, "list", "-deps", "-json=Dir,ImportPath,Module", mainPackage)
	if err != nil {
		return err
	}
	for packages := json.NewDecoder(strings.NewReader(listing)); ; {
		var p struct {
			Dir, ImportPath string
			Module          *module
		}
		if err := packages.Decode(&p); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if p.Module == nil { // the standard library has none
			continue
		}
		if p.Module.Dir == "" { // a vendored module is given no folder, but its packages lie where their paths say
			p.Module.Dir = strings.TrimSuffix(p.Dir, filepath.FromSlash(strings.TrimPrefix(p.ImportPath, p.Module.Path)))
		}
		linked[*p.Module] = append(linked[*p.Module], p.Dir)
	}
}

// notices reads the licence files in some packages' folders and in those above them in the module.
func (m module) notices(packageDirs []string) ([]Notice, error) {
	dirs := map[string]bool{}
	for _, dir := range packageDirs {
		for ; len(dir) >= len(m.Dir); dir = filepath.Dir(dir) {
			dirs[dir] = true
		}
	}
	var notices []Notice
	for _, dir := range slices.Sorted(maps.Keys(dirs)) {
		files, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			if file.IsDir() || !noticeName.MatchString(file.Name()) {
				continue
			}
			path := filepath.Join(dir, file.Name())
			text, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			notices = append(notices, Notice{strings.TrimSpace(m.Path + " " + m.Version), filepath.ToSlash(path[len(m.Dir)+1:]), string(text)})
		}
	}
	if len(notices) == 0 {
		return nil, fmt.Errorf("the module %s has no licence file, so it cannot be handed on", m.Path)
	}
	return notices, nil
}

// standardLibrary is Go's own licence. Some systems install Go without that file, and then it is taken
// from one of Go's golang.org/x modules, which have the same.
func standardLibrary(ctx context.Context, others []Notice) (Notice, error) {
	root, err := toolchain.Root(ctx)
	if err != nil {
		return Notice{}, err
	}
	text, err := os.ReadFile(filepath.Join(root, "LICENSE"))
	sameTerms := slices.IndexFunc(others, func(n Notice) bool { return strings.HasPrefix(n.Module, "golang.org/x/") && n.File == "LICENSE" })
	if err != nil && sameTerms >= 0 {
		text, err = []byte(others[sameTerms].Text), nil
	}
	return Notice{"Go: its runtime and standard library", "LICENSE", string(text)}, err
}

// Text writes notices out as plain text. A licence that several modules share is written once.
func Text(notices []Notice) string {
	var texts []string
	sources := map[string][]string{}
	for _, n := range notices {
		text := strings.Trim(strings.ReplaceAll(n.Text, "\r\n", "\n"), "\n")
		if sources[text] == nil {
			texts = append(texts, text)
		}
		sources[text] = append(sources[text], fmt.Sprintf("%s (%s)", n.Module, n.File))
	}
	var all strings.Builder
	rule := strings.Repeat("=", 72)
	for _, text := range texts {
		fmt.Fprintf(&all, "%s\n%s\n%s\n\n%s\n\n", rule, strings.Join(sources[text], "\n"), rule, text)
	}
	return all.String()
}
