// Package toolchain runs the go command, for the tools that build the single file and the packages.
// They must be run in a folder inside dicebout's source.
package toolchain

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
)

// A Platform is what a program is built for. The zero value is this computer.
type Platform struct{ OS, Arch string }

// Browser is WebAssembly in a web browser.
var Browser = Platform{"js", "wasm"}

// Go runs the go command for a platform, and returns what it printed.
func (p Platform) Go(ctx context.Context, args ...string) (string, error) {
	var stderr strings.Builder
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS="+p.OS, "GOARCH="+p.Arch, "CGO_ENABLED=0"), &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, strings.TrimSpace(stderr.String()))
	}
	return strings.TrimSpace(string(out)), nil
}

// Root is the folder where Go is installed.
func Root(ctx context.Context) (string, error) { return Platform{}.Go(ctx, "env", "GOROOT") }
