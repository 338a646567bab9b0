package game

import (
	"fmt"
	"slices"
)

// The limits of a throw.
const (
	maxDice  = 8
	maxFaces = 255
	maxWays  = 1 << 16
)

// NewThrow is [NewFairDice] for dice that are fixed in the program. It panics where that fails.
func NewThrow(name string, dice, faces int) *Throw {
	t, err := NewFairDice(name, dice, faces)
	if err != nil {
		panic(fmt.Sprintf("game: cannot throw %d dice of %d faces", dice, faces))
	}
	return t
}

// NewFairDice is a throw of so many dice, each with faces numbered from 1.
// It fails on more than 8 dice, 255 faces or 65,536 ways to fall.
func NewFairDice(name string, dice, faces int) (*Throw, error) {
	if err := checkDiceCount(dice); err != nil {
		return nil, err
	}
	if err := checkFaceCount(faces); err != nil {
		return nil, err
	}
	die := make([]int, faces)
	for i := range die {
		die[i] = i + 1
	}
	return NewDice(name, slices.Repeat([][]int{die}, dice)...)
}

// NewDice is a throw of any dice, each given as the list of its faces, left die first. The dice may
// differ. A face that is listed twice comes up twice as often, which makes a loaded die.
// It fails on more than 8 dice, 255 faces or 65,536 ways to fall, and on a face outside 1 to 255.
func NewDice(name string, dice ...[]int) (*Throw, error) {
	ways, err := countWays(dice)
	if err != nil {
		return nil, err
	}
	t := &Throw{name: name, moves: make([]Move, ways), regular: true}
	run := ways // how many ways in a row show the same face of the die in hand
	for d, faces := range dice {
		t.dice, t.highest = append(t.dice, slices.Clone(faces)), max(t.highest, slices.Max(faces))
		run /= len(faces)
		for way := 0; way < ways; {
			for i, face := range faces {
				t.regular = t.regular && face == i+1 && len(faces) == len(dice[0])
				for end := way + run; way < end; way++ {
					t.moves[way] = t.moves[way].with(d, face)
				}
			}
		}
	}
	t.groupEqualMoves()
	return t, nil
}

// NewCoin is a throw of one die whose two faces are words.
func NewCoin(name, heads, tails string) *Throw {
	t := &Throw{name: name, moves: []Move{Word(heads), Word(tails)}, highest: 2}
	t.groupEqualMoves()
	return t
}

func countWays(dice [][]int) (int, error) {
	if err := checkDiceCount(len(dice)); err != nil {
		return 0, err
	}
	ways := 1
	for d, faces := range dice {
		if err := checkFaceCount(len(faces)); err != nil {
			return 0, err
		}
		for _, face := range faces {
			if face < 1 || face > maxFaces {
				return 0, fmt.Errorf("die %d cannot show %d: faces are numbered from 1 to %d", d+1, face, maxFaces)
			}
		}
		if ways *= len(faces); ways > maxWays {
			return 0, fmt.Errorf("these dice can fall in too many ways: the most is %d", maxWays)
		}
	}
	return ways, nil
}

func checkDiceCount(dice int) error {
	if dice < 1 || dice > maxDice {
		return fmt.Errorf("a throw cannot have %d dice: it must have from 1 to %d", dice, maxDice)
	}
	return nil
}

func checkFaceCount(faces int) error {
	if faces < 1 || faces > maxFaces {
		return fmt.Errorf("a die cannot have %d faces: it must have from 1 to %d", faces, maxFaces)
	}
	return nil
}
