import type { Messages } from "./en.ts";
import { grammarOf } from "./grammar.ts";

const { count, figure, formats } = grammarOf<"one">("de");

const counter = (one: string, other: string) => (amount: number) =>
  count(amount, { one: `# ${one}`, other: `# ${other}` });

const countAnswers = counter("Antwort", "Antworten");
const countGuesses = counter("Versuch", "Versuche");
const countHours = counter("Stunde", "Stunden");
const countMinutes = counter("Minute", "Minuten");
const countNights = counter("Abend", "Abende");
// "Spieler" would assume a gender.
const countPlayers = counter("Person", "Personen");
const countPoints = counter("Punkt", "Punkte");
const countProblems = counter("Problem", "Probleme");
const countQuestions = counter("Frage", "Fragen");
const countQuizzes = counter("Quiz", "Quizze");
const countRightAnswers = counter("richtige Antwort", "richtige Antworten");
const countRows = counter("Zeile", "Zeilen");
const countSeconds = counter("Sekunde", "Sekunden");
const countWins = counter("Sieg", "Siege");
const votesLacking = (votes: number) =>
  count(votes, { one: "fehlt noch # Stimme", other: "fehlen noch # Stimmen" });
const hadThat = (right: number, all: number, what: string) =>
  count(right, {
    one: `# von ${figure(all)} wusste ${what}`,
    other: `# von ${figure(all)} wussten ${what}`,
  });

export const de: Messages = {
  ...formats,
  languageName: "Deutsch",
  countNights,
  countPlayers,
  countPoints,
  countQuestions,
  countRightAnswers,
  countRows,
  countWins,

  // The commands and their options, as Discord lists them. At most 100 characters each.
  aboutHouse: "Erkunde das Spukhaus, ein Textabenteuer nur für dich (auf Englisch)",
  aboutHouseCommand: "Was du tust, auf Englisch, z. B.: examine gate",
  aboutQuiz: "Quizabende leiten und spielen",
  aboutAdmin: "Quizabende des Servers verwalten",
  aboutOrder:
    "Zufällig oder wie in der Datei. Ein Quiz mit Nummern oder Runden behält sonst seine Reihenfolge",
  aboutAnswers: "Im Chat (Standard) oder privat per Button",
  aboutSpelling: "Tippfehler und Kurzformen verzeihen (Standard) oder genau werten",
  aboutScoring: "Je ein Punkt (Standard) oder mehr für Tempo",
  aboutPace: "Automatisch (Standard) oder per /quiz next",
  aboutQuestions: "Anzahl (Standard: alle bei Dateien mit bis zu 100, sonst 20)",
  aboutSeconds: "Antwortzeit pro Frage (Standard: 25)",
  aboutGap: "Sekunden vor jeder Frage (Standard: 6)",
  aboutDifficulty: "Was der Hinweis zeigt, hier für Paris (Standard: 3)",
  aboutTeams: "In Teams spielen (Standard: nein)",
  aboutPeriod: "Zeitraum (Standard: diese Saison)",
  aboutSeason: "Nummer einer früheren Saison",
  aboutRole: "Die Rolle. Ohne Angabe: keine",
  aboutDefaults: "Standardoptionen fürs Quiz festlegen",
  aboutReset: "Bisherige Standards verwerfen",
  aboutDeleteNight: "Einen Abend aus Verlauf und Liga löschen",
  aboutNightToDelete: "Seine Nummer",
  aboutErase: "Alle Daten des Bots zu diesem Server löschen",
  aboutHostRole: "Nur diese Rolle und die Serververwaltung leiten Quizze",
  aboutNewSeason: "Hier den Champion küren und eine neue Saison starten",
  aboutQuizRole: "Diese Rolle bei Erinnerungen pingen",
  aboutSettings: "Servereinstellungen zeigen",
  aboutTimezone: "Zeitzone für Zeitangaben festlegen",
  aboutZone: "Z. B. Europe/Berlin",
  aboutWinnerRole: "Diese Rolle bekommt, wer den letzten Ligaabend gewonnen hat",
  aboutCheck: "Vorab privat prüfen, wie eine Datei gelesen wird",
  aboutFile: "Dein Quiz. Die meisten können bis zu 10 MiB hochladen",
  aboutDesk: "Dein privates Pult für dieses Quiz öffnen",
  aboutExport: "Tabelle, Abende oder Antworten als CSV holen",
  aboutWhatToExport: "Was (Standard: Tabelle und Abende)",
  aboutNightToExport: "Nummer eines Abends. Mit Raster aus Personen und Fragen",
  aboutForget: "Deine Quizdaten hier löschen: ID, Name und Antworten",
  aboutHelp: "So leitest und spielst du",
  aboutHistory: "Vergangene Quizabende zeigen",
  aboutNightToOpen: "Tabelle dieses Abends öffnen",
  aboutWhoseNights: "Nur Abende dieser Person",
  aboutLeaderboard: "Ligatabelle und deinen Platz zeigen",
  aboutNext: "Frage schließen oder die nächste stellen",
  aboutPacks: "Mitgelieferte und gespeicherte Quizze zeigen",
  aboutPause: "Das Quiz in diesem Kanal pausieren",
  aboutPlay: "Schnelles Rennen mit zehn Fragen, ohne Liga",
  aboutPackToRace: "Ein Quizpaket (Standard: ein Mix)",
  aboutPractice: "Nicht gewusste Fragen privat üben",
  aboutRemove: "Ein gespeichertes Quiz entfernen",
  aboutQuizToRemove: "Welches Quiz",
  aboutResume: "Pause beenden",
  aboutReview: "Antwort gelten lassen oder Frage annullieren",
  aboutQuestionToReview: "Ihre Nummer (Standard: zuletzt geschlossene)",
  aboutNightToReview: "Nummer des Abends (Standard: dieses oder dein letztes Quiz)",
  aboutSave: "Eine Datei als Paket für diesen Server speichern",
  aboutName: "Name (Standard: Dateiname)",
  aboutOpen: "Alle dürfen es starten und sehen so die Antworten (Standard: nein)",
  aboutSchedules: "Geplante Quizze zeigen oder absagen",
  aboutScore: "Punktestand und deinen Platz zeigen",
  aboutStart: "Hier ein Quiz starten, jetzt oder später",
  aboutFileToPlay: "Dein Quiz. Nur du siehst es. Die meisten können bis zu 10 MiB hochladen",
  aboutPack: "Ein Quizpaket",
  aboutStyle: "classic: erste Antwort zählt. race: erste richtige gewinnt. pub: Teams, dein Tempo",
  aboutTitle: "Titel des Abends (Standard: Titel oder Name der Datei)",
  aboutLeague: "Abend zählt für die Liga (Standard: ja)",
  aboutAt: "Später: 20:00, friday 8pm, in 2h oder 2027-03-05T20:00",
  aboutWeekly: "Ein Paket jede Woche zu dieser Zeit spielen",
  aboutStats: "Abende, Siege, Trefferquote, Serie und Trend zeigen",
  aboutWhoseStats: "Von wem (Standard: du)",
  aboutStop: "Das Quiz beenden. Die Punkte bleiben",
  aboutTeam: "Team wählen, gründen oder samt Antwort ansehen",
  aboutTeamName: "Bestehendes oder neues Team",
  pickSeason: "diese Saison",
  pickMonth: "dieser Monat",
  pickStandings: "Tabelle",
  pickNights: "alle Abende",
  pickAnswers: "alle Antworten eines Abends",
  aboutGameLanguage:
    "Für Karten und Antworten (Standard: Karten wie auf dem Server, Antworten wie im Quiz)",
  aboutLanguage: "Die Sprache der Karten auf diesem Server einstellen",
  aboutServerLanguage: "Lass sie weg, um Discord zu folgen",
  allTimeChoice: "gesamt",

  // The opening card, and rounds
  firstAnswerCounts: "☝️ Nur deine erste Antwort zählt.",
  firstRightTakesIt: (guesses) =>
    `🏁 Die erste richtige Antwort gewinnt. Du hast ${countGuesses(guesses)}.`,
  lastAnswerCounts: "✏️ Du kannst deine Antwort ändern, solange die Frage offen ist.",
  joinTeamFirst: "👥 Tritt zuerst einem Team bei: Ihr gebt eine gemeinsame Antwort ab.",
  beQuick: "⚡ Sei schnell: Die Punkte sinken von 1.000 auf 500.",
  clueGrows: "🔎 Der Hinweis wächst, die Punkte sinken.",
  howToChat: "💬 Nur plaudern? Schreib // und ein Leerzeichen davor.",
  chatIsChat: "💬 Der Chat ist nur zum Plaudern da.",
  typeYourAnswer: "⌨️ Schreib deine Antwort in diesen Kanal.",
  pressAnswer: "🔒 Drück unter der Frage auf **Antworten**.",
  teamsAre: (teams) => `Teams: ${teams}`,
  hostStarts: "Der Host startet, sobald die Teams bereit sind.",
  firstQuestionComes: (soon) => `Die erste Frage kommt ${soon}.`,
  nightWith: (host) => `🎤 Quizabend mit ${host}`,
  onlyInEnglish: "🌐 Dieses Paket gibt es nur auf Englisch, antworte also auf Englisch.",
  judgedIn: (language) => `🌐 Sprache der Antworten: ${language}.`,
  exactAnswerNeeded: "✍️ Es zählt nur die genaue Antwort.",
  tieBreakIfNeeded: "Stechen bei Gleichstand",
  secondsEach: (seconds) => `je ${countSeconds(seconds)}`,
  clueShows: (shows) => `Hinweis: ${shows}`,
  spellingIsForgiven: "Tippfehler sind okay",
  joinTeam: "Team beitreten",
  endGame: "Spiel beenden",
  tieBreakBegins: (names) =>
    `⚔️ ${names} teilen sich Platz 1. Nur sie dürfen antworten, bis jemand vorn liegt. Punkte gibt es dafür keine.`,
  roundOf: (number, all) => `Runde ${number} von ${all}`,
  standingsAfter: (round) => `📊 Stand nach „${round}“`,
  nobodyAnsweredYet: "Noch hat niemand geantwortet.",
  unnamedRound: "Fragen",
  numberedRound: (number) => `Runde ${number}`,
  doublePoints: "Doppelte Punkte",
  triplePoints: "Dreifache Punkte",
  pointsTimes: (factor) => `Punkte mal ${figure(factor)}`,
  showsNothing: "nichts",
  showsDashes: "ein Strich je Buchstabe",
  showsEnds: "erster und letzter Buchstabe",
  showsTwo: "zwei zufällige Buchstaben an ihrem Platz",
  showsShuffled: "alle Buchstaben, gemischt",
  showsAny: "1 bis 5, für jede Frage neu gelost",

  // Questions, answers and reveals
  questionOf: (number, all) => `Frage ${number} von ${all}`,
  tieBreak: (number) => `Stichfrage ${number}`,
  taken: (parts) => `🧩 Schon vergeben: ${parts}`,
  worth: (points) => `Bringt ${countPoints(points)}`,
  guessesEach: (guesses) => `Je ${countGuesses(guesses)}`,
  oneGuessEach: "Je ein Versuch",
  haveAnswered: (amount) =>
    count(amount, { one: "# hat geantwortet", other: "# haben geantwortet" }),
  answer: "Antworten",
  myTeam: "Mein Team",
  onlyTheyAnswer: (names) => `⚔️ Nur ${names} dürfen antworten.`,
  cardIsClosed: "🔒 Geschlossen",
  deadline: (soon, seconds) => `⏳ ${countSeconds(seconds)} · Schluss ${soon}`,
  cardIsPaused: "⏸️ Pausiert",
  pictureNotShown: "🖼️ Discord wollte das Bild zu dieser Frage nicht zeigen.",
  hadIt: (right, all) => `${hadThat(right, all, "es")}:`,
  nobodyHadIt: "Das wusste niemand.",
  partMarks: (names) => `🧩 **Teilpunkte:** ${names}`,
  spotOn: "Volltreffer",
  offBy: (distance) => `um ${distance} daneben`,
  guessNumberWithin: (distance) =>
    `🎯 Antworte mit einer Zahl. Richtig liegt, wer am nächsten dran ist oder höchstens um ${distance} daneben.`,
  guessNumber: "🎯 Antworte mit einer Zahl. Richtig liegt, wer am nächsten dran ist.",
  giveInOrder: (items) =>
    `🔀 Nenne alle ${items} in der richtigen Reihenfolge, in einer Antwort. Die Buchstaben reichen.`,
  nobody: "niemand",
  nameOne: "Nenne eins davon. Nur das erste zählt.",
  nameAny: (asked) => `Nenne ${asked} davon in einer Antwort, Reihenfolge egal.`,
  nameBoth: "Nenne beide in einer Antwort, Reihenfolge egal.",
  nameAll: (asked) => `Nenne alle ${asked} in einer Antwort, Reihenfolge egal.`,
  eachEarnsItsShare: (asked) =>
    `Jeder Treffer bringt seinen Anteil, und nur deine ersten ${asked} Angaben zählen.`,
  hadItAll: (right, all) => `${hadThat(right, all, "alles")}:`,
  pickAllTask:
    "☑️ Nenne in einer Antwort alle richtigen Optionen und keine falsche. Die Buchstaben reichen.",
  pickAll: "Wähle alle richtigen Optionen",
  clue: (clue) => `Hinweis: ${clue}`,
  pressPlay: (seconds) => `🔊 Spiel den Clip ab: ${countSeconds(seconds)}.`,
  listenToClip: (link) => `🔊 [Clip anhören](<${link}>)`,
  tooLate: "⌛ Die Frage war schon geschlossen, das zählt also nicht.",
  sentInPause: "⏸️ Das Quiz pausiert, das zählt also nicht. Antworte noch mal, wenn es weitergeht.",
  youAreNotTied: "⚔️ Im Stechen spielt nur, wer mit auf Platz 1 liegt. Das zählt also nicht.",
  youHaveLooked: "👀 Du hast die Antworten angesehen und bist für diesen Abend aus der Wertung.",
  noNumber: "🎯 Darin finde ich keine Zahl, das zählt also nicht. Du kannst noch antworten.",
  youAnsweredAlready: (answer) =>
    `Du hast schon ${answer} geantwortet. Nur die erste Antwort zählt.`,
  teammateAnsweredAlready: (name, answer) =>
    `${name} hat für dein Team schon ${answer} geantwortet. Nur die erste Antwort zählt.`,
  guessMissed: (left) =>
    `❌ Damit punktest du nicht. Du hast für diese Frage noch ${countGuesses(left)}.`,
  answerIsReplaced: (name, answer) =>
    `${name} hat kurz nach dir ${answer} geantwortet, und die letzte Antwort zählt.`,
  answerIsIn: (answer) => `📨 Deine Antwort ist angekommen: ${answer}`,
  youMayChangeIt: "Du kannst sie ändern, solange die Frage offen ist.",
  yourAnswerPart: (part) => `Deine Antwort, Teil ${part}`,
  yourAnswer: "Deine Antwort",
  emptyAnswer: "Das war leer und zählt nicht. Du kannst noch antworten.",
  questionHasClosed: "🔒 Diese Frage ist schon geschlossen.",
  replacesAnswer: (name, answer) => `Das ersetzt die Antwort von ${name}: ${answer}`,
  tookIt: (name, seconds) => `🏁 ${name} holt sich die Frage nach ${figure(seconds)} s`,
  rightButLater: (names) => `⏱️ Auch richtig, aber später: ${names}`,
  hostAlsoAccepts: (host, answers) => `⚖️ ${host} lässt auch gelten: ${answers}`,
  nobodyAnswered: "Niemand hat geantwortet.",
  tieBreakAnswer: (title) => `${title}: die Auflösung`,
  answerTitle: (number) => `Auflösung ${number}`,
  scores: "Punktestand",
  moreInScore: (amount) => `${figure(amount)} weitere unter /quiz score`,
  hostGoesOn: "Der Host macht mit /quiz next weiter",
  closedBy: (name) => `Geschlossen von ${name}`,
  alsoAccepted: (answers) => `Gilt auch: ${answers}`,
  questionIsVoid: "Diese Frage ist annulliert und zählt für niemanden.",

  // Between the cards
  hasLooked: (name) =>
    `👀 ${name} hat die Antworten angesehen und ist für diesen Abend aus der Wertung.`,
  quizIsPaused: (name) =>
    `⏸️ ${name} macht Pause. Die Uhr steht, und Antworten zählen erst wieder, wenn es weitergeht.`,
  quizGoesOn: (name) => `▶️ Weiter geht’s: ${name} beendet die Pause.`,
  backAgain: (advice) => `🔌 Ich war kurz weg, die Zeit läuft von vorn. ${advice}`,
  typedAnswersCount: "Inzwischen getippte Antworten zählen.",
  sendItAgain: "Wurde deine Antwort nicht bestätigt, schick sie noch mal.",
  nowWorth: (number, points) => `🔎 Frage ${number} bringt jetzt ${countPoints(points)}.`,
  clueHasGrown: (number) => `🔎 Frage ${number}.`,
  asksToJoin: (name, team) => `${name} möchte bei ${team} mitspielen.`,
  letThemIn: "Aufnehmen",
  no: "Nein",
  teamDecides: "Ein Teammitglied oder der Host entscheidet.",
  hasLetIn: (by, names, team) => `👥 ${by} hat ${names} in ${team} aufgenommen.`,
  hasKeptOut: (by, names, team) => `👥 ${by} hat ${names} nicht in ${team} aufgenommen.`,
  invitesTo: (by, names, team) => `💌 ${by} lädt ${names} in ${team} ein.`,
  joinNamedTeam: (team) => `${team} beitreten`,
  hasMoved: (by, name, team) => `🔀 ${by} hat ${name} zu ${team} verschoben.`,
  hasRemoved: (by, name, team) => `🚪 ${by} hat ${name} aus ${team} entfernt.`,
  hasAddedCoHost: (by, name) => `🎛️ ${by} hat ${name} zum Co-Host gemacht.`,
  hasDroppedCoHost: (by, name) => `🎛️ ${by} hat ${name} als Co-Host entfernt.`,
  gavePoints: (by, to, points, reason) =>
    `🎁 ${by} vergibt ${countPoints(points)} an ${to}: ${reason}`,
  undidGiving: (by, to, points, reason) =>
    `↩️ ${by} nimmt ${countPoints(points)} für ${to} wieder zurück: ${reason}`,
  tookPoints: (by, to, points, reason) =>
    `✂️ ${by} zieht ${to} ${countPoints(points)} ab: ${reason}`,
  undidTaking: (by, to, points, reason) =>
    `↩️ ${by} hebt den Abzug für ${to} auf (${countPoints(points)}): ${reason}`,
  wantsToEnd: (name, votes) => `🗳️ ${name} möchte das Spiel beenden. Dafür ${votesLacking(votes)}.`,
  acceptedPart: (host, answer, part, answers) =>
    `${host} lässt ${answer} für den Teil ${part} gelten, in ${countAnswers(answers)}.`,
  acceptedAnswer: (host, answer, answers) =>
    `${host} lässt ${answer} gelten. Damit ${count(answers, { one: "ist # weitere Antwort", other: "sind # weitere Antworten" })} richtig.`,
  tookBackPart: (host, answer, part, answers) =>
    `${host} lässt ${answer} für den Teil ${part} doch nicht gelten, in ${countAnswers(answers)}.`,
  tookBackAnswer: (host, answer, answers) =>
    `${host} lässt ${answer} doch nicht gelten. Damit ${count(answers, { one: "ist # Antwort", other: "sind # Antworten" })} wieder falsch.`,
  voided: (host) => `${host} hat die Frage annulliert. Sie zählt für niemanden.`,
  restored: (host) => `${host} hat die Annullierung aufgehoben. Die Frage zählt wieder.`,
  rulingTitle: (number, quiz) => `⚖️ Entscheidung zu Frage ${number}: ${quiz}`,

  // The podium and the scores
  endedByStop: "Das Quiz wurde vorzeitig beendet. Die Punkte bleiben.",
  endedBy: (name) => `${name} hat das Quiz vorzeitig beendet. Die Punkte bleiben.`,
  endedUnanswered: (questions) =>
    `Auf ${countQuestions(questions)} in Folge kam keine Antwort, darum ist Schluss. Die Punkte bleiben.`,
  endedWaiting: (hours) =>
    `Das Quiz stand ${countHours(hours)} still, darum ist Schluss. Die Punkte bleiben.`,
  endedChannelLost:
    "Das Quiz ist vorbei, weil der Bot im Kanal nicht mehr posten konnte. Die Punkte bleiben.",
  endedGivingWay: "Das Quiz hatte noch nicht begonnen und macht einem geplanten Platz.",
  nobodyScored: "Niemand hat gepunktet.",
  nobodyPlayed: "Niemand hat mitgespielt.",
  shareTheWin: (names) => `Gleichstand! ${names} teilen sich den Sieg.`,
  winsOnTieBreak: (name) => `${name} gewinnt im Stechen!`,
  winsTheNight: (name) => `${name} gewinnt!`,
  hadTheKey: "🔑 kannte die Antworten, daher zählt das nicht für die Liga",
  winIsSteered: (names) =>
    `${names}: kein Liga-Sieg, denn wer jemanden verschiebt oder das Spiel abkürzt, kann es nicht gewinnen.`,
  whatDidIMiss: "Wo lag ich daneben?",
  finalScores: (quiz) => `🏆 Endstand: ${quiz}`,
  notKept: "Ein Quiz, das niemand gespielt hat, kommt nicht in den Verlauf",
  night: (number) => `Abend ${number}`,
  outsideLeague: "außerhalb der Liga",
  historyHasTable: "Die ganze Tabelle: /quiz history",
  playAgain: "Noch mal spielen",
  yourAnswerTo: (number, answer) => `Deine Antwort auf Frage ${number}: ${answer}`,
  scoresAfter: (closed, all) => `Stand nach ${closed} von ${all}`,
  teamsPlace: (place, all, score) =>
    `Dein Team liegt auf Platz ${figure(place)} von ${figure(all)}: ${score}`,
  ownPlace: (place, all, score) =>
    `Du liegst auf Platz ${figure(place)} von ${figure(all)}: ${score}`,
  noScoresYet: "Noch keine Punkte. Eine Antwort erscheint hier, sobald ihre Frage geschlossen ist.",
  answerIs: (answer) => `Antwort: ${answer}`,
  yours: (answer) => `Deine: ${answer}`,
  missedNothing: "Du hattest alles richtig.",
  wrongMark: "❌ falsch",
  partRightMark: "🧩 teilweise richtig",
  unansweredMark: "➖ nicht beantwortet",
  tryAgain: "Versuch’s noch mal!",
  perfect: "Perfekt!",
  great: "Stark!",
  good: "Gut!",
  outOf: (correct, total, verdict) => `${correct} von ${total}. ${verdict}`,
  raceSubtitle: "Das Rennen, Frage für Frage",
  formerPlayer: "Nicht mehr dabei",
  renamedTeam: "Umbenanntes Team",

  // Teams
  foundTeam: "Team gründen",
  teamName: "Name des Teams",
  teamNameHint: "Gibt es das Team schon, bittest du um Aufnahme.",
  teamGaveNoAnswer: (number) => `Keine Antwort deines Teams auf Frage ${number}.`,
  teamGaveAnswer: (name, number, answer) => `${name} hat Frage ${number} beantwortet: ${answer}`,
  pickTeam: "Team wählen",
  youPlayAlone: "Du hast schon ohne Team geantwortet und spielst daher allein.",
  teamScoreReplacesYours: "Nimmt dich ein Team auf, spielst du ab dann für dieses Team.",
  pickOrFoundTeam: "Wähle ein Team oder gründe eins. Ohne Team spielst du allein.",
  youAreIn: (team, members) => `Du spielst bei ${team}: ${members}`,
  notInTeams:
    "Dieses Quiz läuft ohne Teams. Der Host schaltet sie mit teams: True bei /quiz start ein.",
  youLookedSoNoTeam: "Du hast die Antworten angesehen und kannst daher keinem Team beitreten.",
  askedTeamAlready:
    "Bei diesem Team hast du schon angefragt. Der Host kann dich trotzdem dorthin verschieben.",
  teamIsAsked: "Das Team wurde gefragt. Du bist dabei, sobald ein Mitglied oder der Host zustimmt.",
  teamHasAnswered:
    "Dieses Team hat die offene Frage schon beantwortet. Nach der Auflösung kannst du beitreten.",
  boundToTeam: (team) =>
    `Dein Team ${team} hat schon gespielt. Verlass es zuerst, wenn du wechseln willst: Die Punkte bleiben beim Team.`,
  boundToPlayAlone:
    "Du hast schon allein gespielt und kannst in diesem Quiz kein Team mehr gründen. Du kannst aber ein Team um Aufnahme bitten.",
  teamNeedsName: "Ein Team braucht einen Namen.",
  mayNotLetIn: "Das kann nur ein Mitglied dieses Teams oder der Host entscheiden.",
  decidedAlready: "Das ist schon entschieden.",
  isLetIn: (name) => `${name} ist jetzt im Team.`,
  staysOut: (name) => `${name} kommt nicht ins Team.`,
  tooManyTeamChanges:
    "Du hast in diesem Quiz zu oft gewechselt oder angefragt. Der Host kann dich noch verschieben.",
  youWereRemoved:
    "Du wurdest aus diesem Team entfernt. Wer es gegründet hat, kann dich wieder einladen, oder der Host verschiebt dich.",
  youAreInNoTeam: "Du bist in keinem Team.",
  onlyFounder: (name) => `Das kann nur ${name}, denn ${name} leitet das Team.`,
  isSoAlready: "Das ist schon so.",
  notInYourTeam: "Diese Person ist nicht in deinem Team.",
  invitedAlready: "Sie sind schon in deinem Team oder eingeladen.",
  tooManyInvitations: (most) =>
    `Ein Team kann höchstens ${most} offene Einladungen haben. Für mehr öffne es für alle.`,
  inviteMembers: "Mitglieder einladen",
  removeMember: "Ein Mitglied entfernen",
  leaveTeam: "Team verlassen",
  openTeam: "Für alle öffnen",
  closeTeam: "Nur auf Anfrage",
  teamIsOpen: "🔓 Alle können beitreten und so seine Antworten sehen.",
  invitedAre: (names) => `💌 Eingeladen und dabei, sobald sie beitreten: ${names}`,
  youHaveLeft: "Du hast das Team verlassen. Die Punkte bleiben beim Team.",

  // Starting a game
  problemsInFile: (problems) =>
    `⚠️ ${countProblems(problems)} in der Datei. Der Rest wird gespielt.`,
  muchIsAmiss: (share) =>
    `⚠️ **${share} dieser Datei wurden übersprungen oder womöglich falsch gelesen.** Das Quiz läuft mit dem, was ich lesen konnte.`,
  noTidyCopy:
    "Die Reinschrift konnte ich nicht erstellen. `quiznight convert` schreibt sie auf deinem Rechner.",
  startingQuiz: (quiz, asked, all) =>
    `${quiz} startet mit ${figure(asked)} von ${countQuestions(all)}.`,
  judgedInEnglish:
    "ℹ️ Das Quiz ist zu kurz, um seine Sprache zu erkennen, daher wird auf Englisch gewertet. Wenn das falsch ist, gib `language` an oder stelle sie mit `/quiz-admin language` ein.",
  tieBreakFollows: "Bei Gleichstand folgt ein Stechen.",
  runItFromDesk:
    "Drück auf **Pult**, um den Abend zu leiten. Während sich die Teams bilden, wartet das Quiz auf dein **Weiter**. `/quiz desk` holt das Pult jederzeit zurück.",
  howToOverrule:
    "Mit `/quiz review` überstimmst du die Jury bei einer geschlossenen Frage. Alles Weitere steuerst du mit `/quiz desk`.",
  cannotReadChat:
    "Dieser Bot kann ohne den Message Content Intent den Chat nicht lesen. Geantwortet wird daher privat per Button.",
  startingRace: (questions, quiz) =>
    `Ein Rennen mit ${countQuestions(questions)} aus ${quiz} startet. Du kannst selbst mitspielen.`,
  notInvited: (link) =>
    `Meine Befehle wurden hier hinzugefügt, ich selbst aber nicht, daher kann ich kein Quiz posten. Bitte jemanden mit der Berechtigung „Server verwalten“, [mich einzuladen](<${link}>).`,
  quizJustChanged: (quiz) => `${quiz} wurde gerade geändert oder entfernt. Versuch es noch mal.`,
  noSuchDifficulty: (given) => `Schwierigkeit ${given} gibt es nicht. Wähle eine von 1 bis 6.`,
  outOfRange: (option, least, most, given) =>
    `${option} muss zwischen ${figure(least)} und ${figure(most)} liegen, nicht bei ${given}.`,
  unknownValue: (option) => `Diesen Wert für ${option} kenne ich nicht. Wähle einen aus der Liste.`,
  quizIsClosed: (quiz, owner) =>
    `${quiz} gehört ${owner} und verrät beim Spielen seine Antworten. Andere können es nur mit der Berechtigung „Server verwalten“ starten.`,
  fileOrPack: "Gib eine Datei oder ein Paket an, nicht beides.",
  channelIsTaken:
    "In diesem Kanal läuft schon ein Quiz. Spiel mit oder starte deins in einem anderen Kanal oder Thread.",
  questionsAreInPlay:
    "Ein anderes Quiz auf diesem Server hat einige dieser Fragen noch nicht aufgelöst, und bis dahin bleiben sie geheim. Nimm ein anderes Quiz oder warte so lange.",
  someAreInPlay:
    "Der Rest entfällt, weil ein anderes Quiz auf diesem Server ihn noch nicht aufgelöst hat.",
  alsoInPlayElsewhere:
    "⚠️ Ein anderes Spiel auf diesem Server hat einige dieser Fragen noch nicht aufgelöst. Wer dort spielt, kann die Antworten hier lesen, sofern dieser Kanal offen ist.",
  secretForNow:
    "🔒 Ein laufendes Quiz hat das noch nicht aufgelöst. Bis dahin bleibt es verborgen.",

  // The host's controls, the desk and reviews
  pause: "Pause",
  resume: "Fortsetzen",
  next: "Weiter",
  stop: "Beenden",
  scoresAreKept: "Die Punkte stehen in `/quiz history`.",
  nothingToKeep: "Niemand hat mitgespielt, also gibt es nichts zu speichern.",
  stopped: "Beendet.",
  thatWasTheEnd: "Das war’s.",
  paused: "Pausiert.",
  pausedAlready: "Das Quiz ist schon pausiert.",
  notPausedUseNext: "Das Quiz ist nicht pausiert. Mit `/quiz next` geht es weiter.",
  resumed: "Es geht weiter.",
  closingQuestion: (number) => `Ich schließe Frage ${number}.`,
  announcingRound: "Ich kündige die Runde an. Mit „Weiter“ kommt ihre erste Frage.",
  askingQuestion: (number) => `Ich stelle Frage ${number}.`,
  onlyPlayersVote: "Über das Ende stimmt nur ab, wer mitgespielt hat.",
  voteIsIn: "Deine Stimme ist gezählt.",
  votedAlready: "Du hast schon abgestimmt.",
  votesToEnd: (votes) => `Zum Beenden ${votesLacking(votes)}.`,
  desk: "Pult",
  nextReveals: "**Weiter** schließt die Frage und zeigt die Auflösung.",
  nextAnnounces: "**Weiter** kündigt die Runde an.",
  nextAsks: (title) => `Mit **Weiter** kommt: ${title}`,
  nextEnds: "**Weiter** zeigt den Endstand.",
  deskIsPaused: "⏸️ Pausiert.",
  stillToAnswer: (names) => `Noch ohne Antwort: ${names}`,
  letAllIn: (requests) => `Alle ${requests} aufnehmen`,
  deskIsOver: "Das Quiz ist vorbei. Mit `/quiz review` kannst du Entscheidungen noch ändern.",
  deskTitle: (quiz) => `🎛️ Pult: ${quiz}`,
  noneYet: "noch keine",
  coHostsAre: (names) => `Co-Hosts: ${names}`,
  refresh: "Aktualisieren",
  answers: "Antworten prüfen",
  points: "Punkte",
  movePlayer: "Person verschieben",
  coHost: "Co-Host",
  back: "Zurück",
  pointsForWhom: "Wer bekommt oder verliert Punkte? Ich poste es mit deinem Grund im Kanal.",
  aTeam: "Ein Team",
  playerOrTeam: "Eine Person oder ihr Team",
  aPlayer: "Eine Person",
  undoPoints: "Frühere Punkte rückgängig machen",
  pointsFor: (name) => `Punkte für ${name}`,
  pointsHint: "Z. B. 1 oder 0,5. Zum Abziehen: -1",
  reason: "Grund",
  reasonHint: "Alle im Kanal sehen ihn.",
  movedOn: "Das Quiz war schon weiter, daher ist nichts passiert. So steht es jetzt.",
  nothingAskedYet: "Es wurde noch keine Frage gestellt.",
  teamMayNotLook:
    "Du bist in einem Team und darfst Lösung und Antworten vor der Auflösung nicht sehen. Ein Co-Host ohne Team darf das.",
  lookWarning:
    "👀 Wenn du Lösung und Antworten vor der Auflösung ansiehst, bist du für diesen Abend aus der Wertung, samt deinen bisherigen Punkten. Das lässt sich nicht rückgängig machen.",
  lookAnyway: "Trotzdem ansehen",
  badPoints: (most) =>
    `Gib die Punkte als Zahl an, etwa 1 oder 0,5 oder -2, höchstens ${figure(most)}. Nichts wurde geändert.`,
  pointsNeedReason: "Gib einen Grund an, den ich im Kanal posten kann. Nichts wurde geändert.",
  lookerGetsNoPoints:
    "Diese Person hat die Antworten angesehen und ist für diesen Abend aus der Wertung.",
  pointsAreGiven:
    "Erledigt und im Kanal gepostet. Unter **Punkte** kannst du es rückgängig machen.",
  tooManyAwards: (most) => `Das geht pro Abend höchstens ${most}-mal.`,
  pointsGivenAlready: "Diese Punkte wurden schon vergeben.",
  lookerGetsNoTeam: "Diese Person hat die Antworten angesehen und kann keinem Team beitreten.",
  keyHolderNeedsYes:
    "Diese Person kennt die Antworten, und ein Team mit ihr kann nicht gewinnen. Sie muss daher anfragen, und das Team selbst muss sie aufnehmen.",
  theTeam: "Das Team",
  teamScoreReplacesTheirs:
    "Diese Person hat bisher allein gespielt. Ab jetzt spielt sie für das Team.",
  moveWhere: (name) => `In welches Team soll ${name}?`,
  takeOutOfTeam: "Aus dem Team entfernen",
  noTeamYet: "Es gibt noch kein Team.",
  moveWhom: "Wen willst du verschieben?",
  theySitOut: "Diese Person hat ihre Daten löschen lassen und setzt bei diesem Quiz aus.",
  isMoved: (name, team) => `${name} spielt jetzt bei ${team}.`,
  isInNoTeam: (name) => `${name} ist jetzt in keinem Team.`,
  notMoved: "Die Person ist schon in diesem Team, oder das Team gibt es nicht mehr.",
  whatCoHostsDo: "Co-Hosts können dieses Pult auch nutzen, nur an diesem Abend.",
  addCoHost: "Co-Host hinzufügen",
  dropCoHost: "Co-Host entfernen",
  coHostsUnchanged: (most) =>
    `Nichts wurde geändert: Das ist schon so, oder es gibt bereits ${most} Co-Hosts.`,
  isCoHost: (name) => `${name} ist Co-Host und kann \`/quiz desk\` öffnen.`,
  isNoCoHost: (name) => `${name} ist nicht mehr Co-Host.`,
  notPaused: "Das Quiz ist nicht pausiert.",
  confirmStop: "Das Quiz jetzt beenden? Die Punkte bleiben, aber fortsetzen lässt es sich nicht.",
  stopTheQuiz: "Quiz beenden",
  pointsAreUndone: "Rückgängig gemacht und im Kanal gepostet.",
  pointsUndoneAlready: "Das wurde schon rückgängig gemacht.",
  takeBackPart: (part) => `Teil zurücknehmen: ${part}`,
  acceptPart: (part) => `Teil gelten lassen: ${part}`,
  inAnswer: (answer) => `in: ${answer}`,
  acceptOnePart: "Einen Teil gelten lassen",
  anotherQuestion: "Andere Frage",
  reviewOnlyClosed: (last) => `Prüfen kannst du nur geschlossene Fragen: 1 bis ${last}.`,
  nothingToReview: "Noch ist keine Frage geschlossen, also gibt es nichts zu prüfen.",
  takeBack: (answer) => `Zurücknehmen: ${answer}`,
  accept: (answer) => `Gelten lassen: ${answer}`,
  reviewTitle: (number, quiz) => `⚖️ Frage ${number}: ${quiz}`,
  revealWaits:
    "Die Auflösung wartet auf „Weiter“. Bis dahin erfährt niemand von deinen Entscheidungen.",
  notRevealedYet: "Die Auflösung kommt noch. Bis dahin erfährt niemand von deinen Entscheidungen.",
  judgeAccepted: (right, all) => `Die Jury hat ${figure(right)} von ${figure(all)} gelten lassen.`,
  nothingRefused: "Nichts wurde abgelehnt.",
  refusedAnswers: "Abgelehnte Antworten, die ähnlichsten zuerst",
  restoreQuestion: "Frage wieder werten",
  voidQuestion: "Frage annullieren",
  nothingOfYoursToReview:
    "Ein Quiz prüfen kann nur sein Host oder ein Mitglied mit der Berechtigung „Server verwalten“, und du hast in letzter Zeit keins geleitet. Ein älteres wählst du mit der Option night.",

  // History, the league and practice
  difficulty: (level) => `Schwierigkeit ${level}`,
  placeOf: (name, place, score) => `${name}: Platz ${figure(place)} · ${score}`,
  playerHasNoNights: "Diese Person hat hier noch kein Quiz gespielt.",
  noNightsYet: "Hier ist noch kein Quiz zu Ende gegangen. `/quiz start` startet eins.",
  historyTitle: "📜 Quizverlauf",
  openNight: "Abend öffnen",
  hardestQuestion: (right, all) => `Schwerste Frage: ${hadThat(right, all, "es")}`,
  easiestQuestion: (right, all) => `Leichteste Frage: ${hadThat(right, all, "es")}`,
  hostedBy: (host, when) => `Geleitet von ${host} · ${when}`,
  allNights: "Alle Abende",
  youDidNotPlay: "Du hast in diesem Quiz nicht geantwortet, also gibt es keinen Rückblick.",
  rightAnswers: (amount) => `${figure(amount)} richtig`,
  yourLeaguePlace: (place, all, record) =>
    `Du liegst auf Platz ${figure(place)} von ${figure(all)}: ${record}`,
  youHaveNoPlace: "Du stehst noch nicht in dieser Tabelle.",
  whatCounts:
    "Abende mit nur einer Person zählen nicht. Wer die Datei beigesteuert hat, wird nicht gewertet.",
  leaderboardTitle: (period) => `🏆 Ligatabelle: ${period}`,
  tableIsEmpty: "In dieser Tabelle steht noch niemand.",
  byRightAnswers: "Nach richtigen Antworten, dann nach Siegen",
  noChampion: "Der Titel wurde nicht vergeben.",
  isChampion: (name) => `${name} holt den Titel!`,
  areChampions: (names) => `${names} teilen sich den Titel!`,
  seasonStarts: (season) => `Jetzt beginnt Saison ${season}.`,
  seasonIsOver: (season) => `👑 ${season} ist vorbei`,
  leaderboard: "Ligatabelle",
  rightColumn: "Richtig",
  winsColumn: "Siege",
  allTime: "Gesamt",
  season: (number) => `Saison ${number}`,
  periodOrSeason: "Gib einen Zeitraum oder die Nummer einer Saison an, nicht beides.",
  noSuchSeason: (wanted, current) =>
    `Saison ${wanted} gibt es nicht. Auf diesem Server läuft Saison ${current}.`,
  noTrendYet: "Zeigt sich ab dem zweiten Abend.",
  steady: "➡️ Stabil",
  rising: "📈 Steigend",
  falling: "📉 Fallend",
  trendOver: (now, before, nights) =>
    `${now} ${count(nights, { one: "am letzten Abend", other: "an den letzten # Abenden" })}, ${before} ${count(nights, { one: "am Abend", other: "an den # Abenden" })} davor.`,
  hasNotPlayed: (name) => `${name} hat hier noch kein Quiz gespielt.`,
  nights: "Abende",
  nightsInLeague: (all, inLeague) => `${figure(all)} (${figure(inLeague)} in der Liga)`,
  wins: "Siege",
  bestStreak: "Beste Serie",
  accuracy: "Trefferquote",
  accuracyAt: (level, share, right, all) =>
    `Schwierigkeit ${level}: ${share} (${figure(right)}/${figure(all)})`,
  trend: "Trend",
  drillIsGone: "Diese Frage ist nicht mehr in deinem Training.",
  practice: "Training",
  practiceHint: "Zählt nie für die Liga.",
  drillRight: (answer) => `✅ Richtig: ${answer}. Die sitzt!`,
  drillPartRight: (answer) => `🧩 Teilweise richtig. Die Antwort ist ${answer}.`,
  drillWrong: (answer) => `❌ Falsch. Die Antwort ist ${answer}.`,
  runIsOver: (left) => `Der Durchgang ist vorbei. Noch ${countQuestions(left)} zu üben.`,
  nothingToPractise: "Du hast keine Frage mehr zu üben.",
  goAgain: "Noch ein Durchgang",
  practiceTitle: (left) => `🎯 Training: noch ${countQuestions(left)}`,
  answersOnlyForHost:
    "Die getippten Antworten eines beendeten Abends bekommt nur sein Host oder ein Mitglied mit der Berechtigung „Server verwalten“. Wähle einen deiner Abende mit der Option night.",
  standingsAreOfPeriods:
    "Die Tabelle gilt für eine Saison oder einen Zeitraum. Für die eines Abends lass die Option what weg.",
  mayNotShare:
    "Du darfst in diesem Kanal nicht schreiben, daher kann ich das nicht für dich posten.",
  noSharingInGame: "In diesem Kanal läuft ein Quiz. Poste es, wenn das vorbei ist.",
  postedFor: (name) => `Gepostet für ${name}`,
  postNotTaken: "Discord hat den Post nicht angenommen. Versuch es gleich noch mal.",
  posted: "Gepostet.",
  postToChannel: "Im Kanal posten",
  pageOf: (page, pages) => `Seite ${page} von ${pages}`,
  previousPage: "Zurück",
  nextPage: "Weiter",

  // The library
  byOwner: (name) => `von ${name}`,
  openToAll: "für alle offen",
  ownerOnly: "nicht freigegeben",
  bundledPacks: "📦 Mitgelieferte Pakete",
  packsAreEnglish: "Außer flags und currencies gibt es alle nur auf Englisch.",
  savedHere: "📚 Auf diesem Server gespeichert",
  noneSaved: "Noch keine. `/quiz save` speichert eine Datei unter einem Namen.",
  libraryUse: (quizzes, mostQuizzes, mebibytes, mostMebibytes) =>
    `${quizzes} von ${count(mostQuizzes, { one: "# Quiz", other: "# Quizzen" })} · ${figure(mebibytes)} von ${mostMebibytes} MiB`,
  tidyCopyOf: (quiz) => `Reinschrift: ${quiz}`,
  nameIsTaken: (quiz, owner) =>
    `${quiz} gehört ${owner}. Andere können es nur mit der Berechtigung „Server verwalten“ ersetzen. Wähle einen anderen Namen.`,
  membersLibraryIsFull: (quizzes, mebibytes) =>
    `Ein Mitglied kann pro Server ${countQuizzes(quizzes)} und ${mebibytes} MiB speichern. Schaff Platz mit /quiz remove.`,
  quizNeedsName: "Das Quiz braucht einen Namen mit einem Buchstaben oder einer Ziffer.",
  nameIsBundled: (name) => `${name} ist ein mitgeliefertes Paket. Wähle einen anderen Namen.`,
  replacedQuiz: (quiz, questions) =>
    `${quiz} wurde ersetzt und hat jetzt ${countQuestions(questions)}.`,
  savedQuiz: (quiz, questions) => `${quiz} wurde mit ${countQuestions(questions)} gespeichert.`,
  pickItAsPack: "Wähle es bei `/quiz start` unter pack.",
  anyoneMayStart: "Alle hier können es starten.",
  onlyOwnerMayStart:
    "Starten kann es nur, wem es gehört oder wer die Berechtigung „Server verwalten“ hat.",
  fileHasProblems: (problems) =>
    `⚠️ Die Datei hat ${countProblems(problems)}. Mehr dazu zeigt \`/quiz check\`.`,
  tidyCopy: "Reinschrift",
  noSuchSavedQuiz: (name) =>
    `Es gibt kein gespeichertes Quiz namens ${name}. /quiz packs zeigt alle.`,
  mayNotRemove: (owner, quiz) =>
    `${quiz} gehört ${owner}. Andere können es nur mit der Berechtigung „Server verwalten“ entfernen.`,
  removed: (quiz) => `${quiz} wurde entfernt.`,
  libraryIsFull: (quizzes, mebibytes) =>
    `Ein Server kann insgesamt ${countQuizzes(quizzes)} und ${mebibytes} MiB speichern, und dieses passt nicht mehr. Schaff Platz mit /quiz remove.`,
  noSuchPack: (name) => `Es gibt kein Paket namens ${name}. /quiz packs zeigt alle.`,
  packNoLongerOpen: "Das Paket ist für den Host nicht mehr freigegeben.",

  // Schedules. The `at` option reads only English words, so its examples stay as they are.
  weeklyNeedsTime:
    "Ein wöchentliches Quiz braucht einen ersten Termin. Gib ihn mit der Option at an, z. B. friday 8pm.",
  weeklyNeedsPack:
    "Nur ein Paket kann wöchentlich laufen, damit jede Woche neue Fragen kommen. Speichere deine Datei mit /quiz save und wähle sie unter pack.",
  tooManySchedules: (server, member) =>
    `Ein Server kann ${countQuizzes(server)} planen, ein Mitglied ${member}. Sag eins mit /quiz schedules ab.`,
  timeIsTaken:
    "Zu dieser Zeit ist hier schon ein Quiz geplant. Wähle eine andere oder sieh unter /quiz schedules nach.",
  scheduled: (quiz, questions, when, zone) =>
    `${quiz} (${countQuestions(questions)}) ist für ${when} geplant. Es gilt die Zeitzone ${zone}. Absagen kannst du mit \`/quiz schedules\`.`,
  sameEveryWeek:
    "⚠️ Jede Woche kommen dieselben Fragen, bis das Paket ersetzt wird. Für Abwechslung plane es mit weniger `questions` in zufälliger Reihenfolge.",
  notAnnounced: "Ich konnte die Ankündigung nicht posten. Sag deinen Leuten bitte selbst Bescheid.",
  cancelledQuiz: (quiz) => `${quiz} ist abgesagt.`,
  scheduleIsGone: "Dieses Quiz hat schon begonnen oder wurde bereits abgesagt.",
  andEveryWeek: (when) => `${when} und danach jede Woche`,
  nightIsComing: "📅 Ein Quizabend steht an",
  hostsHere: (host, quiz, when) => `${host} leitet hier ${quiz} am ${when}.`,
  reminder: (quiz, soon) => `Erinnerung: ${quiz} beginnt hier ${soon}.`,
  isCancelled: (quiz, when) => `🚫 ${quiz}, geplant für ${when}, ist abgesagt.`,
  isCalledOff: (quiz, when, reason) => `🚫 ${quiz}, geplant für ${when}, fällt aus. ${reason}`,
  nextIsOn: (when) => `Der nächste Termin ist am ${when}.`,
  noSchedules: "Es ist kein Quiz geplant. Gib bei `/quiz start` mit `at` eine Zeit an.",
  scheduleEntry: (quiz, channel, host) => `${quiz} in ${channel}, mit ${host}`,
  schedulesTitle: "📅 Geplante Quizze",
  cancelOne: "Quiz absagen",
  timeIsSkipped: (typed, zone) =>
    `Die Zeit „${typed}“ gibt es in ${zone} wegen der Zeitumstellung nicht. Wähle eine andere.`,
  timeComesTwice: (typed, zone) =>
    `Die Zeit „${typed}“ gibt es in ${zone} wegen der Zeitumstellung zweimal. Wähle eine andere.`,
  timeIsUnreadable: (typed) =>
    `Die Zeit „${typed}“ kann ich nicht lesen. Wörter verstehe ich hier nur auf Englisch. Versuch 20:00, friday 8pm, in 2h oder 2027-03-05T20:00.`,
  timeNamesZone: (typed) =>
    `Die Zeit „${typed}“ nennt eine Zone in Klammern. Gib stattdessen den Abstand zu UTC an, wie in 2027-03-05T20:00-05:00.`,
  timeIsNotReal: (typed) =>
    `Den Zeitpunkt „${typed}“ gibt es nicht. Versuch 20:00, friday 8pm, in 2h oder 2027-03-05T20:00.`,
  timeLacksHour: (typed) =>
    `Bei „${typed}“ fehlt die Uhrzeit. Ergänze sie, wie in 2027-03-05T20:00.`,
  noTimeOfDay: (typed) =>
    `„${typed}“ ist keine Uhrzeit. Versuch 20:00, friday 8pm, in 2h oder 2027-03-05T20:00.`,
  timeLacksHalf: (typed) =>
    `Die Zeit „${typed}“ ist nicht eindeutig. Schreib sie wie 08:30 oder 20:30, oder ergänze „am“ oder „pm“.`,
  whichWeek: (typed) =>
    `Die Zeit „${typed}“ ist nicht eindeutig, denn mit „next“ meinen nicht alle dieselbe Woche. Lass das Wort weg oder gib das Datum an.`,
  whichNight: (typed) =>
    `Die Zeit „${typed}“ ist nicht eindeutig. Ergänze „pm“ für heute Abend oder schreib „tomorrow“ für eine Zeit nach Mitternacht.`,
  timeIsPast: (typed, now, zone) =>
    `Die Zeit „${typed}“ ist schon vorbei. In ${zone} ist es jetzt ${now}.`,
  timeIsFarOff: (typed) =>
    `Die Zeit „${typed}“ liegt über ein Jahr in der Zukunft. Wähle eine frühere.`,
  missedWhileBusy: (minutes) =>
    `Es konnte auch ${countMinutes(minutes)} nach dem Termin nicht starten: Hier lief ein anderes Quiz.`,
  missedWhileAway: (minutes) =>
    `Es konnte auch ${countMinutes(minutes)} nach dem Termin nicht starten: Der Bot war offline.`,

  // A server's settings and data
  settingsTitle: "⚙️ Einstellungen dieses Servers",
  zoneSetting: (zone) => `Zeitzone: ${zone}`,
  languageSetting: (language) => `Sprache: ${language}`,
  noLanguage: "nicht gesetzt, daher folgen die Karten Discord",
  hostRoleSetting: (role) => `Host-Rolle: ${role}`,
  noHostRole: "keine, also können alle ein Quiz starten",
  pingRoleSetting: (role) => `Ping-Rolle für Erinnerungen: ${role}`,
  noRole: "keine",
  winnerRoleSetting: (role) => `Rolle für den Sieg: ${role}`,
  defaultOptions: "Standardoptionen",
  saved: "Gespeichert.",
  notEveryone: "Wähle eine Rolle, die an Mitglieder vergeben wird, nicht everyone.",
  confirmDeleteNight: (number, quiz, when) =>
    `Abend ${number} (${quiz} vom ${when}) löschen? Seine Punkte fallen aus der Liga, und das lässt sich nicht rückgängig machen.`,
  yesDelete: "Ja, löschen",
  nightIsGone: "Dieser Abend ist schon weg.",
  nightIsDeleted: (number) => `Abend ${number} ist gelöscht.`,
  cannotPassRole:
    "⚠️ Ich kann die Rolle für den Sieg nicht weitergeben. Ich brauche die Berechtigung „Rollen verwalten“, und meine Rolle muss in der Liste des Servers über ihr stehen. Wurde sie gelöscht, leg mit `/quiz-admin winner-role` eine neue fest.",
  confirmErase:
    "Das löscht Verlauf, Liga, gespeicherte und geplante Quizze sowie die Einstellungen dieses Servers und bricht laufende Quizze ab. Es lässt sich nicht rückgängig machen. Mit `/quiz export` sicherst du vorher die Ergebnisse.",
  yesErase: "Ja, alles löschen",
  erased: "Erledigt. Alle Quizdaten dieses Servers sind gelöscht.",
  confirmNewSeason: (season) =>
    `Saison ${season} beenden und den Champion in diesem Kanal küren? Die Tabelle bleibt unter \`/quiz leaderboard\`.`,
  yesStartSeason: (season) => `Ja, Saison ${season} starten`,
  seasonOverAlready: (season) => `Saison ${season} ist schon vorbei.`,
  seasonHasStarted: (season) => `Saison ${season} hat begonnen.`,
  seasonStartedUnposted: (season) =>
    `Saison ${season} hat begonnen. Ich kann in diesem Kanal aber nicht posten, daher siehst nur du das.`,
  noSuchZone: (typed) =>
    `Es gibt keine Zeitzone namens ${typed}. Wähle eine aus der Liste, z. B. Europe/Berlin oder Europe/Vienna.`,
  roleTooPowerful:
    "Diese Rolle kann den Server verwalten oder moderieren, und ein Quiz können alle gewinnen. Wähle eine ohne solche Berechtigungen.",
  confirmForget:
    "Das löscht deine ID, deinen Namen und deine getippten Antworten aus allem, was der Bot für diesen Server gespeichert hat. Du verlierst deinen Ligaplatz, deine Statistik und deine Spielstände im Spukhaus. Quizze, die du gespeichert oder geplant hast, gehen an die Serververwaltung. Bei laufenden Quizzen setzt du bis zum Ende aus. Das lässt sich nicht rückgängig machen.",
  yesForget: "Ja, vergiss mich",
  forgotten:
    "Erledigt. Der Bot hat dich auf diesem Server vergessen. Nachrichten, die schon in den Kanälen stehen, bleiben. Spielst du wieder mit, fängst du von vorn an.",
  cancel: "Abbrechen",
  cancelled: "Abgebrochen. Nichts wurde geändert.",

  // Help
  helpPlaying: "Spielen",
  helpHosting: "Leiten",
  helpClues: "Hinweise",
  helpCommands: "Befehle",
  helpPrivacy: "Datenschutz",
  howToPlay: [
    "**So spielst du**",
    "Kommt eine Frage, schreib deine Antwort oder drück ihren Button. Groß- und Kleinschreibung, Akzente und Satzzeichen sind egal, und Plaudern kostet nichts.",
    "",
    "`/quiz play` startet sofort ein schnelles Rennen.",
    "`/quiz start` startet einen Abend mit deiner eigenen Datei.",
    "`/quiz leaderboard` zeigt die Liga.",
  ].join("\n"),
  howToHost: [
    "Gib `/quiz start` ein, häng deine Datei an oder wähle ein Paket, und wähle einen `style`:",
    "**classic**: Pro Person zählt die erste Antwort.",
    "**race**: Die erste richtige Antwort gewinnt die Frage.",
    "**pub**: Teams antworten privat, das Tempo bestimmst du mit `/quiz desk`.",
    "",
    "Word, Excel, Folien, PDF oder reiner Text: Alles geht. Am einfachsten ist eine Frage pro Zeile:",
    "```",
    "Was ist die Hauptstadt von Frankreich? Paris",
    "In welchem Land liegt Rangun? Myanmar | Birma",
    "```",
    "`/quiz check` zeigt, wie deine Datei gelesen wird, und gibt dir eine Reinschrift zum Nachbessern. Mit `language` legst du fest, in welcher Sprache Antworten gewertet werden.",
  ].join("\n"),
  cluesForParis: "`difficulty` bestimmt den Hinweis. So sieht er für Paris aus:",
  privacyNote: [
    "Sobald du mitspielst, speichere ich deine ID, deinen Namen, deine Antworten und deine Ergebnisse, nur für diesen Server. Andere Mitglieder sehen deinen Namen und deine Ergebnisse, der Host eines Abends auch deine Antworten.",
    "Den Chat lese ich nur in Kanälen, in denen ein Quiz läuft, und ich speichere keine Nachricht, die keine Antwort war.",
    "`/quiz forget` löscht deine Daten.",
  ].join("\n"),

  // The packs that are built from data
  flagsTitle: "Flaggen",
  whoseFlag: "Zu welchem Land gehört diese Flagge?",
  currenciesTitle: "Währungen",
  whichCurrency: (country) => `${country}: Wie heißt dort die Währung?`,

  // Trouble in a channel. The four cards are in the accusative.
  theQuestion: (number) => `Frage ${number}`,
  theReveal: (number) => `die Auflösung zu Frage ${number}`,
  thePodium: "den Endstand",
  someCard: "eine Karte",
  isSkipped: "Sie wird übersprungen und zählt für niemanden.",
  noPointLost: (command) => `Kein Punkt geht verloren: ${command} zeigt die Tabelle.`,
  cannotSave:
    "⏸️ Ich kann die Punkte gerade nicht speichern, daher ist das Quiz unterbrochen. Sobald es wieder klappt, geht es von selbst weiter, und kein Punkt geht verloren.",
  cannotHear:
    "⏸️ Meine Verbindung zu Discord ist abgerissen, daher ist das Quiz unterbrochen. Sobald ich zurück bin, geht es von selbst weiter, und kein Punkt geht verloren.",
  lostChat:
    "🔇 Ich kann den Chat nicht mehr lesen. Drück ab jetzt unter der Frage auf **Antworten**.",
  couldNotPost: (card, outcome) => `⚠️ Ich konnte ${card} nicht posten. ${outcome}`,
  didNotStart: (quiz, reason) => `${quiz} ist nicht gestartet. ${reason} Starte es dann noch mal.`,
  isOnHold: (quiz, reason, minutes) =>
    `${quiz} ist unterbrochen. ${reason} Wird das innerhalb von ${countMinutes(minutes)} behoben, geht es von selbst weiter. Sonst endet es, und die Punkte bleiben.`,
  hasEnded: (quiz, scores, reason) =>
    `${quiz} ist beendet, weil ich dort nicht posten kann. ${scores} ${reason}`,
  gaveWay: (quiz) =>
    `${quiz} hatte noch nicht begonnen und macht einem geplanten Quiz Platz. Starte es danach noch einmal.`,
  nobodyHadPlayed: "Niemand hatte mitgespielt.",
  scoresAreNight: (number) => `Die Punkte stehen als Abend ${number} in \`/quiz history\`.`,
  couldNotPostOf: (card, quiz, reason, outcome) =>
    `Bei ${quiz} konnte ich ${card} nicht posten. ${outcome} ${reason}`,
  pictureWasRefused: (number, quiz) =>
    `Discord hat die Bildadresse von Frage ${number} abgelehnt, daher kommt sie in ${quiz} ohne Bild. Geht es nicht ohne, annulliere sie mit \`/quiz review\`, sobald sie geschlossen ist.`,
  wentWithoutFiles: (quiz, reason) =>
    `Eine Karte von ${quiz} wurde ohne Bild oder Ton gepostet. ${reason}`,
  gameMetBug: (quiz) =>
    `In ${quiz} ist bei mir etwas schiefgelaufen, die Ursache steht im Log des Bots. Hängt das Quiz, versuch \`/quiz next\`. \`/quiz stop\` beendet es, und die Punkte bleiben.`,
  mediumIsDamaged: "Das Bild oder der Sound dazu ist im Speicher des Bots beschädigt.",
  uploadsAreLimited:
    "Discord hat das Hochladen von Dateien auf diesem Server eingeschränkt, und daran ändert keine Berechtigung etwas. Wem der Server gehört, kann sich an den Support von Discord wenden.",
  uploadFailed:
    "Eine Datei ließ sich nicht hochladen: Die Verbindung des Bots ist zu langsam oder abgebrochen.",
  blockedByAutoMod: "Der AutoMod dieses Servers hat die Nachricht blockiert.",
  harmfulLink: "Discord hält einen Link in der Nachricht für schädlich.",
  channelIsDeleted: "Der Kanal wurde gelöscht.",
  threadIsLocked: "Der Thread ist gesperrt. Entsperre ihn oder nimm einen anderen Kanal.",
  threadIsClosed: "Der Thread ist geschlossen. Öffne ihn oder nimm einen anderen Kanal.",
  cannotSeeChannel:
    "Ich sehe den Kanal nicht. Ist es ein privater Thread, erwähne mich dort, um mich hinzuzufügen. Sonst bitte einen Admin, meiner Rolle „Kanal anzeigen“ zu erlauben.",
  mayNotPost:
    "Ich darf dort nicht posten. Bitte einen Admin, meiner Rolle „Nachrichten senden“, „Links einbetten“ und „Dateien anhängen“ zu erlauben. In einem Thread brauche ich „Nachrichten in Threads senden“, und er darf nicht gesperrt sein.",
  refusedWithCode: (code) => `Discord hat das mit dem Code ${code} abgelehnt.`,
  myFault: "Der Fehler liegt bei mir und steht im Log des Bots.",

  // Other errors
  viewChannel: "Kanal anzeigen",
  embedLinks: "Links einbetten",
  readMessageHistory: "Nachrichtenverlauf anzeigen",
  sendMessages: "Nachrichten senden",
  sendInThreads: "Nachrichten in Threads senden",
  connect: "Verbinden",
  lacksPermissions: (permissions) =>
    `Für ein Quiz brauche ich hier noch: ${permissions}. Bitte einen Admin, das meiner Rolle in den Berechtigungen dieses Kanals zu erlauben, und starte dann noch mal.`,
  mayNotAttach:
    "Dieses Quiz hat Bilder oder Sounds, und ohne „Dateien anhängen“ kann ich sie hier nicht posten. Bitte einen Admin, das meiner Rolle in den Berechtigungen dieses Kanals zu erlauben, und starte dann noch mal.",
  slowmode: (seconds) =>
    `⚠️ In diesem Kanal gilt ein Slow-Modus von ${countSeconds(seconds)}. Wer gerade geschrieben hat, kann also vielleicht nicht antworten. Schalte ihn in den Kanaleinstellungen aus oder starte mit \`answers: private\`.`,
  cannotPing: (role) =>
    `⚠️ Ich kann ${role} nicht pingen, Erinnerungen benachrichtigen die Rolle also nicht. Erlaube in ihren Einstellungen allen, sie zu erwähnen, oder gib meiner Rolle die Berechtigung „@everyone, @here und alle Rollen erwähnen“.`,
  notHostedByDiscord:
    "Die Datei liegt nicht bei Discord, daher habe ich sie nicht heruntergeladen. Häng sie noch mal an.",
  cannotDownload: (cause) =>
    `Ich konnte die Datei nicht herunterladen: ${cause}. Häng sie noch mal an.`,
  onlyManagers: "Das kann nur ein Mitglied mit der Berechtigung „Server verwalten“.",
  onlyHostRole:
    "Auf diesem Server starten nur Mitglieder mit der Host-Rolle oder der Berechtigung „Server verwalten“ ein Quiz. Frag jemanden von ihnen.",
  onlyHostOrRole: (host) =>
    `Das kann nur ${host} als Host oder ein Mitglied mit der Host-Rolle oder der Berechtigung „Server verwalten“.`,
  onlyHost: (host) =>
    `Das kann nur ${host} als Host oder ein Mitglied mit der Berechtigung „Server verwalten“.`,
  slowDown: (seconds) => `Nicht so schnell! Versuch es in ${countSeconds(seconds)} noch mal.`,
  quizIsOver: "Dieses Quiz ist vorbei. Die Punkte stehen in /quiz history.",
  noQuizHere:
    "In diesem Kanal läuft kein Quiz. /quiz start startet eins, /quiz history zeigt die vergangenen.",
  notABot: "Wähle eine Person, keinen Bot.",
  storeIsDown:
    "Ich erreiche meinen Punktespeicher gerade nicht und konnte das nicht abschließen. Nichts ist verloren. Versuch es gleich noch mal.",
  diskIsFull:
    "Auf dem Speicher des Bots ist dafür kein Platz, deshalb wurde nichts geändert. Nimm eine kleinere Datei oder bitte die Person, die den Bot betreibt, Platz zu schaffen.",
  unexpected:
    "Bei mir ist etwas schiefgelaufen, das hat nicht geklappt. Versuch es gleich noch mal. Bleibt es dabei, steht die Ursache im Log des Bots.",
  unknownCommand: "Diesen Befehl kenne ich nicht. /quiz help zeigt alle, die ich habe.",
  onlyInServers: "Quiz Night wird in den Kanälen eines Servers gespielt.",
  nightIsBeingCleaned:
    "Aus diesem Abend werden gerade die Daten einer Person gelöscht. Versuch es in ein paar Minuten noch mal.",
  quizIsDeleted: "Dieses Quiz wurde gelöscht.",
  membersMediaAreFull: (mebibytes) =>
    `Die laufenden, gespeicherten und geplanten Quizze eines Mitglieds dürfen ${mebibytes} MiB an Bildern und Sounds haben, und dieses passt nicht mehr. Schaff Platz mit /quiz remove oder /quiz schedules.`,
  mediaJustRemoved: "Die Bilder oder Sounds zum Quiz wurden gerade entfernt. Versuch es noch mal.",
  noSuchNight: (number) => `Im Verlauf dieses Servers gibt es keinen Abend ${number}.`,
  nightIsBeingPosted: "Dieser Abend wird noch gepostet. Versuch es gleich noch mal.",
  serverIsFull: (mebibytes) =>
    `Ein Server hat ${mebibytes} MiB für Fragen, Bilder und Sounds, und dieses Quiz passt nicht mehr. Die Serververwaltung kann mit /quiz remove oder /quiz-admin delete-night Platz schaffen.`,
  hostIsFull: (mebibytes) =>
    `Die laufenden Quizze eines Hosts dürfen ${mebibytes} MiB an Fragen haben, und dieses passt nicht mehr. Lass erst eins von deinen zu Ende gehen.`,
  damagedRecord: (key) =>
    `Der gespeicherte Eintrag ${key} ist beschädigt und wurde nicht verändert. Stell ihn aus einem Backup wieder her.`,
  dataIsBeingErased:
    "Die Quizdaten dieses Servers werden gerade gelöscht. Versuch es danach noch mal.",
  erasingWaits: "Der Bot startet neu. Danach löscht er den Rest.",
  notRunningNow:
    "Dieses Quiz läuft gerade nicht, das zählt also nicht. Versuch es gleich noch mal.",
  youSitOut:
    "Du hast während dieses Quiz deine Daten löschen lassen und setzt bis zum Ende aus. Beim nächsten kannst du wieder mitspielen.",

  // Checking a file
  textKind: "Text",
  choiceKind: "Auswahl",
  orderKind: "Reihenfolge",
  selectKind: "Mehrfachauswahl",
  nearestKind: "Schätzfrage",
  somePartsKind: (asked, all) => `Teile (${asked} von ${all})`,
  allPartsKind: (all) => `Teile (alle ${all})`,
  pictureShown: "Bild",
  soundShown: "Sound",
  pictureAtReveal: "Bild zur Auflösung",
  soundAtReveal: "Sound zur Auflösung",
  rounds: "Runden",
  kindsAndPoints: "Fragetypen und Punkte",
  problems: "⚠️ Probleme",
  worthALook: "Einen Blick wert",
  seeAttachedReport: "Die ganze Liste steht im angehängten Bericht.",
  tieBreakRule:
    "Nur bei Gleichstand auf Platz 1, nur für die Punktgleichen und nie im Terminal. Bringt keine Punkte",
  noRound: "Ohne Runde",
  tieBreakWorth: "Stechen",
  withMedia: (media) => `mit ${media}`,
  fileSummary: (questions, problems, format) =>
    `${count(questions, { one: "# spielbare Frage", other: "# spielbare Fragen" })} und ${countProblems(problems)}. Format: ${format}.`,
  writtenIn: (language) => `Sprache: ${language}.`,
  languageIsUnknown:
    "Die Sprache ist nicht zu erkennen, daher gilt die eingestellte Sprache des Servers, sonst Englisch.",
  copyTooLarge:
    "Die Reinschrift ist zu groß für Discord. `quiznight convert` schreibt sie auf deinem Rechner.",
  tidyCopyNote:
    "📝 Die Reinschrift ist das Quiz, wie ich es gelesen habe. Zeilen mit `//` am Anfang sagen, was übersprungen wurde oder unklar war. Bessere sie in einem Editor nach und häng sie statt des Originals an.",
  copyLacksMedia:
    "Die Bilder und Sounds sind zu groß zum Mitschicken. `quiznight convert` schreibt die ganze .zip auf deinem Rechner.",
  fileIsGone: "Diese Datei habe ich nicht mehr. Häng sie noch mal an /quiz check an.",
  copyOnlyForOwner: (quiz, owner) =>
    `${quiz} gehört ${owner}, und die Reinschrift zeigt die Antworten. Andere bekommen sie nur mit der Berechtigung „Server verwalten“.`,
  doubtComment: (problem) => `Unklar: ${problem}`,

  // Files that are refused whole
  fileIsBinary: "Die Datei enthält Binärdaten, keinen Text. Speichere das Quiz als .txt.",
  fileIsLatex:
    "Die Datei ist LaTeX. Häng das daraus erzeugte PDF an oder schreib die Fragen in eine .txt-Datei.",
  fileIsPicture:
    "Die Datei ist ein Bild. Schreib die Fragen in eine .txt-, .docx- oder .xlsx-Datei.",
  fileIsOldOffice:
    "Die Datei ist eine alte .xls, .doc oder .ppt oder hat ein Passwort. Speichere sie ohne Passwort als .xlsx, .docx oder .pptx.",
  fileIsRtf: "Die Datei ist ein RTF-Dokument. Speichere sie als .docx oder .txt.",
  fileIsWebPage:
    "Die Datei ist eine Webseite oder XML. Kopiere die Fragen in eine .txt-, .docx- oder .xlsx-Datei.",
  fileIsArchive: "Die Datei ist ein gepacktes Archiv. Entpacke es und nimm das Quiz darin.",
  fileTooLarge: "Die Datei ist größer als die erlaubten 10 MiB. Teile sie in kleinere Quizze auf.",
  mediaTooLarge:
    "Ein Quiz mit Bildern und Sounds darf 50 MiB groß sein, entpackt 100 MiB, und diese Datei ist größer. Nimm kleinere Medien oder teile das Quiz auf.",
  unpacksTooLarge:
    "Die Datei ist entpackt größer als die erlaubten 50 MiB. Speichere das Quiz als .csv oder .txt oder teile es auf.",
  tooManyQuestions:
    "Die Datei hat mehr als die erlaubten 200.000 Fragen. Teile sie in kleinere Quizze auf.",
  nestedTooDeep: (levels) =>
    `Die Datei ist tiefer als ${count(levels, { one: "# Ebene", other: "# Ebenen" })} verschachtelt, das braucht kein Quiz. Exportiere sie noch mal als einfache Fragenliste.`,
  tooManyEntries: (most) =>
    `Die Datei ist ein Archiv mit über ${count(most, { one: "# Teil", other: "# Teilen" })}, das braucht kein Quiz. Speichere das Quiz als .csv oder .txt.`,
  zipHasPassword: "Die Zip-Datei hat ein Passwort. Erstelle eine ohne.",
  zipHasSeveral: (names) =>
    `In der Zip-Datei könnten mehrere Dateien das Quiz sein, etwa ${names}. Lass nur eine drin, mit ihren Bildern und Sounds.`,
  zipHasNoQuiz: "In der Zip-Datei ist keine Quizdatei. Leg eine zu den Bildern und Sounds.",
  fileHasPassword: "Die Datei hat ein Passwort. Speichere sie ohne.",
  binaryWorkbook: "Die Datei ist eine binäre Arbeitsmappe. Speichere sie als .xlsx.",
  zipInZip: "In der Zip-Datei steckt eine weitere. Häng die innere an.",
  damagedOfficeFile: (cause) =>
    `Die Office- oder Zip-Datei ist beschädigt (${cause}). Öffne sie und speichere sie neu.`,
  tooManyPages: (most) =>
    `Das PDF darf höchstens ${count(most, { one: "# Seite", other: "# Seiten" })} haben. Teile es auf.`,
  pdfHasPassword: "Das PDF hat ein Passwort. Speichere es ohne.",
  damagedPdf: (cause) => `Das PDF ist beschädigt (${cause}). Speichere es neu.`,
  pdfIsScan:
    "Das PDF ist ein Scan: Seine Seiten sind Bilder ohne Text. Häng die Originaldatei an oder schreib die Fragen in eine .txt-Datei.",
  damagedJson: (line, cause) =>
    `Die JSON-Datei hat in Zeile ${line} einen Fehler: ${cause}. Korrigiere sie oder exportiere sie neu.`,
  damagedYaml: (cause) =>
    `Die YAML-Datei hat einen Fehler: ${cause}. Korrigiere sie oder exportiere sie neu.`,
  emptyFile: (howToWrite) => `Die Datei ist leer. ${howToWrite}`,
  noPlayableQuestion: (...lines) => ["Die Datei hat keine spielbare Frage.", ...lines].join("\n"),
  howToWrite: "Schreib eine Frage pro Zeile, etwa so: Was ist die Hauptstadt von Frankreich? Paris",
  tooCostlyToRead: (name, seconds, mebibytes) =>
    `${name} braucht zum Lesen mehr als ${countSeconds(seconds)} oder ${mebibytes} MiB Arbeitsspeicher. Teile die Datei in kleinere Quizze auf oder speichere sie als .csv oder .txt.`,
  readerWasStopped: (name) =>
    `Der Rechner des Bots hat mich beim Lesen von ${name} gestoppt. Soweit ich weiß, liegt es nicht an der Datei. Versuch es gleich noch einmal.`,
  readerCrashed: (name) =>
    `Etwas in ${name} hat das Leseprogramm zum Absturz gebracht, vermutlich ein beschädigtes Bild. Speichere die Datei neu und versuch es noch einmal.`,
  machineIsBusy: (name) =>
    `Der Rechner des Bots ist gerade zu ausgelastet, um ${name} zu lesen. Versuch es in ein paar Minuten noch einmal.`,

  // A picture or a sound that cannot be played. It is the subject of a main clause, which each lack completes.
  nameIsAmbiguous: "passt zu mehreren Dateien in der Zip-Datei. Gib auch den Ordner an",
  pastedSound: "der eingefügte Sound",
  pastedPicture: "das eingefügte Bild",
  namedSound: (name) => `der Sound ${name}`,
  namedPicture: (name) => `das Bild ${name}`,
  tooManySounds: (most) =>
    `überschreitet das Limit von ${count(most, { one: "# Sound", other: "# Sounds" })}`,
  tooManyPictures: (most) =>
    `überschreitet das Limit von ${count(most, { one: "# Bild", other: "# Bildern" })}`,
  notAskedWithout: (medium, lack) => `wird nicht gestellt, denn ${medium} ${lack}.`,
  playedWithout: (medium, lack) => `wird ohne dieses Medium gespielt, denn ${medium} ${lack}.`,
  pictureIsDamaged:
    "ist beschädigt oder hat ein Format, das ich nicht lesen kann. Speichere es als .png oder .jpg",
  soundIsDamaged:
    "ist beschädigt oder hat ein Format, das ich nicht lesen kann. Speichere ihn als .mp3",
  soundHasNoPlayer: (codec) =>
    `ist als ${codec} kodiert, was Discord nicht abspielen kann. Speichere ihn als .mp3`,
  pictureIsCovered:
    "ist auf eine Weise verdeckt, die ich nicht nachbilden kann. Füge einen Screenshot davon ein, so wie es alle sehen sollen",
  addressCannotBeCut:
    "ist nur verlinkt und lässt sich daher nicht schneiden. Pack die Datei mit dem Quiz in eine .zip",
  isPastMediaLimit: "passt nicht mehr in die 100 MiB für die Medien eines Quiz",
  isNotInFile: "ist nicht in der Datei",
  isMissing: "fehlt. Pack die Datei mit dem Quiz in eine .zip oder gib eine https-Adresse an",
  wrongPictureType: (type) => `hat das Format ${type}. Speichere es als .png oder .jpg`,
  tooManyPixels: (width, height, millions) =>
    `hat ${width} × ${height} Pixel, erlaubt sind insgesamt ${count(millions, { one: "# Million", other: "# Millionen" })}`,
  soundTooLong: (minutes) =>
    `überschreitet das Limit von 10 MiB oder ${countMinutes(minutes)}. Gib hinter dem Namen den Ausschnitt an, z. B. 0:42-0:57`,
  noSuchPart: "enthält den angegebenen Ausschnitt nicht",

  // A file's problems. Most are faults, which complete `quotedFault`.
  bracketIsName: (inside) =>
    `lässt auch ${inside} gelten, weil ich die Klammer als zweiten Namen lese.`,
  noSuchLanguage: "nennt keine bekannte Sprache. Gib einen Code aus zwei Buchstaben an, etwa de.",
  numberIsAmbiguous: (number) =>
    `hat die Antwort ${number}, was Tausender oder eine Kommazahl sein kann und als Tausender gilt. Schreib Tausender ohne Zeichen oder die Kommazahl mit einer weiteren 0.`,
  instructionNotFollowed: (said) =>
    `hat „${said}“ neben der Antwort. Das sieht nach einer Anweisung aus, der die Wertung nicht folgen kann. Liste die gültigen Antworten auf, getrennt durch |.`,
  bracketIsRemark: (inside) =>
    `lässt ${inside} allein nicht gelten, weil ich die Klammer als Anmerkung lese.`,
  isGarbled:
    "enthält Zeichensalat, wie bei zwei Kodierungen in einer Datei. Tipp die Zeichen neu und speichere die Datei als UTF-8.",
  holdsMarkup: "enthält Markup, das im Spiel zu sehen wäre.",
  namesFile:
    "nennt eine Datei, die nicht gezeigt wird. Schreib sie in eine eigene Zeile, hinter Picture: oder Sound:.",
  linksToPage:
    "verlinkt eine Webseite, die alle öffnen müssen und die die Antwort verraten könnte. Gib das Bild oder den Sound direkt an.",
  addressHoldsAnswer:
    "enthält eine Adresse, die die Antwort verrät. Leg das Bild oder den Sound selbst mit dem Quiz in eine .zip.",
  lacksMedium: "spricht von einem Bild oder Sound, hat aber keins von beiden.",
  holdsAnswer: "scheint die eigene Antwort oder die einer anderen Frage zu enthalten.",
  holdsChoices: "scheint die Antwortoptionen zu enthalten. Gib jeder eine eigene Zeile.",
  answerHasLabel: "hat eine Antwort mit einer Beschriftung davor, die alle mittippen müssten.",
  letterWithoutChoices: "hat einen Buchstaben als Antwort, aber keine Antwortoptionen.",
  answerIsSentence:
    "hat als Antwort einen Satz, den niemand so tippen würde. Kürze ihn auf das Wesentliche.",
  answerIsOdd: "hat eine Antwort, die nicht nach einer aussieht.",
  mayBeHeading:
    "steht mit ein, zwei Wörtern zwischen Fragen und ist vielleicht eine Überschrift oder Antwortoption.",
  isUnlikeOthers: "ist anders geschrieben als die übrigen Fragen. Prüfe die Antwort.",
  takenAsTitle: (lines) =>
    count(lines, {
      one: "# Zeile über der ersten Frage gilt als Titel oder Regel und wird nicht abgefragt.",
      other:
        "# Zeilen über der ersten Frage gelten als Titel oder Regeln und werden nicht abgefragt.",
    }),
  moreProblems: (problems) =>
    `${count(problems, { one: "# weiteres Problem ist", other: "# weitere Probleme sind" })} nicht aufgeführt.`,
  partsNotListed:
    "fragt nach mehreren Teilen, aber die Antwort zählt sie nicht auf. Setze ein ; zwischen die Teile, sonst gilt alles als eine Antwort.",
  orderNotListed:
    "fragt nach einer Reihenfolge, aber die Antwort nennt nicht jedes Element genau einmal. Setze ein ; zwischen die Elemente, sonst gilt alles als eine Antwort.",
  selectLacksChoices:
    "fragt nach allem, was zutrifft, hat aber keine Antwortoptionen. Daher gilt alles als eine Antwort.",
  nearestIsNoNumber:
    "ist eine Schätzfrage, aber die Antwort ist keine Zahl. Sie wird als normale Frage gestellt.",
  answerWithoutQuestion: "ist eine Antwort ohne Frage.",
  questionTooLong: "ist länger als die erlaubten 1.000 Zeichen.",
  hasNoAnswer: "hat keine Antwort.",
  answerTooLong: "hat eine Antwort mit mehr als den erlaubten 300 Zeichen.",
  tooManyChoices: (most) =>
    `darf höchstens ${count(most, { one: "# Antwortoption", other: "# Antwortoptionen" })} haben.`,
  secondsOutOfRange: (least, most) =>
    `bekommt die übliche Zeit des Spiels, weil die eigene nicht zwischen ${least} und ${countSeconds(most)} liegt.`,
  pointsOutOfRange: (points) =>
    `bringt ${countPoints(points)}, weil die Punktangabe keine Zahl von 0 bis 10.000 ist.`,
  whatIsThis: "Was ist das?",
  tieBreakRound: "Stechen",
  quotedFault: (text, fault) => `„${text}“ ${fault}`,
  onSheet: (sheet, problem) => `Blatt ${sheet}: ${problem}`,
  atRow: (number, problem) => `Zeile ${number}: ${problem}`,
  atSlide: (number, problem) => `Folie ${number}: ${problem}`,
  atPage: (number, problem) => `Seite ${number}: ${problem}`,
  atLine: (number, problem) => `Zeile ${number}: ${problem}`,
  typeHasNoAnswer: (type) => `ist vom Typ ${type}, der keine richtige Antwort hat.`,
  noRightChoice: "sagt nicht, welche Antwortoption richtig ist.",
  answerIsNoChoice: (answer) => `hat die Antwort ${answer}, die keine der Antwortoptionen ist.`,
  keyIsUnclear: (answer, other) =>
    `wird mit der Antwort ${answer} gespielt, obwohl die Lösung auch ${other} meinen könnte.`,
  noAnswerColumn:
    "hat keine Spalte mit der richtigen Antwort, daher gilt jede nummerierte Antwort. Ergänze zur Sicherheit eine Kopfzeile wie Frage, Antwort, Falsche Antwort.",
  restTakenAsWrong:
    "bekommt die nächste Zelle als Antwort und die übrigen als falsche Antwortoptionen. Ergänze zur Sicherheit eine Kopfzeile wie Frage, Antwort, Falsche Antwort.",
  restLeftOut:
    "bekommt die nächste Zelle als Antwort, die übrigen fallen weg. Ergänze zur Sicherheit eine Kopfzeile wie Frage, Antwort, Falsche Antwort.",
  jsonWasMended:
    "ist kein gültiges JSON und wurde so gut wie möglich gelesen. Prüfe die Fragen ab hier.",
  emptySheet: "ist ein Blatt ohne Fragen und fällt weg.",
  notAQuestion: "ist keine Frage mit Antwort.",
  aboveHeader: "steht über der Kopfzeile der Tabelle und fällt weg.",
  noAnswerBeside: "hat keine Antwort neben sich.",
  tooManyCells: (separator) =>
    `hat mehr Zellen als die Tabelle Spalten. Setze Text, der ein „${separator}“ enthält, in gerade Anführungszeichen.`,
  notInColumn: "steht nicht in der Spalte der Fragen.",
  entryWithoutQuestion: (number) => `ist Eintrag ${number} und hat keine Frage.`,
  noListOfQuestions: "enthält keine Liste von Fragen mit Antworten.",
  essayQuestion: "ist eine Aufsatzfrage und lässt sich nicht spielen.",
  matchingQuestion: "ist eine Zuordnungsfrage und lässt sich nicht spielen.",
  noBraces: "hat keine Antworten in geschweiften Klammern.",
  farTooLong: "ist viel zu lang.",
  notKeyAndValue: "hat nicht die Form Schlüssel: Wert.",
  noAnswerAfterStar: "hat keine Antwort hinter einem Sternchen.",
  noAnswerAfterBacktick: "hat keine Antwort hinter einem Backtick.",
  noAnswerAfterSeparator: "hat keine Antwort hinter einem Trenner wie --- oder einem Tabulator.",
  noAnswerAfterCaret: "hat keine Antwort in einer Zeile, die mit ^ beginnt.",
  answerAmongNoChoices: "hat eine Antwort, die keine der Antwortoptionen ist.",
  tooLongOrDeep: "ist viel zu lang oder zu tief verschachtelt.",
  notRedEntry:
    "besteht nicht aus Frage, Doppelpunkt und Antwortliste. Setze eine Frage mit Doppelpunkt in gerade Anführungszeichen.",
  amongAnswers: "steht zwischen den Antworten und fällt weg.",
  answerFitsNoQuestion: "ist eine Antwort, die zu keiner Frage passt.",
  answerWithoutNumber: "steht zwischen den Antworten, hat aber keine Nummer.",
  choicesLackAnswer:
    "hat Zeilen unter sich, die Antwortoptionen sein könnten, aber die Antwort ist keine davon.",
  firstLineIsAnswer: "hat mehrere Zeilen unter sich. Die erste gilt als Antwort.",
  noChoiceIsMarked: "hat Antwortoptionen, aber keine ist als richtig markiert.",
  answerWithoutSound:
    "ist eine Antwort ohne Sound zum Abspielen. Ergänze eine Frage und eine Zeile mit Sound:, und pack alles mit dem Clip in eine .zip.",
  amongRules: "steht zwischen den Regeln und wird nicht abgefragt.",
  repeatsQuestion: (line) => `wiederholt die Frage aus Zeile ${line}.`,
  containsOwnAnswer: "enthält die eigene Antwort.",
};
