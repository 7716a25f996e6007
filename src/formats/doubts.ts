// The one check after every reader: which questions may have been misread. They are played all the same.

import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { isAmbiguous } from "../judge/estimates.ts";
import type { Grammar } from "../judge/grammars/grammar.ts";
import { grammarOf } from "../judge/grammars/index.ts";
import type { Message } from "../locales/catalogues.ts";
import type { Found } from "./draft.ts";
import { addressHoldsAnswer } from "./media/addresses.ts";
import { commonest, share } from "./source.ts";
import { asks, hasQuestionMark } from "./typed/inline.ts";
import { meansAnswer, roleOf } from "./vocabulary.ts";
import { POINTS_AT_MEDIA } from "./wordings.ts";

interface File {
  format: string;
  encoding?: string;
  language?: string;
}

/** What most of a file's questions are like. */
interface Usual {
  encoding: string;
  grammar: Grammar;
  /** Its format says exactly where an answer starts and ends. */
  isExact: boolean;
  hasChoices: boolean;
  asks: boolean;
  mostlyAsks: boolean;
  hasLabels: boolean;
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
  /<\/(?:p|div|span|td|li|a)>|<(?:img|span|div|font) \w+=|\\[a-z]{3,}\{|```|\{\{.*\}\}|\]\(http/;
const FILE_NAME = /[\w/-]\.(?:png|jpe?g|gif|webp|mp[34]|m4a|wav|ogg)\b/i;
const SHOWN =
  "(?:picture|photo(?:graph)?|image|clip|tune|intro|logo|flag|landmark|diagram|bild|imagen|imagem|foto)";
const SPEAKS_OF_MEDIA = new RegExp(
  `\\b(?:this|these|diese[ms]|esta|nesta|cette|deze) ${SHOWN}s?(?=[?.!,]|$| show| from)|\\b(?:pictured|shown) (?:here|above|below)|\\bin the (?:picture|photo|image)(?: above| below)?[?.,]|^(?:audio|sound|clip|picture|image|photo|bild|foto) ?\\d*\\W*$|^(?:who|what|where) is this\\W*$|^name (?:this|the) (?:song|artist and title)\\W*$|на (?:фото|картинке)|この(?:写真|画像|曲は)`,
  "i",
);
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

const CHECKS: Check[] = [
  ({ question }) => addressHoldsAnswer(question) && ["addressHoldsAnswer"],
  ({ question: { question, answers, note = "", round = "", ...rest } }, { encoding }) =>
    [
      [question, ...answers, ...("choices" in rest ? rest.choices : [])].join(" "),
      note,
      round,
    ].some((text) => isGarbled(text, encoding)) && ["isGarbled"],
  ({ guess }) => guess,
  ({ question: { kind, answers } }, { grammar }) =>
    kind === "nearest" &&
    isAmbiguous(answers[0], grammar) && ["numberIsAmbiguous", { number: answers[0] }],
  ({ question: { question, answers } }) =>
    MARKUP.test(`${question} ${answers[0]}`) &&
    !/html|tag|latex|markdown/i.test(question) && ["holdsMarkup"],
  ({ question: { question, answers } }) =>
    (FILE_NAME.test(question) || /^[\w-]+\/[\w/-]+\.\w{2,4}$/.test(answers[0])) && ["namesFile"],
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
    found.isUnlabelled &&
    /^(?!(?:What|Who) (?:is|are|was|were) )(?:.* )?\p{Ll}.*[?？]$|^[(].*[?]$|:$|^[^\p{L}\p{N}\p{S}]{2,}$/u.test(
      typedAnswer(found),
    ) && ["answerIsOdd"],
  ({ question: { question, media, image }, isUnlabelled }, { mostlyAsks }) =>
    mostlyAsks &&
    isUnlabelled &&
    !media &&
    !image &&
    /^\p{L}+(?: \p{L}+)?$/u.test(question) &&
    !asks(question) && ["mayBeHeading"],
  ({ question: { question, kind }, isUnlabelled, isNumbered }, usual) =>
    isUnlabelled &&
    (usual.hasLabels ||
      (usual.asks && !isNumbered && !asks(question)) ||
      (usual.hasChoices && kind === "text")) && ["isUnlikeOthers"],
];

function usualOf(all: Found[], { format, encoding = "utf", language }: File): Usual {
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
    hasLabels: most(({ isUnlabelled, question }) => !isUnlabelled && question.kind === "text"),
    asks: most(({ question }) => asks(question.question)),
    mostlyAsks: share(sample, ({ question }) => hasQuestionMark(question.question)) > 0.5,
    label: uses > Math.max(1, sample.length / 2) ? label : undefined,
    answersByLetter:
      sample.length > 1 && share(sample, (found) => LONE_LETTER.test(typedAnswer(found))) > 0.5,
  };
}

/** The index of each question that is doubted, and the first reason. */
export function* doubtsAbout(all: Found[], file: File): Generator<[number, Message]> {
  const usual = usualOf(all, file);
  for (const [index, found] of all.entries()) {
    const doubt = CHECKS.reduce<ReturnType<Check>>(
      (first, check) => first || check(found, usual),
      false,
    );
    if (doubt) yield [index, doubt];
  }
}
