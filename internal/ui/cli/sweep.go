package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/odds"
)

// sweepBytes is a whole sweep's budget, in the solver's own measure of states and number size.
const sweepBytes = 400 << 20

// mostSweepRows is more than any one option has values.
const mostSweepRows = 1000

// A sweep is the odds for every combination of some options' values.
type sweep struct {
	options []string
	rows    []sweepRow
}

type sweepRow struct {
	oddsOf
	// values has one for each of the sweep's options.
	values []string
}

func printSweep(cmd *cobra.Command, r *sport.Rules, specs []string, format string, exact bool) error {
	s, err := newSweep(r, specs)
	if err != nil {
		return wrongCall(err)
	}
	if s, err = solving(cmd, s.solve); err != nil {
		return err
	}
	switch format {
	case formatJSON:
		return printJSON(cmd, s.json())
	case formatCSV, formatXLSX:
		rows := s.csv()
		return printTable(cmd, format, "Sweep", rows, rows[0]...)
	}
	return printText(cmd, s.text(r, exact))
}

func newSweep(r *sport.Rules, specs []string) (sweep, error) {
	s, combinations := sweep{}, [][]string{nil}
	for _, spec := range specs {
		option, values, err := parseSweep(r, spec)
		switch {
		case err != nil:
			return s, err
		case slices.Contains(s.options, option):
			return s, fmt.Errorf("--sweep names %.40s twice: give all its values at once, as in NAME=3,6,12", option)
		case len(combinations)*len(values) > mostSweepRows:
			return s, fmt.Errorf("--sweep would give more than %d rows: give fewer values", mostSweepRows)
		}
		var longer [][]string
		for _, combination := range combinations {
			for _, value := range values {
				longer = append(longer, append(slices.Clone(combination), value))
			}
		}
		s.options, combinations = append(s.options, option), longer
	}
	for _, values := range combinations {
		var settings []sport.Setting
		for i, value := range values {
			settings = append(settings, sport.Setting{Name: s.options[i], Value: value})
		}
		rules, err := r.With(settings...)
		if err != nil {
			return s, fmt.Errorf("--sweep: %w", err)
		}
		s.rows = append(s.rows, sweepRow{oddsOf{rules: rules}, values})
	}
	return s, nil
}

// parseSweep reads "rounds=1..12", "rounds=3,6,12", "points.hook=1..4" or a switch's name.
func parseSweep(r *sport.Rules, spec string) (name string, values []string, err error) {
	name, list, _ := strings.Cut(strings.TrimLeft(spec, "-"), "=")
	values = strings.Split(list, ",")
	var option game.Option
	for _, o := range r.Options() {
		if o.Name == name {
			option = o
		}
	}
	from, to, isRange := strings.Cut(list, "..")
	low, lowErr := strconv.Atoi(from)
	high, highErr := strconv.Atoi(to)
	switch {
	case list == "" && option.Switch != nil:
		values = []string{"false", "true"}
	case slices.Contains(values, "") || isRange && (lowErr != nil || highErr != nil || low > high):
		return "", nil, fmt.Errorf("--sweep cannot be %.40q: give an option and rising values, as in NAME=1..12 or NAME=3,6,12", spec)
	case isRange:
		values = nil
		// The first value that is out of range refuses the rest.
		for n := low; n <= high && len(values) < mostSweepRows; n++ {
			if n%max(option.Step, 1) == 0 || low == high {
				values = append(values, strconv.Itoa(n))
			}
		}
	}
	if values == nil {
		return "", nil, fmt.Errorf("--sweep %.40s has no value in it that is %s", spec, option.Range())
	}
	return name, values, nil
}

func (s sweep) solve(ctx context.Context) (sweep, error) {
	spent := 0
	for i := range s.rows {
		row := &s.rows[i]
		solution, err := row.rules.Odds().Solve(ctx)
		if i > 0 && (errors.Is(err, odds.ErrTooLarge) || err == nil && spent+solution.Bytes() > sweepBytes) {
			return s, fmt.Errorf("this sweep is too large to solve at once; stopping at %s=%s would work",
				strings.Join(s.options, ","), strings.Join(s.rows[i-1].values, ","))
		}
		if row.oddsOf, err = row.solve(ctx, false); err != nil {
			return s, err
		}
		spent += solution.Bytes()
	}
	return s, nil
}

// columns lists the figures that a sweep shows, as section and key.
func (s sweep) columns() [][2]string {
	var columns [][2]string
	for _, section := range []string{"result", "endings", "averages"} {
		for _, o := range s.rows {
			for _, row := range o.report.Table(section).Shown() {
				if c := [2]string{section, row.Key}; !slices.Contains(columns, c) && c != [2]string{"endings", game.Draw} {
					columns = append(columns, c)
				}
			}
		}
	}
	return columns
}

func (s sweep) json() object {
	rows := make([]object, len(s.rows))
	for i, row := range s.rows {
		values := object{}
		for at, value := range row.values {
			if n, err := strconv.Atoi(value); err == nil {
				set(values, s.options[at], n)
			} else {
				set(values, s.options[at], value)
			}
		}
		rows[i] = row.json()
		rows[i]["value"] = values[s.options[len(s.options)-1]]
		set(rows[i], "values", values)
	}
	all := object{}
	set(all, "sweep", s.options[len(s.options)-1])
	set(all, "sweeps", s.options)
	set(all, "rows", rows)
	return all
}

func (s sweep) csv() [][]string {
	header := slices.Clone(s.options)
	for _, c := range s.columns() {
		header = append(header, c[0]+"."+c[1])
	}
	rows := [][]string{header}
	for _, o := range s.rows {
		row := slices.Clone(o.values)
		for _, path := range header[len(s.options):] {
			row = append(row, fmt.Sprint(figure.Float(o.report.Figure(path))))
		}
		rows = append(rows, row)
	}
	return rows
}

// text heads each column with its key, broken at the last hyphen to save room.
func (s sweep) text(r *sport.Rules, exact bool) string {
	columns := s.columns()
	cells := make([][]string, 2+len(s.rows))
	headings := slices.Clone(s.options)
	for _, c := range columns {
		headings = append(headings, c[1])
	}
	for _, key := range headings {
		cut := strings.LastIndex(key, "-") + 1
		if strings.Count(key, "-") > 1 {
			cut = strings.Index(key, "-") + 1
		}
		cells[0], cells[1] = append(cells[0], key[:cut]), append(cells[1], key[cut:])
	}
	for i, o := range s.rows {
		cells[2+i] = slices.Clone(o.values)
		for _, c := range columns {
			x := o.report.Figure(c[0] + "." + c[1])
			cell := lang.English.Percent(x, 1)
			if c[0] == "averages" {
				cell = x.FloatString(2)
			}
			cells[2+i] = append(cells[2+i], cell)
		}
	}
	var b strings.Builder
	hang(&b, "", fmt.Sprintf("%s, by %s", heading(r.Words(lang.English)), lang.English.And(s.options)))
	for i, row := range alignRight(cells) {
		line(&b, row)
		for _, c := range columns {
			if exact && i >= 2 {
				line(&b, "  "+c[1])
				fraction(&b, s.rows[i-2].report.Figure(c[0]+"."+c[1]).RatString())
			}
		}
	}
	return b.String()
}
