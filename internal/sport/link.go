package sport

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"io"
	"net/url"
	"strings"

	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/lang"
)

const (
	// linkVersion starts a packed game file. After it comes the text, deflated and in URL-safe base 64.
	linkVersion = "1"
	// longestLink is the most of a packed file that mail, chat and QR codes can be trusted to carry.
	longestLink = 2 << 10
)

func pack(source string) string {
	var deflated bytes.Buffer
	// Neither a valid level nor a write to memory can fail.
	w, _ := flate.NewWriter(&deflated, flate.BestCompression)
	_, _ = io.WriteString(w, source)
	_ = w.Close()
	return linkVersion + base64.RawURLEncoding.EncodeToString(deflated.Bytes())
}

func unpack(packed string) (string, error) {
	damaged := lang.Errorf("the game in this link is cut short or damaged: copy the whole link again, or ask for the game's file")
	encoded, ok := strings.CutPrefix(packed, linkVersion)
	switch {
	case packed == "":
		return "", lang.Errorf("this link has no game in it: copy the whole link again, or ask for the game's file")
	case !ok && packed[0] > linkVersion[0] && packed[0] <= '9':
		return "", lang.Errorf("the game in this link needs a newer dicebout")
	case !ok || len(encoded) > 2*gamefile.MaxBytes:
		return "", damaged
	}
	inflating := flate.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(encoded)))
	// One byte too many is enough for the reader to refuse it.
	source, err := io.ReadAll(io.LimitReader(inflating, gamefile.MaxBytes+1))
	if err != nil {
		return "", damaged
	}
	return string(source), nil
}

// Open finds the sport of a link: by its name or, for [FileName], from the file that [Rules.Query] put
// in the link's query.
func (c *Catalogue) Open(name string, query url.Values) (*Sport, error) {
	if name != FileName {
		return c.Find(name)
	}
	source, err := unpack(query.Get(FileField))
	if err != nil {
		return nil, err
	}
	return c.readText(source)
}

// FitsLink reports whether a link to these rules is short enough to pass on. If not, offer their file.
func (r *Rules) FitsLink() bool { return len(r.Query().Get(FileField)) <= longestLink }
