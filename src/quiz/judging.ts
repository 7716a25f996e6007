// From a reply's text to what the judge finds in it.
import { guessesIn } from "../judge/hedges.ts";
import type { Lexicon } from "../judge/spelling.ts";
import { talkFilter } from "../judge/talk.ts";
import type { Game } from "./game.ts";
import type { Reader } from "./kinds/kind.ts";
import { contextOf, type Judged } from "./kinds/kind.ts";
import { type Question, rulesOf } from "./question.ts";
import { questionAt } from "./records.ts";

/** Gives nothing for a text that is no attempt. `mayBeTalk` is set for chat. */
export type Marker = (text: string, mayBeTalk: boolean) => Judged | undefined;

/** Reads a text whole, and then without its hedges, and keeps the reading that earns most. */
export function hedgedReader(question: Question, lexicon?: Lexicon, level?: number): Reader {
  const { reader, share } = rulesOf(question);
  const { read, isAnswer } = reader(lexicon, level);
  const { tongue } = contextOf(question);
  const merit = (judged: Judged): number => share(judged) + Number(judged.off !== undefined);
  return {
    read: (text) =>
      guessesIn(text, tongue)
        .map(read)
        .reduce((best, judged) => (merit(judged) > merit(best) ? judged : best)),
    isAnswer: (text) => guessesIn(text, tongue).some(isAnswer),
  };
}

/** The accepted answers of each thing that is asked for. */
function keysOf(question: Question): string[][] {
  if ("parts" in question) return question.parts;
  const lesser = ("lesser" in question && question.lesser) || [];
  return [[...question.answers, ...lesser.map(({ answer }) => answer)]];
}

/** Whether a message is talk never depends on whether it is right, or guessing would be free. */
export function markerFor(game: Game, index: number, level: number, lexicon: Lexicon): Marker {
  const question = questionAt(game, index);
  const { isPicky, options } = rulesOf(question);
  const { tongue } = contextOf(question);
  const { read, isAnswer } = hedgedReader(
    question,
    game.settings.spelling === "forgiving" ? lexicon : undefined,
    level,
  );
  // Options and numbers are known for answers by anyone, right or wrong.
  const isPlainlyAnswer = (text: string): boolean =>
    (options.length > 0 || Boolean(isPicky)) && isAnswer(text);
  const looksLikeTalk = talkFilter(options.length > 0 ? [] : keysOf(question), tongue);
  const mark: Marker = (text, mayBeTalk) => {
    if (isPicky && !isAnswer(text) && !game.isSolo) return undefined;
    const isTalk =
      mayBeTalk &&
      (text === "" || /^[/／]{2}\s/.test(text) || (looksLikeTalk(text) && !isPlainlyAnswer(text)));
    return isTalk ? undefined : read(text);
  };

  // A crowd types the same few things.
  const known = new Map<string, Judged | undefined>();
  return (text, mayBeTalk) => {
    const key = `${mayBeTalk}${text}`;
    if (!known.has(key)) known.set(key, mark(text, mayBeTalk));
    return known.get(key);
  };
}

/** The share that one answer earns with nobody to compare it to, judged exactly. */
export function shareAlone(question: Question, text: string): number {
  return rulesOf(question).share(hedgedReader(question).read(text));
}
