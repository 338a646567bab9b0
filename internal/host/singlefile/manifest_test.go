package singlefile

import (
	"encoding/json"
	"testing"

	"github.com/dicebout/dicebout/internal/host/singlefile/app"
	"github.com/dicebout/dicebout/internal/lang/translations"
)

func TestEachLanguageHasAManifestOfTheSameApp(t *testing.T) {
	c := &contents{site: app.Site(translations.All())}
	site, err := c.siteFiles(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	descriptions := map[string]bool{}
	for _, p := range c.site.Languages {
		var m map[string]any
		if err := json.Unmarshal(site["manifest-"+p.Code()+".webmanifest"], &m); err != nil || m["lang"] != p.Tag() || m["start_url"] != "./" {
			t.Fatalf("%s: the manifest is %v (%v)", p.Code(), m, err)
		}
		descriptions[m["description"].(string)] = true
	}
	if len(descriptions) != len(c.site.Languages) {
		t.Errorf("the descriptions are %v", descriptions)
	}
}
