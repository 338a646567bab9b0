package roster

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/dicebout/dicebout/internal/text"
)

// example is a list and its players, written as "Name/Group; Name".
type example struct{ in, want string }

func show(list List) string {
	var players []string
	for _, p := range list.Players {
		players = append(players, strings.TrimSuffix(p.Name+"/"+p.Group, "/"))
	}
	return strings.Join(players, "; ")
}

func expect(t *testing.T, in string, opt Options, want string) {
	t.Helper()
	list, err := Read([]byte(in), opt)
	if got := show(list); err != nil || got != want {
		t.Errorf("%.300q with %+v\n got %s (error %v, skipped %v)\nwant %s", in, opt, got, err, list.Skipped, want)
	}
}

func refuse(t *testing.T, in string, opt Options, want string) {
	t.Helper()
	list, err := Read([]byte(in), opt)
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%.80q gave %.80q and error %v; want an error with %q", in, show(list), err, want)
	}
}

func TestJSON(t *testing.T) {
	for in, want := range map[string]string{
		"Ada": `{"players":[{"name":"Ada","group":""}],"skipped":[]}`,
		"sep=;\n\nName;Note;Class\nAda;\"a\nb\";8A\nTotal;1": `{"players":[{"name":"Ada","group":"8A"}],` +
			`"skipped":[{"line":3,"why":"column headings","reason":"header"},{"line":6,"why":"totals or marks, not a pupil","reason":"totals"}],` +
			`"columns":[{"letter":"A","header":"Name"},{"letter":"B","header":"Note"},{"letter":"C","header":"Class"}],` +
			`"name-column":"A","group-column":"C"}`,
	} {
		list, _ := Read([]byte(in), Options{})
		if got, _ := json.Marshal(list); string(got) != want {
			t.Errorf("%q\n got %s\nwant %s", in, got, want)
		}
	}
}

func allExamples() []example {
	all := slices.Concat(tables, pasted)
	for _, kind := range slices.Sorted(maps.Keys(exports)) {
		all = append(all, exports[kind]...)
	}
	return all
}

func TestEveryListSurvivesSaving(t *testing.T) {
	asUTF16 := func(s string) string {
		saved := []byte{0xff, 0xfe}
		for _, unit := range utf16.Encode([]rune(s)) {
			saved = append(saved, byte(unit), byte(unit>>8))
		}
		return string(saved)
	}
	for _, e := range allExamples() {
		expect(t, "\ufeff"+strings.ReplaceAll(e.in+"\n", "\n", "\r\n"), Options{}, e.want)
		expect(t, asUTF16("\n"+strings.ReplaceAll(e.in, "\n", " \n")+"\n\n"), Options{}, e.want)
	}
}

func TestQuestions(t *testing.T) {
	for in, answers := range map[string][]string{
		"Nkem,Okafor\nTegan,Moss": {
			"Nkem Okafor; Tegan Moss", "Okafor Nkem; Moss Tegan", "Nkem; Okafor; Tegan; Moss", "Nkem; Tegan", "Okafor; Moss",
		},
		"Ada, Ben\nEmma, Tom": {"Ada Ben; Emma Tom", "Ben Ada; Tom Emma", "Ada; Ben; Emma; Tom", "Ada; Emma", "Ben; Tom"},
		"Name,Name\nAda,Eve":  {"Ada", "Eve", "Ada; Eve"},
	} {
		_, err := Read([]byte(in), Options{})
		q, ok := errors.AsType[*Question](err)
		if !ok || len(q.Choices) != len(answers) {
			t.Errorf("%q: got %v, want a question with %d choices", in, err, len(answers))
			continue
		}
		for i, choice := range q.Choices {
			var opt Options
			if !opt.Set(choice.Option, choice.Value) {
				t.Errorf("%q: no option %q", in, choice.Option)
			}
			expect(t, in, opt, answers[i])
		}
	}
}

func TestOtherColumnsNeverShow(t *testing.T) {
	const rows = "Ada Okafor,SECRET-1,secret@example.org,student\nIan Moss,SECRET-2,secret@example.org,teacher\n" +
		",SECRET-3,secret@example.org,student\nBen Müller,SECRET-4,secret@example.org,student\n"
	long := strings.Repeat("x", 81) + ",SECRET-5,secret@example.org,student\n"
	for _, in := range []string{rows, "Name,Code,Email,Role\n" + rows, rows + long, "Ada Okafor,SECRET-1,secret@example.org"} {
		for _, opt := range []Options{{}, {NameColumn: "nonsense"}, {GroupColumn: "99"}} {
			list, err := Read([]byte(in), opt)
			if all := fmt.Sprint(list, err); strings.Contains(strings.ToLower(all), "secret") {
				t.Errorf("%q with %+v shows %s", in, opt, all)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, e := range []example{
		{"", "no names"},
		{"Surname,Forename,Class\n", "no names"},
		{"Class list\nName,Class\n,8A\n,8B", "no names"},
		{"ID,Code,Class\n1,S1,8A\n2,S2,8B", "no names"},
		{"a@example.org\nb@example.org", "no names"},
		{"番号,氏名,性別\n1,,女\n2,,男", "no names"},
		{"1,2\n3,4", "no names"},
		{"%PDF-1.7\n1 0 obj", "a PDF"},
		{"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old .xls"},
		{"\x89PNG\r\n\x1a\n", "a picture"},
		{"\xff\xd8\xff\xe0", "a picture"},
		{"\x00\x00\x00\x18ftypheic", "a picture"},
		{`{\rtf1\ansi Ada}`, "rich text"},
		{"<html><table><tr><td>Ada", "a web page"},
		{"\x7fELF\x02\x01\x01\x00\x00\x00\x00\x03", "binary data"},
		{"Ada\n" + strings.Repeat("é", 81), "line 2: the name"},
		{"Name,Group\nAda," + strings.Repeat("é", 81), "line 2: the group has 81"},
		{strings.Repeat("a", text.MaxFile+1), "5 MB"},
		{strings.Repeat("Ada\n", MaxPlayers+1), "2,000"},
		{"Name,Class\n" + strings.Repeat("Ada,8A\n", MaxPlayers+1), "2,000"},
		{strings.Repeat("Ada,", MaxPlayers+1), "2,000"},
		{strings.Repeat("é", text.MaxFile/2), "line 1 is longer"},
		{strings.Repeat("a\n", text.MaxFile/2), "2,000"},
		{strings.Repeat("a,", text.MaxFile/2), "2,000"},
	} {
		refuse(t, e.in, Options{}, e.want)
	}
}

func register(players int) []byte {
	var b strings.Builder
	b.WriteString("No.,Surname,Forename,E-mail,Class\n")
	for i := range players {
		fmt.Fprintf(&b, "%d,Müller,Ada,a%[1]d@example.org,8A\n", i)
	}
	return []byte(b.String())
}

func TestAtTheLimits(t *testing.T) {
	if list, err := Read(register(MaxPlayers), Options{}); len(list.Players) != MaxPlayers {
		t.Errorf("read %d players, error %v", len(list.Players), err)
	}
	longest := strings.Repeat("é", text.MaxName)
	expect(t, longest, Options{}, longest)
}

func BenchmarkRead(b *testing.B) {
	for _, players := range []int{30, MaxPlayers} {
		data := register(players)
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			for b.Loop() {
				if _, err := Read(data, Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// Each new header is planned from its own rows alone, or the cost would grow with their square.
func BenchmarkReadManyHeaders(b *testing.B) {
	data := []byte("Name,Mark\nAda,1\n")
	for i := range maxRows - 2 {
		data = fmt.Appendf(data, "Name,Test %d\n", i)
	}
	for b.Loop() {
		if _, err := Read(data, Options{}); err != nil {
			b.Fatal(err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, e := range allExamples() {
		f.Add([]byte(e.in), "", "")
	}
	f.Add(register(3), "C,B", "class")
	f.Fuzz(func(t *testing.T, data []byte, nameColumn, groupColumn string) {
		list, err := Read(data, Options{NameColumn: nameColumn, GroupColumn: groupColumn})
		if err != nil {
			if message := err.Error(); strings.ContainsAny(message, "\x1b\r\x00") || strings.Count(message, "\n") > 1 {
				t.Fatalf("unsafe error %q", message)
			}
			return
		}
		if n := len(list.Players); n == 0 || n > MaxPlayers {
			t.Fatalf("%d players", n)
		}
		for _, p := range list.Players {
			if name, err := text.Name(p.Name); err != nil || name != p.Name || text.Clean(p.Group) != p.Group {
				t.Fatalf("%q is not clean: %v", p, err)
			}
		}
	})
}
