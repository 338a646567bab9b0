package spreadsheet

import (
	"errors"
	"io"
)

// Available reports whether this build can write workbooks. The library would add megabytes to the
// single file.
const Available = false

// Write refuses.
func Write(io.Writer, ...Sheet) error { return errors.ErrUnsupported }
