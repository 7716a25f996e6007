import { LocalizedError } from "../locales/errors.ts";
import type { Findings } from "./findings.ts";
import { markdownSlides } from "./slides/slides.ts";
import { sampleOf } from "./source.ts";
import { anki } from "./table/anki.ts";
import { headedTable, headlessTable } from "./table/delimited.ts";
import { json } from "./table/json.ts";
import { stacked } from "./table/stacked.ts";
import { yaml } from "./table/yaml.ts";
import { gift } from "./tools/gift.ts";
import { moxQuizz } from "./tools/mox-quizz.ts";
import { backticks, cards, ircStars } from "./tools/one-liners.ts";
import { openTriviaQa } from "./tools/open-trivia-qa.ts";
import { red } from "./tools/red.ts";
import { aiken, plain, typed } from "./typed/typed.ts";

/** The first that fits reads the file, so those with the surest signs come first. */
const TEXT_FORMATS = [
  plain,
  json,
  anki,
  openTriviaQa,
  gift,
  moxQuizz,
  aiken,
  yaml,
  markdownSlides,
  stacked,
  headedTable,
  red,
  backticks,
  ircStars,
  headlessTable,
  cards,
];

export function readText(written: string, findings: Findings): void {
  const whole = written.replaceAll("\ufeff", "").replace(/\r\n?|[\u2028\u2029\u0085]/g, "\n");
  // A file copied out of a chat or a web page may still stand in its code fence.
  const isFenced = /^\s*```\w*\n/.test(whole) && whole.trimEnd().endsWith("\n```");
  const text = isFenced
    ? whole
        .trimEnd()
        .slice(0, -3)
        .replace(/```\w*/, "")
    : whole;
  const sample = sampleOf(text);
  if (sample.length === 0) throw new LocalizedError("emptyFile", { howToWrite: ["howToWrite"] });
  const format = TEXT_FORMATS.find(({ fits }) => fits(sample)) ?? typed;
  findings.format ||= format.name;
  format.read(text, findings);
}
