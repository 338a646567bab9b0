package roster

import "testing"

const (
	three        = "Ada Okafor; Ben Müller; Chloé de Vries"
	threeGrouped = "Ada Okafor/8A; Ben Müller/8B; Chloé de Vries/8A"
)

func TestHeadersInManyLanguages(t *testing.T) {
	split := []string{
		"Surname;Forename;Form", "LAST NAME;FIRST NAME;HOMEROOM", "last_name;first_name;class_name",
		"StudentLastName;StudentFirstName;Section", "Pupil's surname;Pupil's first name;Tutor group",
		"Surname;Name;Group", "Legal Surname;Preferred Forename;Reg", "Surname*;First name (required);Team:",
		"Nom;Prénom;Classe", "Nom de famille;Prénom(s);Groupe", "Nom de l'élève;Prénom de l'élève;Division",
		"Name;Vorname;Klasse", "Familienname;Rufname;Gruppe", "Apellidos;Nombre;Grupo", "Apellido(s);Nombre(s);Curso",
		"Cognome;Nome;Classe", "Cognome alunno;Nome alunno;Sezione", "Achternaam;Voornaam;Klas", "Naam;Roepnaam;Groep",
		"Sobrenome;Nome;Turma", "Apelido;Nome próprio;Turma", "Nazwisko;Imię;Klasa", "Nom / Surname;Prénom / First name;Classe / Class",
	}
	for _, header := range split {
		expect(t, header+"\nOkafor;Ada;8A\nMüller;Ben;8B\nde Vries;Chloé;8A\n", Options{}, threeGrouped)
	}
	whole := []string{
		"Name", "Student", "Full name", "Student Name", "Name of pupil", "Élève", "Nom et prénom", "Schüler/in",
		"Schüler*innen", "Schülername", "Name, Vorname", "Alumno/a", "Apellidos y nombre", "Nombre del alumno", "Nominativo",
		"Cognome e nome", "Leerling", "Naam leerling", "Nome do aluno", "Aluno(a)", "Nome completo", "Name (Last, First)",
	}
	for _, header := range whole {
		expect(t, "No;"+header+";Class\n1;Okafor, Ada;8A\n2;Müller, Ben;8B\n3;Chloé de Vries;8A\n", Options{}, threeGrouped)
		expect(t, header+"\nAda Okafor\nBen Müller\nChloé de Vries\n", Options{}, three)
	}
}

var tables = []example{
	{"Parent name,Teacher name,Name\nEve Okafor,Ian Moss,Ada Okafor\nJan Müller,Ian Moss,Ben Müller", "Ada Okafor; Ben Müller"},
	{"Name,Preferred name\nAda Okafor,Addy\nBen Müller,", "Ada Okafor; Ben Müller"},
	{"Name,First name\nAda Okafor,Ada\nBen Müller,Ben", "Ada Okafor; Ben Müller"},
	{"Student,Name\n10441,Ada Okafor\n10442,Ben Müller", "Ada Okafor; Ben Müller"},
	{"Voornaam,Tussenvoegsel,Achternaam\nChloé,de,Vries\nBen,,Müller", "Chloé de Vries; Ben Müller"},
	{"Primer apellido;Segundo apellido;Nombre\nRuiz;Gil;Ana\nSanz;;Luis", "Ana Ruiz Gil; Luis Sanz"},
	{"First name,Last name\nAda,Okafor\nSukarno,\nBen,Page\nDee,List", "Ada Okafor; Sukarno; Ben Page; Dee List"},
	{"Last, First\nOkafor, Ada\nMüller, Ben", "Ada Okafor; Ben Müller"},
	{"Name\nOkafor, Ada\nMüller, Ben\nde Vries, Chloé", three},
	{"Name\n\"Okafor, Ada\"", "Ada Okafor"},
	{"Name,Group\nOkafor, Ada,8A\nBen Müller,8B", "Ada Okafor/8A; Ben Müller/8B"},
	{"Name,Group\n\"King, Martin, Jr.\",8A\n\"Bo Lee, Jr.\",8B", "Martin King Jr./8A; Bo Lee Jr./8B"},
	{"Name,Group\n\"Bobby\" Lee,8A\n\"Ada Okafor,8B\nBen Müller,8A", `"Bobby" Lee/8A; "Ada Okafor/8B; Ben Müller/8A`},
	{"Name,Note,Group\nAda Okafor,\"two\nlines\",8A\nBen Müller,,=\"8E1\"", "Ada Okafor/8A; Ben Müller/8E1"},
	{"Name,Class,Team\nAda,8A,Red\nBen,8A,Blue", "Ada/Red; Ben/Blue"},
	{"Name,Class,Groups\nAda,8A,\nBen,8B,", "Ada/8A; Ben/8B"},
	{"Name,Grade,Sex\nAda,A,F\nBen,B,M", "Ada; Ben"},
	{"Name,Group\nPlayer 1,Group 1\nStudent 2,Group 2\nTeam Rocket,Group 1", "Player 1/Group 1; Student 2/Group 2; Team Rocket/Group 1"},
	{"Name,Group\n=1+1,x\n+Ada,x\n-Ben,x\n@Cy,x\n<b>Di</b>,x", "=1+1/x; +Ada/x; -Ben/x; @Cy/x; <b>Di</b>/x"},
	{"Hill School,,\nTeacher name:,Mrs Moss,\nClass:,8A,\n,,\nNo.,Name,Class\n1,Ada,8A\n2,Ben,8B\n,,\nTotal,2,\nPrinted 04/09/2031", "Ada/8A; Ben/8B"},
	{"Name,Mark\nAda,7\nBen,\nClass average,7\nTotal: 2\n2 pupils\nPage 1 of 1", "Ada; Ben"},
	{"Name;Rolle;Status\nIan Moss;Lehrkraft;aktiv\nAda;Schülerin;aktiv\nBen;Schüler;abgemeldet\nTest Schüler;Schüler;aktiv\nCy;;", "Ada; Cy"},
	{"Name,Roles\nIan Moss,Non-editing teacher\nAda,Student\nMrs Lane,\nBen,Student", "Ada; Ben"},
	{"Name,Role\nIan Moss,Teacher\nEve Lane,Teacher", "Ian Moss; Eve Lane"},
	{"Name,Class\nAda,8A\n\nName,Class\nBen,8B\n\nClass,Name\n8C,Cy", "Ada/8A; Ben/8B; Cy/8C"},
	{"| Name | Class |\n|---|---|\n| Ada Okafor | 8A |\n| Ben Müller | 8B |", "Ada Okafor/8A; Ben Müller/8B"},
	{"Name          Class\nAda Okafor    8A\nBen Müller    8B", "Ada Okafor/8A; Ben Müller/8B"},
	{"\"sep=|\"\nName|Class\nAda|8A", "Ada/8A"},
	{"Ονοματεπώνυμο,Βαθμός\nΆννα Νίκου,17\nΝίκος Παππάς,12", "Άννα Νίκου; Νίκος Παππάς"},
	{"Who,Class\nAda Okafor,Oak\nBen Müller,Ash", "Ada Okafor/Oak; Ben Müller/Ash"},

	{"Name,Group\nAda,8A", "Ada/8A"},
	{"Name,Group\nAda\nBen", "Ada; Ben"},
	{"Name,Group\nA,1\nB,2\nC,1", "A/1; B/2; C/1"},
	{"Name,Group\nP1,Heavy\nP2,Light", "P1/Heavy; P2/Light"},
	{"Player,Team\nP1,Owls\nP2,Foxes", "P1/Owls; P2/Foxes"},
	{"Name,Team\nAda,Teachers\nBen,Pupils\nCy,Teachers\nDi,Pupils", "Ada/Teachers; Ben/Pupils; Cy/Teachers; Di/Pupils"},
	{"Name,Position,Status\nAda,Left,\nBen,Right,", "Ada; Ben"},
	{",Name,\n,Ada,\n,Ben,", "Ada; Ben"},
	{"Students,Year 8\nName,Class\nAda,8A", "Ada/8A"},
	{"Name:,Hill School\nSurname,Forename\nOkafor,Ada", "Ada Okafor"},

	// No header.
	{"Ada Okafor,8A", "Ada Okafor/8A"},
	{"1,Ada\n2,Ben", "Ada; Ben"},
	{"1E+00,Ada,8A\n2E+00,Ben,8B", "Ada/8A; Ben/8B"},
	{"```csv\nAda,8A\nBen,8B\n```", "Ada/8A; Ben/8B"},
	{"Ada Okafor,nut allergy\nBen Müller,asthma and eczema\nChloé de Vries,asthma\nDi Lane,asthma", three + "; Di Lane"},
	{"Nkem Okafor,8A,sits at the front and left\nTegan Moss,8B,has a pen and ink", "Nkem Okafor/8A; Tegan Moss/8B"},
	{"Ada,Okafor,8A,Asthma\nBen,Müller,8B,\nChloé,de Vries,8A,", threeGrouped},
	{"Ada,Lane\nBen,Lane\nEmma,Moss\nTom,Okafor", "Ada Lane; Ben Lane; Emma Moss; Tom Okafor"},
	{"Nkem Okafor,6ème B\nTegan Moss,1º ESO A", "Nkem Okafor/6ème B; Tegan Moss/1º ESO A"},
	{"Nkem Okafor,Class 8A\nTegan Moss,Class 8B", "Nkem Okafor/Class 8A; Tegan Moss/Class 8B"},
	{"Ada Okafor,8A\nBen Müller,8B\nChloé de Vries,8A", threeGrouped},
	{"Ada Okafor, 8A\nBen Müller, 8B\nChloé de Vries, 8A", threeGrouped},
	{"Ada Okafor - 8A\nBen Müller - 8B\nChloé de Vries - 8A", threeGrouped},
	{"Autumn\n1\tOkafor\tAda\t8A\n2\tMüller\tBen\t8B\n3\tde Vries\tChloé\t8A", threeGrouped},
	{"8A;Ada;Okafor;f\n8B;Ben;Müller;m\n8A;Chloé;de Vries;f", threeGrouped},
	{"\"Okafor, Ada\",8A\n\"Müller, Ben\",8B\n\"de Vries, Chloé\",8A", threeGrouped},
	{"Okafor, Ada\t8A\nMüller, Ben\t8B\nde Vries, Chloé\t8A", threeGrouped},
	{"Ada Okafor,a@example.org,02/03/2019,F\nBen Müller,b@example.org,04/05/2019,M\nChloé de Vries,c@example.org,01/01/2019,F", three},
	{"Ada,Okafor,student\nIan,Moss,teacher\nBen,Müller,student\nChloé,de Vries,student", three},
	{"Ada,Red\nBen,Blue\nCy,Red", "Ada/Red; Ben/Blue; Cy/Red"},
	{"Ada,Oak\nBen,Ash\nCy,Oak\nDi,Ash", "Ada/Oak; Ben/Ash; Cy/Oak; Di/Ash"},
	{"Ada,-40 kg\nBen,+40 kg", "Ada/-40 kg; Ben/+40 kg"},
	{"Player 1,Red\nPlayer 2,Blue", "Player 1/Red; Player 2/Blue"},
	{"Ada,A\nBen,B\nCy,A\nDi,B", "Ada/A; Ben/B; Cy/A; Di/B"},
	{"Ada,71\nBen,64", "Ada; Ben"},
	{"OKAFOR;Nkem\nMOSS;Tegan", "Nkem OKAFOR; Tegan MOSS"},
	{"Okafor, Nkem\nMoss, Tegan", "Nkem Okafor; Tegan Moss"},
	{"Ruiz Gil, José Luis\nSanz Mora, Ana Belén", "José Luis Ruiz Gil; Ana Belén Sanz Mora"},
	{"Ada\tOkafor\nBen\tMüller\nChloé\tde Vries", three},
	{"Red team\tBlue team\nAda\tBen\nCy\tDi\nEd", "Ada/Red team; Ben/Blue team; Cy/Red team; Di/Blue team; Ed/Red team"},
}

func TestTables(t *testing.T) {
	for _, e := range tables {
		expect(t, e.in, Options{}, e.want)
	}
}

func TestChosenColumns(t *testing.T) {
	const in = "Club list\nID,Family,Known as,Belt,Class\n1,Okafor,Ada,Green,8A\n2,Müller,Ben,White,8B\n"
	for _, c := range []struct {
		opt  Options
		want string
	}{
		{Options{NameColumn: "known as"}, "Ada/8A; Ben/8B"},
		{Options{NameColumn: "C,B", GroupColumn: "belt"}, "Ada Okafor/Green; Ben Müller/White"},
		{Options{NameColumn: "3, 2", GroupColumn: "d"}, "Ada Okafor/Green; Ben Müller/White"},
		{Options{NameColumn: "Known as,Family", GroupColumn: NoGroup}, "Ada Okafor; Ben Müller"},
		{Options{NameColumn: "ID", GroupColumn: "None"}, "1; 2"},
	} {
		expect(t, in, c.opt, c.want)
	}
	expect(t, "Ada,Zed\nBen,Yan", Options{NameColumn: "1", GroupColumn: "2"}, "Ada/Zed; Ben/Yan")
	expect(t, "Ada,Zed\nBen,Yan", Options{GroupColumn: "B"}, "Ada/Zed; Ben/Yan")
	expect(t, "Who,Den\nAda,Fox\nBen,Owl", Options{NameColumn: "who", GroupColumn: "den"}, "Ada/Fox; Ben/Owl")
	expect(t, "Ada\nBen", Options{NameColumn: "A"}, "Ada; Ben")
	expect(t, "Name,Role\nIan,teacher\nAda,student", Options{KeepAll: true}, "Ian; Ada")

	refuse(t, in, Options{NameColumn: "Famly"}, "did you mean “Family”?")
	refuse(t, in, Options{GroupColumn: "9"}, "choose from A (ID), B (Family), C (Known as)")
	refuse(t, in, Options{Layout: "rows"}, "use names, last-first, lines or side-by-side")
	refuse(t, in, Options{Sheet: "2"}, "not a workbook")
}

func TestSchoolSystemsReports(t *testing.T) {
	for _, e := range []example{
		{"name\tlongName\tforeName\tklasse.name\nOkafAda\tOkafor\tAda\t5a\nMuelBen\tMüller\tBen\t5b", "Ada Okafor/5a; Ben Müller/5b"},
		{"Langname;Vorname;Kurzname;Klasse\nOkafor;Ada;OkaA;5a\nMüller;Ben;MueB;5b", "Ada Okafor/5a; Ben Müller/5b"},
		{"Name,Age group\nAda,U12\nBen,U14", "Ada/U12; Ben/U14"},
		{"الرقم,اسم الطالب,الصف\n١,محمد علي,السادس\n٢,فاطمة حسن,السادس", "محمد علي/السادس; فاطمة حسن/السادس"},
		{"2. Participants\nName\tFirst Join\tEmail\tRole\nIan Moss\t9:00\ti@example.org\tOrganizer\n" +
			"Ada Okafor\t9:01\ta@example.org\tAttendee\nAda Okafor\t9:02\ta2@example.org\tAttendee\n\n" +
			"3. In-Meeting Activities\nName\tJoin Time\tEmail\tRole\nAda Okafor\t9:01\ta@example.org\tAttendee",
			"Ada Okafor; Ada Okafor"},
	} {
		expect(t, e.in, Options{}, e.want)
	}
}
