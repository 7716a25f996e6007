// A reply that names several things, parted by any signs or by spaces alone.
import type { Context } from "./exact.ts";
import { exactJudge, type Judge } from "./exact.ts";
import { forgivingJudge } from "./forgiving.ts";
import { apart, wordsOf } from "./normalize.ts";
import { phrases } from "./phrases.ts";
import type { Lexicon } from "./spelling.ts";

/** Stands for a thing that is none of those sought. */
export const UNKNOWN = -1;

const TOKEN = /(?:(?<![^\s,;])-(?=\d))?[^\s,;/|>→、，；·•\p{Pd}]+/gu;
const MOST_TOKENS = 150;

interface Token {
  text: string;
  start: number;
  end: number;
  /** A sign stands between it and the token before. */
  isParted: boolean;
}

function tokensOf(text: string): Token[] {
  let end = 0;
  return [...text.matchAll(TOKEN)].slice(0, MOST_TOKENS).map(({ 0: word, index: start }) => {
    const isParted = /[^ ]/.test(text.slice(end, start));
    end = start + word.length;
    return { text: word, start, end, isParted };
  });
}

const stemOf = (word: string): string => wordsOf(word).join("").replace(/s$/, "");

/** Returns the function that lists which of the things a text is. */
function finder(things: string[][], judgeOf: (answers: string[]) => Judge) {
  const isAny = judgeOf(things.flat());
  const judges = things.map(judgeOf);
  return (text: string): number[] =>
    isAny(text) ? judges.flatMap((isIt, index) => (isIt(text) ? index : [])) : [];
}

function sharedWords(things: string[][]): string[] {
  const all = things.flatMap(([name = ""]) => [...new Set(wordsOf(name))]);
  const isThing = (word: string): boolean =>
    things.flat().some((name) => stemOf(name) === stemOf(word));
  return all.filter((word, place) => all.indexOf(word) < place && !isThing(word));
}

/** The things between two signs or joining words: each is a thing's index, or one word that is none. */
type Stretch = number[];

/** With no signs to go by, unknown words are taken to make things as long as the longest sought. */
function withUnknownsJoined(stretch: Stretch, wordsAThing: number): Stretch {
  let run = 0;
  return stretch.filter((thing) => {
    run = thing === UNKNOWN ? run + 1 : 0;
    return run === 0 || (run - 1) % wordsAThing === 0;
  });
}

/**
 * Returns the function that lists what a text names, in its order and each thing once.
 * A thing is given as its accepted answers. Words of the question, as in "Lake Erie", name nothing.
 */
export function listReader(
  things: string[][],
  context: Context,
  lexicon?: Lexicon,
): (text: string) => number[] {
  const { grammar, question } = context;
  // The question may list the things, so it rules out none of them.
  const finders = [finder(things, (answers) => exactJudge(answers, { grammar, question: "" }))];
  // A word that several things share goes without saying, as `Open` does among the Grand Slams.
  const told = { grammar, question: [question, ...sharedWords(things)].join(" ") };
  if (lexicon) finders.push(finder(things, (answers) => forgivingJudge(answers, lexicon, told)));
  const [joining, filling, qualifying] = [
    phrases(grammar.and, grammar.joins),
    phrases(grammar.articles),
    phrases(grammar.qualifiers),
  ];
  const lengthOf = (answer: string): number => tokensOf(apart(answer, grammar)).length;
  // An answer may be typed in more words than its key has: "the twenty one" for 21.
  const reach = Math.max(...things.flat().map(lengthOf)) + 3;
  const wordsAThing = Math.max(1, ...things.map((answers) => Math.min(...answers.map(lengthOf))));
  const asked = new Set(wordsOf(apart(question, grammar)).map(stemOf));

  /** The longest run of the tokens, from the first on, that names a thing. */
  function leadingThing(text: string, tokens: Token[]): { size: number; fits: number[] } {
    for (const find of finders) {
      for (let size = tokens.length; size > 0; size--) {
        const fits = find(text.slice(tokens[0]?.start, tokens[size - 1]?.end));
        if (fits.length > 0) return { size, fits };
      }
    }
    return { size: 1, fits: [] };
  }

  /** `Sudán del Sur` does not name Sudán. */
  function isQualifiedBy(later: Token[]): boolean {
    if (!grammar.laterQualifiers || later[0]?.isParted !== false) return false;
    const words = later.slice(0, 3).flatMap(({ text }) => wordsOf(text));
    return phrases(grammar.laterQualifiers).lengthAt(words, 0) > 0;
  }

  function stretchesOf(text: string): Stretch[] {
    const tokens = tokensOf(text);
    const stretches: Stretch[] = [[]];
    const named = new Set<number>();
    let isQualified = false;
    for (let at = 0, token = tokens[0]; token; token = tokens[at]) {
      const ahead: Token[] = isQualified && !token.isParted ? [] : tokens.slice(at, at + reach);
      const { size, fits } = leadingThing(text, ahead);
      // Two parts may read the same, as a band and its first album do.
      const fit = fits.find((one) => !named.has(one)) ?? fits[0] ?? UNKNOWN;
      const thing = isQualifiedBy(tokens.slice(at + size)) ? UNKNOWN : fit;
      const [word] = wordsOf(token.text);
      const joins = thing === UNKNOWN && (joining.has(word) || /^\d[.)]$/.test(token.text));
      const isIdle = filling.has(word) || !stemOf(token.text) || asked.has(stemOf(token.text));
      if (token.isParted || joins) stretches.push([]);
      if (thing !== UNKNOWN || !(joins || isIdle)) stretches.at(-1)?.push(thing);
      // `South Sudan` does not name Sudan.
      isQualified = thing === UNKNOWN && !isIdle && qualifying.has(word);
      named.add(thing);
      at += size;
    }
    return stretches.filter(({ length }) => length > 0);
  }

  return (text) => {
    const all = stretchesOf(apart(text, grammar)).flatMap((stretch) =>
      stretch.every((thing) => thing === UNKNOWN)
        ? [UNKNOWN]
        : withUnknownsJoined(stretch, wordsAThing),
    );
    return all.filter((thing, place) => thing === UNKNOWN || all.indexOf(thing) === place);
  };
}
