package casual

import (
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// toolTabs serves the name picker until it draws toolHeading.
func toolTabs(string) []components.Link { return toolLinks(lang.English, "/tools/names") }
