// French. The host is "l’hôte" and participles are avoided, so that nobody is given a gender.
// The spaces before : ; ? ! and inside « » are no-break ones.
import type { Messages } from "./en.ts";
import { grammarOf } from "./grammar.ts";

const { count, figure, formats } = grammarOf<"one">("fr");

const counter = (one: string, other: string) => (amount: number) => count(amount, { one, other });

const countAnswers = counter("# réponse", "# réponses");
const countGuesses = counter("# essai", "# essais");
const countHours = counter("# heure", "# heures");
const countMinutes = counter("# minute", "# minutes");
const countNights = counter("# soirée", "# soirées");
const countPlayableQuestions = counter("# question jouable", "# questions jouables");
const countPlayers = counter("# joueur", "# joueurs");
const countPoints = (amount: number) =>
  count(amount, { one: "# point", many: "# de points", other: "# points" });
const countProblems = counter("# problème", "# problèmes");
const countQuestions = counter("# question", "# questions");
const countRightAnswers = counter("# bonne réponse", "# bonnes réponses");
const countRows = counter("# ligne", "# lignes");
const countSeconds = counter("# seconde", "# secondes");
const countVotes = counter("# vote", "# votes");
const countWins = counter("# victoire", "# victoires");

export const fr: Messages = {
  ...formats,
  languageName: "Français",
  countNights,
  countPlayers,
  countPoints,
  countQuestions,
  countRightAnswers,
  countRows,
  countWins,

  // The commands and their options, as Discord lists them. At most 100 characters each.
  aboutHouse: "Explorer la Maison hantée, une aventure textuelle privée, en anglais",
  aboutHouseCommand: "Une action en anglais, par exemple : examine gate",
  aboutQuiz: "Animer des soirées quiz et y jouer",
  aboutAdmin: "Gérer les soirées quiz du serveur",
  aboutOrder:
    "Au hasard ou comme dans le fichier. Par défaut, un quiz numéroté ou en manches garde son ordre",
  aboutAnswers: "Dans le chat (défaut), ou en privé par bouton",
  aboutSpelling: "Pardonne les fautes et les formes courtes (par défaut), ou exacte",
  aboutScoring: "Un point par réponse (défaut), ou prime à la vitesse",
  aboutPace: "Au chrono (défaut), ou à ton rythme avec /quiz next",
  aboutQuestions: "Combien en poser (défaut : toutes jusqu’à 100, sinon 20)",
  aboutSeconds: "Temps de réponse par question (défaut : 25)",
  aboutGap: "Secondes avant chaque question (défaut : 6)",
  aboutDifficulty: "Ce que montre l’indice, ici pour Paris (défaut : 3)",
  aboutTeams: "Jouer en équipes (défaut : non)",
  aboutPeriod: "Les soirées qui comptent (défaut : cette saison)",
  aboutSeason: "Le numéro d’une saison passée",
  aboutRole: "Le rôle. Laisse vide pour aucun",
  aboutDefaults: "Régler les options par défaut des quiz",
  aboutReset: "Effacer les options par défaut déjà réglées",
  aboutDeleteNight: "Supprimer une soirée de l’historique et de la ligue",
  aboutNightToDelete: "Son numéro",
  aboutErase: "Effacer toutes les données du bot pour ce serveur",
  aboutHostRole: "Réserver l’animation des quiz à ce rôle et aux gestionnaires",
  aboutNewSeason: "Décerner ici le titre de la saison et lancer la suivante",
  aboutQuizRole: "Mentionner ce rôle dans les rappels",
  aboutSettings: "Voir les paramètres du serveur",
  aboutTimezone: "Régler le fuseau horaire des quiz",
  aboutZone: "Par exemple Europe/Paris",
  aboutWinnerRole: "Donner ce rôle à qui a gagné la dernière soirée de ligue",
  aboutCheck: "Vérifier un fichier en privé avant la soirée",
  aboutFile: "Ton quiz. La plupart des membres peuvent envoyer 10 Mio",
  aboutDesk: "Ouvrir ta régie privée pour le quiz du salon",
  aboutExport: "Exporter classement, soirées ou réponses en CSV",
  aboutWhatToExport: "Quoi exporter (défaut : classement et soirées)",
  aboutNightToExport: "Le numéro d’une soirée. Ajoute une grille joueurs/questions",
  aboutForget: "Effacer ton ID, ton nom et tes réponses des quiz du serveur",
  aboutHelp: "Comment jouer et animer",
  aboutHistory: "Voir les soirées passées du serveur",
  aboutNightToOpen: "Ouvrir le classement de cette soirée",
  aboutWhoseNights: "Seulement les soirées de cette personne",
  aboutLeaderboard: "Voir le classement de la ligue et ta place",
  aboutNext: "Clore la question ou poser la suivante",
  aboutPacks: "Lister les quiz inclus et ceux du serveur",
  aboutPause: "Mettre en pause le quiz du salon",
  aboutPlay: "Lancer une course de dix questions, hors ligue",
  aboutPackToRace: "Un quiz inclus ou enregistré (défaut : un mélange)",
  aboutPractice: "Revoir en privé les questions que tu as ratées",
  aboutRemove: "Retirer un quiz de la bibliothèque du serveur",
  aboutQuizToRemove: "Le quiz enregistré",
  aboutResume: "Reprendre après une pause",
  aboutReview: "Accepter une réponse refusée ou neutraliser une question",
  aboutQuestionToReview: "Son numéro (défaut : la dernière close)",
  aboutNightToReview: "Le numéro d’une soirée finie (défaut : ce quiz, ou ton dernier)",
  aboutSave: "Enregistrer un fichier dans la bibliothèque du serveur",
  aboutName: "Son nom (défaut : celui du fichier)",
  aboutOpen: "Tout le monde peut le lancer, donc voir ses réponses (défaut : non)",
  aboutSchedules: "Lister les quiz programmés ou en annuler un",
  aboutScore: "Voir les scores du quiz en cours et ta place",
  aboutStart: "Lancer un quiz ici, maintenant ou plus tard",
  aboutFileToPlay:
    "Ton quiz. Personne d’autre ne le voit. La plupart des membres peuvent envoyer 10 Mio",
  aboutPack: "Un quiz inclus ou enregistré",
  aboutStyle:
    "classic : un seul essai. race : la première bonne réponse gagne. pub : en équipes, à ton rythme",
  aboutTitle: "Le nom de la soirée (défaut : titre ou nom du fichier)",
  aboutLeague: "Compter la soirée dans la ligue (défaut : oui)",
  aboutAt: "Plus tard, en anglais : 20:00, friday 8pm, in 2h ou 2027-03-05T20:00",
  aboutWeekly: "Rejouer un pack chaque semaine à cette heure",
  aboutStats: "Voir soirées, victoires, réussite, série et tendance",
  aboutWhoseStats: "De qui (défaut : toi)",
  aboutStop: "Arrêter le quiz du salon en gardant les scores",
  aboutTeam: "Rejoindre ou créer une équipe, ou voir la tienne et sa réponse",
  aboutTeamName: "L’équipe à rejoindre ou à créer",
  pickSeason: "cette saison",
  pickMonth: "ce mois-ci",
  pickStandings: "classement",
  pickNights: "toutes les soirées",
  pickAnswers: "les réponses tapées d’une soirée",
  aboutGameLanguage: "Des cartes et des réponses (par défaut : celle du serveur, et celle du quiz)",
  aboutLanguage: "Règle la langue des cartes de ce serveur",
  aboutServerLanguage: "Ne mets rien pour suivre Discord",
  allTimeChoice: "depuis le début",

  // The opening card, and rounds
  firstAnswerCounts: "☝️ Seule ta première réponse compte.",
  firstRightTakesIt: (guesses) =>
    `🏁 La première bonne réponse l’emporte. Tu as ${countGuesses(guesses)}.`,
  lastAnswerCounts: "✏️ Tu peux changer de réponse tant que la question est ouverte.",
  joinTeamFirst: "👥 Rejoins d’abord une équipe : elle donne une seule réponse.",
  beQuick: "⚡ Fais vite : les points descendent de 1 000 à 500.",
  clueGrows: "🔎 L’indice se dévoile à mesure que les points baissent.",
  howToChat: "💬 Pour discuter, commence par // et un espace.",
  chatIsChat: "💬 Discute librement : le chat ne compte pas.",
  typeYourAnswer: "⌨️ Écris ta réponse dans ce salon.",
  pressAnswer: "🔒 Appuie sur **Répondre** sous la question.",
  teamsAre: (teams) => `Équipes : ${teams}`,
  hostStarts: "L’hôte lance le quiz dès que les équipes sont prêtes.",
  firstQuestionComes: (soon) => `Première question ${soon}.`,
  nightWith: (host) => `🎤 Soirée quiz avec ${host}`,
  onlyInEnglish: "🌐 Ce pack n’existe qu’en anglais : réponds en anglais.",
  judgedIn: (language) => `🌐 Les réponses sont jugées en ${language}.`,
  exactAnswerNeeded: "✍️ Il faut la réponse exacte.",
  tieBreakIfNeeded: "départage si besoin",
  secondsEach: (seconds) => `${countSeconds(seconds)} par question`,
  clueShows: (shows) => `indice : ${shows}`,
  spellingIsForgiven: "petites fautes tolérées",
  joinTeam: "Rejoindre une équipe",
  endGame: "Arrêter la partie",
  tieBreakBegins: (names) =>
    `⚔️ ${names} se partagent la première place. Personne d’autre ne peut répondre tant que dure l’égalité. Aucun point n’est ajouté.`,
  roundOf: (number, all) => `Manche ${number} sur ${all}`,
  standingsAfter: (round) => `📊 Classement après « ${round} »`,
  nobodyAnsweredYet: "Personne n’a encore répondu.",
  unnamedRound: "Questions",
  numberedRound: (number) => `Manche ${number}`,
  doublePoints: "Points doublés",
  triplePoints: "Points triplés",
  pointsTimes: (factor) => `Points multipliés par ${figure(factor)}`,
  showsNothing: "rien",
  showsDashes: "un tiret par lettre",
  showsEnds: "première et dernière lettres",
  showsTwo: "deux lettres au hasard, à leur place",
  showsShuffled: "toutes les lettres, mélangées",
  showsAny: "de 1 à 5, au hasard à chaque question",

  // Questions, answers and reveals
  questionOf: (number, all) => `Question ${number} sur ${all}`,
  tieBreak: (number) => `Départage ${number}`,
  taken: (parts) => `🧩 Déjà trouvé : ${parts}`,
  worth: (points) => `Pour ${countPoints(points)}`,
  guessesEach: (guesses) => `${countGuesses(guesses)} par personne`,
  oneGuessEach: "Un seul essai par personne",
  haveAnswered: countAnswers,
  answer: "Répondre",
  myTeam: "Mon équipe",
  onlyTheyAnswer: (names) => `⚔️ Question réservée à ${names}.`,
  cardIsClosed: "🔒 Question close",
  deadline: (soon, seconds) => `⏳ ${countSeconds(seconds)} · Fin ${soon}`,
  cardIsPaused: "⏸️ En pause",
  pictureNotShown: "🖼️ Discord n’a pas voulu afficher l’image de cette question.",
  hadIt: (right, all) => `${countRightAnswers(right)} sur ${figure(all)} :`,
  nobodyHadIt: "Personne n’a trouvé.",
  partMarks: (names) => `🧩 **Points partiels :** ${names}`,
  spotOn: "dans le mille",
  offBy: (distance) => `écart de ${distance}`,
  guessNumberWithin: (distance) =>
    `🎯 Réponds par un nombre. Le plus proche l’emporte, ainsi que toute réponse juste à ${distance} près.`,
  guessNumber: "🎯 Réponds par un nombre. Le plus proche l’emporte.",
  giveInOrder: (items) =>
    `🔀 Donne les ${items} dans le bon ordre, en une seule réponse : les lettres suffisent.`,
  nobody: "personne",
  nameOne: "Donne un seul élément. Seul le premier cité compte.",
  nameAny: (asked) => `Cites-en ${asked} en une seule réponse, dans n’importe quel ordre.`,
  nameBoth: "Cite les deux en une seule réponse, dans n’importe quel ordre.",
  nameAll: (asked) => `Cite les ${asked} en une seule réponse, dans n’importe quel ordre.`,
  eachEarnsItsShare: (asked) =>
    `Chaque élément rapporte sa part, et ${count(asked, { one: "seul le premier compte", other: "seuls les # premiers comptent" })}.`,
  hadItAll: (right, all) => `${figure(right)} sans-faute sur ${figure(all)} :`,
  pickAllTask:
    "☑️ Donne tous les bons choix et aucun autre, en une seule réponse : les lettres suffisent.",
  pickAll: "Coche tous les bons choix",
  clue: (clue) => `Indice : ${clue}`,
  pressPlay: (seconds) => `🔊 Lance l’extrait : ${countSeconds(seconds)}.`,
  listenToClip: (link) => `🔊 [Écouter l’extrait](<${link}>)`,
  tooLate: "⌛ Trop tard : la question était close, ta réponse ne compte pas.",
  sentInPause: "⏸️ Le quiz est en pause, ta réponse ne compte pas. Renvoie-la à la reprise.",
  youAreNotTied: "⚔️ Le départage est réservé aux ex æquo en tête : ta réponse ne compte pas.",
  youHaveLooked: "👀 Tu as regardé les réponses : tu es hors classement pour cette soirée.",
  noNumber: "🎯 Je ne vois pas de nombre, donc ça ne compte pas. Tu peux encore répondre.",
  youAnsweredAlready: (answer) => `Tu as déjà répondu ${answer}. Seule la première réponse compte.`,
  teammateAnsweredAlready: (name, answer) =>
    `${name} a déjà répondu ${answer} pour ton équipe. Seule la première réponse compte.`,
  guessMissed: (left) =>
    `❌ Ça ne rapporte rien. Il te reste ${countGuesses(left)} pour cette question.`,
  answerIsReplaced: (name, answer) =>
    `${name} a répondu ${answer} juste après toi, et c’est la dernière réponse qui compte.`,
  answerIsIn: (answer) => `📨 Réponse enregistrée : ${answer}`,
  youMayChangeIt: "Tu peux la changer tant que la question est ouverte.",
  yourAnswerPart: (part) => `Ta réponse, élément ${part}`,
  yourAnswer: "Ta réponse",
  emptyAnswer: "Ta réponse était vide, elle ne compte pas. Tu peux encore répondre.",
  questionHasClosed: "🔒 Cette question est close.",
  replacesAnswer: (name, answer) => `Elle remplace la réponse donnée par ${name} : ${answer}`,
  tookIt: (name, seconds) => `🏁 ${name} l’emporte en ${figure(seconds)} s`,
  rightButLater: (names) => `⏱️ Juste aussi, mais plus tard : ${names}`,
  hostAlsoAccepts: (host, answers) => `⚖️ ${host} accepte aussi : ${answers}`,
  nobodyAnswered: "Personne n’a répondu.",
  tieBreakAnswer: (title) => `${title} : la réponse`,
  answerTitle: (number) => `Réponse ${number}`,
  scores: "Scores",
  moreInScore: (amount) =>
    `Et ${count(amount, { one: "# autre", other: "# autres" })} dans /quiz score`,
  hostGoesOn: "L’hôte continue avec /quiz next",
  closedBy: (name) => `Close par ${name}`,
  alsoAccepted: (answers) => `On accepte aussi : ${answers}`,
  questionIsVoid: "Cette question est neutralisée et ne compte pour personne.",

  // Between the cards
  hasLooked: (name) =>
    `👀 ${name} a regardé les réponses et passe hors classement pour cette soirée.`,
  quizIsPaused: (name) =>
    `⏸️ ${name} met le quiz en pause. Le chrono est arrêté, et aucune réponse ne compte avant la reprise.`,
  quizGoesOn: (name) => `▶️ ${name} relance le quiz.`,
  backAgain: (advice) => `🔌 Me revoilà après une coupure, et le chrono repart du début. ${advice}`,
  typedAnswersCount: "Les réponses tapées entre-temps comptent.",
  sendItAgain: "Si ta réponse n’a pas été confirmée, renvoie-la.",
  nowWorth: (number, points) => `🔎 La question ${number} vaut maintenant ${countPoints(points)}.`,
  clueHasGrown: (number) => `🔎 Question ${number}.`,
  asksToJoin: (name, team) => `${name} demande à rejoindre ${team}.`,
  letThemIn: "Accepter",
  no: "Non",
  teamDecides: "C’est à un membre de l’équipe ou à l’hôte de décider.",
  hasLetIn: (by, names, team) => `👥 ${by} a accepté ${names} dans ${team}.`,
  hasKeptOut: (by, names, team) => `👥 ${by} n’a pas accepté ${names} dans ${team}.`,
  invitesTo: (by, names, team) => `💌 ${by} invite ${names} dans ${team}.`,
  joinNamedTeam: (team) => `Rejoindre ${team}`,
  hasMoved: (by, name, team) => `🔀 ${by} a déplacé ${name} dans ${team}.`,
  hasRemoved: (by, name, team) => `🚪 ${by} a retiré ${name} de ${team}.`,
  hasAddedCoHost: (by, name) => `🎛️ ${by} a nommé ${name} co-hôte.`,
  hasDroppedCoHost: (by, name) => `🎛️ ${by} a retiré ${name} des co-hôtes.`,
  gavePoints: (by, to, points, reason) =>
    `🎁 ${by} a donné ${countPoints(points)} à ${to} : ${reason}`,
  undidGiving: (by, to, points, reason) =>
    `↩️ ${by} a annulé le bonus de ${countPoints(points)} pour ${to} : ${reason}`,
  tookPoints: (by, to, points, reason) =>
    `✂️ ${by} a retiré ${countPoints(points)} à ${to} : ${reason}`,
  undidTaking: (by, to, points, reason) =>
    `↩️ ${by} a annulé la pénalité de ${countPoints(points)} pour ${to} : ${reason}`,
  wantsToEnd: (name, votes) =>
    `🗳️ ${name} aimerait arrêter la partie. Il faut encore ${countVotes(votes)}.`,
  acceptedPart: (host, answer, part, answers) =>
    `${host} a accepté ${answer} pour l’élément ${part}, dans ${countAnswers(answers)}.`,
  acceptedAnswer: (host, answer, answers) =>
    `${host} a accepté ${answer}, ce qui fait ${countRightAnswers(answers)} de plus.`,
  tookBackPart: (host, answer, part, answers) =>
    `${host} n’accepte plus ${answer} pour l’élément ${part}, dans ${countAnswers(answers)}.`,
  tookBackAnswer: (host, answer, answers) =>
    `${host} n’accepte plus ${answer}, ce qui fait ${countRightAnswers(answers)} de moins.`,
  voided: (host) => `${host} a neutralisé la question. Elle ne compte pour personne.`,
  restored: (host) => `${host} a rétabli la question. Elle compte de nouveau.`,
  rulingTitle: (number, quiz) => `⚖️ Décision sur la question ${number} : ${quiz}`,

  // The podium and the scores
  endedByStop: "Le quiz a été arrêté avant la fin. Les scores restent acquis.",
  endedBy: (name) => `${name} a arrêté le quiz avant la fin. Les scores restent acquis.`,
  endedUnanswered: (questions) =>
    `Le quiz s’est arrêté après ${countQuestions(questions)} d’affilée sans réponse. Les scores restent acquis.`,
  endedWaiting: (hours) =>
    `Le quiz s’est arrêté après ${countHours(hours)} d’attente. Les scores restent acquis.`,
  endedChannelLost:
    "Le quiz s’est arrêté, car le bot ne pouvait plus écrire dans son salon. Les scores restent acquis.",
  endedGivingWay: "Le quiz n’avait pas commencé : il laisse la place à un quiz programmé.",
  nobodyScored: "Personne n’a marqué.",
  nobodyPlayed: "Personne n’a joué.",
  shareTheWin: (names) => `Égalité ! ${names} se partagent la victoire.`,
  winsOnTieBreak: (name) => `${name} l’emporte au départage !`,
  winsTheNight: (name) => `Victoire pour ${name} !`,
  hadTheKey: "🔑 avait vu les réponses : cela ne compte pas pour la ligue",
  winIsSteered: (names) =>
    `${names} : pas de victoire en ligue pour qui a déplacé quelqu’un ou écourté le jeu.`,
  whatDidIMiss: "Qu’ai-je raté ?",
  finalScores: (quiz) => `🏆 Classement final : ${quiz}`,
  notKept: "Un quiz auquel personne n’a joué n’entre pas dans l’historique",
  night: (number) => `Soirée ${number}`,
  outsideLeague: "hors ligue",
  historyHasTable: "Classement complet dans /quiz history",
  playAgain: "Rejouer",
  yourAnswerTo: (number, answer) => `Ta réponse à la question ${number} : ${answer}`,
  scoresAfter: (closed, all) => `Scores après ${countQuestions(closed)} sur ${all}`,
  teamsPlace: (place, all, score) =>
    `Ton équipe est n° ${figure(place)} sur ${figure(all)}, avec ${score}.`,
  ownPlace: (place, all, score) => `Tu es n° ${figure(place)} sur ${figure(all)}, avec ${score}.`,
  noScoresYet: "Pas encore de scores. Une réponse apparaît ici une fois sa question close.",
  answerIs: (answer) => `Réponse : ${answer}`,
  yours: (answer) => `La tienne : ${answer}`,
  missedNothing: "Tu n’as rien raté.",
  wrongMark: "❌ faux",
  partRightMark: "🧩 en partie juste",
  unansweredMark: "➖ sans réponse",
  tryAgain: "Retente ta chance !",
  perfect: "Parfait !",
  great: "Bravo !",
  good: "Bien !",
  outOf: (correct, total, verdict) => `${correct} sur ${total}. ${verdict}`,
  raceSubtitle: "La course, question par question",
  formerPlayer: "Anonyme",
  renamedTeam: "Équipe renommée",

  // Teams
  foundTeam: "Créer une équipe",
  teamName: "Nom de l’équipe",
  teamNameHint: "Si elle existe déjà, tu demandes à la rejoindre.",
  teamGaveNoAnswer: (number) => `Pas de réponse de ton équipe à la question ${number}.`,
  teamGaveAnswer: (name, number, answer) => `${name} a répondu à la question ${number} : ${answer}`,
  pickTeam: "Choisis une équipe",
  youPlayAlone: "Tu as répondu sans équipe, donc tu joues en solo.",
  teamScoreReplacesYours: "Si une équipe t’accepte, tu joues pour elle à partir de là.",
  pickOrFoundTeam: "Choisis une équipe ou crées-en une. Sinon, tu joues en solo.",
  youAreIn: (team, members) => `Tu es dans l’équipe ${team} : ${members}`,
  notInTeams:
    "Ce quiz ne se joue pas en équipes. L’hôte les active avec teams: True dans /quiz start.",
  youLookedSoNoTeam: "Tu as regardé les réponses, donc tu ne peux pas rejoindre d’équipe.",
  askedTeamAlready: "Tu as déjà demandé à cette équipe. L’hôte peut encore t’y placer.",
  teamIsAsked:
    "La demande est faite. Tu en fais partie dès qu’un membre de l’équipe, ou l’hôte, dit oui.",
  teamHasAnswered:
    "Cette équipe a répondu à la question en cours. Tu pourras la rejoindre après la révélation.",
  boundToTeam: (team) =>
    `Ton équipe, ${team}, a déjà joué. Pour en changer, quitte-la d’abord : elle garde ses points.`,
  boundToPlayAlone:
    "Tu as déjà joué en solo, tu ne peux donc plus créer d’équipe dans ce quiz. Tu peux demander à en rejoindre une.",
  teamNeedsName: "Il faut un nom à l’équipe.",
  mayNotLetIn: "Il faut être membre de cette équipe, ou l’hôte, pour en décider.",
  decidedAlready: "La décision a déjà été prise.",
  isLetIn: (name) => `${name} rejoint l’équipe.`,
  staysOut: (name) => `${name} ne rejoint pas l’équipe.`,
  tooManyTeamChanges:
    "Tu as trop souvent changé d’équipe ou demandé à le faire. L’hôte peut encore te déplacer.",
  youWereRemoved:
    "Tu ne fais plus partie de cette équipe. Qui l’a créée peut te réinviter, ou l’hôte t’y déplacer.",
  youAreInNoTeam: "Tu n’es dans aucune équipe.",
  onlyFounder: (name) => `Il n’y a que ${name}, à la tête de l’équipe, qui peut faire ça.`,
  isSoAlready: "C’est déjà le cas.",
  notInYourTeam: "Cette personne n’est pas dans ton équipe.",
  invitedAlready: "Ces personnes sont déjà dans ton équipe, ou invitées.",
  tooManyInvitations: (most) =>
    `Une équipe peut avoir ${most} invitations en attente. Au-delà, ouvre-la à tous.`,
  inviteMembers: "Inviter des membres",
  removeMember: "Retirer un membre",
  leaveTeam: "Quitter l’équipe",
  openTeam: "Ouvrir à tous",
  closeTeam: "Sur demande",
  teamIsOpen: "🔓 Tout le monde peut la rejoindre, et donc voir ses réponses.",
  invitedAre: (names) => `💌 Invitations en attente de réponse : ${names}`,
  youHaveLeft: "Tu as quitté l’équipe. Elle garde ses points.",

  // Starting a game
  problemsInFile: (problems) => `⚠️ ${countProblems(problems)} dans le fichier. On joue le reste.`,
  muchIsAmiss: (share) =>
    `⚠️ **Une partie du fichier (${share}) a été ignorée ou peut-être mal lue.** Le quiz se joue avec ce que j’ai pu lire.`,
  noTidyCopy:
    "Je n’ai pas pu en faire la copie au propre. `quiznight convert` la crée sur ton ordinateur.",
  startingQuiz: (quiz, asked, all) =>
    `Je lance ${quiz}, avec ${countQuestions(asked)} sur ${figure(all)}.`,
  judgedInEnglish:
    "ℹ️ Le quiz est trop court pour en reconnaître la langue, donc les réponses sont jugées en anglais. Sinon, indique `language`, ou règle-la avec `/quiz-admin language`.",
  tieBreakFollows: "Un départage suivra si besoin.",
  runItFromDesk:
    "Appuie sur **Régie** pour animer la soirée. Pendant que les équipes se forment, le quiz attend ton **Suivant**. `/quiz desk` rouvre la régie à tout moment.",
  howToOverrule:
    "Pour corriger l’arbitre sur une question close, utilise `/quiz review`. Tout le reste se pilote depuis `/quiz desk`.",
  cannotReadChat:
    "Ce bot n’a pas l’intent Message Content et ne peut pas lire le chat : on répond donc en privé, par bouton.",
  startingRace: (questions, quiz) =>
    `Je lance une course de ${countQuestions(questions)} : ${quiz}. Tu peux jouer aussi.`,
  notInvited: (link) =>
    `Mes commandes ont été ajoutées ici, mais pas moi : je ne peux pas publier de quiz. Demande à un membre ayant la permission « Gérer le serveur » de [m’inviter](<${link}>).`,
  quizJustChanged: (quiz) => `Le quiz ${quiz} vient d’être modifié ou retiré. Réessaie.`,
  noSuchDifficulty: (given) => `La difficulté ${given} n’existe pas. Choisis entre 1 et 6.`,
  outOfRange: (option, least, most, given) =>
    `${option} doit être entre ${least} et ${most}, et non ${given}.`,
  unknownValue: (option) =>
    `Je ne connais pas cette valeur pour ${option}. Choisis-en une dans la liste.`,
  quizIsClosed: (quiz, owner) =>
    `Jouer ${quiz} dévoile ses réponses, et il appartient à ${owner}. Pour le lancer à sa place, il faut la permission « Gérer le serveur ».`,
  fileOrPack: "Donne un fichier ou un pack, pas les deux.",
  channelIsTaken:
    "Un quiz est déjà en cours dans ce salon. Participe, ou lance le tien dans un autre salon ou un fil.",
  questionsAreInPlay:
    "Un autre quiz de ce serveur n’a pas encore révélé certaines de ces questions, qui restent secrètes d’ici là. Choisis un autre quiz, ou attends.",
  someAreInPlay: "Le reste est écarté, car un autre quiz de ce serveur ne l’a pas encore révélé.",
  alsoInPlayElsewhere:
    "⚠️ Une autre partie de ce serveur n’a pas encore révélé certaines de ces questions. Ses joueurs peuvent lire les réponses ici, sauf si ce salon leur est fermé.",
  secretForNow: "🔒 Un quiz en cours ne l’a pas encore révélé : c’est masqué d’ici là.",

  // The host's controls, the desk and reviews
  pause: "Pause",
  resume: "Reprendre",
  next: "Suivant",
  stop: "Arrêter",
  scoresAreKept: "Les scores sont conservés dans `/quiz history`.",
  nothingToKeep: "Personne n’a joué, il n’y a donc rien à conserver.",
  stopped: "Quiz arrêté.",
  thatWasTheEnd: "C’est terminé.",
  paused: "Quiz en pause.",
  pausedAlready: "Le quiz est déjà en pause.",
  notPausedUseNext: "Le quiz n’est pas en pause. Pour avancer, utilise `/quiz next`.",
  resumed: "C’est reparti.",
  closingQuestion: (number) => `Je clôture la question ${number}.`,
  announcingRound: "J’annonce la manche. « Suivant » posera sa première question.",
  askingQuestion: (number) => `Je pose la question ${number}.`,
  onlyPlayersVote: "Il faut avoir joué dans cette partie pour voter son arrêt.",
  voteIsIn: "Ton vote est enregistré.",
  votedAlready: "Tu as déjà voté.",
  votesToEnd: (votes) => `Il faut encore ${countVotes(votes)} pour arrêter la partie.`,
  desk: "Régie",
  nextReveals: "**Suivant** clôt la question et révèle la réponse.",
  nextAnnounces: "**Suivant** annonce la manche.",
  nextAsks: (title) => `**Suivant** lance : ${title}`,
  nextEnds: "**Suivant** affiche le classement final.",
  deskIsPaused: "⏸️ En pause.",
  stillToAnswer: (names) => `On attend encore : ${names}`,
  letAllIn: (requests) => `Tout accepter (${requests})`,
  deskIsOver: "Le quiz est terminé. `/quiz review` permet encore de changer une décision.",
  deskTitle: (quiz) => `🎛️ Régie : ${quiz}`,
  noneYet: "aucune pour l’instant",
  coHostsAre: (names) => `Co-hôtes : ${names}`,
  refresh: "Actualiser",
  answers: "Réponses",
  points: "Points",
  movePlayer: "Déplacer quelqu’un",
  coHost: "Co-hôte",
  back: "Retour",
  pointsForWhom: "Qui gagne ou perd des points ? Ce sera annoncé dans le salon, avec ton motif.",
  aTeam: "Une équipe",
  playerOrTeam: "Une personne, ou son équipe",
  aPlayer: "Une personne",
  undoPoints: "Annuler des points",
  pointsFor: (name) => `Points pour ${name}`,
  pointsHint: "Par exemple 1 ou 0,5. Pour en retirer : -1",
  reason: "Motif",
  reasonHint: "Tout le salon le verra.",
  movedOn: "Le quiz avait avancé, donc rien n’a changé. Voici où il en est.",
  nothingAskedYet: "Aucune question n’a encore été posée.",
  teamMayNotLook:
    "Tu es dans une équipe : tu ne peux voir ni le corrigé ni les réponses avant la révélation. Les co-hôtes sans équipe le peuvent.",
  lookWarning:
    "👀 Si tu regardes le corrigé et les réponses avant la révélation, tu passes hors classement pour cette soirée et tu perds tes points. C’est définitif.",
  lookAnyway: "Regarder quand même",
  badPoints: (most) =>
    `Il faut un nombre comme 1, -2 ou 0,5, sans dépasser ${figure(most)}. Rien n’a changé.`,
  pointsNeedReason: "Il faut un motif, qui sera annoncé dans le salon. Rien n’a changé.",
  lookerGetsNoPoints:
    "Cette personne a regardé les réponses : elle est hors classement pour cette soirée.",
  pointsAreGiven: "C’est fait, et annoncé dans le salon. **Points** permet d’annuler.",
  tooManyAwards: (most) => `Les bonus et pénalités sont limités à ${most} par soirée.`,
  pointsGivenAlready: "Ces points ont déjà été attribués.",
  lookerGetsNoTeam: "Cette personne a regardé les réponses : elle ne peut pas rejoindre d’équipe.",
  keyHolderNeedsYes:
    "Cette personne a vu les réponses, et une équipe qui l’accueille ne peut pas gagner. Elle doit donc demander à entrer, et l’équipe doit l’accepter elle-même.",
  theTeam: "L’équipe",
  teamScoreReplacesTheirs: "Cette personne jouait seule. Elle joue désormais pour l’équipe.",
  moveWhere: (name) => `Dans quelle équipe placer ${name} ?`,
  takeOutOfTeam: "Retirer de son équipe",
  noTeamYet: "Il n’y a pas encore d’équipe.",
  moveWhom: "Qui veux-tu déplacer ?",
  theySitOut: "Cette personne a fait effacer ses données et ne joue plus dans ce quiz.",
  isMoved: (name, team) => `${name} est maintenant dans l’équipe ${team}.`,
  isInNoTeam: (name) => `${name} n’est plus dans aucune équipe.`,
  notMoved: "Cette personne est déjà dans l’équipe, ou l’équipe n’existe plus.",
  whatCoHostsDo: "Les co-hôtes ont aussi accès à la régie, pour cette soirée seulement.",
  addCoHost: "Ajouter comme co-hôte",
  dropCoHost: "Retirer des co-hôtes",
  coHostsUnchanged: (most) =>
    `Rien n’a changé : c’est déjà le cas, ou il y a déjà ${count(most, { one: "# co-hôte", other: "# co-hôtes" })}.`,
  isCoHost: (name) => `${name} est co-hôte et peut ouvrir \`/quiz desk\`.`,
  isNoCoHost: (name) => `${name} n’est plus co-hôte.`,
  notPaused: "Le quiz n’est pas en pause.",
  confirmStop:
    "Arrêter le quiz maintenant ? Les scores restent acquis, mais il ne pourra pas reprendre.",
  stopTheQuiz: "Arrêter le quiz",
  pointsAreUndone: "C’est annulé, et annoncé dans le salon.",
  pointsUndoneAlready: "Ces points ont déjà été annulés.",
  takeBackPart: (part) => `Ne plus accepter l’élément ${part}`,
  acceptPart: (part) => `Accepter l’élément ${part}`,
  inAnswer: (answer) => `dans : ${answer}`,
  acceptOnePart: "Accepter un élément",
  anotherQuestion: "Autre question",
  reviewOnlyClosed: (last) => `On ne peut revoir que les questions closes : de 1 à ${last}.`,
  nothingToReview: "Aucune question n’est encore close, il n’y a donc rien à revoir.",
  takeBack: (answer) => `Refuser : ${answer}`,
  accept: (answer) => `Accepter : ${answer}`,
  reviewTitle: (number, quiz) => `⚖️ Question ${number} : ${quiz}`,
  revealWaits: "La révélation attend ton « Suivant ». D’ici là, personne ne voit tes décisions.",
  notRevealedYet: "La réponse n’est pas encore révélée. D’ici là, personne ne voit tes décisions.",
  judgeAccepted: (right, all) => `L’arbitre a accepté ${countAnswers(right)} sur ${figure(all)}.`,
  nothingRefused: "Aucune réponse refusée.",
  refusedAnswers: "Réponses refusées, les plus proches d’abord",
  restoreQuestion: "Rétablir la question",
  voidQuestion: "Neutraliser",
  nothingOfYoursToReview:
    "Pour revoir un quiz, il faut en être l’hôte ou avoir la permission « Gérer le serveur », et tu n’en as pas animé récemment. Indique une soirée plus ancienne avec l’option night.",

  // History, the league and practice
  difficulty: (level) => `difficulté ${level}`,
  placeOf: (name, place, score) => `${name} : n° ${place} · ${score}`,
  playerHasNoNights: "Cette personne n’a encore joué à aucun quiz ici.",
  noNightsYet: "Aucun quiz ne s’est encore terminé ici. Lances-en un avec `/quiz start`.",
  historyTitle: "📜 Historique des quiz",
  openNight: "Ouvrir une soirée",
  hardestQuestion: (right, all) =>
    `Question la plus dure : ${countRightAnswers(right)} sur ${figure(all)}`,
  easiestQuestion: (right, all) =>
    `Question la plus facile : ${countRightAnswers(right)} sur ${figure(all)}`,
  hostedBy: (host, when) => `Animée par ${host} · ${when}`,
  allNights: "Toutes les soirées",
  youDidNotPlay: "Tu n’as pas répondu à ce quiz, il n’y a donc rien à revoir.",
  rightAnswers: countRightAnswers,
  yourLeaguePlace: (place, all, record) =>
    `Tu es n° ${figure(place)} sur ${figure(all)} : ${record}`,
  youHaveNoPlace: "Tu ne figures pas encore à ce classement.",
  whatCounts:
    "Une soirée jouée par une seule personne ne compte pas, pas plus que le score de la personne qui a fourni le fichier.",
  leaderboardTitle: (period) => `🏆 Classement : ${period}`,
  tableIsEmpty: "Personne ne figure encore à ce classement.",
  byRightAnswers: "Par bonnes réponses, puis par victoires",
  noChampion: "Personne ne remporte le titre.",
  isChampion: (name) => `${name} remporte le titre !`,
  areChampions: (names) => `${names} se partagent le titre !`,
  seasonStarts: (season) => `Place à la saison ${season}.`,
  seasonIsOver: (season) => `👑 ${season} : c’est fini`,
  leaderboard: "Classement",
  rightColumn: "Justes",
  winsColumn: "Vict.",
  allTime: "Depuis le début",
  season: (number) => `Saison ${number}`,
  periodOrSeason: "Donne une période ou un numéro de saison, pas les deux.",
  noSuchSeason: (wanted, current) =>
    `Il n’y a pas de saison ${wanted}. Ce serveur en est à la saison ${current}.`,
  noTrendYet: "Elle s’affiche à partir de la deuxième soirée.",
  steady: "➡️ Stable",
  rising: "📈 En hausse",
  falling: "📉 En baisse",
  trendOver: (now, before, nights) =>
    `${now} sur ${count(nights, { one: "la dernière soirée", other: "les # dernières soirées" })}, contre ${before} sur ${count(nights, { one: "la précédente", other: "les # précédentes" })}.`,
  hasNotPlayed: (name) => `${name} n’a encore joué à aucun quiz ici.`,
  nights: "Soirées",
  nightsInLeague: (all, inLeague) => `${all} (dont ${inLeague} en ligue)`,
  wins: "Victoires",
  bestStreak: "Meilleure série",
  accuracy: "Réussite",
  accuracyAt: (level, share, right, all) => `Difficulté ${level} : ${share} (${right}/${all})`,
  trend: "Tendance",
  drillIsGone: "Cette question ne fait plus partie de ton entraînement.",
  practice: "Entraînement",
  practiceHint: "Sans aucun effet sur la ligue.",
  drillRight: (answer) => `✅ Exact : ${answer}. Celle-là, tu la maîtrises.`,
  drillPartRight: (answer) => `🧩 En partie juste. La réponse : ${answer}.`,
  drillWrong: (answer) => `❌ Raté. La réponse : ${answer}.`,
  runIsOver: (left) => `Fin de la séance. Encore ${countQuestions(left)} à maîtriser.`,
  nothingToPractise: "Tu n’as plus aucune question ratée à retravailler.",
  goAgain: "Recommencer",
  practiceTitle: (left) => `🎯 Entraînement : ${countQuestions(left)} à maîtriser`,
  answersOnlyForHost:
    "Les réponses tapées sont réservées à l’hôte d’une soirée terminée et aux membres ayant la permission « Gérer le serveur ». Indique une de tes soirées avec l’option night.",
  standingsAreOfPeriods:
    "Ce classement porte sur une saison ou une période. Pour celui d’une soirée, retire l’option what.",
  mayNotShare: "Tu ne peux pas écrire dans ce salon, donc je ne peux pas y publier pour toi.",
  noSharingInGame: "Un quiz est en cours dans ce salon. Attends la fin pour publier.",
  postedFor: (name) => `Publié pour ${name}`,
  postNotTaken: "Discord n’a pas accepté le message. Réessaie dans un instant.",
  posted: "C’est publié.",
  postToChannel: "Publier dans le salon",
  pageOf: (page, pages) => `Page ${page} sur ${pages}`,
  previousPage: "Précédent",
  nextPage: "Suivant",

  // The library
  byOwner: (name) => `par ${name}`,
  openToAll: "ouvert à tous",
  ownerOnly: "privé",
  bundledPacks: "📦 Packs inclus",
  packsAreEnglish: "À part flags et currencies, ils n’existent qu’en anglais.",
  savedHere: "📚 Enregistrés sur ce serveur",
  noneSaved: "Aucun pour l’instant. `/quiz save` enregistre un fichier sous un nom.",
  libraryUse: (quizzes, mostQuizzes, mebibytes, mostMebibytes) =>
    `${quizzes} quiz sur ${mostQuizzes} · ${figure(mebibytes)} Mio sur ${mostMebibytes}`,
  tidyCopyOf: (quiz) => `Copie au propre : ${quiz}`,
  nameIsTaken: (quiz, owner) =>
    `${quiz} appartient à ${owner}. Pour le remplacer à sa place, il faut la permission « Gérer le serveur ». Choisis un autre nom.`,
  membersLibraryIsFull: (quizzes, mebibytes) =>
    `Un membre peut garder ${quizzes} quiz et ${mebibytes} Mio par serveur. Fais de la place avec /quiz remove.`,
  quizNeedsName: "Le nom du quiz doit contenir une lettre ou un chiffre.",
  nameIsBundled: (name) => `${name} est un pack inclus. Choisis un autre nom.`,
  replacedQuiz: (quiz, questions) => `J’ai remplacé ${quiz} : ${countQuestions(questions)}.`,
  savedQuiz: (quiz, questions) => `J’ai enregistré ${quiz} : ${countQuestions(questions)}.`,
  pickItAsPack: "Choisis-le comme pack dans `/quiz start`.",
  anyoneMayStart: "Tout le monde ici peut le lancer.",
  onlyOwnerMayStart:
    "Pour le lancer, il faut en être propriétaire ou avoir la permission « Gérer le serveur ».",
  fileHasProblems: (problems) =>
    `⚠️ Le fichier a ${countProblems(problems)} : le détail est dans \`/quiz check\`.`,
  tidyCopy: "Copie au propre",
  noSuchSavedQuiz: (name) =>
    `Aucun quiz enregistré ne s’appelle ${name}. La liste est dans /quiz packs.`,
  mayNotRemove: (owner, quiz) =>
    `${quiz} appartient à ${owner}. Pour le retirer à sa place, il faut la permission « Gérer le serveur ».`,
  removed: (quiz) => `J’ai retiré ${quiz}.`,
  libraryIsFull: (quizzes, mebibytes) =>
    `Un serveur peut garder ${quizzes} quiz et ${mebibytes} Mio en tout, et celui-ci dépasserait la limite. Fais de la place avec /quiz remove.`,
  noSuchPack: (name) => `Aucun pack ne s’appelle ${name}. La liste est dans /quiz packs.`,
  packNoLongerOpen: "Son hôte n’a plus accès au pack.",

  // Schedules. The `at` option reads only English words, so its examples stay as they are.
  weeklyNeedsTime:
    "Un quiz hebdomadaire a besoin d’une première date. Ajoute-la avec at, par exemple friday 8pm.",
  weeklyNeedsPack:
    "Seul un pack peut revenir chaque semaine, pour tirer de nouvelles questions à chaque fois. Enregistre ton fichier avec /quiz save, puis choisis-le comme pack.",
  tooManySchedules: (server, member) =>
    `On peut programmer ${server} quiz par serveur, et ${member} par membre. Annules-en un avec /quiz schedules.`,
  timeIsTaken:
    "Un quiz est déjà programmé ici à cette heure. Choisis-en une autre, ou consulte /quiz schedules.",
  scheduled: (quiz, questions, when, zone) =>
    `J’ai programmé ${quiz}, avec ${countQuestions(questions)}, pour le ${when}. Les heures sont lues dans le fuseau ${zone}, et \`/quiz schedules\` permet d’annuler.`,
  sameEveryWeek:
    "⚠️ Les mêmes questions reviendront chaque semaine, tant que le pack n’est pas remplacé. Pour varier, programme-le avec moins de `questions`, dans un ordre aléatoire.",
  notAnnounced: "Je n’ai pas pu publier l’annonce : préviens tout le monde toi-même.",
  cancelledQuiz: (quiz) => `J’ai annulé ${quiz}.`,
  scheduleIsGone: "Ce quiz a déjà commencé ou a déjà été annulé.",
  andEveryWeek: (when) => `${when}, puis chaque semaine`,
  nightIsComing: "📅 Une soirée quiz se prépare",
  hostsHere: (host, quiz, when) => `${host} anime ${quiz} ici le ${when}.`,
  reminder: (quiz, soon) => `Rappel : ${quiz} commence ici ${soon}.`,
  isCancelled: (quiz, when) => `🚫 Le quiz ${quiz}, prévu le ${when}, est annulé.`,
  isCalledOff: (quiz, when, reason) =>
    `🚫 Le quiz ${quiz}, prévu le ${when}, n’aura pas lieu. ${reason}`,
  nextIsOn: (when) => `Prochain rendez-vous le ${when}.`,
  noSchedules: "Aucun quiz n’est programmé. Donne une heure à `/quiz start` avec `at`.",
  scheduleEntry: (quiz, channel, host) => `${quiz} dans ${channel}, par ${host}`,
  schedulesTitle: "📅 Quiz programmés",
  cancelOne: "Annuler un quiz",
  timeIsSkipped: (typed, zone) =>
    `L’heure « ${typed} » n’existe pas dans le fuseau ${zone}, à cause du changement d’heure. Choisis-en une autre.`,
  timeComesTwice: (typed, zone) =>
    `L’heure « ${typed} » est ambiguë : elle revient deux fois dans le fuseau ${zone}, à cause du changement d’heure. Choisis-en une autre.`,
  timeIsUnreadable: (typed) =>
    `Je ne comprends pas l’heure « ${typed} ». Essaie en anglais : 20:00, friday 8pm, in 2h ou 2027-03-05T20:00.`,
  timeNamesZone: (typed) =>
    `L’heure « ${typed} » indique un fuseau entre crochets. Donne plutôt un décalage, comme dans 2027-03-05T20:00-05:00.`,
  timeIsNotReal: (typed) =>
    `La date ou l’heure « ${typed} » n’existe pas. Essaie 20:00, friday 8pm, in 2h ou 2027-03-05T20:00.`,
  timeLacksHour: (typed) =>
    `Il manque l’heure dans « ${typed} ». Ajoute-la, comme dans 2027-03-05T20:00.`,
  noTimeOfDay: (typed) =>
    `« ${typed} » n’est pas une heure de la journée. Essaie 20:00, friday 8pm, in 2h ou 2027-03-05T20:00.`,
  timeLacksHalf: (typed) =>
    `L’heure « ${typed} » est ambiguë. Ajoute am ou pm, ou écris-la sur 24 heures, comme 08:30 ou 20:30.`,
  whichWeek: (typed) =>
    `La date « ${typed} » est ambiguë : next ne désigne pas la même semaine pour tout le monde. Retire ce mot, ou donne la date exacte.`,
  whichNight: (typed) =>
    `L’heure « ${typed} » est ambiguë. Pour ce soir, ajoute pm ; pour après minuit, écris tomorrow.`,
  timeIsPast: (typed, now, zone) =>
    `L’heure « ${typed} » est déjà passée. Nous sommes le ${now} dans le fuseau ${zone}.`,
  timeIsFarOff: (typed) =>
    `La date « ${typed} » est dans plus d’un an. Choisis-en une plus proche.`,
  missedWhileBusy: (minutes) =>
    `Il n’a pas pu commencer dans un délai de ${countMinutes(minutes)} : un autre quiz était en cours ici.`,
  missedWhileAway: (minutes) =>
    `Il n’a pas pu commencer dans un délai de ${countMinutes(minutes)} : le bot était hors ligne.`,

  // A server's settings and data
  settingsTitle: "⚙️ Paramètres du serveur",
  zoneSetting: (zone) => `Fuseau horaire : ${zone}`,
  languageSetting: (language) => `Langue : ${language}`,
  noLanguage: "non réglée, donc les cartes suivent Discord",
  hostRoleSetting: (role) => `Rôle d’hôte : ${role}`,
  noHostRole: "aucun, donc tout le monde peut lancer un quiz",
  pingRoleSetting: (role) => `Rôle mentionné dans les rappels : ${role}`,
  noRole: "aucun",
  winnerRoleSetting: (role) => `Rôle de vainqueur : ${role}`,
  defaultOptions: "Options de jeu par défaut",
  saved: "C’est enregistré.",
  notEveryone: "Choisis un rôle qu’on attribue aux membres, pas everyone.",
  confirmDeleteNight: (number, quiz, when) =>
    `Supprimer la soirée ${number}, ${quiz}, du ${when} ? Ses scores seront retirés de la ligue, et c’est définitif.`,
  yesDelete: "Oui, la supprimer",
  nightIsGone: "Cette soirée n’existe déjà plus.",
  nightIsDeleted: (number) => `La soirée ${number} est supprimée.`,
  cannotPassRole:
    "⚠️ Je ne peux pas transmettre le rôle de vainqueur. Il me faut la permission « Gérer les rôles », et mon rôle doit être au-dessus de lui dans la liste du serveur. S’il a été supprimé, choisis-en un autre avec `/quiz-admin winner-role`.",
  confirmErase:
    "Cela efface l’historique, la ligue, les quiz enregistrés ou programmés et les paramètres du serveur, et interrompt tout quiz en cours. C’est définitif. Avant cela, `/quiz export` te donne une copie des résultats.",
  yesErase: "Oui, tout effacer",
  erased: "C’est fait. Toutes les données de quiz du serveur sont effacées.",
  confirmNewSeason: (season) =>
    `Terminer la saison ${season} et décerner son titre dans ce salon ? Son classement restera dans \`/quiz leaderboard\`.`,
  yesStartSeason: (season) => `Lancer la saison ${season}`,
  seasonOverAlready: (season) => `La saison ${season} est déjà terminée.`,
  seasonHasStarted: (season) => `La saison ${season} a commencé.`,
  seasonStartedUnposted: (season) =>
    `La saison ${season} a commencé, mais je ne peux pas écrire dans ce salon : personne d’autre ne voit ce message.`,
  noSuchZone: (typed) =>
    `Aucun fuseau horaire ne s’appelle ${typed}. Choisis-en un dans la liste, comme Europe/Paris ou America/Toronto.`,
  roleTooPowerful:
    "Ce rôle permet de gérer ou de modérer le serveur, et n’importe qui peut gagner un quiz. Choisis-en un sans ces permissions.",
  confirmForget:
    "Cela efface ton ID, ton nom et tes réponses de tout ce que le bot conserve pour ce serveur. Tu perds ta place dans la ligue, tes statistiques et tes parties de la Maison hantée, et les quiz que tu as enregistrés ou programmés passent aux gestionnaires. Tu ne pourras plus jouer aux quiz en cours. C’est définitif.",
  yesForget: "Oui, oublie-moi",
  forgotten:
    "C’est fait. Le bot ne sait plus rien de toi sur ce serveur. Les messages déjà publiés dans les salons restent, et si tu rejoues, tu repars de zéro.",
  cancel: "Annuler",
  cancelled: "C’est annulé. Rien n’a changé.",

  // Help
  helpPlaying: "Jouer",
  helpHosting: "Animer",
  helpClues: "Indices",
  helpCommands: "Commandes",
  helpPrivacy: "Confidentialité",
  howToPlay: [
    "**Comment jouer**",
    "Quand une question s’affiche, écris ta réponse ou appuie sur son bouton. Majuscules, accents et ponctuation ne comptent pas, et discuter ne te coûte rien.",
    "",
    "`/quiz play` lance tout de suite une course rapide.",
    "`/quiz start` lance une soirée avec ton propre fichier.",
    "`/quiz leaderboard` affiche la ligue.",
  ].join("\n"),
  howToHost: [
    "Tape `/quiz start`, joins ton fichier ou choisis un pack, puis choisis un `style` :",
    "**classic** : seule la première réponse de chaque personne compte.",
    "**race** : la première bonne réponse remporte la question.",
    "**pub** : les équipes répondent en privé, et tu donnes le rythme depuis `/quiz desk`.",
    "",
    "Word, Excel, diaporama, PDF ou texte brut, tout convient. Le plus simple, c’est une question par ligne :",
    "```",
    "Quelle est la capitale de la France ? Paris",
    "Où se trouve Rangoun ? Myanmar | Birmanie",
    "```",
    "`/quiz check` montre comment ton fichier est lu et t’en donne une copie au propre à corriger. Avec `language`, les réponses sont jugées dans la langue choisie.",
  ].join("\n"),
  cluesForParis: "L’option `difficulty` règle l’indice. Le voici pour Paris :",
  privacyNote: [
    "Dès que tu joues, je conserve ton ID, ton nom, tes réponses et tes résultats, pour ce serveur uniquement. Les autres membres voient ton nom et tes résultats, et l’hôte d’une soirée voit aussi tes réponses.",
    "Je ne lis le chat que dans un salon où un quiz est en cours, et je ne garde que les messages qui sont des réponses.",
    "`/quiz forget` efface tes données.",
  ].join("\n"),

  // The packs that are built from data
  flagsTitle: "Drapeaux",
  whoseFlag: "À quel pays appartient ce drapeau ?",
  currenciesTitle: "Monnaies",
  whichCurrency: (country) => `${country} : quelle est la monnaie de ce pays ?`,

  // Trouble in a channel
  theQuestion: (number) => `la question ${number}`,
  theReveal: (number) => `la réponse à la question ${number}`,
  thePodium: "le classement final",
  someCard: "une des cartes",
  isSkipped: "On passe cette question : elle ne compte pour personne.",
  noPointLost: (command) => `Aucun point n’est perdu : le classement est dans ${command}.`,
  cannotSave:
    "⏸️ Je ne peux pas enregistrer les scores pour le moment, le quiz est donc suspendu. Il reprendra tout seul dès que possible, et aucun point n’est perdu.",
  cannotHear:
    "⏸️ J’ai perdu ma connexion à Discord, le quiz est donc suspendu. Il reprendra tout seul dès mon retour, et aucun point n’est perdu.",
  lostChat:
    "🔇 Je ne peux plus lire le chat. Désormais, appuie sur **Répondre** sous chaque question.",
  couldNotPost: (card, outcome) => `⚠️ Je n’ai pas pu publier ${card}. ${outcome}`,
  didNotStart: (quiz, reason) => `Le quiz ${quiz} n’a pas démarré. ${reason} Relance-le ensuite.`,
  isOnHold: (quiz, reason, minutes) =>
    `Le quiz ${quiz} est suspendu. ${reason} Il reprendra tout seul si c’est réglé d’ici ${countMinutes(minutes)}. Sinon, il s’arrêtera en gardant ses scores.`,
  hasEnded: (quiz, scores, reason) =>
    `Le quiz ${quiz} s’est arrêté, car je ne peux pas écrire dans son salon. ${scores} ${reason}`,
  gaveWay: (quiz) =>
    `${quiz} n’avait pas commencé et laisse la place à un quiz programmé. Relance-le quand celui-ci sera fini.`,
  nobodyHadPlayed: "Personne n’avait joué.",
  scoresAreNight: (number) => `Ses scores sont dans \`/quiz history\`, soirée ${number}.`,
  couldNotPostOf: (card, quiz, reason, outcome) =>
    `Je n’ai pas pu publier ${card} du quiz ${quiz}. ${reason} ${outcome}`,
  pictureWasRefused: (number, quiz) =>
    `Discord a refusé l’adresse de l’image de la question ${number} du quiz ${quiz} : je la pose donc sans. Si l’image est indispensable, neutralise la question avec \`/quiz review\` une fois close.`,
  wentWithoutFiles: (quiz, reason) =>
    `Une carte de ${quiz} est partie sans image ni son. ${reason}`,
  gameMetBug: (quiz) =>
    `J’ai eu un problème pendant ${quiz}, et la cause est dans le journal du bot. Si le quiz reste bloqué, essaie \`/quiz next\` ; \`/quiz stop\` l’arrête en gardant ses scores.`,
  mediumIsDamaged: "Son image ou son extrait sonore est endommagé dans le stockage du bot.",
  uploadsAreLimited:
    "Discord a limité l’envoi de fichiers sur ce serveur, et aucune permission n’y change rien. Son ou sa propriétaire peut demander à l’assistance de Discord de lever la limite.",
  uploadFailed:
    "Un fichier n’a pas pu être envoyé : la connexion du bot est trop lente, ou a été coupée.",
  blockedByAutoMod: "L’AutoMod du serveur a bloqué le message.",
  harmfulLink: "Discord y voit un lien dangereux.",
  channelIsDeleted: "Le salon a été supprimé.",
  threadIsLocked: "Le fil est verrouillé. Déverrouille-le, ou utilise un autre salon.",
  threadIsClosed: "Le fil est fermé. Rouvre-le, ou utilise un autre salon.",
  cannotSeeChannel:
    "Je ne vois pas le salon. Si c’est un fil privé, mentionne-moi dedans pour m’y ajouter. Sinon, demande aux admins d’accorder « Voir le salon » à mon rôle.",
  mayNotPost:
    "Je n’ai pas le droit d’y écrire. Demande aux admins d’accorder « Envoyer des messages », « Intégrer des liens » et « Joindre des fichiers » à mon rôle. Dans un fil, il me faut « Envoyer des messages dans les fils », et il ne doit pas être verrouillé.",
  refusedWithCode: (code) => `Discord a refusé le message, avec le code ${code}.`,
  myFault: "L’erreur vient de moi, et figure dans le journal du bot.",

  // Other errors
  viewChannel: "« Voir le salon »",
  embedLinks: "« Intégrer des liens »",
  readMessageHistory: "« Voir les anciens messages »",
  sendMessages: "« Envoyer des messages »",
  sendInThreads: "« Envoyer des messages dans les fils »",
  connect: "« Se connecter »",
  lacksPermissions: (permissions) =>
    `Pour animer ici, il me manque ${permissions}. Demande aux admins de régler ça pour mon rôle dans les permissions du salon, puis relance le quiz.`,
  mayNotAttach:
    "Ce quiz a des images ou des sons, que je ne peux pas publier ici sans la permission « Joindre des fichiers ». Demande aux admins de l’accorder à mon rôle dans les permissions du salon, puis relance le quiz.",
  slowmode: (seconds) =>
    `⚠️ Ce salon a un mode lent de ${countSeconds(seconds)} : une personne qui vient d’écrire risque de ne pas pouvoir répondre. Désactive-le dans les paramètres du salon, ou lance le quiz avec \`answers: private\`.`,
  cannotPing: (role) =>
    `⚠️ Je ne peux pas mentionner ${role}, donc les rappels ne le notifieront pas. Dans les paramètres de ce rôle, permets à tout le monde de le mentionner, ou accorde au mien « Mentionner \`@everyone\`, \`@here\` et tous les rôles ».`,
  notHostedByDiscord:
    "Le fichier n’est pas hébergé par Discord, donc je ne l’ai pas téléchargé. Joins-le de nouveau.",
  cannotDownload: (cause) =>
    `Je n’ai pas pu télécharger le fichier : ${cause}. Joins-le de nouveau.`,
  onlyManagers: "Il faut la permission « Gérer le serveur » pour faire ça.",
  onlyHostRole:
    "Sur ce serveur, il faut le rôle d’hôte ou la permission « Gérer le serveur » pour lancer un quiz. Demande à quelqu’un qui a l’un des deux.",
  onlyHostOrRole: (host) =>
    `C’est réservé à l’hôte, ${host}, et aux membres ayant le rôle d’hôte ou la permission « Gérer le serveur ».`,
  onlyHost: (host) =>
    `C’est réservé à l’hôte, ${host}, et aux membres ayant la permission « Gérer le serveur ».`,
  slowDown: (seconds) => `Doucement ! Réessaie dans ${countSeconds(seconds)}.`,
  quizIsOver: "Ce quiz est terminé. Ses scores sont dans /quiz history.",
  noQuizHere:
    "Aucun quiz n’est en cours dans ce salon. Lances-en un avec /quiz start, ou retrouve les anciens dans /quiz history.",
  notABot: "Choisis une personne, pas un bot.",
  storeIsDown:
    "Je n’ai pas accès au stockage des scores pour le moment, donc je n’ai pas pu terminer. Rien n’est perdu. Réessaie dans un instant.",
  diskIsFull:
    "Le disque du bot n’a plus de place pour ça : rien n’a été changé. Essaie un fichier plus petit, ou demande à qui gère le bot de libérer de l’espace.",
  unexpected:
    "J’ai eu un problème et je n’ai pas pu le faire. Réessaie dans un instant ; si ça persiste, la cause est dans le journal du bot.",
  unknownCommand: "Je ne connais pas cette commande. Les miennes sont dans /quiz help.",
  onlyInServers: "Quiz Night se joue dans les salons d’un serveur.",
  nightIsBeingCleaned:
    "J’efface les données de quelqu’un dans cette soirée. Réessaie dans quelques minutes.",
  quizIsDeleted: "Ce quiz a été supprimé.",
  membersMediaAreFull: (mebibytes) =>
    `Les quiz en cours, enregistrés et programmés d’un membre sont limités à ${mebibytes} Mio d’images et de sons, et celui-ci dépasserait la limite. Fais de la place avec /quiz remove ou /quiz schedules.`,
  mediaJustRemoved: "Les images ou les sons du quiz viennent d’être retirés. Réessaie.",
  noSuchNight: (number) => `Il n’y a pas de soirée ${number} dans l’historique du serveur.`,
  nightIsBeingPosted: "Cette soirée est encore en cours de publication. Réessaie dans un instant.",
  serverIsFull: (mebibytes) =>
    `Un serveur peut garder ${mebibytes} Mio de questions, d’images et de sons, et ce quiz dépasserait la limite. Les gestionnaires peuvent faire de la place avec /quiz remove ou /quiz-admin delete-night.`,
  hostIsFull: (mebibytes) =>
    `Tes quiz en cours peuvent totaliser ${mebibytes} Mio de questions, et celui-ci dépasserait la limite. Attends que l’un d’eux se termine.`,
  damagedRecord: (key) =>
    `L’enregistrement ${key} est endommagé et a été laissé tel quel. Restaure-le depuis une sauvegarde.`,
  dataIsBeingErased:
    "Les données de quiz du serveur sont en cours d’effacement. Réessaie quand ce sera fini.",
  erasingWaits: "Le bot redémarre. Il finira l’effacement à son retour.",
  notRunningNow:
    "Ce quiz ne tourne pas pour le moment, donc ça n’a pas compté. Réessaie dans un instant.",
  youSitOut:
    "Tu as fait effacer tes données pendant ce quiz, donc tu ne peux plus y jouer. Rendez-vous au prochain !",

  // Checking a file
  textKind: "texte",
  choiceKind: "choix unique",
  orderKind: "ordre",
  selectKind: "choix multiple",
  nearestKind: "au plus proche",
  somePartsKind: (asked, all) => `éléments (${asked} sur ${all})`,
  allPartsKind: (all) => `éléments (les ${all})`,
  pictureShown: "une image",
  soundShown: "un son",
  pictureAtReveal: "une image à la révélation",
  soundAtReveal: "un son à la révélation",
  rounds: "Manches",
  kindsAndPoints: "Types et points",
  problems: "⚠️ Problèmes",
  worthALook: "À vérifier",
  seeAttachedReport: "La liste complète est dans le rapport joint.",
  tieBreakRule:
    "Se joue seulement entre ex æquo à la première place, et jamais dans le terminal. N’ajoute aucun point",
  noRound: "Sans manche",
  tieBreakWorth: "départage",
  withMedia: (media) => `avec ${media}`,
  fileSummary: (questions, problems, format) =>
    `${countPlayableQuestions(questions)} et ${countProblems(problems)}. Format : ${format}.`,
  writtenIn: (language) => `Langue : ${language}.`,
  languageIsUnknown:
    "Sa langue n’est pas reconnue : il est jugé dans la langue réglée pour le serveur, sinon en anglais.",
  copyTooLarge:
    "Sa copie au propre est trop lourde pour Discord. `quiznight convert` la crée sur ton ordinateur.",
  tidyCopyNote:
    "📝 La copie au propre, c’est le quiz tel que je l’ai lu. Les lignes qui commencent par `//` signalent ce qui est ignoré ou douteux. Corrige-la dans n’importe quel éditeur, et joins-la à la place de l’original.",
  copyLacksMedia:
    "Ses images et ses sons sont trop lourds pour l’accompagner. `quiznight convert` crée le .zip complet sur ton ordinateur.",
  fileIsGone: "Je n’ai plus ce fichier. Joins-le de nouveau à /quiz check.",
  copyOnlyForOwner: (quiz, owner) =>
    `La copie montre les réponses du quiz ${quiz} : elle est réservée à ${owner}, à qui il appartient, et aux membres ayant la permission « Gérer le serveur ».`,
  doubtComment: (problem) => `Doute : ${problem}`,

  // Files that are refused whole
  fileIsBinary:
    "Le fichier contient des données binaires, pas du texte. Enregistre le quiz en .txt.",
  fileIsLatex:
    "Le fichier est en LaTeX. Joins le PDF qu’il produit, ou tape les questions dans un fichier .txt.",
  fileIsPicture:
    "Le fichier est une image. Tape les questions dans un fichier .txt, .docx ou .xlsx.",
  fileIsOldOffice:
    "Le fichier est un ancien .xls, .doc ou .ppt, ou il a un mot de passe. Enregistre-le en .xlsx, .docx ou .pptx, sans mot de passe.",
  fileIsRtf: "Le fichier est un document RTF. Enregistre-le en .docx ou en .txt.",
  fileIsWebPage:
    "Le fichier est une page web ou du XML. Copie les questions dans un fichier .txt, .docx ou .xlsx.",
  fileIsArchive:
    "Le fichier est une archive compressée. Décompresse-la et utilise le quiz qu’elle contient.",
  fileTooLarge: "Le fichier dépasse la limite de 10 Mio. Découpe-le en plusieurs quiz.",
  mediaTooLarge:
    "Le fichier dépasse la limite d’un quiz avec images et sons : 50 Mio, ou 100 Mio une fois décompressé. Allège-les, ou découpe le quiz.",
  unpacksTooLarge:
    "Une fois décompressé, le fichier dépasse la limite de 50 Mio. Enregistre le quiz en .csv ou en .txt, ou découpe-le.",
  tooManyQuestions:
    "Le fichier dépasse la limite de 200 000 questions. Découpe-le en plusieurs quiz.",
  nestedTooDeep: (levels) =>
    `Le fichier dépasse la limite de ${count(levels, { one: "# niveau", other: "# niveaux" })} d’imbrication, bien assez pour un quiz. Réexporte-le en simple liste de questions.`,
  tooManyEntries: (most) =>
    `Le fichier est une archive de plus de ${count(most, { one: "# élément", other: "# éléments" })}, bien trop pour un quiz. Enregistre le quiz en .csv ou en .txt.`,
  zipHasPassword: "Le zip a un mot de passe. Refais-le sans.",
  zipHasSeveral: (names) =>
    `Le zip contient plusieurs fichiers qui pourraient être le quiz, comme ${names}. N’en laisse qu’un, avec ses images et ses sons.`,
  zipHasNoQuiz:
    "Le zip ne contient aucun fichier de quiz. Ajoutes-en un, à côté de ses images et de ses sons.",
  fileHasPassword: "Le fichier a un mot de passe. Enregistre-le sans.",
  binaryWorkbook: "Le fichier est un classeur binaire. Enregistre-le en .xlsx.",
  zipInZip: "Le fichier est un zip dans un zip. Joins celui qui est à l’intérieur.",
  damagedOfficeFile: (cause) =>
    `Le fichier est un document bureautique ou un .zip endommagé (${cause}). Ouvre-le et réenregistre-le.`,
  tooManyPages: (most) =>
    `Le PDF dépasse la limite de ${count(most, { one: "# page", other: "# pages" })}. Découpe-le.`,
  pdfHasPassword: "Le PDF a un mot de passe. Enregistre-le sans.",
  damagedPdf: (cause) => `Le fichier est un PDF endommagé (${cause}). Réenregistre-le.`,
  pdfIsScan:
    "Le PDF est un scan : ses pages sont des images, sans texte. Joins le fichier d’origine, ou tape les questions dans un fichier .txt.",
  damagedJson: (line, cause) =>
    `Le fichier JSON a une erreur à la ligne ${line} : ${cause}. Corrige-le ou réexporte-le.`,
  damagedYaml: (cause) => `Le fichier YAML a une erreur : ${cause}. Corrige-le ou réexporte-le.`,
  emptyFile: (howToWrite) => `Le fichier est vide. ${howToWrite}`,
  noPlayableQuestion: (...lines) =>
    ["Le fichier n’a aucune question jouable.", ...lines].join("\n"),
  howToWrite:
    "Écris une question par ligne, par exemple : Quelle est la capitale de la France ? Paris",
  tooCostlyToRead: (name, seconds, mebibytes) =>
    `Lire ${name} demande plus de ${countSeconds(seconds)} ou de ${mebibytes} Mio de mémoire. Découpe-le en plusieurs quiz, ou enregistre-le en .csv ou en .txt.`,
  readerWasStopped: (name) =>
    `La machine du bot m’a interrompu pendant la lecture de ${name}. À ma connaissance, le fichier n’y est pour rien. Réessaie dans un instant.`,
  readerCrashed: (name) =>
    `Quelque chose dans ${name} a fait planter le programme qui le lit, sans doute une image abîmée. Enregistre à nouveau le fichier, puis réessaie.`,
  machineIsBusy: (name) =>
    `La machine du bot est trop occupée pour lire ${name} maintenant. Réessaie dans quelques minutes.`,

  // A picture or a sound that cannot be played. Each lack completes `notAskedWithout` and `playedWithout`.
  // "Image" is feminine and "son" masculine, so a lack that both share has nothing that agrees.
  nameIsAmbiguous: "peut désigner plusieurs fichiers du zip. Précise aussi son dossier",
  pastedSound: "le son collé",
  pastedPicture: "l’image collée",
  namedSound: (name) => `le son ${name}`,
  namedPicture: (name) => `l’image ${name}`,
  tooManySounds: (most) =>
    `dépasse la limite fixée à ${count(most, { one: "# son", other: "# sons" })}`,
  tooManyPictures: (most) =>
    `dépasse la limite fixée à ${count(most, { one: "# image", other: "# images" })}`,
  notAskedWithout: (medium, lack) => `ne se joue pas, car ${medium} ${lack}.`,
  playedWithout: (medium, lack) => `se joue sans ${medium}, qui ${lack}.`,
  pictureIsDamaged:
    "est endommagée, ou d’un type que je ne sais pas lire. Enregistre-la en .png ou en .jpg",
  soundIsDamaged: "est endommagé, ou d’un type que je ne sais pas lire. Enregistre-le en .mp3",
  soundHasNoPlayer: (codec) =>
    `est encodé en ${codec}, que Discord ne sait pas jouer. Enregistre-le en .mp3`,
  pictureIsCovered:
    "a une partie masquée d’une façon que je ne sais pas reproduire. Colle une capture d’écran de ce qu’il faut montrer",
  addressCannotBeCut:
    "est en ligne, ce qui empêche tout découpage. Mets le fichier dans un .zip avec le quiz",
  isPastMediaLimit: "dépasse la limite de 100 Mio pour les médias d’un quiz",
  isNotInFile: "n’est pas dans le fichier",
  isMissing:
    "est introuvable. Mets le fichier dans un .zip avec le quiz, ou donne une adresse https",
  wrongPictureType: (type) => `est de type ${type}. Enregistre-la en .png ou en .jpg`,
  tooManyPixels: (width, height, millions) =>
    `fait ${width} × ${height} pixels, au-delà de la limite de ${count(millions, { one: "# million", other: "# millions" })}`,
  soundTooLong: (minutes) =>
    `dépasse la limite de 10 Mio ou de ${countMinutes(minutes)}. Indique le passage à jouer après son nom, par exemple 0:42-0:57`,
  noSuchPart: "ne contient pas le passage demandé",

  // A file's problems. Most are faults, which complete `quotedFault`.
  bracketIsName: (inside) =>
    `accepte aussi ${inside}, car sa parenthèse est lue comme un second nom.`,
  noSuchLanguage: "ne désigne aucune langue connue. Donne un code de deux lettres, comme fr.",
  numberIsAmbiguous: (number) =>
    `a pour réponse ${number}, qui peut être des milliers ou un décimal, et compte comme des milliers. Écris les milliers sans signe, ou le décimal avec un 0 de plus.`,
  instructionNotFollowed: (said) =>
    `a « ${said} » à côté de sa réponse, ce qui ressemble à une consigne que le juge ne peut pas suivre. Liste les réponses valables, séparées par |.`,
  bracketIsRemark: (inside) =>
    `n’accepte pas ${inside} sans le reste, car sa parenthèse est lue comme une remarque.`,
  isGarbled:
    "a des caractères illisibles, comme quand un fichier mêle deux encodages. Retape-les, et enregistre le fichier en UTF-8.",
  holdsMarkup: "contient des balises, qui s’afficheraient telles quelles.",
  namesFile:
    "cite un fichier, qui ne sera pas affiché. Mets-le seul sur une ligne, après Picture: ou Sound:.",
  linksToPage:
    "renvoie à une page web, qu’il faudra ouvrir et qui peut trahir la réponse. Donne directement l’image ou le son.",
  addressHoldsAnswer:
    "a une adresse qui trahit la réponse. Mets l’image ou le son lui-même dans un .zip avec le quiz.",
  lacksMedium: "parle d’une image ou d’un son, mais n’en a pas.",
  holdsAnswer: "semble contenir sa réponse, ou celle d’une autre question.",
  holdsChoices: "semble contenir ses choix. Mets-en un par ligne.",
  answerHasLabel: "a une réponse qui commence par un libellé, qu’il faudrait taper aussi.",
  letterWithoutChoices: "a une lettre pour réponse, mais aucun choix.",
  answerIsSentence:
    "a pour réponse une phrase que personne ne taperait. Garde seulement les mots qui comptent.",
  answerIsOdd: "a une réponse qui n’en a pas l’air.",
  mayBeHeading:
    "ne fait qu’un mot ou deux au milieu des questions : c’est peut-être un titre ou un choix.",
  isUnlikeOthers: "n’a pas la même forme que les autres questions du fichier : vérifie sa réponse.",
  takenAsTitle: (lines) =>
    count(lines, {
      one: "# ligne avant la première question, lue comme un titre ou des règles, ne sera pas posée.",
      other:
        "# lignes avant la première question, lues comme un titre ou des règles, ne seront pas posées.",
    }),
  moreProblems: (problems) =>
    count(problems, {
      one: "# autre problème n’est pas listé.",
      other: "# autres problèmes ne sont pas listés.",
    }),
  partsNotListed:
    "demande plusieurs éléments, mais sa réponse ne les liste pas. Sépare-les par « ; ». La question se joue avec une réponse unique.",
  orderNotListed:
    "demande un ordre, mais sa réponse ne cite pas chaque élément une fois. Sépare-les par « ; ». La question se joue avec une réponse unique.",
  selectLacksChoices:
    "demande tous les bons choix, mais n’en propose aucun. La question se joue avec une réponse unique.",
  nearestIsNoNumber:
    "demande le nombre le plus proche, mais sa réponse n’est pas un nombre. La question se joue avec une réponse unique.",
  answerWithoutQuestion: "est une réponse sans question.",
  questionTooLong: "dépasse la limite de 1 000 caractères.",
  hasNoAnswer: "n’a pas de réponse.",
  answerTooLong: "a une réponse qui dépasse la limite de 300 caractères.",
  tooManyChoices: (most) => `dépasse la limite de ${most} choix.`,
  secondsOutOfRange: (least, most) =>
    `prend la durée habituelle de la partie, car la sienne n’est pas entre ${least} et ${countSeconds(most)}.`,
  pointsOutOfRange: (points) =>
    `vaut ${countPoints(points)}, car ses points ne sont pas un nombre entre 0 et 10 000.`,
  whatIsThis: "Qu’est-ce que c’est ?",
  tieBreakRound: "Départage",
  quotedFault: (text, fault) => `« ${text} » ${fault}`,
  onSheet: (sheet, problem) => `Dans la feuille ${sheet}, ${problem}`,
  atRow: (number, problem) => `Ligne ${number} : ${problem}`,
  atSlide: (number, problem) => `Diapo ${number} : ${problem}`,
  atPage: (number, problem) => `Page ${number} : ${problem}`,
  atLine: (number, problem) => `Ligne ${number} : ${problem}`,
  typeHasNoAnswer: (type) => `est du type ${type}, qui n’a pas de bonne réponse.`,
  noRightChoice: "n’indique pas le bon choix.",
  answerIsNoChoice: (answer) => `a pour réponse ${answer}, qui ne figure pas parmi ses choix.`,
  keyIsUnclear: (answer, other) =>
    `se joue avec la réponse ${answer}, mais son corrigé pourrait aussi désigner ${other}.`,
  noAnswerColumn:
    "n’a pas de colonne qui désigne la bonne réponse : toutes les réponses numérotées sont donc acceptées. Pour lever le doute, ajoute un en-tête comme Question, Réponse, Mauvaise réponse.",
  restTakenAsWrong:
    "prend la cellule suivante pour réponse, et les autres pour de mauvais choix. Pour lever le doute, ajoute un en-tête comme Question, Réponse, Mauvaise réponse.",
  restLeftOut:
    "prend la cellule suivante pour réponse, et les autres sont ignorées. Pour lever le doute, ajoute un en-tête comme Question, Réponse, Mauvaise réponse.",
  jsonWasMended:
    "n’est pas du JSON valide, et je l’ai lu de mon mieux. Vérifie les questions à partir d’ici.",
  emptySheet: "est une feuille sans questions : je l’ignore.",
  notAQuestion: "n’est pas une question avec sa réponse.",
  aboveHeader: "se trouve au-dessus de l’en-tête du tableau : je l’ignore.",
  noAnswerBeside: "n’a pas de réponse à côté.",
  tooManyCells: (separator) =>
    `a plus de cellules que le tableau n’a de colonnes. Mets entre guillemets droits (") tout texte qui contient « ${separator} ».`,
  notInColumn: "n’est pas dans la colonne des questions.",
  entryWithoutQuestion: (number) => `est l’entrée ${number}, et n’a pas de question.`,
  noListOfQuestions: "ne contient aucune liste de questions avec leurs réponses.",
  essayQuestion: "est une question à rédiger, qui ne peut pas se jouer.",
  matchingQuestion: "est une question d’appariement, qui ne peut pas se jouer.",
  noBraces: "n’a pas de réponses entre accolades.",
  farTooLong: "dépasse de loin la longueur permise.",
  notKeyAndValue: "n’est pas de la forme Clé: valeur.",
  noAnswerAfterStar: "n’a pas de réponse après un astérisque.",
  noAnswerAfterBacktick: "n’a pas de réponse après un accent grave.",
  noAnswerAfterSeparator: "n’a pas de réponse après un séparateur comme --- ou une tabulation.",
  noAnswerAfterCaret: "n’a pas de réponse sur une ligne commençant par ^.",
  answerAmongNoChoices: "a une réponse qui ne figure pas parmi ses choix.",
  tooLongOrDeep: "dépasse de loin la longueur permise, ou a trop de niveaux d’imbrication.",
  notRedEntry:
    'n’est pas une question suivie d’un deux-points et d’une liste de réponses. Mets entre guillemets droits (") toute question qui contient un deux-points.',
  amongAnswers: "se trouve parmi les réponses : je l’ignore.",
  answerFitsNoQuestion: "est une réponse qui ne correspond à aucune question.",
  answerWithoutNumber: "se trouve parmi les réponses, mais n’a pas de numéro.",
  choicesLackAnswer:
    "précède des lignes qui sont peut-être des choix, mais sa réponse n’y figure pas.",
  firstLineIsAnswer: "précède plusieurs lignes, dont la première est lue comme sa réponse.",
  noChoiceIsMarked: "a des choix, mais aucun n’est marqué comme bon.",
  answerWithoutSound:
    "est une réponse sans son à jouer. Ajoute une question et une ligne Sound:, dans un .zip avec l’extrait.",
  amongRules: "se trouve parmi les règles, et ne se joue pas.",
  repeatsQuestion: (line) => `répète la question de la ligne ${line}.`,
  containsOwnAnswer: "contient sa propre réponse.",
};
