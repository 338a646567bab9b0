package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
)

// rulesFlags are a command's GAME and RULES.
type rulesFlags struct {
	games    *sport.Catalogue
	file     string
	settings []sport.Setting
}

// addRules gives a command every game's options as flags, and --rules. Unless the command has
// checks of its own, it takes GAME as its one argument.
func (app *program) addRules(cmd *cobra.Command) *rulesFlags {
	f := &rulesFlags{games: app.games}
	cmd.Flags().StringVar(&f.file, "rules", "", "a TOML `FILE` of house rules; flags win over it")
	for _, s := range app.games.All() {
		for _, o := range s.Options() {
			if known := cmd.Flags().Lookup(o.Name); known != nil {
				if _, shared := known.Value.(*settingFlag); shared {
					continue
				}
			}
			flag := cmd.Flags().VarPF(&settingFlag{f, o.Name, o.Calls != nil}, o.Name, "", o.Help)
			if o.Switch != nil {
				flag.NoOptDefVal = "true"
			}
		}
	}
	if cmd.Args == nil {
		cmd.Args = func(cmd *cobra.Command, args []string) error {
			if err := app.checkGame(args); err != nil {
				return err
			}
			return takes("GAME")(cmd, args)
		}
		cmd.ValidArgsFunction = completeEach(app.games.Names())
	}
	return f
}

func (app *program) checkGame(args []string) error {
	if len(args) == 0 {
		return errors.New("name a game: " + lang.English.Or(app.games.Names()))
	}
	_, err := app.games.Find(args[0])
	return err
}

// rules is the game's rules under the file and then the flags.
func (f *rulesFlags) rules(cmd *cobra.Command, game string) (*sport.Rules, error) {
	s, err := f.games.Find(game)
	if err != nil {
		return nil, wrongCall(err)
	}
	var fromFile []sport.Setting
	if f.file != "" {
		if fromFile, err = readRules(cmd, s, f.file); err != nil {
			return nil, err
		}
	}
	r, err := s.Rules(slices.Concat(fromFile, f.settings)...)
	if err != nil {
		if _, alone := s.Rules(fromFile...); alone != nil && alone.Error() == err.Error() {
			return nil, fmt.Errorf("%s: %w", f.file, err)
		}
		return nil, wrongCall(err)
	}
	for _, note := range r.Words(lang.English).Notes() {
		cmd.PrintErrln("Note: " + note + ".")
	}
	return r, nil
}

func readRules(cmd *cobra.Command, s *sport.Sport, path string) ([]sport.Setting, error) {
	data, err := readFile(cmd, path)
	if err != nil {
		return nil, err
	}
	settings, err := s.ReadFile(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return settings, nil
}

// A settingFlag passes an option on as typed, since only the game can tell whether it is right.
type settingFlag struct {
	to   *rulesFlags
	name string
	// joins makes repeats one setting, so that a total given twice is noticed.
	joins bool
}

func (f *settingFlag) Set(value string) error {
	if value == "" {
		return errors.New("it needs a value")
	}
	settings := f.to.settings
	if i := slices.IndexFunc(settings, func(s sport.Setting) bool { return s.Name == f.name }); i >= 0 && f.joins {
		settings[i].Value += " " + value
	} else {
		f.to.settings = append(f.to.settings, sport.Setting{Name: f.name, Value: value})
	}
	return nil
}

func (*settingFlag) String() string { return "" }
func (*settingFlag) Type() string   { return "value" }
