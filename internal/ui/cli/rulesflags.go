package cli

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/text"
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
		cmd.ValidArgsFunction = app.completeGame
	}
	return f
}

func (app *program) checkGame(args []string) error {
	if len(args) == 0 {
		return lang.Errorf("name a game: %s", lang.OneOf(app.games.Names()))
	}
	if isGameFile(args[0]) {
		return nil
	}
	_, err := app.games.Find(args[0])
	return err
}

func isGameFile(game string) bool { return strings.EqualFold(filepath.Ext(game), ".toml") }

// completeGame offers the games that start with what was typed or, if there are none, game files.
func (app *program) completeGame(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	var names []string
	for _, s := range slices.Concat(app.games.All(), app.games.Starters()) {
		if strings.HasPrefix(s.Name, typed) {
			names = append(names, s.Name)
		}
	}
	if names == nil {
		return []string{"toml"}, cobra.ShellCompDirectiveFilterFileExt
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

// sport is the game with a name, or the one in a game file.
func (f *rulesFlags) sport(cmd *cobra.Command, game string) (*sport.Sport, error) {
	if !isGameFile(game) {
		s, err := f.games.Find(game)
		return s, wrongCall(err)
	}
	data, err := readFile(cmd, game)
	if err != nil {
		return nil, err
	}
	s, err := f.games.ReadGame(data)
	if err == nil {
		return s, nil
	}
	for _, builtIn := range f.games.All() {
		if _, notItsRules := builtIn.ReadFile(data); notItsRules == nil {
			return nil, lang.Errorf("%s has house rules, not a whole game: name the game too, as in %s --rules %[1]s", game, builtIn.Name)
		}
	}
	return nil, lang.Errorf("%s: %v", game, err)
}

// rules is the game's rules under the file and then the flags.
func (f *rulesFlags) rules(cmd *cobra.Command, game string) (*sport.Rules, error) {
	s, err := f.sport(cmd, game)
	if err != nil {
		return nil, err
	}
	var fromFile []sport.Setting
	if f.file != "" && s.File() != nil {
		return nil, wrongCall(lang.Errorf("%s is a game file, so it takes no house rules: edit a copy of the file instead", game))
	} else if f.file != "" {
		if fromFile, err = readRules(cmd, s, f.file); err != nil {
			return nil, err
		}
	}
	r, err := s.Rules(slices.Concat(fromFile, f.settings)...)
	if err != nil {
		if _, alone := s.Rules(fromFile...); alone != nil && alone.Error() == err.Error() {
			return nil, lang.Errorf("%s: %v", f.file, err)
		}
		return nil, wrongCall(err)
	}
	p := languageOf(cmd)
	for _, note := range r.Words(p).Notes() {
		cmd.PrintErrln(p.Sprintf("Note: %s.", text.Clean(note)))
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
		return nil, lang.Errorf("%s: %v", path, err)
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
		return lang.Errorf("it needs a value")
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
