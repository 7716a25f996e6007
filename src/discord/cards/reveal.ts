import type { APIEmbed } from "discord.js";
import { oneLine } from "../../base/text.ts";
import type { Translator } from "../../locales/catalogues.ts";
import type { Game, QuestionRecord } from "../../quiz/game.ts";
import type { Marked } from "../../quiz/marking.ts";
import { markedAttempts } from "../../quiz/marking.ts";
import { movesAt } from "../../quiz/moves.ts";
import { rulesOf } from "../../quiz/question.ts";
import { isRace } from "../../quiz/race.ts";
import {
  bySendingOrder,
  countedTotal,
  entrantIdOf,
  isPlayed,
  outcomeOf,
  questionAt,
  timeTaken,
} from "../../quiz/records.ts";
import { refusedGroups } from "../../quiz/rulings.ts";
import { type Standing, standings } from "../../quiz/standings.ts";
import { worthAt } from "../../quiz/tally.ts";
import { entrantName } from "../../quiz/teams.ts";
import { waitsForHost } from "../../quiz/timing.ts";
import { type Card, COLOR, dotted, FIELD_ROOM, footerOf, lines, roomBeside } from "./card.ts";
import { whoEarned } from "./kinds/had-it.ts";
import { cardOf } from "./kinds/index.ts";
import type { Names } from "./kinds/kind.ts";
import { bold, FEW_NAMES, fit, heading, plain, prose } from "./markdown.ts";
import { illustrated, soundLine } from "./media.ts";
import { questionTitle } from "./question.ts";
import { entrantList, memberList, scoreLines } from "./table.ts";

const LEADERS = 5;
/** Everyone in a room is named, but a crowd would make a wall of names. */
const ROOMFUL = 60;
const NAMES_ROOM = 1500;

/** The top few, with the places that each has gained or lost, and the best climber below them. */
function leaders(t: Translator, game: Game, table: Standing[], index: number): string {
  const moves = movesAt(game, table, index);
  const line = scoreLines(t, table, countedTotal(game), { hasMedals: false });
  const moved = (row: Standing): string => {
    const move = moves.get(row.id) ?? 0;
    return `${line({ ...row, members: undefined })}${move === 0 ? "" : ` ${move > 0 ? "▲" : "▼"}${Math.abs(move)}`}`;
  };
  const climber = table
    .slice(LEADERS)
    .reduce(
      (best: Standing | undefined, row) =>
        (moves.get(row.id) ?? 0) > (moves.get(best?.id ?? "") ?? 0) ? row : best,
      undefined,
    );
  return fit([...table.slice(0, LEADERS), ...(climber ? [climber] : [])], moved, "\n", FIELD_ROOM);
}

function whoTookIt(
  t: Translator,
  game: Game,
  index: number,
  record: QuestionRecord,
  marked: Marked[],
  room: number,
): string {
  const question = questionAt(game, index);
  const takers = marked
    .filter(({ share }) => share > 0)
    .sort((a, b) => bySendingOrder(a.attempt, b.attempt));
  const takenBy = (one: Marked): string | false => {
    if (question.kind !== "parts") return question.kind === "nearest" && one.attempt.text;
    const isFirst = (part: number): boolean =>
      takers.find(({ found }) => found.includes(part)) === one;
    return one.found
      .flatMap((part) => (isFirst(part) && question.parts[part]?.[0]) || [])
      .join(", ");
  };
  const line = (one: Marked): string => {
    const { attempt, share } = one;
    const taken = takenBy(one);
    return dotted(
      t("tookIt", {
        name: bold(entrantName(game, attempt)),
        seconds: Math.round(timeTaken(record, attempt.at) / 100) / 10,
      }),
      taken && bold(taken, 60),
      !record.contenders &&
        t("countPoints", { count: share * worthAt(game, index, record, attempt.at) }),
    );
  };
  const took = new Set(takers.map(({ attempt }) => entrantIdOf(attempt)));
  const beaten = marked.flatMap(({ attempt, isBeaten }) =>
    isBeaten && !took.has(entrantIdOf(attempt)) ? [[entrantIdOf(attempt), attempt] as const] : [],
  );
  const later = entrantList(t, game, [...new Map(beaten).values()], room / 3, FEW_NAMES);
  return lines(
    fit(takers, line, "\n", room - later.length - 50) || t("nobodyHadIt"),
    later !== "" && t("rightButLater", { names: later }),
  );
}

/** What was ruled before the reveal, and by whom. Only those who have looked can rule then. */
function earlyRulings(t: Translator, game: Game, index: number): string | false {
  const record = game.closed[index];
  const rulers = game.lookers?.filter(({ id }) => record?.rulings.some(({ by }) => by === id));
  if (!record || !rulers?.length) return false;
  const names = memberList(t, rulers);
  const accepted = refusedGroups(game, index).filter(({ isAccepted }) => isAccepted);
  const answers = fit(accepted, ({ text }) => plain(text, 60), ", ", 300);
  return (
    lines(
      answers !== "" && t("hostAlsoAccepts", { host: names, answers }),
      outcomeOf(record).isVoid && `⚖️ ${t("voided", { host: names })}`,
    ) || false
  );
}

function whatWasEarned(t: Translator, game: Game, index: number, room: number): string {
  const marked = markedAttempts(game, index);
  const record = game.closed[index];
  if (!record || !isPlayed(record)) return t("nobodyAnswered");
  if (isRace(game)) return whoTookIt(t, game, index, record, marked, room);
  const most = marked.length > ROOMFUL ? FEW_NAMES : undefined;
  const names: Names = (attempts, left) => entrantList(t, game, attempts, left, most);
  const { earned } = cardOf(t, questionAt(game, index));
  return earned ? earned(marked, names, room) : whoEarned(t, marked, names, room);
}

export function revealCard(t: Translator, game: Game, index: number): Card {
  const question = questionAt(game, index);
  const [answer = "", ...alternatives] = rulesOf(question).solution;
  const table = standings(game);
  const record = game.closed[index];
  const embed: APIEmbed = {
    color: COLOR.answer,
    title: question.isTieBreak
      ? t("tieBreakAnswer", { title: questionTitle(t, game, index) })
      : t("answerTitle", { number: index + 1 }),
    fields: table.length > 0 ? [{ name: t("scores"), value: leaders(t, game, table, index) }] : [],
    footer: footerOf(
      table.length > LEADERS && t("moreInScore", { amount: table.length - LEADERS }),
      record?.calledBy && t("closedBy", { name: oneLine(record.calledBy.name) }),
      waitsForHost(game) && t("hostGoesOn"),
    ),
  };
  const top = lines(
    heading(plain(answer, 600)),
    alternatives.length > 0 && t("alsoAccepted", { answers: fit(alternatives, plain, ", ", 200) }),
    earlyRulings(t, game, index),
    question.note && `💡 ${prose(question.note)}`,
    soundLine(t, question, "reveal"),
  );
  const earned = whatWasEarned(
    t,
    game,
    index,
    Math.min(NAMES_ROOM, roomBeside(embed) - top.length - 2),
  );
  return {
    ifNoPicture: t("pictureNotShown"),
    embeds: illustrated(
      { ...embed, description: lines(top, top.includes("\n") && "", earned) },
      question,
      "reveal",
    ),
  };
}
