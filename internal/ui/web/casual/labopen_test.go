package casual_test

import (
	"bytes"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/text"
	"github.com/dicebout/dicebout/internal/ui/web/casual"
)

func TestTheLabOpensAFile(t *testing.T) {
	_, saved := get("/lab/boxing/rules.toml?rounds=3&uppercut=true")
	_, darts := get("/lab/darts/rules.toml")
	for file, want := range map[string]string{
		saved: "/lab/boxing?rounds=3&uppercut=true",
		"\ufeff" + strings.ReplaceAll(saved, "\n", "\r\n"): "/lab/boxing?rounds=3&uppercut=true",
		"rolls = 4":                           "/lab/judo?rolls=4",
		darts:                                 "/lab/darts",
		"rolls = 3":                           "must be an even number",
		"game = 'chess'":                      "no game",
		"rolls = ":                            "ine 1",
		"":                                    "is empty",
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR": "not text",
		strings.Repeat("#", 2*text.MaxFile):   "5 MB",
	} {
		var body bytes.Buffer
		form := multipart.NewWriter(&body)
		part, _ := form.CreateFormFile("rules-file", "house.toml") // a Buffer cannot fail
		_, _ = io.WriteString(part, file)
		form.Close()
		w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "/lab/judo?rolls=8", &body)
		r.Header.Set("Content-Type", form.FormDataContentType())
		casual.New(newConfig()).ServeHTTP(w, r)

		_, beside, _ := strings.Cut(w.Body.String(), `id="problem-rules-file"`)
		beside, _, _ = strings.Cut(beside, "</p>")
		keepsRules := strings.Contains(mainText(w.Body.String()), "{rolls=8}")
		if to := w.Header().Get("Location"); to != want && (!strings.Contains(beside, want) || !keepsRules) {
			t.Errorf("%.40q led to %q and said %q, want %q", file, to, beside, want)
		}
	}
}

func TestOpeningAFileInABrowser(t *testing.T) {
	onEachSite(t, browsertest.Options{}, func(t *testing.T, v visitor) {
		open := func(text string) {
			v.Exec(`{ const picked = new DataTransfer(); picked.items.add(new File([` + browsertest.Quote(text) + `], "house.toml"));
				document.querySelector("[name=rules-file]").files = picked.files }`)
			v.tap("#open-file button")
		}
		v.visit("/lab/judo")
		open("game = 'boxing'\nrounds = 0")
		v.WaitUntil(`document.querySelector("#problem-rules-file")?.getBoundingClientRect().bottom <= innerHeight`)
		v.Shot("lab-open")
		open("game = 'boxing'\nrounds = 2")
		if !strings.HasSuffix(v.URL(), "/lab/boxing?rounds=2") {
			t.Errorf("the file led to %s", v.URL())
		}
	})
}
