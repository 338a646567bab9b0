package singlefile

import (
	"bytes"
	"encoding/json"
	"image/png"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/host/singlefile/app"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// The tests that run the whole file in a browser are in packages casual and e2e.

func TestTheShellsWordsComeFromThePrinter(t *testing.T) {
	c := &contents{site: app.Site(lang.Languages{lang.Marked()})}
	var html strings.Builder
	if err := c.warnings().Render(t.Context(), &html); err != nil {
		t.Fatal(err)
	}
	warnings := regexp.MustCompile(`<p [^>]*>([^<]*)`).FindAllStringSubmatch(html.String(), -1)
	if len(warnings) != 3 {
		t.Errorf("there are %d warnings", len(warnings))
	}
	for _, warning := range warnings {
		if bypassed := lang.Unmarked(warning[1]); bypassed != "" {
			t.Errorf("%q did not go through the printer", bypassed)
		}
	}

	scripts := components.Join(files, "*.js", "shell/*.js", "site/*.js")
	for _, asset := range app.Site(lang.Languages{lang.English}).Assets() {
		if asset.IsScript() {
			scripts += asset.Text
		}
	}
	if sentences := regexp.MustCompile("[\"`][A-Z][a-z]+( [a-z]+[^\"`\n]*|[.!…])[\"`]").FindAllString(scripts, -1); sentences != nil {
		t.Errorf("the scripts have sentences of their own: %s", sentences)
	}
}

func TestAScriptCannotCloseItsOwnElement(t *testing.T) {
	if err := inline("script", "", `x = "</SCRIPT>"`).Render(t.Context(), io.Discard); err == nil {
		t.Error("it was accepted")
	}
}

func TestASiteHasAllThatItNames(t *testing.T) {
	c := &contents{site: app.Site(lang.Languages{lang.English})}
	site, err := c.siteFiles(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	var manifest struct{ Icons []struct{ Src, Sizes string } }
	if err := json.Unmarshal(site[manifestName], &manifest); err != nil || len(manifest.Icons) != 2 {
		t.Fatalf("the manifest is %s (%v)", site[manifestName], err)
	}
	for _, icon := range manifest.Icons {
		if image, err := png.DecodeConfig(bytes.NewReader(site[icon.Src])); err != nil || iconName(image.Width) != icon.Src {
			t.Errorf("%s is %d px wide (%v)", icon.Src, image.Width, err)
		}
	}
	for _, link := range regexp.MustCompile(`<link rel="(?:manifest|apple-touch-icon)" href="([^"]+)"`).FindAllSubmatch(site[pageName], -1) {
		if site[string(link[1])] == nil {
			t.Errorf("the page links to %s, which is missing", link[1])
		}
	}
	for name, content := range site {
		if name != serviceWorkerName && !bytes.Contains(site[serviceWorkerName], []byte(`"`+name+`":"`+integrity(content))) {
			t.Errorf("the service worker does not keep %s", name)
		}
	}
}
