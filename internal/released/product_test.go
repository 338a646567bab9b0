package released

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A product is a dicebout program with a folder of its own.
type product struct {
	t            *testing.T
	program, dir string
	// code is the newest event's, and site the server's address once it has been started.
	code, site string
}

// newProduct runs the program at a path or, if there is none, today's.
func newProduct(t *testing.T, program string) *product {
	today, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	p := &product{t: t, program: cmp.Or(program, today), dir: t.TempDir()}
	if err := os.CopyFS(p.dir, os.DirFS("testdata/files")); err != nil {
		t.Fatal(err)
	}
	return p
}

var argument = regexp.MustCompile(`'[^']*'|\S+`)

// answer carries out an entry.
func (p *product) answer(entry string) answer {
	request, named, _ := strings.Cut(strings.ReplaceAll(entry, "$CODE", p.code), " | ")
	fields, args := strings.Fields(named), argument.FindAllString(request, -1)
	for i := range args {
		args[i] = strings.Trim(args[i], "'")
	}
	var text string
	status := 0
	switch args[0] {
	case "flags":
		return p.flags(args[1:])
	case "GET":
		text = p.get(args[1])
	default:
		text, status = p.run(args...)
	}
	says := func(word string) bool { return strings.Contains(request, word) }
	switch {
	case status != 0:
		return linesAnswer(fmt.Sprintf("exit %d\n", status))
	case says("--format json"):
		if says("event new") {
			var event struct{ Code string }
			if err := json.Unmarshal([]byte(text), &event); err != nil {
				p.t.Fatalf("%s: %v", request, err)
			}
			p.code = event.Code
		}
		return jsonAnswer{text, fields}
	case says("--format csv"), says("event export"), says("/odds.csv"):
		return csvAnswer(text)
	case says("--format toml"), says("/rules.toml"):
		return linesAnswer(text)
	case len(fields) > 0:
		return newPage(text, fields)
	}
	return linesAnswer("exit 0\n")
}

func (p *product) command(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(p.t.Context(), p.program, args...)
	cmd.Dir = p.dir
	cmd.Env = append(os.Environ(), asProduct+"=1", "DICEBOUT_DATA=data", "GORACE=atexit_sleep_ms=0", "LC_ALL=C")
	return cmd
}

func (p *product) run(args ...string) (output string, status int) {
	cmd := p.command(args...)
	var messages bytes.Buffer
	cmd.Stderr = &messages
	out, err := cmd.Output()
	if cmd.ProcessState == nil {
		p.t.Fatal(err)
	}
	if err != nil {
		p.t.Logf("dicebout %s: %s", strings.Join(args, " "), &messages)
	}
	return string(out), cmd.ProcessState.ExitCode()
}

// flags asks the shell completion for a command's flags and subcommands.
func (p *product) flags(command []string) wordsAnswer {
	var words []string
	for _, start := range []string{"", "-"} {
		out, _ := p.run(slices.Concat([]string{"__completeNoDesc"}, command, []string{start})...)
		words = append(words, strings.Fields(out)...)
	}
	// The completion ends with a directive for the shell, such as ":4".
	words = slices.DeleteFunc(words, func(word string) bool { return word[0] == ':' })
	slices.Sort(words)
	return slices.Compact(words)
}

var siteAddress = regexp.MustCompile(`http://127\.0\.0\.1:\d+`)

func (p *product) serve() {
	cmd := p.command("serve", "--no-open", "--addr", "127.0.0.1:0")
	out, err := cmd.StdoutPipe()
	cmd.Stderr = cmd.Stdout
	if err := cmp.Or(err, cmd.Start()); err != nil {
		p.t.Fatal(err)
	}
	p.t.Cleanup(func() { _ = cmd.Wait() }) // the test's context has ended it by then
	for lines := bufio.NewScanner(out); p.site == ""; p.site = siteAddress.FindString(lines.Text()) {
		if !lines.Scan() {
			p.t.Fatal("serve ended without giving its address")
		}
	}
}

func (p *product) get(address string) string {
	if p.site == "" {
		p.serve()
	}
	response, err := http.Get(p.site + address)
	if err != nil {
		p.t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		p.t.Errorf("GET %s: %s, %v", address, response.Status, err)
	}
	return string(body)
}
