package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// The upper halves of the code pages that Excel saves CSV in. Having them here spares the
// WebAssembly build all the others, which x/text/encoding/charmap would bring.
const (
	windows1252 = "€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ\u00a0¡¢£¤¥¦§¨©ª«¬\u00ad®¯°±²³´µ¶·¸¹º»¼½¾¿" +
		"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ"
	macintosh = "ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø" +
		"¿¡¬√ƒ≈∆«»…\u00a0ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\uf8ffÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ"
	dos850 = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐" +
		"└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0"
)

// A codePage has the character for each byte from 0x80 up.
type codePage []rune

func (p codePage) rune(b byte) rune {
	if b < utf8.RuneSelf {
		return rune(b)
	}
	return p[b-utf8.RuneSelf]
}

// guessCodePage is Windows-1252, unless that garbles a word and another page garbles none.
func guessCodePage(data []byte) codePage {
	for _, page := range []string{windows1252, macintosh, dos850} {
		if p := codePage(page); !p.garbles(data) {
			return p
		}
	}
	return codePage(windows1252)
}

func (p codePage) garbles(data []byte) bool {
	before := ' '
	for i, b := range data {
		r, after := p.rune(b), ' '
		if i+1 < len(data) {
			after = p.rune(data[i+1])
		}
		if b >= utf8.RuneSelf && outOfPlace(before, r, after) {
			return true
		}
		before = r
	}
	return false
}

func outOfPlace(before, r, after rune) bool {
	switch {
	case r == utf8.RuneError:
		return true
	case unicode.IsUpper(r):
		return unicode.IsLower(before) || unicode.IsUpper(before) && unicode.IsLower(after)
	case unicode.IsLetter(r), !unicode.IsLetter(before):
		return false
	case unicode.IsLetter(after):
		return !strings.ContainsRune("’‘´–—·\u00a0\u00ad", r)
	}
	return !strings.ContainsRune("’”“»…–—°™®²³\u00a0", r)
}
