package text

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
)

func saved(t *testing.T, s, name string) []byte {
	t.Helper()
	e, err := htmlindex.Get(name)
	switch name {
	case "ibm850":
		e, err = charmap.CodePage850, nil
	case "ibm852":
		e, err = charmap.CodePage852, nil
	}
	if err != nil {
		t.Fatal(err)
	}
	data, err := e.NewEncoder().Bytes([]byte(s))
	if err != nil {
		t.Fatalf("%q in %s: %v", s, name, err)
	}
	return data
}

func TestEncodingsAreToldApart(t *testing.T) {
	lists := map[string][]string{
		Western: {
			"Ada “Addy” O’Hara – 7A\nRenée", "Nº;Nome\n1ª;João", "Saša Žižek\nÉLODIE MÜLLER", "D’Ávila\nMcÉvoy",
			"Zoë", "José", "Hélène", "Müller", "Søren", "Øivind", "Inês", "Núñez", "Niccolò", "François", "Åsa", "Groß", "• Ada\n• Ben",
			"Siobhán Ní Bhriain\nÞóra Guðmundsdóttir", "Ada\u00a0Okafor", "Name,Paid (£)\nAda,£5",
		},
		"windows-1250": {
			"Paweł Dąbek\nMałgorzata Kęsik", "Jiří Dvořák\nZdeněk Kočí", "Kovačić, Ivan\nĐurić, Ana",
			"Győző Szűcs\nGergő Szőke\nÁkos Erdős", "Ştefan Bălan\nIonuţ Tănase", "PETR TĚŠAL\nŘEHOŘ ČAPEK",
		},
		"windows-1251": {"Анна Ким\nИван Ли", "Олексій Ґудзь\nЇжак Марія", "ПЕТРОВ ИВАН\nСИДОРОВА ОЛЬГА"},
		"windows-1253": {"Άννα Νίκου\nΝίκος Παππάς"},
		"windows-1254": {"Ayşe Yılmaz\nİbrahim Doğan"},
		"windows-1255": {"נועה כהן\nאיתן לוי"},
		"windows-1256": {"محمد علي\nفاطمة حسن"},
		"windows-1257": {"Jānis Bērziņš\nLīga Kalniņa", "Eglė Žukauskaitė\nRūta Petraitytė"},
		"windows-1258": {"Nguyê\u0303n Văn Đư\u0301c\nTrâ\u0300n Thi\u0323 Hương"},
		"windows-874":  {"สมชาย ใจดี\nมาลี รักเรียน"},
		"gbk":          {"王芳\n李伟\n谢英", "欧阳婧怡\n诸葛晟睿\n邬昕玥"},
		"big5":         {"陳怡君\n林志豪\n許雅婷"},
		"shift_jis":    {"佐藤 翔太\n鈴木 さくら", "髙橋　凛,ﾀｶﾊｼ ﾘﾝ\n伊藤　湊,ｲﾄｳ ﾐﾅﾄ"},
		"euc-kr":       {"김민준\n이서연\n박지우"},
		"macintosh":    {"Renée Núñez\nChloë Sørensen", "Jürgen Köhler\nAndré"},
		"ibm850":       {"Renée Núñez\nChloë Sørensen", "Jürgen Köhler\nBärbel"},
		"ibm852":       {"Jiří Dvořák\nZdeněk Kočí\nRůžena Šťastná"},
		"ibm866":       {"Анна Ким\nИван Петров"},
		"iso-8859-2":   {"Tomáš Mašek\nBožena Růžičková\nLuboš Žák"},
		"koi8-r":       {"Анна Ким\nИван Петров"},
	}
	for _, name := range Encodings() {
		if len(lists[name]) == 0 {
			t.Errorf("%s has no example", name)
		}
		for _, list := range lists[name] {
			if got, err := Readings(saved(t, list, name), nil); err != nil || len(got) != 1 || got[0].Text != list {
				t.Errorf("%s: got %q, %v; want only %q", name, got, err, list)
			}
		}
	}
}

func TestAFewLettersLeaveTheEncodingInDoubt(t *testing.T) {
	data := saved(t, "Petra Kőnig", "windows-1250")
	got, err := Readings(data, nil)
	if err != nil || len(got) < 2 || !slices.Contains(got, Reading{"windows-1250", "Petra Kőnig"}) {
		t.Errorf("got %q, %v; want a choice that has the right reading", got, err)
	}
	got, _ = Readings(data, func(word string) bool { return word == "Kőnig" })
	if len(got) != 1 || got[0].Encoding != "windows-1250" {
		t.Errorf("an expected word left %q", got)
	}
}

func TestDecodeAs(t *testing.T) {
	for _, c := range [][3]string{
		{"Łucja", "windows-1250", "CP1250"}, {"Łucja", "windows-1250", "1250"}, {"陽菜", "shift_jis", "Shift JIS"},
		{"陽菜", "euc-jp", "EUC-JP"}, {"서윤", "euc-kr", "cp949"}, {"谢英", "gbk", "gb2312"}, {"Zoë", "ibm850", "cp850"},
		{"Łucja 陽菜", "utf-8", "utf8"}, {"Łucja", "utf-8", "windows-1251"}, {"王芳", "utf-8", "gbk"}, {"王芳", "utf-16le", "utf-16"},
	} {
		if got, err := DecodeAs(saved(t, c[0], c[1]), c[2]); err != nil || got.Text != c[0] {
			t.Errorf("%q in %s, read as %s: got %q, %v", c[0], c[1], c[2], got.Text, err)
		}
	}
	if _, err := DecodeAs([]byte("Ada"), "klingon"); err == nil || !strings.Contains(err.Error(), "windows-1250") {
		t.Errorf("an unknown encoding gave %v", err)
	}
}

func TestUTF8ThatExcelGarbledIsRepaired(t *testing.T) {
	for in, want := range map[string]string{
		"ZoÃ« MuÃ±oz": "Zoë Muñoz", "Ð\u0090Ð½Ð½Ð°": "Анна", "JOSÉ’S": "JOSÉ’S", "JOÃO": "JOÃO",
	} {
		if got, err := Decode([]byte(in)); err != nil || got != want {
			t.Errorf("%q gave %q, %v; want %q", in, got, err, want)
		}
	}
}

func TestFold(t *testing.T) {
	for in, want := range map[string]string{
		"Zoë": "zoe", "Ａｄａ７": "ada7", "이름": "이름", "SINIFI": "sinifi", "Sınıfı": "sinifi", "İsim": "isim", "グループ": "グループ", "ชื่อ": "ชื่อ", "Łucja": "lucja",
	} {
		if got := Fold(in); got != want {
			t.Errorf("Fold(%q) = %q, want %q", in, got, want)
		}
	}
}
