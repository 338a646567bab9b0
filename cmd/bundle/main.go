// Bundle builds the web app as one HTML file. Run it inside the repository:
//
//	go run ./cmd/bundle -o dicebout.html
package main

import (
	"context"
	"flag"
	"fmt"
	"os"

	"github.com/dicebout/dicebout/internal/host/singlefile"
)

func main() {
	out := flag.String("o", "dicebout.html", "the `file` to write")
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "bundle: name the file with -o, as in -o %s\n", flag.Arg(0))
		os.Exit(2)
	}
	page, err := singlefile.Build(context.Background())
	if err == nil {
		err = os.WriteFile(*out, page, 0o644)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "bundle:", err)
		os.Exit(1)
	}
	fmt.Printf("Wrote %s (%.2f MB).\n", *out, float64(len(page))/1e6)
}
