// A language's marking words, as patterns over the text that an author wrote.

import { remembered } from "../../base/remembered.ts";
import { english } from "../../judge/grammars/en.ts";
import type { Grammar, MarkingWords } from "../../judge/grammars/grammar.ts";

const LETTER = "[\\p{sc=Latin}\\p{sc=Cyrl}\\p{sc=Greek}]";
const NOTHING = "(?!)";

/** The source of a pattern that finds any phrase of the lists as whole words, the longest first. */
export function anyOf(...lists: (string | undefined)[]): string {
  const phrases = lists
    .flatMap((list) => list?.split(",") ?? [])
    .map((phrase) => phrase.trim().replace(/[.]/g, "\\.").replaceAll("'", "['’]"))
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
  return `(?<!${LETTER}(?=${LETTER}))(?:${phrases.join("|") || NOTHING})(?!(?<=${LETTER})${LETTER})`;
}

export const pattern = (source: string, flags = "iu"): RegExp => new RegExp(source, flags);

export const wordsIn = remembered((grammar: Grammar) => {
  const { marking, or, and } = grammar;
  const own = (...names: (keyof MarkingWords)[]): string =>
    anyOf(...names.map((name) => marking?.[name]));
  // The manual shows `accept`, so hosts write it in any language.
  const accept = anyOf(marking?.accept, english.marking?.accept);
  const around = (word: string): RegExp =>
    pattern(`^${word}:? *(?<after>.+)$|^(?<before>.+?) *${word}$`);
  const offering = `(?:${accept}|${own("also")})`;
  return {
    accept: pattern(accept),
    offering: pattern(`^(?:${offering}:? *)+|(?: *${offering}){1,4}$`, "giu"),
    refusal: around(own("refuse", "not")),
    half: around(own("half")),
    margin: pattern(`±|\\+ ?/? ?[-−–]|${own("margin")}`),
    span: pattern(`(?<from>-?\\d[\\d.,]*)\\D{0,8}?(?:[-–]|${own("to")}) ?(?<to>-?\\d[\\d.,]*)`),
    between: pattern(own("between")),
    exact: pattern(own("exact")),
    lenient: pattern(own("lenient"), "u"),
    orders: pattern(own("orders"), "u"),
    explains: pattern(`^${own("explains")}`),
    /** An instruction that follows the answer with no brackets. */
    trailing: pattern(
      `(?:[,;.、。]| [-–—]) ?((?:${own("also")} )?(?:${accept}|${own("refuse")}):? [^()[\\]|]+)$| ?((?:±|\\+/-) ?\\d[^()[\\]|]*)$`,
    ),
    shouted: pattern(`(?:,| [-–—])? (${anyOf(marking?.not.toUpperCase())} [^()[\\]|]+)$`, "u"),
    or: grammar.isUnspaced ? anyOf(or) : ` ${anyOf(or)} `,
    and: grammar.isUnspaced ? NOTHING : ` ${anyOf(and)} `,
  };
});
