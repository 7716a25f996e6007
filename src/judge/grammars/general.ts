// The rules for a language that has no table. All that they know comes from `Intl` and n2words.

import { numberSpeller } from "../../base/number-speller.ts";
import { wordsOf } from "../normalize.ts";
import { type Grammar, SIGNS } from "./grammar.ts";
import { numberWords } from "./number-words.ts";

/** No library lists these, and without them `Nachtwacht` would not be `De Nachtwacht`. */
const ARTICLES: Record<string, string> = {
  ca: "el, la, els, les, l, un, una",
  da: "en, et, den, det, de",
  el: "ο, η, το, οι, τα",
  hu: "a, az, egy",
  it: "il, lo, la, i, gli, le, l, un, uno, una",
  nl: "de, het, een",
  no: "en, ei, et, den, det, de",
  sv: "en, ett, den, det, de",
};
const UNSPACED = ["zh"];
/** Each takes another plural form in some language. */
const COUNTS = [1, 2, 5];

function scalesIn(locale: string): Record<string, number> {
  const scales: Record<string, number> = { k: 1e3 };
  for (const compactDisplay of ["long", "short"] as const) {
    const format = new Intl.NumberFormat(locale, { notation: "compact", compactDisplay });
    for (const scale of [1e3, 1e4, 1e6, 1e8, 1e9, 1e12])
      for (const count of COUNTS) {
        const [digits, ...words] = wordsOf(format.format(count * scale).replace(/\p{Nd}+/u, "$& "));
        if (digits === String(count) && words.length === 1) scales[String(words)] = scale;
      }
  }
  return scales;
}

function jointIn(locale: string, type: "conjunction" | "disjunction"): string {
  return new Intl.ListFormat(locale, { type }).formatToParts(["1", "2"])[1]?.value.trim() ?? "";
}

export function generalGrammar(language: string): Grammar {
  const spell = numberSpeller(language);
  const example = new Intl.NumberFormat(language).format(10_000.5);
  return {
    locales: [language],
    isUnspaced: UNSPACED.includes(language),
    ...numberWords({
      spell: (number) => (spell ? [spell(number)] : []),
      forms: {},
      minus: spell?.(-1).split(" ")[0] ?? "",
      scales: scalesIn(language),
    }),
    decimalMarks: [example.at(-2) === "," ? "," : "."],
    groupsBySpace: /\s/.test(example),
    articles: ARTICLES[language] ?? "",
    and: jointIn(language, "conjunction"),
    or: jointIn(language, "disjunction"),
    // A word or two before a number can only mean "about".
    numberHedges: /^(?:\p{L}+ ){1,2}(?=\d)/u,
    synonyms: SIGNS,
    twoWays: [],
    joins: "",
    qualifiers: "",
    fillers: "",
    hedges: { before: "", after: "" },
    generics: "",
    titles: "",
    kinds: "",
    asksPerson: "",
    which: "",
    where: "",
    asksWording: "",
    asksSpelling: "",
    sumsUp: "",
    theOthers: "",
    plurals: "",
    countries: {},
    talk: { laughter: "", marks: "", words: "" },
  };
}
