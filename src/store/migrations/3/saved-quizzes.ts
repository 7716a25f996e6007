// A quiz that is stored as it was read now knows its language, and whether it has rounds to keep in order.

import * as z from "zod";
import { loadDetector } from "../../../formats/language.ts";
import { hasNamedRounds } from "../../../quiz/rounds.ts";
import { guildKey, type Store } from "../../store.ts";

/** A problem was stored in English, beside a message in a form that has gone. */
const Problem = z
  .looseObject({ message: z.string(), doubt: z.string().optional() })
  .transform(({ message, doubt, saying: _, ...problem }) => ({
    ...problem,
    message: ["verbatim", { text: message }],
    isDoubt: doubt === undefined ? undefined : true,
  }));

const Reading = z.looseObject({
  problems: z.array(Problem),
  warnings: z.array(Problem),
  questions: z.array(
    z.looseObject({
      question: z.string(),
      answers: z.array(z.string()),
      round: z.string().optional(),
      isTieBreak: z.boolean().optional(),
    }),
  ),
});

export async function upgradeSavedQuizzes(
  store: Store,
  guildId: string,
  names: string[],
): Promise<void> {
  for (const name of names.filter((one) => one.startsWith("library:"))) {
    const key = guildKey(guildId, name);
    const reading = Reading.safeParse(await store.get(key, z.unknown())).data;
    if (!reading) continue;
    const { questions } = reading;
    const language = (await loadDetector())(
      questions.map(({ question }) => question),
      questions.flatMap(({ answers }) => answers),
    );
    await store.set(key, {
      ...reading,
      language,
      order: hasNamedRounds(questions) ? "file" : undefined,
    });
  }
}
