//go:build !update

package golden

// Updating reports whether this run rewrites the expected text.
const Updating = false
