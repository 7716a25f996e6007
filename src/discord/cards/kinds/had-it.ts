import type { Translator } from "../../../locales/catalogues.ts";
import type { Answer } from "../../../quiz/view/question-view.ts";
import { lines } from "../card.ts";
import { FEW_NAMES } from "../markdown.ts";
import { nameList } from "../table.ts";

/** Everyone in a room is named, but a crowd would make a wall of names. */
const ROOMFUL = 60;

/** Lists the players or teams behind some answers, in at most `room` characters. */
export type Names = (answers: Answer[], room: number) => string;

export function namesAmong(t: Translator, all: Answer[]): Names {
  const most = all.length > ROOMFUL ? FEW_NAMES : undefined;
  return (answers, room) =>
    nameList(
      t,
      answers.map(({ name }) => name),
      room,
      most,
    );
}

/** Those who were wholly right, in the order in which they answered. */
export function whoHadIt(
  t: Translator,
  answers: Answer[],
  names: Names,
  room: number,
  label: "hadIt" | "hadItAll" = "hadIt",
): string {
  const right = answers.filter(({ share }) => share === 1);
  if (right.length === 0) return t("nobodyHadIt");
  const heading = `✅ **${t(label, { right: right.length, all: answers.length })}** `;
  return heading + names(right, room - heading.length);
}

/** The same, and those whose answer earned a share. */
export function whoEarned(t: Translator, answers: Answer[], names: Names, room: number): string {
  const partly = answers.filter(({ share }) => share > 0 && share < 1);
  const others = partly.length > 0 && t("partMarks", { names: names(partly, room / 3) });
  return lines(whoHadIt(t, answers, names, room - String(others).length), others);
}
