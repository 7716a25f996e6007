// Everything that the bot says in Discord. The other catalogues have the same keys.
import { grammarOf } from "./grammar.ts";

const { count, figure, formats } = grammarOf<"one">("en-GB");

const countAnswers = (amount: number) => count(amount, { one: "# answer", other: "# answers" });
const countGuesses = (amount: number) => count(amount, { one: "# guess", other: "# guesses" });
const countHours = (amount: number) => count(amount, { one: "# hour", other: "# hours" });
const countLines = (amount: number) => count(amount, { one: "# line", other: "# lines" });
const countMinutes = (amount: number) => count(amount, { one: "# minute", other: "# minutes" });
const countMoreAnswers = (amount: number) =>
  count(amount, { one: "# more answer", other: "# more answers" });
const countMorePlayers = (amount: number) =>
  count(amount, { one: "# more player", other: "# more players" });
const countMoreProblems = (amount: number) =>
  count(amount, { one: "# more problem", other: "# more problems" });
const countNights = (amount: number) => count(amount, { one: "# night", other: "# nights" });
const countPlayableQuestions = (amount: number) =>
  count(amount, { one: "# playable question", other: "# playable questions" });
const countPlayers = (amount: number) => count(amount, { one: "# player", other: "# players" });
const countPoints = (amount: number) => count(amount, { one: "# point", other: "# points" });
const countProblems = (amount: number) => count(amount, { one: "# problem", other: "# problems" });
const countQuestions = (amount: number) =>
  count(amount, { one: "# question", other: "# questions" });
const countRightAnswers = (amount: number) =>
  count(amount, { one: "# right answer", other: "# right answers" });
const countRows = (amount: number) => count(amount, { one: "# row", other: "# rows" });
const countSeconds = (amount: number) => count(amount, { one: "# second", other: "# seconds" });
const countWins = (amount: number) => count(amount, { one: "# win", other: "# wins" });

export const en = {
  ...formats,
  languageName: "English",
  countNights,
  countPlayers,
  countPoints,
  countQuestions,
  countRightAnswers,
  countRows,
  countWins,

  // The commands and their options, as Discord lists them. At most 100 characters each.
  aboutHouse: "Explore the Haunted House, a text adventure that only you see",
  aboutHouseCommand: "Something to do, such as: examine gate",
  aboutQuiz: "Host and play quiz nights",
  aboutAdmin: "Manage this server's quiz nights",
  aboutOrder: "Random or as in the file. By default, a quiz with numbers or rounds keeps its order",
  aboutAnswers: "Typed in chat (default), or given privately by button",
  aboutSpelling: "Forgiving of slips and short forms (default), or exact",
  aboutScoring: "A point each (default), or more for speed",
  aboutPace: "On a timer (default), or waiting for your /quiz next",
  aboutQuestions: "How many to ask (default: all of a file of up to 100, else 20)",
  aboutSeconds: "Time to answer each question (default: 25)",
  aboutGap: "Seconds before the first question and between questions (default: 6)",
  aboutDifficulty: "What the clue shows, here for Paris (default: 3)",
  aboutTeams: "Play in teams (default: no)",
  aboutPeriod: "Which nights count (default: this season)",
  aboutSeason: "An earlier season's number",
  aboutRole: "The role. Leave it out for none",
  aboutDefaults: "Set the options that a quiz starts with",
  aboutReset: "Drop the defaults that were set before",
  aboutDeleteNight: "Delete a night from the history and the league",
  aboutNightToDelete: "Its number",
  aboutErase: "Erase all that the bot has stored for this server",
  aboutHostRole: "Let only this role and managers start and control quizzes",
  aboutNewSeason: "Crown this season's champion here, and start the next",
  aboutQuizRole: "Ping this role in reminders",
  aboutSettings: "Show this server's settings",
  aboutTimezone: "Set the time zone in which times are read",
  aboutZone: "Such as Europe/London",
  aboutWinnerRole: "Pass this role to the winner of the latest league night",
  aboutCheck: "See privately how a file is read, before the night",
  aboutFile: "Your quiz. Most members can upload 10 MiB",
  aboutDesk: "Open your private panel for running this channel's quiz",
  aboutExport: "Get the standings, the nights or a night's answers as CSV",
  aboutWhatToExport: "What to export (default: standings and nights)",
  aboutNightToExport: "One night's number. It adds a grid of players by questions",
  aboutForget: "Erase your id, name and answers from this server's quiz data",
  aboutHelp: "Explain how to host and play",
  aboutHistory: "Show this server's past quiz nights",
  aboutNightToOpen: "Open this night's standings",
  aboutWhoseNights: "List only this player's nights",
  aboutLeaderboard: "Show the league table, and your place",
  aboutNext: "Close the question now, or ask the next",
  aboutPacks: "List the bundled quizzes and this server's saved ones",
  aboutPause: "Stop the clock of this channel's quiz",
  aboutPlay: "Start a quick race of ten questions, outside the league",
  aboutPackToRace: "A bundled or saved quiz (default: a mix)",
  aboutPractice: "Go through the questions you missed, privately",
  aboutRemove: "Remove a saved quiz from this server's library",
  aboutQuizToRemove: "The saved quiz",
  aboutResume: "Go on after a pause",
  aboutReview: "Accept a refused answer, or void a question",
  aboutQuestionToReview: "Its number (default: the last that closed)",
  aboutNightToReview: "A finished night's number (default: this quiz, or your last)",
  aboutSave: "Keep a file in this server's library, to start by name",
  aboutName: "Its name (default: the file's)",
  aboutOpen: "Let anyone start it, and so see its answers (default: no)",
  aboutSchedules: "List the scheduled quizzes, or cancel one",
  aboutScore: "Show the scores of this channel's quiz, and your place",
  aboutStart: "Start a quiz in this channel, now or later",
  aboutFileToPlay: "Your quiz. Only you see it. Most members can upload 10 MiB",
  aboutPack: "A bundled or saved quiz",
  aboutStyle:
    "classic: first reply counts. race: first right answer wins. pub: teams, at your pace",
  aboutTitle: "What to call the night (default: the file's own title or name)",
  aboutLeague: "Count this night in the league table (default: yes)",
  aboutAt: "A later time: 20:00, friday 8pm, in 2h or 2027-03-05T20:00",
  aboutWeekly: "Repeat a pack every week at that time",
  aboutStats: "Show a player's nights, wins, accuracy, streak and trend",
  aboutWhoseStats: "Whose (default: yours)",
  aboutStop: "End this channel's quiz and keep its scores",
  aboutTeam: "Join or found a team, or see yours and its answer",
  aboutTeamName: "The team to join or found",
  pickSeason: "this season",
  pickMonth: "this month",
  pickStandings: "standings",
  pickNights: "all nights",
  pickAnswers: "every typed answer of a night",
  aboutGameLanguage:
    "Of the cards and the answers (default: the server's cards, and the quiz's own language)",
  aboutLanguage: "Set the language of this server's cards",
  aboutServerLanguage: "Leave it out to follow Discord",
  allTimeChoice: "all time",

  // The opening card, and rounds
  firstAnswerCounts: "☝️ Only your first answer counts.",
  firstRightTakesIt: (guesses: number) =>
    `🏁 The first right answer takes it. You have ${countGuesses(guesses)}.`,
  lastAnswerCounts: "✏️ You can change it until the question closes.",
  joinTeamFirst: "👥 Join a team first: it gives one answer for all.",
  beQuick: "⚡ Be quick: points fall from 1,000 to 500.",
  clueGrows: "🔎 The clue grows as the points fall.",
  howToChat: "💬 To chat, start with // and a space.",
  chatIsChat: "💬 Chat is just chat.",
  typeYourAnswer: "⌨️ Type your answer in this channel.",
  pressAnswer: "🔒 Press **Answer** under a question.",
  teamsAre: (teams: string) => `Teams: ${teams}`,
  hostStarts: "The host starts when the teams are ready.",
  firstQuestionComes: (soon: string) => `The first question comes ${soon}.`,
  nightWith: (host: string) => `🎤 Quiz night with ${host}`,
  onlyInEnglish: "🌐 This pack exists only in English, so answer in English.",
  judgedIn: (language: string) => `🌐 Answers are judged in ${language}.`,
  exactAnswerNeeded: "✍️ The exact answer is needed.",
  tieBreakIfNeeded: "a tie-break if needed",
  secondsEach: (seconds: number) => `${countSeconds(seconds)} each`,
  clueShows: (shows: string) => `clue: ${shows}`,
  spellingIsForgiven: "spelling is forgiven",
  joinTeam: "Join a team",
  endGame: "End the game",
  tieBreakBegins: (names: string) =>
    `⚔️ ${names} share first place. Only they can answer, until one leads. No points are added.`,
  roundOf: (number: number, all: number) => `Round ${number} of ${all}`,
  standingsAfter: (round: string) => `📊 Standings after ${round}`,
  nobodyAnsweredYet: "Nobody has answered yet.",
  unnamedRound: "Questions",
  numberedRound: (number: string) => `Round ${number}`,
  doublePoints: "Double points",
  triplePoints: "Triple points",
  pointsTimes: (factor: number) => `Points times ${figure(factor)}`,
  showsNothing: "nothing",
  showsDashes: "a dash a letter",
  showsEnds: "first and last letter",
  showsTwo: "two random letters, in place",
  showsShuffled: "all letters, shuffled",
  showsAny: "any of 1 to 5, drawn anew for each question",

  // Questions, answers and reveals
  questionOf: (number: number, all: number) => `Question ${number} of ${all}`,
  tieBreak: (number: number) => `Tie-break ${number}`,
  taken: (parts: string) => `🧩 Taken: ${parts}`,
  worth: (points: number) => `Worth ${countPoints(points)}`,
  guessesEach: (guesses: number) => `${countGuesses(guesses)} each`,
  oneGuessEach: "One guess each",
  haveAnswered: (amount: number) => `${figure(amount)} answered`,
  answer: "Answer",
  myTeam: "My team",
  onlyTheyAnswer: (names: string) => `⚔️ Only ${names} can answer.`,
  cardIsClosed: "🔒 Closed",
  deadline: (soon: string, seconds: number) => `⏳ ${countSeconds(seconds)} · Deadline: ${soon}`,
  cardIsPaused: "⏸️ Paused",
  pictureNotShown: "🖼️ Discord would not show this question's picture.",
  hadIt: (right: number, all: number) => `${figure(right)} of ${figure(all)} had it:`,
  nobodyHadIt: "Nobody had it.",
  partMarks: (names: string) => `🧩 **Part marks:** ${names}`,
  spotOn: "spot on",
  offBy: (distance: string) => `off by ${distance}`,
  guessNumberWithin: (distance: string) =>
    `🎯 Answer with a number. The closest guess is right, and so is any within ${distance}.`,
  guessNumber: "🎯 Answer with a number. The closest guess is right.",
  giveInOrder: (items: number) =>
    `🔀 Give all ${items} in the right order, in one answer: their letters will do.`,
  nobody: "nobody",
  nameOne: "Name one. Only the first that you name counts.",
  nameAny: (asked: number) => `Name any ${asked} in one answer, in any order.`,
  nameBoth: "Name both in one answer, in any order.",
  nameAll: (asked: number) => `Name all ${asked} in one answer, in any order.`,
  eachEarnsItsShare: (asked: number) => `Each earns its share, and only your first ${asked} count.`,
  hadItAll: (right: number, all: number) => `${figure(right)} of ${figure(all)} had it all:`,
  pickAllTask: "☑️ Pick all that are right and no other, in one answer: their letters will do.",
  pickAll: "Pick all that are right",
  clue: (clue: string) => `Clue: ${clue}`,
  pressPlay: (seconds: number) => `🔊 Press play on the clip: ${countSeconds(seconds)}.`,
  listenToClip: (link: string) => `🔊 [Listen to the clip](<${link}>)`,
  tooLate: "⌛ That came after the question closed, so it did not count.",
  sentInPause: "⏸️ The quiz is paused, so that did not count. Answer again once it resumes.",
  youAreNotTied: "⚔️ A tie-break is only for those who share first place, so that did not count.",
  youHaveLooked: "👀 You have looked at the answers, so you are out of this night's scoring.",
  noNumber: "🎯 I read no number in that, so it did not count. You can still answer.",
  youAnsweredAlready: (answer: string) =>
    `You have already answered ${answer}. Only the first answer counts.`,
  teammateAnsweredAlready: (name: string, answer: string) =>
    `${name} has already answered ${answer} for your team. Only the first answer counts.`,
  guessMissed: (left: number) =>
    `❌ That takes nothing. You have ${countGuesses(left)} left for this question.`,
  answerIsReplaced: (name: string, answer: string) =>
    `${name} answered ${answer} just after you, and the last answer counts.`,
  answerIsIn: (answer: string) => `📨 Your answer is in: ${answer}`,
  youMayChangeIt: "You can change it until the question closes.",
  yourAnswerPart: (part: number) => `Your answer, part ${part}`,
  yourAnswer: "Your answer",
  emptyAnswer: "That was empty, so it did not count. You can still answer.",
  questionHasClosed: "🔒 That question has closed.",
  replacesAnswer: (name: string, answer: string) => `This replaces ${name}'s answer: ${answer}`,
  tookIt: (name: string, seconds: number) => `🏁 ${name} took it in ${figure(seconds)} s`,
  rightButLater: (names: string) => `⏱️ Right too, but later: ${names}`,
  hostAlsoAccepts: (host: string, answers: string) => `⚖️ ${host} also accepts: ${answers}`,
  nobodyAnswered: "Nobody answered.",
  tieBreakAnswer: (title: string) => `${title}: the answer`,
  answerTitle: (number: number) => `Answer ${number}`,
  scores: "Scores",
  moreInScore: (amount: number) => `${amount} more in /quiz score`,
  hostGoesOn: "The host goes on with /quiz next",
  closedBy: (name: string) => `Closed by ${name}`,
  alsoAccepted: (answers: string) => `Also accepted: ${answers}`,
  questionIsVoid: "This question is void, and counts for nobody.",

  // Between the cards
  hasLooked: (name: string) =>
    `👀 ${name} has looked at the answers, and is out of this night's scoring.`,
  quizIsPaused: (name: string) =>
    `⏸️ Paused by ${name}. The clock is stopped, and no answer is taken until the quiz resumes.`,
  quizGoesOn: (name: string) => `▶️ The quiz goes on: ${name} resumed it.`,
  backAgain: (advice: string) =>
    `🔌 Back after an interruption, and the clock starts afresh. ${advice}`,
  typedAnswersCount: "Answers typed meanwhile count.",
  sendItAgain: "If your answer got no receipt, send it again.",
  nowWorth: (number: number, points: number) =>
    `🔎 Question ${number} is now worth ${countPoints(points)}.`,
  clueHasGrown: (number: number) => `🔎 Question ${number}.`,
  asksToJoin: (name: string, team: string) => `${name} asks to join ${team}.`,
  letThemIn: "Let them in",
  no: "No",
  teamDecides: "A member of the team or the host decides.",
  hasLetIn: (by: string, names: string, team: string) => `👥 ${by} let ${names} into ${team}.`,
  hasKeptOut: (by: string, names: string, team: string) =>
    `👥 ${by} did not let ${names} into ${team}.`,
  invitesTo: (by: string, names: string, team: string) => `💌 ${by} invites ${names} to ${team}.`,
  joinNamedTeam: (team: string) => `Join ${team}`,
  hasMoved: (by: string, name: string, team: string) => `🔀 ${by} moved ${name} to ${team}.`,
  hasRemoved: (by: string, name: string, team: string) => `🚪 ${by} took ${name} out of ${team}.`,
  hasAddedCoHost: (by: string, name: string) => `🎛️ ${by} made ${name} a co-host.`,
  hasDroppedCoHost: (by: string, name: string) => `🎛️ ${by} dropped ${name} as a co-host.`,
  gavePoints: (by: string, to: string, points: number, reason: string) =>
    `🎁 ${by} gave ${to} ${countPoints(points)}: ${reason}`,
  undidGiving: (by: string, to: string, points: number, reason: string) =>
    `↩️ ${by} undid the ${countPoints(points)} given to ${to}: ${reason}`,
  tookPoints: (by: string, to: string, points: number, reason: string) =>
    `✂️ ${by} took ${countPoints(points)} from ${to}: ${reason}`,
  undidTaking: (by: string, to: string, points: number, reason: string) =>
    `↩️ ${by} undid the ${countPoints(points)} taken from ${to}: ${reason}`,
  wantsToEnd: (name: string, votes: number) =>
    `🗳️ ${name} would like to end this game. It takes ${countMorePlayers(votes)} to agree.`,
  acceptedPart: (host: string, answer: string, part: string, answers: number) =>
    `${host} accepted ${answer} for the part ${part}, in ${countAnswers(answers)}.`,
  acceptedAnswer: (host: string, answer: string, answers: number) =>
    `${host} accepted ${answer}, which makes ${countMoreAnswers(answers)} right.`,
  tookBackPart: (host: string, answer: string, part: string, answers: number) =>
    `${host} took back accepting ${answer} for the part ${part}, in ${countAnswers(answers)}.`,
  tookBackAnswer: (host: string, answer: string, answers: number) =>
    `${host} took back accepting ${answer}, which makes ${countAnswers(answers)} wrong again.`,
  voided: (host: string) => `${host} voided the question. It counts for nobody.`,
  restored: (host: string) => `${host} restored the question. It counts again.`,
  rulingTitle: (number: number, quiz: string) => `⚖️ Ruling on question ${number}: ${quiz}`,

  // The podium and the scores
  endedByStop: "The quiz was stopped early. The scores stand.",
  endedBy: (name: string) => `The quiz was stopped early by ${name}. The scores stand.`,
  endedUnanswered: (questions: number) =>
    `Nobody answered ${countQuestions(questions)} in a row, so the quiz ended. The scores stand.`,
  endedWaiting: (hours: number) =>
    `The quiz was left waiting for ${countHours(hours)}, so it ended. The scores stand.`,
  endedChannelLost:
    "The quiz ended because the bot could no longer post in its channel. The scores stand.",
  endedGivingWay: "The quiz had not begun, so it gave way to a scheduled one.",
  nobodyScored: "Nobody scored.",
  nobodyPlayed: "Nobody played.",
  shareTheWin: (names: string) => `A tie! ${names} share the win.`,
  winsOnTieBreak: (name: string) => `${name} wins on the tie-break!`,
  winsTheNight: (name: string) => `${name} wins!`,
  hadTheKey: "🔑 had seen the answers, so this earns nothing in the league",
  winIsSteered: (names: string) =>
    `${names} moved a player or cut the play short, so this is no league win for them.`,
  whatDidIMiss: "What did I miss?",
  finalScores: (quiz: string) => `🏆 Final scores: ${quiz}`,
  notKept: "A quiz that nobody played is not kept in the history",
  night: (number: number) => `Night ${number}`,
  outsideLeague: "outside the league",
  historyHasTable: "/quiz history has the full table",
  playAgain: "Play again",
  yourAnswerTo: (number: number, answer: string) => `Your answer to question ${number}: ${answer}`,
  scoresAfter: (closed: number, all: number) => `Scores after ${closed} of ${all}`,
  teamsPlace: (place: number, all: number, score: string) =>
    `Your team is in place ${figure(place)} of ${figure(all)}, with ${score}.`,
  ownPlace: (place: number, all: number, score: string) =>
    `You are in place ${figure(place)} of ${figure(all)}, with ${score}.`,
  noScoresYet: "No scores yet. An answer shows here once its question has closed.",
  answerIs: (answer: string) => `Answer: ${answer}`,
  yours: (answer: string) => `Yours: ${answer}`,
  missedNothing: "You missed nothing.",
  wrongMark: "❌ wrong",
  partRightMark: "🧩 part right",
  unansweredMark: "➖ not answered",
  tryAgain: "Try again!",
  perfect: "Perfect!",
  great: "Great!",
  good: "Good!",
  outOf: (correct: number, total: number, verdict: string) =>
    `${correct} out of ${total}. ${verdict}`,
  raceSubtitle: "The race, question by question",
  formerPlayer: "Former player",
  renamedTeam: "Renamed team",

  // Teams
  foundTeam: "Found a team",
  teamName: "The team's name",
  teamNameHint: "If it exists already, you ask to join it.",
  teamGaveNoAnswer: (number: number) => `No answer to question ${number} from your team.`,
  teamGaveAnswer: (name: string, number: number, answer: string) =>
    `${name} answered question ${number}: ${answer}`,
  pickTeam: "Pick a team",
  youPlayAlone: "You have answered on your own, so you play alone.",
  teamScoreReplacesYours: "If a team lets you in, you play for it from then on.",
  pickOrFoundTeam: "Pick a team or found one. With no team, you play alone.",
  youAreIn: (team: string, members: string) => `You are in ${team}: ${members}`,
  notInTeams:
    "This quiz is not played in teams. A host turns them on with teams: True in /quiz start.",
  youLookedSoNoTeam: "You have looked at the answers, so you cannot join a team.",
  askedTeamAlready: "You have asked that team already. The host can still move you to it.",
  teamIsAsked:
    "That team has been asked. You are in once one of its members, or the host, says yes.",
  teamHasAnswered: "That team has answered the open question. You can join it after the reveal.",
  boundToTeam: (team: string) =>
    `Your team, ${team}, has already played. To change team, leave it first: its points stay with it.`,
  boundToPlayAlone:
    "You have already played on your own, so you cannot found a team in this quiz. You can ask to join one.",
  teamNeedsName: "A team needs a name.",
  mayNotLetIn: "Only a member of that team, or the host, can decide that.",
  decidedAlready: "That has been decided already.",
  isLetIn: (name: string) => `${name} is in the team now.`,
  staysOut: (name: string) => `${name} stays out of the team.`,
  tooManyTeamChanges:
    "You have changed or asked teams too often in this quiz. The host can still move you.",
  youWereRemoved:
    "You were taken out of that team. Its founder can invite you back, or the host can move you.",
  youAreInNoTeam: "You are in no team.",
  onlyFounder: (name: string) => `Only the team's founder, ${name}, can do that.`,
  isSoAlready: "That is so already.",
  notInYourTeam: "They are not in your team.",
  invitedAlready: "They are in your team, or invited, already.",
  tooManyInvitations: (most: number) =>
    `A team can have ${most} invitations waiting. To take more, open it to all.`,
  inviteMembers: "Invite members",
  removeMember: "Remove a member",
  leaveTeam: "Leave the team",
  openTeam: "Open to all",
  closeTeam: "Join by asking",
  teamIsOpen: "🔓 Anyone may join it, and so see its answers.",
  invitedAre: (names: string) => `💌 Invited, and in once they press to join: ${names}`,
  youHaveLeft: "You have left the team. Its points stay with it.",

  // Starting a game
  problemsInFile: (problems: number) =>
    `⚠️ ${countProblems(problems)} in the file. The rest is played.`,
  muchIsAmiss: (share: string) =>
    `⚠️ **${share} of this file was skipped or may be misread.** The quiz goes ahead with what I could read.`,
  noTidyCopy: "I could not make its tidy copy. `quiznight convert` writes it on your own computer.",
  startingQuiz: (quiz: string, asked: number, all: number) =>
    `Starting ${quiz} with ${asked} of its ${countQuestions(all)}.`,
  judgedInEnglish:
    "ℹ️ The quiz is too short to tell its language, so answers are judged in English. If that is wrong, give `language`, or set it with `/quiz-admin language`.",
  tieBreakFollows: "A tie-break follows if one is needed.",
  runItFromDesk:
    "Press **Desk** to run the night. It waits for your **Next** while the teams form, and `/quiz desk` brings it back at any time.",
  howToOverrule:
    "To overrule the judge on a closed question, use `/quiz review`. `/quiz desk` has all the controls.",
  cannotReadChat:
    "This bot has no Message Content intent and cannot read chat, so answers are private, by button.",
  startingRace: (questions: number, quiz: string) =>
    `Starting a race of ${countQuestions(questions)} from ${quiz}. You can play too.`,
  notInvited: (link: string) =>
    `My commands were added here, but I was not, so I cannot post a quiz. Ask someone with Manage Server to [invite me](<${link}>).`,
  quizJustChanged: (quiz: string) => `${quiz} was changed or removed just now. Try again.`,
  noSuchDifficulty: (given: string) => `There is no difficulty ${given}. Pick one from 1 to 6.`,
  outOfRange: (option: string, least: number, most: number, given: string) =>
    `${option} must be from ${least} to ${most}, not ${given}.`,
  unknownValue: (option: string) =>
    `The value for ${option} is not one that I know. Pick one from its list.`,
  quizIsClosed: (quiz: string, owner: string) =>
    `Playing ${quiz} reveals its answers, so only its owner, ${owner}, or a member with Manage Server can start it.`,
  fileOrPack: "Give either a file or a pack, not both.",
  channelIsTaken:
    "A quiz is already running in this channel. Join in, or start yours in another channel or a thread.",
  questionsAreInPlay:
    "Another quiz in this server has yet to reveal some of these questions, so they stay secret until it has. Pick another quiz, or wait for that one.",
  someAreInPlay: "The rest is left out, since another quiz in this server has yet to reveal it.",
  alsoInPlayElsewhere:
    "⚠️ Another game in this server has yet to reveal some of these questions. Its players can read the answers here, unless this channel is closed to them.",
  secretForNow: "🔒 A running quiz has yet to reveal this, so it is hidden until then.",

  // The host's controls, the desk and reviews
  pause: "Pause",
  resume: "Resume",
  next: "Next",
  stop: "Stop",
  scoresAreKept: "The scores are kept in `/quiz history`.",
  nothingToKeep: "Nobody has played, so there is nothing to keep.",
  stopped: "Stopped.",
  thatWasTheEnd: "That was the end.",
  paused: "Paused.",
  pausedAlready: "The quiz is paused already.",
  notPausedUseNext: "The quiz is not paused. To move it on, use `/quiz next`.",
  resumed: "Resumed.",
  closingQuestion: (number: number) => `Closing question ${number}.`,
  announcingRound: "Announcing the round. Next asks its first question.",
  askingQuestion: (number: number) => `Asking question ${number}.`,
  onlyPlayersVote: "Only those who have played in this game have a say in ending it.",
  voteIsIn: "Your vote is in.",
  votedAlready: "You have voted already.",
  votesToEnd: (votes: number) => `It takes ${countMorePlayers(votes)} to end the game.`,
  desk: "Desk",
  nextReveals: "**Next** closes it and shows the answer.",
  nextAnnounces: "**Next** announces the round.",
  nextAsks: (title: string) => `**Next** brings up: ${title}`,
  nextEnds: "**Next** shows the final scores.",
  deskIsPaused: "⏸️ Paused.",
  stillToAnswer: (names: string) => `Still to answer: ${names}`,
  letAllIn: (requests: number) => `Let all ${requests} in`,
  deskIsOver: "The quiz is over. `/quiz review` can still change a ruling.",
  deskTitle: (quiz: string) => `🎛️ Desk: ${quiz}`,
  noneYet: "none yet",
  coHostsAre: (names: string) => `Co-hosts: ${names}`,
  refresh: "Refresh",
  answers: "Answers",
  points: "Points",
  movePlayer: "Move a player",
  coHost: "Co-host",
  back: "Back",
  pointsForWhom: "Who gets or loses points? The channel is told, with your reason.",
  aTeam: "A team",
  playerOrTeam: "A player, or their team",
  aPlayer: "A player",
  undoPoints: "Undo earlier points",
  pointsFor: (name: string) => `Points for ${name}`,
  pointsHint: "Such as 1 or 0.5. To take some away: -1",
  reason: "Reason",
  reasonHint: "The channel sees it.",
  movedOn: "The quiz had moved on, so that did nothing. This is where it stands now.",
  nothingAskedYet: "No question has been asked yet.",
  teamMayNotLook:
    "You are in a team, so you cannot see the key or the answers before the reveal. A co-host who is in none can.",
  lookWarning:
    "👀 If you look at the key and the answers before the reveal, you are out of this night's scoring, with any points that you have. That cannot be undone.",
  lookAnyway: "Look anyway",
  badPoints: (most: number) =>
    `The points must be a number such as 1, 0.5 or -2, and at most ${figure(most)}. Nothing was changed.`,
  pointsNeedReason: "Points need a reason, which the channel is told. Nothing was changed.",
  lookerGetsNoPoints: "They have looked at the answers, so they are out of this night's scoring.",
  pointsAreGiven: "Done, and the channel is told. **Points** can undo it.",
  tooManyAwards: (most: number) => `A night has room for ${most} of these, and no more.`,
  pointsGivenAlready: "Those points have been given already.",
  lookerGetsNoTeam: "They have looked at the answers, so they cannot join a team.",
  keyHolderNeedsYes:
    "They have seen the answers, and a team with them in it cannot win. So they must ask to join, and the team itself must let them in.",
  theTeam: "The team",
  teamScoreReplacesTheirs: "They have played alone so far. From now on, they play for the team.",
  moveWhere: (name: string) => `Move ${name} to which team?`,
  takeOutOfTeam: "Take them out of their team",
  noTeamYet: "There is no team yet.",
  moveWhom: "Who is to move?",
  theySitOut: "They had themselves forgotten, and sit out this quiz.",
  isMoved: (name: string, team: string) => `${name} is in ${team} now.`,
  isInNoTeam: (name: string) => `${name} is in no team now.`,
  notMoved: "They are in that team already, or it is gone.",
  whatCoHostsDo: "A co-host has this desk too, for this night only.",
  addCoHost: "Add a co-host",
  dropCoHost: "Drop a co-host",
  coHostsUnchanged: (most: number) =>
    `Nothing was changed: that is so already, or there are ${most} co-hosts.`,
  isCoHost: (name: string) => `${name} is a co-host, and can open \`/quiz desk\`.`,
  isNoCoHost: (name: string) => `${name} is no longer a co-host.`,
  notPaused: "The quiz is not paused.",
  confirmStop: "End the quiz now? The scores stand, and it cannot be started again from here.",
  stopTheQuiz: "Stop the quiz",
  pointsAreUndone: "Undone, and the channel is told.",
  pointsUndoneAlready: "Those points have been undone already.",
  takeBackPart: (part: string) => `Take back the part ${part}`,
  acceptPart: (part: string) => `Accept the part ${part}`,
  inAnswer: (answer: string) => `in: ${answer}`,
  acceptOnePart: "Accept one part",
  anotherQuestion: "Another question",
  reviewOnlyClosed: (last: number) => `Only closed questions can be reviewed: 1 to ${last}.`,
  nothingToReview: "No question has closed yet, so there is nothing to review.",
  takeBack: (answer: string) => `Take back: ${answer}`,
  accept: (answer: string) => `Accept: ${answer}`,
  reviewTitle: (number: number, quiz: string) => `⚖️ Question ${number}: ${quiz}`,
  revealWaits:
    "It is not revealed yet, and waits for Next. Nobody is told of your marks until then.",
  notRevealedYet: "It is not revealed yet. Nobody is told of your marks until then.",
  judgeAccepted: (right: number, all: number) => `The judge accepted ${right} of ${all}.`,
  nothingRefused: "Nothing was refused.",
  refusedAnswers: "Refused answers, closest first",
  restoreQuestion: "Restore the question",
  voidQuestion: "Void the question",
  nothingOfYoursToReview:
    "Only a quiz's host, or a member with Manage Server, can review it, and you have hosted none lately. Name an older one with the night option.",

  // History, the league and practice
  difficulty: (level: number) => `difficulty ${level}`,
  placeOf: (name: string, place: number, score: string) => `${name}: place ${place} · ${score}`,
  playerHasNoNights: "That player has not played a quiz here yet.",
  noNightsYet: "No quiz has finished here yet. `/quiz start` begins one.",
  historyTitle: "📜 Quiz history",
  openNight: "Open a night",
  hardestQuestion: (right: number, all: number) =>
    `Hardest question: ${figure(right)} of ${figure(all)} had it`,
  easiestQuestion: (right: number, all: number) =>
    `Easiest question: ${figure(right)} of ${figure(all)} had it`,
  hostedBy: (host: string, when: string) => `Hosted by ${host} · ${when}`,
  allNights: "All nights",
  youDidNotPlay: "You did not answer in this quiz, so you have nothing to look back on.",
  rightAnswers: (amount: number) => `${figure(amount)} right`,
  yourLeaguePlace: (place: number, all: number, record: string) =>
    `You are in place ${place} of ${all}: ${record}`,
  youHaveNoPlace: "You have no place here yet.",
  whatCounts:
    "A night with one player does not count, nor does the score of whoever supplied its file.",
  leaderboardTitle: (period: string) => `🏆 Leaderboard: ${period}`,
  tableIsEmpty: "Nobody is on this table yet.",
  byRightAnswers: "By right answers, then wins",
  noChampion: "It had no champion.",
  isChampion: (name: string) => `${name} is its champion!`,
  areChampions: (names: string) => `${names} share its crown!`,
  seasonStarts: (season: number) => `Season ${season} starts now.`,
  seasonIsOver: (season: string) => `👑 ${season} is over`,
  leaderboard: "Leaderboard",
  rightColumn: "Right",
  winsColumn: "Wins",
  allTime: "All time",
  season: (number: number) => `Season ${number}`,
  periodOrSeason: "Give either a period or a season's number, not both.",
  noSuchSeason: (wanted: number, current: number) =>
    `There is no season ${wanted}. This server is in season ${current}.`,
  noTrendYet: "It shows from the second night on.",
  steady: "➡️ Steady",
  rising: "📈 Rising",
  falling: "📉 Falling",
  trendOver: (now: string, before: string, nights: number) =>
    `${now} over the last ${count(nights, { one: "night", other: "# nights" })}, and ${before} over the ${count(nights, { one: "night", other: "# nights" })} before.`,
  hasNotPlayed: (name: string) => `${name} has not played a quiz here yet.`,
  nights: "Nights",
  nightsInLeague: (all: number, inLeague: number) => `${all} (${inLeague} in the league)`,
  wins: "Wins",
  bestStreak: "Best streak",
  accuracy: "Accuracy",
  accuracyAt: (level: number, share: string, right: number, all: number) =>
    `Difficulty ${level}: ${share} (${right}/${all})`,
  trend: "Trend",
  drillIsGone: "That question has dropped out of your practice.",
  practice: "Practice",
  practiceHint: "It never touches the league.",
  drillRight: (answer: string) => `✅ Right: ${answer}. That one is mastered.`,
  drillPartRight: (answer: string) => `🧩 Part right. The answer is ${answer}.`,
  drillWrong: (answer: string) => `❌ Wrong. The answer is ${answer}.`,
  runIsOver: (left: number) =>
    `That is the end of the run. ${countQuestions(left)} to master still.`,
  nothingToPractise: "You have no missed question left to practise.",
  goAgain: "Go again",
  practiceTitle: (left: number) => `🎯 Practice: ${countQuestions(left)} to master`,
  answersOnlyForHost:
    "Typed answers are only for a finished night's host, or a member with Manage Server. Name a night of yours with the night option.",
  standingsAreOfPeriods:
    "Standings are of a season or a period. For one night's table, leave out what.",
  mayNotShare: "You may not write in this channel, so I cannot post it for you.",
  noSharingInGame: "A quiz is running in this channel. Post it when that is over.",
  postedFor: (name: string) => `Posted for ${name}`,
  postNotTaken: "Discord did not take the post. Try again in a moment.",
  posted: "Posted.",
  postToChannel: "Post to the channel",
  pageOf: (page: number, pages: number) => `Page ${page} of ${pages}`,
  previousPage: "Previous",
  nextPage: "Next",

  // The library
  byOwner: (name: string) => `by ${name}`,
  openToAll: "open to all",
  ownerOnly: "owner only",
  bundledPacks: "📦 Bundled packs",
  packsAreEnglish: "All but flags and currencies exist only in English.",
  savedHere: "📚 Saved in this server",
  noneSaved: "None yet. `/quiz save` keeps a file under a name.",
  libraryUse: (quizzes: number, mostQuizzes: number, mebibytes: number, mostMebibytes: number) =>
    `${quizzes} of ${mostQuizzes} quizzes · ${figure(mebibytes)} of ${mostMebibytes} MiB`,
  tidyCopyOf: (quiz: string) => `Tidy copy: ${quiz}`,
  nameIsTaken: (quiz: string, owner: string) =>
    `${quiz} belongs to ${owner}, and only they or a member with Manage Server can replace it. Pick another name.`,
  membersLibraryIsFull: (quizzes: number, mebibytes: number) =>
    `A member can keep ${quizzes} quizzes and ${mebibytes} MiB in a server. Make room with /quiz remove.`,
  quizNeedsName: "The quiz needs a name with a letter or digit in it.",
  nameIsBundled: (name: string) => `${name} is a bundled pack. Pick another name.`,
  replacedQuiz: (quiz: string, questions: number) =>
    `Replaced ${quiz}, with ${countQuestions(questions)}.`,
  savedQuiz: (quiz: string, questions: number) =>
    `Saved ${quiz}, with ${countQuestions(questions)}.`,
  pickItAsPack: "Pick it as the pack in `/quiz start`.",
  anyoneMayStart: "Anyone here can start it.",
  onlyOwnerMayStart: "Only its owner and members with Manage Server can start it.",
  fileHasProblems: (problems: number) =>
    `⚠️ The file has ${countProblems(problems)}, which \`/quiz check\` lists.`,
  tidyCopy: "Tidy copy",
  noSuchSavedQuiz: (name: string) =>
    `There is no saved quiz called ${name}. /quiz packs lists them.`,
  mayNotRemove: (owner: string, quiz: string) =>
    `Only its owner, ${owner}, or a member with Manage Server can remove ${quiz}.`,
  removed: (quiz: string) => `Removed ${quiz}.`,
  libraryIsFull: (quizzes: number, mebibytes: number) =>
    `A server can keep ${quizzes} quizzes and ${mebibytes} MiB in all, and this one would go over. Make room with /quiz remove.`,
  noSuchPack: (name: string) => `There is no pack called ${name}. /quiz packs lists them.`,
  packNoLongerOpen: "Its pack is no longer open to its host.",

  // Schedules. The `at` option reads only English words, so its examples stay as they are.
  weeklyNeedsTime: "A weekly quiz needs its first time. Add it with at, as in friday 8pm.",
  weeklyNeedsPack:
    "Only a pack can repeat weekly, so that each week draws new questions. Keep your file with /quiz save, and pick it as the pack.",
  tooManySchedules: (server: number, member: number) =>
    `A server can have ${server} quizzes scheduled, and a member ${member}. Cancel one with /quiz schedules.`,
  timeIsTaken:
    "A quiz is already scheduled here for that time. Pick another, or see /quiz schedules.",
  scheduled: (quiz: string, questions: number, when: string, zone: string) =>
    `Scheduled ${quiz}, with ${countQuestions(questions)}, for ${when}. Times are read in ${zone}, and \`/quiz schedules\` can cancel it.`,
  sameEveryWeek:
    "⚠️ Every week gets the same questions, until the pack is replaced. For fresh ones, schedule it with fewer `questions`, in random order.",
  notAnnounced: "I could not post the announcement, so tell your players yourself.",
  cancelledQuiz: (quiz: string) => `Cancelled ${quiz}.`,
  scheduleIsGone: "That one has started, or was cancelled already.",
  andEveryWeek: (when: string) => `${when}, and every week after`,
  nightIsComing: "📅 A quiz night is coming",
  hostsHere: (host: string, quiz: string, when: string) => `${host} hosts ${quiz} here on ${when}.`,
  reminder: (quiz: string, soon: string) => `Reminder: ${quiz} starts here ${soon}.`,
  isCancelled: (quiz: string, when: string) => `🚫 ${quiz}, planned for ${when}, is cancelled.`,
  isCalledOff: (quiz: string, when: string, reason: string) =>
    `🚫 ${quiz}, planned for ${when}, is called off. ${reason}`,
  nextIsOn: (when: string) => `The next is on ${when}.`,
  noSchedules: "No quiz is scheduled. Give `/quiz start` a time with `at`.",
  scheduleEntry: (quiz: string, channel: string, host: string) =>
    `${quiz} in ${channel}, by ${host}`,
  schedulesTitle: "📅 Scheduled quizzes",
  cancelOne: "Cancel one",
  timeIsSkipped: (typed: string, zone: string) =>
    `The time "${typed}" does not exist in ${zone}, since the clocks change then. Pick another.`,
  timeComesTwice: (typed: string, zone: string) =>
    `The time "${typed}" is ambiguous: it comes twice in ${zone}, since the clocks go back then. Pick another.`,
  timeIsUnreadable: (typed: string) =>
    `The time "${typed}" is not one that I can read. Try 20:00, friday 8pm, in 2h or 2027-03-05T20:00.`,
  timeNamesZone: (typed: string) =>
    `The time "${typed}" names a zone in brackets. Give an offset instead, as in 2027-03-05T20:00-05:00.`,
  timeIsNotReal: (typed: string) =>
    `The time "${typed}" is not a real date and time. Try 20:00, friday 8pm, in 2h or 2027-03-05T20:00.`,
  timeLacksHour: (typed: string) =>
    `The time "${typed}" has no time of day. Add one, as in 2027-03-05T20:00.`,
  noTimeOfDay: (typed: string) =>
    `The time "${typed}" is not a time of day. Try 20:00, friday 8pm, in 2h or 2027-03-05T20:00.`,
  timeLacksHalf: (typed: string) =>
    `The time "${typed}" is ambiguous. Add am or pm, or use the 24-hour clock, as in 08:30 or 20:30.`,
  whichWeek: (typed: string) =>
    `The time "${typed}" is ambiguous, since people differ on which week is next. Leave out the word, or give the date.`,
  whichNight: (typed: string) =>
    `The time "${typed}" is ambiguous. For this evening, add pm; for after midnight, say tomorrow.`,
  timeIsPast: (typed: string, now: string, zone: string) =>
    `The time "${typed}" is in the past. It is now ${now} in ${zone}.`,
  timeIsFarOff: (typed: string) => `The time "${typed}" is over a year away. Pick an earlier one.`,
  missedWhileBusy: (minutes: number) =>
    `It could not start within ${countMinutes(minutes)} of its time: another quiz was running here.`,
  missedWhileAway: (minutes: number) =>
    `It could not start within ${countMinutes(minutes)} of its time: the bot was away.`,

  // A server's settings and data
  settingsTitle: "⚙️ This server's settings",
  zoneSetting: (zone: string) => `Time zone: ${zone}`,
  languageSetting: (language: string) => `Language: ${language}`,
  noLanguage: "not set, so cards follow Discord",
  hostRoleSetting: (role: string) => `Host role: ${role}`,
  noHostRole: "none, so anyone can start a quiz",
  pingRoleSetting: (role: string) => `Role to ping in reminders: ${role}`,
  noRole: "none",
  winnerRoleSetting: (role: string) => `Winner's role: ${role}`,
  defaultOptions: "Default game options",
  saved: "Saved.",
  notEveryone: "Pick a role that members are given, not everyone.",
  confirmDeleteNight: (number: number, quiz: string, when: string) =>
    `Delete night ${number}, ${quiz} of ${when}? The league loses its scores, and it cannot be undone.`,
  yesDelete: "Yes, delete it",
  nightIsGone: "That night is gone already.",
  nightIsDeleted: (number: number) => `Night ${number} is deleted.`,
  cannotPassRole:
    "⚠️ I cannot pass on the winner's role. I need Manage Roles, and my own role must stand above it in the server's list. If it has been deleted, set another with `/quiz-admin winner-role`.",
  confirmErase:
    "This erases the server's history, league, saved quizzes, schedules and settings, and drops any quiz that is running. It cannot be undone. `/quiz export` gets you a copy of the results first.",
  yesErase: "Yes, erase everything",
  erased: "Done. All of this server's quiz data is erased.",
  confirmNewSeason: (season: number) =>
    `End season ${season}, and crown its champion in this channel? Its table stays under \`/quiz leaderboard\`.`,
  yesStartSeason: (season: number) => `Yes, start season ${season}`,
  seasonOverAlready: (season: number) => `Season ${season} is over already.`,
  seasonHasStarted: (season: number) => `Season ${season} has started.`,
  seasonStartedUnposted: (season: number) =>
    `Season ${season} has started, but I cannot post in this channel, so only you see this.`,
  noSuchZone: (typed: string) =>
    `There is no time zone called ${typed}. Pick one from the list, such as Europe/London or America/New_York.`,
  roleTooPowerful:
    "That role can manage or moderate the server, and anyone may win a quiz. Pick one without such permissions.",
  confirmForget:
    "This erases your id, your name and your typed answers from everything that the bot has stored for this server. You lose your league place, your stats and your Haunted House games, and any quiz that you saved or scheduled passes to the managers. You sit out the rest of any quiz that is running. It cannot be undone.",
  yesForget: "Yes, forget me",
  forgotten:
    "Done. The bot has forgotten you in this server. Messages that are already in its channels stay, and if you play again you start afresh.",
  cancel: "Cancel",
  cancelled: "Cancelled. Nothing was changed.",

  // Help
  helpPlaying: "Playing",
  helpHosting: "Hosting",
  helpClues: "Clues",
  helpCommands: "Commands",
  helpPrivacy: "Privacy",
  howToPlay: [
    "**How to play**",
    "When a question is up, type your answer, or press its button. Case, accents and punctuation do not matter, and chatting costs you nothing.",
    "",
    "`/quiz play` starts a quick race, now.",
    "`/quiz start` hosts a night from your own file.",
    "`/quiz leaderboard` shows the league.",
  ].join("\n"),
  howToHost: [
    "Type `/quiz start`, attach your file or pick a pack, and pick a `style`:",
    "**classic**: each player's first reply counts.",
    "**race**: the first right answer takes the question.",
    "**pub**: teams answer privately, at your pace, from `/quiz desk`.",
    "",
    "Word, Excel, slides, PDF or plain text will do. The simplest file has a question a line:",
    "```",
    "What is the capital of France? Paris",
    "Where is Yangon? Myanmar | Burma",
    "```",
    "`/quiz check` shows how yours is read, and gives you a tidy copy to mend. Give `language`, and answers are judged in it.",
  ].join("\n"),
  cluesForParis: "The `difficulty` sets the clue. Here it is for Paris:",
  privacyNote: [
    "Once you play, I keep your id, your name, your answers and your results, for this server alone. Other members see your name and results, and a night's host also sees your answers.",
    "I read chat only in a channel where a quiz is running, and keep no message that was not an answer.",
    "`/quiz forget` erases you.",
  ].join("\n"),

  // The packs that are built from data
  flagsTitle: "Flags",
  whoseFlag: "Which country's flag is this?",
  currenciesTitle: "Currencies",
  whichCurrency: (country: string) => `What is the currency of this country: ${country}?`,

  // Trouble in a channel
  theQuestion: (number: number) => `question ${number}`,
  theReveal: (number: number) => `the answer to question ${number}`,
  thePodium: "the final scores",
  someCard: "one of the quiz's cards",
  isSkipped: "It is skipped, and counts for nobody.",
  noPointLost: (command: string) => `No point is lost: ${command} has the table.`,
  cannotSave:
    "⏸️ I cannot save the scores right now, so the quiz is on hold. It goes on by itself as soon as I can, and no point is lost.",
  cannotHear:
    "⏸️ I have lost my connection to Discord, so the quiz is on hold. It goes on by itself as soon as I am back, and no point is lost.",
  lostChat:
    "🔇 I can no longer read chat. From now on, press **Answer** under a question to answer it.",
  couldNotPost: (card: string, outcome: string) => `⚠️ I could not post ${card}. ${outcome}`,
  didNotStart: (quiz: string, reason: string) =>
    `${quiz} did not start. ${reason} Then start it again.`,
  isOnHold: (quiz: string, reason: string, minutes: number) =>
    `${quiz} is on hold. ${reason} It goes on by itself if that is mended within ${countMinutes(minutes)}, and otherwise ends with its scores kept.`,
  hasEnded: (quiz: string, scores: string, reason: string) =>
    `${quiz} has ended, since I cannot post there. ${scores} ${reason}`,
  gaveWay: (quiz: string) =>
    `${quiz} had not begun, so it gave way to a scheduled quiz. Start it again when that is over.`,
  nobodyHadPlayed: "Nobody had played.",
  scoresAreNight: (number: number) => `Its scores are night ${number} in \`/quiz history\`.`,
  couldNotPostOf: (card: string, quiz: string, reason: string, outcome: string) =>
    `I could not post ${card} of ${quiz}. ${reason} ${outcome}`,
  pictureWasRefused: (number: number, quiz: string) =>
    `Discord refused the address of question ${number}'s picture, so ${quiz} asks it without. If it needs the picture, void it with \`/quiz review\` once it has closed.`,
  wentWithoutFiles: (quiz: string, reason: string) =>
    `A card of ${quiz} went without its picture or sound. ${reason}`,
  gameMetBug: (quiz: string) =>
    `Something went wrong on my side in ${quiz}, and the bot's log has the cause. If the quiz stands still, try \`/quiz next\`; \`/quiz stop\` ends it and keeps its scores.`,
  mediumIsDamaged: "Its picture or sound is damaged in the bot's store.",
  uploadsAreLimited:
    "Discord has limited file uploads in this server, which no permission changes. A server's owner can ask Discord's support to lift that.",
  uploadFailed: "A file could not be uploaded: the bot's connection is too slow, or broke off.",
  blockedByAutoMod: "This server's AutoMod blocked it.",
  harmfulLink: "Discord takes a link in it for a harmful one.",
  channelIsDeleted: "The channel has been deleted.",
  threadIsLocked: "The thread is locked. Unlock it, or use another channel.",
  threadIsClosed: "The thread is closed. Open it, or use another channel.",
  cannotSeeChannel:
    "I cannot see the channel. If it is a private thread, mention me there to add me. Otherwise ask an admin to allow View Channel for my role.",
  mayNotPost:
    "I may not post there. Ask an admin to allow Send Messages, Embed Links and Attach Files for my role. In a thread I need Send Messages in Threads, and it must not be locked.",
  refusedWithCode: (code: string) => `Discord refused it, with the code ${code}.`,
  myFault: "That is a fault of mine, which is in the bot's log.",

  // Other errors
  viewChannel: "View Channel",
  embedLinks: "Embed Links",
  readMessageHistory: "Read Message History",
  sendMessages: "Send Messages",
  sendInThreads: "Send Messages in Threads",
  connect: "Connect",
  lacksPermissions: (permissions: string) =>
    `I cannot host here without ${permissions}. Ask an admin to allow that for my role in this channel's permissions, then start again.`,
  mayNotAttach:
    "This quiz has pictures or sounds, and I cannot post them here without Attach Files. Ask an admin to allow that for my role in this channel's permissions, then start again.",
  slowmode: (seconds: number) =>
    `⚠️ This channel has a slowmode of ${countSeconds(seconds)}, so a player who has just written may be unable to answer. Turn it off in the channel's settings, or start with \`answers: private\`.`,
  cannotPing: (role: string) =>
    `⚠️ I cannot ping ${role}, so reminders will not notify it. In the role's settings, allow anyone to mention it, or give my role Mention Everyone.`,
  notHostedByDiscord:
    "The file is not hosted by Discord, so I did not download it. Attach it again.",
  cannotDownload: (cause: string) => `I could not download the file: ${cause}. Attach it again.`,
  onlyManagers: "Only a member with Manage Server can do that.",
  onlyHostRole:
    "In this server, only members with the host role or Manage Server start quizzes. Ask one of them.",
  onlyHostOrRole: (host: string) =>
    `Only the host, ${host}, or a member with the host role or Manage Server can do that.`,
  onlyHost: (host: string) => `Only the host, ${host}, or a member with Manage Server can do that.`,
  slowDown: (seconds: number) =>
    `Please slow down a little. Try again in ${countSeconds(seconds)}.`,
  quizIsOver: "That quiz is over. /quiz history has its scores.",
  noQuizHere:
    "No quiz is running in this channel. /quiz start begins one, and /quiz history has the past ones.",
  notABot: "Pick a person, not a bot.",
  storeIsDown:
    "I cannot reach the place where I keep the scores right now, so I could not finish that. Nothing is lost. Try again in a moment.",
  diskIsFull:
    "The bot's disk has no room for that, so nothing was changed. Try a smaller file, or ask whoever runs the bot to free some space.",
  unexpected:
    "Something went wrong on my side, and I could not do that. Try again in a moment; if it goes on, the bot's log has the cause.",
  unknownCommand: "I do not know that command. /quiz help lists the ones I have.",
  onlyInServers: "Quiz Night is played in a server's channels.",
  nightIsBeingCleaned: "A player is being erased from that night. Try again in a few minutes.",
  quizIsDeleted: "That quiz has been deleted.",
  membersMediaAreFull: (mebibytes: number) =>
    `One member's running, saved and scheduled quizzes can hold ${mebibytes} MiB of pictures and sounds, and this one would go over. Make room with /quiz remove or /quiz schedules.`,
  mediaJustRemoved: "The quiz's pictures or sounds were removed just now. Try again.",
  noSuchNight: (number: number) => `There is no night ${number} in this server's history.`,
  nightIsBeingPosted: "That night is still being posted. Try again in a moment.",
  serverIsFull: (mebibytes: number) =>
    `A server can hold ${mebibytes} MiB of questions, pictures and sounds, and this quiz would go over. A manager can make room with /quiz remove or /quiz-admin delete-night.`,
  hostIsFull: (mebibytes: number) =>
    `One host's running quizzes can hold ${mebibytes} MiB of questions, and this one would go over. Let one of yours end first.`,
  damagedRecord: (key: string) =>
    `The stored record ${key} is damaged, and was left as it is. Restore it from a backup.`,
  dataIsBeingErased: "This server's quiz data is being erased. Try again once that is done.",
  erasingWaits: "The bot is restarting. It finishes erasing when it is back.",
  notRunningNow:
    "That quiz is not running right now, so that did not count. Try again in a moment.",
  youSitOut:
    "You had yourself forgotten during this quiz, so you sit out the rest of it. You can play in the next one.",

  // Checking a file
  textKind: "text",
  choiceKind: "choice",
  orderKind: "order",
  selectKind: "select",
  nearestKind: "nearest",
  somePartsKind: (asked: number, all: number) => `parts (any ${asked} of ${all})`,
  allPartsKind: (all: number) => `parts (all ${all})`,
  pictureShown: "a picture",
  soundShown: "a sound",
  pictureAtReveal: "a picture at the reveal",
  soundAtReveal: "a sound at the reveal",
  rounds: "Rounds",
  kindsAndPoints: "Kinds and points",
  problems: "⚠️ Problems",
  worthALook: "Worth a look",
  seeAttachedReport: "The attached report has the whole list.",
  tieBreakRule:
    "Played only if first place is shared, by those tied, and never in the terminal. It adds no points",
  noRound: "No round",
  tieBreakWorth: "tie-break",
  withMedia: (media: string) => `with ${media}`,
  fileSummary: (questions: number, problems: number, format: string) =>
    `${countPlayableQuestions(questions)} and ${countProblems(problems)}. Format: ${format}.`,
  writtenIn: (language: string) => `Language: ${language}.`,
  languageIsUnknown:
    "Its language cannot be told, so it is judged in the server's set language, or else in English.",
  copyTooLarge:
    "Its tidy copy is too large for Discord. `quiznight convert` writes it on your own computer.",
  tidyCopyNote:
    "📝 The tidy copy is the quiz as I read it. Lines that start with `//` say what was skipped or doubted. Mend it in any editor, and attach it in place of the original.",
  copyLacksMedia:
    "Its pictures and sounds are too large to send with it. `quiznight convert` writes the whole .zip on your own computer.",
  fileIsGone: "I no longer have that file. Attach it to /quiz check again.",
  copyOnlyForOwner: (quiz: string, owner: string) =>
    `The copy shows the answers of ${quiz}, so it is only for its owner, ${owner}, or a member with Manage Server.`,
  doubtComment: (problem: string) => `Doubt: ${problem}`,

  // Files that are refused whole
  fileIsBinary: "The file is binary data, not text. Save the quiz as a .txt file.",
  fileIsLatex:
    "The file is LaTeX. Attach the PDF that it makes, or type the questions into a .txt file.",
  fileIsPicture: "The file is a picture. Type the questions into a .txt, .docx or .xlsx file.",
  fileIsOldOffice:
    "The file is an old .xls, .doc or .ppt file, or one with a password. Save it as .xlsx, .docx or .pptx, with no password.",
  fileIsRtf: "The file is an RTF document. Save it as .docx or as plain .txt.",
  fileIsWebPage:
    "The file is a web page or XML. Copy the questions into a .txt, .docx or .xlsx file.",
  fileIsArchive: "The file is a compressed archive. Unpack it and use the quiz inside.",
  fileTooLarge: "The file is over the limit of 10 MiB. Split it into smaller quizzes.",
  mediaTooLarge:
    "The file is over the limit of 50 MiB, or 100 MiB unpacked, for a quiz with pictures and sounds. Use smaller ones, or split it.",
  unpacksTooLarge:
    "The file unpacks to over the limit of 50 MiB. Save the quiz as .csv or .txt, or split it.",
  tooManyQuestions:
    "The file is over the limit of 200,000 questions. Split it into smaller quizzes.",
  nestedTooDeep: (levels: number) =>
    `The file is nested deeper than the limit of ${levels} levels, which no quiz needs. Export it again as a plain list of questions.`,
  tooManyEntries: (most: number) =>
    `The file is an archive of over ${most} parts, which no quiz needs. Save the quiz as .csv or .txt.`,
  zipHasPassword: "The zip has a password. Make one without.",
  zipHasSeveral: (names: string) =>
    `The zip holds several files that could be the quiz, such as ${names}. Leave in only one, with its pictures and sounds.`,
  zipHasNoQuiz: "The zip holds no quiz file. Put one in, beside its pictures and sounds.",
  fileHasPassword: "The file has a password. Save it without one.",
  binaryWorkbook: "The file is a binary workbook. Save it as .xlsx.",
  zipInZip: "The file is a zip within a zip. Attach the inner one.",
  damagedOfficeFile: (cause: string) =>
    `The file is a damaged office file or .zip (${cause}). Open it and save it again.`,
  tooManyPages: (most: number) => `The PDF is over the limit of ${figure(most)} pages. Split it.`,
  pdfHasPassword: "The PDF has a password. Save it without one.",
  damagedPdf: (cause: string) => `The file is a damaged PDF (${cause}). Save it again.`,
  pdfIsScan:
    "The PDF is a scan: its pages are pictures, with no text in them. Attach the file that it was made from, or type the questions into a .txt file.",
  damagedJson: (line: number, cause: string) =>
    `The file is JSON with a fault on line ${line}: ${cause}. Mend it, or export it again.`,
  damagedYaml: (cause: string) =>
    `The file is YAML with a fault: ${cause}. Mend it, or export it again.`,
  emptyFile: (howToWrite: string) => `The file is empty. ${howToWrite}`,
  noPlayableQuestion: (...lines: string[]) =>
    ["The file has no playable question.", ...lines].join("\n"),
  howToWrite: "Write one question a line, like: What is the capital of France? Paris",
  tooCostlyToRead: (name: string, seconds: number, mebibytes: number) =>
    `${name} takes more than ${countSeconds(seconds)} or ${mebibytes} MiB of memory to read. Split it into smaller quizzes, or save it as .csv or .txt.`,
  readerWasStopped: (name: string) =>
    `The bot's machine stopped me while I was reading ${name}. Nothing is wrong with the file as far as I know. Try again in a moment.`,
  readerCrashed: (name: string) =>
    `Something in ${name} crashed the program that reads it, most likely a damaged picture. Save the file anew, and try again.`,
  machineIsBusy: (name: string) =>
    `The bot's machine is too busy to read ${name} right now. Try again in a few minutes.`,

  // A picture or a sound that cannot be played. Each lack completes `notAskedWithout` and `playedWithout`.
  nameIsAmbiguous: "could be several files in the zip. Give its folder too",
  pastedSound: "pasted sound",
  pastedPicture: "pasted picture",
  namedSound: (name: string) => `sound ${name}`,
  namedPicture: (name: string) => `picture ${name}`,
  tooManySounds: (most: number) =>
    `is over the limit of ${count(most, { one: "# sound", other: "# sounds" })}`,
  tooManyPictures: (most: number) =>
    `is over the limit of ${count(most, { one: "# picture", other: "# pictures" })}`,
  notAskedWithout: (medium: string, lack: string) => `is not asked, since its ${medium} ${lack}.`,
  playedWithout: (medium: string, lack: string) =>
    `is played without its ${medium}, which ${lack}.`,
  pictureIsDamaged: "is damaged, or of a type that I cannot read. Save it as .png or .jpg",
  soundIsDamaged: "is damaged, or of a type that I cannot read. Save it as .mp3",
  soundHasNoPlayer: (codec: string) =>
    `is encoded as ${codec}, which Discord cannot play. Save it as .mp3`,
  pictureIsCovered:
    "is partly hidden in a way that I cannot copy. Paste a screenshot of it as the players should see it",
  addressCannotBeCut: "is at an address, so it cannot be cut. Put it in a .zip with the quiz",
  isPastMediaLimit: "is past the limit of 100 MiB for a quiz's media",
  isNotInFile: "is not in the file",
  isMissing: "is missing. Put it in a .zip with the quiz, or give an https address",
  wrongPictureType: (type: string) => `is of the type ${type}. Save it as .png or .jpg`,
  tooManyPixels: (width: number, height: number, millions: number) =>
    `is ${width} by ${height} pixels, over the limit of ${millions} million`,
  soundTooLong: (minutes: number) =>
    `is over the limit of 10 MiB or ${countMinutes(minutes)}. Give the part to play after its name, as in 0:42-0:57`,
  noSuchPart: "has no such part to play",

  // A file's problems. Most are faults, which complete `quotedFault`.
  bracketIsName: (inside: string) =>
    `accepts ${inside} too, since its bracket is taken as a second name.`,
  noSuchLanguage: "names no language that is known. Give a two-letter code, such as de.",
  numberIsAmbiguous: (number: string) =>
    `has the answer ${number}, which may be thousands or a fraction, and is taken as thousands. Write thousands with no mark, or a fraction with one more 0.`,
  instructionNotFollowed: (said: string) =>
    `has "${said}" beside its answer, which looks like an instruction that the judge cannot follow. List the answers that count, parted by |.`,
  bracketIsRemark: (inside: string) =>
    `does not accept ${inside} alone, since its bracket is taken as a remark.`,
  isGarbled:
    "has garbled letters, as when a file mixes two encodings. Type them again, and save the file as UTF-8.",
  holdsMarkup: "holds markup, which players would see.",
  namesFile:
    "names a file, which is not shown. Put it on a line of its own, after Picture: or Sound:.",
  linksToPage:
    "links to a web page, which players must open and which may name the answer. Give the picture or sound itself.",
  addressHoldsAnswer:
    "has an address that gives its answer away. Put the picture or sound itself in a .zip with the quiz.",
  lacksMedium: "speaks of a picture or a sound, but has none.",
  holdsAnswer: "seems to hold its answer, or another question's.",
  holdsChoices: "seems to hold its choices. Give each a line of its own.",
  answerHasLabel: "has an answer that starts with a label, which players would have to type.",
  letterWithoutChoices: "has a letter for its answer, but no choices.",
  answerIsSentence:
    "has a sentence for its answer, which nobody would type. Cut it to the words that count.",
  answerIsOdd: "has an answer that does not look like one.",
  mayBeHeading: "is a word or two among questions, so it may be a heading or a choice.",
  isUnlikeOthers: "is written unlike the file's other questions, so check its answer.",
  takenAsTitle: (lines: number) =>
    `${countLines(lines)} above the first question, taken as a title or rules, will not be asked.`,
  moreProblems: (problems: number) => `${countMoreProblems(problems)} are not listed.`,
  partsNotListed:
    "asks for several parts, but its answer does not list them. Put ; between them. It is played as one answer.",
  orderNotListed:
    "asks for an order, but its answer does not give each item once. Put ; between them. It is played as one answer.",
  selectLacksChoices: "asks for all that apply, but has no choices. It is played as one answer.",
  nearestIsNoNumber:
    "asks for the nearest number, but its answer is not one. It is played as one answer.",
  answerWithoutQuestion: "is an answer with no question.",
  questionTooLong: "is over the limit of 1,000 characters.",
  hasNoAnswer: "has no answer.",
  answerTooLong: "has an answer over the limit of 300 characters.",
  tooManyChoices: (most: number) => `has more than the limit of ${most} choices.`,
  secondsOutOfRange: (least: number, most: number) =>
    `gets the game's usual time, since its own is not from ${least} to ${most} seconds.`,
  pointsOutOfRange: (points: number) =>
    `is worth ${countPoints(points)}, since its points are not a number from 0 to 10,000.`,
  whatIsThis: "What is this?",
  tieBreakRound: "Tie-break",
  quotedFault: (text: string, fault: string) => `"${text}" ${fault}`,
  onSheet: (sheet: string, problem: string) => `On the sheet ${sheet}, ${problem}`,
  atRow: (number: number, problem: string) => `Row ${number}: ${problem}`,
  atSlide: (number: number, problem: string) => `Slide ${number}: ${problem}`,
  atPage: (number: number, problem: string) => `Page ${number}: ${problem}`,
  atLine: (number: number, problem: string) => `Line ${number}: ${problem}`,
  typeHasNoAnswer: (type: string) => `is of the type ${type}, which has no right answer.`,
  noRightChoice: "does not say which choice is right.",
  answerIsNoChoice: (answer: string) => `has the answer ${answer}, which is none of its choices.`,
  keyIsUnclear: (answer: string, other: string) =>
    `is played with the answer ${answer}, though its key could also mean ${other}.`,
  noAnswerColumn:
    "has no column that names the right answer, so every numbered answer is accepted. Add a header such as Question, Answer, Wrong answer to be sure.",
  restTakenAsWrong:
    "has the cell after it taken as its answer, and the rest as wrong choices. Add a header such as Question, Answer, Wrong answer to be sure.",
  restLeftOut:
    "has the cell after it taken as its answer, and later ones left out. Add a header such as Question, Answer, Wrong answer to be sure.",
  jsonWasMended:
    "is not valid JSON, and was read as well as it could be. Check the questions from here on.",
  emptySheet: "is a sheet with no questions, and is left out.",
  notAQuestion: "is not a question with an answer.",
  aboveHeader: "stands above the table's header, and is left out.",
  noAnswerBeside: "has no answer beside it.",
  tooManyCells: (separator: string) =>
    `has more cells than the table has columns. Put text that holds a "${separator}" in quotes.`,
  notInColumn: "is not in the column of questions.",
  entryWithoutQuestion: (number: number) => `is entry ${number}, and has no question.`,
  noListOfQuestions: "holds no list of questions with their answers.",
  essayQuestion: "is an essay question, which cannot be played.",
  matchingQuestion: "is a matching question, which cannot be played.",
  noBraces: "has no answers in braces.",
  farTooLong: "is far too long.",
  notKeyAndValue: "is not of the form Key: value.",
  noAnswerAfterStar: "has no answer after a star.",
  noAnswerAfterBacktick: "has no answer after a backtick.",
  noAnswerAfterSeparator: "has no answer after a separator such as --- or a tab.",
  noAnswerAfterCaret: "has no answer on a line that starts with ^.",
  answerAmongNoChoices: "has an answer that is none of its choices.",
  tooLongOrDeep: "is far too long, or nested too deep.",
  notRedEntry:
    "is not a question, a colon and a list of answers. Put a question that holds a colon in quotes.",
  amongAnswers: "stands among the answers, and is left out.",
  answerFitsNoQuestion: "is an answer that fits no question.",
  answerWithoutNumber: "stands among the answers, but has no number.",
  choicesLackAnswer: "has lines below it that may be choices, but its answer is none of them.",
  firstLineIsAnswer: "has several lines below it, of which the first is taken as its answer.",
  noChoiceIsMarked: "has choices, but none is marked as right.",
  answerWithoutSound:
    "is an answer with no sound to play. Give it a question and a Sound: line, in a .zip with the clip.",
  amongRules: "stands among the rules, and is not asked.",
  repeatsQuestion: (line: number) => `repeats the question on line ${line}.`,
  containsOwnAnswer: "contains its own answer.",
};

export type Messages = typeof en;
