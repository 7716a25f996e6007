import * as z from "zod";
import { forgivingJudge } from "../../judge/forgiving.ts";
import type { Grammar } from "../../judge/grammars/grammar.ts";
import { grammarOf } from "../../judge/grammars/index.ts";
import { apart, wordsOf } from "../../judge/normalize.ts";
import { phrases } from "../../judge/phrases.ts";
import type { Lexicon } from "../../judge/spelling.ts";
import { twoWaysOf } from "../../judge/talk.ts";
import { choiceNamed, indexOfLetter, withLetter } from "../choices.ts";
import type { Random } from "../random.ts";
import { shuffled } from "../random.ts";
import type { Rules } from "./kind.ts";
import { AnyQuestion, contextOf, Lesser, oneAnswer } from "./kind.ts";

/** A question with lettered choices. Each of its answers is one of them. */
export const ChoiceQuestion = AnyQuestion.extend({
  kind: z.literal("choice"),
  choices: z.array(z.string()),
  /** The file's order of choices would give the answer away, so each game draws its own. */
  shuffle: z.boolean().optional(),
  lesser: Lesser,
});
export type ChoiceQuestion = z.infer<typeof ChoiceQuestion>;

/** "All of the above", "Neither". */
function sumsUp(choice: string, grammar: Grammar): boolean {
  const words = wordsOf(apart(choice, grammar));
  const marks = phrases(grammar.sumsUp);
  return (
    marks.has(words.join(" ")) || (marks.isIn(words) && phrases(grammar.theOthers).isIn(words))
  );
}

/** "A and C". */
function namesLetters(choice: string, grammar: Grammar): boolean {
  const [, joint] = /(?<!\p{L})[A-DАВС] ?(\P{Lu}{1,6}?) ?[B-EБВСГД](?!\p{L})/u.exec(choice) ?? [];
  return joint !== undefined && phrases(grammar.and, grammar.or, "&, nor").has(wordsOf(joint)[0]);
}

function mixed(choices: string[], random: Random, grammar: Grammar): string[] {
  if (choices.every((choice) => twoWaysOf(choice, grammar))) return choices.toSorted().reverse();
  const last = choices.filter((choice) => sumsUp(choice, grammar));
  return [
    ...shuffled(
      choices.filter((choice) => !last.includes(choice)),
      random,
    ),
    ...last,
  ];
}

export function dealChoices<Q extends Pick<ChoiceQuestion, "choices" | "shuffle" | "language">>(
  { shuffle, ...question }: Q,
  random: Random,
): Omit<Q, "shuffle"> {
  const grammar = grammarOf(question.language);
  if (question.choices.some((choice) => namesLetters(choice, grammar))) return question;
  const choices = shuffle ? mixed(question.choices, random, grammar) : [...question.choices];
  // The choice "C" goes to letter C, so that typing it can mean only one thing.
  for (const choice of question.choices) {
    const place = choice.length === 1 ? indexOfLetter(choice) : -1;
    const displaced = choices[place];
    if (displaced === undefined) continue;
    choices[choices.indexOf(choice)] = displaced;
    choices[place] = choice;
  }
  return { ...question, choices };
}

/** The choices that a text may name. With slips forgiven it may be near several, and must then be right for all. */
function named(question: ChoiceQuestion, text: string, lexicon?: Lexicon): string[] {
  const context = contextOf(question);
  const choice = choiceNamed(question.choices, text, context.grammar);
  if (choice !== undefined) return [choice];
  return question.choices.filter((one) => lexicon && forgivingJudge([one], lexicon, context)(text));
}

export function choiceRules(question: ChoiceQuestion): Rules<ChoiceQuestion> {
  const { answers, choices, lesser } = question;
  const { share, readWith } = oneAnswer(answers, lesser);
  return {
    options: choices,
    solution: answers.map((answer) => withLetter(choices, answer)),
    deal: (random) => dealChoices(question, random),
    clue: () => undefined,
    isGuessable: true,
    reader: (lexicon) => ({
      read: readWith((accepted) => (text) => {
        const near = named(question, text, lexicon);
        return near.length > 0 && near.every((choice) => accepted.includes(choice));
      }),
      isAnswer: (text) => named(question, text).length > 0,
    }),
    share,
  };
}
