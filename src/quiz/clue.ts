import { sameWords } from "../judge/exact.ts";
import { english } from "../judge/grammars/en.ts";
import { hasLetterOrDigit as isLetter } from "../judge/normalize.ts";
import { articleLength } from "../judge/readings.ts";
import { twoWaysOf } from "../judge/talk.ts";
import { type Random, seededRandom, shuffled } from "./random.ts";

/** An answer as words, each a list of graphemes. */
type Words = string[][];

const NO_CLUE = "?";
const SHUFFLE_TRIES = 20;

/** The first use of Intl costs a tenth of the program's start, and ASCII does not need it. */
function graphemesOf(word: string): string[] {
  if (/^[ -~]*$/.test(word)) return [...word];
  return Array.from(new Intl.Segmenter("en").segment(word), ({ segment }) => segment);
}

function splitWords(answer: string): Words {
  // A hyphen would be taken for a blank.
  const text = answer.toLowerCase().replace(/[\p{Pd}−]/gu, "~");
  const words = text.trim().split(/\s+/);
  return words.map(graphemesOf);
}

function layOut(words: Words): string {
  return words.map((word) => word.join(" ")).join(" / ");
}

/** Blanks every letter but those at `shown`, counted over the letters of all words. */
function blanked(words: Words, shown: number[]): string {
  let place = 0;
  return layOut(
    words.map((word) =>
      word.map((sign) => (!isLetter(sign) || shown.includes(place++) ? sign : "-")),
    ),
  );
}

function shuffleWord(word: string[], random: Random): string[] {
  const letters = shuffled(word.filter(isLetter), random);
  return word.map((sign) => (isLetter(sign) ? (letters.pop() ?? sign) : sign));
}

function anagram(words: Words, answers: readonly string[], random: Random): string | undefined {
  const lettersOf = (of: Words): string => of.flat().filter(isLetter).join("");
  const isAnswer = sameWords([...answers, lettersOf(words)]);
  for (let tries = 0; tries < SHUFFLE_TRIES; tries++) {
    const mixed = words.map((word) => shuffleWord(word, random));
    const asTyped = mixed.map((word) => word.join(""));
    const readings = [lettersOf(mixed), asTyped.join(" "), asTyped.slice(1).join(" ")];
    if (!readings.some(isAnswer)) return layOut(mixed);
  }
  return undefined;
}

export const SHUFFLED = 5;

/** Difficulty 6 is settled on one of the other five. The same seed gives the same letters, so a clue that grows keeps those that it had. */
export function drawClue(
  make: (clueing: Clueing) => string | undefined,
  difficulty: number,
  seed: number,
  stage = 0,
): { level: number; clue?: string } {
  const random = seededRandom(seed);
  const level = difficulty === 6 ? 1 + random(5) : difficulty;
  return { level, clue: make({ level, random, stage }) };
}

/** How to make a clue. `stage` is how often it has grown. */
export interface Clueing {
  level: number;
  random: Random;
  stage?: number;
}

/** The clue for the first of the answers, at a level from 1 to 5. It never spells an answer. */
export function makeClue(
  answers: readonly [string, ...string[]],
  { level, random, stage = 0 }: Clueing,
  grammar = english,
): string {
  const choices = twoWaysOf(answers[0], grammar);
  if (choices) return choices;

  // A bracket that need not be typed is no part of the clue.
  const answer = answers.find((one) => answers[0].startsWith(`${one} (`)) ?? answers[0];
  const words = splitWords(answer);
  const length = words.flat().filter(isLetter).length;
  if ((level === 1 && stage === 0) || length === 0) return NO_CLUE;
  // Two digits of three would leave only ten numbers to try.
  if (length <= 3 && !/\p{L}/u.test(answer)) return blanked(words, []);

  // The judge needs no article, so `The UK` is as short an answer as `Au`.
  const needed = length - articleLength(answer, grammar);
  const mixed = level === SHUFFLED && needed > 2 ? anagram(words, answers, random) : undefined;
  const drawn = level === 4 || stage > 0 ? shuffled([...Array(length).keys()], random) : [];
  const places = [...new Set([...(level === 3 ? [0, length - 1] : []), ...drawn])];
  const shown = (level === 3 || level === 4 ? 2 : 0) + Math.ceil((stage * needed) / 4);
  const blanks = blanked(words, places.slice(0, Math.min(shown, needed - 1)));
  return mixed && stage > 0 ? `${mixed}  →  ${blanks}` : (mixed ?? blanks);
}
