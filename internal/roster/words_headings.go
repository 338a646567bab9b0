package roster

// Headers. The languages come in the order English, French, German, Spanish,
// Italian, Dutch, Portuguese, others.
const (
	givenHeaders vocabulary = `firstname firstnames first forename forenames givenname givennames given christianname fname
		prenom prenoms vorname vornamen nombrepila primernombre voornaam voornamen
		primeironome nomeproprio nomesproprios prenome
		imie imiona fornamn fornavn etunimi jmeno keresztnev prenume adi ad имя імя ime vardas vards eesnimi utonev meno
		ονομα שםפרטי ten 名`
	familyHeaders vocabulary = `lastname lastnames last surname surnames familyname family lname secondname
		nomfamille nomnaissance nompatronymique nachname familienname zuname langname longname apellido apellidos primerapellido apellido1 1apellido
		1erapellido 1ºapellido apellidopaterno cognome cognomi achternaam familienaam
		sobrenome sobrenomes apelido apelidos ultimonome nomefamilia
		cognom cognoms nazwisko efternamn etternavn efternavn sukunimi prijmeni vezeteknev soyad soyadi soyisim фамилия
		прізвище презиме prezime priimek priezvisko pavarde uzvards perekonnanimi επωνυμο שםמשפחה นามสกุล hodem holot 姓 姓氏 苗字 성`
	preferredGivenHeaders  vocabulary = `rufname roepnaam tilltalsnamn kutsumanimi`
	preferredFamilyHeaders vocabulary = `nomusage nomusuel`
	secondFamilyHeaders    vocabulary = `segundoapellido apellido2 2apellido 2ºapellido 2doapellido apellidomaterno`
	infixHeaders           vocabulary = `tussenvoegsel tussenvoegsels voorvoegsel voorvoegsels tussenv tv`
	// A bare "name" is the whole name, or the half that no other column has.
	nameHeaders vocabulary = `name names nom noms namen nombre nombres nome nomi naam nomes
		namn navn nimi nev nume isim nama име 姓名 名字 氏名 名前 お名前 이름 성명 שם ชื่อ الاسم اسمالطالب اسمالطالبة`
	fullHeaders vocabulary = `fullname displayname completename firstlast lastfirst firstlastname lastfirstname
		firstnamelastname lastnamefirstname firstnamesurname surnamefirstname forenamesurname surnameforename
		namesurname surnamename sortablename nomcomplet nomprenom nomprenoms prenomnom identite
		vollstandigername vollername anzeigename namevorname vornamename nachnamevorname vornamenachname vornachname
		nombrecompleto nombreapellido nombreapellidos nombresapellidos apellidonombre apellidosnombre apellidosnombres
		nominativo nomecompleto nomecognome cognomenome volledigenaam voorachternaam voornaamachternaam
		achternaamvoornaam naamvoornaam nomesobrenome nomeapelido imieinazwisko nazwiskoiimie imienazwisko nazwiskoimie
		jmenoprijmeni prijmenijmeno imeiprezime prezimeiime numeprenume numesiprenume adisoyadi adsoyad isimsoyisim
		hoten hovaten фио фамилияимя фамилияимяотчество піб ονοματεπωνυμο שםמלא שםהתלמיד ชื่อสกุล ชื่อนามสกุล`
	pupilWords vocabulary = `student students pupil pupils learner learners child children player players participant
		participants member members athlete athletes competitor competitors entrant entrants attendee attendees
		candidate judoka fencer fencers boxer boxers
		eleve eleves etudiant etudiants etudiante enfant joueur joueurs apprenant
		schuler schulers schulerin schulerinnen schueler sus kind kindes kinder teilnehmer teilnehmende spieler
		alumno alumna alumnos alumnas alumnado estudiante estudiantes jugador jugadores participante participantes
		alunno alunna alunni studente studenti studentessa allievo allievi giocatore giocatori partecipante partecipanti
		leerling leerlingen studenten deelnemer deelnemers speler spelers
		aluno aluna alunos alunas estudante estudantes jogador jogadores elev uczen ucznia
		boys girls garcons filles jungen madchen chicos chicas jongens meisjes
		zak zaka tanulo ogrenci ogrencinin ученик ученика учащиися учень учня 生徒 児童 学生 學生 학생`
	preferredWords vocabulary = `preferred chosen known as usuel preferido preferida social`
	legalWords     vocabulary = `legal official officiel officiele`
	// phoneticWords mark a column that only says how a name is pronounced.
	phoneticWords vocabulary = `カナ かな フリガナ ふりがな ローマ字 拼音 pinyin phonetic`
	fillerWords   vocabulary = `s of and de du d l la et des der und in innen del y a o e dell dello della di
		van en do da dos`

	teamHeaders vocabulary = `group groups groupname team teams teamname weightclass weightcategory weightgroup agegroup altersklasse
		groupe groupes equipe categoriepoids gruppe gruppen mannschaft gewichtsklasse grupo grupos equipo
		gruppo gruppi squadra groep groepen ploeg equipa grupa grupp skupina csoport grup takim группа група команда
		グループ チーム 班 小组 모둠 조`
	classHeaders vocabulary = `class classes classname classgroup form formgroup formclass reg regform reggroup
		registration registrationgroup registrationform tutorgroup teachinggroup section sections homeroom set
		classe division div klasse klassen klassename lerngruppe clase seccion unidad sezione klas stamgroep stamklas lesgroep
		turma turmas klasa klass luokka trida trieda oddzial osztaly razred clasa klase sinif sinifi sube subesi kelas
		класс клас τμημα ταξη 班级 班級 班别 班別 組 学級 クラス 반 학급 lop כיתה ห้อง الصف الشعبة`
	cohortHeaders vocabulary = `house yeargroup category cohort period club categorie kategorie kurs curso categoria`
	roleHeaders   vocabulary = `role roles rolename type usertype accounttype membertype enrolmenttype enrollmenttype
		position fonction profil rolle rollen funktion typ rol tipo perfil ruolo ruoli rollen functie papel papeis funcao`
	otherHeaders vocabulary = `id no nr n nº num number numero nummer email emailaddress mail username login dob
		dateofbirth datebirth gender sex age score mark grade notes courriel sexe datenaissance geburtsdatum geschlecht
		correo sexo sesso geboortedatum geslacht
		lp 序号 学号 性别 番号 出席番号 学籍番号 性別 学年 年级 번호 학번 학년 성별`
)

// Words in the headings of other columns.
const (
	// contactWords, like staffWords, show that a column is about somebody other than the pupil.
	contactWords vocabulary = `contact contacts carer mother father emergency advisor adviser counselor counsellor host
		responsable representant pere mere tuteur erziehungsberechtigte erziehungsberechtigter sorgeberechtigte mutter vater
		padre madre tutora genitori verzorger ouders responsavel encarregado 保護者 担任 家长 班主任 보호자 학부모`
	// notGroupWords show that a column of codes such as 5a, or one about a class, does not name the pupil's own.
	notGroupWords vocabulary = `level target grade mark score result room seat locker bus size rank average previous prior
		last next former duration time length age note niveau salle precedente origine raum zimmer alte nivel aula sala lokaal`

	idWords vocabulary = `id ids no nr nº num number numero nummer identifier identifiant identificador key ref`
	// pupilIDWords name a pupil's own number without saying "pupil".
	pupilIDWords vocabulary = `upn uln sourcedid sisid sisuserid userid personid idnumber admission adno admno matricula matricola
		matricule matrikelnummer ine nia nie escolar pesel codicefiscale stamnummer personnummer 学籍番号 学号 學號 학번`
	notPupilIDWords vocabulary = `school course meeting session response submission row record order attempt enrollment enrolment
		assignment family household phone mobile status state estado situacao date data fecha`
	loginWords vocabulary = `username login benutzername anmeldename usuario gebruikersnaam`
	birthWords vocabulary = `dob birth birthdate birthday born naissance nele neele geburtsdatum geburtstag geboren nacimiento nascita
		geboortedatum nascimento urodzenia narozeni рождения 生年月日 出生日期 생년월일`

	// logWords head a column in which one pupil may have several values, each on its own row.
	logWords vocabulary = `timestamp duration course courses coursename subject module assignment attempt activity relationship relation
		cours matiere duree lien kurs fach dauer asignatura materia parentesco corso disciplina vak`
	dayWords vocabulary = `date day datum tag fecha dia data giorno jour dag`
	// summaryWords show that a time or a duration sums up all of a pupil's visits.
	summaryWords vocabulary = `first last latest total meeting created modified updated premiere premier derniere dernier
		erster letzter letzte primera ultima ultimo laatste eerste favourite favorite`
	relatives vocabulary = `mother father mum dad mom parent guardian carer stepmother stepfather grandmother grandfather grandparent
		mere pere mutter vater madre padre moeder vader mae pai`

	statusWords vocabulary = `status state useraction statut etat situation estado situacion stato situacao stan stav durum статус 状態 在籍状況 状态 学籍状态 학적 상태`
	activeWords vocabulary = `active current enabled enableduser enrolled onroll attending actif inscrit aktiv activo matriculado attivo iscritto actief ativo`
	// leavingWords head the date on which a pupil left.
	leavingWords vocabulary = `leaving leave left leaver exit withdrawal withdrawn withdraw end enddate dol sortie radiation
		austritt austrittsdatum abgang abgangsdatum entlassdatum baja ritiro uscita uitschrijving uitschrijfdatum einddatum saida`
	attendanceWords vocabulary = `attendance presence anwesenheit asistencia presenza aanwezigheid presenca obecnosc 出欠 考勤 출결`
)
