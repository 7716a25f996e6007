// Brazilian Portuguese. Verbs stand in for adjectives where those would give a player a gender.
import type { Messages } from "./en.ts";
import { grammarOf } from "./grammar.ts";

const { count, figure, formats } = grammarOf<"one">("pt-BR");

/** `Intl` takes zero for a singular, but people say "0 pontos". */
const counted = (amount: number, one: string, other: string, many = other) =>
  count(amount, { one: amount === 0 ? other : one, many, other });

const countAnswers = (amount: number) => counted(amount, "# resposta", "# respostas");
const countGuesses = (amount: number) => counted(amount, "# palpite", "# palpites");
const countHours = (amount: number) => counted(amount, "# hora", "# horas");
const countMinutes = (amount: number) => counted(amount, "# minuto", "# minutos");
const countNights = (amount: number) => counted(amount, "# noite", "# noites");
const countPlayers = (amount: number) => counted(amount, "# participante", "# participantes");
const countPoints = (amount: number) => counted(amount, "# ponto", "# pontos", "# de pontos");
const countProblems = (amount: number) => counted(amount, "# problema", "# problemas");
const countQuestions = (amount: number) => counted(amount, "# pergunta", "# perguntas");
const countQuizzes = (amount: number) => counted(amount, "# quiz", "# quizzes");
const countRightAnswers = (amount: number) => counted(amount, "# acerto", "# acertos");
const countRows = (amount: number) => counted(amount, "# linha", "# linhas");
const countSeconds = (amount: number) => counted(amount, "# segundo", "# segundos");
const countWins = (amount: number) => counted(amount, "# vitória", "# vitórias");
const hadIt = (right: number, all: number) =>
  counted(right, `# de ${figure(all)} acertou`, `# de ${figure(all)} acertaram`);
const votesLacking = (votes: number) => counted(votes, "Falta # voto", "Faltam # votos");

export const pt: Messages = {
  ...formats,
  languageName: "Português (Brasil)",
  countNights,
  countPlayers,
  countPoints,
  countQuestions,
  countRightAnswers,
  countRows,
  countWins,

  // The commands and their options, as Discord lists them. At most 100 characters each.
  aboutHouse: "Explore a Casa Assombrada, uma aventura de texto em inglês que só você vê",
  aboutHouseCommand: "Uma ação, em inglês, como: examine gate",
  aboutQuiz: "Apresente e jogue noites de quiz",
  aboutAdmin: "Gerencie as noites de quiz do servidor",
  aboutOrder:
    "Aleatória ou como no arquivo. Por padrão, um quiz com números ou rodadas mantém a ordem",
  aboutAnswers: "No chat (padrão) ou em privado, por botão",
  aboutSpelling: "Perdoa deslizes e formas curtas (padrão), ou exata",
  aboutScoring: "Um ponto cada (padrão) ou mais pela rapidez",
  aboutPace: "Automático (padrão) ou esperando seu /quiz next",
  aboutQuestions: "Quantas perguntas (padrão: todas, se forem até 100; senão, 20)",
  aboutSeconds: "Tempo para cada pergunta (padrão: 25)",
  aboutGap: "Segundos de intervalo antes de cada pergunta (padrão: 6)",
  aboutDifficulty: "O que a dica mostra, com Paris de exemplo (padrão: 3)",
  aboutTeams: "Jogar em equipes (padrão: não)",
  aboutPeriod: "Quais noites contam (padrão: esta temporada)",
  aboutSeason: "Número de uma temporada anterior",
  aboutRole: "O cargo. Em branco, fica nenhum",
  aboutDefaults: "Defina as opções padrão dos quizzes",
  aboutReset: "Descartar os padrões anteriores",
  aboutDeleteNight: "Exclua uma noite do histórico e da liga",
  aboutNightToDelete: "O número dela",
  aboutErase: "Apague tudo o que o bot guardou deste servidor",
  aboutHostRole: "Só este cargo e quem gerencia o servidor comandam quizzes",
  aboutNewSeason: "Coroe aqui quem venceu a temporada e abra a próxima",
  aboutQuizRole: "Mencione este cargo nos lembretes",
  aboutSettings: "Veja as configurações do servidor",
  aboutTimezone: "Defina o fuso horário do servidor",
  aboutZone: "Como America/Sao_Paulo",
  aboutWinnerRole: "Passe este cargo a quem venceu a última noite da liga",
  aboutCheck: "Confira em privado como um arquivo é lido",
  aboutFile: "Seu quiz. A maioria pode enviar até 10 MiB",
  aboutDesk: "Abra seu painel privado do quiz deste canal",
  aboutExport: "Baixe classificação, noites ou respostas em CSV",
  aboutWhatToExport: "O que exportar (padrão: classificação e noites)",
  aboutNightToExport: "Número da noite. Inclui uma grade de pessoas e perguntas",
  aboutForget: "Apague seu ID, nome e respostas dos quizzes do servidor",
  aboutHelp: "Veja como apresentar e jogar",
  aboutHistory: "Veja as noites de quiz anteriores",
  aboutNightToOpen: "Abrir a classificação desta noite",
  aboutWhoseNights: "Só as noites desta pessoa",
  aboutLeaderboard: "Veja o ranking da liga e sua posição",
  aboutNext: "Feche a pergunta ou passe à próxima",
  aboutPacks: "Veja os pacotes prontos e os quizzes salvos",
  aboutPause: "Pause o quiz deste canal",
  aboutPlay: "Comece uma corrida de dez perguntas, fora da liga",
  aboutPackToRace: "Um quiz pronto ou salvo (padrão: misto)",
  aboutPractice: "Treine em privado as perguntas que errou",
  aboutRemove: "Remova um quiz da biblioteca do servidor",
  aboutQuizToRemove: "O quiz salvo",
  aboutResume: "Retome após uma pausa",
  aboutReview: "Aceite uma resposta recusada ou anule uma pergunta",
  aboutQuestionToReview: "O número dela (padrão: a última fechada)",
  aboutNightToReview: "Número de uma noite encerrada (padrão: a atual ou sua última)",
  aboutSave: "Salve um arquivo na biblioteca, para iniciar pelo nome",
  aboutName: "O nome (padrão: o do arquivo)",
  aboutOpen: "Qualquer pessoa pode iniciar e ver as respostas (padrão: não)",
  aboutSchedules: "Veja ou cancele os quizzes agendados",
  aboutScore: "Veja o placar deste quiz e sua posição",
  aboutStart: "Inicie um quiz neste canal, agora ou depois",
  aboutFileToPlay: "Seu quiz. Só você vê. A maioria pode enviar até 10 MiB",
  aboutPack: "Um quiz pronto ou salvo",
  aboutStyle:
    "classic: vale a 1ª resposta. race: leva quem acertar antes. pub: equipes, no seu ritmo",
  aboutTitle: "Nome da noite (padrão: título ou nome do arquivo)",
  aboutLeague: "Contar esta noite na liga (padrão: sim)",
  aboutAt: "Quando, em inglês: 20:00, friday 8pm, in 2h ou 2027-03-05T20:00",
  aboutWeekly: "Repetir o pacote toda semana nesse horário",
  aboutStats: "Veja noites, vitórias, acertos, sequência e tendência",
  aboutWhoseStats: "De quem (padrão: você)",
  aboutStop: "Encerre o quiz do canal e guarde o placar",
  aboutTeam: "Entre numa equipe, crie uma ou veja a sua e a resposta dela",
  aboutTeamName: "Equipe para entrar ou criar",
  pickSeason: "esta temporada",
  pickMonth: "este mês",
  pickStandings: "classificação",
  pickNights: "todas as noites",
  pickAnswers: "todas as respostas de uma noite",
  aboutGameLanguage: "Dos cartões e das respostas (padrão: o do servidor e o do próprio quiz)",
  aboutLanguage: "Define o idioma dos cartões deste servidor",
  aboutServerLanguage: "Deixe em branco para seguir o Discord",
  allTimeChoice: "desde o início",

  // The opening card, and rounds
  firstAnswerCounts: "☝️ Só vale a sua primeira resposta.",
  firstRightTakesIt: (guesses) =>
    `🏁 Leva quem acertar primeiro. Você tem ${countGuesses(guesses)}.`,
  lastAnswerCounts: "✏️ Dá para mudar a resposta até a pergunta fechar.",
  joinTeamFirst: "👥 Primeiro entre em uma equipe: uma resposta vale pelo grupo todo.",
  beQuick: "⚡ Responda rápido: os pontos caem de 1.000 para 500.",
  clueGrows: "🔎 A dica aumenta e os pontos diminuem.",
  howToChat: "💬 Para conversar, comece com // e um espaço.",
  chatIsChat: "💬 O chat é só para conversar.",
  typeYourAnswer: "⌨️ Digite sua resposta neste canal.",
  pressAnswer: "🔒 Aperte **Responder** embaixo da pergunta.",
  teamsAre: (teams) => `Equipes: ${teams}`,
  hostStarts: "O host dá a largada quando as equipes estiverem prontas.",
  firstQuestionComes: (soon) => `A primeira pergunta sai ${soon}.`,
  nightWith: (host) => `🎤 Noite de quiz com ${host}`,
  onlyInEnglish: "🌐 Este pacote só existe em inglês, então responda em inglês.",
  judgedIn: (language) => `🌐 As respostas são julgadas em ${language}.`,
  exactAnswerNeeded: "✍️ É preciso a resposta exata.",
  tieBreakIfNeeded: "desempate, se precisar",
  secondsEach: (seconds) => `${countSeconds(seconds)} cada`,
  clueShows: (shows) => `dica: ${shows}`,
  spellingIsForgiven: "errinhos de escrita passam",
  joinTeam: "Entrar numa equipe",
  endGame: "Encerrar o jogo",
  tieBreakBegins: (names) =>
    `⚔️ ${names} dividem o primeiro lugar. Só quem empatou responde, até alguém passar à frente. Não vale ponto.`,
  roundOf: (number, all) => `Rodada ${number} de ${all}`,
  standingsAfter: (round) => `📊 ${round}: como ficou a classificação`,
  nobodyAnsweredYet: "Ninguém respondeu ainda.",
  unnamedRound: "Perguntas",
  numberedRound: (number) => `Rodada ${number}`,
  doublePoints: "Pontos em dobro",
  triplePoints: "Pontos em triplo",
  pointsTimes: (factor) => `Pontos multiplicados por ${figure(factor)}`,
  showsNothing: "nada",
  showsDashes: "um traço por letra",
  showsEnds: "primeira e última letra",
  showsTwo: "duas letras sorteadas, no lugar certo",
  showsShuffled: "todas as letras, embaralhadas",
  showsAny: "de 1 a 5, sorteada a cada pergunta",

  // Questions, answers and reveals
  questionOf: (number, all) => `Pergunta ${number} de ${all}`,
  tieBreak: (number) => `Desempate ${number}`,
  taken: (parts) => `🧩 Já saiu: ${parts}`,
  worth: (points) => `Vale ${countPoints(points)}`,
  guessesEach: (guesses) => `${countGuesses(guesses)} por pessoa`,
  oneGuessEach: "Um palpite por pessoa",
  haveAnswered: (amount) => counted(amount, "# respondeu", "# responderam"),
  answer: "Responder",
  myTeam: "Minha equipe",
  onlyTheyAnswer: (names) => `⚔️ Só ${names} podem responder.`,
  cardIsClosed: "🔒 Fechada",
  deadline: (soon, seconds) => `⏳ ${countSeconds(seconds)} · Prazo: ${soon}`,
  cardIsPaused: "⏸️ Em pausa",
  pictureNotShown: "🖼️ O Discord se recusou a mostrar a imagem desta pergunta.",
  hadIt: (right, all) => `${hadIt(right, all)}:`,
  nobodyHadIt: "Ninguém acertou.",
  partMarks: (names) => `🧩 **Acerto parcial:** ${names}`,
  spotOn: "na mosca",
  offBy: (distance) => `errou por ${distance}`,
  guessNumberWithin: (distance) =>
    `🎯 Responda com um número. Acerta quem chegar mais perto, e também quem errar por até ${distance}.`,
  guessNumber: "🎯 Responda com um número. Acerta quem chegar mais perto.",
  giveInOrder: (items) =>
    `🔀 Ponha ${counted(items, "# item", "os # itens")} na ordem certa, em uma resposta só: bastam as letras.`,
  nobody: "ninguém",
  nameOne: "Cite um item. Só vale o primeiro que você citar.",
  nameAny: (asked) =>
    `Cite ${counted(asked, "# item qualquer", "# itens quaisquer")} em uma resposta só, em qualquer ordem.`,
  nameBoth: "Cite os dois itens em uma resposta só, em qualquer ordem.",
  nameAll: (asked) =>
    `Cite ${counted(asked, "# item", "todos os # itens")} em uma resposta só, em qualquer ordem.`,
  eachEarnsItsShare: (asked) =>
    `Cada um vale uma parte dos pontos, e só ${counted(asked, "conta o #º", "contam os # primeiros")}.`,
  hadItAll: (right, all) => `${hadIt(right, all)} tudo:`,
  pickAllTask: "☑️ Escolha todas as certas, e só elas, em uma única resposta: bastam as letras.",
  pickAll: "Escolha todas as certas",
  clue: (clue) => `Dica: ${clue}`,
  pressPlay: (seconds) => `🔊 Dê play no áudio: ${countSeconds(seconds)}.`,
  listenToClip: (link) => `🔊 [Ouça o áudio](<${link}>)`,
  tooLate: "⌛ Sua resposta chegou depois que a pergunta fechou, então não valeu.",
  sentInPause: "⏸️ O quiz está em pausa, então não valeu. Responda de novo quando ele voltar.",
  youAreNotTied: "⚔️ O desempate é só para quem divide o primeiro lugar, então não valeu.",
  youHaveLooked: "👀 Você viu as respostas, então está fora do placar desta noite.",
  noNumber: "🎯 Não achei nenhum número aí, então não valeu. Você ainda pode responder.",
  youAnsweredAlready: (answer) => `Você já respondeu ${answer}. Só vale a primeira resposta.`,
  teammateAnsweredAlready: (name, answer) =>
    `${name} já respondeu ${answer} pela sua equipe. Só vale a primeira resposta.`,
  guessMissed: (left) =>
    `❌ Esse não pontuou. ${counted(left, "Resta # palpite", "Restam # palpites")} para você nesta pergunta.`,
  answerIsReplaced: (name, answer) =>
    `${name} respondeu ${answer} logo depois de você, e vale a última resposta.`,
  answerIsIn: (answer) => `📨 Resposta recebida: ${answer}`,
  youMayChangeIt: "Dá para mudar até a pergunta fechar.",
  yourAnswerPart: (part) => `Sua resposta, parte ${part}`,
  yourAnswer: "Sua resposta",
  emptyAnswer: "Veio em branco, então não valeu. Você ainda pode responder.",
  questionHasClosed: "🔒 Essa pergunta já fechou.",
  replacesAnswer: (name, answer) => `Substitui a resposta de ${name}: ${answer}`,
  tookIt: (name, seconds) => `🏁 ${name} levou essa em ${figure(seconds)} s`,
  rightButLater: (names) => `⏱️ Também acertaram, mas depois: ${names}`,
  hostAlsoAccepts: (host, answers) => `⚖️ ${host} também aceita: ${answers}`,
  nobodyAnswered: "Ninguém respondeu.",
  tieBreakAnswer: (title) => `${title}: a resposta`,
  answerTitle: (number) => `Resposta ${number}`,
  scores: "Placar",
  moreInScore: (amount) => `Mais ${figure(amount)} em /quiz score`,
  hostGoesOn: "O host avança com /quiz next",
  closedBy: (name) => `Encerrada por ${name}`,
  alsoAccepted: (answers) => `Também vale: ${answers}`,
  questionIsVoid: "Esta pergunta foi anulada e não conta para ninguém.",

  // Between the cards
  hasLooked: (name) => `👀 ${name} viu as respostas e está fora do placar desta noite.`,
  quizIsPaused: (name) =>
    `⏸️ ${name} pausou o quiz. O relógio parou, e nenhuma resposta vale até ele voltar.`,
  quizGoesOn: (name) => `▶️ Segue o quiz! ${name} tirou da pausa.`,
  backAgain: (advice) => `🔌 Voltei depois de uma interrupção, e o tempo recomeça. ${advice}`,
  typedAnswersCount: "As respostas digitadas nesse meio-tempo valem.",
  sendItAgain: "Se sua resposta não foi confirmada, mande de novo.",
  nowWorth: (number, points) => `🔎 A pergunta ${number} agora vale ${countPoints(points)}.`,
  clueHasGrown: (number) => `🔎 Pergunta ${number}.`,
  asksToJoin: (name, team) => `${name} quer entrar na equipe ${team}.`,
  letThemIn: "Deixar entrar",
  no: "Não",
  teamDecides: "Quem decide é alguém da equipe ou o host.",
  hasLetIn: (by, names, team) => `👥 ${by} deixou ${names} entrar em ${team}.`,
  hasKeptOut: (by, names, team) => `👥 ${by} não deixou ${names} entrar em ${team}.`,
  invitesTo: (by, names, team) => `💌 ${by} convida ${names} para ${team}.`,
  joinNamedTeam: (team) => `Entrar em ${team}`,
  hasMoved: (by, name, team) => `🔀 ${by} moveu ${name} para ${team}.`,
  hasRemoved: (by, name, team) => `🚪 ${by} tirou ${name} de ${team}.`,
  hasAddedCoHost: (by, name) => `🎛️ ${by} tornou ${name} co-host.`,
  hasDroppedCoHost: (by, name) => `🎛️ ${by} tirou ${name} dos co-hosts.`,
  gavePoints: (by, to, points, reason) =>
    `🎁 ${by} deu ${countPoints(points)} para ${to}: ${reason}`,
  undidGiving: (by, to, points, reason) =>
    `↩️ ${by} desfez o bônus de ${countPoints(points)} dado a ${to}: ${reason}`,
  tookPoints: (by, to, points, reason) =>
    `✂️ ${by} tirou ${countPoints(points)} de ${to}: ${reason}`,
  undidTaking: (by, to, points, reason) =>
    `↩️ ${by} desfez a penalidade de ${countPoints(points)} dada a ${to}: ${reason}`,
  wantsToEnd: (name, votes) => `🗳️ ${name} quer encerrar este jogo. ${votesLacking(votes)}.`,
  acceptedPart: (host, answer, part, answers) =>
    `${host} aceitou ${answer} para a parte ${part}, em ${countAnswers(answers)}.`,
  acceptedAnswer: (host, answer, answers) =>
    `${host} aceitou ${answer}, e mais ${counted(answers, "# resposta passa", "# respostas passam")} a valer.`,
  tookBackPart: (host, answer, part, answers) =>
    `${host} deixou de aceitar ${answer} para a parte ${part}, em ${countAnswers(answers)}.`,
  tookBackAnswer: (host, answer, answers) =>
    `${host} deixou de aceitar ${answer}, e ${counted(answers, "# resposta volta a estar errada", "# respostas voltam a estar erradas")}.`,
  voided: (host) => `${host} anulou a pergunta. Ela não conta para ninguém.`,
  restored: (host) => `${host} restaurou a pergunta. Ela volta a contar.`,
  rulingTitle: (number, quiz) => `⚖️ Decisão sobre a pergunta ${number}: ${quiz}`,

  // The podium and the scores
  endedByStop: "O quiz foi encerrado mais cedo. O placar está valendo.",
  endedBy: (name) => `${name} encerrou o quiz mais cedo. O placar está valendo.`,
  endedUnanswered: (questions) =>
    `Ninguém respondeu a ${counted(questions, "# pergunta", "# perguntas seguidas")}, então o quiz acabou. O placar está valendo.`,
  endedWaiting: (hours) =>
    `O quiz ficou parado por ${countHours(hours)}, então acabou. O placar está valendo.`,
  endedChannelLost:
    "O quiz acabou porque o bot não conseguia mais postar no canal. O placar está valendo.",
  endedGivingWay: "O quiz não tinha começado, então deu lugar a um quiz agendado.",
  nobodyScored: "Ninguém pontuou.",
  nobodyPlayed: "Ninguém jogou.",
  shareTheWin: (names) => `Deu empate! ${names} dividem a vitória.`,
  winsOnTieBreak: (name) => `${name} venceu no desempate!`,
  winsTheNight: (name) => `${name} venceu!`,
  hadTheKey: "🔑 tinha visto as respostas, então não conta para a liga",
  winIsSteered: (names) =>
    `${names}: não vale vitória na liga, por mover alguém ou encurtar o jogo.`,
  whatDidIMiss: "O que eu errei?",
  finalScores: (quiz) => `🏆 Placar final: ${quiz}`,
  notKept: "Um quiz que ninguém jogou não fica no histórico",
  night: (number) => `Noite ${number}`,
  outsideLeague: "fora da liga",
  historyHasTable: "A tabela completa está em /quiz history",
  playAgain: "Jogar de novo",
  yourAnswerTo: (number, answer) => `Sua resposta à pergunta ${number}: ${answer}`,
  scoresAfter: (closed, all) => `Placar após ${closed} de ${all}`,
  teamsPlace: (place, all, score) =>
    `Sua equipe está em ${figure(place)}º lugar de ${figure(all)}, com ${score}.`,
  ownPlace: (place, all, score) =>
    `Você está em ${figure(place)}º lugar de ${figure(all)}, com ${score}.`,
  noScoresYet: "Ainda não há placar. Uma resposta só aparece aqui depois que a pergunta fecha.",
  answerIs: (answer) => `Resposta: ${answer}`,
  yours: (answer) => `A sua: ${answer}`,
  missedNothing: "Você não errou nada.",
  wrongMark: "❌ errou",
  partRightMark: "🧩 acertou em parte",
  unansweredMark: "➖ não respondeu",
  tryAgain: "Tente de novo!",
  perfect: "Gabaritou!",
  great: "Mandou bem!",
  good: "Boa!",
  outOf: (correct, total, verdict) => `${figure(correct)} de ${figure(total)}. ${verdict}`,
  raceSubtitle: "A disputa, pergunta a pergunta",
  formerPlayer: "Ex-participante",
  renamedTeam: "Equipe renomeada",

  // Teams
  foundTeam: "Criar uma equipe",
  teamName: "Nome da equipe",
  teamNameHint: "Se ela já existir, você pede para entrar.",
  teamGaveNoAnswer: (number) => `Sua equipe não respondeu à pergunta ${number}.`,
  teamGaveAnswer: (name, number, answer) => `${name} respondeu à pergunta ${number}: ${answer}`,
  pickTeam: "Escolha uma equipe",
  youPlayAlone: "Você respondeu por conta própria, então joga sem equipe.",
  teamScoreReplacesYours: "Se uma equipe deixar você entrar, você joga por ela dali em diante.",
  pickOrFoundTeam: "Escolha uma equipe ou crie a sua. Sem equipe, você joga por conta própria.",
  youAreIn: (team, members) => `Você está na equipe ${team}: ${members}`,
  notInTeams: "Este quiz não é em equipes. O host pode ativá-las com teams: True em /quiz start.",
  youLookedSoNoTeam: "Você viu as respostas, então não pode entrar em uma equipe.",
  askedTeamAlready: "Você já pediu para entrar nessa equipe. O host ainda pode colocar você nela.",
  teamIsAsked:
    "A equipe foi consultada. Você entra assim que alguém dela, ou o host, disser que sim.",
  teamHasAnswered:
    "Essa equipe já respondeu à pergunta aberta. Você pode entrar depois da revelação.",
  boundToTeam: (team) =>
    `Sua equipe, ${team}, já jogou. Para trocar, saia dela primeiro: os pontos ficam com ela.`,
  boundToPlayAlone:
    "Você já jogou por conta própria, então não pode criar uma equipe neste quiz. Pode pedir para entrar em uma.",
  teamNeedsName: "A equipe precisa de um nome.",
  mayNotLetIn: "Só alguém dessa equipe ou o host pode decidir isso.",
  decidedAlready: "Isso já foi decidido.",
  isLetIn: (name) => `${name} agora está na equipe.`,
  staysOut: (name) => `${name} fica fora da equipe.`,
  tooManyTeamChanges:
    "Você trocou de equipe ou pediu para trocar vezes demais neste quiz. O host ainda pode mover você.",
  youWereRemoved:
    "Tiraram você dessa equipe. Quem a criou pode convidar você de novo, ou o host pode mover você.",
  youAreInNoTeam: "Você não está em nenhuma equipe.",
  onlyFounder: (name) => `Só ${name}, que lidera a equipe, pode fazer isso.`,
  isSoAlready: "Já está assim.",
  notInYourTeam: "Essa pessoa não está na sua equipe.",
  invitedAlready: "Essas pessoas já estão na sua equipe ou já foram convidadas.",
  tooManyInvitations: (most) =>
    `Uma equipe pode ter ${most} convites pendentes. Para mais, abra-a para todos.`,
  inviteMembers: "Convidar membros",
  removeMember: "Remover alguém",
  leaveTeam: "Sair da equipe",
  openTeam: "Abrir para todos",
  closeTeam: "Só com pedido",
  teamIsOpen: "🔓 Qualquer pessoa pode entrar e ver as respostas dela.",
  invitedAre: (names) => `💌 Com convite, e dentro assim que aceitarem: ${names}`,
  youHaveLeft: "Você saiu da equipe. Os pontos ficam com ela.",

  // Starting a game
  problemsInFile: (problems) => `⚠️ ${countProblems(problems)} no arquivo. O resto entra no jogo.`,
  muchIsAmiss: (share) =>
    `⚠️ **${share} do arquivo ficou de fora ou pode ter sido mal lido.** O quiz segue com o que consegui ler.`,
  noTidyCopy:
    "Não consegui fazer a cópia limpa. Dá para gerar uma no seu computador com `quiznight convert`.",
  startingQuiz: (quiz, asked, all) =>
    `Começando ${quiz}, com ${figure(asked)} de ${countQuestions(all)}.`,
  judgedInEnglish:
    "ℹ️ O quiz é curto demais para saber o idioma, então as respostas são julgadas em inglês. Se não for isso, informe `language` ou defina com `/quiz-admin language`.",
  tieBreakFollows: "Se precisar, tem desempate no final.",
  runItFromDesk:
    "Aperte **Painel** para comandar a noite. Enquanto as equipes se formam, o jogo espera você apertar **Avançar**. `/quiz desk` reabre o painel a qualquer hora.",
  howToOverrule:
    "Para mudar a decisão do juiz em uma pergunta fechada, use `/quiz review`. Todos os controles estão em `/quiz desk`.",
  cannotReadChat:
    "Este bot está sem a intent Message Content e não lê o chat, então as respostas são privadas, por botão.",
  startingRace: (questions, quiz) =>
    `Começando uma corrida com ${countQuestions(questions)} de ${quiz}. Você também pode jogar.`,
  notInvited: (link) =>
    `Meus comandos foram adicionados aqui, mas eu não, então não consigo postar um quiz. Peça a alguém com a permissão Gerenciar servidor para [me convidar](<${link}>).`,
  quizJustChanged: (quiz) => `O quiz ${quiz} acabou de ser alterado ou removido. Tente de novo.`,
  noSuchDifficulty: (given) => `Não existe a dificuldade ${given}. Escolha de 1 a 6.`,
  outOfRange: (option, least, most, given) =>
    `${option} vai de ${figure(least)} a ${figure(most)}, então não pode ser ${given}.`,
  unknownValue: (option) => `Não conheço esse valor de ${option}. Escolha um da lista.`,
  quizIsClosed: (quiz, owner) =>
    `Jogar ${quiz} revela as respostas, então só quem o salvou, ${owner}, ou alguém com a permissão Gerenciar servidor pode iniciá-lo.`,
  fileOrPack: "Escolha um arquivo ou um pacote, não os dois.",
  channelIsTaken:
    "Já tem um quiz rolando neste canal. Participe dele ou comece o seu em outro canal ou em um tópico.",
  questionsAreInPlay:
    "Outro quiz neste servidor ainda não revelou algumas destas perguntas, e até lá elas ficam em segredo. Escolha outro quiz ou espere por aquele.",
  someAreInPlay: "O resto fica de fora, porque outro quiz neste servidor ainda não o revelou.",
  alsoInPlayElsewhere:
    "⚠️ Outro jogo neste servidor ainda não revelou algumas destas perguntas. Os jogadores dele podem ler as respostas aqui, a menos que este canal esteja fechado para eles.",
  secretForNow: "🔒 Um quiz em andamento ainda não revelou isto, então fica oculto até lá.",

  // The host's controls, the desk and reviews
  pause: "Pausar",
  resume: "Retomar",
  next: "Avançar",
  stop: "Encerrar",
  scoresAreKept: "O placar fica guardado em `/quiz history`.",
  nothingToKeep: "Ninguém jogou, então não há nada para guardar.",
  stopped: "Quiz encerrado.",
  thatWasTheEnd: "O quiz chegou ao fim.",
  paused: "Quiz em pausa.",
  pausedAlready: "O quiz já está em pausa.",
  notPausedUseNext: "O quiz não está em pausa. Para avançar, use `/quiz next`.",
  resumed: "Quiz retomado.",
  closingQuestion: (number) => `Fechando a pergunta ${number}.`,
  announcingRound: "Anunciando a rodada. Avançar traz a primeira pergunta dela.",
  askingQuestion: (number) => `Lá vai a pergunta ${number}.`,
  onlyPlayersVote: "Só quem participou deste jogo pode votar para encerrá-lo.",
  voteIsIn: "Voto recebido.",
  votedAlready: "Você já votou.",
  votesToEnd: (votes) => `${votesLacking(votes)} para encerrar o jogo.`,
  desk: "Painel",
  nextReveals: "**Avançar** fecha a pergunta e mostra a resposta.",
  nextAnnounces: "**Avançar** anuncia a rodada.",
  nextAsks: (title) => `**Avançar** traz: ${title}`,
  nextEnds: "**Avançar** mostra o placar final.",
  deskIsPaused: "⏸️ Em pausa.",
  stillToAnswer: (names) => `Falta responder: ${names}`,
  letAllIn: (requests) => `Deixar todos entrarem (${requests})`,
  deskIsOver: "O quiz acabou. Ainda dá para mudar uma decisão com `/quiz review`.",
  deskTitle: (quiz) => `🎛️ Painel: ${quiz}`,
  noneYet: "nenhuma ainda",
  coHostsAre: (names) => `Co-hosts: ${names}`,
  refresh: "Atualizar",
  answers: "Respostas",
  points: "Pontos",
  movePlayer: "Mover participante",
  coHost: "Co-host",
  back: "Voltar",
  pointsForWhom: "Quem ganha ou perde pontos? O canal fica sabendo, com o seu motivo.",
  aTeam: "Uma equipe",
  playerOrTeam: "Uma pessoa, ou a equipe dela",
  aPlayer: "Uma pessoa",
  undoPoints: "Desfazer pontos anteriores",
  pointsFor: (name) => `Pontos para ${name}`,
  pointsHint: "Por exemplo, 1 ou 0,5. Para tirar: -1",
  reason: "Motivo",
  reasonHint: "Aparece no canal.",
  movedOn: "O quiz já tinha avançado, então nada mudou. Veja como ele está agora.",
  nothingAskedYet: "Nenhuma pergunta foi feita ainda.",
  teamMayNotLook:
    "Você está em uma equipe, então não pode ver o gabarito nem as respostas antes da revelação. Quem é co-host e não tem equipe pode.",
  lookWarning:
    "👀 Se olhar o gabarito e as respostas antes da revelação, você sai do placar desta noite e perde os pontos que tiver. Não dá para desfazer.",
  lookAnyway: "Olhar mesmo assim",
  badPoints: (most) =>
    `Os pontos devem ser um número até ${figure(most)}, como 1, -2 ou 0,5. Nada mudou.`,
  pointsNeedReason: "Os pontos precisam de um motivo, que aparece no canal. Nada mudou.",
  lookerGetsNoPoints: "Essa pessoa viu as respostas, então está fora do placar desta noite.",
  pointsAreGiven: "Feito, e o canal foi avisado. Dá para desfazer em **Pontos**.",
  tooManyAwards: (most) =>
    `O limite é de ${counted(most, "# ajuste", "# ajustes")} de pontos por noite.`,
  pointsGivenAlready: "Esses pontos já foram dados.",
  lookerGetsNoTeam: "Essa pessoa viu as respostas, então não pode entrar em uma equipe.",
  keyHolderNeedsYes:
    "Essa pessoa viu as respostas, e uma equipe com ela não pode vencer. Por isso ela precisa pedir para entrar, e a própria equipe precisa aceitar.",
  theTeam: "A equipe",
  teamScoreReplacesTheirs:
    "Até agora essa pessoa jogou sozinha. Daqui em diante, joga pela equipe.",
  moveWhere: (name) => `Mover ${name} para qual equipe?`,
  takeOutOfTeam: "Tirar da equipe",
  noTeamYet: "Ainda não há nenhuma equipe.",
  moveWhom: "Quem você quer mover?",
  theySitOut: "Essa pessoa pediu para apagar os próprios dados e fica fora deste quiz.",
  isMoved: (name, team) => `${name} agora está na equipe ${team}.`,
  isInNoTeam: (name) => `${name} agora não está em nenhuma equipe.`,
  notMoved: "Essa pessoa já está nessa equipe, ou a equipe não existe mais.",
  whatCoHostsDo: "Quem é co-host também usa este painel, só nesta noite.",
  addCoHost: "Adicionar co-host",
  dropCoHost: "Remover co-host",
  coHostsUnchanged: (most) =>
    `Nada mudou: ou já estava assim, ou já há ${counted(most, "# co-host", "# co-hosts")}.`,
  isCoHost: (name) => `${name} agora é co-host e pode abrir \`/quiz desk\`.`,
  isNoCoHost: (name) => `${name} não é mais co-host.`,
  notPaused: "O quiz não está em pausa.",
  confirmStop:
    "Encerrar o quiz agora? O placar fica valendo, e não dá para continuar de onde parou.",
  stopTheQuiz: "Encerrar o quiz",
  pointsAreUndone: "Desfeito, e o canal foi avisado.",
  pointsUndoneAlready: "Esses pontos já foram desfeitos.",
  takeBackPart: (part) => `Voltar a recusar a parte ${part}`,
  acceptPart: (part) => `Aceitar a parte ${part}`,
  inAnswer: (answer) => `em: ${answer}`,
  acceptOnePart: "Aceitar uma parte",
  anotherQuestion: "Outra pergunta",
  reviewOnlyClosed: (last) => `Só dá para revisar as perguntas fechadas: de 1 a ${last}.`,
  nothingToReview: "Nenhuma pergunta fechou ainda, então não há o que revisar.",
  takeBack: (answer) => `Voltar a recusar: ${answer}`,
  accept: (answer) => `Aceitar: ${answer}`,
  reviewTitle: (number, quiz) => `⚖️ Pergunta ${number}: ${quiz}`,
  revealWaits:
    "A resposta só será revelada quando você apertar Avançar. Até lá, ninguém vê as suas correções.",
  notRevealedYet: "A resposta ainda não foi revelada. Até lá, ninguém vê as suas correções.",
  judgeAccepted: (right, all) => `O juiz aceitou ${figure(right)} de ${figure(all)}.`,
  nothingRefused: "Nada foi recusado.",
  refusedAnswers: "Respostas recusadas, as mais próximas primeiro",
  restoreQuestion: "Restaurar a pergunta",
  voidQuestion: "Anular a pergunta",
  nothingOfYoursToReview:
    "Só o host de um quiz ou alguém com a permissão Gerenciar servidor pode revisá-lo, e você não apresentou nenhum recentemente. Indique um mais antigo na opção night.",

  // History, the league and practice
  difficulty: (level) => `dificuldade ${level}`,
  placeOf: (name, place, score) => `${name}: ${figure(place)}º lugar · ${score}`,
  playerHasNoNights: "Essa pessoa ainda não jogou nenhum quiz aqui.",
  noNightsYet: "Nenhum quiz terminou aqui ainda. Comece um com `/quiz start`.",
  historyTitle: "📜 Histórico de quizzes",
  openNight: "Abrir uma noite",
  hardestQuestion: (right, all) => `Pergunta mais difícil: ${hadIt(right, all)}`,
  easiestQuestion: (right, all) => `Pergunta mais fácil: ${hadIt(right, all)}`,
  hostedBy: (host, when) => `Apresentação de ${host} · ${when}`,
  allNights: "Todas as noites",
  youDidNotPlay: "Você não respondeu neste quiz, então não há o que rever.",
  rightAnswers: countRightAnswers,
  yourLeaguePlace: (place, all, record) =>
    `Você está em ${figure(place)}º lugar de ${figure(all)}: ${record}`,
  youHaveNoPlace: "Você ainda não aparece neste ranking.",
  whatCounts: "Não contam as noites com uma pessoa só, nem a pontuação de quem enviou o arquivo.",
  leaderboardTitle: (period) => `🏆 Ranking: ${period}`,
  tableIsEmpty: "Ainda não tem ninguém neste ranking.",
  byRightAnswers: "Por acertos, depois por vitórias",
  noChampion: "Ninguém ficou com o título.",
  isChampion: (name) => `O título é de ${name}!`,
  areChampions: (names) => `${names} dividem o título!`,
  seasonStarts: (season) => `A temporada ${season} começa agora.`,
  seasonIsOver: (season) => `👑 ${season} chega ao fim`,
  leaderboard: "Ranking",
  rightColumn: "Acertos",
  winsColumn: "Vit.",
  allTime: "Desde o início",
  season: (number) => `Temporada ${number}`,
  periodOrSeason: "Escolha um período ou o número de uma temporada, não os dois.",
  noSuchSeason: (wanted, current) =>
    `Não existe a temporada ${wanted}. Este servidor está na temporada ${current}.`,
  noTrendYet: "Aparece a partir da segunda noite.",
  steady: "➡️ Estável",
  rising: "📈 Em alta",
  falling: "📉 Em queda",
  trendOver: (now, before, nights) =>
    `${now} ${counted(nights, "na última noite", "nas últimas # noites")}, contra ${before} ${counted(nights, "na anterior", "nas # anteriores")}.`,
  hasNotPlayed: (name) => `${name} ainda não jogou nenhum quiz aqui.`,
  nights: "Noites",
  nightsInLeague: (all, inLeague) => `${figure(all)} (${figure(inLeague)} na liga)`,
  wins: "Vitórias",
  bestStreak: "Melhor sequência",
  accuracy: "Taxa de acerto",
  accuracyAt: (level, share, right, all) =>
    `Dificuldade ${level}: ${share} (${figure(right)}/${figure(all)})`,
  trend: "Tendência",
  drillIsGone: "Essa pergunta saiu do seu treino.",
  practice: "Treino",
  practiceHint: "Nunca conta para a liga.",
  drillRight: (answer) => `✅ Acertou: ${answer}. Essa você já domina.`,
  drillPartRight: (answer) => `🧩 Acertou em parte. A resposta é ${answer}.`,
  drillWrong: (answer) => `❌ Errou. A resposta é ${answer}.`,
  runIsOver: (left) => `Fim da série. Ainda falta dominar ${countQuestions(left)}.`,
  nothingToPractise: "Não sobrou nenhum erro seu para treinar.",
  goAgain: "Treinar de novo",
  practiceTitle: (left) => `🎯 Treino: ${countQuestions(left)} para dominar`,
  answersOnlyForHost:
    "As respostas digitadas são só para o host de uma noite encerrada ou alguém com a permissão Gerenciar servidor. Indique uma noite sua na opção night.",
  standingsAreOfPeriods:
    "A classificação é de uma temporada ou de um período. Para a tabela de uma noite, omita a opção what.",
  mayNotShare: "Você não pode escrever neste canal, então não posso postar por você.",
  noSharingInGame: "Tem um quiz rolando neste canal. Poste quando ele acabar.",
  postedFor: (name) => `Postado a pedido de ${name}`,
  postNotTaken: "O Discord não aceitou a postagem. Tente de novo daqui a pouco.",
  posted: "Postado.",
  postToChannel: "Postar no canal",
  pageOf: (page, pages) => `Página ${page} de ${pages}`,
  previousPage: "Anterior",
  nextPage: "Próxima",

  // The library
  byOwner: (name) => `de ${name}`,
  openToAll: "aberto a todos",
  ownerOnly: "só para quem salvou",
  bundledPacks: "📦 Pacotes prontos",
  packsAreEnglish: "Fora flags e currencies, todos só existem em inglês.",
  savedHere: "📚 Salvos neste servidor",
  noneSaved: "Nenhum ainda. `/quiz save` salva um arquivo com um nome.",
  libraryUse: (quizzes, mostQuizzes, mebibytes, mostMebibytes) =>
    `${quizzes} de ${countQuizzes(mostQuizzes)} · ${figure(mebibytes)} de ${mostMebibytes} MiB`,
  tidyCopyOf: (quiz) => `Cópia limpa: ${quiz}`,
  nameIsTaken: (quiz, owner) =>
    `${quiz} é de ${owner}, e só essa pessoa ou alguém com a permissão Gerenciar servidor pode substituí-lo. Escolha outro nome.`,
  membersLibraryIsFull: (quizzes, mebibytes) =>
    `Cada membro pode guardar ${countQuizzes(quizzes)} e ${mebibytes} MiB por servidor. Libere espaço com /quiz remove.`,
  quizNeedsName: "O nome do quiz precisa ter alguma letra ou número.",
  nameIsBundled: (name) => `${name} é um pacote pronto. Escolha outro nome.`,
  replacedQuiz: (quiz, questions) => `Substituí ${quiz}, agora com ${countQuestions(questions)}.`,
  savedQuiz: (quiz, questions) => `Salvei ${quiz}, com ${countQuestions(questions)}.`,
  pickItAsPack: "Escolha-o na opção pack de `/quiz start`.",
  anyoneMayStart: "Qualquer pessoa daqui pode iniciá-lo.",
  onlyOwnerMayStart: "Só quem o salvou e quem tem a permissão Gerenciar servidor podem iniciá-lo.",
  fileHasProblems: (problems) =>
    `⚠️ O arquivo tem ${countProblems(problems)}. Veja com \`/quiz check\`.`,
  tidyCopy: "Cópia limpa",
  noSuchSavedQuiz: (name) => `Não há quiz salvo com o nome ${name}. Veja a lista em /quiz packs.`,
  mayNotRemove: (owner, quiz) =>
    `${quiz} é de ${owner}, e só essa pessoa ou alguém com a permissão Gerenciar servidor pode removê-lo.`,
  removed: (quiz) => `Removi ${quiz}.`,
  libraryIsFull: (quizzes, mebibytes) =>
    `Um servidor pode guardar ${countQuizzes(quizzes)} e ${mebibytes} MiB no total, e este passaria do limite. Libere espaço com /quiz remove.`,
  noSuchPack: (name) => `Não há pacote com o nome ${name}. Veja a lista em /quiz packs.`,
  packNoLongerOpen: "O host não tem mais acesso ao pacote.",

  // Schedules. The `at` option reads only English words, so its examples stay as they are.
  weeklyNeedsTime:
    "Um quiz semanal precisa do horário de estreia. Informe em at, em inglês, como friday 8pm.",
  weeklyNeedsPack:
    "Só um pacote pode se repetir toda semana, pois assim cada uma sorteia perguntas novas. Salve seu arquivo com /quiz save e escolha-o na opção pack.",
  tooManySchedules: (server, member) =>
    `Um servidor pode ter ${counted(server, "# quiz agendado", "# quizzes agendados")}, e cada membro, ${member}. Cancele um com /quiz schedules.`,
  timeIsTaken: "Já tem um quiz agendado aqui nesse horário. Escolha outro ou veja /quiz schedules.",
  scheduled: (quiz, questions, when, zone) =>
    `Agendei ${quiz}, com ${countQuestions(questions)}, para ${when}. Os horários seguem o fuso ${zone}, e dá para cancelar com \`/quiz schedules\`.`,
  sameEveryWeek:
    "⚠️ As perguntas serão as mesmas toda semana, até o pacote ser substituído. Para variar, agende com um número menor em `questions` e ordem aleatória.",
  notAnnounced: "Não consegui postar o anúncio, então é com você avisar o pessoal.",
  cancelledQuiz: (quiz) => `Cancelei ${quiz}.`,
  scheduleIsGone: "Esse já começou ou já foi cancelado.",
  andEveryWeek: (when) => `${when}, e depois toda semana`,
  nightIsComing: "📅 Vem aí uma noite de quiz",
  hostsHere: (host, quiz, when) => `${host} apresenta ${quiz} aqui: ${when}.`,
  reminder: (quiz, soon) => `Lembrete: ${quiz} começa aqui ${soon}.`,
  isCancelled: (quiz, when) => `🚫 O quiz ${quiz}, marcado para ${when}, foi cancelado.`,
  isCalledOff: (quiz, when, reason) =>
    `🚫 O quiz ${quiz}, marcado para ${when}, não vai acontecer. ${reason}`,
  nextIsOn: (when) => `O próximo está marcado para ${when}.`,
  noSchedules: "Nenhum quiz agendado. Use `/quiz start` com um horário em `at`.",
  scheduleEntry: (quiz, channel, host) => `${quiz} em ${channel}, com ${host}`,
  schedulesTitle: "📅 Quizzes agendados",
  cancelOne: "Cancelar um quiz",
  timeIsSkipped: (typed, zone) =>
    `O horário "${typed}" não existe em ${zone}, pois é quando os relógios mudam. Escolha outro.`,
  timeComesTwice: (typed, zone) =>
    `O horário "${typed}" é ambíguo: acontece duas vezes em ${zone}, pois é quando os relógios são atrasados. Escolha outro.`,
  timeIsUnreadable: (typed) =>
    `Não entendi o horário "${typed}": aqui só leio inglês. Tente 20:00, friday 8pm, in 2h ou 2027-03-05T20:00.`,
  timeNamesZone: (typed) =>
    `O horário "${typed}" traz um fuso entre colchetes. Use a diferença de horas, como em 2027-03-05T20:00-05:00.`,
  timeIsNotReal: (typed) =>
    `A data ou a hora em "${typed}" não existe. Tente 20:00, friday 8pm, in 2h ou 2027-03-05T20:00.`,
  timeLacksHour: (typed) => `Falta a hora em "${typed}". Acrescente-a, como em 2027-03-05T20:00.`,
  noTimeOfDay: (typed) =>
    `"${typed}" não é uma hora do dia. Tente 20:00, friday 8pm, in 2h ou 2027-03-05T20:00.`,
  timeLacksHalf: (typed) =>
    `O horário "${typed}" é ambíguo. Acrescente am ou pm, ou use o formato de 24 horas, como 08:30 ou 20:30.`,
  whichWeek: (typed) =>
    `O horário "${typed}" é ambíguo, pois nem todo mundo concorda sobre qual semana é a próxima. Tire a palavra next ou informe a data.`,
  whichNight: (typed) =>
    `O horário "${typed}" é ambíguo. Para hoje à noite, acrescente pm; para depois da meia-noite, use tomorrow.`,
  timeIsPast: (typed, now, zone) => `O horário "${typed}" já passou. Agora em ${zone}: ${now}.`,
  timeIsFarOff: (typed) => `Falta mais de um ano para "${typed}". Escolha uma data mais próxima.`,
  missedWhileBusy: (minutes) =>
    `Não deu para começar nem com ${countMinutes(minutes)} de tolerância: havia outro quiz rolando aqui.`,
  missedWhileAway: (minutes) =>
    `Não deu para começar nem com ${countMinutes(minutes)} de tolerância: o bot estava fora do ar.`,

  // A server's settings and data
  settingsTitle: "⚙️ Configurações deste servidor",
  zoneSetting: (zone) => `Fuso horário: ${zone}`,
  languageSetting: (language) => `Idioma: ${language}`,
  noLanguage: "não definido, então os cartões seguem o Discord",
  hostRoleSetting: (role) => `Cargo de host: ${role}`,
  noHostRole: "nenhum, então qualquer pessoa pode iniciar um quiz",
  pingRoleSetting: (role) => `Cargo mencionado nos lembretes: ${role}`,
  noRole: "nenhum",
  winnerRoleSetting: (role) => `Cargo de quem vence: ${role}`,
  defaultOptions: "Opções padrão do jogo",
  saved: "Salvo.",
  notEveryone: "Escolha um cargo que se atribui a membros, não o everyone.",
  confirmDeleteNight: (number, quiz, when) =>
    `Excluir a noite ${number}, ${quiz}, de ${when}? O placar dela sai da liga, e não dá para desfazer.`,
  yesDelete: "Sim, excluir",
  nightIsGone: "Essa noite já foi excluída.",
  nightIsDeleted: (number) => `A noite ${number} foi excluída.`,
  cannotPassRole:
    "⚠️ Não consigo passar o cargo de quem vence. Preciso da permissão Gerenciar cargos, e meu cargo deve ficar acima dele na lista do servidor. Se ele foi excluído, defina outro com `/quiz-admin winner-role`.",
  confirmErase:
    "Isso apaga o histórico, a liga, os quizzes salvos, os agendamentos e as configurações do servidor, e descarta qualquer quiz em andamento. Não dá para desfazer. Antes, você pode baixar os resultados com `/quiz export`.",
  yesErase: "Sim, apagar tudo",
  erased: "Pronto. Todos os dados de quiz deste servidor foram apagados.",
  confirmNewSeason: (season) =>
    `Encerrar a temporada ${season} e coroar, neste canal, quem ficou com o título? O ranking dela continua em \`/quiz leaderboard\`.`,
  yesStartSeason: (season) => `Abrir temporada ${season}`,
  seasonOverAlready: (season) => `A temporada ${season} já acabou.`,
  seasonHasStarted: (season) => `A temporada ${season} começou.`,
  seasonStartedUnposted: (season) =>
    `A temporada ${season} começou, mas não consigo postar neste canal, então só você está vendo isto.`,
  noSuchZone: (typed) =>
    `Não existe o fuso horário ${typed}. Escolha um da lista, como America/Sao_Paulo ou America/Manaus.`,
  roleTooPowerful:
    "Esse cargo pode gerenciar ou moderar o servidor, e qualquer pessoa pode vencer um quiz. Escolha um sem essas permissões.",
  confirmForget:
    "Isso apaga seu ID, seu nome e suas respostas de tudo o que o bot guardou deste servidor. Você perde sua posição na liga, suas estatísticas e seus jogos da Casa Assombrada, e os quizzes que salvou ou agendou passam para quem gerencia o servidor. Você fica de fora do resto de qualquer quiz em andamento. Não dá para desfazer.",
  yesForget: "Sim, me esqueça",
  forgotten:
    "Pronto. O bot esqueceu você neste servidor. As mensagens que já estão nos canais continuam lá e, se jogar de novo, você começa do zero.",
  cancel: "Cancelar",
  cancelled: "Cancelado. Nada mudou.",

  // Help
  helpPlaying: "Jogar",
  helpHosting: "Apresentar",
  helpClues: "Dicas",
  helpCommands: "Comandos",
  helpPrivacy: "Privacidade",
  howToPlay: [
    "**Como jogar**",
    "Quando a pergunta aparecer, digite sua resposta ou aperte o botão. Maiúsculas, acentos e pontuação não importam, e conversar não gasta seus palpites.",
    "",
    "`/quiz play` começa uma corrida rápida, na hora.",
    "`/quiz start` abre uma noite com o seu próprio arquivo.",
    "`/quiz leaderboard` mostra o ranking da liga.",
  ].join("\n"),
  howToHost: [
    "Digite `/quiz start`, anexe seu arquivo ou escolha um pacote, e escolha um `style`:",
    "**classic**: vale a primeira resposta de cada pessoa.",
    "**race**: leva a pergunta quem acertar primeiro.",
    "**pub**: as equipes respondem em privado, e você dita o ritmo em `/quiz desk`.",
    "",
    "Serve Word, Excel, slides, PDF ou texto simples. O arquivo mais básico tem uma pergunta por linha:",
    "```",
    "Qual é a capital da França? Paris",
    "Em que país fica Yangon? Mianmar | Birmânia",
    "```",
    "`/quiz check` mostra como o seu é lido e entrega uma cópia limpa para corrigir. Informe `language` para as respostas serem julgadas nesse idioma.",
  ].join("\n"),
  cluesForParis: "A opção `difficulty` define a dica. Veja como fica para Paris:",
  privacyNote: [
    "Quando você joga, guardo seu ID, seu nome, suas respostas e seus resultados, só para este servidor. Os outros membros veem seu nome e seus resultados, e o host da noite também vê suas respostas.",
    "Só leio o chat de canais com um quiz em andamento, e não guardo nenhuma mensagem que não seja resposta.",
    "`/quiz forget` apaga seus dados.",
  ].join("\n"),

  // The packs that are built from data
  flagsTitle: "Bandeiras",
  whoseFlag: "De que país é esta bandeira?",
  currenciesTitle: "Moedas",
  whichCurrency: (country) => `${country}: qual é a moeda desse país?`,

  // Trouble in a channel
  theQuestion: (number) => `a pergunta ${number}`,
  theReveal: (number) => `a resposta da pergunta ${number}`,
  thePodium: "o placar final",
  someCard: "um dos cartões do quiz",
  isSkipped: "A pergunta foi pulada e não conta para ninguém.",
  noPointLost: (command) => `Nenhum ponto se perdeu: a tabela está em ${command}.`,
  cannotSave:
    "⏸️ Não estou conseguindo salvar o placar, então o quiz está em espera. Ele volta sozinho assim que der, e nenhum ponto se perde.",
  cannotHear:
    "⏸️ Perdi a conexão com o Discord, então o quiz está em espera. Ele continua sozinho assim que eu voltar, e nenhum ponto se perde.",
  lostChat:
    "🔇 Não consigo mais ler o chat. Daqui em diante, aperte **Responder** embaixo de cada pergunta.",
  couldNotPost: (card, outcome) => `⚠️ Não consegui postar ${card}. ${outcome}`,
  didNotStart: (quiz, reason) => `${quiz} não começou. ${reason} Depois, inicie de novo.`,
  isOnHold: (quiz, reason, minutes) =>
    `${quiz} está em espera. ${reason} Se isso for resolvido em até ${countMinutes(minutes)}, o quiz volta sozinho; se não, acaba com o placar guardado.`,
  hasEnded: (quiz, scores, reason) =>
    `${quiz} acabou, pois não consigo postar lá. ${scores} ${reason}`,
  gaveWay: (quiz) =>
    `${quiz} não tinha começado, então deu lugar a um quiz agendado. Comece de novo quando ele acabar.`,
  nobodyHadPlayed: "Ninguém tinha jogado.",
  scoresAreNight: (number) => `O placar está na noite ${number} de \`/quiz history\`.`,
  couldNotPostOf: (card, quiz, reason, outcome) =>
    `Em ${quiz}, não consegui postar ${card}. ${reason} ${outcome}`,
  pictureWasRefused: (number, quiz) =>
    `O Discord recusou o endereço da imagem da pergunta ${number}, que vai sem imagem em ${quiz}. Se a imagem fizer falta, anule a pergunta com \`/quiz review\` depois que ela fechar.`,
  wentWithoutFiles: (quiz, reason) => `Um cartão de ${quiz} saiu sem a imagem ou o som. ${reason}`,
  gameMetBug: (quiz) =>
    `Algo deu errado do meu lado em ${quiz}, e a causa está no log do bot. Se o quiz travar, tente \`/quiz next\`; \`/quiz stop\` o encerra e guarda o placar.`,
  mediumIsDamaged: "A imagem ou o áudio se corrompeu no armazenamento do bot.",
  uploadsAreLimited:
    "O Discord limitou o envio de arquivos neste servidor, e nenhuma permissão muda isso. Quem é responsável pelo servidor pode pedir ao suporte do Discord para liberar.",
  uploadFailed: "Não foi possível enviar um arquivo: a conexão do bot está lenta demais ou caiu.",
  blockedByAutoMod: "O AutoMod deste servidor bloqueou a mensagem.",
  harmfulLink: "O Discord considera perigoso um link da mensagem.",
  channelIsDeleted: "O canal foi excluído.",
  threadIsLocked: "O tópico está trancado. Destranque-o ou use outro canal.",
  threadIsClosed: "O tópico está fechado. Abra-o ou use outro canal.",
  cannotSeeChannel:
    "Não consigo ver o canal. Se for um tópico privado, me mencione lá para me adicionar. Se não for, peça à administração a permissão Ver canal para o meu cargo.",
  mayNotPost:
    "Não posso postar lá. Peça à administração as permissões Enviar mensagens, Inserir links e Anexar arquivos para o meu cargo. Em um tópico, preciso de Enviar mensagens em tópicos, e ele não pode estar trancado.",
  refusedWithCode: (code) => `O Discord recusou, com o código ${code}.`,
  myFault: "A falha foi minha, e está no log do bot.",

  // Other errors
  viewChannel: "Ver canal",
  embedLinks: "Inserir links",
  readMessageHistory: "Ver histórico de mensagens",
  sendMessages: "Enviar mensagens",
  sendInThreads: "Enviar mensagens em tópicos",
  connect: "Conectar",
  lacksPermissions: (permissions) =>
    `Para apresentar um quiz aqui, preciso de permissão para ${permissions}. Peça à administração para liberar isso para o meu cargo nas permissões deste canal e inicie de novo.`,
  mayNotAttach:
    "Este quiz tem imagens ou áudios, e não consigo postá-los aqui sem a permissão Anexar arquivos. Peça à administração para liberar isso para o meu cargo nas permissões deste canal e inicie de novo.",
  slowmode: (seconds) =>
    `⚠️ Este canal tem modo lento de ${countSeconds(seconds)}, então quem acabou de escrever pode não conseguir responder. Desative-o nas configurações do canal ou inicie com \`answers: private\`.`,
  cannotPing: (role) =>
    `⚠️ Não consigo mencionar ${role}, então os lembretes não vão notificar esse cargo. Nas configurações dele, deixe qualquer pessoa mencioná-lo, ou dê ao meu cargo a permissão Mencionar \`@everyone\`, \`@here\` e todos os cargos.`,
  notHostedByDiscord: "O arquivo não está hospedado no Discord, então não o baixei. Anexe de novo.",
  cannotDownload: (cause) => `Não consegui baixar o arquivo: ${cause}. Anexe de novo.`,
  onlyManagers: "Só quem tem a permissão Gerenciar servidor pode fazer isso.",
  onlyHostRole:
    "Neste servidor, só inicia quizzes quem tem o cargo de host ou a permissão Gerenciar servidor. Peça a uma dessas pessoas.",
  onlyHostOrRole: (host) =>
    `Só ${host}, que é host, ou alguém com o cargo de host ou a permissão Gerenciar servidor pode fazer isso.`,
  onlyHost: (host) =>
    `Só ${host}, que é host, ou alguém com a permissão Gerenciar servidor pode fazer isso.`,
  slowDown: (seconds) => `Um pouco mais devagar! Tente de novo em ${countSeconds(seconds)}.`,
  quizIsOver: "Esse quiz acabou. O placar está em /quiz history.",
  noQuizHere:
    "Não tem nenhum quiz rolando neste canal. Comece um com /quiz start ou veja os anteriores em /quiz history.",
  notABot: "Escolha uma pessoa, não um bot.",
  storeIsDown:
    "Estou sem acesso ao lugar onde guardo os placares, então não consegui concluir. Nada se perdeu. Tente de novo daqui a pouco.",
  diskIsFull:
    "O disco do bot não tem espaço para isso, então nada foi alterado. Tente um arquivo menor ou peça a quem cuida do bot para liberar espaço.",
  unexpected:
    "Algo deu errado do meu lado, e não consegui fazer isso. Tente de novo daqui a pouco; se continuar, a causa está no log do bot.",
  unknownCommand: "Não conheço esse comando. Os meus estão em /quiz help.",
  onlyInServers: "O Quiz Night é jogado nos canais de um servidor.",
  nightIsBeingCleaned:
    "Os dados de alguém estão sendo apagados dessa noite. Tente de novo em alguns minutos.",
  quizIsDeleted: "Esse quiz foi excluído.",
  membersMediaAreFull: (mebibytes) =>
    `Os quizzes em andamento, salvos e agendados de um membro podem somar ${mebibytes} MiB de imagens e áudios, e este passaria do limite. Libere espaço com /quiz remove ou /quiz schedules.`,
  mediaJustRemoved: "As imagens ou os áudios do quiz acabaram de ser removidos. Tente de novo.",
  noSuchNight: (number) => `Não existe a noite ${number} no histórico deste servidor.`,
  nightIsBeingPosted: "Essa noite ainda está sendo postada. Tente de novo daqui a pouco.",
  serverIsFull: (mebibytes) =>
    `Um servidor pode guardar ${figure(mebibytes)} MiB de perguntas, imagens e áudios, e este quiz passaria do limite. Quem gerencia o servidor pode liberar espaço com /quiz remove ou /quiz-admin delete-night.`,
  hostIsFull: (mebibytes) =>
    `Os quizzes em andamento de cada host podem somar ${mebibytes} MiB de perguntas, e este passaria do limite. Espere um dos seus acabar.`,
  damagedRecord: (key) =>
    `O registro ${key} está corrompido e ficou como estava. Restaure-o de um backup.`,
  dataIsBeingErased:
    "Os dados de quiz deste servidor estão sendo apagados. Tente de novo quando isso terminar.",
  erasingWaits: "O bot está reiniciando. Ele termina de apagar quando voltar.",
  notRunningNow: "Esse quiz não está rolando agora, então não valeu. Tente de novo daqui a pouco.",
  youSitOut:
    "Você pediu para apagar seus dados durante este quiz, então fica de fora do resto dele. No próximo, já pode jogar.",

  // Checking a file
  textKind: "texto",
  choiceKind: "múltipla escolha",
  orderKind: "ordem",
  selectKind: "várias certas",
  nearestKind: "aproximação",
  somePartsKind: (asked, all) => `partes (${asked} de ${all})`,
  allPartsKind: (all) => `partes (todas as ${all})`,
  pictureShown: "imagem",
  soundShown: "áudio",
  pictureAtReveal: "imagem na revelação",
  soundAtReveal: "áudio na revelação",
  rounds: "Rodadas",
  kindsAndPoints: "Tipos e pontos",
  problems: "⚠️ Problemas",
  worthALook: "Vale conferir",
  seeAttachedReport: "A lista completa está no relatório anexo.",
  tieBreakRule:
    "Só acontece se houver empate no primeiro lugar, entre quem empatou, e nunca no terminal. Não vale ponto",
  noRound: "Sem rodada",
  tieBreakWorth: "desempate",
  withMedia: (media) => `com ${media}`,
  fileSummary: (questions, problems, format) =>
    `${counted(questions, "# pergunta jogável", "# perguntas jogáveis")} e ${countProblems(problems)}. Formato: ${format}.`,
  writtenIn: (language) => `Idioma: ${language}.`,
  languageIsUnknown:
    "Não dá para saber o idioma, então vale o idioma definido no servidor ou, sem ele, o inglês.",
  copyTooLarge:
    "A cópia limpa é grande demais para o Discord. Dá para gerar uma no seu computador com `quiznight convert`.",
  tidyCopyNote:
    "📝 A cópia limpa é o quiz do jeito que eu li. As linhas que começam com `//` dizem o que ficou de fora ou gerou dúvida. Corrija-a em qualquer editor e anexe no lugar do original.",
  copyLacksMedia:
    "As imagens e os áudios são grandes demais para ir junto. Gere o .zip completo no seu computador com `quiznight convert`.",
  fileIsGone: "Não tenho mais esse arquivo. Anexe-o de novo em /quiz check.",
  copyOnlyForOwner: (quiz, owner) =>
    `A cópia mostra as respostas de ${quiz}, então é só para quem o salvou, ${owner}, ou alguém com a permissão Gerenciar servidor.`,
  doubtComment: (problem) => `Dúvida: ${problem}`,

  // Files that are refused whole
  fileIsBinary: "O arquivo é binário, não é texto. Salve o quiz como .txt.",
  fileIsLatex:
    "O arquivo é LaTeX. Anexe o PDF que ele gera ou digite as perguntas em um arquivo .txt.",
  fileIsPicture: "O arquivo é uma imagem. Digite as perguntas em um arquivo .txt, .docx ou .xlsx.",
  fileIsOldOffice:
    "O arquivo é um .xls, .doc ou .ppt antigo, ou tem senha. Salve como .xlsx, .docx ou .pptx, sem senha.",
  fileIsRtf: "O arquivo é um documento RTF. Salve como .docx ou como .txt simples.",
  fileIsWebPage:
    "O arquivo é uma página da web ou XML. Copie as perguntas para um arquivo .txt, .docx ou .xlsx.",
  fileIsArchive: "O arquivo está compactado. Descompacte-o e use o quiz que está dentro.",
  fileTooLarge: "O arquivo passa do limite de 10 MiB. Divida-o em quizzes menores.",
  mediaTooLarge:
    "O arquivo passa do limite de 50 MiB, ou 100 MiB descompactado, para um quiz com imagens e áudios. Use mídias menores ou divida o quiz.",
  unpacksTooLarge:
    "Descompactado, o arquivo passa do limite de 50 MiB. Salve o quiz como .csv ou .txt, ou divida-o.",
  tooManyQuestions: "O arquivo passa do limite de 200.000 perguntas. Divida-o em quizzes menores.",
  nestedTooDeep: (levels) =>
    `O arquivo passa do limite de ${counted(levels, "# nível", "# níveis")} de aninhamento, e nenhum quiz precisa de tanto. Exporte de novo como uma lista simples de perguntas.`,
  tooManyEntries: (most) =>
    `O arquivo compactado tem mais de ${counted(most, "# item", "# itens")}, e nenhum quiz precisa de tanto. Salve o quiz como .csv ou .txt.`,
  zipHasPassword: "O zip tem senha. Faça um sem senha.",
  zipHasSeveral: (names) =>
    `O zip tem vários arquivos que podem ser o quiz, como ${names}. Deixe só um, com as imagens e os áudios dele.`,
  zipHasNoQuiz: "O zip não tem nenhum arquivo de quiz. Coloque um junto das imagens e dos áudios.",
  fileHasPassword: "O arquivo tem senha. Salve-o sem senha.",
  binaryWorkbook: "O arquivo é uma pasta de trabalho binária. Salve como .xlsx.",
  zipInZip: "O arquivo é um zip dentro de outro. Anexe o de dentro.",
  damagedOfficeFile: (cause) =>
    `O arquivo é um documento ou .zip corrompido (${cause}). Abra-o e salve de novo.`,
  tooManyPages: (most) =>
    `O PDF passa do limite de ${counted(most, "# página", "# páginas")}. Divida-o.`,
  pdfHasPassword: "O PDF tem senha. Salve-o sem senha.",
  damagedPdf: (cause) => `O arquivo é um PDF corrompido (${cause}). Salve-o de novo.`,
  pdfIsScan:
    "O PDF é digitalizado: as páginas são imagens, sem texto. Anexe o arquivo que deu origem a ele ou digite as perguntas em um arquivo .txt.",
  damagedJson: (line, cause) =>
    `O arquivo é um JSON com erro na linha ${line}: ${cause}. Corrija ou exporte de novo.`,
  damagedYaml: (cause) => `O arquivo é um YAML com erro: ${cause}. Corrija ou exporte de novo.`,
  emptyFile: (howToWrite) => `O arquivo está vazio. ${howToWrite}`,
  noPlayableQuestion: (...lines) =>
    ["O arquivo não tem nenhuma pergunta jogável.", ...lines].join("\n"),
  howToWrite: "Escreva uma pergunta por linha, assim: Qual é a capital da França? Paris",
  tooCostlyToRead: (name, seconds, mebibytes) =>
    `Ler ${name} exige mais de ${countSeconds(seconds)} ou de ${mebibytes} MiB de memória. Divida em quizzes menores ou salve como .csv ou .txt.`,
  readerWasStopped: (name) =>
    `A máquina do bot me interrompeu enquanto eu lia ${name}. Até onde sei, o problema não é o arquivo. Tente de novo daqui a pouco.`,
  readerCrashed: (name) =>
    `Algo em ${name} travou o programa que o lê, provavelmente uma imagem danificada. Salve o arquivo de novo e tente outra vez.`,
  machineIsBusy: (name) =>
    `A máquina do bot está ocupada demais para ler ${name} agora. Tente de novo em alguns minutos.`,

  // A picture or a sound that cannot be played. Each lack completes `notAskedWithout` and `playedWithout`.
  // The two differ in gender, so each brings its article, and no lack agrees with it.
  nameIsAmbiguous: "pode ser mais de um arquivo do zip. Informe também a pasta",
  pastedSound: "o áudio colado",
  pastedPicture: "a imagem colada",
  namedSound: (name) => `o áudio ${name}`,
  namedPicture: (name) => `a imagem ${name}`,
  tooManySounds: (most) => `passa do limite de ${counted(most, "# áudio", "# áudios")}`,
  tooManyPictures: (most) => `passa do limite de ${counted(most, "# imagem", "# imagens")}`,
  notAskedWithout: (medium, lack) => `fica de fora, pois ${medium} ${lack}.`,
  playedWithout: (medium, lack) => `entra no jogo sem ${medium}, que ${lack}.`,
  pictureIsDamaged: "está com defeito ou é de um tipo que não sei ler. Salve como .png ou .jpg",
  soundIsDamaged: "está com defeito ou é de um tipo que não sei ler. Salve como .mp3",
  soundHasNoPlayer: (codec) =>
    `está codificado em ${codec}, que o Discord não toca. Salve como .mp3`,
  pictureIsCovered:
    "tem uma parte escondida de um jeito que não sei reproduzir. Cole uma captura de tela do que deve aparecer",
  addressCannotBeCut:
    "vem de um endereço, então não dá para cortar. Coloque o arquivo em um .zip com o quiz",
  isPastMediaLimit: "passa do limite de 100 MiB de mídia por quiz",
  isNotInFile: "não está no arquivo",
  isMissing: "está faltando. Coloque o arquivo em um .zip com o quiz ou informe um endereço https",
  wrongPictureType: (type) => `é do tipo ${type}. Salve como .png ou .jpg`,
  tooManyPixels: (width, height, millions) =>
    `tem ${width} por ${height} pixels, acima do limite de ${counted(millions, "# milhão", "# milhões")}`,
  soundTooLong: (minutes) =>
    `passa do limite de 10 MiB ou ${countMinutes(minutes)}. Indique o trecho a tocar depois do nome, como em 0:42-0:57`,
  noSuchPart: "não tem o trecho indicado",

  // A file's problems. Most are faults, which complete `quotedFault`.
  bracketIsName: (inside) =>
    `também aceita ${inside}, pois li o que está entre parênteses como um segundo nome.`,
  noSuchLanguage: "não indica nenhum idioma conhecido. Informe um código de duas letras, como pt.",
  numberIsAmbiguous: (number) =>
    `tem a resposta ${number}, que pode ser milhares ou um decimal, e vale como milhares. Escreva os milhares sem sinal, ou o decimal com mais um 0.`,
  instructionNotFollowed: (said) =>
    `tem "${said}" ao lado da resposta, o que parece uma instrução que o juiz não consegue seguir. Liste as respostas válidas, separadas por |.`,
  bracketIsRemark: (inside) =>
    `não aceita apenas ${inside}, pois li o que está entre parênteses como um comentário.`,
  isGarbled:
    "tem letras corrompidas, como quando um arquivo mistura duas codificações. Digite-as de novo e salve o arquivo em UTF-8.",
  holdsMarkup: "tem códigos de formatação, que apareceriam no jogo.",
  namesFile:
    "cita um arquivo, que não será exibido. Ponha-o em uma linha própria, depois de Picture: ou Sound:.",
  linksToPage:
    "tem link para uma página, que cada pessoa teria de abrir e que pode entregar a resposta. Use a própria imagem ou o próprio áudio.",
  addressHoldsAnswer:
    "tem um endereço que entrega a resposta. Coloque a própria imagem ou o próprio áudio em um .zip com o quiz.",
  lacksMedium: "fala de uma imagem ou de um áudio, mas não traz nenhum.",
  holdsAnswer: "parece conter a própria resposta, ou a de outra pergunta.",
  holdsChoices: "parece conter as alternativas. Ponha cada uma em uma linha.",
  answerHasLabel: "tem uma resposta que começa com um rótulo, que seria preciso digitar.",
  letterWithoutChoices: "tem uma letra como resposta, mas não tem alternativas.",
  answerIsSentence:
    "tem como resposta uma frase, que ninguém digitaria. Deixe só as palavras que importam.",
  answerIsOdd: "tem uma resposta que não parece resposta.",
  mayBeHeading:
    "tem só uma ou duas palavras, no meio das perguntas, então pode ser um título ou uma alternativa.",
  isUnlikeOthers: "foge do padrão das outras perguntas do arquivo, então confira a resposta.",
  takenAsTitle: (lines) =>
    counted(
      lines,
      "# linha antes da primeira pergunta foi lida como título ou regras e fica de fora.",
      "# linhas antes da primeira pergunta foram lidas como título ou regras e ficam de fora.",
    ),
  moreProblems: (problems) => `Há mais ${countProblems(problems)} fora desta lista.`,
  partsNotListed:
    "pede várias partes, mas a resposta não as lista. Separe-as com ponto e vírgula (;). Entra no jogo como resposta única.",
  orderNotListed:
    "pede uma ordem, mas a resposta não traz cada item uma vez. Separe-os com ponto e vírgula (;). Entra no jogo como resposta única.",
  selectLacksChoices:
    "pede todas as certas, mas não tem alternativas. Entra no jogo como resposta única.",
  nearestIsNoNumber:
    "pede o número mais próximo, mas a resposta não é um número. Entra no jogo como resposta única.",
  answerWithoutQuestion: "é uma resposta sem pergunta.",
  questionTooLong: "passa do limite de 1.000 caracteres.",
  hasNoAnswer: "não tem resposta.",
  answerTooLong: "tem uma resposta que passa do limite de 300 caracteres.",
  tooManyChoices: (most) =>
    `passa do limite de ${counted(most, "# alternativa", "# alternativas")}.`,
  secondsOutOfRange: (least, most) =>
    `fica com o tempo normal do jogo, pois o indicado não está entre ${least} e ${countSeconds(most)}.`,
  pointsOutOfRange: (points) =>
    `vale ${countPoints(points)}, pois o valor indicado não é um número de 0 a 10.000.`,
  whatIsThis: "O que é isto?",
  tieBreakRound: "Desempate",
  quotedFault: (text, fault) => `"${text}" ${fault}`,
  onSheet: (sheet, problem) => `Na planilha ${sheet}, ${problem}`,
  atRow: (number, problem) => `Linha ${number}: ${problem}`,
  atSlide: (number, problem) => `Slide ${number}: ${problem}`,
  atPage: (number, problem) => `Página ${number}: ${problem}`,
  atLine: (number, problem) => `Linha ${number}: ${problem}`,
  typeHasNoAnswer: (type) => `é do tipo ${type}, que não tem resposta certa.`,
  noRightChoice: "não diz qual é a alternativa certa.",
  answerIsNoChoice: (answer) => `tem a resposta ${answer}, que não está entre as alternativas.`,
  keyIsUnclear: (answer, other) =>
    `entra no jogo com a resposta ${answer}, mas o gabarito também pode querer dizer ${other}.`,
  noAnswerColumn:
    "não tem coluna que indique a resposta certa, então todas as respostas numeradas valem. Para garantir, ponha um cabeçalho como Pergunta, Resposta, Resposta errada.",
  restTakenAsWrong:
    "fica com a célula seguinte como resposta e as demais como alternativas erradas. Para garantir, ponha um cabeçalho como Pergunta, Resposta, Resposta errada.",
  restLeftOut:
    "fica com a célula seguinte como resposta, e as demais são ignoradas. Para garantir, ponha um cabeçalho como Pergunta, Resposta, Resposta errada.",
  jsonWasMended: "não é JSON válido, e li como deu. Confira as perguntas daqui em diante.",
  emptySheet: "é uma planilha sem perguntas e fica de fora.",
  notAQuestion: "não é uma pergunta com resposta.",
  aboveHeader: "está acima do cabeçalho da tabela e fica de fora.",
  noAnswerBeside: "não tem resposta ao lado.",
  tooManyCells: (separator) =>
    `tem mais células do que as colunas da tabela. Ponha entre aspas o texto que contém "${separator}".`,
  notInColumn: "não está na coluna das perguntas.",
  entryWithoutQuestion: (number) => `é o item ${number} e não tem pergunta.`,
  noListOfQuestions: "não contém uma lista de perguntas com respostas.",
  essayQuestion: "é uma pergunta dissertativa, que não dá para jogar.",
  matchingQuestion: "é uma pergunta de associar colunas, que não dá para jogar.",
  noBraces: "não tem respostas entre chaves.",
  farTooLong: "é grande demais.",
  notKeyAndValue: "não está no formato Chave: valor.",
  noAnswerAfterStar: "não tem resposta depois de um asterisco.",
  noAnswerAfterBacktick: "não tem resposta depois de um acento grave.",
  noAnswerAfterSeparator: "não tem resposta depois de um separador, como --- ou uma tabulação.",
  noAnswerAfterCaret: "não tem resposta em uma linha que comece com ^.",
  answerAmongNoChoices: "tem uma resposta que não está entre as alternativas.",
  tooLongOrDeep: "é grande demais ou tem aninhamento demais.",
  notRedEntry:
    "não é uma pergunta seguida de dois-pontos e de uma lista de respostas. Se a pergunta tiver dois-pontos, ponha-a entre aspas.",
  amongAnswers: "está no meio das respostas e fica de fora.",
  answerFitsNoQuestion: "é uma resposta que não corresponde a nenhuma pergunta.",
  answerWithoutNumber: "está no meio das respostas, mas não tem número.",
  choicesLackAnswer:
    "tem linhas abaixo que podem ser alternativas, mas a resposta não é nenhuma delas.",
  firstLineIsAnswer: "tem várias linhas abaixo, e li a primeira como a resposta.",
  noChoiceIsMarked: "tem alternativas, mas nenhuma está marcada como certa.",
  answerWithoutSound:
    "é uma resposta sem áudio para tocar. Acrescente uma pergunta e uma linha Sound:, em um .zip com o áudio.",
  amongRules: "está no meio das regras e fica de fora.",
  repeatsQuestion: (line) => `repete a pergunta da linha ${line}.`,
  containsOwnAnswer: "contém a própria resposta.",
};
