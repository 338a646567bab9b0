package text

import (
	"crypto/rand"
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func TestDecode(t *testing.T) {
	const western = "Zoë’s\r\nŒuvre\rA\n"
	for name, e := range map[string]encoding.Encoding{
		"UTF-8":              unicode.UTF8,
		"UTF-8 with mark":    unicode.UTF8BOM,
		"UTF-16LE":           unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-16BE":           unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"UTF-16LE with mark": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE with mark": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"Windows-1252":       charmap.Windows1252,
	} {
		for in, want := range map[string]string{western: "Zoë’s\nŒuvre\nA\n", "Анна Ким\nИван Ли\n": "Анна Ким\nИван Ли\n", "": ""} {
			data, err := e.NewEncoder().Bytes([]byte(in))
			if err != nil {
				continue // Windows-1252 has no Cyrillic.
			}
			if got, err := Decode(data); got != want || err != nil {
				t.Errorf("%s: got %q, %v; want %q", name, got, err, want)
			}
		}
	}
	if got, _ := Decode([]byte("Zoë\nJos\xe9\n\x1a")); got != "Zoë\nJosé\n" {
		t.Errorf("mixed encodings gave %q", got)
	}
}

func TestCodePages(t *testing.T) {
	for name, page := range map[string]*charmap.Charmap{
		Western: charmap.Windows1252, "ibm850": charmap.CodePage850, "ibm852": charmap.CodePage852,
	} {
		for b := range 256 {
			if got, want := findDecoder(name)([]byte{byte(b)}), string(page.DecodeByte(byte(b))); got != want {
				t.Errorf("%s: %#x is %q, want %q", name, b, got, want)
			}
		}
	}
}

func TestDecodeRefusesBinary(t *testing.T) {
	for _, in := range []string{"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "\x01\x02\x03\x04", "\x00\x00\x00\x00", "\xff\xfe\x00\x00A\x00\x00\x00"} {
		if got, err := Decode([]byte(in)); !errors.Is(err, ErrBinary) {
			t.Errorf("%q gave %q, %v", in, got, err)
		}
	}
}

func TestReadAll(t *testing.T) {
	if _, err := ReadAll(rand.Reader); !errors.Is(err, ErrTooLarge) {
		t.Errorf("an endless file gave %v", err)
	}
	if data, err := ReadAll(strings.NewReader(strings.Repeat("a", MaxFile))); len(data) != MaxFile {
		t.Errorf("a file at the limit gave %d bytes, %v", len(data), err)
	}
}

func TestClean(t *testing.T) {
	for in, want := range map[string]string{
		"\n Ada \t\u00a0Okafor\n":           "Ada Okafor",
		"Zoe\u0308":                         "Zoë",
		"Zoe\u200b\u0308":                   "Zoë",
		"\x1b[1;31mAda\x1b[0m\x07\u009b":    "Ada",
		"\x1b]0;title\x07A\x1b]8;;\x1b\\da": "Ada",
		"\u202eA\u200dd\u00ada\u2066\ufeff": "Ada",
		"\u3164\u200d":                      "",
		"A\xffda":                           "Ada",
		"علی\u200cرضا":                      "علی\u200cرضا",
		"👩\u200d🎨":                          "👩\u200d🎨",
	} {
		if got := Clean(in); got != want || Clean(got) != got {
			t.Errorf("Clean(%q) = %q, want %q", in, got, want)
		}
	}
}

func TestName(t *testing.T) {
	if got, err := Name(strings.Repeat("e\u0301", MaxName)); got != strings.Repeat("é", MaxName) {
		t.Errorf("the longest name gave %q, %v", got, err)
	}
	for _, in := range []string{" \u200b", strings.Repeat("a", MaxName+1)} {
		if _, err := Name(in); err == nil {
			t.Errorf("%q was accepted", in)
		}
	}
}

func TestWriteCSV(t *testing.T) {
	for in, want := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-Ada": "'-Ada", "@Ada": "'@Ada", "-2+3": "'-2+3", "-Inf": "'-Inf",
		"\tx": "'\tx", "\n =1": "\"\n '=1\"", "a;=1": "a;'=1", "\x1b=1": "'=1",
		"-3": "-3", "-0.5": "-0.5", "1e-09": "1e-09", "Anne-Marie": "Anne-Marie", "a,b": `"a,b"`,
	} {
		var out strings.Builder
		if err := WriteCSV(&out, [][]string{{in}}); err != nil || out.String() != want+"\n" {
			t.Errorf("%q was written as %q, %v; want %q", in, out.String(), err, want)
		}
	}
	var out strings.Builder
	if err := WriteExcelCSV(&out, [][]string{{"Zoë", "=1"}}); err != nil || out.String() != "\ufeffZoë,'=1\r\n" {
		t.Errorf("for Excel: %q, %v", out.String(), err)
	}
}

func TestNearest(t *testing.T) {
	choices := []string{"judo", "boxing", "fencing", "Zoë Lane"}
	for word, want := range map[string]string{
		"jduo": "judo", "BOXNG": "boxing", "fence": "fencing", "box": "boxing", "zoe lane": "Zoë Lane",
		"chess": "", "x": "", "": "",
	} {
		if got, ok := Nearest(word, choices); got != want || ok != (want != "") {
			t.Errorf("Nearest(%q) = %q, %v; want %q", word, got, ok, want)
		}
	}
}
