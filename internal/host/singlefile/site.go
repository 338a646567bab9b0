package singlefile

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// The names of a site's files. site/register.js and site/service-worker.js have the first two as well.
const (
	pageName          = "index.html"
	serviceWorkerName = "service-worker.js"
	manifestName      = "manifest.webmanifest"
)

// manifestNameIn is the manifest that site/register.js links the page to while it is in a language.
func manifestNameIn(p *lang.Printer) string { return "manifest-" + p.Code() + ".webmanifest" }

const appleIconSize = 180

func iconName(size int) string { return fmt.Sprintf("icon-%d.png", size) }

// BuildSite makes the files of a web app that can be installed and then needs no network: the single
// file, a manifest in each language, icons, and a service worker that keeps them all. They work in any
// folder of a host.
func BuildSite(ctx context.Context) (map[string][]byte, error) {
	c, err := gather(ctx)
	if err != nil {
		return nil, err
	}
	return c.siteFiles(ctx)
}

func (c *contents) siteFiles(ctx context.Context) (site map[string][]byte, err error) {
	c.installable, site = true, map[string][]byte{}
	c.scripts = append(c.scripts, components.NewAsset("register.js", files, "site/register.js").Text)
	if site[pageName], err = c.render(ctx); err != nil {
		return nil, err
	}
	for _, p := range c.site.Languages {
		if site[manifestNameIn(p)], err = manifest(p); err != nil {
			return nil, err
		}
	}
	site[manifestName] = site[manifestNameIn(c.site.Languages[0])]
	for _, size := range []int{appleIconSize, 192, 512} {
		if site[iconName(size)], err = drawIcon(size); err != nil {
			return nil, err
		}
	}
	site[serviceWorkerName], err = serviceWorker(site)
	return site, err
}

func manifest(p *lang.Printer) ([]byte, error) {
	type icon struct {
		Source  string `json:"src"`
		Sizes   string `json:"sizes"`
		Type    string `json:"type"`
		Purpose string `json:"purpose"`
	}
	var icons []icon
	for _, size := range []int{192, 512} {
		icons = append(icons, icon{iconName(size), fmt.Sprintf("%dx%d", size, size), "image/png", "any maskable"})
	}
	return json.MarshalIndent(map[string]any{
		"name": "dicebout", "short_name": "dicebout", "lang": p.Tag(),
		"description": p.Sprintf("Dice judo, dice boxing and dice fencing, with their exact odds"),
		"start_url":   "./", "scope": "./", "display": "standalone",
		"background_color": "#f7f3ea", "theme_color": "#f7f3ea", "icons": icons,
	}, "", "  ")
}

// serviceWorker starts with the hash of each file. So it changes whenever they do, which is how a
// browser learns of an update.
func serviceWorker(site map[string][]byte) ([]byte, error) {
	hashes := map[string]string{}
	for name, content := range site {
		hashes[name] = integrity(content)
	}
	listed, err := json.Marshal(hashes)
	return fmt.Appendf(nil, "const SITE_FILES = %s;\n%s", listed, components.Join(files, "site/service-worker.js")), err
}
