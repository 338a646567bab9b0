package desk

import (
	"cmp"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// gameUpload is the field for choosing a game file. Once read, the game travels in [sport.FileField].
const gameUpload = "game-upload"

// readGame always gives a game to show. A file counts only when it is new, so that another game can
// then be picked, and it stays on offer meanwhile.
func (s *setup) readGame(catalogue *sport.Catalogue) (*sport.Sport, error) {
	sent := s.form.sent
	s.games, s.starters = catalogue.All(), catalogue.Starters()
	if sent.Get(sport.FileField) != "" {
		s.ownGame, _ = catalogue.Open(sport.FileName, sent) // if it is the chosen game, its fault is reported below
	}
	file := []byte(sent.Get(gameUpload))
	if s.gameFile = digest(file); s.gameFile != "" && s.gameFile != sent.Get("game-read") {
		game, err := catalogue.ReadGame(file)
		if err == nil {
			s.ownGame = game
			return game, nil
		}
		s.gameFile, s.refused[gameUpload] = "", event.Errorf(event.ErrRefused, "%v", err)
	}
	game, err := catalogue.Open(cmp.Or(sent.Get("game"), s.games[0].Name), sent)
	if err != nil {
		return s.games[0], err
	}
	return game, nil
}

// otherGames are those that are offered after the built-in ones.
func (s *setup) otherGames() []*sport.Sport {
	if s.ownGame == nil || s.ownGame.Name != sport.FileName {
		return s.starters
	}
	return append([]*sport.Sport{s.ownGame}, s.starters...)
}

// readRules always leaves rules to show. The option fields count only if they were drawn for this
// game, and a file of house rules only when it is new, so that its rules can then be changed.
func (s *setup) readRules(catalogue *sport.Catalogue) error {
	sent := s.form.sent
	game, refused := s.readGame(catalogue)
	file := []byte(sent.Get("rules-file"))
	s.rules, s.rulesFile = game.Standard(), digest(file)
	hasOptions := game.File() == nil
	if hasOptions && refused == nil && cmp.Or(sent.Get("rules-for"), game.Name) == game.Name {
		s.rules, refused = components.ReadRules(game, sent)
	}
	if hasOptions && s.rulesFile != "" && s.rulesFile != sent.Get("rules-read") {
		if rules, err := readRulesFile(game, file); err != nil {
			s.rulesFile, s.refused["rules-file"] = "", event.Errorf(event.ErrRefused, "%v", err)
		} else {
			s.rules, refused = rules, nil
		}
	}
	s.options = components.NewOptionsForm(s.p, s.rules, sent, refused)
	if refused != nil {
		return event.Errorf(event.ErrRefused, "%v", refused)
	}
	return nil
}

func readRulesFile(game *sport.Sport, file []byte) (*sport.Rules, error) {
	settings, err := game.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return game.Rules(settings...)
}
