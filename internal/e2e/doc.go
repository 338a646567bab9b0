// Package e2e has no code, only end-to-end tests: they run the real program and the single file, and
// use them in a browser as a person would. They run in Chromium, and also in Firefox and WebKit
// when DICEBOUT_ENGINES names them.
package e2e
