package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
)

const mostTimes = 100_000

func (app *program) rollCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "roll [DICE]",
		Short:   "Roll two dice, or any others",
		Example: "  dicebout roll\n  dicebout roll 1\n  dicebout roll 3d8 --times 10",
		Args:    takes("[DICE]"),
	}
	format, seed, times := addFormat(cmd, formatCSV), addSeed(cmd), addCount(cmd, "times", "how many times to roll", 1, mostTimes)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		dice, faces, err := parseDice(append(args, "2d6")[0])
		if err != nil {
			return err
		}
		type roll struct {
			Dice  []int `json:"dice"`
			Total int   `json:"total"`
		}
		var b strings.Builder
		rng, rolls, rows := seed.Rand(0), make([]roll, *times), [][]string{{"total"}}
		for die := range dice {
			rows[0] = append(rows[0], fmt.Sprint("die_", die+1))
		}
		for i := range rolls {
			r, shown := &rolls[i], make([]string, dice)
			for die := range shown {
				face := 1 + rng.IntN(faces)
				r.Dice, r.Total, shown[die] = append(r.Dice, face), r.Total+face, strconv.Itoa(face)
			}
			rows = append(rows, append([]string{strconv.Itoa(r.Total)}, shown...))
			if dice > 1 {
				b.WriteString(strings.Join(shown, " + ") + " = ")
			}
			line(&b, strconv.Itoa(r.Total))
		}
		return printAs(cmd, *format, b.String(), map[string][]roll{"rolls": rolls}, rows)
	}
	return cmd
}

// parseDice reads "3", "d20" or "3d8".
func parseDice(word string) (dice, faces int, err error) {
	const mostDice, mostFaces = 20, 1000
	count, sides, hasSides := strings.Cut(strings.ToLower(word), "d")
	if !hasSides {
		sides = "6"
	} else if count == "" {
		count = "1"
	}
	dice, _ = strconv.Atoi(count) // a bad number is 0 or huge, so out of range
	faces, _ = strconv.Atoi(sides)
	if dice < 1 || dice > mostDice || faces < 2 || faces > mostFaces {
		return 0, 0, wrongCallf("cannot roll %.40q: give 1 to %d dice of 2 to %d faces, as in 2 or 3d8", word, mostDice, mostFaces)
	}
	return dice, faces, nil
}

func (app *program) flipCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "flip",
		Short:   "Toss a coin",
		Example: "  dicebout flip\n  dicebout flip --times 10",
		Args:    takes(),
	}
	format, seed, times := addFormat(cmd, formatCSV), addSeed(cmd), addCount(cmd, "times", "how many times to toss", 1, mostTimes)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		rng, flips, rows := seed.Rand(0), make([]string, *times), [][]string{{"side"}}
		for i := range flips {
			flips[i] = [...]string{"heads", "tails"}[rng.IntN(2)]
			rows = append(rows, flips[i:i+1])
		}
		return printAs(cmd, *format, strings.Join(flips, "\n")+"\n", map[string][]string{"flips": flips}, rows)
	}
	return cmd
}
