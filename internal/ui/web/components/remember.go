package components

import (
	"fmt"
	"sync"

	"github.com/dicebout/dicebout/internal/sport"
)

// Checking that house rules can end takes a small solve, which every roll would otherwise repeat.
var remembered struct {
	sync.Mutex
	rules map[string]*sport.Rules
}

// rememberedRules is [sport.Sport.Rules], which it keeps for a few recent sets of settings.
func rememberedRules(s *sport.Sport, settings []sport.Setting) (*sport.Rules, error) {
	const mostKept, longestKey = 64, 4096
	key := fmt.Sprintf("%p %q", s, settings)
	remembered.Lock()
	rules := remembered.rules[key]
	remembered.Unlock()
	if rules != nil {
		return rules, nil
	}
	rules, err := s.Rules(settings...)
	if err != nil || len(key) > longestKey {
		return rules, err
	}
	remembered.Lock()
	defer remembered.Unlock()
	if len(remembered.rules)%mostKept == 0 {
		remembered.rules = map[string]*sport.Rules{}
	}
	remembered.rules[key] = rules
	return rules, nil
}
