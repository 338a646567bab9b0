package paper

import "fmt"

// fillingRows is the class that makes a table's rows fill so many millimetres. Rows that need more
// than their share keep what they need. The program sets this height because browsers do not agree on
// how to stretch a table: Firefox does not stretch one at all when it prints.
func (d *Document) fillingRows(room float64, needs []float64, least float64) string {
	const step = 0.5
	each := least
	for len(needs) > 0 && totalHeight(needs, each+step) <= room {
		each += step
	}
	class := fmt.Sprint("rows", int(10*each))
	d.rowRules[class] = fmt.Sprintf(".%s tbody tr { height: %.1fmm }\n", class, each)
	return class
}

// totalHeight is that of rows which each have what they need, and at least so many millimetres.
func totalHeight(needs []float64, least float64) (total float64) {
	for _, need := range needs {
		total += max(least, need)
	}
	return total
}
