// Names and dates cannot be declined, and a verb's past has a gender: hence the colons and the present tense.
// What a whole channel may see has no Latin word but commands, so Discord is spelled in Cyrillic.
import type { Messages } from "./en.ts";
import { grammarOf } from "./grammar.ts";

const { count, figure, formats } = grammarOf<"one" | "few" | "many">("ru");

/** A fraction takes the genitive singular, which is mostly the form after two. */
const counter =
  (one: string, few: string, many: string, other = few) =>
  (amount: number) =>
    count(amount, { one: `# ${one}`, few: `# ${few}`, many: `# ${many}`, other: `# ${other}` });
const genitive = (singular: string, plural: string) => counter(singular, plural, plural, singular);

const countAnswers = counter("ответ", "ответа", "ответов");
const countGuesses = counter("попытка", "попытки", "попыток");
const countHours = counter("час", "часа", "часов");
const countLines = counter("строка", "строки", "строк");
const countNights = counter("игра", "игры", "игр");
const countPlayers = counter("игрок", "игрока", "игроков");
const countPoints = counter("балл", "балла", "баллов");
const countProblems = counter("проблема", "проблемы", "проблем");
const countQuestions = counter("вопрос", "вопроса", "вопросов");
const countQuizzes = counter("квиз", "квиза", "квизов");
const countRightAnswers = counter(
  "верный ответ",
  "верных ответа",
  "верных ответов",
  "верного ответа",
);
const countSeconds = counter("секунда", "секунды", "секунд");
const countVotes = counter("голос", "голоса", "голосов");
const countWins = counter("победа", "победы", "побед");

const forNights = counter("игру", "игры", "игр");
const forSeconds = counter("секунду", "секунды", "секунд");

const inAnswers = counter("ответе", "ответах", "ответах", "ответа");

const ofMinutes = genitive("минуты", "минут");
const ofQuestions = genitive("вопроса", "вопросов");
const ofQuizzes = genitive("квиза", "квизов");
const ofSeconds = genitive("секунды", "секунд");

export const ru: Messages = {
  ...formats,
  languageName: "Русский",
  countNights,
  countPlayers,
  countPoints,
  countQuestions,
  countRightAnswers,
  countRows: countLines,
  countWins,

  // The commands and their options, as Discord lists them. At most 100 characters each.
  aboutHouse: "«Дом с привидениями»: текстовый квест на английском, виден только тебе",
  aboutHouseCommand: "Действие, например: examine gate",
  aboutQuiz: "Проводи квизы и играй",
  aboutAdmin: "Управление квизами сервера",
  aboutOrder:
    "Случайно или как в файле. По умолчанию викторина с номерами или раундами идёт по порядку",
  aboutAnswers: "В чате (по умолчанию) или скрыто, по кнопке",
  aboutSpelling: "Прощать опечатки и краткие формы (по умолчанию) или требовать точности",
  aboutScoring: "Балл за ответ (по умолчанию) или больше за скорость",
  aboutPace: "По таймеру (по умолчанию) или по твоей команде /quiz next",
  aboutQuestions: "Сколько задать (по умолчанию все, если в файле до 100, иначе 20)",
  aboutSeconds: "Секунд на ответ (по умолчанию 25)",
  aboutGap: "Секунд перед каждым вопросом (по умолчанию 6)",
  aboutDifficulty: "Вид подсказки на примере Paris (по умолчанию 3)",
  aboutTeams: "Командами (по умолчанию нет)",
  aboutPeriod: "За какой период (по умолчанию этот сезон)",
  aboutSeason: "Номер одного из прошлых сезонов",
  aboutRole: "Роль. Пропусти, чтобы убрать",
  aboutDefaults: "Задать параметры квиза по умолчанию",
  aboutReset: "Сбросить прежние значения",
  aboutDeleteNight: "Удалить игру из истории и лиги",
  aboutNightToDelete: "Её номер",
  aboutErase: "Стереть все данные бота об этом сервере",
  aboutHostRole: "Разрешить вести квизы только этой роли и управляющим",
  aboutNewSeason: "Объявить здесь чемпиона и начать новый сезон",
  aboutQuizRole: "Упоминать роль в напоминаниях",
  aboutSettings: "Настройки сервера",
  aboutTimezone: "Задать часовой пояс для расписания",
  aboutZone: "Например, Europe/London",
  aboutWinnerRole: "Передавать роль победителю последней игры лиги",
  aboutCheck: "Проверить до игры, как читается файл (видно только тебе)",
  aboutFile: "Твой квиз. Обычно можно загрузить до 10 МиБ",
  aboutDesk: "Открыть личный пульт квиза в этом канале",
  aboutExport: "Выгрузить таблицу, игры или ответы одной игры в CSV",
  aboutWhatToExport: "Что выгрузить (по умолчанию таблицу и игры)",
  aboutNightToExport: "Номер игры. Добавит сетку игроков и вопросов",
  aboutForget: "Стереть твои ID, имя и ответы из квизов сервера",
  aboutHelp: "Как вести и как играть",
  aboutHistory: "Прошедшие игры сервера",
  aboutNightToOpen: "Открыть таблицу этой игры",
  aboutWhoseNights: "Только игры этого участника",
  aboutLeaderboard: "Таблица лиги и твоё место",
  aboutNext: "Закрыть вопрос или задать следующий",
  aboutPacks: "Встроенные и сохранённые квизы",
  aboutPause: "Поставить квиз на паузу",
  aboutPlay: "Быстрая гонка на десять вопросов, вне лиги",
  aboutPackToRace: "Встроенный или сохранённый квиз (по умолчанию микс)",
  aboutPractice: "Повторить невзятые вопросы (видно только тебе)",
  aboutRemove: "Удалить квиз из библиотеки сервера",
  aboutQuizToRemove: "Сохранённый квиз",
  aboutResume: "Снять с паузы",
  aboutReview: "Засчитать ответ или снять вопрос",
  aboutQuestionToReview: "Его номер (по умолчанию последний закрытый)",
  aboutNightToReview: "Номер прошедшей игры (по умолчанию эта или твоя последняя)",
  aboutSave: "Сохранить файл в библиотеке, чтобы запускать по названию",
  aboutName: "Название (по умолчанию имя файла)",
  aboutOpen: "Дать всем запускать его и видеть ответы (по умолчанию нет)",
  aboutSchedules: "Расписание квизов и их отмена",
  aboutScore: "Счёт текущего квиза и твоё место",
  aboutStart: "Начать квиз в этом канале, сейчас или позже",
  aboutFileToPlay: "Твой квиз. Виден только тебе. Обычно можно загрузить до 10 МиБ",
  aboutPack: "Встроенный или сохранённый квиз",
  aboutStyle: "classic: одна попытка. race: кто первым ответит верно. pub: команды, в твоём темпе",
  aboutTitle: "Название игры (по умолчанию заголовок или имя файла)",
  aboutLeague: "Учитывать игру в лиге (по умолчанию да)",
  aboutAt: "Когда начать: 20:00, friday 8pm, in 2h или 2027-03-05T20:00",
  aboutWeekly: "Повторять пакет каждую неделю в это время",
  aboutStats: "Игры, победы, точность, серия и динамика игрока",
  aboutWhoseStats: "Чья (по умолчанию твоя)",
  aboutStop: "Завершить квиз, сохранив счёт",
  aboutTeam: "Выбрать или создать команду, увидеть её ответ",
  aboutTeamName: "Название команды",
  pickSeason: "этот сезон",
  pickMonth: "этот месяц",
  pickStandings: "таблица",
  pickNights: "все игры",
  pickAnswers: "все ответы одной игры",
  aboutGameLanguage: "Язык карточек и ответов (по умолчанию: язык сервера и язык самой викторины)",
  aboutLanguage: "Задать язык карточек на этом сервере",
  aboutServerLanguage: "Не указывай, чтобы следовать настройке Discord",
  allTimeChoice: "всё время",

  // The opening card, and rounds
  firstAnswerCounts: "☝️ Считается только первый ответ.",
  firstRightTakesIt: (guesses) =>
    `🏁 Вопрос берёт тот, кто первым ответит верно. У тебя ${countGuesses(guesses)}.`,
  lastAnswerCounts: "✏️ Ответ можно менять, пока вопрос открыт.",
  joinTeamFirst: "👥 Сначала вступи в команду: у неё один ответ на всех.",
  beQuick: "⚡ Не медли: баллы тают с 1000 до 500.",
  clueGrows: "🔎 Подсказка растёт, а баллы тают.",
  howToChat: "💬 Чтобы просто поболтать, начни с // и пробела.",
  chatIsChat: "💬 В чате можно просто болтать.",
  typeYourAnswer: "⌨️ Пиши ответ прямо в этот канал.",
  pressAnswer: "🔒 Нажми **Ответить** под вопросом.",
  teamsAre: (teams) => `Команды: ${teams}`,
  hostStarts: "Ведущий начнёт, когда команды будут готовы.",
  firstQuestionComes: (soon) => `Первый вопрос — ${soon}.`,
  nightWith: (host) => `🎤 Квиз ведёт ${host}`,
  onlyInEnglish: "🌐 Этот пакет есть только на английском, так что отвечай по-английски.",
  judgedIn: (language) => `🌐 Язык ответов: ${language}.`,
  exactAnswerNeeded: "✍️ Нужен точный ответ.",
  tieBreakIfNeeded: "тай-брейк при ничьей",
  secondsEach: (seconds) => `${countSeconds(seconds)} на вопрос`,
  clueShows: (shows) => `подсказка: ${shows}`,
  spellingIsForgiven: "опечатки прощаются",
  joinTeam: "Вступить в команду",
  endGame: "Завершить игру",
  tieBreakBegins: (names) =>
    `⚔️ ${names} делят первое место. Отвечают только они, пока кто-то не выйдет вперёд. Баллы не начисляются.`,
  roundOf: (number, all) => `Раунд ${number} из ${all}`,
  standingsAfter: (round) => `📊 ${round}: промежуточные итоги`,
  nobodyAnsweredYet: "Ответов пока нет.",
  unnamedRound: "Вопросы",
  numberedRound: (number) => `Раунд ${number}`,
  doublePoints: "Двойные баллы",
  triplePoints: "Тройные баллы",
  pointsTimes: (factor) => `Баллы умножаются на ${figure(factor)}`,
  showsNothing: "отсутствует",
  showsDashes: "прочерки вместо букв",
  showsEnds: "первая и последняя буквы",
  showsTwo: "две случайные буквы на своих местах",
  showsShuffled: "все буквы вперемешку",
  showsAny: "любая от 1 до 5, для каждого вопроса своя",

  // Questions, answers and reveals
  questionOf: (number, all) => `Вопрос ${number} из ${all}`,
  tieBreak: (number) => `Тай-брейк ${number}`,
  taken: (parts) => `🧩 Уже взято: ${parts}`,
  worth: (points) => `Стоит ${countPoints(points)}`,
  guessesEach: (guesses) => `У каждого ${countGuesses(guesses)}`,
  oneGuessEach: "У каждого одна попытка",
  haveAnswered: (amount) => countAnswers(amount),
  answer: "Ответить",
  myTeam: "Моя команда",
  onlyTheyAnswer: (names) => `⚔️ Отвечают только ${names}.`,
  cardIsClosed: "🔒 Вопрос закрыт",
  deadline: (soon, seconds) => `⏳ ${countSeconds(seconds)} · Конец отсчёта: ${soon}`,
  cardIsPaused: "⏸️ Пауза",
  pictureNotShown: "🖼️ Дискорд не стал показывать картинку к этому вопросу.",
  hadIt: (right, all) => `Верный ответ у ${figure(right)} из ${figure(all)}:`,
  nobodyHadIt: "Верных ответов нет.",
  partMarks: (names) => `🧩 **Частично верно:** ${names}`,
  spotOn: "в точку",
  offBy: (distance) => `мимо на ${distance}`,
  guessNumberWithin: (distance) =>
    `🎯 Ответь числом. В зачёт идёт ближайший ответ, а также любой с ошибкой не больше ${distance}.`,
  guessNumber: "🎯 Ответь числом. В зачёт идёт ближайший ответ.",
  giveInOrder: (items) =>
    `🔀 Расставь по порядку ${counter("пункт", "пункта", "пунктов")(items)} в одном ответе. Можно просто буквами.`,
  nobody: "никто",
  nameOne: "Назови что-то одно. Считается только первое названное.",
  nameAny: (asked) => `Назови любые ${asked} в одном ответе, порядок не важен.`,
  nameBoth: "Назови и то и другое в одном ответе, порядок не важен.",
  nameAll: (asked) => `Назови все ${asked} в одном ответе, порядок не важен.`,
  eachEarnsItsShare: (asked) =>
    `Каждая часть даёт свою долю баллов, считаются только первые ${asked}.`,
  hadItAll: (right, all) => `Всё верно у ${figure(right)} из ${figure(all)}:`,
  pickAllTask: "☑️ Выбери все верные варианты, без лишних, в одном ответе. Можно просто буквами.",
  pickAll: "Выбери все верные варианты",
  clue: (clue) => `Подсказка: ${clue}`,
  pressPlay: (seconds) => `🔊 Включи запись: ${countSeconds(seconds)}.`,
  listenToClip: (link) => `🔊 [Послушать запись](<${link}>)`,
  tooLate: "⌛ Вопрос уже закрылся, так что ответ не принят.",
  sentInPause: "⏸️ Квиз на паузе, так что ответ не принят. Повтори его после паузы.",
  youAreNotTied: "⚔️ Тай-брейк только для тех, кто делит первое место, так что ответ не принят.",
  youHaveLooked: "👀 После просмотра ответов ты в этой игре вне зачёта.",
  noNumber: "🎯 Не вижу здесь числа, так что ответ не принят. Можно ответить ещё раз.",
  youAnsweredAlready: (answer) => `Твой ответ уже принят: ${answer}. Считается только первый.`,
  teammateAnsweredAlready: (name, answer) =>
    `У твоей команды уже есть ответ: ${answer} (${name}). Считается только первый.`,
  guessMissed: (left) => `❌ Мимо. На этот вопрос у тебя ещё ${countGuesses(left)}.`,
  answerIsReplaced: (name, answer) =>
    `Сразу после твоего ответа пришёл другой: ${answer} (${name}). Считается последний.`,
  answerIsIn: (answer) => `📨 Ответ принят: ${answer}`,
  youMayChangeIt: "Его можно менять, пока вопрос открыт.",
  yourAnswerPart: (part) => `Твой ответ, часть ${part}`,
  yourAnswer: "Твой ответ",
  emptyAnswer: "Пустой ответ не считается. Можно ответить ещё раз.",
  questionHasClosed: "🔒 Этот вопрос уже закрыт.",
  replacesAnswer: (name, answer) => `Заменяет прежний ответ (${name}): ${answer}`,
  tookIt: (name, seconds) => `🏁 ${name} берёт вопрос за ${figure(seconds)} с`,
  rightButLater: (names) => `⏱️ Тоже верно, но позже: ${names}`,
  hostAlsoAccepts: (host, answers) => `⚖️ ${host} также засчитывает: ${answers}`,
  nobodyAnswered: "Никто не ответил.",
  tieBreakAnswer: (title) => `${title}: ответ`,
  answerTitle: (number) => `Ответ на вопрос ${number}`,
  scores: "Счёт",
  moreInScore: (amount) => `Ещё ${figure(amount)} — в /quiz score`,
  hostGoesOn: "Ведущий продолжит через /quiz next",
  closedBy: (name) => `Вопрос закрыт: ${name}`,
  alsoAccepted: (answers) => `Также засчитывается: ${answers}`,
  questionIsVoid: "Вопрос снят и никому не засчитывается.",

  // Between the cards
  hasLooked: (name) => `👀 ${name} заглядывает в ответы и остаётся вне зачёта в этой игре.`,
  quizIsPaused: (name) =>
    `⏸️ ${name} ставит квиз на паузу. Время остановлено, ответы пока не принимаются.`,
  quizGoesOn: (name) => `▶️ Продолжаем! ${name} снимает паузу.`,
  backAgain: (advice) => `🔌 Я снова на связи, отсчёт идёт заново. ${advice}`,
  typedAnswersCount: "Ответы, написанные за это время, учтены.",
  sendItAgain: "Если подтверждения не было, отправь ответ ещё раз.",
  nowWorth: (number, points) => `🔎 Вопрос ${number} теперь стоит ${countPoints(points)}.`,
  clueHasGrown: (number) => `🔎 Вопрос ${number}.`,
  asksToJoin: (name, team) => `${name} просится в команду ${team}.`,
  letThemIn: "Принять",
  no: "Нет",
  teamDecides: "Решает кто-то из команды или ведущий.",
  hasLetIn: (by, names, team) => `👥 ${by} принимает в команду ${team}: ${names}.`,
  hasKeptOut: (by, names, team) => `👥 ${by} не принимает в команду ${team}: ${names}.`,
  invitesTo: (by, names, team) => `💌 ${by} приглашает в команду ${team}: ${names}.`,
  joinNamedTeam: (team) => `Вступить: ${team}`,
  hasMoved: (by, name, team) => `🔀 ${by} переводит игрока ${name} в команду ${team}.`,
  hasRemoved: (by, name, team) => `🚪 ${by} исключает игрока ${name} из команды ${team}.`,
  hasAddedCoHost: (by, name) => `🎛️ ${by} назначает соведущего: ${name}.`,
  hasDroppedCoHost: (by, name) => `🎛️ ${by} снимает соведущего: ${name}.`,
  gavePoints: (by, to, points, reason) =>
    `🎁 ${by} даёт бонус: ${to} получает ${countPoints(points)}. Причина: ${reason}`,
  undidGiving: (by, to, points, reason) =>
    `↩️ ${by} отменяет бонус (${reason}): ${to} теряет ${countPoints(points)}.`,
  tookPoints: (by, to, points, reason) =>
    `✂️ ${by} назначает штраф: ${to} теряет ${countPoints(points)}. Причина: ${reason}`,
  undidTaking: (by, to, points, reason) =>
    `↩️ ${by} отменяет штраф (${reason}): ${to} получает обратно ${countPoints(points)}.`,
  wantsToEnd: (name, votes) =>
    `🗳️ ${name} предлагает завершить игру. Нужно набрать ещё ${countVotes(votes)}.`,
  acceptedPart: (host, answer, part, answers) =>
    `${host} засчитывает ${answer} как часть ${part} в ${inAnswers(answers)}.`,
  acceptedAnswer: (host, answer, answers) =>
    `${host} засчитывает ${answer}: плюс ${countRightAnswers(answers)}.`,
  tookBackPart: (host, answer, part, answers) =>
    `${host} больше не засчитывает ${answer} как часть ${part} в ${inAnswers(answers)}.`,
  tookBackAnswer: (host, answer, answers) =>
    `${host} больше не засчитывает ${answer}: минус ${countRightAnswers(answers)}.`,
  voided: (host) => `${host} снимает вопрос. Он никому не засчитывается.`,
  restored: (host) => `${host} возвращает вопрос. Он снова в зачёте.`,
  rulingTitle: (number, quiz) => `⚖️ Решение по вопросу ${number}: ${quiz}`,

  // The podium and the scores
  endedByStop: "Квиз завершён досрочно. Счёт остаётся в силе.",
  endedBy: (name) => `${name} завершает квиз досрочно. Счёт остаётся в силе.`,
  endedUnanswered: (questions) =>
    `Никто не ответил на ${countQuestions(questions)} подряд, и квиз завершился. Счёт остаётся в силе.`,
  endedWaiting: (hours) =>
    `Квиз ждал продолжения ${countHours(hours)} и завершился. Счёт остаётся в силе.`,
  endedChannelLost: "Квиз завершился: бот больше не мог писать в канал. Счёт остаётся в силе.",
  endedGivingWay: "Квиз ещё не начался и уступает место запланированному.",
  nobodyScored: "Никто не набрал баллов.",
  nobodyPlayed: "Никто не играл.",
  shareTheWin: (names) => `Ничья! ${names} делят победу.`,
  winsOnTieBreak: (name) => `${name} побеждает на тай-брейке!`,
  winsTheNight: (name) => `Побеждает ${name}!`,
  hadTheKey: "🔑 ответы были известны заранее, поэтому в лиге это не учитывается",
  winIsSteered: (names) =>
    `${names}: победа в лиге не засчитывается тому, кто переводил игроков или сокращал игру.`,
  whatDidIMiss: "Мои ошибки",
  finalScores: (quiz) => `🏆 Итоги: ${quiz}`,
  notKept: "Квиз, в который никто не играл, в историю не попадает",
  night: (number) => `Игра ${number}`,
  outsideLeague: "вне лиги",
  historyHasTable: "вся таблица — в /quiz history",
  playAgain: "Сыграть ещё",
  yourAnswerTo: (number, answer) => `Твой ответ на вопрос ${number}: ${answer}`,
  scoresAfter: (closed, all) => `Счёт после ${ofQuestions(closed)} из ${figure(all)}`,
  teamsPlace: (place, all, score) =>
    `Твоя команда на ${figure(place)}-м месте из ${figure(all)}, результат: ${score}.`,
  ownPlace: (place, all, score) =>
    `Ты на ${figure(place)}-м месте из ${figure(all)}, результат: ${score}.`,
  noScoresYet: "Счёт ещё не открыт. Ответ появится здесь, когда вопрос закроется.",
  answerIs: (answer) => `Ответ: ${answer}`,
  yours: (answer) => `У тебя: ${answer}`,
  missedNothing: "У тебя ни одной ошибки.",
  wrongMark: "❌ неверно",
  partRightMark: "🧩 частично верно",
  unansweredMark: "➖ без ответа",
  tryAgain: "Попробуй ещё!",
  perfect: "Безупречно!",
  great: "Отлично!",
  good: "Хорошо!",
  outOf: (correct, total, verdict) => `${correct} из ${total}. ${verdict}`,
  raceSubtitle: "Ход игры, вопрос за вопросом",
  formerPlayer: "Бывший игрок",
  renamedTeam: "Переименованная команда",

  // Teams
  foundTeam: "Создать команду",
  teamName: "Название команды",
  teamNameHint: "Если такая уже есть, ты попросишься в неё.",
  teamGaveNoAnswer: (number) => `У твоей команды нет ответа на вопрос ${number}.`,
  teamGaveAnswer: (name, number, answer) =>
    `Ответ команды на вопрос ${number}: ${answer} (${name})`,
  pickTeam: "Выбери команду",
  youPlayAlone: "У тебя уже есть личный ответ, так что ты играешь за себя.",
  teamScoreReplacesYours: "Если команда тебя примет, дальше ты играешь за неё.",
  pickOrFoundTeam: "Выбери команду или создай свою. Без команды ты играешь за себя.",
  youAreIn: (team, members) => `Ты в команде ${team}: ${members}`,
  notInTeams: "В этом квизе нет команд. Ведущий включает их параметром teams: True в /quiz start.",
  youLookedSoNoTeam: "После просмотра ответов вступить в команду нельзя.",
  askedTeamAlready: "Заявка в эту команду уже была. Но ведущий может перевести тебя туда.",
  teamIsAsked:
    "Запрос отправлен. Ты окажешься в команде, когда её участник или ведущий согласится.",
  teamHasAnswered: "Эта команда уже ответила на вопрос. Вступить можно после показа ответа.",
  boundToTeam: (team) =>
    `Твоя команда ${team} уже играла. Чтобы сменить команду, сначала выйди из неё: очки останутся у неё.`,
  boundToPlayAlone:
    "У тебя уже есть личные ответы, поэтому создать команду в этом квизе нельзя. Можно попроситься в существующую.",
  teamNeedsName: "Команде нужно название.",
  mayNotLetIn: "Это решает только участник той команды или ведущий.",
  decidedAlready: "Это уже решено.",
  isLetIn: (name) => `${name} теперь в команде.`,
  staysOut: (name) => `${name} остаётся вне команды.`,
  tooManyTeamChanges:
    "Слишком много переходов и запросов за один квиз. Ведущий всё ещё может тебя перевести.",
  youWereRemoved:
    "Тебя исключили из этой команды. Её создатель может пригласить тебя снова, а ведущий — перевести.",
  youAreInNoTeam: "Ты не в команде.",
  onlyFounder: (name) => `Это может только создатель команды: ${name}.`,
  isSoAlready: "Уже так и есть.",
  notInYourTeam: "Этот игрок не в твоей команде.",
  invitedAlready: "Они уже в твоей команде или приглашены.",
  tooManyInvitations: (most) =>
    `Предел приглашений без ответа: ${most}. Чтобы взять больше игроков, открой команду для всех.`,
  inviteMembers: "Пригласить участников",
  removeMember: "Исключить участника",
  leaveTeam: "Выйти из команды",
  openTeam: "Открыть для всех",
  closeTeam: "Только по запросу",
  teamIsOpen: "🔓 Вступить и увидеть ответы команды может любой.",
  invitedAre: (names) => `💌 Приглашены и ещё не вступили: ${names}`,
  youHaveLeft: "Ты больше не в команде. Очки остаются у неё.",

  // Starting a game
  problemsInFile: (problems) => `⚠️ В файле ${countProblems(problems)}. Остальное идёт в игру.`,
  muchIsAmiss: (share) =>
    `⚠️ **Пропущено или, возможно, прочитано неверно: ${share} файла.** Играем тем, что удалось прочитать.`,
  noTidyCopy: "Не удалось сделать чистовик. `quiznight convert` создаст его на твоём компьютере.",
  startingQuiz: (quiz, asked, all) =>
    `Начинаем квиз ${quiz}: ${countQuestions(asked)} из ${figure(all)}.`,
  judgedInEnglish:
    "ℹ️ Викторина слишком короткая, чтобы определить язык, поэтому ответы проверяются по-английски. Если это не так, укажи `language` или задай язык через `/quiz-admin language`.",
  tieBreakFollows: "При ничьей будет тай-брейк.",
  runItFromDesk:
    "Нажми **Пульт**, чтобы вести игру. Пока собираются команды, она ждёт твоего **Дальше**. Вернуть пульт всегда можно через `/quiz desk`.",
  howToOverrule:
    "Изменить решение судьи по закрытому вопросу можно через `/quiz review`. Всё управление — в `/quiz desk`.",
  cannotReadChat:
    "У бота нет доступа Message Content, и он не читает чат, поэтому ответы даются скрыто, по кнопке.",
  startingRace: (questions, quiz) =>
    `Начинаем гонку: ${countQuestions(questions)} из пакета ${quiz}. Ты тоже можешь играть.`,
  notInvited: (link) =>
    `Сюда добавили мои слэш-команды, но не меня, так что провести квиз я не могу. Попроси участника с правом «Управлять сервером» [пригласить меня](<${link}>).`,
  quizJustChanged: (quiz) => `Квиз ${quiz} только что изменили или удалили. Попробуй ещё раз.`,
  noSuchDifficulty: (given) => `Сложности ${given} нет. Выбери от 1 до 6.`,
  outOfRange: (option, least, most, given) =>
    `Значение ${option} должно быть от ${figure(least)} до ${figure(most)}, а не ${given}.`,
  unknownValue: (option) => `Не знаю такого значения для ${option}. Выбери из списка.`,
  quizIsClosed: (quiz, owner) =>
    `Игра раскроет ответы квиза ${quiz}, поэтому запустить его может только владелец (${owner}) или участник с правом «Управлять сервером».`,
  fileOrPack: "Укажи что-то одно: файл или пакет.",
  channelIsTaken:
    "В этом канале уже идёт квиз. Присоединяйся или начни свой в другом канале или ветке.",
  questionsAreInPlay:
    "Другой квиз на этом сервере ещё не раскрыл часть этих вопросов, и до тех пор они в секрете. Выбери другой квиз или подожди.",
  someAreInPlay: "Остальные пропущены: другой квиз на этом сервере их ещё не раскрыл.",
  alsoInPlayElsewhere:
    "⚠️ В другой игре на этом сервере часть этих вопросов ещё не раскрыта. Её игроки могут прочитать ответы здесь, если этот канал им доступен.",
  secretForNow: "🔒 Идущий сейчас квиз этого ещё не раскрыл, поэтому пока это скрыто.",

  // The host's controls, the desk and reviews
  pause: "Пауза",
  resume: "Продолжить",
  next: "Дальше",
  stop: "Стоп",
  scoresAreKept: "Счёт сохранён в `/quiz history`.",
  nothingToKeep: "Никто не играл, так что сохранять нечего.",
  stopped: "Квиз завершён.",
  thatWasTheEnd: "На этом всё.",
  paused: "Пауза.",
  pausedAlready: "Квиз уже на паузе.",
  notPausedUseNext: "Квиз не на паузе. Чтобы пойти дальше, введи `/quiz next`.",
  resumed: "Продолжаем.",
  closingQuestion: (number) => `Закрываю вопрос ${number}.`,
  announcingRound: "Объявляю раунд. По кнопке «Дальше» будет его первый вопрос.",
  askingQuestion: (number) => `Задаю вопрос ${number}.`,
  onlyPlayersVote: "Голосовать за конец игры могут только её участники.",
  voteIsIn: "Твой голос учтён.",
  votedAlready: "Твой голос уже учтён.",
  votesToEnd: (votes) => `Чтобы завершить игру, нужно набрать ещё ${countVotes(votes)}.`,
  desk: "Пульт",
  nextReveals: "**Дальше** закроет вопрос и покажет ответ.",
  nextAnnounces: "**Дальше** объявит раунд.",
  nextAsks: (title) => `**Дальше** откроет: ${title}`,
  nextEnds: "**Дальше** покажет итоги.",
  deskIsPaused: "⏸️ Пауза.",
  stillToAnswer: (names) => `Пока без ответа: ${names}`,
  letAllIn: (requests) => `Принять всех (${requests})`,
  deskIsOver: "Квиз окончен. Изменить решение ещё можно через `/quiz review`.",
  deskTitle: (quiz) => `🎛️ Пульт: ${quiz}`,
  noneYet: "пока нет",
  coHostsAre: (names) => `Соведущие: ${names}`,
  refresh: "Обновить",
  answers: "Ответы",
  points: "Баллы",
  movePlayer: "Перевести игрока",
  coHost: "Соведущий",
  back: "Назад",
  pointsForWhom: "Кто получает или теряет баллы? Я объявлю это в канале вместе с причиной.",
  aTeam: "Команда",
  playerOrTeam: "Игрок или его команда",
  aPlayer: "Игрок",
  undoPoints: "Отменить бонус или штраф",
  pointsFor: (name) => `Баллы: ${name}`,
  pointsHint: "Например, 1 или 0,5. Чтобы отнять: -1",
  reason: "Причина",
  reasonHint: "Её увидят в канале.",
  movedOn: "Квиз уже ушёл вперёд, так что нажатие не сработало. Вот что происходит сейчас.",
  nothingAskedYet: "Вопросов ещё не было.",
  teamMayNotLook:
    "Ты в команде, поэтому до показа не увидишь ни верный ответ, ни ответы игроков. Их может посмотреть соведущий без команды.",
  lookWarning:
    "👀 Если посмотришь верный ответ и ответы игроков до показа, то останешься вне зачёта в этой игре и потеряешь набранные баллы. Отменить это нельзя.",
  lookAnyway: "Всё равно смотреть",
  badPoints: (most) =>
    `Нужно число вроде «1», «0,5» или «-2», не больше ${figure(most)}. Ничего не изменилось.`,
  pointsNeedReason: "Для баллов нужна причина: я объявлю её в канале. Ничего не изменилось.",
  lookerGetsNoPoints: "Этот игрок видел ответы, так что в этой игре он вне зачёта.",
  pointsAreGiven: "Готово, в канале объявлено. Отменить можно кнопкой **Баллы**.",
  tooManyAwards: (most) => `Бонусов и штрафов за игру может быть не больше ${figure(most)}.`,
  pointsGivenAlready: "Эти баллы уже начислены.",
  lookerGetsNoTeam: "Этот игрок видел ответы, так что в команду ему нельзя.",
  keyHolderNeedsYes:
    "Этот участник видел ответы, и команда с ним не может победить. Поэтому он должен попроситься сам, а впустить его должна сама команда.",
  theTeam: "Команда",
  teamScoreReplacesTheirs: "До сих пор этот игрок играл один. Дальше он играет за команду.",
  moveWhere: (name) => `В какую команду переходит ${name}?`,
  takeOutOfTeam: "Исключить из команды",
  noTeamYet: "Команд пока нет.",
  moveWhom: "Кого перевести?",
  theySitOut: "Данные этого игрока стёрты по его просьбе, и он пропускает этот квиз.",
  isMoved: (name, team) => `${name} теперь в команде ${team}.`,
  isInNoTeam: (name) => `${name} теперь без команды.`,
  notMoved: "Игрок уже в этой команде, или её больше нет.",
  whatCoHostsDo: "Соведущий тоже получает этот пульт, но только на эту игру.",
  addCoHost: "Добавить соведущего",
  dropCoHost: "Убрать соведущего",
  coHostsUnchanged: (most) =>
    `Ничего не изменилось: либо всё уже так, либо соведущих уже ${most}, а больше нельзя.`,
  isCoHost: (name) => `${name} теперь в числе соведущих и может открыть \`/quiz desk\`.`,
  isNoCoHost: (name) => `${name} больше не в числе соведущих.`,
  notPaused: "Квиз не на паузе.",
  confirmStop: "Завершить квиз сейчас? Счёт останется в силе, но продолжить будет нельзя.",
  stopTheQuiz: "Завершить квиз",
  pointsAreUndone: "Отменено, в канале объявлено.",
  pointsUndoneAlready: "Эти баллы уже отменены.",
  takeBackPart: (part) => `Не засчитывать часть ${part}`,
  acceptPart: (part) => `Засчитать часть ${part}`,
  inAnswer: (answer) => `в ответе: ${answer}`,
  acceptOnePart: "Засчитать одну часть",
  anotherQuestion: "Другой вопрос",
  reviewOnlyClosed: (last) => `Пересмотреть можно только закрытые вопросы: с 1 по ${last}.`,
  nothingToReview: "Закрытых вопросов ещё нет, так что пересматривать нечего.",
  takeBack: (answer) => `Не засчитывать: ${answer}`,
  accept: (answer) => `Засчитать: ${answer}`,
  reviewTitle: (number, quiz) => `⚖️ Вопрос ${number}: ${quiz}`,
  revealWaits: "Ответ ещё не показан и ждёт кнопки «Дальше». Твои решения пока никому не видны.",
  notRevealedYet: "Ответ ещё не показан. Твои решения пока никому не видны.",
  judgeAccepted: (right, all) => `Судья засчитал ${figure(right)} из ${figure(all)}.`,
  nothingRefused: "Незасчитанных ответов нет.",
  refusedAnswers: "Незасчитанные ответы, сначала самые близкие",
  restoreQuestion: "Вернуть вопрос",
  voidQuestion: "Снять вопрос",
  nothingOfYoursToReview:
    "Пересмотреть квиз может только его ведущий или участник с правом «Управлять сервером», а у тебя недавних игр нет. Более раннюю укажи в параметре night.",

  // History, the league and practice
  difficulty: (level) => `сложность ${level}`,
  placeOf: (name, place, score) => `${name}: ${figure(place)}-е место · ${score}`,
  playerHasNoNights: "У этого участника здесь ещё не было игр.",
  noNightsYet: "Здесь ещё не сыграно ни одного квиза. Начни первый: `/quiz start`.",
  historyTitle: "📜 История игр",
  openNight: "Открыть игру",
  hardestQuestion: (right, all) =>
    `Самый трудный вопрос: верно у ${figure(right)} из ${figure(all)}`,
  easiestQuestion: (right, all) =>
    `Самый лёгкий вопрос: верно у ${figure(right)} из ${figure(all)}`,
  hostedBy: (host, when) => `У микрофона: ${host} · ${when}`,
  allNights: "Все игры",
  youDidNotPlay: "В этом квизе нет твоих ответов, так что разбирать нечего.",
  rightAnswers: (amount) => counter("верный", "верных", "верных", "верного")(amount),
  yourLeaguePlace: (place, all, record) =>
    `Ты на ${figure(place)}-м месте из ${figure(all)}: ${record}`,
  youHaveNoPlace: "Тебя в этой таблице пока нет.",
  whatCounts: "Не учитываются игры с одним участником и результат того, кто загрузил файл.",
  leaderboardTitle: (period) => `🏆 Таблица лиги: ${period}`,
  tableIsEmpty: "В этой таблице пока никого нет.",
  byRightAnswers: "По верным ответам, затем по победам",
  noChampion: "Сезон остался без чемпиона.",
  isChampion: (name) => `Чемпионский титул забирает ${name}!`,
  areChampions: (names) => `${names} делят чемпионский титул!`,
  seasonStarts: (season) => `Начинается сезон ${season}.`,
  seasonIsOver: (season) => `👑 ${season} окончен`,
  leaderboard: "Таблица лиги",
  rightColumn: "Верно",
  winsColumn: "Победы",
  allTime: "Всё время",
  season: (number) => `Сезон ${number}`,
  periodOrSeason: "Укажи что-то одно: период или номер сезона.",
  noSuchSeason: (wanted, current) => `Сезона ${wanted} нет. На сервере идёт сезон ${current}.`,
  noTrendYet: "Появится со второй игры.",
  steady: "➡️ Стабильно",
  rising: "📈 Рост",
  falling: "📉 Спад",
  // The form for one serves 21 as well, so the lone night is told apart here.
  trendOver: (now, before, nights) =>
    nights === 1
      ? `${now} в последней игре и ${before} в предыдущей.`
      : `${now} за ${counter("последнюю игру", "последние игры", "последних игр", "последней игры")(nights)} и ${before} за ${forNights(nights)} до этого.`,
  hasNotPlayed: (name) => `${name}: здесь пока ни одной игры.`,
  nights: "Игры",
  nightsInLeague: (all, inLeague) => `${figure(all)} (${figure(inLeague)} в лиге)`,
  wins: "Победы",
  bestStreak: "Лучшая серия",
  accuracy: "Точность",
  accuracyAt: (level, share, right, all) =>
    `Сложность ${level}: ${share} (${figure(right)}/${figure(all)})`,
  trend: "Динамика",
  drillIsGone: "Этого вопроса больше нет в твоей тренировке.",
  practice: "Тренировка",
  practiceHint: "На лигу она не влияет.",
  drillRight: (answer) => `✅ Верно: ${answer}. Вопрос освоен.`,
  drillPartRight: (answer) => `🧩 Частично верно. Ответ: ${answer}.`,
  drillWrong: (answer) => `❌ Неверно. Ответ: ${answer}.`,
  runIsOver: (left) => `Круг пройден. Осталось освоить ${countQuestions(left)}.`,
  nothingToPractise: "Невзятых вопросов для тренировки у тебя нет.",
  goAgain: "Ещё круг",
  practiceTitle: (left) => `🎯 Тренировка: осталось освоить ${countQuestions(left)}`,
  answersOnlyForHost:
    "Ответы игроков доступны только ведущему завершённой игры или участнику с правом «Управлять сервером». Укажи свою игру в параметре night.",
  standingsAreOfPeriods:
    "Таблица лиги бывает за сезон или период. Для таблицы одной игры не указывай what.",
  mayNotShare: "Тебе нельзя писать в этот канал, так что и я не могу опубликовать это за тебя.",
  noSharingInGame: "В этом канале идёт квиз. Опубликуй, когда он закончится.",
  postedFor: (name) => `Публикует ${name}`,
  postNotTaken: "Дискорд не принял сообщение. Попробуй чуть позже.",
  posted: "Опубликовано.",
  postToChannel: "Показать в канале",
  pageOf: (page, pages) => `Страница ${page} из ${pages}`,
  previousPage: "Предыдущая",
  nextPage: "Следующая",

  // The library
  byOwner: (name) => `владелец: ${name}`,
  openToAll: "открыт для всех",
  ownerOnly: "только для владельца",
  bundledPacks: "📦 Встроенные пакеты",
  packsAreEnglish: "Все, кроме flags и currencies, есть только на английском.",
  savedHere: "📚 Сохранённые на сервере",
  noneSaved: "Пока пусто. `/quiz save` сохранит файл, чтобы запускать его по названию.",
  libraryUse: (quizzes, mostQuizzes, mebibytes, mostMebibytes) =>
    `${quizzes} из ${ofQuizzes(mostQuizzes)} · ${figure(mebibytes)} из ${mostMebibytes} МиБ`,
  tidyCopyOf: (quiz) => `Чистовик: ${quiz}`,
  nameIsTaken: (quiz, owner) =>
    `Заменить квиз ${quiz} может только его владелец (${owner}) или участник с правом «Управлять сервером». Выбери другое название.`,
  membersLibraryIsFull: (quizzes, mebibytes) =>
    `Участник может хранить на сервере ${countQuizzes(quizzes)} и ${mebibytes} МиБ. Освободи место через /quiz remove.`,
  quizNeedsName: "В названии квиза должна быть хотя бы одна буква или цифра.",
  nameIsBundled: (name) => `${name} — это встроенный пакет. Выбери другое название.`,
  replacedQuiz: (quiz, questions) => `Квиз ${quiz} заменён, в нём ${countQuestions(questions)}.`,
  savedQuiz: (quiz, questions) => `Квиз ${quiz} сохранён, в нём ${countQuestions(questions)}.`,
  pickItAsPack: "Выбери его в параметре pack команды `/quiz start`.",
  anyoneMayStart: "Запустить его может любой участник.",
  onlyOwnerMayStart:
    "Запустить его могут только владелец и участники с правом «Управлять сервером».",
  fileHasProblems: (problems) =>
    `⚠️ В файле ${countProblems(problems)}, подробности — в \`/quiz check\`.`,
  tidyCopy: "Чистовик",
  noSuchSavedQuiz: (name) => `Сохранённого квиза ${name} нет. Список — в /quiz packs.`,
  mayNotRemove: (owner, quiz) =>
    `Удалить квиз ${quiz} может только его владелец (${owner}) или участник с правом «Управлять сервером».`,
  removed: (quiz) => `Квиз ${quiz} удалён.`,
  libraryIsFull: (quizzes, mebibytes) =>
    `Всего сервер может хранить ${countQuizzes(quizzes)} и ${mebibytes} МиБ, и этот квиз уже не помещается. Освободи место через /quiz remove.`,
  noSuchPack: (name) => `Пакета ${name} нет. Список — в /quiz packs.`,
  packNoLongerOpen: "Его пакет больше недоступен ведущему.",

  // Schedules. The `at` option reads only English words, so its examples stay as they are.
  weeklyNeedsTime:
    "Еженедельному квизу нужно время первой игры. Укажи его в at, например friday 8pm.",
  weeklyNeedsPack:
    "Повторять каждую неделю можно только пакет, чтобы вопросы были новыми. Сохрани файл через /quiz save и выбери его в параметре pack.",
  tooManySchedules: (server, member) =>
    `На сервере можно запланировать ${countQuizzes(server)}, а одному участнику — ${member}. Отмени один через /quiz schedules.`,
  timeIsTaken:
    "На это время здесь уже запланирован квиз. Выбери другое или загляни в /quiz schedules.",
  scheduled: (quiz, questions, when, zone) =>
    `Квиз ${quiz} запланирован, в нём ${countQuestions(questions)}. Начало: ${when}. Время читаю по поясу ${zone}. Отменить можно через \`/quiz schedules\`.`,
  sameEveryWeek:
    "⚠️ Каждую неделю будут одни и те же вопросы, пока пакет не заменят. Чтобы они менялись, укажи в `questions` число поменьше и выбери случайный порядок.",
  notAnnounced: "Не удалось опубликовать анонс, так что игроков придётся позвать тебе.",
  cancelledQuiz: (quiz) => `Квиз ${quiz} отменён.`,
  scheduleIsGone: "Этот квиз уже начался или отменён.",
  andEveryWeek: (when) => `${when}, а затем каждую неделю`,
  nightIsComing: "📅 Скоро квиз",
  hostsHere: (host, quiz, when) => `${host} проведёт здесь квиз ${quiz}. Начало: ${when}.`,
  reminder: (quiz, soon) => `Напоминаю: квиз ${quiz} начнётся здесь ${soon}.`,
  isCancelled: (quiz, when) => `🚫 Квиз ${quiz} (${when}) отменён.`,
  isCalledOff: (quiz, when, reason) => `🚫 Квиз ${quiz} (${when}) не состоится. ${reason}`,
  nextIsOn: (when) => `Следующий: ${when}.`,
  noSchedules: "В расписании пусто. Укажи время в параметре `at` команды `/quiz start`.",
  scheduleEntry: (quiz, channel, host) => `${quiz} в канале ${channel}, ведёт ${host}`,
  schedulesTitle: "📅 Расписание квизов",
  cancelOne: "Отменить квиз",
  timeIsSkipped: (typed, zone) =>
    `Времени «${typed}» в поясе ${zone} не будет: тогда переводят часы. Выбери другое.`,
  timeComesTwice: (typed, zone) =>
    `Время «${typed}» в поясе ${zone} наступит дважды: тогда часы переводят назад. Выбери другое.`,
  timeIsUnreadable: (typed) =>
    `Не понимаю время «${typed}». Слова я читаю только по-английски: попробуй 20:00, friday 8pm, in 2h или 2027-03-05T20:00.`,
  timeNamesZone: (typed) =>
    `В «${typed}» пояс указан в скобках. Укажи вместо него смещение, например 2027-03-05T20:00-05:00.`,
  timeIsNotReal: (typed) =>
    `Такой даты или такого времени не бывает: «${typed}». Попробуй 20:00, friday 8pm, in 2h или 2027-03-05T20:00.`,
  timeLacksHour: (typed) =>
    `В «${typed}» нет времени суток. Добавь его, например 2027-03-05T20:00.`,
  noTimeOfDay: (typed) =>
    `«${typed}» — это не время суток. Попробуй 20:00, friday 8pm, in 2h или 2027-03-05T20:00.`,
  timeLacksHalf: (typed) =>
    `«${typed}» — это утро или вечер? Добавь am или pm либо напиши в 24-часовом формате: 08:30 или 20:30.`,
  whichWeek: (typed) =>
    `Время «${typed}» неоднозначно: следующую неделю все понимают по-своему. Убери слово next или укажи дату.`,
  whichNight: (typed) =>
    `Время «${typed}» неоднозначно. Если это сегодня вечером, добавь pm, а если после полуночи, напиши tomorrow.`,
  timeIsPast: (typed, now, zone) => `Время «${typed}» уже прошло. В поясе ${zone} сейчас ${now}.`,
  timeIsFarOff: (typed) => `До «${typed}» больше года. Выбери время поближе.`,
  missedWhileBusy: (minutes) =>
    `Его не удалось начать в течение ${ofMinutes(minutes)} после назначенного времени: здесь шёл другой квиз.`,
  missedWhileAway: (minutes) =>
    `Его не удалось начать в течение ${ofMinutes(minutes)} после назначенного времени: бот был не в сети.`,

  // A server's settings and data
  settingsTitle: "⚙️ Настройки сервера",
  zoneSetting: (zone) => `Часовой пояс: ${zone}`,
  languageSetting: (language) => `Язык: ${language}`,
  noLanguage: "не задан, поэтому карточки следуют настройке Discord",
  hostRoleSetting: (role) => `Роль ведущего: ${role}`,
  noHostRole: "нет, начать квиз может любой",
  pingRoleSetting: (role) => `Роль для напоминаний: ${role}`,
  noRole: "нет",
  winnerRoleSetting: (role) => `Роль победителя: ${role}`,
  defaultOptions: "Параметры игры по умолчанию",
  saved: "Сохранено.",
  notEveryone: "Выбери роль, которую выдают участникам, а не общую для всех.",
  confirmDeleteNight: (number, quiz, when) =>
    `Удалить игру ${number}, ${quiz} (${when})? Её результаты пропадут из лиги, и вернуть их будет нельзя.`,
  yesDelete: "Да, удалить",
  nightIsGone: "Этой игры уже нет.",
  nightIsDeleted: (number) => `Игра ${number} удалена.`,
  cannotPassRole:
    "⚠️ Не могу передать роль победителя. Мне нужно право «Управлять ролями», а моя роль должна стоять выше неё в списке сервера. Если роль победителя удалили, задай другую через `/quiz-admin winner-role`.",
  confirmErase:
    "Я сотру историю, лигу, сохранённые квизы, расписание и настройки сервера и прерву идущие квизы. Отменить это нельзя. Копию результатов можно заранее получить через `/quiz export`.",
  yesErase: "Да, стереть всё",
  erased: "Готово. Все данные о квизах этого сервера стёрты.",
  confirmNewSeason: (season) =>
    `Завершить сезон ${season} и объявить чемпиона в этом канале? Таблица сезона останется в \`/quiz leaderboard\`.`,
  yesStartSeason: (season) => `Да, начать сезон ${season}`,
  seasonOverAlready: (season) => `Сезон ${season} уже окончен.`,
  seasonHasStarted: (season) => `Сезон ${season} начался.`,
  seasonStartedUnposted: (season) =>
    `Сезон ${season} начался, но я не могу писать в этот канал, так что видишь это только ты.`,
  noSuchZone: (typed) =>
    `Часового пояса ${typed} нет. Выбери из списка, например Europe/London или America/New_York.`,
  roleTooPowerful:
    "Эта роль даёт управлять сервером или модерировать его, а выиграть квиз может кто угодно. Выбери роль без таких прав.",
  confirmForget:
    "Я сотру твои ID, имя и ответы из всего, что храню для этого сервера. Пропадут место в лиге, статистика и игры в «Доме с привидениями», а твои сохранённые и запланированные квизы перейдут к управляющим сервером. Если сейчас идёт квиз, ты из него выбываешь. Отменить это нельзя.",
  yesForget: "Да, забыть меня",
  forgotten:
    "Готово. На этом сервере бот тебя забыл. Сообщения в каналах останутся, а если сыграешь снова, начнёшь с чистого листа.",
  cancel: "Отмена",
  cancelled: "Отменено. Ничего не изменилось.",

  // Help
  helpPlaying: "Как играть",
  helpHosting: "Как вести",
  helpClues: "Подсказки",
  helpCommands: "Команды бота",
  helpPrivacy: "Твои данные",
  howToPlay: [
    "**Как играть**",
    "Когда появится вопрос, напиши ответ или нажми кнопку под ним. Регистр, «е» или «ё» и знаки препинания не важны, а болтовня попыток не отнимает.",
    "",
    "`/quiz play` — быстрая гонка прямо сейчас.",
    "`/quiz start` — игра по твоему файлу.",
    "`/quiz leaderboard` — таблица лиги.",
  ].join("\n"),
  howToHost: [
    "Введи `/quiz start`, прикрепи файл или выбери пакет и укажи `style`:",
    "**classic**: считается первый ответ каждого игрока.",
    "**race**: вопрос берёт тот, кто первым ответит верно.",
    "**pub**: команды отвечают скрыто, а темп задаёшь ты из `/quiz desk`.",
    "",
    "Подойдёт Word, Excel, презентация, PDF или обычный текст. Проще всего — по вопросу на строку:",
    "```",
    "Как называется столица Франции? Париж",
    "В какой стране находится Янгон? Мьянма | Бирма",
    "```",
    "`/quiz check` покажет, как прочитан файл, и даст чистовик для правки. Укажи `language`, и ответы будут проверяться на этом языке.",
  ].join("\n"),
  cluesForParis: "Подсказку задаёт параметр `difficulty`. Вот она для слова Paris:",
  privacyNote: [
    "Как только ты сыграешь, я сохраню твои ID, имя, ответы и результаты — только для этого сервера. Другие участники видят твоё имя и результаты, а ведущий игры — ещё и ответы.",
    "Чат я читаю только в канале, где идёт квиз, и не храню сообщений, которые не были ответами.",
    "`/quiz forget` сотрёт твои данные.",
  ].join("\n"),

  // The packs that are built from data
  flagsTitle: "Флаги",
  whoseFlag: "Флаг какой страны на картинке?",
  currenciesTitle: "Валюты",
  whichCurrency: (country) => `${country}: какая валюта в этой стране?`,

  // Trouble in a channel
  theQuestion: (number) => `вопрос ${number}`,
  theReveal: (number) => `ответ на вопрос ${number}`,
  thePodium: "итоги",
  someCard: "одну из карточек",
  isSkipped: "Он пропущен и никому не засчитывается.",
  noPointLost: (command) => `Все баллы на месте: таблица есть в ${command}.`,
  cannotSave:
    "⏸️ Сейчас не получается сохранить счёт, поэтому квиз приостановлен. Он продолжится сам, как только получится, и баллы не пропадут.",
  cannotHear:
    "⏸️ Связь с Дискордом пропала, поэтому квиз приостановлен. Он продолжится сам, как только она вернётся, и баллы не пропадут.",
  lostChat: "🔇 Я больше не могу читать чат. Теперь нажимай **Ответить** под вопросом.",
  couldNotPost: (card, outcome) => `⚠️ Не удалось опубликовать ${card}. ${outcome}`,
  didNotStart: (quiz, reason) => `Квиз ${quiz} не начался. ${reason} Потом запусти его снова.`,
  isOnHold: (quiz, reason, minutes) =>
    `Квиз ${quiz} приостановлен. ${reason} Если исправить это в течение ${ofMinutes(minutes)}, он продолжится сам, а иначе завершится с сохранением счёта.`,
  hasEnded: (quiz, scores, reason) =>
    `Квиз ${quiz} завершён: я не могу туда писать. ${scores} ${reason}`,
  gaveWay: (quiz) =>
    `${quiz} ещё не начался и уступил место запланированному квизу. Запусти его снова, когда тот закончится.`,
  nobodyHadPlayed: "Никто не успел сыграть.",
  scoresAreNight: (number) => `Счёт сохранён в \`/quiz history\` как игра ${number}.`,
  couldNotPostOf: (card, quiz, reason, outcome) =>
    `Не удалось опубликовать ${card} в квизе ${quiz}. ${reason} ${outcome}`,
  pictureWasRefused: (number, quiz) =>
    `Дискорд не принял адрес картинки к вопросу ${number}, поэтому в квизе ${quiz} он идёт без неё. Если без картинки никак, после закрытия сними его через \`/quiz review\`.`,
  wentWithoutFiles: (quiz, reason) =>
    `Карточка квиза ${quiz} вышла без картинки или звука. ${reason}`,
  gameMetBug: (quiz) =>
    `В квизе ${quiz} у меня что-то сломалось, причина — в журнале бота. Если квиз завис, попробуй \`/quiz next\`, а \`/quiz stop\` завершит его с сохранением счёта.`,
  mediumIsDamaged: "Картинка или звук повреждены в хранилище бота.",
  uploadsAreLimited:
    "Дискорд ограничил загрузку файлов на этом сервере, и права тут не помогут. Владелец сервера может попросить поддержку Дискорда снять ограничение.",
  uploadFailed: "Не удалось загрузить файл: соединение бота слишком медленное или оборвалось.",
  blockedByAutoMod: "Сообщение заблокировано Автомодом сервера.",
  harmfulLink: "Дискорд считает ссылку в сообщении опасной.",
  channelIsDeleted: "Канал удалён.",
  threadIsLocked: "Ветка заблокирована. Разблокируй её или выбери другой канал.",
  threadIsClosed: "Ветка закрыта. Открой её или выбери другой канал.",
  cannotSeeChannel:
    "Я не вижу канал. Если это приватная ветка, упомяни меня там, чтобы добавить. Иначе попроси администратора дать моей роли право «Просмотр канала».",
  mayNotPost:
    "Мне нельзя туда писать. Попроси администратора дать моей роли права «Отправлять сообщения», «Встраивать ссылки» и «Прикреплять файлы». Для ветки нужно «Отправлять сообщения в ветках», и она не должна быть заблокирована.",
  refusedWithCode: (code) => `Дискорд ответил отказом с кодом ${code}.`,
  myFault: "Это моя ошибка, она записана в журнал бота.",

  // Other errors
  viewChannel: "«Просмотр канала»",
  embedLinks: "«Встраивать ссылки»",
  readMessageHistory: "«Читать историю сообщений»",
  sendMessages: "«Отправлять сообщения»",
  sendInThreads: "«Отправлять сообщения в ветках»",
  connect: "«Подключаться»",
  lacksPermissions: (permissions) =>
    `Чтобы вести здесь квиз, мне не хватает прав: ${permissions}. Попроси администратора выдать их моей роли в настройках канала и начни снова.`,
  mayNotAttach:
    "В этом квизе есть картинки или звуки, а без права «Прикреплять файлы» мне их не отправить. Попроси администратора выдать его моей роли в настройках канала и начни снова.",
  slowmode: (seconds) =>
    `⚠️ В канале включён медленный режим (${countSeconds(seconds)}), и игрок, который только что писал, может не успеть ответить. Выключи режим в настройках канала или начни с \`answers: private\`.`,
  cannotPing: (role) =>
    `⚠️ Я не могу упомянуть роль ${role}, и уведомлений о напоминаниях она не получит. Разреши в её настройках всем упоминать её или дай моей роли право «Упоминание \`@everyone\`, \`@here\` и всех ролей».`,
  notHostedByDiscord: "Файл лежит не в Дискорде, поэтому я его не скачиваю. Прикрепи его ещё раз.",
  cannotDownload: (cause) => `Не удалось скачать файл: ${cause}. Прикрепи его ещё раз.`,
  onlyManagers: "Это может сделать только участник с правом «Управлять сервером».",
  onlyHostRole:
    "На этом сервере квизы запускают только участники с ролью ведущего или правом «Управлять сервером». Попроси кого-нибудь из них.",
  onlyHostOrRole: (host) =>
    `Это может сделать только ведущий (${host}) либо участник с ролью ведущего или правом «Управлять сервером».`,
  onlyHost: (host) =>
    `Это может сделать только ведущий (${host}) или участник с правом «Управлять сервером».`,
  slowDown: (seconds) => `Чуть помедленнее, пожалуйста. Попробуй через ${forSeconds(seconds)}.`,
  quizIsOver: "Этот квиз окончен. Его счёт — в /quiz history.",
  noQuizHere: "В этом канале квиз не идёт. Начать новый: /quiz start. Прошедшие: /quiz history.",
  notABot: "Выбери человека, а не бота.",
  storeIsDown:
    "Хранилище результатов сейчас недоступно, поэтому закончить не удалось. Ничего не потеряно. Попробуй чуть позже.",
  diskIsFull:
    "На диске бота для этого нет места, поэтому ничего не изменилось. Попробуй файл поменьше или попроси владельца бота освободить место.",
  unexpected:
    "У меня что-то сломалось, и сделать это не удалось. Попробуй чуть позже. Если повторится, причина — в журнале бота.",
  unknownCommand: "Не знаю такой команды. Список — в /quiz help.",
  onlyInServers: "В квизы играют в каналах сервера.",
  nightIsBeingCleaned:
    "Из этой игры сейчас стираются данные игрока. Попробуй через несколько минут.",
  quizIsDeleted: "Этот квиз удалён.",
  membersMediaAreFull: (mebibytes) =>
    `В идущих, сохранённых и запланированных квизах одного участника может быть до ${mebibytes} МиБ картинок и звуков, и этот уже не помещается. Освободи место через /quiz remove или /quiz schedules.`,
  mediaJustRemoved: "Картинки или звуки этого квиза только что удалили. Попробуй ещё раз.",
  noSuchNight: (number) => `В истории сервера нет игры ${number}.`,
  nightIsBeingPosted: "Эта игра ещё публикуется. Попробуй чуть позже.",
  serverIsFull: (mebibytes) =>
    `Сервер может хранить до ${mebibytes} МиБ вопросов, картинок и звуков, и этот квиз уже не помещается. Управляющий может освободить место через /quiz remove или /quiz-admin delete-night.`,
  hostIsFull: (mebibytes) =>
    `В идущих квизах одного ведущего может быть до ${mebibytes} МиБ вопросов, и этот уже не помещается. Дождись конца одного из своих.`,
  damagedRecord: (key) =>
    `Запись ${key} повреждена и оставлена как есть. Восстанови её из резервной копии.`,
  dataIsBeingErased:
    "Данные о квизах этого сервера сейчас стираются. Попробуй, когда это закончится.",
  erasingWaits: "Бот перезапускается. Он сотрёт остальное, когда вернётся.",
  notRunningNow: "Этот квиз сейчас не идёт, так что это не сработало. Попробуй чуть позже.",
  youSitOut:
    "Твои данные стёрли по твоей просьбе во время этого квиза, так что из него ты выбываешь. В следующем сыграть можно.",

  // Checking a file
  textKind: "текст",
  choiceKind: "один вариант",
  orderKind: "порядок",
  selectKind: "несколько вариантов",
  nearestKind: "ближайшее число",
  somePartsKind: (asked, all) => `части (нужно ${asked} из ${all})`,
  allPartsKind: (all) => `части (все ${all})`,
  pictureShown: "картинка",
  soundShown: "звук",
  pictureAtReveal: "картинка при показе ответа",
  soundAtReveal: "звук при показе ответа",
  rounds: "Раунды",
  kindsAndPoints: "Типы и баллы",
  problems: "⚠️ Проблемы",
  worthALook: "Стоит проверить",
  seeAttachedReport: "Полный список — в приложенном отчёте.",
  tieBreakRule:
    "Только при ничьей за первое место, только для тех, кто его делит, и не в терминале. Баллов не даёт",
  noRound: "Вне раундов",
  tieBreakWorth: "тай-брейк",
  withMedia: (media) => `есть ${media}`,
  fileSummary: (questions, problems, format) =>
    `${countQuestions(questions)} для игры и ${countProblems(problems)}. Формат: ${format}.`,
  writtenIn: (language) => `Язык: ${language}.`,
  languageIsUnknown:
    "Язык определить не удалось, поэтому действует язык, заданный для сервера, а без него английский.",
  copyTooLarge:
    "Чистовик слишком велик для Дискорда. `quiznight convert` создаст его на твоём компьютере.",
  tidyCopyNote:
    "📝 Чистовик — это квиз, каким я его вижу. В строках с `//` в начале сказано, что пропущено или под сомнением. Поправь его в любом редакторе и прикрепи вместо исходного файла.",
  copyLacksMedia:
    "Картинки и звуки слишком велики, чтобы отправить их вместе с ним. `quiznight convert` создаст полный .zip на твоём компьютере.",
  fileIsGone: "Этого файла у меня больше нет. Прикрепи его к /quiz check ещё раз.",
  copyOnlyForOwner: (quiz, owner) =>
    `В чистовике видны ответы квиза ${quiz}, поэтому получить его может только владелец (${owner}) или участник с правом «Управлять сервером».`,
  doubtComment: (problem) => `Под сомнением: ${problem}`,

  // Files that are refused whole
  fileIsBinary: "В файле двоичные данные, а не текст. Сохрани квиз как .txt.",
  fileIsLatex: "Это файл LaTeX. Прикрепи собранный из него PDF или набери вопросы в файле .txt.",
  fileIsPicture: "Это картинка. Набери вопросы в файле .txt, .docx или .xlsx.",
  fileIsOldOffice:
    "Это старый файл .xls, .doc или .ppt либо файл с паролем. Сохрани его как .xlsx, .docx или .pptx без пароля.",
  fileIsRtf: "Это документ RTF. Сохрани его как .docx или обычный .txt.",
  fileIsWebPage: "Это веб-страница или XML. Скопируй вопросы в файл .txt, .docx или .xlsx.",
  fileIsArchive: "Это сжатый архив. Распакуй его и возьми квиз оттуда.",
  fileTooLarge: "Файл больше допустимых 10 МиБ. Раздели его на квизы поменьше.",
  mediaTooLarge:
    "Квиз с картинками и звуками может весить до 50 МиБ, а после распаковки — до 100 МиБ. Этот больше: уменьши их или раздели квиз.",
  unpacksTooLarge:
    "После распаковки файл больше допустимых 50 МиБ. Сохрани квиз как .csv или .txt либо раздели его.",
  tooManyQuestions: "В файле больше допустимых 200 000 вопросов. Раздели его на квизы поменьше.",
  nestedTooDeep: (levels) =>
    `В файле больше ${genitive("уровня", "уровней")(levels)} вложенности, а квизу столько не нужно. Выгрузи его заново простым списком вопросов.`,
  tooManyEntries: (most) =>
    `В этом архиве больше ${genitive("файла", "файлов")(most)}, а квизу столько не нужно. Сохрани квиз как .csv или .txt.`,
  zipHasPassword: "Архив защищён паролем. Сделай его без пароля.",
  zipHasSeveral: (names) =>
    `В архиве несколько файлов, похожих на квиз, например ${names}. Оставь один, с его картинками и звуками.`,
  zipHasNoQuiz: "В архиве нет файла с квизом. Положи его рядом с картинками и звуками.",
  fileHasPassword: "Файл защищён паролем. Сохрани его без пароля.",
  binaryWorkbook: "Это двоичная книга Excel. Сохрани её как .xlsx.",
  zipInZip: "Это архив в архиве. Прикрепи внутренний.",
  damagedOfficeFile: (cause) =>
    `Этот документ или .zip повреждён (${cause}). Открой его и сохрани заново.`,
  tooManyPages: (most) =>
    `В PDF может быть не больше ${genitive("страницы", "страниц")(most)}. Раздели его.`,
  pdfHasPassword: "PDF защищён паролем. Сохрани его без пароля.",
  damagedPdf: (cause) => `Этот PDF повреждён (${cause}). Сохрани его заново.`,
  pdfIsScan:
    "Этот PDF — скан: на страницах картинки, а не текст. Прикрепи исходный файл или набери вопросы в файле .txt.",
  damagedJson: (line, cause) =>
    `Это JSON с ошибкой в строке ${line}: ${cause}. Исправь его или выгрузи заново.`,
  damagedYaml: (cause) => `Это YAML с ошибкой: ${cause}. Исправь его или выгрузи заново.`,
  emptyFile: (howToWrite) => `Файл пуст. ${howToWrite}`,
  noPlayableQuestion: (...lines) => ["В файле нет вопросов, годных для игры.", ...lines].join("\n"),
  howToWrite: "Пиши по вопросу на строку, например: Как называется столица Франции? Париж",
  tooCostlyToRead: (name, seconds, mebibytes) =>
    `На чтение файла ${name} уходит больше ${ofSeconds(seconds)} или ${mebibytes} МиБ памяти. Раздели его на квизы поменьше или сохрани как .csv или .txt.`,
  readerWasStopped: (name) =>
    `Машина, на которой работает бот, прервала чтение файла ${name}. Насколько я знаю, дело не в файле. Попробуй ещё раз чуть позже.`,
  readerCrashed: (name) =>
    `Что-то в файле ${name} сломало программу чтения, скорее всего повреждённая картинка. Сохрани файл заново и попробуй ещё раз.`,
  machineIsBusy: (name) =>
    `Машина, на которой работает бот, сейчас слишком занята, чтобы прочитать файл ${name}. Попробуй через несколько минут.`,

  // A picture or a sound that cannot be played. It is named in the genitive, and each lack is a clause of its own.
  nameIsAmbiguous: "в архиве несколько таких файлов. Укажи и папку",
  pastedSound: "вставленного звука",
  pastedPicture: "вставленной картинки",
  namedSound: (name) => `звука ${name}`,
  namedPicture: (name) => `картинки ${name}`,
  tooManySounds: (most) => `можно добавить не больше ${genitive("звука", "звуков")(most)}`,
  tooManyPictures: (most) => `можно добавить не больше ${genitive("картинки", "картинок")(most)}`,
  notAskedWithout: (medium, lack) => `вопрос пропущен из-за ${medium}: ${lack}.`,
  playedWithout: (medium, lack) => `вопрос идёт без ${medium}: ${lack}.`,
  pictureIsDamaged: "файл повреждён, или я не читаю такой формат. Сохрани его как .png или .jpg",
  soundIsDamaged: "файл повреждён, или я не читаю такой формат. Сохрани его как .mp3",
  soundHasNoPlayer: (codec) =>
    `звук закодирован в ${codec}, а Дискорд такое не проигрывает. Сохрани его как .mp3`,
  pictureIsCovered:
    "часть картинки скрыта так, что я не могу это повторить. Вставь снимок экрана с тем, что должны увидеть игроки",
  addressCannotBeCut: "файл по ссылке нельзя обрезать. Положи его в .zip вместе с квизом",
  isPastMediaLimit: "картинки и звуки квиза вышли за предел в 100 МиБ",
  isNotInFile: "в файле такого нет",
  isMissing: "файл не найден. Положи его в .zip вместе с квизом или дай ссылку https",
  wrongPictureType: (type) => `формат ${type} не подходит. Сохрани файл как .png или .jpg`,
  tooManyPixels: (width, height, millions) =>
    `размер ${width} на ${height}, а предел — ${millions} млн пикселей`,
  soundTooLong: (minutes) =>
    `файл больше 10 МиБ или длиннее ${ofMinutes(minutes)}. Укажи после его имени нужный отрывок, например 0:42-0:57`,
  noSuchPart: "такого отрывка в записи нет",

  // A file's problems. Most are faults, which follow the dash of `quotedFault`.
  bracketIsName: (inside) =>
    `засчитывается и ${inside}: текст в скобках принят за второе название.`,
  noSuchLanguage: "не называет известный язык. Укажи код из двух букв, например `ru`.",
  numberIsAmbiguous: (number) =>
    `имеет ответ ${number}: это могут быть тысячи или дробь, и он принят за тысячи. Запиши тысячи без знака или добавь к дроби ещё один 0.`,
  instructionNotFollowed: (said) =>
    `содержит рядом с ответом «${said}». Похоже на указание, которое судья не может выполнить. Перечисли верные ответы через |.`,
  bracketIsRemark: (inside) =>
    `отдельно ${inside} не засчитывается: текст в скобках принят за пояснение.`,
  isGarbled:
    "буквы искажены, как при смешении двух кодировок. Набери их заново и сохрани файл в UTF-8.",
  holdsMarkup: "здесь есть разметка, и игроки её увидят.",
  namesFile:
    "упомянут файл, но показан он не будет. Вынеси его на отдельную строку после Picture: или Sound:.",
  linksToPage:
    "здесь ссылка на страницу: игрокам придётся её открыть, и там может быть ответ. Дай саму картинку или звук.",
  addressHoldsAnswer: "ссылка выдаёт ответ. Положи саму картинку или звук в .zip вместе с квизом.",
  lacksMedium: "речь о картинке или звуке, но их нет.",
  holdsAnswer: "похоже, в тексте есть ответ на этот или другой вопрос.",
  holdsChoices: "похоже, варианты попали в текст вопроса. Вынеси каждый на свою строку.",
  answerHasLabel: "ответ начинается с пометки, и игрокам пришлось бы её набирать.",
  letterWithoutChoices: "в ответе буква, но вариантов нет.",
  answerIsSentence:
    "в ответе целое предложение, его никто не наберёт. Оставь только главные слова.",
  answerIsOdd: "ответ не похож на ответ.",
  mayBeHeading: "всего слово-два среди вопросов: возможно, это заголовок или вариант.",
  isUnlikeOthers: "вопрос записан не так, как остальные. Проверь его ответ.",
  takenAsTitle: (lines) =>
    `Текст над первым вопросом (${countLines(lines)}) принят за заголовок или правила и в игру не идёт.`,
  moreProblems: (problems) => `Список неполный: есть ещё ${countProblems(problems)}.`,
  partsNotListed:
    "нужно назвать несколько частей, но в ответе они не перечислены. Раздели их знаком «;». Иначе это будет обычный вопрос.",
  orderNotListed:
    "нужен порядок, но в ответе не каждый пункт назван ровно раз. Раздели их знаком «;». Иначе это будет обычный вопрос.",
  selectLacksChoices: "нужно выбрать все верные варианты, но их нет. Это будет обычный вопрос.",
  nearestIsNoNumber: "нужно ближайшее число, но в ответе не число. Это будет обычный вопрос.",
  answerWithoutQuestion: "ответ без вопроса.",
  questionTooLong: "вопрос длиннее допустимых 1000 символов.",
  hasNoAnswer: "нет ответа.",
  answerTooLong: "ответ длиннее допустимых 300 символов.",
  tooManyChoices: (most) => `можно дать не больше ${genitive("варианта", "вариантов")(most)}.`,
  secondsOutOfRange: (least, most) =>
    `время будет обычным для игры: своё должно быть от ${least} до ${ofSeconds(most)}.`,
  pointsOutOfRange: (points) =>
    `вопрос стоит ${countPoints(points)}: его баллы должны быть числом от 0 до 10 000.`,
  whatIsThis: "Что это?",
  tieBreakRound: "Тай-брейк",
  quotedFault: (text, fault) => `«${text}» — ${fault}`,
  onSheet: (sheet, problem) => `на листе «${sheet}»: ${problem}`,
  atRow: (number, problem) => `Строка ${number}: ${problem}`,
  atSlide: (number, problem) => `Слайд ${number}: ${problem}`,
  atPage: (number, problem) => `Страница ${number}: ${problem}`,
  atLine: (number, problem) => `Строка ${number}: ${problem}`,
  typeHasNoAnswer: (type) => `у вопросов типа ${type} нет верного ответа.`,
  noRightChoice: "не указано, какой вариант верный.",
  answerIsNoChoice: (answer) => `ответа ${answer} нет среди вариантов.`,
  keyIsUnclear: (answer, other) =>
    `верным считается ответ ${answer}, хотя запись можно понять и как ${other}.`,
  noAnswerColumn:
    "нет столбца с верным ответом, поэтому засчитываются все пронумерованные. Для надёжности добавь шапку, например «Вопрос, Ответ, Неверный ответ».",
  restTakenAsWrong:
    "следующая ячейка принята за ответ, а остальные — за неверные варианты. Для надёжности добавь шапку, например «Вопрос, Ответ, Неверный ответ».",
  restLeftOut:
    "следующая ячейка принята за ответ, а остальные пропущены. Для надёжности добавь шапку, например «Вопрос, Ответ, Неверный ответ».",
  jsonWasMended: "здесь ошибка в JSON, прочитано как получилось. Проверь вопросы с этого места.",
  emptySheet: "на этом листе нет вопросов, он пропущен.",
  notAQuestion: "это не вопрос с ответом.",
  aboveHeader: "текст над шапкой таблицы, он пропущен.",
  noAnswerBeside: "рядом нет ответа.",
  tooManyCells: (separator) =>
    `ячеек больше, чем столбцов в таблице. Возьми текст со знаком «${separator}» в прямые кавычки.`,
  notInColumn: "текст не в столбце вопросов.",
  entryWithoutQuestion: (number) => `в записи ${number} нет вопроса.`,
  noListOfQuestions: "здесь нет списка вопросов с ответами.",
  essayQuestion: "это вопрос-эссе, сыграть его нельзя.",
  matchingQuestion: "это вопрос на соответствие, сыграть его нельзя.",
  noBraces: "нет ответов в фигурных скобках.",
  farTooLong: "слишком длинный текст.",
  notKeyAndValue: "запись не в виде «Ключ: значение».",
  noAnswerAfterStar: "нет ответа после звёздочки.",
  noAnswerAfterBacktick: "нет ответа после обратного апострофа.",
  noAnswerAfterSeparator: "нет ответа после разделителя вроде --- или табуляции.",
  noAnswerAfterCaret: "нет ответа в строке, которая начинается с ^.",
  answerAmongNoChoices: "ответа нет среди вариантов.",
  tooLongOrDeep: "слишком длинный текст или слишком глубокая вложенность.",
  notRedEntry:
    "нужны вопрос, двоеточие и список ответов. Вопрос с двоеточием внутри возьми в прямые кавычки.",
  amongAnswers: "текст стоит среди ответов и пропущен.",
  answerFitsNoQuestion: "этот ответ не подходит ни к одному вопросу.",
  answerWithoutNumber: "текст стоит среди ответов, но без номера.",
  choicesLackAnswer: "строки ниже похожи на варианты, но ответа среди них нет.",
  firstLineIsAnswer: "ниже несколько строк, за ответ принята первая.",
  noChoiceIsMarked: "варианты есть, но верный не отмечен.",
  answerWithoutSound:
    "это ответ без звука. Добавь вопрос и строку Sound:, а квиз положи в .zip вместе с записью.",
  amongRules: "текст стоит среди правил и в игру не идёт.",
  repeatsQuestion: (line) => `повтор вопроса из строки ${line}.`,
  containsOwnAnswer: "в вопросе есть его же ответ.",
};
