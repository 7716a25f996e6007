/**
 * What each edit costs, in tenths. Typical slips are cheap. Putting one consonant for another, or
 * changing a word's start, is more often how two names differ.
 */
export const COST = {
  doubling: 4,
  swap: 5,
  neighbour: 7,
  omission: 8,
  addition: 10,
  vowel: 10,
  consonant: 12,
  atStart: 5,
};
const VOWELS = "aeiouyаеиоуыэюя";

/** Whether one letter is easily typed for another. */
export type AreNear = (one: string, other: string) => boolean;

function gapCost(word: string, at: number, usual: number): number {
  if (word[at] === word[at - 1] || word[at] === word[at + 1]) return COST.doubling;
  return usual + (at === 0 ? COST.atStart : 0);
}

function changeCost(from: string, to: string, isFirst: boolean, areNear?: AreNear): number {
  if (from === to) return 0;
  if (areNear?.(from, to)) return COST.neighbour;
  return (
    (VOWELS.includes(from) && VOWELS.includes(to) ? COST.vowel : COST.consonant) +
    (isFirst ? COST.atStart : 0)
  );
}

/** Damerau-Levenshtein distance from what was meant to what was typed, with the costs above. */
export function slipDistance(a: string, b: string, areNear?: AreNear): number {
  const width = b.length + 1;
  const additions = [...b].map((letter, at) =>
    [b[at - 1], b[at + 1]].some((beside) => beside && areNear?.(letter, beside))
      ? COST.neighbour
      : COST.addition,
  );
  const costs = new Uint16Array((a.length + 1) * width);
  for (let i = 0; i <= a.length; i++) {
    for (let j = i === 0 ? 1 : 0; j <= b.length; j++) {
      const here = i * width + j;
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      costs[here] = Math.min(
        i > 0 ? (costs[here - width] ?? 0) + gapCost(a, i - 1, COST.omission) : Infinity,
        j > 0
          ? (costs[here - 1] ?? 0) + gapCost(b, j - 1, additions[j - 1] ?? COST.addition)
          : Infinity,
        i > 0 && j > 0
          ? (costs[here - width - 1] ?? 0) +
              changeCost(a.charAt(i - 1), b.charAt(j - 1), i === 1 && j === 1, areNear)
          : Infinity,
        isSwap ? (costs[here - 2 * width - 2] ?? 0) + COST.swap : Infinity,
      );
    }
  }
  return costs.at(-1) ?? 0;
}
