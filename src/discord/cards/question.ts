import { type APIEmbed, ButtonStyle } from "discord.js";
import type { Translator } from "../../locales/catalogues.ts";
import type { Game } from "../../quiz/game.ts";
import { wantsExactAt } from "../../quiz/judging.ts";
import type { Question } from "../../quiz/question.ts";
import { mainCount } from "../../quiz/question.ts";
import { GUESSES, guessesFreely, isRace } from "../../quiz/race.ts";
import {
  allRecords,
  bySendingOrder,
  clueAt,
  contendersAt,
  questionAt,
  secondsFor,
} from "../../quiz/records.ts";
import { roundTitle } from "../../quiz/rounds.ts";
import { worthNow } from "../../quiz/tally.ts";
import type { HostedGame } from "../../store/games.ts";
import {
  button,
  buttonRows,
  type Card,
  COLOR,
  customId,
  DESCRIPTION_ROOM,
  lines,
  type Row,
  roomBeside,
} from "./card.ts";
import { cardOf } from "./kinds/index.ts";
import { bold, FEW_NAMES, fit, heading, moment, prose } from "./markdown.ts";
import { illustrated, soundLine } from "./media.ts";
import { contenderList, entrantList } from "./table.ts";

/** For the points, the deadline and who may answer. */
const ROOM_BELOW = 500;

export function questionTitle(t: Translator, game: Game, index: number): string {
  const main = mainCount(game.questions);
  return index < main
    ? t("questionOf", { number: index + 1, all: main })
    : t("tieBreak", { number: index + 1 - main });
}

/** In a race, the parts that are gone, so that nobody spends time on them. */
function takenEmbed(t: Translator, game: Game, index: number, room: number): APIEmbed[] {
  const question = questionAt(game, index);
  if (question.kind !== "parts") return [];
  const taken = [...new Set(allRecords(game)[index]?.attempts.flatMap(({ found }) => found))];
  const names = fit(taken, (part) => bold(question.parts[part]?.[0] ?? "", 40), ", ", room - 40);
  return [{ color: COLOR.quiet, description: t("taken", { parts: names }) }];
}

function stakesLine(t: Translator, game: Game, index: number): string | false {
  const { points = 1 } = questionAt(game, index);
  const worth = worthNow(game, index);
  const stakes =
    worth === undefined
      ? points !== 1 && t("pointsTimes", { factor: points })
      : (worth !== 1 || isRace(game)) && t("worth", { points: worth });
  const guesses =
    isRace(game) &&
    (guessesFreely(game, index) ? t("guessesEach", { guesses: GUESSES }) : t("oneGuessEach"));
  return Boolean(stakes || guesses) && `⭐ ${[stakes, guesses].filter(Boolean).join(" · ")}`;
}

/** Newest first, so that whoever has just answered is shown even in a crowd. */
function answeredEmbed(t: Translator, game: Game, index: number, room: number): APIEmbed[] {
  const attempts = allRecords(game)[index]?.attempts.toSorted((a, b) => bySendingOrder(b, a)) ?? [];
  if (attempts.length === 0) return [];
  if (guessesFreely(game, index)) return takenEmbed(t, game, index, room);
  const lead = `✋ **${t("haveAnswered", { amount: attempts.length })}:** `;
  const names = entrantList(t, game, attempts, room - lead.length, FEW_NAMES);
  return [{ color: COLOR.quiet, description: lead + names }];
}

/** The question, with what its kind shows below it. */
export function questionText(t: Translator, question: Question, clue: string | undefined): string {
  const asked = lines(heading(prose(question.question)), soundLine(t, question, "question"));
  const body = cardOf(t, question).body(clue, DESCRIPTION_ROOM - asked.length - ROOM_BELOW);
  return lines(asked, body).trim();
}

function answerButtons(t: Translator, { id, game }: HostedGame, index: number): Row[] {
  const { controls, menu } = cardOf(t, questionAt(game, index));
  const others = [
    // The card is edited as answers come in, which would wipe a menu that is open on a phone.
    ...(menu
      ? [button(t("pickAll"), customId("form", id, index, "menu"), ButtonStyle.Primary)]
      : []),
    ...(game.settings.answers === "private"
      ? [button(t("answer"), customId("form", id, index), ButtonStyle.Success)]
      : []),
    ...(game.settings.teams ? [button(t("myTeam"), customId("team", id))] : []),
  ];
  return [...(controls?.("choice", id, index) ?? []), ...buttonRows(others)];
}

export function questionCard(t: Translator, hosted: HostedGame, index: number, now: number): Card {
  const { game } = hosted;
  const question = questionAt(game, index);
  const { round, subject } = question;
  const contenders = contendersAt(game, index);
  const record = allRecords(game)[index];
  const isClosed = index < game.closed.length;
  const deadline = record?.closesAt ?? now + secondsFor(game, index) * 1000;
  const embed: APIEmbed = {
    color: isClosed ? COLOR.quiet : COLOR.show,
    author: round || subject ? { name: roundTitle(t, round ?? subject) } : undefined,
    title: questionTitle(t, game, index),
    description: lines(
      questionText(t, question, clueAt(game, index)),
      "",
      wantsExactAt(game, index) && t("exactAnswerNeeded"),
      contenders && t("onlyTheyAnswer", { names: contenderList(game, contenders, 250) }),
      !contenders && stakesLine(t, game, index),
      isClosed
        ? t("cardIsClosed")
        : game.pausedAt === null
          ? t("deadline", { soon: moment(deadline, "R"), seconds: secondsFor(game, index) })
          : t("cardIsPaused"),
    ),
  };
  return {
    embeds: [
      ...illustrated(embed, question, "question"),
      ...answeredEmbed(t, game, index, roomBeside(embed)),
    ],
    ifNoPicture: t("pictureNotShown"),
    components: isClosed ? [] : answerButtons(t, hosted, index),
  };
}
