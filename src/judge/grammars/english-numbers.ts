const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const ORDINALS = `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
  thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(
  /\s+/,
);

const VALUES = new Map<string, number>([
  ...SMALL.map((word, value) => [word, value] as const),
  ...TENS.map((word, index) => [word, 20 + 10 * index] as const),
  ...ORDINALS.map((word, index) => [word, index + 1] as const),
]);
const SCALES = new Map([
  ["hundred", 100],
  ["thousand", 1e3],
  ["million", 1e6],
  ["billion", 1e9],
]);

const DENOMINATORS = new Map<string, number>([
  ["half", 2],
  ["quarter", 4],
  ...ORDINALS.slice(2, 19).map((word, index) => [word, index + 3] as const),
]);

/** `a third` and `two fifths`, if they are all that is said. */
function fractionOf([count = "", share = "", ...more]: string[]): string | undefined {
  const over = /^an?$/.test(count) ? 1 : (VALUES.get(count) ?? Number(count));
  const under = DENOMINATORS.get(share.replace(/s$/, "")) ?? 0;
  return more.length === 0 && over > 0 && over < under && !ORDINALS.includes(count)
    ? `${over}/${under}`
    : undefined;
}

function ordinalSuffix(value: number): string {
  return value % 100 >= 11 && value % 100 <= 13 ? "th" : ["", "st", "nd", "rd"][value % 10] || "th";
}

/** Reads the longest number that starts at `start`; `end` is the index after its last word. */
function readNumber(words: string[], start: number): { digits: string; end: number } | undefined {
  let total = 0;
  let group = 0;
  // Each word must be smaller than the room left by the last: "twenty one", but not "one twenty".
  let room = Number.POSITIVE_INFINITY;
  let end = start;
  if (/^\d{1,3}(\.\d)?$/.test(words[start] ?? "") && SCALES.has(words[start + 1] ?? "")) {
    group = Number(words[end++]);
  }
  for (; end < words.length; end++) {
    const word = words[end] ?? "";
    const value = VALUES.get(word);
    const scale = SCALES.get(word);
    if (value !== undefined && value < room) {
      group += value;
      room = value >= 20 ? 10 : 0;
      if (ORDINALS.includes(word)) {
        return { digits: `${total + group}${ordinalSuffix(total + group)}`, end: end + 1 };
      }
    } else if (scale !== undefined && (group > 0 || end === start)) {
      group = Math.round((group || 1) * scale);
      if (scale > 100) [total, group] = [total + group, 0];
      room = scale;
    } else if (
      !(word === "and" && end > start && room >= 100 && VALUES.has(words[end + 1] ?? ""))
    ) {
      break;
    }
  }
  return end > start ? { digits: String(total + group), end } : undefined;
}

/** Rewrites English numbers as digits: `["minus", "twenty", "one"]` gives `["-21"]`. */
export function withDigits(words: string[]): string[] {
  const fraction = fractionOf(words);
  if (fraction) return [fraction];
  const result: string[] = [];
  for (let index = 0; index < words.length; ) {
    const number = readNumber(words, index);
    const word = number?.digits ?? words[index] ?? "";
    if (/^\d/.test(word) && result.length === 1 && /^(minus|negative)$/.test(result[0] ?? "")) {
      result[0] = `-${word}`;
    } else {
      result.push(word);
    }
    index = number?.end ?? index + 1;
  }
  return result;
}
