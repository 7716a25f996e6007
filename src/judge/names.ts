// For a person, a surname will do, and so will a fuller name.

import { remembered } from "../base/remembered.ts";
import { askedFor } from "./asked.ts";
import type { Context, Judge } from "./exact.ts";
import type { Grammar } from "./grammars/grammar.ts";
import { apart, wordsOf } from "./normalize.ts";
import { phrases } from "./phrases.ts";
import type { Lexicon } from "./spelling.ts";

export type SameWord = (meant: string, typed: string) => boolean;

const PARTICLE =
  /^(?:van|von|de|del|della|der|den|di|da|das|do|dos|du|la|le|bin|ibn|al|el|st|o|mac)$/;
const SUFFIX = /^(?:jr|sr)$/;
const MOST_NAMES = 5;

const smallWordsOf = remembered(({ articles, and, or, fillers, qualifiers }: Grammar) =>
  phrases(articles, and, or, fillers, qualifiers),
);

/** The words of a text that may be a person's name, without their titles. */
function nameIn(words: string[], { grammar }: Context, lexicon: Lexicon): string[] | undefined {
  const titles = phrases(grammar.titles);
  const start = words.findIndex((word) => !titles.has(word) && !/^(?:dr|mr|prof|capt)$/.test(word));
  const name = words.slice(Math.max(0, start)).filter((word) => !SUFFIX.test(word));
  const others = smallWordsOf(grammar);
  const isName =
    name.length <= MOST_NAMES &&
    name.every(
      (word) =>
        /^\p{L}+$/u.test(word) && (word.length === 1 || PARTICLE.test(word) || !others.has(word)),
    ) &&
    (name.length === 1 ||
      !(phrases(grammar.kinds).has(name.at(-1)) || lexicon.isPlace(name.join(" "))));
  return isName && name.length > 0 ? name : undefined;
}

/** Whether a person's name is their surname with given names before it. Any other longer answer may be only a lenient one. */
export function isFullName(name: string, surname: string, context: Context): boolean {
  const { grammar } = context;
  const isGiven = (word: string): boolean =>
    PARTICLE.test(word) ||
    (/^\p{Lu}/u.test(word) &&
      !phrases(grammar.titles, grammar.articles, grammar.fillers).has(word.toLowerCase()));
  return (
    name.endsWith(` ${surname}`) &&
    /^\p{Lu}/u.test(surname) &&
    name
      .slice(0, -surname.length - 1)
      .split(" ")
      .every(isGiven) &&
    askedFor(context) === "person"
  );
}

/** Whether each of the few names is one of the many, in order. An initial or a short form stands for a name. */
function areAmong(few: string[], many: string[], isSame: SameWord): boolean {
  let at = 0;
  return few.every((name) => {
    at =
      many.findIndex(
        (other, place) =>
          place >= at && (isSame(other, name) || other.startsWith(name) || name.startsWith(other)),
      ) + 1;
    return at > 0;
  });
}

/** `mayGrow` is false for a surname whose owner the key names in full elsewhere. */
function isSamePerson(
  key: string[],
  typed: string[],
  {
    isSame,
    isGivenName,
    mayGrow,
  }: { isSame: SameWord; isGivenName(name: string): boolean; mayGrow: boolean },
): boolean {
  if (!isSame(key.at(-1) ?? "", typed.at(-1) ?? "")) return false;
  const [meant, given] = [key.slice(0, -1), typed.slice(0, -1)];
  if (areAmong(given, meant, isSame)) return true;
  // Only a given name tells `wolfgang mozart` from two guesses, such as `bach mozart`.
  const [first = ""] = given;
  if (meant.every((word) => PARTICLE.test(word)))
    return mayGrow && (first.length === 1 || isGivenName(first));
  // Middle names may be added, but not another first name.
  return areAmong(meant, given, isSame) && areAmong([first], meant.slice(0, 1), isSame);
}

function isGivenNameIn({ givenNames = "" }: Grammar, lexicon: Lexicon): (name: string) => boolean {
  return (name) => phrases(givenNames).has(name) || lexicon.isGivenName(name);
}

/** Whether a key is a person's name, by what the question asks for or else by how the key starts. */
function isPerson(key: string, context: Context, lexicon: Lexicon): boolean {
  const { grammar } = context;
  const asked = askedFor(context);
  // With no dictionary, only its capitals tell a name from a `Chauve-souris`.
  const endsSmall = /[ -]\p{Ll}+$/u.test(key) && !(grammar.hasDictionary && asked);
  if (asked === "thing" || endsSmall || !/^\W*[\p{Lu}\p{Lo}]/u.test(key)) return false;
  const [first = "", ...others] = wordsOf(key);
  const startsLikeName = (): boolean =>
    /^\p{Lu}\. ?\p{Lu}/u.test(key) ||
    phrases(grammar.titles).has(first) ||
    isGivenNameIn(grammar, lexicon)(first) ||
    // No list has every given name, but few things start with a word that no dictionary has.
    (Boolean(grammar.hasDictionary) && others.length === 1 && !lexicon.knows(first));
  return (
    asked === "person" ||
    (others.length > 0 &&
      !/[(,]/.test(key) &&
      !phrases(grammar.generics).isIn(others) &&
      startsLikeName())
  );
}

export function personJudge(
  answers: readonly string[],
  context: Context,
  lexicon: Lexicon,
  isSame: SameWord,
): Judge {
  const namesIn = (text: string): string[][] =>
    [nameIn(wordsOf(text), context, lexicon)].filter((name) => name !== undefined);
  const keys = answers.filter((key) => isPerson(key, context, lexicon)).flatMap(namesIn);
  const mayGrow = (key: string[]): boolean =>
    !keys.some((other) => other.length > key.length && other.at(-1) === key.at(-1));
  // A name in kanji has no space, and either half may be the one that its owner is known by.
  const halves = keys
    .flatMap(([name = "", other]) =>
      !other && /^\p{sc=Han}+$/u.test(name) ? wordsOf(apart(name, context.grammar)) : [],
    )
    .filter(({ length }) => length > 1);
  const isGivenName = isGivenNameIn(context.grammar, lexicon);
  return (typed) =>
    keys.length > 0 &&
    !/[,/;]/.test(typed) &&
    namesIn(typed).some(
      (name) =>
        halves.includes(name.join(" ")) ||
        keys.some((key) => isSamePerson(key, name, { isSame, isGivenName, mayGrow: mayGrow(key) })),
    );
}
