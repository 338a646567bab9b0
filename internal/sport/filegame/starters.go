package filegame

import (
	"embed"

	"github.com/dicebout/dicebout/gamefile"
)

//go:embed starters/*.toml
var starters embed.FS

// StarterNames lists the game files that come with the program.
func StarterNames() []string { return []string{"wrestling", "darts", "handball", "archery"} }

// Starter reads one of them.
func Starter(name string) (*gamefile.Rules, error) {
	source, err := starters.ReadFile("starters/" + name + ".toml")
	if err != nil {
		return nil, err
	}
	return gamefile.Read(string(source))
}
