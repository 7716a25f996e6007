import * as z from "zod";
import { namesCandidates } from "../../judge/candidates.ts";
import { estimatesOf } from "../../judge/estimates.ts";
import type { Context, Judge } from "../../judge/exact.ts";
import { exactJudge } from "../../judge/exact.ts";
import { forgivingJudge } from "../../judge/forgiving.ts";
import { isFullName } from "../../judge/names.ts";
import { wordsOf } from "../../judge/normalize.ts";
import { contains } from "../../judge/phrases.ts";
import type { Lexicon } from "../../judge/spelling.ts";
import { twoWaysOf } from "../../judge/talk.ts";
import { makeClue, SHUFFLED } from "../clue.ts";
import type { Rules } from "./kind.ts";
import { AnyQuestion, contextOf, Lesser, oneAnswer } from "./kind.ts";

/** A question whose answer is typed. */
export const TextQuestion = AnyQuestion.extend({
  kind: z.literal("text"),
  lesser: Lesser,
  /** Answers that its author rules out, however near the key they are. */
  refused: z.array(z.string()).optional(),
  /** Any number from the first to the second is right too. */
  range: z.tuple([z.number(), z.number()]).optional(),
});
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

function isInRange({ range }: TextQuestion, text: string, { grammar }: Context): boolean {
  return (
    range !== undefined && estimatesOf(text, grammar).some((n) => n >= range[0] && n <= range[1])
  );
}

function judgeFor(question: TextQuestion, accepted: string[], lexicon?: Lexicon): Judge {
  const context = contextOf(question);
  const { answers, lesser = [], refused = [] } = question;
  const isExact = exactJudge(accepted, context);
  const isNear = lexicon && forgivingJudge(accepted, lexicon, context);
  // What the author has named is worth what they said, though it may be near the key.
  const isNamed = exactJudge([...refused, ...lesser.map(({ answer }) => answer)], context);
  return (text) =>
    isExact(text) ||
    (((accepted === answers && isInRange(question, text, context)) || Boolean(isNear?.(text))) &&
      !isNamed(text));
}

export function textRules(question: TextQuestion): Rules<TextQuestion> {
  const { answers, lesser } = question;
  const { share, readWith } = oneAnswer(answers, lesser);
  const context = contextOf(question);
  const isTwoWay = twoWaysOf(answers[0], context.grammar) !== undefined;
  const isGuessable = (): boolean => isTwoWay || namesCandidates(answers, context);
  return {
    options: [],
    get solution() {
      return fullestFirst(answers, context);
    },
    deal: () => question,
    clue: (clueing) =>
      !isTwoWay && namesCandidates(answers, context)
        ? undefined
        : makeClue(answers, clueing, context.grammar),
    get isGuessable() {
      return isGuessable();
    },
    isShuffledAt: (level) => level === SHUFFLED && !isGuessable(),
    reader(lexicon) {
      const read = readWith((accepted) => judgeFor(question, accepted, lexicon));
      return { read, isAnswer: (text) => read(text).found.length > 0 };
    },
    share,
  };
}
