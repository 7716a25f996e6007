import * as z from "zod";
import { namesCandidates } from "../../judge/candidates.ts";
import type { Context } from "../../judge/exact.ts";
import { exactJudge } from "../../judge/exact.ts";
import { forgivingJudge } from "../../judge/forgiving.ts";
import { isFullName } from "../../judge/names.ts";
import { wordsOf } from "../../judge/normalize.ts";
import { contains } from "../../judge/phrases.ts";
import { twoWaysOf } from "../../judge/talk.ts";
import { givesEveryLetter, makeClue } from "../clue.ts";
import type { Rules } from "./kind.ts";
import { AnyQuestion, contextOf, Lesser, oneAnswer } from "./kind.ts";

/** A question whose answer is typed. */
export const TextQuestion = AnyQuestion.extend({ kind: z.literal("text"), lesser: Lesser });
export type TextQuestion = z.infer<typeof TextQuestion>;

/** The answer to show, and then those that it does not hold already. `Marilyn Monroe` stands for `Monroe`. */
function fullestFirst(answers: string[], context: Context): string[] {
  const [first = ""] = answers;
  const full = answers.find((answer) => isFullName(answer, first, context)) ?? first;
  return [
    full,
    ...answers.filter((answer) => !contains(wordsOf(full), wordsOf(answer)) && answer !== full),
  ];
}

export function textRules(question: TextQuestion): Rules<TextQuestion> {
  const { answers, lesser } = question;
  const { share, readWith } = oneAnswer(answers, lesser);
  const context = contextOf(question);
  const isTwoWay = twoWaysOf(answers[0], context.tongue) !== undefined;
  return {
    options: [],
    get solution() {
      return fullestFirst(answers, context);
    },
    deal: () => question,
    clue: (clueing) =>
      !isTwoWay && namesCandidates(answers, context)
        ? undefined
        : makeClue(answers, clueing, context.tongue),
    get isGuessable() {
      return isTwoWay || namesCandidates(answers, context);
    },
    reader(lexicon, level) {
      const read = readWith((accepted) =>
        lexicon && !givesEveryLetter(level)
          ? forgivingJudge(accepted, lexicon, context)
          : exactJudge(accepted, context),
      );
      return { read, isAnswer: (text) => read(text).found.length > 0 };
    },
    share,
  };
}
