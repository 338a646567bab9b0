// Dicebout plays dice judo, boxing and fencing, works out their exact odds, and runs them for a
// whole class.
package main

import (
	"os"

	"github.com/dicebout/dicebout/internal/ui/cli"
)

func main() { os.Exit(cli.Main()) }
