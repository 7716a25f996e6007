// The one check after every reader: which questions may have been misread. They are held back until the host confirms them.

import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { isAmbiguous } from "../judge/estimates.ts";
import { sameWords } from "../judge/exact.ts";
import type { Grammar } from "../judge/grammars/grammar.ts";
import { grammarOf } from "../judge/grammars/index.ts";
import type { Message } from "../locales/catalogues.ts";
import type { Question } from "../quiz/question.ts";
import { choicesOf } from "../quiz/question.ts";
import type { Found } from "./draft.ts";
import { addressHoldsAnswer } from "./media/addresses.ts";
import { commonest, share } from "./source.ts";
import { departureTest } from "./template.ts";
import { meansAnswer, roleOf } from "./vocabulary.ts";
import { POINTS_AT_MEDIA, VIDEO } from "./wordings.ts";

interface File {
  format: string;
  encoding?: string;
  language?: string;
  isStrict: boolean;
  skipped: number;
}

/** What most of a file's questions are like. */
interface Usual {
  encoding: string;
  grammar: Grammar;
  /** Its format says exactly where an answer starts and ends. */
  isExact: boolean;
  hasChoices: boolean;
  departs(found: Found): boolean;
  /** Whether its wording stands elsewhere in its round with another answer. */
  isAskedAlike(question: Question): boolean;
  /** A word and colon that many of its answers start with. */
  label?: string;
  answersByLetter: boolean;
}

/** Gives what completes a sentence that starts with the question, or nothing. */
type Check = (found: Found, usual: Usual) => Message | false | undefined;

const EXACT_FORMATS = [
  "anki",
  "cards",
  "gift",
  "irc",
  "moxquizz",
  "opentriviaqa",
  "red",
  "red-text",
];
const FEWEST_NEIGHBOURS = 5;
const LONGEST_NAME = 9;
const MARKUP =
  /<\/(?:p|div|span|td|li|a)>|<br ?\/?>\S|<br \/>|<\/pre>|<(?:img|span|div|font) \w+=|\\[a-z]{3,}\{|```|\{\{.*\}\}|\]\(http/;
const FILE_NAME = /[\w/-]\.(?:png|jpe?g|gif|webp|mp[34]|m4a|wav|ogg)\b/i;
const SHOWN =
  "(?:picture|photo(?:graph)?|image|clip|tune|intro|logo|flag|landmark|diagram|bild|imagen|imagem|foto)";
const SPEAKS_OF_MEDIA = new RegExp(
  `\\b(?:this|these|diese[ms]|esta|nesta|cette|deze) ${SHOWN}s?(?=[?.!,]|$| show| from)|\\b(?:pictured|shown) (?:here|above|below)|\\bin the (?:picture|photo|image)(?: above| below)?[?.,]|^(?:audio|sound|clip|picture|image|photo|bild|foto) ?\\d*\\W*$|^(?:who|what|where) is this\\W*$|^name (?:this|the) (?:song|artist and title)\\W*$|на (?:фото|картинке)|この(?:写真|画像|曲は)`,
  "i",
);
const PATH = /^(?:[\w-]+\/[\w/-]+|https?:\/\/[^\s/]+\/\S+)\.\w{2,4}$/;
/** A pattern, a bot's "and", a remark on points, or pairs. */
const MORE_THAN_ANSWER =
  /^\^\w|\w\$$(?<!\d\$)|\w&&\w|\bBonus(?: answer)?:|\d points?\b.*\bbonus|\bbonus\b.*\bpoints?\b|\p{L} \+\d+ \p{L}|\w\)? (?:->|→) \S/u;
/** A bracket that is only closed or only opened, another name, or points in brackets. */
const HOLDS_ASIDE =
  /^[^(]*\p{L}{3}\)$|\p{L} \(\p{L}[^)]*$|\p{L},? a\.?k\.?a\.? \p{L}|\(\d(?:[.,]\d)?p\)/u;
/** Two choices in one: `B: 27 ppb C: 278 ppm`. */
const RUN_TOGETHER = /^\(?[A-G][.):] .* [B-H][):] ?\S/;
/** What follows a question may be more of it, or a reminder to find the answer. */
const NO_ANSWER_YET =
  /^(?:Give|Name|Spell|List) (?:the|both|all|one|two) \p{Ll}|^(?:Sur|First |Last )names? only\.?$|^(?:TB[CD]|TODO)$/u;
const ASKS_FOR_ONE = /^(?:\S+ ){1,4}(?:d['’])?(?:une?|una|eine?n?|uma?|one|один|одну) /iu;
const LABEL = /^([\p{L} ]{1,25}?) ?[:：]/u;
const LONE_LETTER = /^\(?[a-e][.)]?$/i;

/** UTF-8 that was misread as another encoding is valid UTF-8 again when it is encoded back. */
function isGarbled(text: string, encoding: string): boolean {
  if (!/[^ -~]/.test(text)) return false;
  const bytes = iconv.encode(text, encoding);
  return text.includes("\ufffd") || (isUtf8(bytes) && bytes.some((byte) => byte > 127));
}

const typedAnswer = ({ question }: Found): string =>
  question.kind === "text" ? question.answers[0] : "";

function holdsMore(question: string, answer: string): boolean {
  const isList =
    /^[^,\d]+(?:, [^,\d]+){2,}$/.test(answer) &&
    answer.split(", ").every((item) => item.split(" ").length < 3);
  return (
    MORE_THAN_ANSWER.test(answer) ||
    HOLDS_ASIDE.test(answer) ||
    (isList && ASKS_FOR_ONE.test(question)) ||
    (answer !== "" && /\?.* bonus ?[:–-]/i.test(question))
  );
}

function alikeTest(all: Found[]): (question: Question) => boolean {
  const keyOf = ({ question, round }: Question): string => `${round} ${question}`;
  const isBare = ({ kind, media, image }: Question): boolean => kind === "text" && !media && !image;
  const [firsts, differing] = [new Map<string, string>(), new Set<string>()];
  for (const { question } of all.filter((found) => isBare(found.question))) {
    const [key, first] = [keyOf(question), firsts.get(keyOf(question))];
    if (first === undefined) firsts.set(key, question.answers[0]);
    else if (!sameWords(question.answers)(first)) differing.add(key);
  }
  return (question) => differing.size > 0 && isBare(question) && differing.has(keyOf(question));
}

const CHECKS: Check[] = [
  ({ question }) => addressHoldsAnswer(question) && ["addressHoldsAnswer"],
  ({ question: { question, answers, note = "", round = "", ...rest } }, { encoding }) =>
    [
      [question, ...answers, ...("choices" in rest ? rest.choices : [])].join(" "),
      note,
      round,
    ].some((text) => isGarbled(text, encoding)) && ["isGarbled"],
  ({ guess }) => guess,
  (found) => NO_ANSWER_YET.test(typedAnswer(found)) && ["answerIsOdd"],
  ({ question: { question, media } }) => !media && VIDEO.test(question) && ["needsVideo"],
  ({ question: { kind, answers } }, { grammar }) =>
    kind === "nearest" &&
    isAmbiguous(answers[0], grammar) && ["numberIsAmbiguous", { number: answers[0] }],
  ({ question }) =>
    choicesOf(question).some((choice) => RUN_TOGETHER.test(choice)) && ["holdsChoices"],
  ({ question }) =>
    [question.answers[0], ...choicesOf(question)].some((text) => text.startsWith("```")) && [
      "holdsMarkup",
    ],
  (found) =>
    /^answers?:?$/i.test(typedAnswer(found)) &&
    !/\b(?:word|opposite|anagram)\b/i.test(found.question.question) && ["answerHasLabel"],
  ({ question: { question, answers } }) =>
    MARKUP.test(`${question} ${answers[0]}`) &&
    !/html|tag|latex|markdown/i.test(question) && ["holdsMarkup"],
  ({ question: { question, answers } }) =>
    (FILE_NAME.test(question) || PATH.test(question) || PATH.test(answers[0])) && ["namesFile"],
  ({ question }, { isAskedAlike }) => isAskedAlike(question) && ["askedAlike"],
  (found) => holdsMore(found.question.question, typedAnswer(found)) && ["keyHoldsMore"],
  (found) => found.question.question.endsWith(`?${typedAnswer(found) || "\n"}`) && ["holdsAnswer"],
  ({ question: { question, media, image }, draft }) =>
    !media &&
    !image &&
    !draft &&
    /https?:\/\//.test(question) &&
    POINTS_AT_MEDIA.test(question) && ["linksToPage"],
  ({ question: { question, media, image } }) =>
    !media && !image && SPEAKS_OF_MEDIA.test(question) && ["lacksMedium"],
  ({ question: { question } }) =>
    question.match(/(?<=[?？.] ?)\p{L}+(?= ?[:：] ?\S)/gu)?.some(meansAnswer) && ["holdsAnswer"],
  ({ question: { question, kind } }) =>
    kind === "text" && /(?:^|\s)\(?a[.)] .*\s\(?b[.)] /i.test(question) && ["holdsChoices"],
  (found, { label }) => {
    const word = LABEL.exec(typedAnswer(found))?.[1];
    const isLabel = word && (word === label || meansAnswer(word) || roleOf(word) === "note");
    return (isLabel || /^\(?[a-z]\) /i.test(typedAnswer(found))) && ["answerHasLabel"];
  },
  (found, { answersByLetter, hasChoices }) =>
    (answersByLetter || hasChoices) &&
    LONE_LETTER.test(typedAnswer(found)) && ["letterWithoutChoices"],
  (found, { isExact }) =>
    !isExact &&
    found.question.kind === "text" &&
    found.question.answers.every(
      (answer) => answer.split(" ").length > LONGEST_NAME || /[，。].{12}/.test(answer),
    ) && ["answerIsSentence"],
  (found) =>
    found.placement &&
    found.placement !== "cell" &&
    /^(?!(?:What|Who) (?:is|are|was|were) )(?:.* )?\p{Ll}.*[?？]$|^[(].*[?]$|:$| [-–—]$|^[^\p{L}\p{N}\p{S}]{2,}$/u.test(
      typedAnswer(found),
    ) && ["answerIsOdd"],
  (found, { departs }) => departs(found) && ["isUnlikeOthers"],
];

function usualOf(all: Found[], { format, encoding = "utf", language, skipped }: File): Usual {
  const sample = all.slice(0, 500);
  const most = (test: (found: Found) => unknown): boolean =>
    sample.length >= FEWEST_NEIGHBOURS && share(sample, test) >= 0.8;
  const [label, uses] = commonest(
    sample.flatMap((found) => LABEL.exec(typedAnswer(found))?.[1] ?? []),
  );
  return {
    // Text that was garbled before it was saved was mostly misread as Windows-1252.
    encoding: /^utf/i.test(encoding) ? "cp1252" : encoding,
    grammar: grammarOf(language),
    isExact: EXACT_FORMATS.includes(format),
    hasChoices: most(({ question }) => "choices" in question),
    departs: departureTest(all, skipped),
    isAskedAlike: alikeTest(all),
    label: uses > Math.max(1, sample.length / 2) ? label : undefined,
    answersByLetter:
      sample.length > 1 && share(sample, (found) => LONE_LETTER.test(typedAnswer(found))) > 0.5,
  };
}

/** The index of each question that is doubted, and the first reason. */
export function* doubtsAbout(all: Found[], file: File): Generator<[number, Message]> {
  const usual = file.isStrict ? undefined : usualOf(all, file);
  for (const [index, found] of all.entries()) {
    const doubt = usual
      ? CHECKS.reduce<ReturnType<Check>>((first, check) => first || check(found, usual), false)
      : found.guess;
    if (doubt) yield [index, doubt];
  }
}
