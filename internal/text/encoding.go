package text

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/dicebout/dicebout/internal/lang"
)

// Western is the encoding that is assumed unless the text speaks against it.
const Western = "windows-1252"

// A charset is one of the encodings that came before Unicode.
type charset struct {
	// name is the one that browsers know it by, and aliases has others with spaces between.
	name, aliases string
	// rarity is the cost of supposing that a file is in it. See cost.go.
	rarity float64
	// firstLead and lastLead bound the first byte of the everyday characters, in an encoding with two
	// bytes to a character. The second byte of those is at least firstTrail.
	firstLead, lastLead, firstTrail byte
	decoder                         decoder
}

// encodings are those that Excel and school systems save text in.
var encodings = []charset{
	{name: Western, aliases: "ansi latin1 iso88591"},
	{name: "windows-1250", rarity: 3.5},
	{name: "windows-1251", rarity: 3.5},
	{name: "windows-1253", rarity: 4},
	{name: "windows-1254", rarity: 3.5},
	{name: "windows-1255", rarity: 4},
	{name: "windows-1256", rarity: 4},
	{name: "windows-1257", rarity: 5},
	{name: "windows-1258", rarity: 6},
	{name: "windows-874", aliases: "tis620", rarity: 4},
	{name: "gbk", aliases: "936 gb2312", rarity: 3.5, firstLead: 0xb0, lastLead: 0xd7, firstTrail: 0xa1},
	{name: "big5", aliases: "950", rarity: 4, firstLead: 0xa4, lastLead: 0xc6},
	{name: "shift_jis", aliases: "932 sjis windows31j", rarity: 3.5, firstLead: 0x88, lastLead: 0x98},
	{name: "euc-kr", aliases: "949 uhc", rarity: 3.5, firstLead: 0xb0, lastLead: 0xc8, firstTrail: 0xa1},
	{name: "macintosh", aliases: "mac macroman", rarity: 4},
	{name: "ibm850", rarity: 4},
	{name: "ibm852", rarity: 7},
	{name: "ibm866", rarity: 6},
	{name: "iso-8859-2", aliases: "latin2", rarity: 7},
	{name: "koi8-r", rarity: 7},
}

// Encodings lists the names of the encodings that are recognised without being told.
func Encodings() []string {
	names := make([]string, len(encodings))
	for i, e := range encodings {
		names[i] = e.name
	}
	return names
}

// CheckEncoding refuses a name that [DecodeAs] does not know.
func CheckEncoding(name string) error {
	_, err := findEncoding(name)
	return err
}

// findEncoding takes any name that a browser knows, and the likes of "CP1250" and "Shift JIS".
func findEncoding(name string) (charset, error) {
	name = strings.ToLower(Clean(name))
	for _, e := range encodings {
		if shortName(name) == shortName(e.name) || slices.Contains(strings.Fields(e.aliases), shortName(name)) {
			e.decoder = findDecoder(e.name)
			return e, nil
		}
	}
	if decode := findDecoder(name); decode != nil {
		return charset{name: name, decoder: decode}, nil
	}
	name = string([]rune(name)[:min(utf8.RuneCountInString(name), 40)])
	return charset{}, lang.Errorf("there is no encoding “%s”; use utf-8, %s", name, strings.Join(Encodings(), ", "))
}

func shortName(name string) string {
	name = strings.NewReplacer("-", "", "_", "", " ", "").Replace(name)
	for _, prefix := range []string{"windows", "win", "cp", "ibm", "dos", "ms"} {
		if number, ok := strings.CutPrefix(name, prefix); ok && strings.Trim(number, "0123456789") == "" {
			return number
		}
	}
	return name
}

func (e charset) isDoubleByte() bool { return e.firstLead != 0 }

// decode passes lines of UTF-8 through, because a UTF-8 file that was added to in an older program
// holds both encodings. With two bytes to a character, too many lines would pass by chance.
func (e charset) decode(data []byte) string {
	if e.isDoubleByte() || !slices.ContainsFunc(encodings, func(known charset) bool { return known.name == e.name }) {
		return e.decoder(data)
	}
	var out strings.Builder
	start := 0
	for at := 0; at < len(data); {
		line := nextLine(data[at:])
		if isClearlyUTF8(line) {
			out.WriteString(e.decoder(data[start:at]))
			out.Write(line)
			start = at + len(line)
		}
		at += len(line)
	}
	return out.String() + e.decoder(data[start:])
}

// isClearlyUTF8 is not misled by a chance pair of bytes, such as "ĚŠ" in Windows-1250.
func isClearlyUTF8(line []byte) bool {
	if isASCII(line) || !utf8.Valid(line) {
		return false
	}
	extraBytes := len(line) - utf8.RuneCount(line)
	return extraBytes > 1 || !bytes.ContainsFunc(line, func(r rune) bool { return r > 'ž' })
}

func nextLine(data []byte) []byte {
	if end := bytes.IndexAny(data, "\r\n"); end >= 0 {
		return data[:end+1]
	}
	return data
}

func isASCII(data []byte) bool {
	return !slices.ContainsFunc(data, func(b byte) bool { return b >= utf8.RuneSelf })
}

// sample is the first few thousand bytes of the lines that say anything about the encoding.
func sample(data []byte) []byte {
	const enough = 4000
	var kept []byte
	for len(data) > 0 && len(kept) < enough {
		line := nextLine(data)
		if data = data[len(line):]; !isASCII(line) {
			kept = append(kept, line[:min(len(line), enough)]...)
		}
	}
	return kept
}

// likelyEncodings returns the best encoding for data, and those that give another text nearly as good.
func likelyEncodings(data []byte, isExpected func(string) bool) []charset {
	type candidate struct {
		charset
		cost cost
	}
	data = sample(data)
	var candidates []candidate
	for _, e := range encodings {
		if e.decoder = findDecoder(e.name); e.decoder != nil {
			candidates = append(candidates, candidate{e, e.cost(data, isExpected)})
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.cost.total, b.cost.total) })

	const mostOffered = 4
	best := candidates[0].cost
	var likely []charset
	var texts []string
	for _, c := range candidates {
		s := c.decode(data)
		if (best.isGarbled() || c.cost.total < best.total+clearLead) && !slices.Contains(texts, s) && len(likely) < mostOffered {
			likely, texts = append(likely, c.charset), append(texts, s)
		}
	}
	return likely
}

func (e charset) cost(data []byte, isExpected func(string) bool) cost {
	s := e.decode(data)
	c := textCost(s, isExpected)
	c.total += e.rarity
	if e.isDoubleByte() {
		c.total += e.rareCharactersCost(data, s)
	}
	return c
}

// rareCharactersCost charges for each character outside the encoding's block of everyday ones. It
// walks through the bytes and their text together.
func (e charset) rareCharactersCost(data []byte, s string) (total float64) {
	seen := map[rune]bool{}
	for _, r := range s {
		if r < utf8.RuneSelf || isHalfWidthKana(r) {
			data = data[min(1, len(data)):]
			continue
		}
		if len(data) < 2 {
			break
		}
		isEveryday := data[0] >= e.firstLead && data[0] <= e.lastLead && data[1] >= e.firstTrail
		if !isEveryday && !seen[r] && !isKana(r) && !isWidePunctuation(r) && !strings.ContainsRune(commonHan, r) {
			total += rareCharacterCost
		}
		data, seen[r] = data[2:], true
	}
	return total
}
