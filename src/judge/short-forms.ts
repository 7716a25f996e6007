// The part of a key that is the answer, where the rest only describes it.

import { mentions } from "./asked.ts";
import type { Context } from "./exact.ts";
import { wordsOf } from "./normalize.ts";
import { phrases } from "./phrases.ts";

type Shortener = (key: string, context: Context) => string | undefined;

/** `Leicester` for Leicester City. */
const town: Shortener = (key, context) => {
  const { teams } = context.grammar;
  const words = wordsOf(key);
  const name = words.slice(0, -1).join(" ");
  const isClub =
    teams && phrases(teams.endings).has(words.at(-1)) && mentions(context, teams.askedBy);
  return isClub && !phrases(teams.sharedTowns).has(name) ? name : undefined;
};

/** `4` for `four pieces of fruit`. A capital would make it a title: `12 Angry Men`. */
const count: Shortener = (key, { grammar }) => {
  const [number = "", ...counted] = grammar.withDigits(wordsOf(key));
  const changesIt = (word: string): boolean =>
    /\d/.test(word) || word in grammar.scales || phrases(grammar.and, grammar.or).has(word);
  const isTitle = / \p{Lu}/u.test(key) || !/ \p{Ll}{4}/u.test(key);
  return /^\d+$/.test(number) && !isTitle && !counted.some(changesIt) ? number : undefined;
};

/** Asked where, `Coningsby` for `Coningsby in Lincolnshire`. */
const spot: Shortener = (key, { question, grammar }) =>
  phrases(grammar.where).lengthAt(wordsOf(question), 0) > 0
    ? /^([^,]*\p{Lu}[^,]*?)(?:,| in) \p{Lu}(?!.* and )/u.exec(key)?.[1]
    : undefined;

/** `Gunsmoke` for `the drama series Gunsmoke`. */
const name: Shortener = (key, { grammar }) => {
  const [, kind, rest] =
    /^(?:\S+ ){0,3}?(\p{Ll}+) ((?:the )?\p{Lu}\S*(?: \p{Lu}\S*)*)$/u.exec(key) ?? [];
  return phrases(grammar.kinds, grammar.asksPerson).has(wordsOf(kind ?? "")[0]) ? rest : undefined;
};

export function shortFormsOf(key: string, context: Context): string[] {
  return [town, count, spot, name].flatMap((shorten) => shorten(key, context) || []);
}
