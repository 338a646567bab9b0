package roster

import "testing"

var pasted = []example{
	{"Ada Okafor\n\n  Ben   Müller \nChloé de Vries", three},
	{"Ada Okafor, Ben Müller, Chloé de Vries", three},
	{"Ada Okafor;Ben Müller;Chloé de Vries;", three},
	{"Ada Okafor\tBen Müller\tChloé de Vries", three},
	{"Ada Okafor,\nBen Müller,\nChloé de Vries", three},
	{`"Ada Okafor","Ben Müller","Chloé de Vries"`, three},
	{"Ada Okafor, Ben Müller and Chloé de Vries.", three},
	{"Ada Okafor, Ben Müller, and Chloé de Vries", three},
	{"Ada Okafor, Ben Müller\nChloé de Vries", three},
	{"Okafor, Ada; Müller, Ben; de Vries, Chloé", three},
	{"Ada Okafor\nMüller, Ben\nChloé de Vries", three},
	{"1. Okafor, Ada\n2. Müller, Ben\n3. de Vries, Chloé", three},
	{"• Ada Okafor\n•\tBen Müller\n\uf0b7\tChloé de Vries", three},
	{"- Ada Okafor\n* Ben Müller\n– Chloé de Vries", three},
	{"-Ada Okafor\n-Ben Müller\n-Chloé de Vries", three},
	{"o\tAda Okafor\no\tBen Müller\no\tChloé de Vries", three},
	{"1) Ada Okafor\n(2) Ben Müller\n3 - Chloé de Vries", three},
	{"1 Ada Okafor\n2 Ben Müller\n3 Chloé de Vries", three},
	{"1.\tAda Okafor\n2.\tBen Müller\n3.\tChloé de Vries", three},
	{"a) Ada Okafor\nb) Ben Müller\nc) Chloé de Vries", three},
	{"1. Ada Okafor, 2. Ben Müller, 3. Chloé de Vries", three},
	{"1) Ada Okafor 2) Ben Müller 3) Chloé de Vries", three},
	{"1. Ada Okafor    2. Ben Müller\n3. Chloé de Vries", three},
	{"• Ada Okafor • Ben Müller • Chloé de Vries", three},
	{"1. Ada 3. Cy\n2. Ben 4. Di", "Ada; Cy; Ben; Di"},
	{"Autumn Cup\n1. Ada Okafor\n2. Ben Müller\n3. Chloé de Vries", three},
	{"Class 8A\n--------\nAda Okafor\nBen Müller\nChloé de Vries\nTotal: 3", three},
	{"Year 8 maths, Monday\nTeacher: Ian Moss\nNames:\nAda Okafor\nBen Müller\nChloé de Vries\nAbsent: Di Lane", three},
	{"Teachers\nIan Moss\nEve Lane\nStudents\nAda Okafor\nBen Müller\nChloé de Vries", three},
	{"Mrs Lane\nAda Okafor\nIan Moss (teacher)\nBen Müller\nChloé de Vries\nStudent, Test\nTest Student", three},
	{"Ada Okafor <a@example.org>; Ben Müller <b@example.org>; Chloé de Vries <c@example.org>;", three},
	{`To: "Okafor, Ada" <a@example.org>, 'Ben Müller' <b@example.org>, x@example.org, Chloé de Vries <c@example.org>`, three},
	{"Okafor, Ada <a@example.org>;\nMüller, Ben <b@example.org>;\nde Vries, Chloé <c@example.org>", three},
	{"Ada Okafor <a@example.org>; Ben Müller <b@example.org>;\nChloé de Vries <c@example.org>; <d@example.org>", three},
	{"Ada Okafor a@example.org\nBen Müller (02/03/2019)\nChloé de Vries - needs her inhaler", three},
	{"Ada Okafor (8A)\nBen Müller (8B)\nChloé de Vries (8A)", threeGrouped},
	{"Ada Okafor 8A\nBen Müller 8B\nChloé de Vries 8A", threeGrouped},
	{"> Ada Okafor\n> Ben Müller\n> Chloé de Vries", three},
	{"From: Ian Moss <i@example.org>\nSent: Monday, 3 May 2031 09:12\nTo: Eve Lane <e@example.org>\nSubject: Friday\n\n" +
		"Hi Eve,\n\nSorry for the delay, here is the list:\n\nAda Okafor\nBen Müller\nChloé de Vries\n\n" +
		"Let me know if that is all.\n\nKind regards,\nIan Moss\nHead of Maths", three},
	{"Hello,\nThe players are Ada Okafor, Ben Müller and Chloé de Vries.\nThanks, Ian", three},
	{"Bonjour,\nVoici les élèves : Ada Okafor, Ben Müller et Chloé de Vries\nCordialement\nIan", three},
	{"Ada, Ben, Cy,\nDi, Ed and Flo", "Ada; Ben; Cy; Di; Ed; Flo"},
	{"Ada, Ben, Cy\nDi, Ed, Flo", "Ada; Ben; Cy; Di; Ed; Flo"},
	{"Ada, Ben, Cy\nDi, Ed", "Ada; Ben; Cy; Di; Ed"},
	{"Ada, Ben; Cy\tDi\nEd", "Ada; Ben; Cy; Di; Ed"},
	{"Ada Okafor, Ben Müller\nEmma Lane, Tom Moss", "Ada Okafor; Ben Müller; Emma Lane; Tom Moss"},
	{"Ada, Ben", "Ada; Ben"},
	{"Ada and Ben", "Ada; Ben"},
	{"A,B,C,D", "A; B; C; D"},
	{"A\nB\nC", "A; B; C"},
	{"ada, will, ben", "ada; will; ben"},
	{"Ana, Luis y Eva", "Ana; Luis; Eva"},
	{"Ana Ruiz, Luis Ortega y Gil", "Ana Ruiz; Luis Ortega y Gil"},
	{"Bo Lee, Jr., Ada Okafor, Ben T.", "Bo Lee Jr.; Ada Okafor; Ben T."},
	{"8A\nAda\nBen\n\n8B\nCy", "Ada/8A; Ben/8A; Cy/8B"},
	{"Owls:\n- Ada\n- Ben\nFoxes:\n- Cy", "Ada/Owls; Ben/Owls; Cy/Foxes"},
	{"Red team: Ada, Ben\nBlue team: Cy and Di", "Ada/Red team; Ben/Red team; Cy/Blue team; Di/Blue team"},

	{"Player 1, Player 2, Player 3", "Player 1; Player 2; Player 3"},
	{"Player 1, Player 2\nPlayer 3, Player 4", "Player 1; Player 2; Player 3; Player 4"},
	{"Team 1, Team 2, Team 3", "Team 1; Team 2; Team 3"},
	{"Ada, Ben School, Cy, Di", "Ada; Ben School; Cy; Di"},
	{"Ada\nMerci\nBest\nLG\nBen", "Ada; Merci; Best; LG; Ben"},
	{"Ada\nBen\nThanks,\nIan", "Ada; Ben"},
	{"Beste Eva,\nAda\nBen\nGroeten\nIan", "Ada; Ben"},
	{"Ada Okafor, 8A\nBen Müller\nChloé de Vries", "Ada Okafor/8A; Ben Müller; Chloé de Vries"},
	{"Ada Okafor\nBen Müller\tneeds a seat at the front\nChloé de Vries", three},
	{"Class list\nAda Okafor\nBen Müller\nChloé de Vries", three},
	{"Class list\n04/09/2031\nAda\nBen", "Ada; Ben"},
	{"Class 8A\nYear 8 maths\nPrinted 4 May\nAda\nBen", "Ada; Ben"},
	{"Mrs Lane's class\nAda\nBen", "Ada; Ben"},
	{"Class 8A: Ada, Ben, Cy", "Ada; Ben; Cy"},
	{"Name: Ada\nName: Ben", "Ada; Ben"},
	{"Ada: 8A\nBen: 8B", "Ada/8A; Ben/8B"},
	{"Ada Okafor\t\t\nBen Müller\t\t\nChloé de Vries\t\t", three},
	{"Ada  Okafor\nBen  Müller\nChloé  de Vries", three},
	{"Nkem  Okafor\nTegan  Moss", "Nkem Okafor; Tegan Moss"},
	{"Ada Okafor - captain\nBen Müller - reserve\nChloé de Vries - reserve", three},

	// Names that look like something else.
	{"Player 1\nPlayer 2\nPlayer 3", "Player 1; Player 2; Player 3"},
	{"Player A\nPlayer B", "Player A; Player B"},
	{"Student 1\nStudent 2", "Student 1; Student 2"},
	{"Pupil 00001 Lane\nPupil 00002 Lane", "Pupil 00001 Lane; Pupil 00002 Lane"},
	{"P1\nP2\nP3", "P1; P2; P3"},
	{"Name1\nName2", "Name1; Name2"},
	{"Team 1\nTeam 2\nTeam 3", "Team 1; Team 2; Team 3"},
	{"Ada (2)\nAda\n50 Cent\nR2-D2\n🐙", "Ada (2); Ada; 50 Cent; R2-D2; 🐙"},
	{"=1+1\n+Ada\n-Ben\n@Cy\n<i>Di</i>\n=SUM(A1,A2)\nEd & Flo", "=1+1; +Ada; -Ben; @Cy; <i>Di</i>; =SUM(A1,A2); Ed & Flo"},
	{"Best, George\nPage, Ada\nGood, Ben\nMean, Cy", "George Best; Ada Page; Ben Good; Cy Mean"},
	{"Ola Nowak\nAda\nMerci Obi\nJuan de la Cruz y los Santos\nMaria das Dores\nAda Lista", "Ola Nowak; Ada; Merci Obi; Juan de la Cruz y los Santos; Maria das Dores; Ada Lista"},
	{"Beste Kaya\nMedia Ali\nAnnee Moss\nAda Sum\nBen School", "Beste Kaya; Media Ali; Annee Moss; Ada Sum; Ben School"},
	{"Mr Moss\nMrs Lane\nAda Okafor", "Mr Moss; Mrs Lane; Ada Okafor"},
	{"王芳，李伟、张敏", "王芳; 李伟; 张敏"},
	{"\x1b[31mAda\x1b[0m\nB\u202een", "Ada; Ben"},
}

func TestPastedLists(t *testing.T) {
	for _, e := range pasted {
		expect(t, e.in, Options{}, e.want)
	}
}

func TestLayouts(t *testing.T) {
	const in = "Okafor, Ada\nMüller, Ben"
	expect(t, in, Options{Layout: layoutNames}, "Okafor; Ada; Müller; Ben")
	expect(t, in, Options{Layout: layoutLines}, "Okafor, Ada; Müller, Ben")
	expect(t, "Okafor, Ada", Options{Layout: layoutLastFirst}, "Ada Okafor")
	expect(t, "1\n2\n3", Options{Layout: layoutLines}, "1; 2; 3")
	expect(t, "Ada\nMr Moss\nBen", Options{KeepAll: true}, "Ada; Mr Moss; Ben")
	expect(t, "Ada (8A)\nBen (8B)", Options{GroupColumn: NoGroup}, "Ada; Ben")
}
