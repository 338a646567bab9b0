package casual

import (
	"errors"
	"net/http"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/text"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

const rulesFileField = "rules-file"

// openInLab leads to the lab for an uploaded file's rules. If the file is refused, the lab stays as it
// was, with the reason beside the field.
func (a app) openInLab(w http.ResponseWriter, r *http.Request) {
	a.aboutSport(func(w http.ResponseWriter, lab request) {
		rules, err := a.uploadedRules(w, r, lab.rules.Sport)
		if err != nil {
			a.showLab(lab, err)
			return
		}
		w.Header().Set("Location", components.RulesAddress("/lab", rules))
		w.WriteHeader(http.StatusSeeOther)
	})(w, r)
}

func (a app) uploadedRules(w http.ResponseWriter, r *http.Request, current *sport.Sport) (*sport.Rules, error) {
	const formOverhead = 4096
	r.Body = http.MaxBytesReader(w, r.Body, text.MaxFile+formOverhead)
	file, header, err := r.FormFile(rulesFileField)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, text.ErrTooLarge
	} else if err != nil {
		return nil, lang.Errorf("choose a file first")
	}
	defer file.Close()
	data, err := text.ReadAll(file)
	if err != nil {
		return nil, err
	}
	if name := text.Clean(header.Filename); len(data) == 0 {
		return nil, lang.Errorf("the file %.60q is empty", name)
	}
	return a.Catalogue.ReadRules(data, current)
}
