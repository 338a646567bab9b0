package paper

import (
	"net/http"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
)

// NewHandler serves GET /print/KIND/GAME.
func NewHandler(*sport.Catalogue, func(*http.Request) *lang.Printer) http.Handler { return Handler() }

// Menu lists what can be printed for any rules.
func Menu(*lang.Printer) []Kind { return Kinds() }
