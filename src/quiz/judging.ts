// From a reply's text to what the judge finds in it.

import { asksSpelling } from "../judge/asked.ts";
import type { Grammar } from "../judge/grammars/grammar.ts";
import { grammarOf } from "../judge/grammars/index.ts";
import { guessesIn } from "../judge/hedges.ts";
import type { Lexicon } from "../judge/spelling.ts";
import { isSetPhrase, talkFilter } from "../judge/talk.ts";
import type { Game, QuestionRecord, Settings } from "./game.ts";
import type { Reader } from "./kinds/kind.ts";
import { contextOf, type Judged } from "./kinds/kind.ts";
import { type Question, rulesOf } from "./question.ts";
import { questionAt } from "./records.ts";

/** Gives nothing for a text that is no attempt. `mayBeTalk` is set for chat. */
export type Marker = (text: string, mayBeTalk: boolean) => Judged | undefined;

function grammarsAround({ language }: Question, spoken: string | undefined): Grammar[] {
  const isOther = spoken !== undefined && spoken !== (language ?? "en");
  return [language, ...(isOther ? [spoken] : [])].map(grammarOf);
}

/** Whether a question takes only its exact answer. `level` is that of its clue. */
export function needsExact(question: Question, spelling: Settings["spelling"], level = 0): boolean {
  const { grammar } = contextOf(question);
  const texts = [question.question, question.round ?? ""];
  return (
    spelling === "exact" ||
    Boolean(question.isExact || rulesOf(question).isShuffledAt?.(level)) ||
    texts.some((text) => asksSpelling({ grammar, question: text }))
  );
}

export function needsDictionary({ settings, questions }: Game): boolean {
  return (
    settings.spelling === "forgiving" &&
    questions.some(({ language }) => grammarOf(language).hasDictionary)
  );
}

/**
 * Reads a text whole, and then without its hedges, and keeps the reading that earns most.
 * `spoken` is the language of the cards, in which players may hedge too.
 */
export function hedgedReader(question: Question, lexicon?: Lexicon, spoken?: string): Reader {
  const { reader, share } = rulesOf(question);
  const { read, isAnswer } = reader(lexicon);
  const grammars = grammarsAround(question, spoken);
  const guessesOf = (text: string): string[] => [
    ...new Set(grammars.flatMap((grammar) => guessesIn(text, grammar))),
  ];
  const merit = (judged: Judged): number => share(judged) + Number(judged.off !== undefined);
  return {
    read: (text) =>
      guessesOf(text)
        .map(read)
        .reduce((best, judged) => (merit(judged) > merit(best) ? judged : best)),
    isAnswer: (text) => guessesOf(text).some(isAnswer),
  };
}

/** The accepted answers of each thing that is asked for. */
function keysOf(question: Question): string[][] {
  if ("parts" in question) return question.parts;
  const lesser = ("lesser" in question && question.lesser) || [];
  return [[...question.answers, ...lesser.map(({ answer }) => answer)]];
}

/** Whether a message is talk never depends on whether it is right, or guessing would be free. */
export function markerFor(game: Game, { index, level }: QuestionRecord, lexicon: Lexicon): Marker {
  const question = questionAt(game, index);
  const { isPicky, options } = rulesOf(question);
  const { spelling, language = "en" } = game.settings;
  const grammars = grammarsAround(question, language);
  const known = needsExact(question, spelling, level) ? undefined : lexicon;
  const { read, isAnswer } = hedgedReader(question, known, language);
  // Options and numbers are known for answers by anyone, right or wrong.
  const isPlainlyAnswer = (text: string): boolean =>
    options.length > 0
      ? isAnswer(text)
      : Boolean(isPicky) && !grammars.some((grammar) => isSetPhrase(text, grammar));
  const looksLikeTalk = talkFilter(options.length > 0 ? [] : keysOf(question), ...grammars);
  const mark: Marker = (text, mayBeTalk) => {
    if (isPicky && !isAnswer(text)) return undefined;
    const isTalk =
      mayBeTalk &&
      (text === "" || /^[/／]{2}\s/.test(text) || (looksLikeTalk(text) && !isPlainlyAnswer(text)));
    return isTalk ? undefined : read(text);
  };

  // A crowd types the same few things.
  const marked = new Map<string, Judged | undefined>();
  return (text, mayBeTalk) => {
    const key = `${mayBeTalk}${text}`;
    if (!marked.has(key)) marked.set(key, mark(text, mayBeTalk));
    return marked.get(key);
  };
}

/** The share that one answer earns with nobody to compare it to. Nothing is forgiven. */
export function shareAlone(question: Question, text: string): number {
  return rulesOf(question).share(hedgedReader(question).read(text));
}
