import { once } from "../../base/remembered.ts";
import { wordsOf } from "../normalize.ts";
import { phrases } from "../phrases.ts";
import type { Grammar } from "./grammar.ts";

const MOST_WORDS = 8;
const upTo = (most: number, step: number): number[] =>
  Array.from({ length: most / step + 1 }, (_, place) => place * step);

interface Numbers extends Pick<Grammar, "scales"> {
  /** The ways to write a number out. */
  spell(number: number): string[];
  /** The forms that `spell` lacks, such as genders and ordinals, parted by commas. */
  forms: Record<number, string>;
  minus: string;
  /** The word between a number's millions and its thousands, if there is one. */
  and?: string;
  /** What adds a half to the number before it. */
  half?: string;
}

/** A grammar's `withDigits` and `scales`. It knows the numbers that anyone writes out: the small, the years and the round. */
export function numberWords({
  spell,
  forms,
  scales,
  minus,
  and,
  half = "",
}: Numbers): Pick<Grammar, "withDigits" | "scales"> {
  const values = once(() => {
    const spelled = [...upTo(2100, 1), ...upTo(10_000, 100), ...upTo(100_000, 1000)].map(
      (value) => [value, spell(value)] as const,
    );
    const listed = Object.entries(forms).map(
      ([value, words]) => [Number(value), words.split(",")] as const,
    );
    return new Map(
      [...spelled, ...listed].flatMap(([value, texts]) =>
        texts.map((text) => [wordsOf(text).join(""), value]),
      ),
    );
  });
  const scalesByWord = once(
    () => new Map(Object.entries(scales).map(([word, scale]) => [wordsOf(word)[0], scale])),
  );

  /** The longest number, in digits or in words, that starts at a place. */
  function plainAt(words: string[], start: number): { value: number; end: number } | undefined {
    if (/^\d{1,9}(?:\.\d+)?$/.test(words[start] ?? ""))
      return { value: Number(words[start]), end: start + 1 };
    for (let end = Math.min(words.length, start + MOST_WORDS); end > start; end--) {
      const value = values().get(words.slice(start, end).join(""));
      if (value !== undefined) return { value, end };
    }
    return undefined;
  }

  /** The same with its scales, each smaller than the last: 1 million 200 thousand. */
  function numberAt(words: string[], start: number, below = Infinity): ReturnType<typeof plainAt> {
    const plain = plainAt(words, start);
    const scale = plain && scalesByWord().get(words[plain.end]);
    if (!plain || plain.value * (scale ?? 1) >= below) return undefined;
    const end = plain.end + (scale ? 1 : 0);
    const halved = phrases(half).lengthAt(words, end);
    const rest = halved
      ? { value: (scale ?? 1) / 2, end: end + halved }
      : scale
        ? numberAt(words, end + Number(words[end] === and), scale)
        : undefined;
    const whole = scale ? Math.round(plain.value * scale) : plain.value;
    return { value: whole + (rest?.value ?? 0), end: rest?.end ?? end };
  }

  function withDigits(words: string[]): string[] {
    const result: string[] = [];
    for (let at = 0; at < words.length; ) {
      const { value, end = at + 1 } = numberAt(words, at) ?? {};
      const word = words[at] ?? "";
      // Digits stay as they were typed, as 007 must.
      result.push(
        value === undefined || (end === at + 1 && /^\d/.test(word)) ? word : String(value),
      );
      at = end;
    }
    const isNegative = phrases(minus).has(result[0]) && /^\d/.test(result[1] ?? "");
    return isNegative ? [`-${result[1]}`, ...result.slice(2)] : result;
  }

  return { withDigits, scales };
}
