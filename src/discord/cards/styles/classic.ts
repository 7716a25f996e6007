import type { Translator } from "../../../locales/catalogues.ts";
import type { KeyView, QuestionView } from "../../../quiz/view/question-view.ts";
import type { View } from "../../../quiz/view/view.ts";
import { earnedOn } from "../kinds/index.ts";
import { FEW_NAMES } from "../markdown.ts";
import { nameList } from "../table.ts";

/** What a style says on the cards. Classic has every part, and any other style states only where it differs. */
export interface StyleCards {
  /** Its name and its idea, as `/quiz start` offers it. Discord allows 100 characters. */
  about(t: Translator): string;
  /** On the opening card: which answers count, and perhaps a tip. */
  whatCounts(t: Translator): string;
  tip(t: Translator): string | undefined;
  /** Whether the opening card says what a clue shows. */
  speaksOfClues(view: View): boolean;
  /** On a question's card, beside a star: what is at stake, such as its points. */
  stakes(t: Translator, shown: QuestionView): (string | false)[];
  /** Below a question's card, in at most `room` characters, once anyone has answered. */
  progress(t: Translator, shown: QuestionView, room: number): string | undefined;
  /** On the reveal of a question that was played, in at most `room` characters. */
  earned(t: Translator, shown: QuestionView, key: KeyView, room: number): string;
}

export const classicCards: StyleCards = {
  about: (t) => t("aboutClassic"),
  whatCounts: (t) => t("firstAnswerCounts"),
  tip: () => undefined,
  speaksOfClues: () => true,
  stakes: (t, { worth, prompt: { points } }) => [
    points !== 1 &&
      (worth === undefined ? t("pointsTimes", { factor: points }) : t("worth", { points: worth })),
  ],
  progress(t, { answerCount, answered }, room) {
    const lead = `✋ **${t("haveAnswered", { amount: answerCount })}:** `;
    return lead + nameList(t, answered(), room - lead.length, FEW_NAMES);
  },
  earned: (t, _, { question, answers }, room) => earnedOn(t, question, answers(), room),
};
