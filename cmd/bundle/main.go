// Bundle builds the web app as one HTML file, or as a site that can be installed. Run it inside the
// repository:
//
//	go run ./cmd/bundle -o dicebout.html
//	go run ./cmd/bundle --site public
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"github.com/dicebout/dicebout/internal/host/singlefile"
)

func main() {
	file := flag.String("o", "", "the `file` to write (default dicebout.html, unless --site is given)")
	site := flag.String("site", "", "write a web app that can be installed into this `folder`")
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "bundle: name the file with -o, as in -o %s\n", flag.Arg(0))
		os.Exit(2)
	}
	if *file == "" && *site == "" {
		*file = "dicebout.html"
	}
	var err error
	if *file != "" {
		err = writeFile(*file)
	}
	if *site != "" && err == nil {
		err = writeSite(*site)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "bundle:", err)
		os.Exit(1)
	}
}

func writeFile(path string) error {
	page, err := singlefile.Build(context.Background())
	if err != nil {
		return err
	}
	if err := os.WriteFile(path, page, 0o644); err != nil {
		return err
	}
	fmt.Printf("Wrote %s (%.2f MB).\n", path, float64(len(page))/1e6)
	return nil
}

func writeSite(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	files, err := singlefile.BuildSite(context.Background())
	if err != nil {
		return err
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o644); err != nil {
			return err
		}
	}
	fmt.Printf("Wrote %d files into %s. Put them on a host that has HTTPS.\n", len(files), dir)
	return nil
}
