// What a question's own words say about its answer.

import { remembered } from "../base/remembered.ts";
import type { Context } from "./exact.ts";
import type { Grammar } from "./grammars/grammar.ts";
import { apart, wordsOf } from "./normalize.ts";
import { phrases } from "./phrases.ts";

const MOST_WORDS_A_SUBJECT = 3;
/** "What is the name of the painter…?" asks for the painter. */
const NAME = "name, surname, nom, nombre, apellido, nome, sobrenome, имя, фамилия";
const SHORTEST_IN_COMPOUND = 7;

const smallWordsOf = remembered(({ articles, fillers, and, or }: Grammar) =>
  phrases(articles, fillers, and, or),
);

/** Whether the question has any of the list's words. */
export function mentions({ question, grammar }: Context, list: string): boolean {
  return phrases(list).isIn(wordsOf(apart(question, grammar)));
}

/** The words that name what is asked for: `film director` in "Which film director…?". */
function subjectOf({ question, grammar }: Context): string[] {
  const words = wordsOf(apart(question, grammar));
  const lengths = words.map((_, at) => phrases(grammar.which).lengthAt(words, at));
  const at = lengths.findIndex(Boolean);
  const after = at < 0 ? [] : words.slice(at + (lengths[at] ?? 0));
  const isSmall = (word: string): boolean =>
    smallWordsOf(grammar).has(word) || phrases(NAME).has(word);
  const rest = after
    .slice(after.findIndex((word) => !isSmall(word)))
    .slice(0, MOST_WORDS_A_SUBJECT);
  const end = rest.findIndex(isSmall);
  return end < 0 ? rest : rest.slice(0, end);
}

/** "Which film tells of a man who…?" asks for a thing. Many questions say neither. */
export function askedFor(context: Context): "person" | "thing" | undefined {
  const { asksPerson, kinds, titles, where } = context.grammar;
  const words = wordsOf(apart(context.question, context.grammar));
  const subject = subjectOf(context);
  if (phrases(asksPerson, titles).isIn(subject)) return "person";
  if (phrases(kinds).isIn(subject) || phrases(where).lengthAt(words, 0) > 0) return "thing";
  // German runs its words together: Ministerpräsident.
  const ends = words.flatMap((word) =>
    [...word.slice(SHORTEST_IN_COMPOUND - 1)].map((_, start) => word.slice(start)),
  );
  return phrases(asksPerson).isIn([...words, ...ends]) ? "person" : undefined;
}

/** "Spelling doesn't matter" speaks of spelling too, and means the opposite. */
export function asksSpelling(context: Context): boolean {
  const { asksSpelling, marking } = context.grammar;
  const isOrder = /^spell\b/i.test(context.question);
  return (isOrder || mentions(context, asksSpelling)) && !mentions(context, marking?.lenient ?? "");
}
