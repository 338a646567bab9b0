// Package messages finds every message in the program's source, and keeps the catalogues in step with them.
package messages

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/internal/lang/po"
)

// Extract lists the messages in a checkout, in the order of its files, and then the starters' texts.
//
// A message is what is passed to a function whose parameters end in "format string, values ...any" or
// "one, other string, values ...any", as those of a [lang.Printer] do. Such functions are known by name
// alone, so that code for every platform is read, and nothing need be compiled.
func Extract(checkout fs.FS) ([]po.Entry, error) {
	x := extractor{positions: token.NewFileSet(), wording: map[string][]signature{}, others: map[string]bool{}, index: map[po.Key]int{}}
	files, err := x.parse(checkout)
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		for _, decl := range file.Decls {
			if f, ok := decl.(*ast.FuncDecl); ok {
				if s, words := signatureOf(f); words {
					x.wording[f.Name.Name] = append(x.wording[f.Name.Name], s)
				} else {
					x.others[f.Name.Name] = true
				}
			}
		}
	}
	for _, file := range files {
		ast.Inspect(file, func(n ast.Node) bool {
			if call, ok := n.(*ast.CallExpr); ok {
				x.read(call)
			}
			return true
		})
	}
	x.readStarters(checkout)
	return x.messages, errors.Join(x.faults...)
}

type extractor struct {
	positions *token.FileSet
	// wording has the functions that take a message, by name, and others has the names of the rest.
	wording  map[string][]signature
	others   map[string]bool
	messages []po.Entry
	index    map[po.Key]int
	faults   []error
}

// A signature is where a function takes each part of a message. A part that it does not take is -1.
type signature struct{ meaning, english, plural, values int }

func signatureOf(f *ast.FuncDecl) (signature, bool) {
	var names []string
	for _, field := range f.Type.Params.List {
		for _, name := range field.Names {
			names = append(names, name.Name)
		}
	}
	at := func(name string) int { return slices.Index(names, name) }
	s := signature{at("meaning"), max(at("format"), at("one")), at("other"), at("values")}
	return s, s.english >= 0 && s.values == max(s.english, s.plural)+1
}

func (x *extractor) parse(checkout fs.FS) (files []*ast.File, err error) {
	for _, top := range []string{"internal", "gamefile"} {
		err = errors.Join(err, fs.WalkDir(checkout, top, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || strings.HasSuffix(path.Dir(name), "test") {
				return err
			}
			source, err := fs.ReadFile(checkout, name)
			if err != nil {
				return err
			}
			file, err := parser.ParseFile(x.positions, name, source, parser.SkipObjectResolution)
			files = append(files, file)
			return err
		}))
	}
	return files, err
}

// read notes the message in a call, if it has one.
func (x *extractor) read(call *ast.CallExpr) {
	// A call that ends in "values..." passes on a message that was read where it began.
	if isForeign(call.Fun) || call.Ellipsis.IsValid() {
		return
	}
	name, at := lastName(call.Fun), x.positions.Position(call.Pos())
	signatures := x.wording[name]
	for _, s := range signatures {
		if key, ok := s.keyIn(call); ok {
			x.add(key, at.Filename, hint(call.Args[s.values:]))
			return
		}
	}
	if signatures != nil && !x.others[name] && path.Dir(at.Filename) != "internal/lang" {
		x.faults = append(x.faults, fmt.Errorf("%s: %s needs its message as a literal", at, name))
	}
}

func (s signature) keyIn(call *ast.CallExpr) (key po.Key, ok bool) {
	if len(call.Args) < s.values {
		return key, false
	}
	for at, part := range map[int]*string{s.meaning: &key.Meaning, s.english: &key.English, s.plural: &key.EnglishPlural} {
		if at < 0 {
			continue
		}
		if *part, ok = literal(call.Args[at]); !ok {
			return key, false
		}
	}
	return key, true
}

func (x *extractor) add(key po.Key, file, hint string) {
	i, seen := x.index[key]
	if !seen {
		i, x.index[key] = len(x.messages), len(x.messages)
		x.messages = append(x.messages, po.Entry{Key: key})
	}
	m := &x.messages[i]
	if file = strings.Replace(file, "_templ.go", ".templ", 1); !slices.Contains(m.Files, file) {
		m.Files = append(m.Files, file)
	}
	if hint != "" && !slices.Contains(m.Hints, hint) {
		m.Hints = append(m.Hints, hint)
	}
}

// hint names a message's values for its translator.
func hint(values []ast.Expr) string {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = fmt.Sprintf("%d: %s", i+1, types.ExprString(value))
	}
	return strings.Join(names, "; ")
}

// isForeign reports a function that has the name of a printer's, but words nothing for people.
func isForeign(f ast.Expr) bool {
	selector, ok := f.(*ast.SelectorExpr)
	if !ok {
		return false
	}
	owner := lastName(selector.X)
	return owner == "fmt" || owner == "messages" || owner == "t" && selector.Sel.Name == "Errorf"
}

func lastName(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		return e.Sel.Name
	case *ast.CallExpr:
		return lastName(e.Fun)
	}
	return ""
}

// literal is the value of a string in quotes, or of several joined with "+".
func literal(e ast.Expr) (string, bool) {
	switch e := e.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(e.Value)
		return text, err == nil
	case *ast.BinaryExpr:
		left, leftOK := literal(e.X)
		right, rightOK := literal(e.Y)
		return left + right, leftOK && rightOK
	}
	return "", false
}
