package boxing

import (
	"math/big"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/odds"
)

func (v voice) questions(s *odds.Solution) []style.Answer {
	p := v.P
	return []style.Answer{
		{Question: p.Sprintf("How does a knockout happen, and how often?"), Text: v.knockoutAnswer(s)},
		{Question: p.Sprintf("How is a round scored?"), Text: style.Paragraph(v.scoring(), p.Sprintf("Punch points do not carry over to the next round."))},
		{Question: p.Sprintf("Can a fight be drawn?"), Text: v.drawAnswer(s)},
	}
}

func (v voice) knockoutAnswer(s *odds.Solution) string {
	p, downs, faces := v.P, style.Ways(v.Game, boxing.Knockdown), v.o.KnockoutFaces
	if downs*faces == 0 {
		return p.Sprintf("Under these rules it cannot.")
	}
	chance := big.NewRat(int64(downs*faces), 36*6).RatString()
	answer := p.Sprintf("You need a knockdown, %[1]d in 36, and then a failed count, %[2]d in 6. So one punch has a chance of %[1]d/36 × %[2]d/6 = %[3]s.",
		downs, faces, chance)
	if s == nil {
		return answer
	}
	often := style.Often(p, v.About(), style.Ends(s, boxing.Knockout))
	return style.Paragraph(answer, p.Sprintf("A knockout ends %s.", often))
}

func (v voice) drawAnswer(s *odds.Solution) string {
	p := v.P
	answer := p.Sprintf("Yes, when the totals on the card are equal.")
	if v.extraRounds() {
		answer = p.Sprintf("No: a level card means another round.")
	}
	if s == nil {
		return answer
	}
	level := new(big.Rat).Add(style.Ends(s, game.Draw), style.Ends(s, boxing.ExtraRounds))
	switch often := style.Often(p, v.About(), level); {
	case v.extraRounds():
		return style.Paragraph(answer, p.Sprintf("Extra rounds settle %s on the card.", often))
	case level.Sign() == 0:
		return p.Sprintf("Not under these rules.")
	default:
		return style.Paragraph(answer, p.Sprintf("That is %s.", often))
	}
}
