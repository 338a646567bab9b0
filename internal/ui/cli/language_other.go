//go:build !windows

package cli

// systemLanguages is empty, because the environment says it all.
func systemLanguages() []string { return nil }
