package judo

import (
	"math/big"

	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/judo"
	"github.com/dicebout/dicebout/odds"
)

func (v voice) questions(s *odds.Solution) []style.Answer {
	p := v.P
	ways, nth := style.Ways(v.Game, judo.Shido), p.Ordinal(v.o.ShidoLimit)
	difference := p.Sprintf("Ippon is a whole point and wins at once. A waza-ari is half a point, so you need two.")
	shido := p.Plural(ways, "A penalty for a feeble attack; the chart gives one %d time in 36. It scores nothing, but your %s loses the match.",
		"A penalty for a feeble attack; the chart gives one %d times in 36. It scores nothing, but your %s loses the match.", ways, nth)
	golden := p.Sprintf("Extra time, played when the waza-ari are level after regular time. Any score wins it.")
	if s != nil {
		often := func(ending string) string { return style.Often(p, v.About(), style.Ends(s, ending)) }
		byIppon, byHalves, byPenalties := often(judo.Ippon), often(judo.TwoWazaAri), often(judo.HansokuMake)
		difference = style.Paragraph(difference, p.Sprintf("An ippon roll ends %s.", byIppon), p.Sprintf("Two waza-ari end %s.", byHalves))
		shido = style.Paragraph(shido, p.Sprintf("That happens in %s.", byPenalties))
		golden = style.Paragraph(golden, v.goldenScoreNeeded(s.Calls(judo.GoldenScore)))
	}
	return []style.Answer{
		{Question: p.Sprintf("What is the difference between ippon and waza-ari?"),
			Text: style.If(v.has(judo.Ippon) && v.has(judo.WazaAri, judo.Counter), difference)},
		{Question: p.Sprintf("What is a shido?"), Text: style.If(v.has(judo.Shido), shido)},
		{Question: p.Sprintf("What is golden score, and how often is it needed?"), Text: golden},
		{Question: p.Sprintf("Does it pay to attack?"), Text: v.attacking()},
	}
}

func (v voice) goldenScoreNeeded(chance *big.Rat) string {
	if chance.Sign() == 0 {
		return v.P.Sprintf("Under these rules it is never needed.")
	}
	often := style.Often(v.P, v.About(), chance)
	return v.P.Sprintf("It is needed in %s.", often)
}

func (v voice) attacking() string {
	p := v.P
	attacker, defender, shido := style.Ways(v.Game, judo.WazaAri, judo.Ippon), style.Ways(v.Game, judo.Counter), style.Ways(v.Game, judo.Shido)
	verdict := p.Sprintf("Yes.")
	if attacker <= defender {
		verdict = p.Sprintf("Not on this chart.")
	}
	return style.Paragraph(verdict, p.Sprintf("Of the 36 rolls, the attacker scores on %d and the defender on %d.", attacker, defender),
		style.If(shido > 0, p.Sprintf("The attacker also risks a shido on %d.", shido)))
}
