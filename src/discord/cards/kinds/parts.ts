import type { Translator } from "../../../locales/catalogues.ts";
import type { PartsQuestion } from "../../../quiz/kinds/parts.ts";
import type { Marked } from "../../../quiz/marking.ts";
import { bySendingOrder } from "../../../quiz/records.ts";
import { lines } from "../card.ts";
import { bold, fit } from "../markdown.ts";
import { whoHadIt } from "./had-it.ts";
import type { KindCard, Names } from "./kind.ts";
import { clueLine } from "./text.ts";

const MOST_BOXES = 5;
const PART_LENGTH = 40;

function finders(
  t: Translator,
  { parts }: PartsQuestion,
  marked: Marked[],
  names: Names,
  room: number,
): string {
  const inOrder = marked.toSorted((a, b) => bySendingOrder(a.attempt, b.attempt));
  const found = parts
    .map(([part], place) => ({
      part,
      by: inOrder.flatMap(({ attempt, found }) => (found.includes(place) ? attempt : [])),
    }))
    .filter(({ by }) => by.length > 0 || parts.length <= 2 * MOST_BOXES);
  const roomEach = Math.max(60, room / Math.max(1, found.length) - 2 * PART_LENGTH - 20);
  return fit(
    found,
    ({ part, by }) =>
      `${by.length > 0 ? "🧩" : "➖"} ${bold(part, PART_LENGTH)}: ${names(by, roomEach) || t("nobody")}`,
    "\n",
    room,
  );
}

function task(t: Translator, { parts, asked }: PartsQuestion): string {
  if (asked === 1) return t("nameOne");
  const what =
    asked < parts.length
      ? t("nameAny", { asked })
      : asked === 2
        ? t("nameBoth")
        : t("nameAll", { asked });
  return `${what} ${t("eachEarnsItsShare", { asked })}`;
}

export function partsCard(t: Translator, question: PartsQuestion): KindCard {
  return {
    body: (clue) => lines(clueLine(t, clue), `🧩 ${task(t, question)}`),
    boxes: question.asked <= MOST_BOXES ? question.asked : 1,
    earned(marked, names, room) {
      const whole = question.asked > 1 && marked.some(({ share }) => share === 1);
      const heading = whole ? whoHadIt(t, marked, names, Math.min(room / 3, 800), "hadItAll") : "";
      return lines(
        heading || undefined,
        finders(t, question, marked, names, room - heading.length - 1),
      );
    },
  };
}
