import type { Translator } from "../../../locales/catalogues.ts";
import type { Marked } from "../../../quiz/marking.ts";
import { bySendingOrder } from "../../../quiz/records.ts";
import { lines } from "../card.ts";
import type { Names } from "./kind.ts";

/** Those who were wholly right, in the order in which they answered. */
export function whoHadIt(
  t: Translator,
  marked: Marked[],
  names: Names,
  room: number,
  label: "hadIt" | "hadItAll" = "hadIt",
): string {
  const right = marked.flatMap(({ attempt, share }) => (share === 1 ? attempt : []));
  if (right.length === 0) return t("nobodyHadIt");
  const heading = `✅ **${t(label, { right: right.length, all: marked.length })}** `;
  return heading + names(right.sort(bySendingOrder), room - heading.length);
}

/** The same, and those whose answer earned a share. */
export function whoEarned(t: Translator, marked: Marked[], names: Names, room: number): string {
  const partly = marked.flatMap(({ attempt, share }) => (share > 0 && share < 1 ? attempt : []));
  const others = partly.length > 0 && t("partMarks", { names: names(partly, room / 3) });
  return lines(whoHadIt(t, marked, names, room - String(others).length), others);
}
