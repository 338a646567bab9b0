package roster

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/text"
)

var errBinary = lang.Errorf("the file has binary data in it, so it is not text or CSV; save the list as CSV or .xlsx, or paste the names")

// readEncoded reads a text file. It asks about the encoding only if the doubt touches the players.
func readEncoded(data []byte, opt Options) (List, error) {
	readings, err := decode(data, opt.Encoding)
	if errors.Is(err, text.ErrBinary) {
		return List{}, errBinary
	} else if err != nil {
		return List{}, err
	}
	if err := refuseMarkup(readings[0].Text); err != nil {
		return List{}, err
	}
	var lists []List
	for i, reading := range readings {
		list, err := readText(reading.Text, opt)
		if err != nil && i == 0 {
			return List{}, err
		}
		list.Encoding = reading.Encoding
		isNew := !slices.ContainsFunc(lists, func(l List) bool { return slices.Equal(l.Players, list.Players) })
		if err == nil && isNew && (i == 0 || len(list.Players) > 0) {
			lists = append(lists, list)
		}
	}
	if len(lists) > 1 {
		return List{}, askEncoding(lists)
	}
	return lists[0], nil
}

func decode(data []byte, encoding string) ([]text.Reading, error) {
	if encoding != "" {
		reading, err := text.DecodeAs(data, encoding)
		return []text.Reading{reading}, err
	}
	// One letter can be a heading, or part of a name, in any encoding.
	return text.Readings(data, func(word string) bool {
		return utf8.RuneCountInString(word) > 1 && readHeading(word).field != unknownField
	})
}

// askEncoding shows, for each reading, a few of the players that come out differently in another.
func askEncoding(lists []List) *Question {
	const shown = 2
	q := &Question{ask: func(p *lang.Printer) string {
		return p.Sprintf("The file does not say which alphabet it uses. Which spelling is right?")
	}}
	readings := map[Player]int{}
	for _, list := range lists {
		counted := map[Player]bool{}
		for _, player := range list.Players {
			if !counted[player] {
				counted[player] = true
				readings[player]++
			}
		}
	}
	for _, list := range lists {
		players := slices.DeleteFunc(slices.Clone(list.Players), func(p Player) bool { return readings[p] == len(lists) })
		slices.SortStableFunc(players, func(a, b Player) int { return readings[a] - readings[b] })
		var samples []string
		for _, player := range players[:min(len(players), shown)] {
			if len(player.Name) == utf8.RuneCountInString(player.Name) {
				player.Name = joinWords(player.Name, player.Group) // the doubt is in the group
			}
			samples = append(samples, shorten(player.Name))
		}
		names := strings.Join(samples, ", ")
		q.Choices = append(q.Choices, Choice{Option: optionEncoding, Value: list.Encoding, label: func(p *lang.Printer) string {
			script := scriptName(p, list.Encoding)
			return p.Sprintf("“%s” (%s)", names, script)
		}})
	}
	return q
}

// Encodings are the choices to offer beside a list whose Encoding is set.
func Encodings() []Choice {
	var choices []Choice
	for _, encoding := range text.Encodings() {
		choices = append(choices, Choice{Option: optionEncoding, Value: encoding, label: func(p *lang.Printer) string {
			script := scriptName(p, encoding)
			return p.Sprintf("%s (%s)", script, encoding)
		}})
	}
	return choices
}

func scriptName(p *lang.Printer, encoding string) string {
	switch encoding {
	case "windows-1250", "ibm852", "iso-8859-2":
		return p.Sprintf("Central European")
	case "windows-1251", "ibm866", "koi8-r":
		return p.Sprintf("Cyrillic")
	case "windows-1253":
		return p.Sprintf("Greek")
	case "windows-1254":
		return p.Sprintf("Turkish")
	case "windows-1255":
		return p.Sprintf("Hebrew")
	case "windows-1256":
		return p.Sprintf("Arabic")
	case "windows-1257":
		return p.Sprintf("Baltic")
	case "windows-1258":
		return p.Sprintf("Vietnamese")
	case "windows-874":
		return p.Sprintf("Thai")
	case "gbk":
		return p.Sprintf("Simplified Chinese")
	case "big5":
		return p.Sprintf("Traditional Chinese")
	case "shift_jis":
		return p.Sprintf("Japanese")
	case "euc-kr":
		return p.Sprintf("Korean")
	}
	return p.Sprintf("Western European")
}
