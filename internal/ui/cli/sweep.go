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
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/odds"
)

// sweepBytes is a whole sweep's budget, in the solver's own measure of states and number size.
const sweepBytes = 400 << 20

type sweep struct {
	option string
	values []string
	odds   []oddsOf
}

func printSweep(cmd *cobra.Command, r *sport.Rules, spec, format string, exact bool) error {
	s, err := parseSweep(r, spec)
	if err != nil {
		return wrongCall(err)
	}
	if s, err = solving(cmd, s.solve); err != nil {
		return err
	}
	switch format {
	case formatJSON:
		return printJSON(cmd, s.json())
	case formatCSV:
		return printCSV(cmd, s.csv())
	}
	return printText(cmd, s.text(r, exact))
}

// parseSweep reads "rounds=1..12", "rounds=3,6,12", "points.hook=1..4" or a switch's name.
func parseSweep(r *sport.Rules, spec string) (sweep, error) {
	name, list, _ := strings.Cut(strings.TrimLeft(spec, "-"), "=")
	s := sweep{option: name, values: strings.Split(list, ",")}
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
		s.values = []string{"false", "true"}
	case slices.Contains(s.values, "") || isRange && (lowErr != nil || highErr != nil || low > high):
		return s, fmt.Errorf("--sweep cannot be %.40q: give an option and rising values, as in NAME=1..12 or NAME=3,6,12", spec)
	case isRange:
		s.values = nil
		// No option has this many values, so the first that is out of range refuses the rest.
		const mostValues = 1000
		for n := low; n <= high && len(s.values) < mostValues; n++ {
			if n%max(option.Step, 1) == 0 || low == high {
				s.values = append(s.values, strconv.Itoa(n))
			}
		}
	}
	if s.values == nil {
		return s, fmt.Errorf("--sweep %.40s has no value in it that is %s", spec, option.Range())
	}
	for _, value := range s.values {
		rules, err := r.With(sport.Setting{Name: name, Value: value})
		if err != nil {
			return s, fmt.Errorf("--sweep: %w", err)
		}
		s.odds = append(s.odds, oddsOf{rules: rules})
	}
	return s, nil
}

func (s sweep) solve(ctx context.Context) (sweep, error) {
	spent := 0
	for i := range s.odds {
		solution, err := s.odds[i].rules.Solve(ctx)
		if i > 0 && (errors.Is(err, odds.ErrTooLarge) || err == nil && spent+solution.Bytes() > sweepBytes) {
			return s, fmt.Errorf("this sweep is too large to solve at once; stopping at %s=%s would work", s.option, s.values[i-1])
		}
		if s.odds[i], err = s.odds[i].solve(ctx, false); err != nil {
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
		for _, o := range s.odds {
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
	rows := make([]object, len(s.odds))
	for i, o := range s.odds {
		rows[i] = o.json()
		if n, err := strconv.Atoi(s.values[i]); err == nil {
			set(rows[i], "value", n)
		} else {
			set(rows[i], "value", s.values[i])
		}
	}
	all := object{}
	set(all, "sweep", s.option)
	set(all, "rows", rows)
	return all
}

func (s sweep) csv() [][]string {
	columns, header := s.columns(), []string{s.option}
	for _, c := range columns {
		header = append(header, c[0]+"."+c[1])
	}
	rows := [][]string{header}
	for i, o := range s.odds {
		row := []string{s.values[i]}
		for _, path := range header[1:] {
			row = append(row, fmt.Sprint(figure.Float(o.report.Figure(path))))
		}
		rows = append(rows, row)
	}
	return rows
}

// text heads each column with its key, broken at the last hyphen to save room.
func (s sweep) text(r *sport.Rules, exact bool) string {
	columns := s.columns()
	cells := make([][]string, 2+len(s.odds))
	for _, c := range slices.Concat([][2]string{{"", s.option}}, columns) {
		cut := strings.LastIndex(c[1], "-") + 1
		if strings.Count(c[1], "-") > 1 {
			cut = strings.Index(c[1], "-") + 1
		}
		cells[0], cells[1] = append(cells[0], c[1][:cut]), append(cells[1], c[1][cut:])
	}
	for i, o := range s.odds {
		cells[2+i] = []string{s.values[i]}
		for _, c := range columns {
			x := o.report.Figure(c[0] + "." + c[1])
			cell := figure.Percent(x, 1)
			if c[0] == "averages" {
				cell = x.FloatString(2)
			}
			cells[2+i] = append(cells[2+i], cell)
		}
	}
	var b strings.Builder
	hang(&b, "", fmt.Sprintf("%s, by %s", heading(r), s.option))
	for i, row := range alignRight(cells) {
		line(&b, row)
		for _, c := range columns {
			if exact && i >= 2 {
				line(&b, "  "+c[1])
				fraction(&b, s.odds[i-2].report.Figure(c[0]+"."+c[1]).RatString())
			}
		}
	}
	return b.String()
}

// alignRight lays out a table, with narrower gaps if it would not otherwise fit.
func alignRight(cells [][]string) []string {
	widths, total := make([]int, len(cells[0])), 0
	for column := range widths {
		for _, row := range cells {
			widths[column] = max(widths[column], len([]rune(row[column])))
		}
		total += widths[column]
	}
	gap := strings.Repeat(" ", min(max((width-total)/len(widths), 1), 2))
	lines := make([]string, len(cells))
	for i, row := range cells {
		padded := make([]string, len(row))
		for column, cell := range row {
			padded[column] = fmt.Sprintf("%*s", widths[column], cell)
		}
		lines[i] = strings.Join(padded, gap)
	}
	return lines
}
