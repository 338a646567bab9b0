// Licences prints the licences of all the code in the dicebout program, for its packages to carry.
// Run it inside the repository:
//
//	go run ./cmd/licences
package main

import (
	"context"
	"fmt"
	"os"

	"github.com/dicebout/dicebout/internal/host/licences"
	"github.com/dicebout/dicebout/internal/host/toolchain"
)

func main() {
	// Each system links a few modules of its own. These are the ones in .goreleaser.yaml.
	var platforms []toolchain.Platform
	for _, system := range []string{"linux", "darwin", "windows"} {
		platforms = append(platforms, toolchain.Platform{OS: system, Arch: "amd64"}, toolchain.Platform{OS: system, Arch: "arm64"})
	}
	notices, err := licences.Collect(context.Background(), "github.com/dicebout/dicebout/cmd/dicebout", platforms...)
	if err == nil {
		_, err = fmt.Print(licences.Text(notices))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "licences:", err)
		os.Exit(1)
	}
}
