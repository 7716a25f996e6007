// Whether a chat message is conversation, which costs nobody their attempt.
import { remembered } from "../base/remembered.ts";

import type { Judge } from "./exact.ts";
import type { Grammar } from "./grammars/grammar.ts";
import { barestGuess } from "./hedges.ts";
import { apart, hasLetterOrDigit, wordsOf } from "./normalize.ts";
import { phrases } from "./phrases.ts";
import { articleLength, withUsualWords } from "./readings.ts";

/** As any language types it. */
const LAUGHTER =
  /^(?:a?(?:[hj][aei]){2,}h?|(?:[аa]?х[аеи]){2,}х?|l+o+l+|x+d+|mdr+|ptdr+|k{3,}|(?:rs){2,}|w{3,}|[ᄏ휴ᄒ]{2,}|草+|笑+|哈{2,}|5{3,}\+)$/u;
const LINK_OR_SMILEY = /^https?:\/\/\S+$|^[:;][dp3o]$/iu;
const BOT_COMMAND = /^[!/?]\p{L}{2}/u;
/** Of a sentence that has a mark of talk, this share must be everyday words. */
const EVERYDAY_SHARE = 0.6;

type Sort = "signs" | "command" | "laughter" | "yes or no" | "word" | "sentence";

/** `sooo` and `hmmm` are `so` and `hm`. */
function unstretched(word: string, isKnown: (word: string) => boolean): string {
  if (!/(\p{L})\1/u.test(word) || isKnown(word)) return word;
  return (
    [word.replace(/(.)\1{2,}/gu, "$1$1"), word.replace(/(.)\1+/gu, "$1")].find(isKnown) ?? word
  );
}

const vocabularyOf = remembered(({ talk, fillers, articles, and, or }: Grammar) => ({
  marks: phrases(talk.marks, talk.laughter),
  everyday: phrases(talk.words, fillers, articles, and, or),
}));

function isRemark(text: string, grammar: Grammar): boolean {
  const { marks, everyday } = vocabularyOf(grammar);
  const words = wordsOf(apart(text, grammar)).map((word) =>
    unstretched(word, (one) => marks.has(one) || everyday.has(one)),
  );
  let [marked, known] = [0, 0];
  for (let at = 0; at < words.length; ) {
    const length = marks.lengthAt(words, at) || Number(LAUGHTER.test(words[at] ?? ""));
    marked += length;
    known += length || Number(everyday.has(words[at]));
    at += length || 1;
  }
  // A title has capitals, and a lone letter may be a choice or a symbol.
  const isTitle = /^\p{Lu}\S*(?: \S+)* \p{Lu}\p{Ll}/u.test(text);
  if (words.join("").length < 2 || (isTitle && known < words.length)) return false;
  if (known === words.length) return marked > 0 || (words.length > 2 && !isTitle);
  return (
    words.length > 2 && marked > 0 && known >= (marked > 1 ? 0.5 : EVERYDAY_SHARE) * words.length
  );
}

/** The sort of talk that a text looks like, going by the text alone. */
function sortOf(text: string, grammar: Grammar): Sort | undefined {
  if (!hasLetterOrDigit(text) || LINK_OR_SMILEY.test(text)) return "signs";
  if (BOT_COMMAND.test(text)) return "command";
  const words = wordsOf(text);
  if (words.every((word) => LAUGHTER.test(word) || phrases(grammar.talk.laughter).has(word)))
    return "laughter";
  if (twoWaysOf(text, grammar)) return "yes or no";
  // `nooo` is a groan.
  if (twoWaysOf(text.replace(/(\p{L})\1{2,}/gu, "$1"), grammar)) return "word";
  if (!isRemark(text, grammar)) return undefined;
  return words.length > 2 ? "sentence" : "word";
}

const pairsByWord = remembered(
  (pairs: string[]) =>
    new Map(pairs.flatMap((pair) => [0, -1].map((place) => [wordsOf(pair).at(place), pair]))),
);

/** The pair that a text is one of, such as "yes or no". */
export function twoWaysOf(text: string, grammar: Grammar): string | undefined {
  return pairsByWord(grammar.twoWays).get(withUsualWords(wordsOf(text), grammar).join(" "));
}

/** Ways to give the right answer: each thing whole, without its article or by its last word, and the everyday ones in a list. */
function rightReplies(things: string[][], grammar: Grammar): string[] {
  const { marks, everyday } = vocabularyOf(grammar);
  const answers = things.flat();
  const surnames = answers.flatMap((answer) => /^\p{Lu}\S* (\p{Lu}\S*)$/u.exec(answer)?.[1] ?? []);
  const listed = things.flatMap(
    (one) =>
      one.find((answer) =>
        wordsOf(answer).every((word) => marks.has(word) || everyday.has(word)),
      ) ?? [],
  );
  return [
    ...answers.flatMap((answer) => [answer, answer.slice(articleLength(answer, grammar)).trim()]),
    ...surnames,
    ...listed.map((_, place) => listed.slice(0, place + 1).join(" ")),
  ];
}

/**
 * Tells talk without judging it. If a right reply looks like talk, as `Hello` does, all talk of its
 * sort counts as a guess. `things` has the accepted answers of each thing that is asked for.
 * `grammars` are those that people may talk in, the quiz's own first.
 */
export function talkFilter(things: string[][], ...grammars: Grammar[]): Judge {
  const sortInAny = (text: string): Sort | undefined => {
    const guess = grammars.reduce(barestGuess, text);
    return grammars.map((grammar) => sortOf(guess, grammar)).find(Boolean);
  };
  const replies = grammars.flatMap((grammar) => rightReplies(things, grammar));
  const guessable = new Set(replies.map((reply) => sortInAny(reply.toLowerCase())));
  return (text) => {
    const sort = sortInAny(text);
    return sort !== undefined && !guessable.has(sort);
  };
}

/** A set phrase of chat, such as `1 sec`, is talk although it has a number. */
export function isSetPhrase(text: string, { talk }: Grammar): boolean {
  return /\d/.test(text) && phrases(talk.marks).has(wordsOf(text).join(" "));
}
