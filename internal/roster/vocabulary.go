package roster

import (
	"strings"
	"unicode"

	"github.com/dicebout/dicebout/internal/text"
)

// vocabulary is a set of keys with white space between. As a constant it costs
// nothing at start-up.
type vocabulary string

func (v vocabulary) has(key string) bool {
	for rest := string(v); key != ""; {
		at := strings.Index(rest, key)
		if at < 0 {
			break
		}
		end := at + len(key)
		startsWord := at == 0 && len(rest) == len(v) || at > 0 && rest[at-1] <= ' '
		if startsWord && (end == len(rest) || rest[end] <= ' ') {
			return true
		}
		rest = rest[at+1:]
	}
	return false
}

func (v vocabulary) hasAny(keys []string) bool {
	return count(keys, v.has) > 0
}

// keys returns the words of s in lower case, without accents or punctuation.
// Of a long text it returns the start.
func keys(s string) []string {
	const enough = 400
	return strings.FieldsFunc(text.Fold(s[:min(len(s), enough)]), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}

// key makes "First name", "first_name" and "FirstName" the same.
func key(s string) string {
	return strings.Join(keys(s), "")
}

// Headers. The languages come in the order English, French, German, Spanish,
// Italian, Dutch, Portuguese, others.
const (
	givenHeaders vocabulary = `firstname firstnames first forename forenames givenname givennames given christianname fname
		prenom prenoms vorname vornamen rufname nombrepila primernombre voornaam voornamen roepnaam
		primeironome nomeproprio nomesproprios prenome
		imie imiona fornamn fornavn etunimi jmeno keresztnev prenume adı имя`
	familyHeaders vocabulary = `lastname lastnames last surname surnames familyname family lname secondname
		nomfamille nomusage nachname familienname zuname langname longname apellido apellidos primerapellido apellido1 1apellido
		1erapellido 1ºapellido apellidopaterno cognome cognomi achternaam familienaam
		sobrenome sobrenomes apelido apelidos ultimonome nomefamilia
		cognom cognoms nazwisko efternamn etternavn efternavn sukunimi prijmeni vezeteknev soyad soyadı фамилия`
	secondFamilyHeaders vocabulary = `segundoapellido apellido2 2apellido 2ºapellido 2doapellido apellidomaterno`
	infixHeaders        vocabulary = `tussenvoegsel tussenvoegsels voorvoegsel voorvoegsels tussenv tv`
	// A bare "name" is the whole name, or the half that no other column has.
	nameHeaders vocabulary = `name names nom noms namen nombre nombres nome nomi naam nomes
		namn navn nimi nev nume 姓名 氏名 名前 이름 الاسم اسمالطالب اسمالطالبة`
	fullHeaders vocabulary = `fullname displayname completename firstlast lastfirst firstlastname lastfirstname
		firstnamelastname lastnamefirstname firstnamesurname surnamefirstname forenamesurname surnameforename
		namesurname surnamename sortablename nomcomplet nomprenom nomprenoms prenomnom identite
		vollstandigername vollername anzeigename namevorname vornamename nachnamevorname vornamenachname vornachname
		nombrecompleto nombreapellido nombreapellidos nombresapellidos apellidonombre apellidosnombre apellidosnombres
		nominativo nomecompleto nomecognome cognomenome volledigenaam voorachternaam voornaamachternaam
		achternaamvoornaam naamvoornaam nomesobrenome nomeapelido imieinazwisko nazwiskoiimie фио`
	pupilWords vocabulary = `student students pupil pupils learner learners child children player players participant
		participants member members athlete athletes competitor competitors entrant entrants attendee attendees
		candidate judoka fencer fencers boxer boxers
		eleve eleves etudiant etudiants etudiante enfant joueur joueurs apprenant
		schuler schulers schulerin schulerinnen schueler sus kind kindes kinder teilnehmer teilnehmende spieler
		alumno alumna alumnos alumnas alumnado estudiante estudiantes jugador jugadores participante participantes
		alunno alunna alunni studente studenti studentessa allievo allievi giocatore giocatori partecipante partecipanti
		leerling leerlingen studenten deelnemer deelnemers speler spelers
		aluno aluna alunos alunas estudante estudantes jogador jogadores elev uczen`
	// otherNameWords mark a name that gives way to the plain one.
	otherNameWords vocabulary = `legal official preferred chosen known as usuel officiel preferido officiele social`
	fillerWords    vocabulary = `s of the and your de du d l la et des der und in innen del y a o e dell dello della di
		van en do da dos`

	teamHeaders vocabulary = `group groups groupname team teams teamname weightclass weightcategory weightgroup agegroup altersklasse
		groupe groupes equipe categoriepoids gruppe gruppen mannschaft gewichtsklasse grupo grupos equipo
		gruppo gruppi squadra groep groepen ploeg equipa grupa grupp`
	classHeaders vocabulary = `class classes classname classgroup form formgroup formclass reg regform reggroup
		registration registrationgroup registrationform tutorgroup teachinggroup section sections homeroom set
		classe division div klasse klassen klassename lerngruppe clase seccion unidad sezione klas stamgroep stamklas lesgroep
		turma turmas klasa klass luokka trida sınıf класс 班级 班級 組 クラス 반 lop الصف`
	cohortHeaders vocabulary = `house yeargroup category cohort period club categorie kategorie kurs curso categoria`
	roleHeaders   vocabulary = `role roles rolename type usertype accounttype membertype enrolmenttype enrollmenttype
		position fonction profil rolle rollen funktion typ rol tipo perfil ruolo ruoli rollen functie papel papeis funcao`
	statusHeaders vocabulary = `status state useraction enrolmentstatus enrollmentstatus statut etat estado stato situacao`
	activeHeaders vocabulary = `active enabled enableduser enrolled onroll actif aktiv activo attivo actief ativo`
	otherHeaders  vocabulary = `id no nr n nº num number numero nummer email emailaddress mail username login dob
		dateofbirth datebirth gender sex age score mark grade notes courriel sexe datenaissance geburtsdatum geschlecht
		correo sexo sesso geboortedatum geslacht`
)

// Cells and lines that are not pupils.
const (
	staffWords vocabulary = `teacher teachers staff tutor instructor assistant aide ta admin administrator manager
		principal headteacher coach observer designer proctor parent parents guardian relative editingteacher
		teacherenrollment taenrollment faculty lecturer organizer organiser owner
		enseignant enseignante enseignants professeur professeure professeurs prof
		lehrer lehrerin lehrkraft lehrkrafte lehrperson klassenlehrer klassenlehrerin klassenleitung trainer eltern
		profesor profesora profesores profesorado maestro maestra docente docenti insegnante insegnanti professore
		professoressa genitore docent docenten leraar lerares leerkracht mentor ouder
		professor professora professores`
	honorifics vocabulary = `mr mrs ms miss mx dr mme madame monsieur mlle herr frau sra srta senor senora
		sig prof profa dott dhr mevr meneer mevrouw juf meester teacher coach`
	leaverWords vocabulary = `tobedeleted deleted inactive left leaver withdrawn dropped suspended archived transferred
		unenrolled notcurrent disabled inactif radie radiee sorti sortie suspendu inaktiv ausgetreten abgemeldet
		abgegangen gesperrt inactivo baja suspendido inattivo ritirato ritirata trasferito sospeso inactief
		uitgeschreven inativo transferido transferida desistente suspenso`
	noWords      vocabulary = `false no n 0 non nein falsch faux falso nee nao`
	testAccounts vocabulary = `teststudent studenttest testpupil pupiltest testuser usertest testaccount accounttest testtest
		demostudent studentdemo demouser userdemo samplestudent studentsample guestuser previewuser
		elevetest testeleve etudianttest testetudiant comptetest testschuler schulertest testteilnehmer testkonto
		testbenutzer estudiantedeprueba depruebaestudiante alumnodeprueba depruebaalumno alumnoprueba pruebaalumno
		usuariodeprueba studentediprova diprovastudente studenteprova studentetest testleerling leerlingtest
		testcursist alunoteste testealuno alunodeteste detestealuno estudantedeteste`
	totalWords vocabulary = `total totals subtotal count average averages mean median sum points pointspossible maxpoints
		maximum date duedate classaverage overallaverage groupaverage grandtotal numberof
		totaux moyenne effectif nombrede nombred summe gesamt insgesamt anzahl durchschnitt mittelwert punkte datum
		promedio media puntos fecha totale totali punti totaal aantal gemiddelde punten pontos
		pointspossibles moglichepunkte puntosposibles puntipossibili mogelijkepunten pontospossiveis`
	// titleWords are kept clear of words that are also names, such as Page.
	titleWords vocabulary = `class classlist roster register names year term school tournament lesson maths mathematics
		printed exported generated export report confidential attendance updated created
		classe liste annee college lycee ecole tournoi imprime edite klasse klassenliste schulerliste namensliste
		teilnehmerliste schuljahr schule turnier mathematik gedruckt erstellt clase lista listado curso colegio
		torneo impreso elenco scuola stampato klas klassenlijst leerlingenlijst namenlijst lijst schooljaar toernooi
		afgedrukt turma escola torneio impresso`
	pageWords  vocabulary = `page seite pagina stand list room period`
	groupWords vocabulary = `group team class form year table set pool house under groupe equipe classe gruppe klasse
		tisch grupo equipo clase gruppo squadra groep klas turma equipa`
	colourWords vocabulary = `red blue green yellow orange purple reds blues greens yellows rouge bleu vert jaune
		rot blau grun gelb rojo azul verde amarillo rosso blu giallo rood blauw groen geel vermelho amarelo
		light middle heavy lightweight middleweight heavyweight featherweight`
	// privateValues fill columns that are neither names nor groups.
	privateValues vocabulary = `m f w d v x male female boy girl h garcon fille mannlich weiblich masculino femenino
		feminino maschio femmina jongen meisje yes y true oui ja si sim false no n non nein nee nao
		active present absent student pupil none`
	absentWords vocabulary = `absent absents absentees away abwesend ausente ausentes assenti afwezig`
	suffixes    vocabulary = `jr jnr sr snr ii iii iv junior`
)

// The words of a message around a list.
const (
	mailHeaders vocabulary = `from sent date subject to cc bcc de envoye objet a von gesendet betreff an para asunto
		enviado da inviato oggetto van verzonden onderwerp aan assunto`
	recipientHeaders vocabulary = `to cc bcc a an para aan`
	greetings        vocabulary = `hi hello dear bonjour salut chere chers hallo guten sehr hola buenos buenas
		estimado estimada querido querida ciao buongiorno geachte prezado prezada`
	// namelikeGreetings need a comma after them, or a small letter next.
	namelikeGreetings vocabulary = `hey morning good cher liebe lieber gentile salve beste hoi ola oi bom`
	closings          vocabulary = `thanks thankyou manythanks thanksagain cheers regards kindregards bestregards warmregards
		bestwishes allthebest best yours yourssincerely sincerely sentfrommyiphone sentfrommyipad
		merci mercibeaucoup cordialement biencordialement danke vielendank gruß gruße vielegruße liebegruße bestegruße
		mitfreundlichengrußen lg vg mfg gracias muchasgracias saludos unsaludo atentamente grazie saluti cordialisaluti
		groeten groetjes bedankt metvriendelijkegroet metvriendelijkegroeten obrigado obrigada cumprimentos
		atenciosamente abracos`
	// sentenceWords are in most sentences and in no names.
	sentenceWords vocabulary = `the is are for with this these here please you your our if have that will not from
		voici les pour est sont vous avec hier die ist sind fur bitte mit aqui esta estan para por
		ecco gli sono che het zijn voor deze segue estao sao`
	verbsOfListing vocabulary = `are sont sind son sono zijn sao`
	conjunctions   vocabulary = `and & et und en`
	// shortConjunctions also stand inside Spanish and Portuguese surnames.
	shortConjunctions vocabulary = `y e`
)

// givenNames only tell which of two columns without headers comes first. They
// never decide whether somebody is read.
const givenNames vocabulary = `aaliyah aaron abdul abigail ada adam adrian ahmed aiden aisha alan alba albert alberto
	alejandro alessandro alessia alex alexander alfie ali alice alicia alvaro amara amelia amelie amina amir amira amy
	ana andre andrea andrew angela anja ann anna anne antoine antonio archie arjun arthur aurora ava aya barbara
	beatrice beatriz bella ben benjamin beth bianca bob bram brian bruno camila camille cara carla carlos carmen carol
	carolina caroline catarina charles charlie charlotte chiara chloe chris claire clara claudia daan daisy dan daniel
	daniela dave david davide diego diogo dylan eduardo edward elena eli elias elif elisa elise elizabeth ella ellie emil
	emilia emily emma enzo eric erik erin ethan eva eve evie fatima federico felix femke fernando finn fiona fleur
	florian francesca francesco francisco frank fred freya gabriel gabriela george giorgia giovanni giulia giuseppe grace
	greta guilherme hamza hana hanna hannah hans harry hassan heidi helen helena henry holly hugo ian ibrahim ida imran
	ines irene iris isaac isabel isabella isla ivan ivy jack jacob jade jake jakob james jan jana jane jasmine javier jean
	jennifer jesse jessica joana joao joe johanna john jonas jorge jose joseph joshua juan jules julia julian julie
	jurgen kai karim kate katie kevin kim klaus kofi lara lars laura layla lea leah leila lena leo leon leonardo leonie
	leonor levi liam lily lina linda lisa lola lorenzo lotte louis louise luca lucas lucia lucy luis luisa lukas luke
	luuk manon manuel marc marco margaret maria mariam mariana marie mario mark marta martina mary mateo mathilde
	matilde matteo matthew max maximilian maya mehmet mei mia michael miguel mike mila milan mohamed mohammed muhammad
	nadia naomi natalia nathan nicolas niklas nina noa noah noor nora olga oliver olivia omar oscar pablo paolo pat
	patrick paul paula pedro peter pierre pieter poppy priya rachel rafael rahul raj raphael ravi rebecca ricardo
	richard rita robert rosa rose ruben ruby ruth ryan sam samuel sandra sanne santiago sara sarah sebastian sem sergio
	simon sofia sophia sophie stefan susan sven tariq tess theo thijs thomas tiago tim tom tomas tommaso valentina
	valeria victor victoria william yara yasmin youssef yuki yusuf zach zainab zara zoe`
