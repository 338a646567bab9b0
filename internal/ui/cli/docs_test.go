package cli

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/golden"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

func eachPage(t *testing.T, check func(t *testing.T, path, page string)) {
	t.Helper()
	top, _ := filepath.Glob("../../../*.md")
	docs, _ := filepath.Glob("../../../docs/*/*.md")
	for _, path := range append(top, docs...) {
		page, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			check(t, path, strings.ReplaceAll(string(page), "\r\n", "\n"))
		})
	}
}

// TestDocsCommands runs each page's console blocks in order, in one folder. "$ cat FILE" makes a
// file that is not there yet. In the output, "..." on a line of its own stands for any lines, and
// a command that is shown with no output need only succeed.
func TestDocsCommands(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the docs' commands need sh")
	}
	eachPage(t, func(t *testing.T, _, page string) {
		dir := t.TempDir()
		for _, block := range regexp.MustCompile("(?s)```console(\n.*?)\n```").FindAllStringSubmatch(page, -1) {
			for _, step := range strings.Split(block[1], "\n$ ")[1:] {
				command, shown, _ := strings.Cut(step, "\n")
				runShown(t, dir, command, shown)
			}
		}
	})
}

// TestDocsMentions runs the commands that stand in sentences, tables and sh blocks, unless they have a
// placeholder. A server would not return, so only its flags are checked.
func TestDocsMentions(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the docs' commands need sh")
	}
	mention := regexp.MustCompile("(?m)(?:^|`)(?:go run \\./cmd/)?(dicebout [a-z][^`#\n]*)")
	placeholder := regexp.MustCompile(`[A-Z]{4}|…`)
	eachPage(t, func(t *testing.T, _, page string) {
		dir := t.TempDir()
		runShown(t, dir, "printf 'Ada\\nBen\\nCy\\nDi\\n' > class.csv; echo rolls = 8 > ours.toml; echo rolls = 6 > theirs.toml", "")
		page = regexp.MustCompile("(?s)```console.*?```").ReplaceAllString(page, "")
		for _, found := range mention.FindAllStringSubmatch(page, -1) {
			command := strings.Replace(found[1], "dicebout serve", "dicebout serve --help", 1)
			if !placeholder.MatchString(command) {
				runShown(t, dir, command, "")
			}
		}
	})
}

func runShown(t *testing.T, dir, command, shown string) {
	t.Helper()
	if name, isCat := strings.CutPrefix(command, "cat "); isCat {
		if _, err := os.Stat(filepath.Join(dir, name)); err != nil {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(shown+"\n"), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
	cmd := exec.CommandContext(t.Context(), "sh", "-c", command)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "DICEBOUT_DATA="+dir, "GORACE=atexit_sleep_ms=0")
	out, err := cmd.CombinedOutput()
	pattern := regexp.MustCompile(`(?m)^\\\.\\\.\\\.\n`).ReplaceAllString(regexp.QuoteMeta(shown+"\n"), `(?:.*\n)*`)
	refused := strings.HasPrefix(shown, "dicebout: ")
	if (err != nil) != refused || shown != "" && !regexp.MustCompile(`\A`+pattern+`\z`).Match(out) {
		t.Errorf("$ %s\ngave (%v)\n%s\nbut the page shows\n%s", command, err, out, shown)
	}
}

func TestDocsLinks(t *testing.T) {
	eachPage(t, func(t *testing.T, path, page string) {
		page = regexp.MustCompile("(?s)```.*?```").ReplaceAllString(page, "")
		for _, link := range regexp.MustCompile(`\]\(([^):#]+)(#[^)]*)?\)`).FindAllStringSubmatch(page, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), link[1])); err != nil {
				t.Error(err)
			}
		}
	})
}

// TestDocsGenerated holds the parts of the docs that come from the rules and the solver.
func TestDocsGenerated(t *testing.T) {
	parts := regexp.MustCompile(`(?s)<!-- generated: (\w+) (\w+) -->\n.*?<!-- end -->`)
	writers := map[string]func(*testing.T, *strings.Builder, *sport.Sport){"rules": writeRules, "variations": writeVariations}
	eachPage(t, func(t *testing.T, path, page string) {
		fresh := parts.ReplaceAllStringFunc(page, func(part string) string {
			names := parts.FindStringSubmatch(part)
			s, err := sport.NewCatalogue(analysis.New()).Find(names[2])
			if err != nil {
				t.Fatal(err)
			}
			var b strings.Builder
			writers[names[1]](t, &b, s)
			return fmt.Sprintf("<!-- generated: %s %s -->\n%s<!-- end -->", names[1], names[2], &b)
		})
		if fresh != page && (!golden.Updating || os.WriteFile(path, []byte(fresh), 0o600) != nil) {
			t.Error("out of date: run go test -tags update ./internal/ui/cli -run Docs")
		}
	})
}

func tableRow(b *strings.Builder, cells ...string) { line(b, "| "+strings.Join(cells, " | ")+" |") }

func tableHead(b *strings.Builder, cells ...string) {
	b.WriteByte('\n')
	tableRow(b, cells...)
	line(b, "|"+strings.Repeat("---|", len(cells)))
}

func with(t *testing.T, s *sport.Sport, settings ...sport.Setting) *sport.Rules {
	t.Helper()
	r, err := s.Rules(settings...)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func typed(r *sport.Rules) string {
	return "`" + strings.TrimPrefix(r.String(), r.Sport.Name+" ") + "`"
}

func writeRules(t *testing.T, b *strings.Builder, s *sport.Sport) {
	r := s.Standard()
	guide := r.Words(lang.English).HowToPlay()
	for i, step := range guide.Steps {
		fmt.Fprintf(b, "%d. %s\n", i+1, step)
	}
	tableHead(b, "Dice", "Call", "Effect", "Ways in 36")
	for _, row := range r.Words(lang.English).Chart() {
		tableRow(b, row.Dice, "`"+row.Key+"`", row.Meaning, fmt.Sprint(row.Ways))
	}
	tableHead(b, "Ending", "When")
	listed := map[string]bool{}
	for _, v := range append([]style.Variation{{}}, guide.Variations...) {
		varied, needs := r, ""
		if v.Name != "" {
			varied = with(t, s, v.Setting)
			needs = " Only with " + typed(varied) + "."
		}
		for _, ending := range varied.Words(lang.English).Endings() {
			if !listed[ending.Key] {
				tableRow(b, "`"+ending.Key+"`", ending.Meaning+needs)
			}
			listed[ending.Key] = true
		}
	}
	fmt.Fprintf(b, "\nRulings:\n\n- %s\n", strings.Join(guide.Rulings, "\n- "))
	tableHead(b, "Variation", "Flag", "Rule and rulings")
	for _, v := range guide.Variations {
		tableRow(b, v.Name, typed(with(t, s, v.Setting)), strings.Join(append([]string{v.Rule}, v.Rulings...), " "))
	}
	tableHead(b, "Number", "Sets", "Range", "Standard")
	for _, o := range s.Options() {
		if o.Number != nil || o.Points != nil {
			tableRow(b, "`--"+o.Name+"`", o.Help, o.Range(), sport.Value(o))
		}
	}
	b.WriteByte('\n')
}

func writeVariations(t *testing.T, b *strings.Builder, s *sport.Sport) {
	all := []*sport.Rules{s.Standard()}
	for _, v := range all[0].Words(lang.English).HowToPlay().Variations {
		all = append(all, with(t, s, v.Setting))
	}
	tableHead(b, "Rules", "First wins", "Second wins", "Rolls", "How it ends")
	for _, r := range all {
		report, err := r.Words(lang.English).Report(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		rows := report.Table("endings").Shown()
		if len(rows) == 0 {
			rows = report.Table("scores").Shown()
		}
		var ends []string
		for _, row := range rows {
			ends = append(ends, row.Label+" "+row.Format(lang.English))
		}
		name := "standard"
		if r.Changes() != nil {
			name = typed(r)
		}
		wins := func(side game.Side) string {
			return lang.English.Percent(report.Figure("result."+sport.SideKeys[side]), 2)
		}
		tableRow(b, name, wins(game.First), wins(game.Second), lang.English.Decimal(report.Figure("averages.rolls"), 1), strings.Join(ends, ", "))
	}
	b.WriteByte('\n')
}
