package filegame

import (
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// This file reads from a match's moves what its state does not show.

// lastRow is the row and the dice of the throw that the last move made, or kept.
func (o *Options) lastRow(m game.Match) (gamefile.Row, game.Move) {
	last, _ := m.Last()
	if last.Turn.Throw == nil {
		last, _ = m.Rewind(m.Len() - 1).Last()
	}
	return o.rowOf(last.Turn.Throw.Name(), last.Move), last.Move
}

func isVoid(calls []game.Call) bool {
	return slices.ContainsFunc(calls, func(c game.Call) bool { return c.Name == gamefile.CallVoid })
}

// gains is what a row adds to one counter, by side. With no player, each side is both.
func gains(row gamefile.Row, dice game.Move, player game.Side, counter string) (sum [2]int) {
	amount := func(changes []gamefile.Change) int {
		if i := slices.IndexFunc(changes, func(c gamefile.Change) bool { return c.Counter == counter }); i >= 0 {
			return changes[i].Amount.For(dice)
		}
		return 0
	}
	sum = [2]int{amount(row.First), amount(row.Second)}
	for side := range sum {
		if game.Side(side) != player.Other() {
			sum[side] += amount(row.Player)
		}
		if game.Side(side) != player {
			sum[side] += amount(row.Opponent)
		}
	}
	return sum
}

// turnsDone counts the turns that are over: a roll and every throw that follows from it are one.
func (o *Options) turnsDone(s style.Scene) (turns int) {
	var thrown game.Play
	for n, move := range s.Log() {
		if move.Turn.Throw != nil {
			thrown = move
		}
		stood := len(move.Calls) > 0 && move.Calls[0].Name != gamefile.CallReroll
		if stood && (isVoid(move.Calls) || o.rowOf(thrown.Turn.Throw.Name(), thrown.Move).Then == "" || s.Over() && n == s.Len()-1) {
			turns++
		}
	}
	return turns
}

func rerollsUsed(s style.Scene) (used [2]int) {
	for _, move := range s.Log() {
		if len(move.Calls) > 0 && move.Calls[0].Name == gamefile.CallReroll {
			used[move.Calls[0].Side]++
		}
	}
	return used
}

// currentRound is the round under way, or the one in which the match ended, counted from 1.
func currentRound(s style.Scene) int {
	if s.Over() && slices.ContainsFunc(s.Calls(), func(c game.Call) bool { return c.Name == gamefile.CallRound }) {
		return s.Sheet().Closed()
	}
	return s.Sheet().Closed() + 1
}
