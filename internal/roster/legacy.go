package roster

import "github.com/dicebout/dicebout/internal/lang"

// Ask is Say in English.
func (q *Question) Ask() string { return q.Say(lang.English) }

// Label is Say in English.
func (c Choice) Label() string { return c.Say(lang.English) }

// Why is the reason in English.
func (s Skipped) Why() string { return s.Reason.Say(lang.English) }
