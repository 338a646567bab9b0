package roster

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
	// hostWords are tags that a video call puts on staff.
	hostWords vocabulary = `host cohost organizer organiser organisateur organisator organizador hote anfitrion`
	// systemTags are those that it puts on anybody.
	systemTags vocabulary = `unverified external guest anonymous me you new nonverifie externe invite nichtverifiziert nichtuberpruft
		nichtbestatigt extern gast noverificado sinverificar nocomprobado externo invitado nonverificato esterno ospite
		nietgeverifieerd naoverificado convidado ゲスト 外部 未確認 来宾 게스트`
	pronouns vocabulary = `he him his she her hers they them theirs il lui elle iel er ihm ihn sie ihr el ella ele ela dele dela hij hem zij haar`
	// sectionWords head a part of a list, without being plurals in s.
	sectionWords vocabulary = `staff teacher faculty children lehrer lehrkrafte schuler schulerinnen kinder teilnehmer profesorado alumnado
		alunni studenti docenti insegnanti leerlingen docenten name`
	leaverWords vocabulary = `tobedeleted deleted inactive left leaver leavers withdrawn withdrew dropped suspended archived transferred
		unenrolled disabled graduated exited offroll former expelled removed cancelled canceled moved
		inactif radie radiee radies sorti sortie sortis sortant demission demissionnaire suspendu
		inaktiv ausgetreten abgemeldet abgegangen abganger ausgeschult entlassen gesperrt
		inactivo inactiva baja bajas suspendido anulado anulada trasladado trasladada traslado retirado retirada
		inattivo ritirato ritirata trasferito trasferita sospeso inactief uitgeschreven vertrokken
		inativo inativa transferido transferida desistente suspenso cancelado cancelada remanejado remanejada evadido abandono
		baixa transferencia naocomparecimento noshow
		skreslony skreslona выбыл выбыла отчислен отчислена 転出 退学 転校 转出 转学 전출 자퇴`
	absentWords vocabulary = `absent absente absents absentes absentees absence abs away sick ill excused malade abwesend fehlt krank entschuldigt
		ausente ausentes falta faltou assente assenti afwezig ziek nieobecny nieobecna отсутствует 欠席 缺席 缺勤 请假 결석`
	presentWords vocabulary = `present presente here attended anwesend aanwezig obecny obecna 出席 출석`
	yesWords     vocabulary = `true yes y x 1 oui vrai ja j wahr si sim verdadero vero waar tak да`
	noWords      vocabulary = `false no not n 0 non nein nicht falsch faux falso nee niet nao nie нет`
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
		torneo impreso elenco scuola stampato klassenlijst leerlingenlijst namenlijst lijst schooljaar toernooi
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
	suffixes vocabulary = `jr jnr sr snr ii iii iv junior`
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
