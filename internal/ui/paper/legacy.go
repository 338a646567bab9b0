package paper

import "github.com/dicebout/dicebout/internal/lang"

func Kinds() []Kind { return Menu(lang.English) }
