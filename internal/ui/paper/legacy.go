package paper

import (
	"net/http"

	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
)

func Handler() http.Handler {
	return NewHandler(sport.NewCatalogue(analysis.New()), func(*http.Request) *lang.Printer { return lang.English })
}

func Kinds() []Kind { return Menu(lang.English) }
