package roster

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/dicebout/dicebout/internal/lang"
)

// exports are lists as schools' systems write them, by the kind of fault that they invite.
var exports = map[string][]example{
	"nobody is dropped for looking like a heading": {
		{"Ada Okafor\nDa Nome\nBen Hill", "Ada Okafor; Da Nome; Ben Hill"},
		{"La Nombre\nAda Okafor\nBen Hill", "La Nombre; Ada Okafor; Ben Hill"},
		{"Ada Okafor\nNimi\nKind Naam\nBen Hill\nGiven", "Ada Okafor; Nimi; Kind Naam; Ben Hill; Given"},
		{"Ada\nNev\nGiven\nMentor\nSum\nLista\nTa\nMedia\nBen\nNimi", "Ada; Nev; Given; Mentor; Sum; Lista; Ta; Media; Ben; Nimi"},
		{"Ada\n\nBen\n\nNimi\n\nCy", "Ada; Ben; Nimi; Cy"},
		{"1. Ada Okafor\n2. Nome Player\n3. Ben Hill", "Ada Okafor; Nome Player; Ben Hill"},
		{"Ada Okafor\nSig Hansen\nSig. Rossi\nBen Hill", "Ada Okafor; Sig Hansen; Ben Hill"},
		{"Klas Berg\nAda Okafor", "Klas Berg; Ada Okafor"},
		{"Ada,8A\nNimi,8B\nBen,8A\nCy,8B", "Ada/8A; Nimi/8B; Ben/8A; Cy/8B"},
		{"Nimi,8B\nBen,8A\nCy,8B", "Nimi/8B; Ben/8A; Cy/8B"},
		{"Ada,Okafor\nGrace,Last\nBen,Hill\nTom,Moss", "Ada Okafor; Grace Last; Ben Hill; Tom Moss"},
		{"Given,Last,8A\nAda,Okafor,8B\nBen,Hill,8A\nTom,Moss,8B", "Given Last/8A; Ada Okafor/8B; Ben Hill/8A; Tom Moss/8B"},
		{"Name,Class\nAda,8A\nSum,8B\nNimi,8A\nBen School,\nCy,8B", "Ada/8A; Sum/8B; Nimi/8A; Ben School; Cy/8B"},
		{"Name,Code,Kind,Class\nAda,n/a,Student,8A\nBen,7,Student,8B", "Ada/8A; Ben/8B"},
		{"Name,House,\nAda,Oak,first\nBen,Ash,", "Ada/Oak; Ben/Ash"},
		{"Nom,Prénom\nSurname,Forename\nOkafor,Ada", "Ada Okafor"},
		{"Name,Class\nNimi,8A\nAda,8B", "Nimi/8A; Ada/8B"},
		{"First name,Last name\nGiven,Moss\nAda,Last\nBen,Hill", "Given Moss; Ada Last; Ben Hill"},
		{"Mme Lane\nPrénom\nAda\nBen", "Ada; Ben"},
		{"Name\nAda\nBen\nName\nCy", "Ada; Ben; Cy"},
	},
	"namesakes are kept": {
		{"Pupil no,Tutor e-mail,Name\n1,t@example.org,Sam\n2,t@example.org,Sam", "Sam; Sam"},
		{"Name,Email,Class\nSam,t@example.org,8A\nAda,t@example.org,8A\nSam,t@example.org,8B", "Sam/8A; Ada/8A; Sam/8B"},
		{"Name,Contact,Class\nSam,t@example.org,8A\nSam,t@example.org,8B", "Sam/8A; Sam/8B"},
		{"Name,Klassenlehrer\nSam,t@example.org\nSam,t@example.org", "Sam; Sam"},
		{"Sam Lee,8A,t@example.org\nAda Okafor,8A,t@example.org\nSam Lee,8A,t@example.org", "Sam Lee/8A; Ada Okafor/8A; Sam Lee/8A"},
		{"ID,Name,Email\n1,Sam Lee,office@example.org\n2,Sam Lee,office@example.org\n3,Ada,a@example.org", "Sam Lee; Sam Lee; Ada"},
		{"Name,Email\nAda Lee,lees@example.org\nBen Lee,lees@example.org", "Ada Lee; Ben Lee"},
		{"Student No,Name,Class\n1,Sam,8A\n2,Ada,8A\n1,Sam,8B\n2,Ben,8B", "Sam/8A; Ada/8A; Sam/8B; Ben/8B"},
		{"No,Name,Class\n1,Sam,8A\n1,Sam,8B", "Sam/8A; Sam/8B"},
		{"School ID,Class ID,Name\nS1,C1,Sam Lee\nS1,C1,Sam Lee", "Sam Lee; Sam Lee"},
		{"Name,Born,Course\nSam Lee,01/02/2014,Art\nSam Lee,03/04/2014,Maths", "Sam Lee; Sam Lee"},
		{"Timestamp,Name,Class\n9:01,Sam,8A\n9:02,Sam,8B", "Sam/8A; Sam/8B"},
		{"Name,Last login\nSam Lee,4 May 9:01\nSam Lee,5 May 9:02", "Sam Lee; Sam Lee"},
		{"Name,Parent\nSam Lee,Una Lee\nSam Lee,Rex Lee\nAda Okafor,Eve Okafor", "Sam Lee; Sam Lee; Ada Okafor"},
		{"Name,Class\nSam,8A\nSam,8A\nAda,8A\nAda,8B", "Sam/8A; Sam/8A; Ada/8A; Ada/8B"},
		{"Name,Class\nSam,8A\n\nClass,Name\n8B,Sam", "Sam/8A; Sam/8B"},
	},
	"nobody is doubled": {
		{"Name (Original Name),User Email,Join Time,Leave Time,Duration (Minutes),Guest\n" +
			"Ian Moss (Host),i@example.org,04/05/2026 09:00,04/05/2026 09:45,45,No\n" +
			"Ada Okafor,,04/05/2026 09:01,04/05/2026 09:20,19,Yes\nB-man (Ben Müller),,04/05/2026 09:01,04/05/2026 09:45,44,Yes\n" +
			"ada okafor,,04/05/2026 09:22,04/05/2026 09:45,23,Yes", "Ada Okafor; Ben Müller"},
		{"Full Name\tUser Action\tTimestamp\nAda Okafor\tJoined\t5/4/2026, 9:00:01 AM\nBen Müller\tJoined\t5/4/2026, 9:00:09 AM\n" +
			"Ada Okafor\tLeft\t5/4/2026, 9:10:00 AM\nAda Okafor\tJoined\t5/4/2026, 9:12:00 AM", "Ada Okafor; Ben Müller"},
		{"ID,Name,Beitrittszeit\n1,Ada,09:01\n2,Ben,09:02\n3,Ada,09:30", "Ada; Ben"},
		{"Date,Name,Attendance\n04/05/2026,Ada,Absent\n04/05/2026,Ben,Present\n05/05/2026,Ada,Present\n05/05/2026,Ben,Present", "Ada; Ben"},
		{"Name,Email,Join time\nAda,a@example.org,9:01\nAda Okafor,A@example.org,9:05", "Ada Okafor"},
		{"Participants\nName,First join,Role\nIan Moss,9:00,Organizer\nAda Okafor,9:01,Attendee\n\nReactions\nName,Reaction\nIan Moss,Like\nAda Okafor,Wave", "Ada Okafor"},
		{"UPN,Surname,Forename,Contact email\nA1,Okafor,Ada,m@example.org\nA1,Okafor,Ada,d@example.org\nA2,Okafor,Ada,x@example.org", "Ada Okafor; Ada Okafor"},
		{"Student Number,Name,Section\n7,Ada,Maths 8\n8,Ben,Maths 8\n7,Ada,Art 8", "Ada/Maths 8; Ben/Maths 8"},
		{"NAME,JOIN TIME\nAda,9:01\nName,Left at\nAda,9:40", "Ada"},
		{"Student ID,Name\n7,Ada Lee\n7,Ada Ｌｅｅ", "Ada Lee"},
		{"ID,Name,Course\n7,Ada,Maths\n7,Ada,Art\n8,Ada,Maths", "Ada; Ada"},
		{"Schülernummer;Nachname;Vorname;Elternteil\n7;Okafor;Ada;Eve\n7;Okafor;Ada;Rex", "Ada Okafor"},
		{"学籍番号,氏名,科目\n7,佐藤 翔太,数学\n7,佐藤 翔太,国語\n8,鈴木 花,数学", "佐藤 翔太; 鈴木 花"},
		{"Student,Student name,Club\nS7,Ada,Chess\nS7,Ada,Judo", "Ada/Chess"},
		{"Pupil,Class,Who,Phone\nAda Okafor,8A,Mother,0100\nAda Okafor,8A,Father,0101\nBen Müller,8B,Mother,0102", "Ada Okafor/8A; Ben Müller/8B"},
		{"Student ID,Name,Course,Status\n7,Ada,Art,Dropped\n7,Ada,Maths,Active\n8,Ben,Art,Dropped", "Ada"},
	},
	"names are whole": {
		{"Surname,Preferred surname,Forename\nOkafor,,Ada\nMiller,Müller,Ben\nde Vries,,Chloé", three},
		{"Legal Surname,Legal Forename,Preferred Surname,Preferred Forename\nOkafor,Adaeze,,Ada\nMiller,Ben,Müller,\nde Vries,Chloé,,", three},
		{"Nom;Nom d'usage;Prénom\nOkafor;Okafor;Ada\nMiller;Müller;Ben\nde Vries;de Vries;Chloé", three},
		{"Nom de naissance;Nom d'usage;Prénom\nOkafor;;Ada\nMiller;Müller;Ben\nde Vries;;Chloé", three},
		{"Name;Vorname;Rufname\nOkafor;Ada;\nMüller;Benedikt;Ben\nde Vries;Chloé;", three},
		{"Name,Preferred surname\nAda Okafor,\nBen Müller,Hill\nChloé de Vries,", three},
		{"Full name,First name,Last name\nAda Okafor,Ada,Okafor\nBen Müller,,\nChloé de Vries,Chloé,", three},
		{"No,Name,,Class\n,Last,First,\n1,Okafor,Ada,8A\n2,Müller,Ben,8B\n3,de Vries,Chloé,8A", threeGrouped},
		{"Class,Pupil,,Parent,\n,Surname,Forename,Surname,Forename\n8A,Okafor,Ada,Okafor,Eve\n8B,Müller,Ben,Hill,Rex\n8A,de Vries,Chloé,Lee,Una", threeGrouped},
		{"No,Name,,Class\n1,Okafor,Ada,8A\n2,Müller,Ben,8B\n3,de Vries,Chloé,8A", threeGrouped},
		{"Name,Class,Marks,\n,,Test 1,Test 2\nAda Okafor,8A,1,2\nBen Müller,8B,3,4\nChloé de Vries,8A,5,6", threeGrouped},
		{"Nom de famille;Prénom 1;Prénom 2\nOkafor;Ada;Eve\nHill;Ben;", "Ada Okafor; Ben Hill"},
		{"氏名（漢字）,氏名（カナ）\n佐藤 翔太,サトウ ショウタ", "佐藤 翔太"},
		{"姓,名,組\n佐藤,翔太,1\n鈴木,花,2", "佐藤 翔太/1; 鈴木 花/2"},
		{"Ada Okafor (Guest)\nBen Müller [External] (he/him)\nChloé de Vries (Non vérifié)\nIan Moss (Co-host)", three},
		{"Name,Class\n\"Okafor, Ada (Gast)\",8A\nBob (Robert) Lee,8B\nCy Hill (Cyril),8A", "Ada Okafor/8A; Bob (Robert) Lee/8B; Cy Hill (Cyril)/8A"},
	},
	"lists side by side are all read": {
		{"No,Name,,No,Name\n1,Ada Okafor,,3,Chloé de Vries\n2,Ben Müller,,4,", three},
		{"Surname,Forename,Class,Surname,Forename,Class\nOkafor,Ada,8A,de Vries,Chloé,8A\nMüller,Ben,8B,,,", threeGrouped},
		{"8A,,,8B,\nNo,Name,,No,Name\n1,Ada,,1,Cy\n2,Ben,,2,Di\n,,,3,Ed", "Ada/8A; Ben/8A; Cy/8B; Di/8B; Ed/8B"},
		{"No,Boys,No,Girls\n1,Ben Hill,1,Ada Okafor\n2,Cy Moss,2,Di Lane", "Ben Hill; Cy Moss; Ada Okafor; Di Lane"},
		{"Boys,,Girls\nBen,,Ada\nCy,,", "Ben; Cy; Ada"},
		{"Name,,Name,,Name\nAda,,Cy,,\nBen,,,,", "Ada; Ben; Cy"},
		{"1,Ada Okafor,3,Chloé de Vries\n2,Ben Müller,,", three},
		{"Ada Okafor\t\tChloé de Vries\nBen Müller\t\tDi Lane", three + "; Di Lane"},
		{"Name,Email,Parent name,Email\nAda,a@example.org,Eve,e@example.org", "Ada"},
	},
	"leavers and absentees are left out": {
		{"Name,Enrolment status\nAda,Current\nBen,Withdrawn (moved away)\nCy,Not enrolled\nDi,Off roll\nEd,", "Ada; Ed"},
		{"Nome;Situação do aluno\nAda;Ativo\nBen;Transferido\nCy;Remanejada\nDi;BAIXA - TRANSFERÊNCIA", "Ada"},
		{"Name,Date of leaving\nAda,\nBen,04/05/2020\nCy,31/07/2099\nDi,01/01/1900", "Ada; Cy; Di"},
		{"Nom;Prénom;Date de sortie\nOkafor;Ada;\nHill;Ben;2020-05-04", "Ada Okafor"},
		{"Name;Austrittsdatum\nAda;31.07.2020\nBen;31.07.2020", "Ada; Ben"},
		{"Name,Left\nAda,\nBen,Y", "Ada"},
		{"Name,Is active\nAda,TRUE\nBen,FALSE", "Ada"},
		{"Name,Attendance\nAda,Present\nBen,Absent\nCy,Late", "Ada; Cy"},
		{"Name,Status\nAda,\nBen,absent", "Ada"},
		{"Name,Present\nAda,Y\nBen,N\nCy,", "Ada; Cy"},
		{"Name,Absent\nAda,\nBen,x\nCy,no", "Ada; Cy"},
		{"Name,Class,4 May\nAda,8A,Present\nBen,8B,Absent", "Ada/8A"},
		{"Ada Okafor,present\nDi Lane,absent\nBen Müller,present\nChloé de Vries,present", three},
		{"Name,Notes\nAda,\nBen,absent\nCy,needs a pencil\nDi,sits at the front", "Ada; Cy; Di"},
		{"Ada\nBen (absent)\nCy - Absent\nDi [away]\nEd (left)\nFlo", "Ada; Flo"},
		{"Ada, Ben (absent), Cy", "Ada; Cy"},
		{"Ada Okafor\nBen Müller\nDi Lane - absent\nChloé de Vries", three},
		{"Ada\nBen\n\nAbsent today:\nCy\n\nLeavers\nDi", "Ada; Ben"},
		{"Name,Class\nAda,8A\nBen,8B\nLeavers,\nCy,8A", "Ada/8A; Ben/8B"},
		// These say nothing about today.
		{"Name,Absent,Attendance\nAda,0,100%\nBen,3,91%\nCy,1,97%", "Ada; Ben; Cy"},
		{"Name,Mon,Tue\nAda,Absent,Present\nBen,Present,Absent", "Ada; Ben"},
		{"Name,Last leave\nAda,3/04/20 9:48\nBen,\nCy,3/04/20 9:50", "Ada; Ben; Cy"},
		{"Name,Hand\nAda,Left\nBen,Left\nCy,Right", "Ada; Ben; Cy"},
		{"Name,Parent status\nAda,Inactive\nBen,Active", "Ada; Ben"},
	},
	"classes are found": {
		{"Élève;Classe de rattachement\nAda Okafor;8A\nBen Müller;8B\nChloé de Vries;8A", threeGrouped},
		{"Name,Class teacher,Current class\nAda Okafor,Moss,8A\nBen Müller,Moss,8B\nChloé de Vries,Moss,8A", threeGrouped},
		{"Name,Stammgruppe\nAda Okafor,8A\nBen Müller,8B\nChloé de Vries,8A", threeGrouped},
		{"Name,Target level,Time online\nAda Okafor,5a,47m\nBen Müller,4b,3m\nChloé de Vries,5c,12m", three},
		{"Class,Name\n8A,Ada\n,Ben\n8B,Cy", "Ada/8A; Ben/8A; Cy/8B"},
		{"Name,Class\nAda,8A\nBen,\nCy,8B\nDi,", "Ada/8A; Ben/8A; Cy/8B; Di/8B"},
		{"Class,Name\n8A,Ada\n,Ben\n8A,Cy", "Ada/8A; Ben; Cy/8A"},
		{"No,Name\nClass 8A,\n1,Ada\n2,Ben\nClass 8B,\n1,Cy", "Ada/Class 8A; Ben/Class 8A; Cy/Class 8B"},
		{"8A,\nNo,Name\n1,Ada\n8B,\nNo,Name\n1,Cy", "Ada/8A; Cy/8B"},
		{"Name,Class\nAda,3.0\nBen,3.10\nCy,３\nDi,3E+00", "Ada/3; Ben/3.10; Cy/3; Di/3"},
		{"8A,\nNo,Name\n1,Ada\n2,Cy", "Ada; Cy"},
		{"번호,성명,반\n1,김민준,2\n2,이서연,3", "김민준/2; 이서연/3"},
		{"学号,学生姓名,班级\n1,王芳,一班\n2,李伟,二班", "王芳/一班; 李伟/二班"},
		{"出席番号,児童氏名,ふりがな,学級\n1,佐藤 翔太,さとう しょうた,2", "佐藤 翔太/2"},
		{"SIRA;ADI;SOYADI;SINIFI\n1;Ayşe;Yılmaz;6-A\n2;İbrahim;Doğan;6-B", "Ayşe Yılmaz/6-A; İbrahim Doğan/6-B"},
		{"Öğrenci No;Adı Soyadı;Sınıf/Şube\n1;Ayşe Yılmaz;6-A", "Ayşe Yılmaz/6-A"},
		{"№;Фамилия;Имя;Отчество;Класс\n1;Ким;Анна;Ивановна;5А", "Анна Ким/5А"},
	},
}

func TestExports(t *testing.T) {
	for kind, examples := range exports {
		t.Run(kind, func(t *testing.T) {
			for _, e := range examples {
				expect(t, e.in, Options{}, e.want)
			}
		})
	}
}

func TestKeepAllKeepsPeopleButNotHeaders(t *testing.T) {
	for _, e := range []example{
		{"Name\nAda\nMr Moss\nBen (absent)", "Ada; Mr Moss; Ben"},
		{"Cup 2026\nStudent name\nAda", "Cup 2026; Ada"},
		{"Name,Status\nAda,Absent\nName,Status\nBen,Left", "Ada; Ben"},
		{"Student ID,Name\n1,Ada\n1,Ada", "Ada; Ada"},
	} {
		expect(t, e.in, Options{KeepAll: true}, e.want)
	}
	expect(t, book(t, "List\nName\nAda"), Options{KeepAll: true}, "Ada")
}

func TestManyUnexplainedRepeatsAreAskedAbout(t *testing.T) {
	const in = "Name,Parent\nAda Okafor,Eve\nAda Okafor,Rex\nBen Müller,Una\nBen Müller,Jan"
	refuse(t, in, Options{}, "2 names are on more than one line")
	expect(t, in, Options{Repeats: repeatsMerge}, "Ada Okafor; Ben Müller")
	expect(t, in, Options{Repeats: repeatsKeep}, "Ada Okafor; Ada Okafor; Ben Müller; Ben Müller")
	refuse(t, in, Options{Repeats: "maybe"}, "use merge or keep")
}

func encoded(t *testing.T, s, encoding string) string {
	t.Helper()
	e, err := htmlindex.Get(encoding)
	must(t, err)
	s, err = e.NewEncoder().String(s)
	must(t, err)
	return s
}

func TestEncodings(t *testing.T) {
	for encoding, e := range map[string]example{
		"windows-1250": {"Příjmení;Jméno;Třída\nKočí;Eva;6.A", "Eva Kočí/6.A"},
		"windows-1251": {"ФИО;Класс\nКим Анна;5А", "Ким Анна/5А"},
		"windows-1254": {"Adı;Soyadı\nAli;Şen", "Ali Şen"},
		"gbk":          {"姓名\n谢英", "谢英"},
		"big5":         {"座號,姓名\n1,陳怡君", "陳怡君"},
		"shift_jis":    {"氏名,組\n髙橋　凛,1", "髙橋 凛/1"},
		"euc-kr":       {"이름,반\n김민준,2", "김민준/2"},
	} {
		in := encoded(t, e.in, encoding)
		expect(t, in, Options{}, e.want)
		if list, _ := Read([]byte(in), Options{}); list.Encoding != encoding {
			t.Errorf("%s was said to be %q", encoding, list.Encoding)
		}
	}
	refuse(t, "Ada", Options{Encoding: "klingon"}, "there is no encoding")
}

func TestADoubtfulEncodingIsAskedAbout(t *testing.T) {
	in := encoded(t, "Ada Okafor\nPetra Kőnig", "windows-1250")
	refuse(t, in, Options{}, "--encoding windows-1250 for “Petra Kőnig” (Central European)")
	refuse(t, in, Options{}, "--encoding windows-1252 for “Petra Kõnig” (Western European)")
	expect(t, in, Options{Encoding: "windows-1250"}, "Ada Okafor; Petra Kőnig")
	// The doubt is only in a column that is thrown away.
	expect(t, encoded(t, "Name,Parent\nAda,Petra Kőnig", "windows-1250"), Options{}, "Ada")
}

func TestNotes(t *testing.T) {
	for in, want := range map[string]string{
		"Name,Class\nAda,8A": "",
		"8A\nAda\n8B\nBen":   "",
		"Ada\nMrs Lane\nBen": "1 line was left out: staff or another adult, not a pupil.",
		"ID,Name,Status\n1,Ada,\n1,Ada,\n2,Ben,Absent\n3,Cy,Absent\n4,Di,Left": "4 lines were left out: " +
			"the same pupil as on another line (1); marked absent (2); not in the class at present (1).",
		"?ucja Go??b\nAda?\nWr\ufffdbel": "2 names have lost letters. Save the list again as .xlsx or “CSV UTF-8”.",
	} {
		list, err := Read([]byte(in), Options{})
		if got := strings.Join(list.Notes(lang.English), " "); err != nil || got != want {
			t.Errorf("%q: got %q, %v; want %q", in, got, err, want)
		}
	}
	list, _ := Read([]byte("Name,Class,Status\nAda,8A,\nBen,8B,Absent\nCy,8A,Left"), Options{})
	if !slices.Equal(list.Absent, []Player{{"Ben", "8B"}}) {
		t.Errorf("absent: %v", list.Absent)
	}
	refuse(t, "Ada (absent)\nBen (absent)", Options{}, "everybody on the list is marked as absent")
}

func TestEverythingIsWordedByThePrinter(t *testing.T) {
	p := lang.Marked()
	var said []string
	for _, in := range []string{
		"", "%PDF-1.7", "Name,Name\nAda,Eve", "Nkem,Okafor\nTegan,Moss", "Petra K\xf5nig", "Ada\n" + strings.Repeat("é", 81),
		"Ada\nMrs Lane\nBen (absent)\nC?y", book(t, "8A\nName\nAda", "8B\nName\nCy"),
	} {
		list, err := Read([]byte(in), Options{})
		if q, ok := errors.AsType[*Question](err); ok {
			said = append(said, q.Say(p))
			for _, c := range q.Choices {
				said = append(said, c.Say(p))
			}
		} else if err != nil {
			said = append(said, p.Error(err))
		}
		said = append(said, list.Notes(p)...)
		for _, s := range list.Skipped {
			said = append(said, s.Say(p))
		}
	}
	if stray := lang.Unmarked(strings.Join(said, "")); stray != "" || len(said) < 20 {
		t.Errorf("%q bypassed the printer, in %d messages", stray, len(said))
	}
}

// A word that is not in the form of a key could never match.
func TestVocabulariesHoldKeys(t *testing.T) {
	all := []vocabulary{
		pupilWords, contactWords, notGroupWords, idWords, pupilIDWords, birthWords, logWords, leavingWords, attendanceWords,
		staffWords, systemTags, leaverWords, absentWords, presentWords, yesWords, noWords, titleWords, closings, givenNames,
	}
	for _, k := range knownHeadings {
		all = append(all, k.words)
	}
	for _, v := range all {
		for word := range strings.FieldsSeq(string(v)) {
			if key(word) != word {
				t.Errorf("%q should be %q", word, key(word))
			}
		}
	}
}
