import { exactJudge, sameWords } from "../judge/exact.ts";
import { english } from "../judge/grammars/en.ts";
import type { Grammar } from "../judge/grammars/grammar.ts";
import { listReader } from "../judge/lists.ts";
import type { Lexicon } from "../judge/spelling.ts";
import { contextOf } from "./kinds/kind.ts";

export function letterOf(index: number): string {
  return String.fromCharCode(65 + index);
}

export function indexOfLetter(letter: string): number {
  return letter.toUpperCase().charCodeAt(0) - 65;
}

/** `B. Mars` for one of the choices; any other text as it is. */
export function withLetter(choices: string[], text: string): string {
  return choices.includes(text) ? `${letterOf(choices.indexOf(text))}. ${text}` : text;
}

/** The index of the choice that reads as this text, the closest spelling first. */
export function indexOfChoice(choices: string[], text: string): number {
  if (choices.includes(text)) return choices.indexOf(text);
  const inOtherCase = choices.findIndex((choice) => choice.toLowerCase() === text.toLowerCase());
  return inOtherCase >= 0 ? inOtherCase : choices.findIndex(sameWords([text]));
}

/** The letters of choices, as typed on another keyboard. Any other text stays as it is. */
function inLatin(text: string, { choiceLetters = [], and }: Grammar): string {
  if (choiceLetters.length === 0) return text;
  const bare = text.toLowerCase().replaceAll(` ${and} `, ",");
  const own = choiceLetters.find((letters) =>
    bare.match(/\p{L}/gu)?.every((one) => letters.includes(one)),
  );
  return own ? bare.replace(/\p{L}/gu, (one) => letterOf(own.indexOf(one))) : text;
}

/** The choice that a player means: by its letter, its text, or both. */
export function choiceNamed(
  choices: string[],
  typed: string,
  grammar = english,
): string | undefined {
  const text = typed
    .normalize("NFKC")
    .trim()
    .replace(/^\|\|(.*)\|\|$/, "$1");
  const [, letter = "", rest] =
    /^\(?([a-z])(?:[.):!]?$|[.):]? +(.+))/i.exec(
      text.replace(/\p{L}/u, (first) => inLatin(first, grammar)),
    ) ?? [];
  const lettered = choices[indexOfLetter(letter)];
  const means = (words: string) => (choice: string) =>
    exactJudge([choice], { grammar, question: "" })(words);
  if (lettered !== undefined && (rest === undefined || means(rest)(lettered))) return lettered;
  const spelled = choices[indexOfChoice(choices, text)];
  if (spelled !== undefined) return spelled;
  const [meant, other] = choices.filter(means(text));
  return other === undefined ? meant : undefined;
}

/** Returns the function that lists the places of the choices that a text names, by word or letter. */
export function choicesReader(
  asked: { question: string; choices: string[]; parts: string[][]; language?: string },
  lexicon?: Lexicon,
): (text: string) => number[] {
  const { choices, parts } = asked;
  const isChoice = sameWords(choices);
  const things = choices.map((choice, place) => [
    ...(parts.find(([first]) => first === choice) ?? [choice]),
    ...(isChoice(letterOf(place)) ? [] : [letterOf(place)]),
  ]);
  const named = listReader(things, contextOf(asked), lexicon);
  const runTogether = new RegExp(`^[a-${letterOf(choices.length - 1).toLowerCase()}]+$`, "i");
  return (typed) => {
    if (isChoice(typed)) return named(typed);
    const text = inLatin(typed, contextOf(asked).grammar);
    return named(runTogether.test(text) ? [...text].join(",") : text);
  };
}
