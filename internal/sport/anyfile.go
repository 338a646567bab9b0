package sport

import "strings"

// ReadRules reads a file that someone has picked: a game file, or house rules. House rules that do
// not name their game are taken to be for the given sport.
func (c *Catalogue) ReadRules(data []byte, otherwise *Sport) (*Rules, error) {
	file, err := decodeTOML(data)
	if err != nil {
		return nil, err
	}
	s := otherwise
	switch name, isNamed := file["game"].(string); {
	case isNamed:
		s, err = c.Find(strings.ToLower(strings.TrimSpace(name)))
	case file["title"] != nil || file["counters"] != nil || s.file != nil:
		if s, err = c.ReadGame(data); err == nil {
			return s.Standard(), nil
		}
	}
	if err != nil {
		return nil, err
	}
	settings, err := s.ReadFile(data)
	if err != nil {
		return nil, err
	}
	return s.Rules(settings...)
}
