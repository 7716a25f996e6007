// What people put around a guess: "is it Lisbon?", "Lisbon i think".
import { lastRemembered } from "../base/remembered.ts";
import type { Grammar } from "./grammars/grammar.ts";
import { spaced, wordsOf } from "./normalize.ts";
import { phrases } from "./phrases.ts";

const MOST_HEDGES = 3;
/** A space that nobody typed, and that can be taken out again. */
const GAP = "\u200a";

/** How many words are hedges, after each one that is peeled off. A guess must be left. */
function hedgeLengths(words: number, nextAfter: (peeled: number) => number): number[] {
  const lengths = [0];
  for (let peeled = 0; lengths.length <= MOST_HEDGES; lengths.push(peeled)) {
    const length = nextAfter(peeled);
    peeled += length;
    if (length === 0 || peeled === words) break;
  }
  return lengths;
}

/** The text, and what is left as each hedge is peeled off. The barest comes last. An answer may itself start like a hedge. */
export const guessesIn = lastRemembered(
  (text: string, { hedges, isUnspaced }: Grammar): string[] => {
    const tokens = (isUnspaced ? spaced(text, GAP) : text).match(/\S+\s*/g) ?? [];
    if (tokens.length <= 1) return [text];
    const [before, after] = [phrases(hedges.before), phrases(hedges.after)];
    const words = tokens.map((token) => wordsOf(token.trim()).join(""));
    const upTo = (peeled: number): string[] => words.slice(0, words.length - peeled);
    return hedgeLengths(words.length, (peeled) => after.lengthAtEnd(upTo(peeled))).flatMap(
      (last) => {
        const rest = upTo(last);
        return hedgeLengths(rest.length, (peeled) => before.lengthAt(rest, peeled)).map((first) =>
          first + last === 0
            ? text
            : tokens.slice(first, rest.length).join("").replaceAll(GAP, "").trim(),
        );
      },
    );
  },
);

export function barestGuess(text: string, grammar: Grammar): string {
  return guessesIn(text, grammar).at(-1) ?? text;
}
