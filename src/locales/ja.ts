// What a whole channel may see has no Latin word but commands, so it says ボット and メガバイト.
import type { Messages } from "./en.ts";
import { grammarOf } from "./grammar.ts";

const { count, figure, formats } = grammarOf<never>("ja");

/** Japanese has no plural, but each kind of thing has its counter. */
const counter = (unit: string) => (amount: number) => count(amount, { other: `#${unit}` });

const countHours = counter("時間");
const countItems = counter("件");
const countLines = counter("行");
const countMinutes = counter("分");
const countPlayers = counter("人");
const countPoints = counter("点");
const countQuestions = counter("問");
const countSeconds = counter("秒");
const countThings = counter("個");
const countTimes = counter("回");

export const ja: Messages = {
  ...formats,
  languageName: "日本語",
  countNights: counter("大会"),
  countPlayers,
  countPoints,
  countQuestions,
  countRightAnswers: counter("問正解"),
  countRows: countLines,
  countWins: counter("勝"),

  // The commands and their options, as Discord lists them. At most 100 characters each.
  aboutHouse: "自分だけに見えるテキストアドベンチャー「お化け屋敷」を探検します（英語のみ）",
  aboutHouseCommand: "英語で行動を入力。例：examine gate",
  aboutQuiz: "クイズ大会を開いて遊びます",
  aboutAdmin: "このサーバーのクイズ大会を管理します",
  aboutOrder: "ランダムかファイル順か。既定では番号やラウンドのあるクイズは順番どおり",
  aboutAnswers: "チャットで回答（既定）か、ボタンで非公開に回答か",
  aboutSpelling: "小さな誤字や略称を許す（既定）か、完全一致か",
  aboutScoring: "1問1点（既定）か、早いほど高得点か",
  aboutPace: "自動で進行（既定）か、/quiz next を待つか",
  aboutQuestions: "出題数（既定：100問までのファイルは全問、それより多ければ20問）",
  aboutSeconds: "1問の制限時間（既定：25秒）",
  aboutGap: "最初の問題の前と、問題の間の秒数（既定：6）",
  aboutDifficulty: "ヒントの出し方。例は答えが Paris の場合（既定：3）",
  aboutTeams: "チーム戦にする（既定：しない）",
  aboutPeriod: "集計する期間（既定：今シーズン）",
  aboutSeason: "過去のシーズンの番号",
  aboutRole: "ロール。省略すると「なし」になります",
  aboutDefaults: "クイズの既定のオプションを設定します",
  aboutReset: "これまでに設定した既定値を消す",
  aboutDeleteNight: "大会を履歴とリーグから削除します",
  aboutNightToDelete: "大会の番号",
  aboutErase: "ボットが保存したこのサーバーのデータをすべて消去します",
  aboutHostRole: "クイズの開始と進行を、このロールと管理者に限ります",
  aboutNewSeason: "今シーズンの王者をここで発表し、次のシーズンを始めます",
  aboutQuizRole: "リマインダーでこのロールにメンションします",
  aboutSettings: "このサーバーの設定を表示します",
  aboutTimezone: "時刻の基準にするタイムゾーンを設定します",
  aboutZone: "例：Europe/London",
  aboutWinnerRole: "最新のリーグ戦の優勝者にこのロールを贈ります",
  aboutCheck: "本番の前に、ファイルの読み取り結果を自分だけで確認します",
  aboutFile: "クイズのファイル。通常は10 MiBまでアップロードできます",
  aboutDesk: "このチャンネルのクイズを進行する、自分専用の司会席を開きます",
  aboutExport: "順位表、大会一覧、大会の回答をCSVで書き出します",
  aboutWhatToExport: "書き出す内容（既定：順位表と大会一覧）",
  aboutNightToExport: "大会の番号。プレイヤーと問題ごとの成績表が付きます",
  aboutForget: "このサーバーのクイズデータから、自分のID・名前・回答を消去します",
  aboutHelp: "遊び方と司会のしかたを説明します",
  aboutHistory: "このサーバーの過去の大会を表示します",
  aboutNightToOpen: "この大会の順位表を開く",
  aboutWhoseNights: "このプレイヤーが参加した大会だけを表示",
  aboutLeaderboard: "リーグのランキングと自分の順位を表示します",
  aboutNext: "回答を今すぐ締め切るか、次の問題を出します",
  aboutPacks: "付属のパックと、このサーバーに保存したクイズを一覧にします",
  aboutPause: "このチャンネルのクイズを一時停止します",
  aboutPlay: "10問の早押しをすぐに始めます（リーグ対象外）",
  aboutPackToRace: "付属のパックか保存したクイズ（既定：ミックス）",
  aboutPractice: "間違えた問題を自分だけで復習します",
  aboutRemove: "保存したクイズをサーバーのライブラリから削除します",
  aboutQuizToRemove: "保存したクイズ",
  aboutResume: "一時停止したクイズを再開します",
  aboutReview: "不正解の回答を正解にしたり、問題を無効にしたりします",
  aboutQuestionToReview: "問題の番号（既定：最後に締め切った問題）",
  aboutNightToReview: "終了した大会の番号（既定：今のクイズか、最後に司会した大会）",
  aboutSave: "ファイルをライブラリに保存し、名前で呼び出せるようにします",
  aboutName: "クイズの名前（既定：ファイル名）",
  aboutOpen: "誰でも開始できるようにする。答えも見られます（既定：しない）",
  aboutSchedules: "予約したクイズの確認や取り消しをします",
  aboutScore: "このチャンネルのクイズの得点と自分の順位を表示します",
  aboutStart: "このチャンネルでクイズを始めます。予約もできます",
  aboutFileToPlay: "クイズのファイル。ほかの人には見えません。通常は10 MiBまでアップロードできます",
  aboutPack: "付属のパックか保存したクイズ",
  aboutStyle: "classic：最初の回答で勝負　race：早押し　pub：司会のペースでチーム戦",
  aboutTitle: "大会の名前（既定：ファイル内のタイトルかファイル名）",
  aboutLeague: "この大会をリーグの成績に含める（既定：含める）",
  aboutAt: "予約する日時（英語表記）：20:00、friday 8pm、in 2h、2027-03-05T20:00",
  aboutWeekly: "毎週その時刻にパックから出題する",
  aboutStats: "参加数、優勝回数、正解率、連続正解、最近の調子を表示します",
  aboutWhoseStats: "誰の成績か（既定：自分）",
  aboutStop: "このチャンネルのクイズを終了し、得点を記録します",
  aboutTeam: "チームへの参加や作成、自分のチームと回答の確認をします",
  aboutTeamName: "参加または作成するチーム",
  pickSeason: "今シーズン",
  pickMonth: "今月",
  pickStandings: "順位表",
  pickNights: "大会一覧",
  pickAnswers: "1つの大会で入力された全回答",
  aboutGameLanguage: "カードと解答の言語（既定：カードはサーバーの言語、解答はクイズの言語）",
  aboutLanguage: "このサーバーのカードの言語を設定する",
  aboutServerLanguage: "省略するとDiscordの設定に従います",
  allTimeChoice: "通算",

  // The opening card, and rounds
  firstAnswerCounts: "☝️ 有効なのは最初の回答だけです。",
  firstRightTakesIt: (guesses) =>
    `🏁 最初に正解した人が得点！回答は${countTimes(guesses)}までです。`,
  lastAnswerCounts: "✏️ 締め切りまでは回答を変更できます。",
  joinTeamFirst: "👥 まずはチームに入りましょう。回答はチームで1つです。",
  beQuick: "⚡ 早いほど高得点！1,000点から500点まで下がっていきます。",
  clueGrows: "🔎 ヒントが増えるたびに、得点は下がります。",
  howToChat: "💬 雑談は、先頭に // とスペース（どちらも半角）を付けてください。",
  chatIsChat: "💬 チャットは回答になりません。雑談はご自由に！",
  typeYourAnswer: "⌨️ 答えはこのチャンネルに書き込んでください。",
  pressAnswer: "🔒 問題の下の**回答する**を押してください。",
  teamsAre: (teams) => `チーム：${teams}`,
  hostStarts: "チームがそろったら、司会がスタートします。",
  firstQuestionComes: (soon) => `第1問は${soon}です。`,
  nightWith: (host) => `🎤 クイズ大会（司会：${host}）`,
  onlyInEnglish: "🌐 このパックは英語版のみです。英語で答えてください。",
  judgedIn: (language) => `🌐 解答は${language}で判定します。`,
  exactAnswerNeeded: "✍️ 正確な表記で答えてください。",
  tieBreakIfNeeded: "同点ならタイブレーク",
  secondsEach: (seconds) => `1問${countSeconds(seconds)}`,
  clueShows: (shows) => `ヒント：${shows}`,
  spellingIsForgiven: "少しの表記ミスは正解",
  joinTeam: "チームに入る",
  endGame: "クイズを終了",
  tieBreakBegins: (names) =>
    `⚔️ ${names}が同点で1位！決着がつくまで、回答できるのは同点の人だけです。得点は増えません。`,
  roundOf: (number, all) => `第${number}ラウンド（全${all}ラウンド）`,
  standingsAfter: (round) => `📊 「${round}」終了時の順位`,
  nobodyAnsweredYet: "まだ誰も回答していません。",
  unnamedRound: "通常問題",
  numberedRound: (number) => `第${number}ラウンド`,
  doublePoints: "得点2倍",
  triplePoints: "得点3倍",
  pointsTimes: (factor) => `得点${figure(factor)}倍`,
  showsNothing: "なし",
  showsDashes: "文字数だけ",
  showsEnds: "最初と最後の文字",
  showsTwo: "どこか2文字とその位置",
  showsShuffled: "全部の文字をシャッフル",
  showsAny: "問題ごとに1〜5からランダム",

  // Questions, answers and reveals
  questionOf: (number, all) => `第${number}問（全${all}問）`,
  tieBreak: (number) => `タイブレーク第${number}問`,
  taken: (parts) => `🧩 出た答え：${parts}`,
  worth: (points) => `正解で${countPoints(points)}`,
  guessesEach: (guesses) => `回答は1人${countTimes(guesses)}まで`,
  oneGuessEach: "回答は1人1回",
  haveAnswered: (amount) => `回答済み（${figure(amount)}）`,
  answer: "回答する",
  myTeam: "自分のチーム",
  onlyTheyAnswer: (names) => `⚔️ 回答できるのは${names}だけです。`,
  cardIsClosed: "🔒 締め切りました",
  deadline: (soon, seconds) => `⏳ ${countSeconds(seconds)} · 締め切り：${soon}`,
  cardIsPaused: "⏸️ 一時停止中",
  pictureNotShown: "🖼️ この問題の画像は表示できませんでした。",
  hadIt: (right, all) => `正解者（${figure(right)}/${figure(all)}）：`,
  nobodyHadIt: "正解者はいませんでした。",
  partMarks: (names) => `🧩 **部分点：** ${names}`,
  spotOn: "ぴったり",
  offBy: (distance) => `誤差${distance}`,
  guessNumberWithin: (distance) =>
    `🎯 数字で答えてください。いちばん近い回答と、誤差${distance}以内の回答が正解です。`,
  guessNumber: "🎯 数字で答えてください。いちばん近い回答が正解です。",
  giveInOrder: (items) =>
    `🔀 ${countThings(items)}すべてを正しい順に並べ、1回で答えてください。記号だけでも大丈夫です。`,
  nobody: "正解者なし",
  nameOne: "1つ答えてください。有効なのは最初の1つだけです。",
  nameAny: (asked) => `どれか${countThings(asked)}をまとめて答えてください。順番は自由です。`,
  nameBoth: "2つともまとめて答えてください。順番は自由です。",
  nameAll: (asked) => `${countThings(asked)}すべてをまとめて答えてください。順番は自由です。`,
  eachEarnsItsShare: (asked) => `1つごとに得点が入り、最初の${countThings(asked)}だけが有効です。`,
  hadItAll: (right, all) => `すべて正解（${figure(right)}/${figure(all)}）：`,
  pickAllTask: "☑️ 正しいものだけをすべて選び、1回で答えてください。記号だけでも大丈夫です。",
  pickAll: "正しいものをすべて選択",
  clue: (clue) => `ヒント：${clue}`,
  pressPlay: (seconds) => `🔊 音声を再生してください（${countSeconds(seconds)}）。`,
  listenToClip: (link) => `🔊 [音声を聞く](<${link}>)`,
  tooLate: "⌛ 締め切り後だったため、受け付けられませんでした。",
  sentInPause: "⏸️ 一時停止中は受け付けられません。再開したら、もう一度答えてください。",
  youAreNotTied: "⚔️ タイブレークに回答できるのは同点1位の人だけなので、受け付けられませんでした。",
  youHaveLooked: "👀 答えを見たため、この大会では採点の対象外です。",
  noNumber: "🎯 数字を読み取れず、受け付けられませんでした。まだ回答できます。",
  youAnsweredAlready: (answer) => `すでに${answer}と回答しています。有効なのは最初の回答だけです。`,
  teammateAnsweredAlready: (name, answer) =>
    `チームの${name}さんが、すでに${answer}と回答しています。有効なのは最初の回答だけです。`,
  guessMissed: (left) =>
    `❌ 残念、得点にはなりません。この問題の回答権は残り${countTimes(left)}です。`,
  answerIsReplaced: (name, answer) =>
    `直後に${name}さんが${answer}と回答しました。有効なのは最後の回答です。`,
  answerIsIn: (answer) => `📨 回答を受け付けました：${answer}`,
  youMayChangeIt: "締め切りまでは変更できます。",
  yourAnswerPart: (part) => `あなたの回答（${part}個目）`,
  yourAnswer: "あなたの回答",
  emptyAnswer: "空欄だったため、受け付けられませんでした。まだ回答できます。",
  questionHasClosed: "🔒 その問題は締め切りました。",
  replacesAnswer: (name, answer) => `${name}さんの回答を上書きします：${answer}`,
  tookIt: (name, seconds) => `🏁 ${name}が${countSeconds(seconds)}で正解`,
  rightButLater: (names) => `⏱️ 正解でしたが一歩及ばず：${names}`,
  hostAlsoAccepts: (host, answers) => `⚖️ ${host}の判断でこちらも正解：${answers}`,
  nobodyAnswered: "回答はありませんでした。",
  tieBreakAnswer: (title) => `${title}の正解`,
  answerTitle: (number) => `第${number}問の正解`,
  scores: "得点",
  moreInScore: (amount) => `残り${countItems(amount)}は /quiz score で`,
  hostGoesOn: "司会が /quiz next で進めます",
  closedBy: (name) => `${name}が締め切りました`,
  alsoAccepted: (answers) => `こちらも正解：${answers}`,
  questionIsVoid: "この問題は無効です。誰の得点にもなりません。",

  // Between the cards
  hasLooked: (name) => `👀 ${name}さんは答えを見たため、この大会では採点の対象外です。`,
  quizIsPaused: (name) =>
    `⏸️ ${name}が一時停止しました。再開まで時計は止まり、回答も受け付けません。`,
  quizGoesOn: (name) => `▶️ ${name}がクイズを再開しました！`,
  backAgain: (advice) => `🔌 中断から復帰しました。制限時間は最初から数え直します。${advice}`,
  typedAnswersCount: "中断中に書き込まれた回答も有効です。",
  sendItAgain: "受付の通知が届いていない人は、もう一度回答してください。",
  nowWorth: (number, points) => `🔎 第${number}問、ここからは${countPoints(points)}です。`,
  clueHasGrown: (number) => `🔎 第${number}問のヒントが増えました。`,
  asksToJoin: (name, team) => `${name}さんが${team}への参加を希望しています。`,
  letThemIn: "承認する",
  no: "断る",
  teamDecides: "チームのメンバーか司会が決めてください。",
  hasLetIn: (by, names, team) => `👥 ${by}が${names}の${team}への参加を承認しました。`,
  hasKeptOut: (by, names, team) => `👥 ${by}が${names}の${team}への参加を断りました。`,
  invitesTo: (by, names, team) => `💌 ${by}が${names}を${team}に招待しています。`,
  joinNamedTeam: (team) => `${team}に入る`,
  hasMoved: (by, name, team) => `🔀 ${by}が${name}を${team}に移しました。`,
  hasRemoved: (by, name, team) => `🚪 ${by}が${name}を${team}から外しました。`,
  hasAddedCoHost: (by, name) => `🎛️ ${by}が${name}を副司会にしました。`,
  hasDroppedCoHost: (by, name) => `🎛️ ${by}が${name}を副司会から外しました。`,
  gavePoints: (by, to, points, reason) =>
    `🎁 ${by}さんが${to}に${countPoints(points)}を加点しました：${reason}`,
  undidGiving: (by, to, points, reason) =>
    `↩️ ${by}さんが${to}への${countPoints(points)}の加点を取り消しました：${reason}`,
  tookPoints: (by, to, points, reason) =>
    `✂️ ${by}さんが${to}から${countPoints(points)}を減点しました：${reason}`,
  undidTaking: (by, to, points, reason) =>
    `↩️ ${by}さんが${to}への${countPoints(points)}の減点を取り消しました：${reason}`,
  wantsToEnd: (name, votes) =>
    `🗳️ ${name}さんがクイズの終了を提案しています。あと${countPlayers(votes)}の賛成で終了します。`,
  acceptedPart: (host, answer, part, answers) =>
    `${host}さんが${answer}に、${part}の部分点を認めました（回答${countItems(answers)}）。`,
  acceptedAnswer: (host, answer, answers) =>
    `${host}さんが${answer}を正解と認めました。正解が${countItems(answers)}増えます。`,
  tookBackPart: (host, answer, part, answers) =>
    `${host}さんが、${answer}に認めた${part}の部分点を取り消しました（回答${countItems(answers)}）。`,
  tookBackAnswer: (host, answer, answers) =>
    `${host}さんが、${answer}を正解とした判定を取り消しました。${countItems(answers)}が不正解に戻ります。`,
  voided: (host) => `${host}さんがこの問題を無効にしました。誰の得点にもなりません。`,
  restored: (host) => `${host}さんがこの問題を有効に戻しました。再び得点に入ります。`,
  rulingTitle: (number, quiz) => `⚖️ 第${number}問の判定：${quiz}`,

  // The podium and the scores
  endedByStop: "クイズは途中で終了しました。ここまでの得点は有効です。",
  endedBy: (name) => `${name}がクイズを途中で終了しました。ここまでの得点は有効です。`,
  endedUnanswered: (questions) =>
    `${countQuestions(questions)}続けて回答がなかったため、終了しました。ここまでの得点は有効です。`,
  endedWaiting: (hours) =>
    `${countHours(hours)}進行がなかったため、終了しました。ここまでの得点は有効です。`,
  endedChannelLost:
    "ボットがチャンネルに投稿できなくなったため、終了しました。ここまでの得点は有効です。",
  endedGivingWay: "クイズがまだ始まっていなかったため、予約されていたクイズに場所を譲りました。",
  nobodyScored: "得点した人はいませんでした。",
  nobodyPlayed: "参加者はいませんでした。",
  shareTheWin: (names) => `同点です！${names}がそろって優勝！`,
  winsOnTieBreak: (name) => `タイブレークを制して、${name}が優勝！`,
  winsTheNight: (name) => `優勝は${name}！`,
  hadTheKey: "🔑 は答えを見ていたため、リーグには数えません",
  winIsSteered: (names) =>
    `${names}はプレイヤーの移動やゲームの短縮を行ったため、リーグの優勝には数えません。`,
  whatDidIMiss: "間違えた問題を見る",
  finalScores: (quiz) => `🏆 最終結果：${quiz}`,
  notKept: "参加者のいないクイズは履歴に残りません",
  night: (number) => `第${number}回大会`,
  outsideLeague: "リーグ対象外",
  historyHasTable: "全順位は /quiz history で",
  playAgain: "もう一度遊ぶ",
  yourAnswerTo: (number, answer) => `第${number}問のあなたの回答：${answer}`,
  scoresAfter: (closed, all) => `途中経過（${all}問中${closed}問終了）`,
  teamsPlace: (place, all, score) =>
    `あなたのチームは${figure(all)}組中${figure(place)}位です（${score}）。`,
  ownPlace: (place, all, score) =>
    `あなたは${countPlayers(all)}中${figure(place)}位です（${score}）。`,
  noScoresYet: "まだ得点はありません。問題を締め切ると、ここに反映されます。",
  answerIs: (answer) => `正解：${answer}`,
  yours: (answer) => `あなたの回答：${answer}`,
  missedNothing: "間違えた問題はありません。",
  wrongMark: "❌ 不正解",
  partRightMark: "🧩 一部正解",
  unansweredMark: "➖ 未回答",
  tryAgain: "もう一度挑戦！",
  perfect: "全問正解！",
  great: "すばらしい！",
  good: "いい調子！",
  outOf: (correct, total, verdict) => `${total}問中${correct}問正解。${verdict}`,
  raceSubtitle: "1問ごとの得点の推移",
  formerPlayer: "元プレイヤー",
  renamedTeam: "名前変更済みのチーム",

  // Teams
  foundTeam: "チームを作る",
  teamName: "チーム名",
  teamNameHint: "同じ名前のチームがあれば、参加を申し込みます。",
  teamGaveNoAnswer: (number) => `第${number}問に、あなたのチームからの回答はありません。`,
  teamGaveAnswer: (name, number, answer) => `第${number}問は${name}さんが回答しました：${answer}`,
  pickTeam: "チームを選ぶ",
  youPlayAlone: "すでに個人で回答しているので、個人での参加です。",
  teamScoreReplacesYours: "チームに承認されると、そこから先はチームの一員として答えます。",
  pickOrFoundTeam: "チームを選ぶか、新しく作ってください。入らなければ個人での参加です。",
  youAreIn: (team, members) => `あなたのチームは${team}です：${members}`,
  notInTeams:
    "このクイズはチーム戦ではありません。チーム戦にするには、司会が /quiz start で teams: True を指定します。",
  youLookedSoNoTeam: "答えを見たため、チームには入れません。",
  askedTeamAlready: "そのチームには申請済みです。司会に移動してもらうこともできます。",
  teamIsAsked: "参加を申し込みました。チームのメンバーか司会が承認すると参加できます。",
  teamHasAnswered: "そのチームは出題中の問題に回答済みです。正解発表のあとで参加できます。",
  boundToTeam: (team) =>
    `あなたのチーム${team}はすでに回答しています。チームを変えるには、先に抜けてください。得点はチームに残ります。`,
  boundToPlayAlone:
    "すでに個人で回答しているため、このクイズではチームを作れません。ほかのチームへの参加は申し込めます。",
  teamNeedsName: "チーム名を入力してください。",
  mayNotLetIn: "決められるのは、そのチームのメンバーか司会だけです。",
  decidedAlready: "その申請は対応済みです。",
  isLetIn: (name) => `${name}さんがチームに加わりました。`,
  staysOut: (name) => `${name}さんの参加は見送りになりました。`,
  tooManyTeamChanges:
    "このクイズでのチーム変更や申し込みが多すぎます。司会に頼めば移してもらえます。",
  youWereRemoved:
    "そのチームからは外されています。作成者に招待してもらうか、司会に移してもらってください。",
  youAreInNoTeam: "どのチームにも入っていません。",
  onlyFounder: (name) => `それができるのは、チームの作成者${name}だけです。`,
  isSoAlready: "すでにそうなっています。",
  notInYourTeam: "その人はあなたのチームにいません。",
  invitedAlready: "すでにチームにいるか、招待済みです。",
  tooManyInvitations: (most) =>
    `返事待ちの招待は${most}件までです。それ以上は、チームを誰でも入れるようにしてください。`,
  inviteMembers: "メンバーを招待する",
  removeMember: "メンバーを外す",
  leaveTeam: "チームを抜ける",
  openTeam: "誰でも入れるようにする",
  closeTeam: "承認制にする",
  teamIsOpen: "🔓 誰でも参加でき、チームの回答を見られます。",
  invitedAre: (names) => `💌 招待中（本人が押すと参加）：${names}`,
  youHaveLeft: "チームを抜けました。得点はチームに残ります。",

  // Starting a game
  problemsInFile: (problems) =>
    `⚠️ ファイルに不備が${countItems(problems)}あります。それ以外を出題します。`,
  muchIsAmiss: (share) =>
    `⚠️ **このファイルの${share}は、読み飛ばしたか、読み違えたおそれがあります。** 読み取れた分でクイズを進めます。`,
  noTidyCopy:
    "清書版を作れませんでした。お手元のパソコンで `quiznight convert` を使うと作成できます。",
  startingQuiz: (quiz, asked, all) =>
    `${quiz}を始めます。全${countQuestions(all)}のうち${countQuestions(asked)}を出題します。`,
  judgedInEnglish:
    "ℹ️ クイズが短くて言語を判別できないため、英語として判定します。違う場合は `language` を指定するか、`/quiz-admin language` で設定してください。",
  tieBreakFollows: "同点の場合はタイブレークを行います。",
  runItFromDesk:
    "**司会席**を押して進行してください。チーム分けの間は、**次へ**を押すまで始まりません。司会席は `/quiz desk` でいつでも開けます。",
  howToOverrule:
    "締め切った問題の自動判定は `/quiz review` で変更できます。すべての操作は `/quiz desk` にあります。",
  cannotReadChat:
    "このボットは Message Content インテントがなくチャットを読めないため、回答はボタンから非公開で受け付けます。",
  startingRace: (questions, quiz) =>
    `${quiz}から${countQuestions(questions)}の早押しを始めます。あなたも参加できます！`,
  notInvited: (link) =>
    `このサーバーにはコマンドだけが追加され、ボット本体がいないため、クイズを投稿できません。「サーバー管理」権限のある人に[ボットの招待](<${link}>)を頼んでください。`,
  quizJustChanged: (quiz) =>
    `${quiz}はたった今、変更または削除されました。もう一度お試しください。`,
  noSuchDifficulty: (given) => `難易度${given}はありません。1〜6から選んでください。`,
  outOfRange: (option, least, most, given) =>
    `${option} は${least}〜${most}で指定してください。${given}は使えません。`,
  unknownValue: (option) => `${option} にその値は使えません。リストから選んでください。`,
  quizIsClosed: (quiz, owner) =>
    `${quiz}は遊ぶと答えがわかってしまうため、開始できるのは所有者の${owner}さんか、「サーバー管理」権限のある人だけです。`,
  fileOrPack: "ファイルとパックは、どちらか一方だけ指定してください。",
  channelIsTaken:
    "このチャンネルではクイズが進行中です。そちらに参加するか、別のチャンネルやスレッドで始めてください。",
  questionsAreInPlay:
    "このサーバーの別のクイズが、これらの問題の一部をまだ発表していないため、それまでは使えません。別のクイズを選ぶか、終わるまでお待ちください。",
  someAreInPlay: "残りは、このサーバーの別のクイズがまだ発表していないため除きます。",
  alsoInPlayElsewhere:
    "⚠️ このサーバーの別のゲームで、まだ答えが出ていない問題が含まれています。このチャンネルが見える参加者は、ここで答えを読めてしまいます。",
  secretForNow: "🔒 進行中のクイズがまだ発表していないため、それまで表示しません。",

  // The host's controls, the desk and reviews
  pause: "一時停止",
  resume: "再開",
  next: "次へ",
  stop: "終了",
  scoresAreKept: "得点は `/quiz history` に残ります。",
  nothingToKeep: "参加者がいないため、記録は残りません。",
  stopped: "終了しました。",
  thatWasTheEnd: "これで全問終了です。",
  paused: "一時停止しました。",
  pausedAlready: "すでに一時停止中です。",
  notPausedUseNext: "一時停止中ではありません。先へ進めるには `/quiz next` を使ってください。",
  resumed: "再開しました。",
  closingQuestion: (number) => `第${number}問を締め切ります。`,
  announcingRound: "ラウンドを紹介します。「次へ」で最初の問題を出します。",
  askingQuestion: (number) => `第${number}問を出題します。`,
  onlyPlayersVote: "終了の投票ができるのは、このクイズに参加した人だけです。",
  voteIsIn: "投票を受け付けました。",
  votedAlready: "すでに投票済みです。",
  votesToEnd: (votes) => `あと${countPlayers(votes)}の賛成で終了します。`,
  desk: "司会席",
  nextReveals: "**次へ**で締め切り、正解を発表します。",
  nextAnnounces: "**次へ**でラウンドを紹介します。",
  nextAsks: (title) => `**次へ**で出題：${title}`,
  nextEnds: "**次へ**で最終結果を発表します。",
  deskIsPaused: "⏸️ 一時停止中です。",
  stillToAnswer: (names) => `未回答：${names}`,
  letAllIn: (requests) => `${requests}人全員を承認する`,
  deskIsOver: "クイズは終了しました。判定は今からでも `/quiz review` で変更できます。",
  deskTitle: (quiz) => `🎛️ 司会席：${quiz}`,
  noneYet: "まだありません",
  coHostsAre: (names) => `副司会：${names}`,
  refresh: "更新",
  answers: "回答一覧",
  points: "加点・減点",
  movePlayer: "プレイヤーを移動",
  coHost: "副司会",
  back: "戻る",
  pointsForWhom: "誰に加点・減点しますか？理由と一緒にチャンネルでお知らせします。",
  aTeam: "チーム",
  playerOrTeam: "プレイヤー（またはそのチーム）",
  aPlayer: "プレイヤー",
  undoPoints: "加点・減点を取り消す",
  pointsFor: (name) => `${name}への加点・減点`,
  pointsHint: "例：1、0.5。減点するなら -1",
  reason: "理由",
  reasonHint: "チャンネルに表示されます。",
  movedOn: "クイズが先に進んでいたため、何もしませんでした。現在の状況はこちらです。",
  nothingAskedYet: "まだ出題していません。",
  teamMayNotLook:
    "チームに入っている人は、正解発表の前に正解や回答を見られません。チームに入っていない副司会なら見られます。",
  lookWarning:
    "👀 正解発表の前に正解と回答を見ると、これまでの得点も含めて、この大会では採点の対象外になります。元には戻せません。",
  lookAnyway: "それでも見る",
  badPoints: (most) =>
    `点数は 1、0.5、-2 のような数字で、${figure(most)}以内にしてください。何も変更していません。`,
  pointsNeedReason: "加点・減点には、チャンネルに知らせる理由が必要です。何も変更していません。",
  lookerGetsNoPoints: "その人は答えを見たため、この大会では採点の対象外です。",
  pointsAreGiven: "反映して、チャンネルに知らせました。**加点・減点**から取り消せます。",
  tooManyAwards: (most) => `加点・減点は、1つの大会で${countTimes(most)}までです。`,
  pointsGivenAlready: "その加点・減点は反映済みです。",
  lookerGetsNoTeam: "その人は答えを見たため、チームには入れません。",
  keyHolderNeedsYes:
    "この人は答えを見ているため、加わったチームは優勝できません。本人が参加を申し込み、チーム自身が承認する必要があります。",
  theTeam: "移動先のチーム",
  teamScoreReplacesTheirs:
    "これまでは個人で参加していました。ここから先はチームの一員として答えます。",
  moveWhere: (name) => `${name}さんをどのチームに移動しますか？`,
  takeOutOfTeam: "チームから外す",
  noTeamYet: "まだチームがありません。",
  moveWhom: "誰を移動しますか？",
  theySitOut: "その人は自分のデータを消去したため、このクイズには参加できません。",
  isMoved: (name, team) => `${name}さんを${team}に移動しました。`,
  isInNoTeam: (name) => `${name}はどのチームにも入っていません。`,
  notMoved: "すでにそのチームにいるか、チームがなくなっています。",
  whatCoHostsDo: "副司会は、この大会に限って司会席を使えます。",
  addCoHost: "副司会を追加",
  dropCoHost: "副司会を外す",
  coHostsUnchanged: (most) =>
    `何も変更していません。すでにその状態か、副司会が上限の${countPlayers(most)}に達しています。`,
  isCoHost: (name) => `${name}さんが副司会になりました。\`/quiz desk\` を開けます。`,
  isNoCoHost: (name) => `${name}さんを副司会から外しました。`,
  notPaused: "一時停止中ではありません。",
  confirmStop: "クイズを今すぐ終了しますか？得点は残りますが、続きから再開はできません。",
  stopTheQuiz: "クイズを終了",
  pointsAreUndone: "取り消して、チャンネルに知らせました。",
  pointsUndoneAlready: "その加点・減点は取り消し済みです。",
  takeBackPart: (part) => `部分点を取り消す：${part}`,
  acceptPart: (part) => `部分点を認める：${part}`,
  inAnswer: (answer) => `対象の回答：${answer}`,
  acceptOnePart: "部分点を認める",
  anotherQuestion: "別の問題",
  reviewOnlyClosed: (last) => `見直せるのは、締め切った問題（1〜${last}）だけです。`,
  nothingToReview: "締め切った問題がまだないため、見直すものはありません。",
  takeBack: (answer) => `取り消す：${answer}`,
  accept: (answer) => `正解にする：${answer}`,
  reviewTitle: (number, quiz) => `⚖️ 第${number}問：${quiz}`,
  revealWaits: "正解はまだ発表前で、「次へ」を待っています。それまで判定は誰にも知らされません。",
  notRevealedYet: "正解はまだ発表前です。発表まで判定は誰にも知らされません。",
  judgeAccepted: (right, all) =>
    `自動判定では${countItems(all)}中${countItems(right)}が正解でした。`,
  nothingRefused: "不正解の回答はありません。",
  refusedAnswers: "不正解の回答（正解に近い順）",
  restoreQuestion: "問題を有効に戻す",
  voidQuestion: "問題を無効にする",
  nothingOfYoursToReview:
    "見直しができるのは、そのクイズの司会か「サーバー管理」権限のある人だけです。最近あなたが司会した大会はありません。以前の大会は night オプションで指定してください。",

  // History, the league and practice
  difficulty: (level) => `難易度${level}`,
  placeOf: (name, place, score) => `${name}：${place}位 · ${score}`,
  playerHasNoNights: "そのプレイヤーは、ここではまだクイズに参加していません。",
  noNightsYet: "終了したクイズはまだありません。`/quiz start` で始めましょう。",
  historyTitle: "📜 大会の履歴",
  openNight: "大会の結果を見る",
  hardestQuestion: (right, all) => `いちばんの難問（正解者 ${figure(right)}/${figure(all)}）`,
  easiestQuestion: (right, all) => `いちばん簡単な問題（正解者 ${figure(right)}/${figure(all)}）`,
  hostedBy: (host, when) => `司会：${host} · ${when}`,
  allNights: "大会一覧",
  youDidNotPlay: "このクイズでは回答していないため、振り返る問題はありません。",
  rightAnswers: (amount) => `${countQuestions(amount)}正解`,
  yourLeaguePlace: (place, all, record) =>
    `あなたは${countPlayers(all)}中${figure(place)}位です：${record}`,
  youHaveNoPlace: "あなたの順位はまだありません。",
  whatCounts: "参加者が1人の大会と、ファイルを用意した人の得点は集計されません。",
  leaderboardTitle: (period) => `🏆 ランキング：${period}`,
  tableIsEmpty: "まだ誰もランクインしていません。",
  byRightAnswers: "正解数の順（同数なら優勝回数の順）",
  noChampion: "王者は該当者なしでした。",
  isChampion: (name) => `王者は${name}さんです！`,
  areChampions: (names) => `${names}がそろって王者に輝きました！`,
  seasonStarts: (season) => `シーズン${season}、開幕です！`,
  seasonIsOver: (season) => `👑 ${season}が終了しました`,
  leaderboard: "ランキング",
  rightColumn: "正解",
  winsColumn: "優勝",
  allTime: "通算",
  season: (number) => `シーズン${number}`,
  periodOrSeason: "期間とシーズンの番号は、どちらか一方だけ指定してください。",
  noSuchSeason: (wanted, current) =>
    `シーズン${wanted}はありません。このサーバーは現在シーズン${current}です。`,
  noTrendYet: "2回目の参加から表示されます。",
  steady: "➡️ 横ばい",
  rising: "📈 上り調子",
  falling: "📉 下降気味",
  trendOver: (now, before, nights) =>
    `直近${countTimes(nights)}は${now}、その前の${countTimes(nights)}は${before}でした。`,
  hasNotPlayed: (name) => `${name}さんは、ここではまだクイズに参加していません。`,
  nights: "参加した大会",
  nightsInLeague: (all, inLeague) => `${countTimes(all)}（うちリーグ戦${countTimes(inLeague)}）`,
  wins: "優勝回数",
  bestStreak: "最多連続正解",
  accuracy: "正解率",
  accuracyAt: (level, share, right, all) => `難易度${level}：${share}（${right}/${all}）`,
  trend: "最近の調子",
  drillIsGone: "その問題は復習の対象から外れました。",
  practice: "復習",
  practiceHint: "リーグの成績には影響しません。",
  drillRight: (answer) => `✅ 正解：${answer}。この問題はもうばっちりです！`,
  drillPartRight: (answer) => `🧩 一部正解です。正解は${answer}でした。`,
  drillWrong: (answer) => `❌ 残念！正解は${answer}でした。`,
  runIsOver: (left) => `今回はここまで。復習する問題は残り${countQuestions(left)}です。`,
  nothingToPractise: "復習する問題は残っていません。",
  goAgain: "もう一周する",
  practiceTitle: (left) => `🎯 復習：残り${countQuestions(left)}`,
  answersOnlyForHost:
    "入力された回答を書き出せるのは、終了した大会の司会か「サーバー管理」権限のある人だけです。自分が司会した大会を night オプションで指定してください。",
  standingsAreOfPeriods:
    "順位表はシーズンや期間ごとのものです。1つの大会の順位がほしいときは、what を省略してください。",
  mayNotShare: "あなたはこのチャンネルに書き込めないため、代わりに投稿することもできません。",
  noSharingInGame: "このチャンネルではクイズが進行中です。終わってから投稿してください。",
  postedFor: (name) => `${name}さんからの共有です`,
  postNotTaken: "Discordに投稿できませんでした。少し待ってからお試しください。",
  posted: "投稿しました。",
  postToChannel: "チャンネルに投稿",
  pageOf: (page, pages) => `${page}/${pages}ページ`,
  previousPage: "前のページ",
  nextPage: "次のページ",

  // The library
  byOwner: (name) => `所有者：${name}`,
  openToAll: "誰でも開始可",
  ownerOnly: "所有者のみ",
  bundledPacks: "📦 付属のパック",
  packsAreEnglish: "flags（国旗）と currencies（通貨）以外は英語版のみです。",
  savedHere: "📚 このサーバーに保存したクイズ",
  noneSaved: "まだありません。`/quiz save` でファイルに名前を付けて保存できます。",
  libraryUse: (quizzes, mostQuizzes, mebibytes, mostMebibytes) =>
    `${quizzes}/${mostQuizzes}件 · ${figure(mebibytes)}/${mostMebibytes} MiB`,
  tidyCopyOf: (quiz) => `清書版：${quiz}`,
  nameIsTaken: (quiz, owner) =>
    `${quiz}は${owner}さんのクイズです。上書きできるのは本人か「サーバー管理」権限のある人だけなので、別の名前にしてください。`,
  membersLibraryIsFull: (quizzes, mebibytes) =>
    `1人がサーバーに保存できるクイズは${countItems(quizzes)}、${mebibytes} MiBまでです。/quiz remove で空きを作ってください。`,
  quizNeedsName: "クイズの名前には、文字か数字を入れてください。",
  nameIsBundled: (name) => `${name}は付属のパックの名前です。別の名前にしてください。`,
  replacedQuiz: (quiz, questions) => `${quiz}を上書きしました（${countQuestions(questions)}）。`,
  savedQuiz: (quiz, questions) => `${quiz}を保存しました（${countQuestions(questions)}）。`,
  pickItAsPack: "`/quiz start` の pack で選べます。",
  anyoneMayStart: "このサーバーの誰でも開始できます。",
  onlyOwnerMayStart: "開始できるのは、所有者と「サーバー管理」権限のある人だけです。",
  fileHasProblems: (problems) =>
    `⚠️ ファイルに不備が${countItems(problems)}あります。\`/quiz check\` で確認できます。`,
  tidyCopy: "清書版",
  noSuchSavedQuiz: (name) =>
    `${name}という名前のクイズは保存されていません。/quiz packs で一覧を見られます。`,
  mayNotRemove: (owner, quiz) =>
    `${quiz}を削除できるのは、所有者の${owner}さんか「サーバー管理」権限のある人だけです。`,
  removed: (quiz) => `${quiz}を削除しました。`,
  libraryIsFull: (quizzes, mebibytes) =>
    `サーバーに保存できるクイズは合計${countItems(quizzes)}、${mebibytes} MiBまでで、このクイズは入りきりません。/quiz remove で空きを作ってください。`,
  noSuchPack: (name) => `${name}というパックはありません。/quiz packs で一覧を見られます。`,
  packNoLongerOpen: "司会がこのパックを使えなくなりました。",

  // Schedules. The `at` option reads only English words, so its examples stay as they are.
  weeklyNeedsTime:
    "毎週開催するには初回の日時が必要です。at に friday 8pm のように指定してください。",
  weeklyNeedsPack:
    "毎週新しい問題を選べるよう、繰り返せるのはパックだけです。ファイルを /quiz save で保存し、pack で選んでください。",
  tooManySchedules: (server, member) =>
    `予約できるのはサーバー全体で${countItems(server)}、1人${countItems(member)}までです。/quiz schedules でどれかを取り消してください。`,
  timeIsTaken:
    "その時刻には、このチャンネルですでに予約があります。別の時刻にするか、/quiz schedules を確認してください。",
  scheduled: (quiz, questions, when, zone) =>
    `${quiz}（${countQuestions(questions)}）を予約しました。日時：${when}。時刻は ${zone} 基準です。\`/quiz schedules\` で取り消せます。`,
  sameEveryWeek:
    "⚠️ パックを上書きしない限り、毎週同じ問題になります。問題を入れ替えるには、`questions` を減らし、ランダムな順で予約してください。",
  notAnnounced: "告知を投稿できませんでした。参加者には直接知らせてください。",
  cancelledQuiz: (quiz) => `${quiz}の予約を取り消しました。`,
  scheduleIsGone: "その予約は、すでに開始したか取り消されています。",
  andEveryWeek: (when) => `${when}から毎週`,
  nightIsComing: "📅 クイズ大会のお知らせ",
  hostsHere: (host, quiz, when) => `${host}さんの司会で、${quiz}をここで開催します！日時：${when}`,
  reminder: (quiz, soon) => `まもなく開催！${quiz}は、このチャンネルで${soon}スタートです。`,
  isCancelled: (quiz, when) => `🚫 ${when}に予定していた${quiz}は、取り消されました。`,
  isCalledOff: (quiz, when, reason) => `🚫 ${when}に予定していた${quiz}は中止です。${reason}`,
  nextIsOn: (when) => `次回は${when}です。`,
  noSchedules: "予約中のクイズはありません。`/quiz start` の `at` で日時を指定できます。",
  scheduleEntry: (quiz, channel, host) => `${quiz}（${channel}、司会：${host}）`,
  schedulesTitle: "📅 予約中のクイズ",
  cancelOne: "予約を取り消す",
  timeIsSkipped: (typed, zone) =>
    `「${typed}」は、時計の切り替えのため ${zone} には存在しない時刻です。別の時刻にしてください。`,
  timeComesTwice: (typed, zone) =>
    `「${typed}」は、時計が戻るため ${zone} では2回ある時刻です。別の時刻にしてください。`,
  timeIsUnreadable: (typed) =>
    `「${typed}」を日時として読み取れません。20:00、friday 8pm、in 2h、2027-03-05T20:00 のように書いてください。`,
  timeNamesZone: (typed) =>
    `「${typed}」には、かっこ書きのタイムゾーンがあります。2027-03-05T20:00+09:00 のように時差で指定してください。`,
  timeIsNotReal: (typed) =>
    `「${typed}」は存在しない日時です。20:00、friday 8pm、in 2h、2027-03-05T20:00 のように書いてください。`,
  timeLacksHour: (typed) =>
    `「${typed}」には時刻がありません。2027-03-05T20:00 のように時刻も書いてください。`,
  noTimeOfDay: (typed) =>
    `「${typed}」は正しい時刻ではありません。20:00、friday 8pm、in 2h、2027-03-05T20:00 のように書いてください。`,
  timeLacksHalf: (typed) =>
    `「${typed}」では午前か午後かわかりません。am か pm を付けるか、08:30、20:30 のように24時間制で書いてください。`,
  whichWeek: (typed) =>
    `「${typed}」では、どの週のことか決められません。next を外すか、日付で指定してください。`,
  whichNight: (typed) =>
    `「${typed}」では、いつのことか決められません。今晩なら pm を付け、0時以降なら tomorrow と書いてください。`,
  timeIsPast: (typed, now, zone) => `「${typed}」は過去の日時です。${zone} では現在 ${now} です。`,
  timeIsFarOff: (typed) => `「${typed}」は1年以上先です。もっと近い日時にしてください。`,
  missedWhileBusy: (minutes) =>
    `別のクイズが進行中で、予定時刻から${countMinutes(minutes)}以内に開始できませんでした。`,
  missedWhileAway: (minutes) =>
    `ボットが停止していて、予定時刻から${countMinutes(minutes)}以内に開始できませんでした。`,

  // A server's settings and data
  settingsTitle: "⚙️ このサーバーの設定",
  zoneSetting: (zone) => `タイムゾーン：${zone}`,
  languageSetting: (language) => `言語：${language}`,
  noLanguage: "未設定（カードはDiscordの設定に従います）",
  hostRoleSetting: (role) => `司会ロール：${role}`,
  noHostRole: "なし（誰でもクイズを開始できます）",
  pingRoleSetting: (role) => `リマインダーでメンションするロール：${role}`,
  noRole: "なし",
  winnerRoleSetting: (role) => `優勝者ロール：${role}`,
  defaultOptions: "クイズの既定のオプション",
  saved: "保存しました。",
  notEveryone: "全員が持つロールではなく、メンバーに付与するロールを選んでください。",
  confirmDeleteNight: (number, quiz, when) =>
    `第${number}回大会の${quiz}（${when}）を削除しますか？得点はリーグからも消え、元には戻せません。`,
  yesDelete: "はい、削除します",
  nightIsGone: "その大会はすでに削除されています。",
  nightIsDeleted: (number) => `第${number}回大会を削除しました。`,
  cannotPassRole:
    "⚠️ 優勝者ロールを付与できません。ボットに「ロールの管理」権限を与え、ロールの一覧でボットのロールを優勝者ロールより上にしてください。ロールを削除した場合は、`/quiz-admin winner-role` で設定し直してください。",
  confirmErase:
    "このサーバーの履歴、リーグ、保存したクイズ、予約、設定をすべて消去し、進行中のクイズも破棄します。元には戻せません。結果を残したいときは、先に `/quiz export` で書き出してください。",
  yesErase: "はい、すべて消去します",
  erased: "このサーバーのクイズデータをすべて消去しました。",
  confirmNewSeason: (season) =>
    `シーズン${season}を終了し、このチャンネルで王者を発表しますか？ランキングは今後も \`/quiz leaderboard\` で見られます。`,
  yesStartSeason: (season) => `はい、シーズン${season}を始めます`,
  seasonOverAlready: (season) => `シーズン${season}はすでに終了しています。`,
  seasonHasStarted: (season) => `シーズン${season}が始まりました。`,
  seasonStartedUnposted: (season) =>
    `シーズン${season}が始まりました。このチャンネルには投稿できないため、あなただけに表示しています。`,
  noSuchZone: (typed) =>
    `${typed}というタイムゾーンはありません。\`Asia/Tokyo\` や \`Europe/London\` など、リストから選んでください。`,
  roleTooPowerful:
    "そのロールにはサーバーの管理やモデレーションの権限があります。優勝は誰にでもありえるので、そうした権限のないロールを選んでください。",
  confirmForget:
    "ボットがこのサーバー用に保存しているすべてのデータから、あなたのID、名前、入力した回答を消去します。リーグの順位、成績、「お化け屋敷」の進行状況はなくなり、保存や予約をしたクイズは管理者に引き継がれます。進行中のクイズには、この先参加できません。元には戻せません。",
  yesForget: "はい、消去します",
  forgotten:
    "このサーバーでのあなたのデータを消去しました。チャンネルに投稿済みのメッセージは残ります。また参加するときは、一からのスタートです。",
  cancel: "キャンセル",
  cancelled: "キャンセルしました。何も変更していません。",

  // Help
  helpPlaying: "遊び方",
  helpHosting: "司会のしかた",
  helpClues: "ヒント",
  helpCommands: "コマンド",
  helpPrivacy: "プライバシー",
  howToPlay: [
    "**遊び方**",
    "問題が出たら、答えを書き込むか、ボタンを押してください。ひらがなとカタカナ、全角と半角、句読点の違いは気にしなくて大丈夫。雑談で回答権が減ることもありません。",
    "",
    "`/quiz play` で、早押しがすぐに始まります。",
    "`/quiz start` で、自作のファイルから大会を開けます。",
    "`/quiz leaderboard` で、リーグのランキングを見られます。",
  ].join("\n"),
  howToHost: [
    "`/quiz start` と入力し、ファイルを添付するかパックを選んで、`style` を決めます。",
    "**classic**：それぞれの最初の回答で勝負します。",
    "**race**：最初に正解した人が得点する早押しです。",
    "**pub**：チームで非公開に回答します。`/quiz desk` から自分のペースで進行できます。",
    "",
    "Word、Excel、スライド、PDF、テキストが使えます。いちばん簡単なのは、1行に1問書く形です。",
    "```",
    "フランスの首都は？ パリ",
    "日本一高い山は？ 富士山 | ふじさん",
    "```",
    "漢字の答えには、読みも並べておくと安心です。`/quiz check` で読み取り結果を確認でき、手直し用の清書版も受け取れます。`language` を指定すると、その言語で回答を判定します。",
  ].join("\n"),
  cluesForParis: "ヒントは `difficulty` で決まります。答えが Paris ならこうなります。",
  privacyNote: [
    "クイズに参加すると、あなたのID、名前、回答、成績を、このサーバー専用に保存します。名前と成績はほかのメンバーにも見え、大会の司会には回答も見えます。",
    "チャットを読むのはクイズが進行中のチャンネルだけで、回答以外のメッセージは保存しません。",
    "`/quiz forget` で自分のデータを消去できます。",
  ].join("\n"),

  // The packs that are built from data
  flagsTitle: "国旗",
  whoseFlag: "これはどこの国の国旗でしょう？",
  currenciesTitle: "通貨",
  whichCurrency: (country) => `${country}の通貨は何でしょう？`,

  // Trouble in a channel
  theQuestion: (number) => `第${number}問`,
  theReveal: (number) => `第${number}問の正解`,
  thePodium: "最終結果",
  someCard: "メッセージの1つ",
  isSkipped: "この問題は飛ばします。誰の得点にもなりません。",
  noPointLost: (command) => `得点は無事です。順位は ${command} で見られます。`,
  cannotSave:
    "⏸️ 今は得点を保存できないため、クイズを中断しています。保存できるようになりしだい自動で再開します。得点は消えません。",
  cannotHear:
    "⏸️ ディスコードとの接続が切れたため、クイズを中断しています。つながりしだい自動で再開します。得点は消えません。",
  lostChat:
    "🔇 チャットを読めなくなりました。ここからは、問題の下の**回答する**を押して答えてください。",
  couldNotPost: (card, outcome) => `⚠️ ${card}を投稿できませんでした。${outcome}`,
  didNotStart: (quiz, reason) =>
    `${quiz}を開始できませんでした。${reason}解決したら、もう一度開始してください。`,
  isOnHold: (quiz, reason, minutes) =>
    `${quiz}は中断しています。${reason}${countMinutes(minutes)}以内に解決すれば自動で再開し、解決しなければ得点を残して終了します。`,
  hasEnded: (quiz, scores, reason) =>
    `チャンネルに投稿できないため、${quiz}は終了しました。${scores}${reason}`,
  gaveWay: (quiz) =>
    `${quiz}はまだ始まっていなかったため、予約されていたクイズに場所を譲りました。終わってからもう一度始めてください。`,
  nobodyHadPlayed: "参加者はいませんでした。",
  scoresAreNight: (number) => `得点は \`/quiz history\` の第${number}回大会にあります。`,
  couldNotPostOf: (card, quiz, reason, outcome) =>
    `${quiz}で、${card}を投稿できませんでした。${reason}${outcome}`,
  pictureWasRefused: (number, quiz) =>
    `第${number}問の画像のアドレスがDiscordに拒否されたため、${quiz}では画像なしで出題します。画像が必要な問題なら、締め切り後に \`/quiz review\` で無効にしてください。`,
  wentWithoutFiles: (quiz, reason) => `${quiz}のカードを、画像や音声なしで投稿しました。${reason}`,
  gameMetBug: (quiz) =>
    `${quiz}でボット側のエラーが起きました。原因はボットのログにあります。クイズが止まったままなら \`/quiz next\` を試してください。\`/quiz stop\` なら得点を残して終了できます。`,
  mediumIsDamaged: "ボットに保存されている画像か音声が壊れています。",
  uploadsAreLimited:
    "このサーバーでは、ディスコードがファイルのアップロードを制限しています。権限を変えても解除されません。サーバーの所有者からサポートに解除を依頼できます。",
  uploadFailed:
    "ファイルをアップロードできませんでした。ボットの回線が遅すぎるか、途中で切れました。",
  blockedByAutoMod: "このサーバーのAutoModにブロックされました。",
  harmfulLink: "含まれているリンクを、Discordが有害と判断しました。",
  channelIsDeleted: "チャンネルが削除されています。",
  threadIsLocked: "スレッドがロックされています。解除するか、別のチャンネルを使ってください。",
  threadIsClosed: "スレッドがクローズされています。開き直すか、別のチャンネルを使ってください。",
  cannotSeeChannel:
    "ボットからチャンネルが見えません。プライベートスレッドなら、そこでボットをメンションして追加してください。それ以外なら、ボットのロールに「チャンネルを見る」を許可するよう管理者に頼んでください。",
  mayNotPost:
    "ボットに投稿の権限がありません。ボットのロールに「メッセージを送信」「埋め込みリンク」「ファイルを添付」を許可するよう管理者に頼んでください。スレッドでは「スレッドでメッセージを送信」が必要で、ロック中は投稿できません。",
  refusedWithCode: (code) => `Discordに拒否されました（コード：${code}）。`,
  myFault: "ボット側の不具合です。詳細はボットのログにあります。",

  // Other errors
  viewChannel: "「チャンネルを見る」",
  embedLinks: "「埋め込みリンク」",
  readMessageHistory: "「メッセージ履歴を読む」",
  sendMessages: "「メッセージを送信」",
  sendInThreads: "「スレッドでメッセージを送信」",
  connect: "「接続」",
  lacksPermissions: (permissions) =>
    `ここでクイズを開くには${permissions}の権限が必要です。このチャンネルの権限設定でボットのロールに許可するよう管理者に頼んでから、もう一度開始してください。`,
  mayNotAttach:
    "このクイズには画像や音声があり、投稿には「ファイルを添付」の権限が必要です。このチャンネルの権限設定でボットのロールに許可するよう管理者に頼んでから、もう一度開始してください。",
  slowmode: (seconds) =>
    `⚠️ このチャンネルは低速モード（${countSeconds(seconds)}）のため、書き込んだ直後の人は回答できないことがあります。チャンネルの設定でオフにするか、\`answers: private\` で開始してください。`,
  cannotPing: (role) =>
    `⚠️ ${role}にメンションできないため、リマインダーの通知が届きません。ロールの設定で誰でもメンションできるようにするか、ボットのロールに「全てのロールにメンション」の権限を与えてください。`,
  notHostedByDiscord:
    "Discord上のファイルではないため、ダウンロードしませんでした。添付し直してください。",
  cannotDownload: (cause) =>
    `ファイルをダウンロードできませんでした（${cause}）。添付し直してください。`,
  onlyManagers: "この操作ができるのは、「サーバー管理」権限のある人だけです。",
  onlyHostRole:
    "このサーバーでクイズを開始できるのは、司会ロールか「サーバー管理」権限のある人だけです。その人に頼んでみてください。",
  onlyHostOrRole: (host) =>
    `この操作ができるのは、司会の${host}さんと、司会ロールか「サーバー管理」権限のある人だけです。`,
  onlyHost: (host) =>
    `この操作ができるのは、司会の${host}さんか「サーバー管理」権限のある人だけです。`,
  slowDown: (seconds) =>
    `少しペースが速すぎます。${countSeconds(seconds)}後にもう一度お試しください。`,
  quizIsOver: "そのクイズは終了しました。得点は /quiz history で見られます。",
  noQuizHere:
    "このチャンネルに進行中のクイズはありません。/quiz start で始められます。過去の大会は /quiz history でどうぞ。",
  notABot: "ボットではなく、人を選んでください。",
  storeIsDown:
    "得点の保存先に接続できず、処理を完了できませんでした。データは無事です。少し待ってからお試しください。",
  diskIsFull:
    "ボットのディスクに空きがないため、何も変更していません。小さいファイルで試すか、ボットの管理者に空きを作ってもらってください。",
  unexpected:
    "ボット側でエラーが起き、実行できませんでした。少し待ってからお試しください。続く場合は、ボットのログで原因を確認できます。",
  unknownCommand: "そのコマンドはありません。/quiz help で一覧を見られます。",
  onlyInServers: "クイズはサーバーのチャンネルで遊べます。",
  nightIsBeingCleaned: "その大会からプレイヤーのデータを消去中です。数分後にお試しください。",
  quizIsDeleted: "そのクイズは削除されました。",
  membersMediaAreFull: (mebibytes) =>
    `画像と音声は、進行中・保存済み・予約中のクイズを合わせて1人${mebibytes}メガバイトまでで、このクイズは入りきりません。/quiz remove か /quiz schedules で空きを作ってください。`,
  mediaJustRemoved: "クイズの画像か音声がたった今削除されました。もう一度お試しください。",
  noSuchNight: (number) => `このサーバーの履歴に第${number}回大会はありません。`,
  nightIsBeingPosted: "その大会はまだ投稿の途中です。少し待ってからお試しください。",
  serverIsFull: (mebibytes) =>
    `問題・画像・音声はサーバー全体で${mebibytes}メガバイトまでで、このクイズは入りきりません。管理者は /quiz remove か /quiz-admin delete-night で空きを作れます。`,
  hostIsFull: (mebibytes) =>
    `1人の司会が同時に進行できる問題は${mebibytes}メガバイトまでで、このクイズは入りきりません。先にほかのクイズを終了してください。`,
  damagedRecord: (key) =>
    `保存データ ${key} が壊れているため、手を付けていません。バックアップから復元してください。`,
  dataIsBeingErased: "このサーバーのクイズデータを消去中です。終わってからお試しください。",
  erasingWaits: "ボットを再起動しています。復帰したら消去の続きを行います。",
  notRunningNow:
    "そのクイズは今動いていないため、受け付けられませんでした。少し待ってからお試しください。",
  youSitOut:
    "クイズの途中で自分のデータを消去したため、残りの問題には参加できません。次のクイズからは参加できます。",

  // Checking a file
  textKind: "記述",
  choiceKind: "択一",
  orderKind: "並べ替え",
  selectKind: "複数選択",
  nearestKind: "近似値",
  somePartsKind: (asked, all) => `多答（${countThings(all)}中${countThings(asked)}）`,
  allPartsKind: (all) => `多答（${countThings(all)}すべて）`,
  pictureShown: "画像",
  soundShown: "音声",
  pictureAtReveal: "正解発表時の画像",
  soundAtReveal: "正解発表時の音声",
  rounds: "ラウンド",
  kindsAndPoints: "形式と配点",
  problems: "⚠️ 不備",
  worthALook: "念のため確認",
  seeAttachedReport: "全件は添付のレポートにあります。",
  tieBreakRule:
    "1位が同点のときだけ、同点の人に出題します。ターミナルでは出題されず、得点も増えません",
  noRound: "ラウンドなし",
  tieBreakWorth: "タイブレーク",
  withMedia: (media) => `${media}あり`,
  fileSummary: (questions, problems, format) =>
    `出題できる問題は${countQuestions(questions)}、不備は${countItems(problems)}です。ファイル形式：${format}`,
  writtenIn: (language) => `言語：${language}。`,
  languageIsUnknown: "言語を判別できないため、サーバーに設定された言語、なければ英語で判定します。",
  copyTooLarge:
    "清書版が大きすぎて、Discordでは送れません。お手元のパソコンで `quiznight convert` を使うと作成できます。",
  tidyCopyNote:
    "📝 清書版は、ボットが読み取ったとおりのクイズです。`//` で始まる行は、読み飛ばした箇所や気になる箇所のメモです。お好きなエディターで直して、元のファイルの代わりに添付してください。",
  copyLacksMedia:
    "画像と音声は大きすぎて一緒に送れません。お手元のパソコンで `quiznight convert` を使うと、すべて入った .zip を作成できます。",
  fileIsGone: "そのファイルはもう残っていません。/quiz check に添付し直してください。",
  copyOnlyForOwner: (quiz, owner) =>
    `清書版には${quiz}の答えが載っているため、受け取れるのは所有者の${owner}さんか「サーバー管理」権限のある人だけです。`,
  doubtComment: (problem) => `要確認：${problem}`,

  // Files that are refused whole
  fileIsBinary: "このファイルはテキストではなくバイナリデータです。.txt で保存してください。",
  fileIsLatex:
    "このファイルはLaTeXです。出力したPDFを添付するか、問題を .txt ファイルに入力してください。",
  fileIsPicture: "このファイルは画像です。問題を .txt、.docx、.xlsx のどれかに入力してください。",
  fileIsOldOffice:
    "このファイルは古い形式（.xls、.doc、.ppt）か、パスワード付きです。パスワードなしの .xlsx、.docx、.pptx で保存してください。",
  fileIsRtf: "このファイルはRTF文書です。.docx か .txt で保存してください。",
  fileIsWebPage:
    "このファイルはウェブページかXMLです。問題を .txt、.docx、.xlsx のどれかにコピーしてください。",
  fileIsArchive: "これは圧縮ファイルです。展開して、中のクイズを使ってください。",
  fileTooLarge: "ファイルが上限の10 MiBを超えています。小さなクイズに分けてください。",
  mediaTooLarge:
    "ファイルが、画像・音声付きクイズの上限（50 MiB、展開後100 MiB）を超えています。画像や音声を小さくするか、クイズを分けてください。",
  unpacksTooLarge:
    "展開後のファイルが上限の50 MiBを超えます。.csv か .txt で保存するか、クイズを分けてください。",
  tooManyQuestions: "ファイルが上限の20万問を超えています。小さなクイズに分けてください。",
  nestedTooDeep: (levels) =>
    `ファイルの入れ子が上限の${levels}階層を超えています。単純な問題のリストとして書き出し直してください。`,
  tooManyEntries: (most) =>
    `圧縮ファイルの中身が上限の${countThings(most)}を超えています。クイズを .csv か .txt で保存してください。`,
  zipHasPassword: "zipにパスワードが付いています。パスワードなしで作り直してください。",
  zipHasSeveral: (names) =>
    `zipにクイズらしいファイルが複数あります（${names}など）。1つだけにして、その画像や音声と一緒に入れてください。`,
  zipHasNoQuiz: "zipにクイズのファイルがありません。画像や音声と一緒に入れてください。",
  fileHasPassword: "ファイルにパスワードが付いています。パスワードなしで保存してください。",
  binaryWorkbook: "このファイルはバイナリ形式のブックです。.xlsx で保存してください。",
  zipInZip: "zipの中にzipが入っています。内側のほうを添付してください。",
  damagedOfficeFile: (cause) =>
    `オフィス文書または .zip が壊れています（${cause}）。開いて保存し直してください。`,
  tooManyPages: (most) => `PDFが上限の${figure(most)}ページを超えています。分割してください。`,
  pdfHasPassword: "PDFにパスワードが付いています。パスワードなしで保存してください。",
  damagedPdf: (cause) => `PDFが壊れています（${cause}）。保存し直してください。`,
  pdfIsScan:
    "このPDFはスキャン画像で、文字データがありません。元のファイルを添付するか、問題を .txt ファイルに入力してください。",
  damagedJson: (line, cause) =>
    `JSONの${line}行目に誤りがあります（${cause}）。修正するか、書き出し直してください。`,
  damagedYaml: (cause) => `YAMLに誤りがあります（${cause}）。修正するか、書き出し直してください。`,
  emptyFile: (howToWrite) => `ファイルが空です。${howToWrite}`,
  noPlayableQuestion: (...lines) => ["ファイルに出題できる問題がありません。", ...lines].join("\n"),
  howToWrite: "1行に1問ずつ書いてください。例：フランスの首都は？ パリ",
  tooCostlyToRead: (name, seconds, mebibytes) =>
    `${name}の読み込みが、上限の${countSeconds(seconds)}またはメモリ${mebibytes} MiBを超えます。小さなクイズに分けるか、.csv か .txt で保存してください。`,
  readerWasStopped: (name) =>
    `${name}の読み込み中に、ボットのマシンが処理を止めました。ファイルの問題ではないようです。少ししてからもう一度お試しください。`,
  readerCrashed: (name) =>
    `${name}の何かが原因で、読み込みプログラムが止まりました。壊れた画像の可能性があります。ファイルを保存し直して、もう一度お試しください。`,
  machineIsBusy: (name) =>
    `ボットのマシンが混み合っていて、今は${name}を読み込めません。数分後にもう一度お試しください。`,

  // A picture or a sound that cannot be played. Each lack follows a noun, so it starts with its particle.
  nameIsAmbiguous: "に当たるファイルがzipに複数あります。フォルダー名も書いてください",
  pastedSound: "貼り付けられた音声",
  pastedPicture: "貼り付けられた画像",
  namedSound: (name) => `音声「${name}」`,
  namedPicture: (name) => `画像「${name}」`,
  tooManySounds: (most) => `を入れると、音声の上限の${countThings(most)}を超えます`,
  tooManyPictures: (most) => `を入れると、画像の上限の${count(most, { other: "#枚" })}を超えます`,
  notAskedWithout: (medium, lack) => `出題されません。${medium}${lack}。`,
  playedWithout: (medium, lack) => `${medium}なしで出題します。この素材${lack}。`,
  pictureIsDamaged: "は壊れているか、読めない形式です。.png か .jpg で保存してください",
  soundIsDamaged: "は壊れているか、読めない形式です。.mp3 で保存してください",
  soundHasNoPlayer: (codec) =>
    `は${codec}形式のため、ディスコードでは再生できません。.mp3 で保存してください`,
  pictureIsCovered:
    "は一部が隠されていて、同じようには再現できません。プレイヤーに見せたい状態のスクリーンショットを貼り付けてください",
  addressCannotBeCut:
    "はアドレスで指定されているため、切り出せません。クイズと一緒に .zip に入れてください",
  isPastMediaLimit: "を入れると、画像と音声の合計が上限の100 MiBを超えます",
  isNotInFile: "がファイルの中にありません",
  isMissing: "が見つかりません。クイズと一緒に .zip に入れるか、https のアドレスを指定してください",
  wrongPictureType: (type) => `は ${type} 形式です。.png か .jpg で保存してください`,
  tooManyPixels: (width, height, millions) =>
    `は${width}×${height}ピクセルで、上限の${millions}メガピクセルを超えています`,
  soundTooLong: (minutes) =>
    `は上限の10 MiBまたは${countMinutes(minutes)}を超えています。名前のあとに 0:42-0:57 のように再生範囲を書いてください`,
  noSuchPart: "には、指定された再生範囲がありません",

  // A file's problems. Most are faults, each a sentence that follows the quoted text in `quotedFault`.
  bracketIsName: (inside) => `かっこ内を別名とみなし、「${inside}」も正解にします。`,
  noSuchLanguage: "は不明な言語です。`ja` のような2文字のコードで指定してください。",
  numberIsAmbiguous: (number) =>
    `の答え ${number} は桁区切りにも小数にも読めるため、桁区切りとして扱います。区切りを省くか、小数なら末尾に0を足してください。`,
  instructionNotFollowed: (said) =>
    `は答えの横に「${said}」とあり、判定に反映できない指示のようです。正解を | で区切って並べてください。`,
  bracketIsRemark: (inside) => `かっこ内を補足とみなし、「${inside}」だけでは正解にしません。`,
  isGarbled:
    "文字化けしています。文字コードが混在しているのかもしれません。入力し直して、UTF-8で保存してください。",
  holdsMarkup: "タグなどの書式記号が入っていて、そのまま表示されます。",
  namesFile:
    "ファイル名がありますが、そのファイルは表示されません。別の行で Picture: か Sound: のあとに書いてください。",
  linksToPage:
    "ウェブページへのリンクがあります。プレイヤーが開く必要があり、答えが見えるおそれもあります。画像や音声そのものを指定してください。",
  addressHoldsAnswer:
    "アドレスから答えがわかってしまいます。画像や音声そのものを、クイズと一緒に .zip に入れてください。",
  lacksMedium: "画像や音声に触れていますが、付いていません。",
  holdsAnswer: "この問題か、別の問題の答えが入っているようです。",
  holdsChoices: "選択肢が入っているようです。1行に1つずつ書いてください。",
  answerHasLabel: "答えの先頭にラベルがあり、プレイヤーもそれを入力しないと正解になりません。",
  letterWithoutChoices: "答えが記号ですが、選択肢がありません。",
  answerIsSentence:
    "答えが文章なので、そのとおりに入力する人はいないでしょう。要点だけに縮めてください。",
  answerIsOdd: "答えが、答えらしくない内容です。",
  mayBeHeading: "問題の間にある短い語句なので、見出しか選択肢かもしれません。",
  isUnlikeOthers: "ほかの問題と書き方が違います。答えを確認してください。",
  takenAsTitle: (lines) =>
    `最初の問題より上の${countLines(lines)}は、タイトルやルールとみなして出題しません。`,
  moreProblems: (problems) => `ほかに${countItems(problems)}の不備があります（表示は省略）。`,
  partsNotListed:
    "複数の答えを求めていますが、答えが区切られていません。; で区切ってください。このままでは1つの答えとして扱います。",
  orderNotListed:
    "並べ替え問題ですが、答えに各項目が1回ずつ並んでいません。; で区切ってください。このままでは1つの答えとして扱います。",
  selectLacksChoices: "複数選択の問題ですが、選択肢がありません。1つの答えとして扱います。",
  nearestIsNoNumber: "近似値の問題ですが、答えが数字ではありません。1つの答えとして扱います。",
  answerWithoutQuestion: "答えだけで、問題文がありません。",
  questionTooLong: "上限の1,000文字を超えています。",
  hasNoAnswer: "答えがありません。",
  answerTooLong: "答えが上限の300文字を超えています。",
  tooManyChoices: (most) => `選択肢が上限の${countThings(most)}を超えています。`,
  secondsOutOfRange: (least, most) =>
    `制限時間が${least}〜${countSeconds(most)}の範囲外なので、通常の制限時間で出題します。`,
  pointsOutOfRange: (points) =>
    `配点が0〜10,000の数字ではないので、${countPoints(points)}として扱います。`,
  whatIsThis: "これは何でしょう？",
  tieBreakRound: "タイブレーク",
  quotedFault: (text, fault) => `「${text}」：${fault}`,
  onSheet: (sheet, problem) => `シート「${sheet}」の${problem}`,
  atRow: (number, problem) => `表の${number}行目 ${problem}`,
  atSlide: (number, problem) => `スライド${number}枚目 ${problem}`,
  atPage: (number, problem) => `${number}ページ目 ${problem}`,
  atLine: (number, problem) => `${number}行目 ${problem}`,
  typeHasNoAnswer: (type) => `正解のない形式（${type}）です。`,
  noRightChoice: "どの選択肢が正解か書かれていません。",
  answerIsNoChoice: (answer) => `答えの「${answer}」が選択肢にありません。`,
  keyIsUnclear: (answer, other) =>
    `答えを「${answer}」として出題しますが、「${other}」の意味にも読めます。`,
  noAnswerColumn:
    "正解を示す列がないため、番号付きの答えをすべて正解にします。「問題」「正解」「誤答」のような見出しを付けると確実です。",
  restTakenAsWrong:
    "隣のセルを答え、残りを不正解の選択肢とみなします。「問題」「正解」「誤答」のような見出しを付けると確実です。",
  restLeftOut:
    "隣のセルを答えとみなし、それ以降は使いません。「問題」「正解」「誤答」のような見出しを付けると確実です。",
  jsonWasMended:
    "正しいJSONではないため、読める範囲で読み取りました。ここから先の問題を確認してください。",
  emptySheet: "このシートには問題が書かれていないので、使いません。",
  notAQuestion: "問題と答えの形になっていません。",
  aboveHeader: "表の見出しより上にあるので、使いません。",
  noAnswerBeside: "隣に答えがありません。",
  tooManyCells: (separator) =>
    `セルの数が表の列より多くなっています。「${separator}」を含む文は " で囲んでください。`,
  notInColumn: "問題の列にありません。",
  entryWithoutQuestion: (number) => `${number}番目の項目ですが、問題文がありません。`,
  noListOfQuestions: "問題と答えのリストがありません。",
  essayQuestion: "論述問題は出題できません。",
  matchingQuestion: "組み合わせ問題は出題できません。",
  noBraces: "波かっこで囲んだ答えがありません。",
  farTooLong: "長すぎます。",
  notKeyAndValue: "「キー: 値」の形になっていません。",
  noAnswerAfterStar: "アスタリスクのあとに答えがありません。",
  noAnswerAfterBacktick: "バッククォートのあとに答えがありません。",
  noAnswerAfterSeparator: "--- やタブなどの区切りのあとに答えがありません。",
  noAnswerAfterCaret: "^ で始まる答えの行がありません。",
  answerAmongNoChoices: "答えが選択肢にありません。",
  tooLongOrDeep: "長すぎるか、入れ子が深すぎます。",
  notRedEntry:
    '問題、コロン、答えのリストの形になっていません。コロンを含む問題は " で囲んでください。',
  amongAnswers: "答えの一覧に混ざっているので、使いません。",
  answerFitsNoQuestion: "どの問題にも対応しない答えです。",
  answerWithoutNumber: "答えの一覧にありますが、番号がありません。",
  choicesLackAnswer: "下の行は選択肢のようですが、答えがその中にありません。",
  firstLineIsAnswer: "下に複数の行があるので、最初の行を答えとみなします。",
  noChoiceIsMarked: "選択肢はありますが、正解の印がありません。",
  answerWithoutSound:
    "答えだけで、再生する音声がありません。問題と Sound: の行を付けて、音声と一緒に .zip に入れてください。",
  amongRules: "ルールの説明の中にあるので、出題しません。",
  repeatsQuestion: (line) => `${line}行目の問題と重複しています。`,
  containsOwnAnswer: "問題文に答えが入っています。",
};
