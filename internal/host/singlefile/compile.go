package singlefile

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/dicebout/dicebout/internal/host/toolchain"
)

const enginePackage = "github.com/dicebout/dicebout/internal/host/singlefile/engine"

// compileEngine is the engine as gzipped WebAssembly. Gzip is what every browser can unpack.
func compileEngine(ctx context.Context) ([]byte, error) {
	dir, err := os.MkdirTemp("", "dicebout-engine")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "engine.wasm")
	if _, err := toolchain.Browser.Go(ctx, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", path, enginePackage); err != nil {
		return nil, fmt.Errorf("the engine did not compile; this must be run inside dicebout's source: %w", err)
	}
	wasm, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err = w.Write(wasm)
	err = errors.Join(err, w.Close())
	return packed.Bytes(), err
}

// runtimeSupport is the script that runs Go's WebAssembly. It must come from the same toolchain.
func runtimeSupport(ctx context.Context) (string, error) {
	root, err := toolchain.Root(ctx)
	if err != nil {
		return "", err
	}
	script, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return "", fmt.Errorf("this copy of Go lacks its WebAssembly support: %w", err)
	}
	return string(script), nil
}
