import * as z from "zod";
import { choicesReader, letterOf } from "../choices.ts";
import { shuffled } from "../random.ts";
import { AnyQuestion, allOrNothing, Parts, type Rules, rightOrWrong } from "./kind.ts";

/** A question whose items are to be put in order. */
export const OrderQuestion = AnyQuestion.extend({
  kind: z.literal("order"),
  /** The items in the right order. */
  parts: Parts,
  /** The same, as the card shows them. */
  choices: z.array(z.string()),
});
export type OrderQuestion = z.infer<typeof OrderQuestion>;

export function orderRules(question: OrderQuestion): Rules<OrderQuestion> {
  const { parts, choices } = question;
  const right = parts.map(([item]) => choices.indexOf(item));
  return {
    options: choices,
    solution: [`${parts.map(([item]) => item).join(" → ")} (${right.map(letterOf).join(", ")})`],
    // The right order is as likely as any other, or the card would rule one out.
    deal: (random) => ({ ...question, choices: shuffled(choices, random) }),
    clue: () => undefined,
    isGuessable: true,
    reader(lexicon) {
      const named = choicesReader(question, lexicon);
      return {
        read: (text) => rightOrWrong(String(named(text)) === String(right)),
        isAnswer: (text) => named(text).filter((place) => place >= 0).length > 1,
      };
    },
    share: allOrNothing,
  };
}
