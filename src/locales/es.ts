// For Spain and Latin America alike: "tú", and never "vosotros".
// "Quien presenta", "ayudante" and "participante" are host, co-host and player, since they have no gender.
import type { Messages } from "./en.ts";
import { grammarOf } from "./grammar.ts";

const { count, figure, formats } = grammarOf<"one">("es");

const counter = (one: string, other: string) => (amount: number) => count(amount, { one, other });

const countAnswers = counter("# respuesta", "# respuestas");
const countGuesses = counter("# intento", "# intentos");
const countHours = counter("# hora", "# horas");
const countMinutes = counter("# minuto", "# minutos");
const countNights = counter("# noche", "# noches");
const countPlayers = counter("# participante", "# participantes");
const countPoints = (amount: number) =>
  count(amount, { one: "# punto", many: "# de puntos", other: "# puntos" });
const countProblems = counter("# problema", "# problemas");
const countQuestions = counter("# pregunta", "# preguntas");
const countQuizzes = counter("# quiz", "# quizzes");
const countRightAnswers = counter("# acierto", "# aciertos");
const countRows = counter("# fila", "# filas");
const countSeconds = counter("# segundo", "# segundos");
const countVotesLacking = counter("Falta # voto", "Faltan # votos");
const countWins = counter("# victoria", "# victorias");
const gotIt = (right: number, all: number) =>
  `${count(right, { one: "acertó #", other: "acertaron #" })} de ${figure(all)}`;

export const es: Messages = {
  ...formats,
  languageName: "Español",
  countNights,
  countPlayers,
  countPoints,
  countQuestions,
  countRightAnswers,
  countRows,
  countWins,

  // The commands and their options, as Discord lists them. At most 100 characters each.
  aboutHouse: "Explora la Casa Encantada, una aventura de texto en inglés que solo ves tú",
  aboutHouseCommand: "Una acción en inglés, como: examine gate",
  aboutQuiz: "Presenta y juega noches de quiz",
  aboutAdmin: "Gestiona las noches de quiz del servidor",
  aboutOrder:
    "Al azar o como en el archivo. Por defecto, un quiz con números o rondas mantiene su orden",
  aboutAnswers: "En el chat (por defecto) o en privado, con un botón",
  aboutSpelling: "Perdona erratas y formas cortas (por defecto), o exacta",
  aboutScoring: "Un punto por acierto (por defecto) o más por rapidez",
  aboutPace: "Con reloj (por defecto) o con tu /quiz next",
  aboutQuestions: "Cuántas (por defecto: todas si hay hasta 100; si no, 20)",
  aboutSeconds: "Tiempo por pregunta (por defecto: 25)",
  aboutGap: "Segundos antes de cada pregunta (por defecto: 6)",
  aboutDifficulty: "Qué muestra la pista, con París de ejemplo (por defecto: 3)",
  aboutTeams: "Por equipos (por defecto: no)",
  aboutPeriod: "Qué noches cuentan (por defecto: esta temporada)",
  aboutSeason: "Número de una temporada pasada",
  aboutRole: "El rol. Omítelo para no usar ninguno",
  aboutDefaults: "Elige las opciones por defecto de los quizzes",
  aboutReset: "Descarta las opciones elegidas antes",
  aboutDeleteNight: "Borra una noche del historial y de la liga",
  aboutNightToDelete: "Su número",
  aboutErase: "Borra todo lo que el bot guarda de este servidor",
  aboutHostRole: "Solo este rol y quienes gestionan el servidor podrán iniciar y controlar quizzes",
  aboutNewSeason: "Corona aquí a quien gane la temporada y empieza otra",
  aboutQuizRole: "Menciona este rol en los recordatorios",
  aboutSettings: "Muestra los ajustes del servidor",
  aboutTimezone: "Elige la zona horaria del servidor",
  aboutZone: "Como Europe/Madrid o America/Bogota",
  aboutWinnerRole: "Da este rol a quien gane la última noche de liga",
  aboutCheck: "Comprueba en privado cómo se lee un archivo",
  aboutFile: "Tu quiz. La mayoría puede subir hasta 10 MiB",
  aboutDesk: "Abre tu panel privado para dirigir el quiz del canal",
  aboutExport: "Descarga clasificación, noches o respuestas en CSV",
  aboutWhatToExport: "Qué exportar (por defecto: clasificación y noches)",
  aboutNightToExport: "Número de una noche. Añade su tabla por preguntas",
  aboutForget: "Borra tu ID, nombre y respuestas en este servidor",
  aboutHelp: "Explica cómo presentar y jugar",
  aboutHistory: "Muestra las noches de quiz pasadas",
  aboutNightToOpen: "Abre la tabla de la noche indicada",
  aboutWhoseNights: "Solo las noches de esta persona",
  aboutLeaderboard: "Muestra la tabla de la liga y tu puesto",
  aboutNext: "Cierra ya la pregunta o pasa a la siguiente",
  aboutPacks: "Muestra los quizzes incluidos y los guardados",
  aboutPause: "Detén el reloj del quiz del canal",
  aboutPlay: "Inicia una carrera de diez preguntas, fuera de la liga",
  aboutPackToRace: "Quiz incluido o guardado (por defecto: mezcla)",
  aboutPractice: "Repasa en privado las preguntas que fallaste",
  aboutRemove: "Quita un quiz de la biblioteca del servidor",
  aboutQuizToRemove: "El quiz guardado",
  aboutResume: "Sigue tras una pausa",
  aboutReview: "Acepta una respuesta rechazada o anula una pregunta",
  aboutQuestionToReview: "Su número (por defecto: la última cerrada)",
  aboutNightToReview: "Número de noche (por defecto: este quiz o tu último)",
  aboutSave: "Guarda un archivo en la biblioteca del servidor",
  aboutName: "Nombre (por defecto: el del archivo)",
  aboutOpen: "Cualquiera podrá iniciarlo y ver sus respuestas (por defecto: no)",
  aboutSchedules: "Muestra o cancela quizzes programados",
  aboutScore: "Muestra el marcador del canal y tu puesto",
  aboutStart: "Inicia un quiz aquí, ahora o más tarde",
  aboutFileToPlay: "Tu quiz. Solo lo ves tú. La mayoría puede subir hasta 10 MiB",
  aboutPack: "Quiz incluido o guardado",
  aboutStyle: "classic: un intento. race: gana el primer acierto. pub: por equipos, a tu ritmo",
  aboutTitle: "Título de la noche (por defecto: el del archivo)",
  aboutLeague: "Cuenta para la liga (por defecto: sí)",
  aboutAt: "Cuándo, en inglés: 20:00, friday 8pm, in 2h o 2027-03-05T20:00",
  aboutWeekly: "Repite un pack cada semana a esa hora",
  aboutStats: "Muestra noches, victorias, aciertos, racha y tendencia",
  aboutWhoseStats: "De quién (por defecto: tú)",
  aboutStop: "Termina el quiz del canal y guarda los puntos",
  aboutTeam: "Únete a un equipo, créalo o mira su respuesta",
  aboutTeamName: "El equipo, nuevo o existente",
  pickSeason: "esta temporada",
  pickMonth: "este mes",
  pickStandings: "clasificación",
  pickNights: "todas las noches",
  pickAnswers: "respuestas escritas de una noche",
  aboutGameLanguage:
    "De las tarjetas y las respuestas (por defecto: el del servidor y el del propio quiz)",
  aboutLanguage: "Fija el idioma de las tarjetas de este servidor",
  aboutServerLanguage: "Omítelo para seguir a Discord",
  allTimeChoice: "desde siempre",

  // The opening card, and rounds
  firstAnswerCounts: "☝️ Solo cuenta tu primera respuesta.",
  firstRightTakesIt: (guesses) =>
    `🏁 Quien acierte primero se lleva la pregunta. Tienes ${countGuesses(guesses)}.`,
  lastAnswerCounts: "✏️ Puedes cambiar tu respuesta hasta que se cierre la pregunta.",
  joinTeamFirst: "👥 Primero únete a un equipo: cada equipo da una sola respuesta.",
  beQuick: "⚡ ¡Rápido! Los puntos bajan de 1000 a 500.",
  clueGrows: "🔎 La pista crece a medida que bajan los puntos.",
  howToChat: "💬 Para charlar, empieza con // y un espacio.",
  chatIsChat: "💬 El chat es solo para charlar.",
  typeYourAnswer: "⌨️ Escribe tu respuesta en este canal.",
  pressAnswer: "🔒 Pulsa **Responder** debajo de cada pregunta.",
  teamsAre: (teams) => `Equipos: ${teams}`,
  hostStarts: "Quien presenta dará la salida cuando los equipos estén listos.",
  firstQuestionComes: (soon) => `La primera pregunta llega ${soon}.`,
  nightWith: (host) => `🎤 Noche de quiz con ${host}`,
  onlyInEnglish: "🌐 Este pack solo existe en inglés, así que responde en inglés.",
  judgedIn: (language) => `🌐 Las respuestas se corrigen en ${language}.`,
  exactAnswerNeeded: "✍️ Hace falta la respuesta exacta.",
  tieBreakIfNeeded: "desempate si hace falta",
  secondsEach: (seconds) => `${countSeconds(seconds)} por pregunta`,
  clueShows: (shows) => `pista: ${shows}`,
  spellingIsForgiven: "se perdonan las erratas",
  joinTeam: "Unirme a un equipo",
  endGame: "Terminar la partida",
  tieBreakBegins: (names) =>
    `⚔️ ${names} comparten el primer puesto. Nadie más puede responder hasta que se rompa el empate. No se suman puntos.`,
  roundOf: (number, all) => `Ronda ${number} de ${all}`,
  standingsAfter: (round) => `📊 Clasificación tras «${round}»`,
  nobodyAnsweredYet: "Nadie ha respondido todavía.",
  unnamedRound: "Preguntas",
  numberedRound: (number) => `Ronda ${number}`,
  doublePoints: "Puntos dobles",
  triplePoints: "Puntos triples",
  pointsTimes: (factor) => `Puntos multiplicados por ${figure(factor)}`,
  showsNothing: "nada",
  showsDashes: "un guion por letra",
  showsEnds: "primera y última letra",
  showsTwo: "dos letras al azar, en su lugar",
  showsShuffled: "todas las letras, mezcladas",
  showsAny: "de la 1 a la 5, al azar en cada pregunta",

  // Questions, answers and reveals
  questionOf: (number, all) => `Pregunta ${number} de ${all}`,
  tieBreak: (number) => `Desempate ${number}`,
  taken: (parts) => `🧩 Ya acertadas: ${parts}`,
  worth: (points) => `Vale ${countPoints(points)}`,
  guessesEach: (guesses) => `${countGuesses(guesses)} por persona`,
  oneGuessEach: "Un intento por persona",
  haveAnswered: counter("# ha respondido", "# han respondido"),
  answer: "Responder",
  myTeam: "Mi equipo",
  onlyTheyAnswer: (names) => `⚔️ Solo pueden responder ${names}.`,
  cardIsClosed: "🔒 Cerrada",
  deadline: (soon, seconds) => `⏳ ${countSeconds(seconds)} · Cierre: ${soon}`,
  cardIsPaused: "⏸️ En pausa",
  pictureNotShown: "🖼️ Discord no permitió mostrar la imagen de esta pregunta.",
  hadIt: (right, all) =>
    `${count(right, { one: "Acertó #", other: "Acertaron #" })} de ${figure(all)}:`,
  nobodyHadIt: "Nadie acertó.",
  partMarks: (names) => `🧩 **Aciertos parciales:** ${names}`,
  spotOn: "cifra exacta",
  offBy: (distance) => `con ${distance} de diferencia`,
  guessNumberWithin: (distance) =>
    `🎯 Responde con un número. Acierta quien más se acerque, y también quien no se desvíe más de ${distance}.`,
  guessNumber: "🎯 Responde con un número. Acierta quien más se acerque.",
  giveInOrder: (items) =>
    `🔀 Ordena ${count(items, { one: "# elemento", other: "los # elementos" })} en una sola respuesta: basta con sus letras.`,
  nobody: "nadie",
  nameOne: "Nombra solo una. Cuenta la primera que digas.",
  nameAny: (asked) => `Nombra ${asked} en una sola respuesta, en cualquier orden.`,
  nameBoth: "Nombra las dos en una sola respuesta, en cualquier orden.",
  nameAll: (asked) => `Nombra las ${asked} en una sola respuesta, en cualquier orden.`,
  eachEarnsItsShare: (asked) =>
    `Cada una suma su parte, y solo ${count(asked, { one: "cuenta la primera", other: "cuentan las # primeras" })}.`,
  hadItAll: (right, all) =>
    `${figure(right)} de ${figure(all)} ${count(right, { one: "lo acertó", other: "lo acertaron" })} todo:`,
  pickAllTask:
    "☑️ Elige todas las correctas y ninguna más, en una sola respuesta: basta con sus letras.",
  pickAll: "Elige todas las correctas",
  clue: (clue) => `Pista: ${clue}`,
  pressPlay: (seconds) => `🔊 Reproduce el audio: ${countSeconds(seconds)}.`,
  listenToClip: (link) => `🔊 [Escucha el audio](<${link}>)`,
  tooLate: "⌛ Tu respuesta llegó con la pregunta ya cerrada, así que no cuenta.",
  sentInPause: "⏸️ El quiz está en pausa, así que eso no cuenta. Responde cuando se reanude.",
  youAreNotTied:
    "⚔️ El desempate es solo para quienes comparten el primer puesto, así que eso no cuenta.",
  youHaveLooked: "👀 Viste las respuestas, así que esta noche no puntúas.",
  noNumber: "🎯 No veo ahí ningún número, así que no cuenta. Aún puedes responder.",
  youAnsweredAlready: (answer) => `Ya respondiste ${answer}. Solo cuenta la primera respuesta.`,
  teammateAnsweredAlready: (name, answer) =>
    `${name} ya respondió ${answer} por tu equipo. Solo cuenta la primera respuesta.`,
  guessMissed: (left) =>
    `❌ Eso no suma. ${count(left, { one: "Te queda # intento", other: "Te quedan # intentos" })} en esta pregunta.`,
  answerIsReplaced: (name, answer) =>
    `${name} respondió ${answer} justo después que tú, y cuenta la última respuesta.`,
  answerIsIn: (answer) => `📨 Respuesta recibida: ${answer}`,
  youMayChangeIt: "Puedes cambiarla hasta que se cierre la pregunta.",
  yourAnswerPart: (part) => `Tu respuesta, parte ${part}`,
  yourAnswer: "Tu respuesta",
  emptyAnswer: "La respuesta estaba vacía, así que no cuenta. Aún puedes responder.",
  questionHasClosed: "🔒 Esa pregunta ya está cerrada.",
  replacesAnswer: (name, answer) => `Reemplaza la respuesta de ${name}: ${answer}`,
  tookIt: (name, seconds) => `🏁 ${name} se la llevó en ${figure(seconds)} s`,
  rightButLater: (names) => `⏱️ También acertaron, pero después: ${names}`,
  hostAlsoAccepts: (host, answers) => `⚖️ ${host} también acepta: ${answers}`,
  nobodyAnswered: "Nadie respondió.",
  tieBreakAnswer: (title) => `${title}: la solución`,
  answerTitle: (number) => `Solución ${number}`,
  scores: "Marcador",
  moreInScore: (amount) => `${figure(amount)} más en /quiz score`,
  hostGoesOn: "Quien presenta continúa con /quiz next",
  closedBy: (name) => `Cerrada por ${name}`,
  alsoAccepted: (answers) => `También vale: ${answers}`,
  questionIsVoid: "Esta pregunta está anulada y no cuenta para nadie.",

  // Between the cards
  hasLooked: (name) => `👀 ${name} vio las respuestas, así que esta noche no puntúa.`,
  quizIsPaused: (name) =>
    `⏸️ ${name} ha puesto el quiz en pausa. El reloj se detiene y no se aceptan respuestas hasta que sigamos.`,
  quizGoesOn: (name) => `▶️ ¡Seguimos! ${name} ha reanudado el quiz.`,
  backAgain: (advice) => `🔌 De vuelta tras una interrupción. El reloj empieza de nuevo. ${advice}`,
  typedAnswersCount: "Las respuestas escritas mientras tanto cuentan.",
  sendItAgain: "Si no te llegó la confirmación de tu respuesta, envíala otra vez.",
  nowWorth: (number, points) => `🔎 La pregunta ${number} ahora vale ${countPoints(points)}.`,
  clueHasGrown: (number) => `🔎 Pregunta ${number}.`,
  asksToJoin: (name, team) => `${name} quiere unirse a ${team}.`,
  letThemIn: "Dejar entrar",
  no: "No",
  teamDecides: "Decide alguien del equipo o quien presenta.",
  hasLetIn: (by, names, team) => `👥 ${by} dejó entrar a ${names} en ${team}.`,
  hasKeptOut: (by, names, team) => `👥 ${by} no dejó entrar a ${names} en ${team}.`,
  invitesTo: (by, names, team) => `💌 ${by} invita a ${names} a ${team}.`,
  joinNamedTeam: (team) => `Unirme a ${team}`,
  hasMoved: (by, name, team) => `🔀 ${by} movió a ${name} a ${team}.`,
  hasRemoved: (by, name, team) => `🚪 ${by} sacó a ${name} de ${team}.`,
  hasAddedCoHost: (by, name) => `🎛️ ${by} nombró ayudante a ${name}.`,
  hasDroppedCoHost: (by, name) => `🎛️ ${by} quitó a ${name} de ayudante.`,
  gavePoints: (by, to, points, reason) =>
    `🎁 ${by} le dio ${countPoints(points)} a ${to}: ${reason}`,
  undidGiving: (by, to, points, reason) =>
    `↩️ ${by} deshizo el premio de ${countPoints(points)} a ${to}: ${reason}`,
  tookPoints: (by, to, points, reason) =>
    `✂️ ${by} le quitó ${countPoints(points)} a ${to}: ${reason}`,
  undidTaking: (by, to, points, reason) =>
    `↩️ ${by} deshizo la penalización de ${countPoints(points)} a ${to}: ${reason}`,
  wantsToEnd: (name, votes) =>
    `🗳️ ${name} propone terminar la partida. ${countVotesLacking(votes)}.`,
  acceptedPart: (host, answer, part, answers) =>
    `${host} aceptó ${answer} para la parte ${part}, en ${countAnswers(answers)}.`,
  acceptedAnswer: (host, answer, answers) =>
    `${host} aceptó ${answer}: hay ${countRightAnswers(answers)} más.`,
  tookBackPart: (host, answer, part, answers) =>
    `${host} ya no acepta ${answer} para la parte ${part}, en ${countAnswers(answers)}.`,
  tookBackAnswer: (host, answer, answers) =>
    `${host} ya no acepta ${answer}: ${count(answers, { one: "# respuesta vuelve a ser incorrecta", other: "# respuestas vuelven a ser incorrectas" })}.`,
  voided: (host) => `${host} anuló la pregunta. No cuenta para nadie.`,
  restored: (host) => `${host} restableció la pregunta. Vuelve a contar.`,
  rulingTitle: (number, quiz) => `⚖️ Decisión sobre la pregunta ${number}: ${quiz}`,

  // The podium and the scores
  endedByStop: "El quiz se terminó antes de tiempo. Los puntos se mantienen.",
  endedBy: (name) => `${name} terminó el quiz antes de tiempo. Los puntos se mantienen.`,
  endedUnanswered: (questions) =>
    `El quiz terminó tras ${count(questions, { one: "# pregunta", other: "# preguntas seguidas" })} sin respuesta. Los puntos se mantienen.`,
  endedWaiting: (hours) =>
    `El quiz terminó tras ${countHours(hours)} de espera. Los puntos se mantienen.`,
  endedChannelLost:
    "El quiz terminó porque el bot ya no podía publicar en su canal. Los puntos se mantienen.",
  endedGivingWay: "El quiz no había empezado, así que deja paso a uno programado.",
  nobodyScored: "Nadie sumó puntos.",
  nobodyPlayed: "No jugó nadie.",
  shareTheWin: (names) => `¡Empate! ${names} comparten la victoria.`,
  winsOnTieBreak: (name) => `¡Gana ${name} en el desempate!`,
  winsTheNight: (name) => `¡Gana ${name}!`,
  hadTheKey: "🔑 había visto las respuestas, así que no cuenta para la liga",
  winIsSteered: (names) =>
    `${names}: no cuenta como victoria de liga, por mover a alguien o acortar el juego.`,
  whatDidIMiss: "¿En qué fallé?",
  finalScores: (quiz) => `🏆 Marcador final: ${quiz}`,
  notKept: "Un quiz que nadie jugó no se guarda en el historial",
  night: (number) => `Noche ${number}`,
  outsideLeague: "fuera de la liga",
  historyHasTable: "La tabla completa está en /quiz history",
  playAgain: "Jugar otra vez",
  yourAnswerTo: (number, answer) => `Tu respuesta a la pregunta ${number}: ${answer}`,
  scoresAfter: (closed, all) => `Marcador tras ${figure(closed)} de ${countQuestions(all)}`,
  teamsPlace: (place, all, score) =>
    `Tu equipo está en el puesto ${figure(place)} de ${figure(all)}, con ${score}.`,
  ownPlace: (place, all, score) =>
    `Estás en el puesto ${figure(place)} de ${figure(all)}, con ${score}.`,
  noScoresYet: "Aún no hay puntos. Cada respuesta aparece aquí cuando se cierra su pregunta.",
  answerIs: (answer) => `Solución: ${answer}`,
  yours: (answer) => `Tu respuesta: ${answer}`,
  missedNothing: "No fallaste ninguna.",
  wrongMark: "❌ incorrecta",
  partRightMark: "🧩 acierto parcial",
  unansweredMark: "➖ sin responder",
  tryAgain: "¡Inténtalo otra vez!",
  perfect: "¡Perfecto!",
  great: "¡Muy bien!",
  good: "¡Bien!",
  outOf: (correct, total, verdict) => `${figure(correct)} de ${figure(total)}. ${verdict}`,
  raceSubtitle: "La carrera, pregunta a pregunta",
  formerPlayer: "Exparticipante",
  renamedTeam: "Equipo renombrado",

  // Teams
  foundTeam: "Crear un equipo",
  teamName: "Nombre del equipo",
  teamNameHint: "Si ya existe, pides unirte a él.",
  teamGaveNoAnswer: (number) => `Tu equipo no ha respondido a la pregunta ${number}.`,
  teamGaveAnswer: (name, number, answer) => `${name} respondió a la pregunta ${number}: ${answer}`,
  pickTeam: "Elige un equipo",
  youPlayAlone: "Ya respondiste sin equipo, así que juegas por tu cuenta.",
  teamScoreReplacesYours: "Si un equipo te deja entrar, juegas para él desde entonces.",
  pickOrFoundTeam: "Elige un equipo o crea uno. Sin equipo, juegas por tu cuenta.",
  youAreIn: (team, members) => `Estás en ${team}: ${members}`,
  notInTeams:
    "Este quiz no se juega por equipos. Quien presenta los activa con teams: True en /quiz start.",
  youLookedSoNoTeam: "Viste las respuestas, así que no puedes unirte a un equipo.",
  askedTeamAlready: "Ya pediste entrar en ese equipo. Quien presenta aún puede ponerte en él.",
  teamIsAsked:
    "Ya se le ha preguntado a ese equipo. Entras cuando alguien del equipo, o quien presenta, diga que sí.",
  teamHasAnswered:
    "Ese equipo ya respondió a la pregunta en curso. Podrás unirte cuando salga la solución.",
  boundToTeam: (team) =>
    `Tu equipo, ${team}, ya ha jugado. Para cambiar, sal primero de él: sus puntos se quedan en el equipo.`,
  boundToPlayAlone:
    "Ya has jugado por tu cuenta, así que no puedes crear un equipo en este quiz. Puedes pedir unirte a uno.",
  teamNeedsName: "El equipo necesita un nombre.",
  mayNotLetIn: "Solo puede decidirlo alguien de ese equipo o quien presenta.",
  decidedAlready: "Eso ya está decidido.",
  isLetIn: (name) => `${name} ya está en el equipo.`,
  staysOut: (name) => `${name} se queda fuera del equipo.`,
  tooManyTeamChanges:
    "Has cambiado de equipo o lo has pedido demasiadas veces en este quiz. Quien presenta aún puede moverte.",
  youWereRemoved:
    "Te sacaron de ese equipo. Quien lo creó puede invitarte de nuevo, o quien presenta puede moverte.",
  youAreInNoTeam: "No estás en ningún equipo.",
  onlyFounder: (name) => `Eso solo puede hacerlo ${name}, que dirige el equipo.`,
  isSoAlready: "Ya está así.",
  notInYourTeam: "Esa persona no está en tu equipo.",
  invitedAlready: "Ya están en tu equipo o tienen invitación.",
  tooManyInvitations: (most) =>
    `Un equipo puede tener ${most} invitaciones pendientes. Para más, ábrelo a todos.`,
  inviteMembers: "Invitar a miembros",
  removeMember: "Sacar a alguien",
  leaveTeam: "Salir del equipo",
  openTeam: "Abrir a todos",
  closeTeam: "Solo con permiso",
  teamIsOpen: "🔓 Cualquiera puede unirse y ver sus respuestas.",
  invitedAre: (names) => `💌 Con invitación, y dentro en cuanto acepten: ${names}`,
  youHaveLeft: "Has salido del equipo. Sus puntos se quedan en él.",

  // Starting a game
  problemsInFile: (problems) =>
    `⚠️ Hay ${countProblems(problems)} en el archivo. Se juega el resto.`,
  muchIsAmiss: (share) =>
    `⚠️ **El ${share} de este archivo se omitió o puede estar mal leído.** El quiz sigue con lo que pude leer.`,
  noTidyCopy: "No pude hacer su copia en limpio. Puedes crearla en tu PC con `quiznight convert`.",
  startingQuiz: (quiz, asked, all) =>
    `Empieza ${quiz}, con ${figure(asked)} de ${countQuestions(all)}.`,
  judgedInEnglish:
    "ℹ️ El quiz es demasiado corto para saber su idioma, así que se corrige en inglés. Si no es así, indica `language` o fíjalo con `/quiz-admin language`.",
  tieBreakFollows: "Si hace falta, habrá desempate.",
  runItFromDesk:
    "Pulsa **Panel** para dirigir la noche. Mientras se forman los equipos, el quiz espera a que pulses **Siguiente**. Con `/quiz desk` recuperas el panel cuando quieras.",
  howToOverrule:
    "Para corregir al juez en una pregunta cerrada, usa `/quiz review`. Todos los controles están en `/quiz desk`.",
  cannotReadChat:
    "Este bot no tiene activado el intent Message Content y no puede leer el chat, así que se responde en privado, con un botón.",
  startingRace: (questions, quiz) =>
    `Empieza una carrera de ${countQuestions(questions)} de ${quiz}. Tú también puedes jugar.`,
  notInvited: (link) =>
    `A este servidor se añadieron mis comandos, pero yo no estoy en él, así que no puedo publicar un quiz. Pide a alguien con el permiso Gestionar servidor que [me invite](<${link}>).`,
  quizJustChanged: (quiz) => `Alguien acaba de cambiar o quitar ${quiz}. Inténtalo de nuevo.`,
  noSuchDifficulty: (given) => `No existe la dificultad ${given}. Elige una del 1 al 6.`,
  outOfRange: (option, least, most, given) =>
    `${option} debe estar entre ${figure(least)} y ${figure(most)}; no puede ser ${given}.`,
  unknownValue: (option) => `No conozco ese valor de ${option}. Elige uno de su lista.`,
  quizIsClosed: (quiz, owner) =>
    `Al jugar ${quiz} se ven sus respuestas, así que solo puede iniciarlo quien lo guardó, ${owner}, o alguien con el permiso Gestionar servidor.`,
  fileOrPack: "Indica un archivo o un pack, pero no los dos.",
  channelIsTaken:
    "Ya hay un quiz en marcha en este canal. Únete, o inicia el tuyo en otro canal o en un hilo.",
  questionsAreInPlay:
    "Otro quiz de este servidor aún no ha revelado algunas de estas preguntas, y hasta entonces son secretas. Elige otro quiz o espera a ese.",
  someAreInPlay: "El resto se omite, porque otro quiz de este servidor aún no lo ha revelado.",
  alsoInPlayElsewhere:
    "⚠️ Otra partida de este servidor aún no ha revelado algunas de estas preguntas. Sus jugadores pueden leer aquí las respuestas, salvo que este canal esté cerrado para ellos.",
  secretForNow: "🔒 Un quiz en curso aún no ha revelado esto, así que queda oculto hasta entonces.",

  // The host's controls, the desk and reviews
  pause: "Pausar",
  resume: "Reanudar",
  next: "Siguiente",
  stop: "Terminar",
  scoresAreKept: "Los puntos quedan guardados en `/quiz history`.",
  nothingToKeep: "No jugó nadie, así que no hay nada que guardar.",
  stopped: "Quiz terminado.",
  thatWasTheEnd: "Y con eso se acabó.",
  paused: "Quiz en pausa.",
  pausedAlready: "El quiz ya está en pausa.",
  notPausedUseNext: "El quiz no está en pausa. Para avanzar, usa `/quiz next`.",
  resumed: "Quiz reanudado.",
  closingQuestion: (number) => `Cierro la pregunta ${number}.`,
  announcingRound: "Anuncio la ronda. Con Siguiente sale su primera pregunta.",
  askingQuestion: (number) => `Ahí va la pregunta ${number}.`,
  onlyPlayersVote: "Solo quienes han jugado en esta partida pueden votar para terminarla.",
  voteIsIn: "Voto recibido.",
  votedAlready: "Ya votaste.",
  votesToEnd: (votes) => `${countVotesLacking(votes)} para terminar la partida.`,
  desk: "Panel",
  nextReveals: "**Siguiente** la cierra y muestra la solución.",
  nextAnnounces: "**Siguiente** anuncia la ronda.",
  nextAsks: (title) => `**Siguiente** da paso a: ${title}`,
  nextEnds: "**Siguiente** muestra el marcador final.",
  deskIsPaused: "⏸️ En pausa.",
  stillToAnswer: (names) => `Aún sin responder: ${names}`,
  letAllIn: (requests) => `Dejar entrar a todos (${requests})`,
  deskIsOver: "El quiz terminó. Aún puedes cambiar una decisión con `/quiz review`.",
  deskTitle: (quiz) => `🎛️ Panel: ${quiz}`,
  noneYet: "ninguno todavía",
  coHostsAre: (names) => `Ayudantes: ${names}`,
  refresh: "Actualizar",
  answers: "Respuestas",
  points: "Puntos",
  movePlayer: "Mover a alguien",
  coHost: "Ayudantes",
  back: "Volver",
  pointsForWhom: "¿Quién gana o pierde puntos? Se anunciará en el canal, con tu motivo.",
  aTeam: "Un equipo",
  playerOrTeam: "Una persona, o su equipo",
  aPlayer: "Una persona",
  undoPoints: "Deshacer puntos anteriores",
  pointsFor: (name) => `Puntos para ${name}`,
  pointsHint: "Por ejemplo, 1 o 0,5. Para restar: -1",
  reason: "Motivo",
  reasonHint: "Se verá en el canal.",
  movedOn: "El quiz ya había avanzado, así que eso no tuvo efecto. Así va ahora.",
  nothingAskedYet: "Todavía no ha salido ninguna pregunta.",
  teamMayNotLook:
    "Estás en un equipo, así que no puedes ver la solución ni las respuestas antes de tiempo. Sí puede verlas cualquier ayudante sin equipo.",
  lookWarning:
    "👀 Si miras la solución y las respuestas antes de tiempo, esta noche no puntúas y pierdes los puntos que tengas. No se puede deshacer.",
  lookAnyway: "Mirar de todos modos",
  badPoints: (most) =>
    `Los puntos deben ser un número (como 1 o 0,5 o -2) que no pase de ${figure(most)}. No cambié nada.`,
  pointsNeedReason: "Hace falta un motivo, que se anuncia en el canal. No cambié nada.",
  lookerGetsNoPoints: "Esa persona vio las respuestas, así que esta noche no puntúa.",
  pointsAreGiven: "Hecho, y anunciado en el canal. Puedes deshacerlo en **Puntos**.",
  tooManyAwards: (most) => `Una noche no admite más ajustes de puntos: el máximo es ${most}.`,
  pointsGivenAlready: "Esos puntos ya se dieron.",
  lookerGetsNoTeam: "Esa persona vio las respuestas, así que no puede unirse a un equipo.",
  keyHolderNeedsYes:
    "Ha visto las respuestas, y un equipo con esa persona no puede ganar. Por eso debe pedir entrar, y el propio equipo debe aceptarla.",
  theTeam: "El equipo",
  teamScoreReplacesTheirs: "Hasta ahora ha jugado por su cuenta. Desde ahora juega para el equipo.",
  moveWhere: (name) => `¿A qué equipo va ${name}?`,
  takeOutOfTeam: "Sacar de su equipo",
  noTeamYet: "Todavía no hay equipos.",
  moveWhom: "¿A quién quieres mover?",
  theySitOut: "Esa persona pidió borrar sus datos y ya no juega en este quiz.",
  isMoved: (name, team) => `${name} ahora está en ${team}.`,
  isInNoTeam: (name) => `${name} ya no está en ningún equipo.`,
  notMoved: "Ya está en ese equipo, o el equipo ya no existe.",
  whatCoHostsDo: "Tus ayudantes también tienen este panel, solo por esta noche.",
  addCoHost: "Añadir ayudante",
  dropCoHost: "Quitar ayudante",
  coHostsUnchanged: (most) =>
    `No cambié nada: ya estaba así, o ya hay ${count(most, { one: "# ayudante", other: "# ayudantes" })}.`,
  isCoHost: (name) => `${name} ya es ayudante y puede abrir \`/quiz desk\`.`,
  isNoCoHost: (name) => `${name} ya no es ayudante.`,
  notPaused: "El quiz no está en pausa.",
  confirmStop: "¿Terminar el quiz ahora? Los puntos se mantienen, pero no se podrá retomar.",
  stopTheQuiz: "Terminar el quiz",
  pointsAreUndone: "Deshecho, y anunciado en el canal.",
  pointsUndoneAlready: "Ese ajuste de puntos ya se deshizo.",
  takeBackPart: (part) => `Retirar la parte ${part}`,
  acceptPart: (part) => `Aceptar la parte ${part}`,
  inAnswer: (answer) => `en: ${answer}`,
  acceptOnePart: "Aceptar una parte",
  anotherQuestion: "Otra pregunta",
  reviewOnlyClosed: (last) =>
    `Solo se pueden revisar las preguntas cerradas: de la 1 a la ${last}.`,
  nothingToReview: "Aún no se ha cerrado ninguna pregunta, así que no hay nada que revisar.",
  takeBack: (answer) => `Retirar: ${answer}`,
  accept: (answer) => `Aceptar: ${answer}`,
  reviewTitle: (number, quiz) => `⚖️ Pregunta ${number}: ${quiz}`,
  revealWaits:
    "La solución no saldrá hasta que pulses Siguiente. Mientras tanto, nadie ve tus correcciones.",
  notRevealedYet: "La solución aún no ha salido. Hasta entonces, nadie ve tus correcciones.",
  judgeAccepted: (right, all) => `El juez aceptó ${figure(right)} de ${figure(all)}.`,
  nothingRefused: "No se rechazó ninguna.",
  refusedAnswers: "Respuestas rechazadas, las más parecidas primero",
  restoreQuestion: "Restablecer pregunta",
  voidQuestion: "Anular pregunta",
  nothingOfYoursToReview:
    "Solo puede revisar un quiz quien lo presentó o alguien con el permiso Gestionar servidor, y no has presentado ninguno últimamente. Indica uno anterior con la opción night.",

  // History, the league and practice
  difficulty: (level) => `dificultad ${level}`,
  placeOf: (name, place, score) => `${name}: puesto ${figure(place)} · ${score}`,
  playerHasNoNights: "Esa persona aún no ha jugado ningún quiz aquí.",
  noNightsYet: "Aquí aún no ha terminado ningún quiz. Inicia uno con `/quiz start`.",
  historyTitle: "📜 Historial de quizzes",
  openNight: "Abrir una noche",
  hardestQuestion: (right, all) => `La más difícil: ${gotIt(right, all)}`,
  easiestQuestion: (right, all) => `La más fácil: ${gotIt(right, all)}`,
  hostedBy: (host, when) => `Presentó ${host} · ${when}`,
  allNights: "Todas las noches",
  youDidNotPlay: "No respondiste en este quiz, así que no tienes nada que repasar.",
  rightAnswers: countRightAnswers,
  yourLeaguePlace: (place, all, record) =>
    `Estás en el puesto ${figure(place)} de ${figure(all)}: ${record}`,
  youHaveNoPlace: "Aún no apareces en esta tabla.",
  whatCounts:
    "No cuentan las noches en que juega una sola persona, ni los puntos de quien aportó el archivo.",
  leaderboardTitle: (period) => `🏆 Clasificación: ${period}`,
  tableIsEmpty: "Aún no hay nadie en esta tabla.",
  byRightAnswers: "Por aciertos y, después, por victorias",
  noChampion: "Nadie se llevó el título.",
  isChampion: (name) => `¡${name} se lleva el título!`,
  areChampions: (names) => `¡${names} comparten el título!`,
  seasonStarts: (season) => `Ahora empieza la temporada ${season}.`,
  seasonIsOver: (season) => `👑 ${season}: ¡se acabó!`,
  leaderboard: "Clasificación",
  rightColumn: "Aciertos",
  winsColumn: "Ganadas",
  allTime: "Desde siempre",
  season: (number) => `Temporada ${number}`,
  periodOrSeason: "Indica un periodo o un número de temporada, pero no los dos.",
  noSuchSeason: (wanted, current) =>
    `No existe la temporada ${wanted}. Este servidor va por la ${current}.`,
  noTrendYet: "Aparece a partir de la segunda noche.",
  steady: "➡️ Estable",
  rising: "📈 Subiendo",
  falling: "📉 Bajando",
  trendOver: (now, before, nights) =>
    `${now} en ${count(nights, { one: "la última noche", other: "las últimas # noches" })}, y ${before} en ${count(nights, { one: "la anterior", other: "las # anteriores" })}.`,
  hasNotPlayed: (name) => `${name} aún no ha jugado ningún quiz aquí.`,
  nights: "Noches",
  nightsInLeague: (all, inLeague) => `${figure(all)} (${figure(inLeague)} de liga)`,
  wins: "Victorias",
  bestStreak: "Mejor racha",
  accuracy: "Porcentaje de aciertos",
  accuracyAt: (level, share, right, all) => `Dificultad ${level}: ${share} (${right}/${all})`,
  trend: "Tendencia",
  drillIsGone: "Esa pregunta ya no está en tu repaso.",
  practice: "Repaso",
  practiceHint: "Nunca cuenta para la liga.",
  drillRight: (answer) => `✅ Correcto: ${answer}. Esa ya la dominas.`,
  drillPartRight: (answer) => `🧩 Acierto parcial. La solución es ${answer}.`,
  drillWrong: (answer) => `❌ Incorrecto. La solución es ${answer}.`,
  runIsOver: (left) =>
    `Fin del repaso. ${count(left, { one: "Te queda # pregunta", other: "Te quedan # preguntas" })} por dominar.`,
  nothingToPractise: "No te quedan preguntas falladas por repasar.",
  goAgain: "Otra vez",
  practiceTitle: (left) => `🎯 Repaso: ${countQuestions(left)} por dominar`,
  answersOnlyForHost:
    "Las respuestas escritas de una noche terminada son solo para quien la presentó o alguien con el permiso Gestionar servidor. Indica una noche tuya con la opción night.",
  standingsAreOfPeriods:
    "La clasificación es de una temporada o un periodo. Para la tabla de una noche, omite la opción what.",
  mayNotShare: "No puedes escribir en este canal, así que no puedo publicarlo por ti.",
  noSharingInGame: "Hay un quiz en marcha en este canal. Publícalo cuando termine.",
  postedFor: (name) => `Publicado en nombre de ${name}`,
  postNotTaken: "Discord no aceptó la publicación. Inténtalo de nuevo en un momento.",
  posted: "Publicado.",
  postToChannel: "Publicar en el canal",
  pageOf: (page, pages) => `Página ${page} de ${pages}`,
  previousPage: "Anterior",
  nextPage: "Siguiente",

  // The library
  byOwner: (name) => `de ${name}`,
  openToAll: "abierto a cualquiera",
  ownerOnly: "solo para quien lo guardó",
  bundledPacks: "📦 Packs incluidos",
  packsAreEnglish: "Salvo flags y currencies, solo existen en inglés.",
  savedHere: "📚 Guardados en este servidor",
  noneSaved: "Ninguno todavía. Con `/quiz save` guardas un archivo y le das un nombre.",
  libraryUse: (quizzes, mostQuizzes, mebibytes, mostMebibytes) =>
    `${quizzes} de ${countQuizzes(mostQuizzes)} · ${figure(mebibytes)} de ${mostMebibytes} MiB`,
  tidyCopyOf: (quiz) => `Copia en limpio: ${quiz}`,
  nameIsTaken: (quiz, owner) =>
    `${quiz} es de ${owner}, y solo puede reemplazarlo esa persona o alguien con el permiso Gestionar servidor. Elige otro nombre.`,
  membersLibraryIsFull: (quizzes, mebibytes) =>
    `Cada miembro puede guardar ${countQuizzes(quizzes)} y ${mebibytes} MiB por servidor. Libera espacio con /quiz remove.`,
  quizNeedsName: "El quiz necesita un nombre con alguna letra o cifra.",
  nameIsBundled: (name) => `${name} es un pack incluido. Elige otro nombre.`,
  replacedQuiz: (quiz, questions) => `Reemplacé ${quiz}: ahora tiene ${countQuestions(questions)}.`,
  savedQuiz: (quiz, questions) => `Guardé ${quiz}, con ${countQuestions(questions)}.`,
  pickItAsPack: "Elígelo como pack en `/quiz start`.",
  anyoneMayStart: "Puede iniciarlo cualquiera del servidor.",
  onlyOwnerMayStart:
    "Solo puede iniciarlo quien lo guardó o alguien con el permiso Gestionar servidor.",
  fileHasProblems: (problems) =>
    `⚠️ El archivo tiene ${countProblems(problems)}. Mira los detalles con \`/quiz check\`.`,
  tidyCopy: "Copia en limpio",
  noSuchSavedQuiz: (name) =>
    `No hay ningún quiz guardado que se llame ${name}. La lista está en /quiz packs.`,
  mayNotRemove: (owner, quiz) =>
    `Solo puede quitar ${quiz} quien lo guardó, ${owner}, o alguien con el permiso Gestionar servidor.`,
  removed: (quiz) => `Quité ${quiz} de la biblioteca.`,
  libraryIsFull: (quizzes, mebibytes) =>
    `Un servidor puede guardar ${countQuizzes(quizzes)} y ${mebibytes} MiB en total, y este ya no cabe. Libera espacio con /quiz remove.`,
  noSuchPack: (name) => `No hay ningún pack que se llame ${name}. La lista está en /quiz packs.`,
  packNoLongerOpen: "Quien lo iba a presentar ya no tiene acceso a su pack.",

  // Schedules. The `at` option reads only English words, so its examples stay as they are.
  weeklyNeedsTime:
    "Un quiz semanal necesita su primera fecha. Indícala con la opción at, por ejemplo: friday 8pm.",
  weeklyNeedsPack:
    "Solo un pack puede repetirse cada semana, para que salgan preguntas nuevas. Guarda tu archivo con /quiz save y elígelo como pack.",
  tooManySchedules: (server, member) =>
    `Un servidor puede tener ${count(server, { one: "# quiz programado", other: "# quizzes programados" })}, y cada miembro, ${member}. Cancela uno con /quiz schedules.`,
  timeIsTaken: "Ya hay un quiz programado aquí a esa hora. Elige otra o consulta /quiz schedules.",
  scheduled: (quiz, questions, when, zone) =>
    `Programé ${quiz}, con ${countQuestions(questions)}, para el ${when}. Leo las horas en la zona ${zone}. Puedes cancelarlo con \`/quiz schedules\`.`,
  sameEveryWeek:
    "⚠️ Cada semana saldrán las mismas preguntas, hasta que se reemplace el pack. Para que varíen, prográmalo con un número menor en `questions` y en orden aleatorio.",
  notAnnounced: "No pude publicar el anuncio, así que avisa tú a quienes van a jugar.",
  cancelledQuiz: (quiz) => `Cancelé ${quiz}.`,
  scheduleIsGone: "Ese quiz ya empezó o ya estaba cancelado.",
  andEveryWeek: (when) => `${when}, y luego cada semana`,
  nightIsComing: "📅 Se acerca una noche de quiz",
  hostsHere: (host, quiz, when) => `${host} presenta ${quiz} aquí el ${when}.`,
  reminder: (quiz, soon) => `Recordatorio: ${quiz} empieza aquí ${soon}.`,
  isCancelled: (quiz, when) => `🚫 Se cancela el quiz ${quiz}, previsto para el ${when}.`,
  isCalledOff: (quiz, when, reason) =>
    `🚫 Se suspende el quiz ${quiz}, previsto para el ${when}. ${reason}`,
  nextIsOn: (when) => `El próximo será el ${when}.`,
  noSchedules: "No hay quizzes programados. Indica una hora con `at` en `/quiz start`.",
  scheduleEntry: (quiz, channel, host) => `${quiz} en ${channel}, con ${host}`,
  schedulesTitle: "📅 Quizzes programados",
  cancelOne: "Cancelar uno",
  timeIsSkipped: (typed, zone) =>
    `La hora «${typed}» no existe en ${zone}, porque coincide con el cambio de hora. Elige otra.`,
  timeComesTwice: (typed, zone) =>
    `La hora «${typed}» es ambigua: en ${zone} se repite, porque se atrasan los relojes. Elige otra.`,
  timeIsUnreadable: (typed) =>
    `No entiendo la hora «${typed}»: solo leo cifras e inglés. Prueba con 20:00, friday 8pm, in 2h o 2027-03-05T20:00.`,
  timeNamesZone: (typed) =>
    `La hora «${typed}» lleva una zona entre corchetes. Usa la diferencia con UTC, como en 2027-03-05T20:00-05:00.`,
  timeIsNotReal: (typed) =>
    `«${typed}» no es una fecha u hora válida. Prueba con 20:00, friday 8pm, in 2h o 2027-03-05T20:00.`,
  timeLacksHour: (typed) => `A «${typed}» le falta la hora. Añádela, como en 2027-03-05T20:00.`,
  noTimeOfDay: (typed) =>
    `«${typed}» no es una hora del día. Prueba con 20:00, friday 8pm, in 2h o 2027-03-05T20:00.`,
  timeLacksHalf: (typed) =>
    `La hora «${typed}» es ambigua. Añade am o pm, o usa el formato de 24 horas, como en 08:30 o 20:30.`,
  whichWeek: (typed) =>
    `La fecha «${typed}» es ambigua: no todo el mundo entiende la misma semana. Quita la palabra next o indica el día exacto.`,
  whichNight: (typed) =>
    `La hora «${typed}» es ambigua. Si es esta noche, añade pm; si es pasada la medianoche, escribe tomorrow.`,
  timeIsPast: (typed, now, zone) => `La hora «${typed}» ya pasó. Fecha y hora en ${zone}: ${now}.`,
  timeIsFarOff: (typed) => `Para «${typed}» falta más de un año. Elige una fecha más cercana.`,
  missedWhileBusy: (minutes) =>
    `No pudo empezar ni con ${countMinutes(minutes)} de margen: había otro quiz en marcha aquí.`,
  missedWhileAway: (minutes) =>
    `No pudo empezar ni con ${countMinutes(minutes)} de margen: el bot estaba desconectado.`,

  // A server's settings and data
  settingsTitle: "⚙️ Ajustes de este servidor",
  zoneSetting: (zone) => `Zona horaria: ${zone}`,
  languageSetting: (language) => `Idioma: ${language}`,
  noLanguage: "sin fijar, así que las tarjetas siguen a Discord",
  hostRoleSetting: (role) => `Rol para presentar: ${role}`,
  noHostRole: "ninguno, así que cualquiera puede iniciar un quiz",
  pingRoleSetting: (role) => `Rol mencionado en los recordatorios: ${role}`,
  noRole: "ninguno",
  winnerRoleSetting: (role) => `Rol para quien gana: ${role}`,
  defaultOptions: "Opciones de juego por defecto",
  saved: "Guardado.",
  notEveryone: "Elige un rol que se asigne a los miembros, no everyone.",
  confirmDeleteNight: (number, quiz, when) =>
    `¿Borrar la noche ${number}, ${quiz}, del ${when}? Sus puntos desaparecerán de la liga, y no se puede deshacer.`,
  yesDelete: "Sí, borrarla",
  nightIsGone: "Esa noche ya no existe.",
  nightIsDeleted: (number) => `Noche ${number} borrada.`,
  cannotPassRole:
    "⚠️ No puedo entregar el rol para quien gana. Necesito el permiso Gestionar roles, y que mi rol esté por encima de ese en la lista del servidor. Si se eliminó, elige otro con `/quiz-admin winner-role`.",
  confirmErase:
    "Esto borra el historial, la liga, los quizzes guardados y programados y los ajustes del servidor, y descarta cualquier quiz en marcha. No se puede deshacer. Antes puedes descargar los resultados con `/quiz export`.",
  yesErase: "Sí, borrarlo todo",
  erased: "Listo. Se borraron todos los datos de quiz de este servidor.",
  confirmNewSeason: (season) =>
    `¿Terminar la temporada ${season} y coronar en este canal a quien la ganó? Su tabla seguirá en \`/quiz leaderboard\`.`,
  yesStartSeason: (season) => `Sí, abrir temporada ${season}`,
  seasonOverAlready: (season) => `La temporada ${season} ya terminó.`,
  seasonHasStarted: (season) => `Ya empezó la temporada ${season}.`,
  seasonStartedUnposted: (season) =>
    `Ya empezó la temporada ${season}, pero no puedo publicar en este canal, así que esto solo lo ves tú.`,
  noSuchZone: (typed) =>
    `No existe la zona horaria ${typed}. Elige una de la lista, como Europe/Madrid o America/Mexico_City.`,
  roleTooPowerful:
    "Ese rol puede gestionar o moderar el servidor, y un quiz lo puede ganar cualquiera. Elige uno sin esos permisos.",
  confirmForget:
    "Esto borra tu ID, tu nombre y tus respuestas escritas de todo lo que el bot guarda de este servidor. Pierdes tu puesto en la liga, tus estadísticas y tus partidas de la Casa Encantada, y los quizzes que guardaste o programaste pasan a quienes gestionan el servidor. Si hay un quiz en marcha, te quedas fuera hasta que termine. No se puede deshacer.",
  yesForget: "Sí, olvídame",
  forgotten:
    "Listo. El bot ya no te recuerda en este servidor. Los mensajes que ya están en sus canales se quedan, y si vuelves a jugar empiezas de cero.",
  cancel: "Cancelar",
  cancelled: "Cancelado. No cambié nada.",

  // Help
  helpPlaying: "Jugar",
  helpHosting: "Presentar",
  helpClues: "Pistas",
  helpCommands: "Comandos",
  helpPrivacy: "Privacidad",
  howToPlay: [
    "**Cómo se juega**",
    "Cuando salga una pregunta, escribe tu respuesta o pulsa su botón. No importan las mayúsculas, las tildes ni los signos de puntuación, y charlar no te hace perder intentos.",
    "",
    "`/quiz play` inicia ya una carrera rápida.",
    "`/quiz start` organiza una noche con tu propio archivo.",
    "`/quiz leaderboard` muestra la liga.",
  ].join("\n"),
  howToHost: [
    "Escribe `/quiz start`, adjunta tu archivo o elige un pack, y elige un `style`:",
    "**classic**: cuenta la primera respuesta de cada participante.",
    "**race**: quien acierta primero se lleva la pregunta.",
    "**pub**: los equipos responden en privado, al ritmo que marcas desde `/quiz desk`.",
    "",
    "Sirve un Word, un Excel, una presentación, un PDF o texto plano. Lo más fácil es una pregunta por línea:",
    "```",
    "¿Cuál es la capital de Francia? París",
    "¿En qué país está Rangún? Myanmar | Birmania",
    "```",
    "`/quiz check` muestra cómo se lee tu archivo y te da una copia en limpio para corregirlo. Indica `language` y las respuestas se juzgarán en ese idioma.",
  ].join("\n"),
  cluesForParis: "La pista depende de `difficulty`. Así queda para París:",
  privacyNote: [
    "Cuando juegas, guardo tu ID, tu nombre, tus respuestas y tus resultados, solo para este servidor. Los demás miembros ven tu nombre y tus resultados, y quien presenta una noche ve también tus respuestas.",
    "Solo leo el chat de los canales con un quiz en marcha, y no guardo ningún mensaje que no sea una respuesta.",
    "`/quiz forget` borra tus datos.",
  ].join("\n"),

  // The packs that are built from data
  flagsTitle: "Banderas",
  whoseFlag: "¿De qué país es esta bandera?",
  currenciesTitle: "Monedas",
  whichCurrency: (country) => `${country}: ¿cuál es su moneda?`,

  // Trouble in a channel
  theQuestion: (number) => `la pregunta ${number}`,
  theReveal: (number) => `la solución de la pregunta ${number}`,
  thePodium: "el marcador final",
  someCard: "una de las tarjetas",
  isSkipped: "Se omite y no cuenta para nadie.",
  noPointLost: (command) => `No se pierde ningún punto: la tabla está en ${command}.`,
  cannotSave:
    "⏸️ Ahora mismo no puedo guardar los puntos, así que el quiz queda en espera. Continuará automáticamente en cuanto pueda guardarlos, y no se pierde ningún punto.",
  cannotHear:
    "⏸️ He perdido la conexión con Discord, así que el quiz queda en espera. Continuará automáticamente en cuanto vuelva, y no se pierde ningún punto.",
  lostChat:
    "🔇 Ya no puedo leer el chat. A partir de ahora, pulsa **Responder** debajo de cada pregunta.",
  couldNotPost: (card, outcome) => `⚠️ No pude publicar ${card}. ${outcome}`,
  didNotStart: (quiz, reason) => `${quiz} no empezó. ${reason} Después, vuelve a iniciarlo.`,
  isOnHold: (quiz, reason, minutes) =>
    `${quiz} está en espera. ${reason} Si se arregla en menos de ${countMinutes(minutes)}, seguirá automáticamente; si no, terminará y se guardarán los puntos.`,
  hasEnded: (quiz, scores, reason) =>
    `${quiz} terminó porque no puedo publicar allí. ${scores} ${reason}`,
  gaveWay: (quiz) =>
    `${quiz} no había empezado, así que dejó paso a un quiz programado. Inícialo de nuevo cuando ese termine.`,
  nobodyHadPlayed: "No había jugado nadie.",
  scoresAreNight: (number) => `Sus puntos están en la noche ${number} de \`/quiz history\`.`,
  couldNotPostOf: (card, quiz, reason, outcome) =>
    `No pude publicar ${card} de ${quiz}. ${reason} ${outcome}`,
  pictureWasRefused: (number, quiz) =>
    `Discord rechazó la dirección de la imagen de la pregunta ${number}, así que en ${quiz} sale sin ella. Si la imagen hace falta, anula la pregunta con \`/quiz review\` cuando se cierre.`,
  wentWithoutFiles: (quiz, reason) =>
    `Una tarjeta de ${quiz} salió sin su imagen o sonido. ${reason}`,
  gameMetBug: (quiz) =>
    `Hubo un error interno en ${quiz}; la causa está en el registro del bot. Si el quiz no avanza, prueba con \`/quiz next\`; \`/quiz stop\` lo termina y guarda los puntos.`,
  mediumIsDamaged: "Su imagen o su audio se dañó en el almacenamiento del bot.",
  uploadsAreLimited:
    "Discord ha limitado la subida de archivos en este servidor, y ningún permiso lo cambia. Quien sea titular del servidor puede pedir al soporte de Discord que lo levante.",
  uploadFailed: "No se pudo subir un archivo: la conexión del bot es demasiado lenta o se cortó.",
  blockedByAutoMod: "El AutoMod de este servidor bloqueó el mensaje.",
  harmfulLink: "Discord considera peligroso uno de sus enlaces.",
  channelIsDeleted: "El canal se eliminó.",
  threadIsLocked: "El hilo está bloqueado. Desbloquéalo o usa otro canal.",
  threadIsClosed: "El hilo está cerrado. Ábrelo o usa otro canal.",
  cannotSeeChannel:
    "No puedo ver el canal. Si es un hilo privado, mencióname allí para añadirme. Si no, pide a quien administre el servidor que dé a mi rol el permiso Ver canal.",
  mayNotPost:
    "No tengo permiso para publicar allí. Pide a quien administre el servidor que dé a mi rol Enviar mensajes, Insertar enlaces y Adjuntar archivos. En un hilo necesito Enviar mensajes en hilos, y que no esté bloqueado.",
  refusedWithCode: (code) => `Discord rechazó el mensaje, con el código ${code}.`,
  myFault: "Es un error mío, y está en el registro del bot.",

  // Other errors
  viewChannel: "Ver canal",
  embedLinks: "Insertar enlaces",
  readMessageHistory: "Leer el historial de mensajes",
  sendMessages: "Enviar mensajes",
  sendInThreads: "Enviar mensajes en hilos",
  connect: "Conectar",
  lacksPermissions: (permissions) =>
    `Para presentar un quiz aquí necesito ${permissions}. Pide a quien administre el servidor que lo active para mi rol en los permisos de este canal, y vuelve a empezar.`,
  mayNotAttach:
    "Este quiz tiene imágenes o audios, y no puedo publicarlos aquí sin el permiso Adjuntar archivos. Pide a quien administre el servidor que se lo dé a mi rol en este canal, y vuelve a empezar.",
  slowmode: (seconds) =>
    `⚠️ Este canal tiene un modo lento de ${countSeconds(seconds)}, así que quien acabe de escribir quizá no pueda responder. Desactívalo en los ajustes del canal, o inicia el quiz con \`answers: private\`.`,
  cannotPing: (role) =>
    `⚠️ No puedo mencionar a ${role}, así que no recibirá aviso de los recordatorios. En los ajustes de ese rol, permite que cualquiera lo mencione, o da al mío el permiso «Mencionar everyone, here y todos los roles».`,
  notHostedByDiscord:
    "El archivo no está alojado en Discord, así que no lo descargué. Vuelve a adjuntarlo.",
  cannotDownload: (cause) => `No pude descargar el archivo: ${cause}. Vuelve a adjuntarlo.`,
  onlyManagers: "Solo puede hacerlo alguien con el permiso Gestionar servidor.",
  onlyHostRole:
    "En este servidor solo inician quizzes quienes tienen el rol para presentar o el permiso Gestionar servidor. Pídeselo a una de esas personas.",
  onlyHostOrRole: (host) =>
    `Solo puede hacerlo quien presenta, ${host}, o alguien con el rol para presentar o el permiso Gestionar servidor.`,
  onlyHost: (host) =>
    `Solo puede hacerlo quien presenta, ${host}, o alguien con el permiso Gestionar servidor.`,
  slowDown: (seconds) =>
    `Un poco más despacio, por favor. Inténtalo de nuevo en ${countSeconds(seconds)}.`,
  quizIsOver: "Ese quiz ya terminó. Sus puntos están en /quiz history.",
  noQuizHere:
    "No hay ningún quiz en marcha en este canal. Inicia uno con /quiz start, o mira los anteriores en /quiz history.",
  notABot: "Elige a una persona, no a un bot.",
  storeIsDown:
    "Ahora mismo no tengo acceso al lugar donde guardo los puntos, así que no pude terminar. No se ha perdido nada. Inténtalo de nuevo en un momento.",
  diskIsFull:
    "En el disco del bot no hay sitio para eso, así que no se cambió nada. Prueba con un archivo más pequeño o pide a quien gestiona el bot que libere espacio.",
  unexpected:
    "Hubo un error interno y no pude hacerlo. Inténtalo de nuevo en un momento; si se repite, la causa está en el registro del bot.",
  unknownCommand: "No conozco ese comando. Los míos están en /quiz help.",
  onlyInServers: "Quiz Night se juega en los canales de un servidor.",
  nightIsBeingCleaned:
    "Estoy borrando de esa noche los datos de alguien. Inténtalo de nuevo en unos minutos.",
  quizIsDeleted: "Ese quiz se borró.",
  membersMediaAreFull: (mebibytes) =>
    `Los quizzes en marcha, guardados y programados de un miembro pueden sumar ${mebibytes} MiB de imágenes y audios, y este ya no cabe. Libera espacio con /quiz remove o /quiz schedules.`,
  mediaJustRemoved: "Se acaban de borrar las imágenes o los audios del quiz. Inténtalo de nuevo.",
  noSuchNight: (number) => `La noche ${number} no está en el historial de este servidor.`,
  nightIsBeingPosted: "Esa noche aún se está publicando. Inténtalo de nuevo en un momento.",
  serverIsFull: (mebibytes) =>
    `Un servidor puede guardar ${mebibytes} MiB de preguntas, imágenes y audios, y este quiz ya no cabe. Quien gestione el servidor puede liberar espacio con /quiz remove o /quiz-admin delete-night.`,
  hostIsFull: (mebibytes) =>
    `Los quizzes en marcha de una persona pueden sumar ${mebibytes} MiB de preguntas, y este ya no cabe. Espera a que termine uno de los tuyos.`,
  damagedRecord: (key) =>
    `El dato guardado ${key} está dañado, y lo dejé como estaba. Restáuralo desde una copia de seguridad.`,
  dataIsBeingErased:
    "Estoy borrando los datos de quiz de este servidor. Inténtalo de nuevo cuando termine.",
  erasingWaits: "El bot se está reiniciando. Terminará de borrar cuando vuelva.",
  notRunningNow:
    "Ese quiz no está en marcha ahora mismo, así que eso no cuenta. Inténtalo de nuevo en un momento.",
  youSitOut:
    "Pediste borrar tus datos durante este quiz, así que te quedas fuera hasta que termine. Puedes jugar en el próximo.",

  // Checking a file
  textKind: "texto",
  choiceKind: "opciones",
  orderKind: "orden",
  selectKind: "varias correctas",
  nearestKind: "aproximación",
  somePartsKind: (asked, all) => `partes (${asked} de ${all})`,
  allPartsKind: (all) => `partes (las ${all})`,
  pictureShown: "una imagen",
  soundShown: "un audio",
  pictureAtReveal: "una imagen en la solución",
  soundAtReveal: "un audio en la solución",
  rounds: "Rondas",
  kindsAndPoints: "Tipos y puntos",
  problems: "⚠️ Problemas",
  worthALook: "Conviene revisar",
  seeAttachedReport: "La lista completa está en el informe adjunto.",
  tieBreakRule:
    "Solo la juegan quienes empaten en el primer puesto, y nunca en la terminal. No suma puntos",
  noRound: "Sin ronda",
  tieBreakWorth: "desempate",
  withMedia: (media) => `con ${media}`,
  fileSummary: (questions, problems, format) =>
    `${count(questions, { one: "# pregunta válida", other: "# preguntas válidas" })} y ${countProblems(problems)}. Formato: ${format}.`,
  writtenIn: (language) => `Idioma: ${language}.`,
  languageIsUnknown:
    "No se reconoce su idioma, así que se corrige en el idioma fijado del servidor o, si no, en inglés.",
  copyTooLarge:
    "Su copia en limpio es demasiado grande para Discord. Puedes crearla en tu PC con `quiznight convert`.",
  tidyCopyNote:
    "📝 La copia en limpio es el quiz tal como lo leí. Las líneas que empiezan con `//` indican qué omití o dónde tuve dudas. Corrígela con cualquier editor y adjúntala en lugar del original.",
  copyLacksMedia:
    "Sus imágenes y audios pesan demasiado para enviarlos con ella. Puedes crear el .zip completo en tu PC con `quiznight convert`.",
  fileIsGone: "Ya no tengo ese archivo. Vuelve a adjuntarlo en /quiz check.",
  copyOnlyForOwner: (quiz, owner) =>
    `La copia muestra las respuestas de ${quiz}, así que es solo para quien lo guardó, ${owner}, o alguien con el permiso Gestionar servidor.`,
  doubtComment: (problem) => `Duda: ${problem}`,

  // Files that are refused whole
  fileIsBinary: "El archivo contiene datos binarios, no texto. Guarda el quiz como .txt.",
  fileIsLatex:
    "El archivo es LaTeX. Adjunta el PDF que genera, o escribe las preguntas en un archivo .txt.",
  fileIsPicture: "El archivo es una imagen. Escribe las preguntas en un .txt, .docx o .xlsx.",
  fileIsOldOffice:
    "El archivo es un .xls, .doc o .ppt antiguo, o tiene contraseña. Guárdalo como .xlsx, .docx o .pptx, sin contraseña.",
  fileIsRtf: "El archivo es un documento RTF. Guárdalo como .docx o como .txt.",
  fileIsWebPage:
    "El archivo es una página web o un XML. Copia las preguntas en un .txt, .docx o .xlsx.",
  fileIsArchive: "El archivo está comprimido. Descomprímelo y usa el quiz que contiene.",
  fileTooLarge: "El archivo supera el límite de 10 MiB. Divídelo en quizzes más pequeños.",
  mediaTooLarge:
    "El archivo supera el límite de un quiz con imágenes y audios: 50 MiB, o 100 MiB sin comprimir. Usa otros que pesen menos, o divídelo.",
  unpacksTooLarge:
    "Al descomprimirlo, el archivo supera el límite de 50 MiB. Guarda el quiz como .csv o .txt, o divídelo.",
  tooManyQuestions:
    "El archivo supera el límite de 200 000 preguntas. Divídelo en quizzes más pequeños.",
  nestedTooDeep: (levels) =>
    `El archivo supera el límite de ${count(levels, { one: "# nivel anidado", other: "# niveles anidados" })}, y ningún quiz necesita tantos. Expórtalo de nuevo como una lista simple de preguntas.`,
  tooManyEntries: (most) =>
    `El archivo comprimido tiene más de ${count(most, { one: "# elemento", other: "# elementos" })}, y ningún quiz necesita tantos. Guarda el quiz como .csv o .txt.`,
  zipHasPassword: "El zip tiene contraseña. Crea uno que no la tenga.",
  zipHasSeveral: (names) =>
    `El zip contiene varios archivos que podrían ser el quiz, como ${names}. Deja solo uno, con sus imágenes y audios.`,
  zipHasNoQuiz: "El zip no contiene ningún quiz. Añade uno, junto a sus imágenes y audios.",
  fileHasPassword: "El archivo tiene contraseña. Guárdalo sin ella.",
  binaryWorkbook: "El archivo es un libro binario de Excel. Guárdalo como .xlsx.",
  zipInZip: "El archivo es un zip dentro de otro. Adjunta el de dentro.",
  damagedOfficeFile: (cause) =>
    `El archivo es un documento o un .zip dañado (${cause}). Ábrelo y vuelve a guardarlo.`,
  tooManyPages: (most) =>
    `El PDF supera el límite de ${count(most, { one: "# página", other: "# páginas" })}. Divídelo.`,
  pdfHasPassword: "El PDF tiene contraseña. Guárdalo sin ella.",
  damagedPdf: (cause) => `El archivo es un PDF dañado (${cause}). Vuelve a guardarlo.`,
  pdfIsScan:
    "El PDF está escaneado: sus páginas son imágenes, sin texto. Adjunta el archivo original, o escribe las preguntas en un .txt.",
  damagedJson: (line, cause) =>
    `El archivo es un JSON con un error en la línea ${line}: ${cause}. Corrígelo o expórtalo de nuevo.`,
  damagedYaml: (cause) =>
    `El archivo es un YAML con un error: ${cause}. Corrígelo o expórtalo de nuevo.`,
  emptyFile: (howToWrite) => `El archivo está vacío. ${howToWrite}`,
  noPlayableQuestion: (...lines) =>
    ["El archivo no tiene ninguna pregunta válida.", ...lines].join("\n"),
  howToWrite: "Escribe una pregunta por línea, así: ¿Cuál es la capital de Francia? París",
  tooCostlyToRead: (name, seconds, mebibytes) =>
    `Leer ${name} requiere más de ${countSeconds(seconds)} o de ${mebibytes} MiB de memoria. Divídelo en quizzes más pequeños, o guárdalo como .csv o .txt.`,
  readerWasStopped: (name) =>
    `El equipo donde funciona el bot me detuvo mientras leía ${name}. Que yo sepa, el archivo no tiene nada malo. Inténtalo de nuevo en un momento.`,
  readerCrashed: (name) =>
    `Algo en ${name} hizo fallar el programa que lo lee, seguramente una imagen dañada. Guarda el archivo de nuevo y vuelve a intentarlo.`,
  machineIsBusy: (name) =>
    `El equipo donde funciona el bot está demasiado ocupado para leer ${name} ahora. Inténtalo de nuevo en unos minutos.`,

  // A picture or a sound that cannot be played. Each lack completes `notAskedWithout` and `playedWithout`.
  // A medium brings its own article, and no lack agrees with its gender.
  nameIsAmbiguous: "coincide con varios archivos del zip. Indica también su carpeta",
  pastedSound: "el audio pegado",
  pastedPicture: "la imagen pegada",
  namedSound: (name) => `el audio ${name}`,
  namedPicture: (name) => `la imagen ${name}`,
  tooManySounds: (most) =>
    `supera el límite de ${count(most, { one: "# audio", other: "# audios" })}`,
  tooManyPictures: (most) =>
    `supera el límite de ${count(most, { one: "# imagen", other: "# imágenes" })}`,
  notAskedWithout: (medium, lack) => `no se juega, porque ${medium} ${lack}.`,
  playedWithout: (medium, lack) => `se juega sin ${medium}, que ${lack}.`,
  pictureIsDamaged: "está dañada o es de un tipo que no puedo leer. Guárdala como .png o .jpg",
  soundIsDamaged: "está dañado o es de un tipo que no puedo leer. Guárdalo como .mp3",
  soundHasNoPlayer: (codec) =>
    `está codificado en ${codec}, que Discord no puede reproducir. Guárdalo como .mp3`,
  pictureIsCovered:
    "tiene una parte oculta de un modo que no puedo reproducir. Pega una captura de pantalla tal como debe verse",
  addressCannotBeCut:
    "está en una dirección web y no se puede recortar. Pon el archivo en un .zip con el quiz",
  isPastMediaLimit: "ya no cabe en los 100 MiB de imágenes y audios que admite un quiz",
  isNotInFile: "no está en el archivo",
  isMissing: "no aparece. Pon el archivo en un .zip con el quiz, o indica una dirección https",
  wrongPictureType: (type) => `es de tipo ${type}. Guarda la imagen como .png o .jpg`,
  tooManyPixels: (width, height, millions) =>
    `mide ${width} × ${height} píxeles y supera el límite de ${count(millions, { one: "# millón", other: "# millones" })}`,
  soundTooLong: (minutes) =>
    `supera el límite de 10 MiB o ${countMinutes(minutes)}. Indica tras su nombre el fragmento que debe sonar, como 0:42-0:57`,
  noSuchPart: "no contiene ese fragmento",

  // A file's problems. Most are faults, which complete `quotedFault`.
  bracketIsName: (inside) =>
    `acepta también ${inside}, porque su paréntesis se toma como otro nombre.`,
  noSuchLanguage: "no nombra ningún idioma conocido. Indica un código de dos letras, como es.",
  numberIsAmbiguous: (number) =>
    `tiene la respuesta ${number}, que puede ser miles o un decimal, y se toma como miles. Escribe los miles sin signo, o el decimal con un 0 más.`,
  instructionNotFollowed: (said) =>
    `tiene «${said}» junto a la respuesta, y parece una instrucción que el corrector no puede seguir. Enumera las respuestas válidas, separadas por |.`,
  bracketIsRemark: (inside) =>
    `no acepta ${inside} sin más, porque su paréntesis se toma como una aclaración.`,
  isGarbled:
    "tiene letras ilegibles, como cuando un archivo mezcla dos codificaciones. Vuelve a escribirlas y guarda el archivo como UTF-8.",
  holdsMarkup: "contiene marcas de formato, que se verían al jugar.",
  namesFile:
    "nombra un archivo, que no se muestra. Ponlo en una línea aparte, después de Picture: o Sound:.",
  linksToPage:
    "enlaza a una página web, que habría que abrir y que podría revelar la respuesta. Pon directamente la imagen o el audio.",
  addressHoldsAnswer:
    "tiene una dirección web que revela la respuesta. Pon la propia imagen o el audio en un .zip con el quiz.",
  lacksMedium: "habla de una imagen o un audio que no incluye.",
  holdsAnswer: "parece contener su respuesta, o la de otra pregunta.",
  holdsChoices: "parece contener sus opciones. Pon cada una en una línea aparte.",
  answerHasLabel:
    "tiene una respuesta que empieza con una etiqueta, y habría que escribirla también.",
  letterWithoutChoices: "tiene una letra como respuesta, pero no tiene opciones.",
  answerIsSentence:
    "tiene como respuesta una frase entera, que nadie escribiría. Deja solo las palabras que importan.",
  answerIsOdd: "tiene una respuesta que no lo parece.",
  mayBeHeading: "tiene solo una o dos palabras, así que podría ser un título o una opción.",
  isUnlikeOthers: "no sigue el formato de las demás preguntas, así que revisa su respuesta.",
  takenAsTitle: (lines) =>
    `Antes de la primera pregunta hay ${count(lines, { one: "# línea que se toma como título o reglas y no se juega", other: "# líneas que se toman como título o reglas y no se juegan" })}.`,
  moreProblems: counter(
    "Hay # problema más que no se muestra.",
    "Hay # problemas más que no se muestran.",
  ),
  partsNotListed:
    "pide varias partes, pero su respuesta no las enumera. Sepáralas con punto y coma (;). Se juega como una sola respuesta.",
  orderNotListed:
    "pide un orden, pero su respuesta no da cada elemento una vez. Sepáralos con punto y coma (;). Se juega como una sola respuesta.",
  selectLacksChoices:
    "pide todas las correctas, pero no tiene opciones. Se juega como una sola respuesta.",
  nearestIsNoNumber:
    "pide el número más cercano, pero su respuesta no es un número. Se juega como una sola respuesta.",
  answerWithoutQuestion: "es una respuesta sin pregunta.",
  questionTooLong: "supera el límite de 1000 caracteres.",
  hasNoAnswer: "no tiene respuesta.",
  answerTooLong: "tiene una respuesta que supera el límite de 300 caracteres.",
  tooManyChoices: (most) =>
    `supera el límite de ${count(most, { one: "# opción", other: "# opciones" })}.`,
  secondsOutOfRange: (least, most) =>
    `usa el tiempo normal de la partida, porque el suyo no está entre ${least} y ${countSeconds(most)}.`,
  pointsOutOfRange: (points) =>
    `vale ${countPoints(points)}, porque sus puntos no son un número entre 0 y 10 000.`,
  whatIsThis: "¿Qué es esto?",
  tieBreakRound: "Desempate",
  quotedFault: (text, fault) => `«${text}» ${fault}`,
  onSheet: (sheet, problem) => `En la hoja ${sheet}, ${problem}`,
  atRow: (number, problem) => `Fila ${number}: ${problem}`,
  atSlide: (number, problem) => `Diapositiva ${number}: ${problem}`,
  atPage: (number, problem) => `Página ${number}: ${problem}`,
  atLine: (number, problem) => `Línea ${number}: ${problem}`,
  typeHasNoAnswer: (type) => `es del tipo ${type}, que no tiene respuesta correcta.`,
  noRightChoice: "no indica qué opción es la correcta.",
  answerIsNoChoice: (answer) => `tiene la respuesta ${answer}, que no está entre sus opciones.`,
  keyIsUnclear: (answer, other) =>
    `se juega con la respuesta ${answer}, aunque su solución también podría ser ${other}.`,
  noAnswerColumn:
    "no tiene una columna que indique la respuesta correcta, así que se aceptan todas las respuestas numeradas. Para evitar dudas, añade un encabezado como Pregunta, Respuesta, Respuesta incorrecta.",
  restTakenAsWrong:
    "toma la celda siguiente como respuesta, y las demás como opciones incorrectas. Para evitar dudas, añade un encabezado como Pregunta, Respuesta, Respuesta incorrecta.",
  restLeftOut:
    "toma la celda siguiente como respuesta, y las demás se omiten. Para evitar dudas, añade un encabezado como Pregunta, Respuesta, Respuesta incorrecta.",
  jsonWasMended:
    "no es JSON válido, y se leyó lo mejor posible. Revisa las preguntas a partir de aquí.",
  emptySheet: "es una hoja sin preguntas, y se omite.",
  notAQuestion: "no es una pregunta con respuesta.",
  aboveHeader: "está por encima del encabezado de la tabla, y se omite.",
  noAnswerBeside: "no tiene respuesta al lado.",
  tooManyCells: (separator) =>
    `tiene más celdas de las que caben en las columnas de la tabla. Pon entre comillas rectas (") el texto que contenga «${separator}».`,
  notInColumn: "no está en la columna de las preguntas.",
  entryWithoutQuestion: (number) => `es la entrada ${number}, y no tiene pregunta.`,
  noListOfQuestions: "no contiene ninguna lista de preguntas con sus respuestas.",
  essayQuestion: "es una pregunta de desarrollo, que no se puede jugar.",
  matchingQuestion: "es una pregunta de emparejar, que no se puede jugar.",
  noBraces: "no tiene respuestas entre llaves.",
  farTooLong: "es un texto demasiado largo.",
  notKeyAndValue: "no tiene la forma Clave: valor.",
  noAnswerAfterStar: "no tiene respuesta después de un asterisco.",
  noAnswerAfterBacktick: "no tiene respuesta después de un acento grave.",
  noAnswerAfterSeparator: "no tiene respuesta después de un separador, como --- o un tabulador.",
  noAnswerAfterCaret: "no tiene respuesta en una línea que empiece con ^.",
  answerAmongNoChoices: "tiene una respuesta que no está entre sus opciones.",
  tooLongOrDeep: "es un texto demasiado largo, o con demasiados niveles anidados.",
  notRedEntry:
    'no es una pregunta seguida de dos puntos y una lista de respuestas. Si la pregunta contiene dos puntos, ponla entre comillas rectas (").',
  amongAnswers: "está entre las respuestas, y se omite.",
  answerFitsNoQuestion: "es una respuesta que no corresponde a ninguna pregunta.",
  answerWithoutNumber: "está entre las respuestas, pero no tiene número.",
  choicesLackAnswer:
    "tiene debajo líneas que podrían ser opciones, pero su respuesta no es ninguna de ellas.",
  firstLineIsAnswer: "tiene varias líneas debajo, y se toma la primera como respuesta.",
  noChoiceIsMarked: "tiene opciones, pero ninguna está marcada como correcta.",
  answerWithoutSound:
    "es una respuesta sin audio que reproducir. Ponle una pregunta y una línea Sound:, en un .zip con el audio.",
  amongRules: "está entre las reglas, y no se juega.",
  repeatsQuestion: (line) => `repite la pregunta de la línea ${line}.`,
  containsOwnAnswer: "contiene su propia respuesta.",
};
