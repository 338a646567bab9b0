package components

import (
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"strings"
	"sync"

	"github.com/dicebout/dicebout/internal/figure"
)

//go:embed pieces looks styles script
var files embed.FS

// Templates are a package's own templates together with the pieces. They are parsed on first use.
type Templates struct {
	once    sync.Once
	own     fs.FS
	pattern string
	parsed  *template.Template
}

// pieces has the pieces alone.
var pieces = &Templates{}

// NewTemplates adds the files that match a pattern to the pieces.
func NewTemplates(own fs.FS, pattern string) *Templates {
	return &Templates{own: own, pattern: pattern}
}

// HTML runs one template.
func (t *Templates) HTML(name string, data any) (html template.HTML, err error) {
	t.once.Do(t.parse)
	html = draw(func(m *markup) { err = t.parsed.ExecuteTemplate(m, name, data) })
	return html, err
}

func (t *Templates) parse() {
	source := join(files, "pieces/*.html")
	if t.own != nil {
		source += join(t.own, t.pattern)
	}
	t.parsed = template.Must(template.New("").Funcs(template.FuncMap{
		"die":      die,
		"hidden":   hidden,
		"poster":   poster,
		"picture":  chartPicture,
		"under":    RulesAddress,
		"capital":  figure.Capital,
		"grouped":  figure.Grouped,
		"unbroken": Unbroken,
		"inc":      func(n int) int { return n + 1 },
		"percent":  func(share float64) string { return fmt.Sprintf("%.2f%%", 100*share) },
	}).Parse(source))
}

// join is the text of the embedded files that match, in order and without their indentation.
func join(fsys fs.FS, patterns ...string) string {
	var all strings.Builder
	for _, pattern := range patterns {
		for _, name := range must(fs.Glob(fsys, pattern)) {
			for line := range strings.Lines(string(must(fs.ReadFile(fsys, name)))) {
				all.WriteString(strings.TrimLeft(line, " \t"))
			}
		}
	}
	return all.String()
}

// must is for embedded files, whose faults are the program's.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
