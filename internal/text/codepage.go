package text

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// codePages has the characters for bytes 0x80 to 0xff in Windows-1252, and in the MS-DOS code pages
// that browsers cannot decode.
var codePages = map[string]string{
	Western: "€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ\u00a0¡¢£¤¥¦§¨©ª«¬\u00ad®¯°±²³´µ¶·¸¹º»¼½¾¿" +
		"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ",
	"ibm850": "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐" +
		"└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0",
	"ibm852": "ÇüéâäůćçłëŐőîŹÄĆÉĹĺôöĽľŚśÖÜŤťŁ×čáíóúĄąŽžĘę¬źČş«»░▒▓│┤ÁÂĚŞ╣║╗╝Żż┐" +
		"└┴┬├─┼Ăă╚╔╩╦╠═╬¤đĐĎËďŇÍÎě┘┌█▄ŢŮ▀ÓßÔŃńňŠšŔÚŕŰýÝţ´\u00ad˝˛ˇ˘§÷¸°¨˙űŘř■\u00a0",
}

// A decoder turns bytes into UTF-8, with U+FFFD for those that mean nothing.
type decoder func([]byte) string

// findDecoder is nil for an unknown encoding.
func findDecoder(name string) decoder {
	page, ok := codePages[name]
	if !ok {
		return platformDecoder(name)
	}
	upperHalf := []rune(page)
	return func(data []byte) string {
		var out strings.Builder
		for _, b := range data {
			if b < utf8.RuneSelf {
				out.WriteByte(b)
			} else {
				out.WriteRune(upperHalf[b-utf8.RuneSelf])
			}
		}
		return out.String()
	}
}

// repairUTF8 undoes what Excel does to a UTF-8 file without a byte order mark: it reads each byte as
// Windows-1252, and then saves "Zoë" as "ZoÃ«".
func repairUTF8(s string) string {
	upperHalf := []rune(codePages[Western])
	var original []byte
	for _, r := range s {
		if r < 0xa0 { // Windows passes the five unassigned bytes through
			original = append(original, byte(r))
			continue
		}
		at := slices.Index(upperHalf, r)
		if at < 0 || r == utf8.RuneError {
			return s
		}
		original = append(original, byte(utf8.RuneSelf+at))
	}
	if len(original) == len(s) || !utf8.Valid(original) {
		return s
	}
	repaired := string(original)
	if textCost(string(sample(original)), nil).total >= textCost(string(sample([]byte(s))), nil).total {
		return s
	}
	return repaired
}
