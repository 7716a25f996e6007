// `forgiving` also takes what any host would. It never takes a different thing, a negation or a spread of guesses.

import { once, remembered } from "../base/remembered.ts";
import type { CalendarDate } from "./dates.ts";
import { datesOf } from "./dates.ts";
import type { Context, Judge } from "./exact.ts";
import { exactJudge, isEcho, NO_CONTEXT, sameWords } from "./exact.ts";
import { isOtherForm, mixesScripts } from "./forms.ts";
import type { Grammar } from "./grammars/grammar.ts";
import type { SameWord } from "./names.ts";
import { personJudge } from "./names.ts";
import { apart, wordsOf } from "./normalize.ts";
import { phrases } from "./phrases.ts";
import { distinct, meaningsOf, readingsOf } from "./readings.ts";
import { shortFormsOf } from "./short-forms.ts";
import type { Lexicon } from "./spelling.ts";
import { hasOnlySlips, isSlip } from "./spelling.ts";

/** One reading of a key against one of a reply. */
type Match = (key: string[], typed: string[]) => boolean;

const MOST_WORDS = 20;
/** A particle of the question may as well be the piece of a word. */
const KANA_PIECE = /^\p{sc=Hira}{1,2}$/u;

function sameWordIn({ grammar }: Context, lexicon: Lexicon): SameWord {
  return (meant, typed) =>
    isSlip([meant], [typed], lexicon, grammar) || isOtherForm(meant, typed, grammar);
}

/** A grammar's lists, written as the words of a meaning are. */
const idleWordsOf = remembered((grammar: Grammar) => {
  const usual = (...lists: string[]): Set<string> =>
    new Set(
      lists
        .join()
        .split(",")
        .flatMap((word) => meaningsOf(word, grammar)[0] ?? [])
        // An article may also be the word for 1.
        .filter((word) => !/\d/.test(word)),
    );
  return {
    generics: usual(grammar.generics),
    titles: usual(grammar.titles),
    fillers: usual(grammar.articles, grammar.fillers),
    weighty: usual(grammar.qualifiers, grammar.and, grammar.or),
  };
});

/** The same, but for words that add nothing: generic ones, titles, and those that the question has said. */
function sameCore({ grammar, question }: Context, isSame: SameWord): Match {
  const { generics, titles, fillers, weighty } = idleWordsOf(grammar);
  const words = meaningsOf(question, grammar).at(-1) ?? [];
  // A question that offers a choice names the wrong answers too.
  const asked = phrases(grammar.or).isIn(words)
    ? []
    : words.filter((word) => !weighty.has(word) && !/\d/.test(word) && !KANA_PIECE.test(word));
  const said = new Set(
    asked.flatMap((word) => [
      word.replace(/s$/, ""),
      ...["", "s", "d", "ed"].map((end) => word + end),
    ]),
  );
  const afterLetters = phrases(grammar.afterLetters ?? "");
  const isGeneric = (word: string, place: number): boolean =>
    generics.has(word) || (place === 0 && titles.has(word));
  const coreOf = (all: string[]): string[] =>
    all.filter(
      (word, place) =>
        !isGeneric(word, place) &&
        !said.has(word) &&
        !(fillers.has(word) && place < all.length - 1 && !afterLetters.has(all[place + 1])),
    );
  const lacks = (all: string[], other: string[]): string[] =>
    all.filter((word) => !fillers.has(word) && !other.some((one) => isSame(word, one)));

  return (key, typed) => {
    const [meant, given] = [coreOf(key), coreOf(typed)];
    if (meant.length === 0 || meant.length !== given.length) return false;
    if (!meant.every((word, place) => isSame(word, given[place] ?? ""))) return false;
    // The Red Sea is not the Red River.
    return lacks(key, typed).length === 0 || lacks(typed, key).length === 0;
  };
}

/** Whether the words are the items, each once, in any order. */
function namesAll(items: string[][], words: string[], isSame: SameWord): boolean {
  if (items.length === 0) return words.length === 0;
  const fits = items.filter((item) =>
    item.every((word, place) => isSame(word, words[place] ?? "")),
  );
  const [next] = fits.sort((a, b) => b.length - a.length);
  return (
    next !== undefined &&
    namesAll(items.toSpliced(items.indexOf(next), 1), words.slice(next.length), isSame)
  );
}

/** Whoever lists numbers out of their order means that order. */
function isJumbled(numbers: number[]): boolean {
  return numbers.some((number, place) => number < (numbers[place - 1] ?? number));
}

function listJudge(
  answers: readonly string[],
  { grammar, question }: Context,
  isSame: SameWord,
): Judge {
  const idle = phrases(grammar.and, grammar.articles);
  const bare = (text: string): string[] =>
    grammar
      .withDigits(wordsOf(apart(text, grammar)))
      .filter((word) => !idle.has(word) && word !== "and");
  const joint = new RegExp(`, |[;&、]| (?:${grammar.and.replaceAll(", ", "|")}) `, "iu");
  const lists = (grammar.asksOrder?.test(question) ? [] : answers)
    .map((answer) =>
      apart(answer, grammar)
        .split(joint)
        .map(bare)
        .filter(({ length }) => length > 0),
    )
    .filter((items) => items.length > 1 && !isJumbled(items.map(Number)));
  return (typed) => lists.some((items) => namesAll(items, bare(typed), isSame));
}

/** A text without the year or the wider place after it, if it has one: `Titanic (1997)`, `Oslo, Norway`. */
function bareForm(text: string, lexicon: Lexicon): string | undefined {
  const [, head, tail] = /^([^(,]+)[(,] ?([^(,)]+)\)?[.!?]?$/u.exec(text) ?? [];
  if (!head || !tail || !/\p{L}/u.test(head)) return undefined;
  const isAside = /^\d{4}(?:[-–]\d+)?$/.test(tail)
    ? text.includes("(")
    : lexicon.isPlace(tail) && !lexicon.isPlace(head);
  return isAside ? head : undefined;
}

/** A whole date gives its month and its year. */
function isFullerDate(key: string[], typed: string[], { grammar }: Context): boolean {
  if (typed.length <= key.length && !/\d\W/.test(typed[0] ?? "")) return false;
  const [meant]: CalendarDate[] = /^\d{3,4}$/.test(key.join(" "))
    ? [{ year: Number(key[0]) }]
    : datesOf(key, grammar);
  const [said, other] = meant ? datesOf(typed, grammar) : [];
  return Boolean(
    meant &&
      said &&
      !other &&
      (["day", "month", "year"] as const).every((part) =>
        [undefined, said[part]].includes(meant[part]),
      ),
  );
}

function nearJudge(answers: string[], lexicon: Lexicon, context: Context): Judge {
  const { grammar } = context;
  const isSame = sameWordIn(context, lexicon);
  const hasSameCore = sameCore(context, isSame);
  const matches: Match[] = [
    (key, typed) => hasOnlySlips(key, typed, lexicon, grammar),
    // Two places are never the same, though `DR` in DR Congo looks like a title.
    (key, typed) =>
      hasSameCore(key, typed) && ![key, typed].every((words) => lexicon.isPlace(words.join(" "))),
    (key, typed) => isFullerDate(key, typed, context),
  ];
  const readings = (text: string): string[][] =>
    distinct([...readingsOf(text, grammar), ...meaningsOf(text, grammar)]);
  const keys = answers.flatMap(readings);
  const closedUp = (text: string): string => wordsOf(text).join("");
  const judges: Judge[] = [
    (text) =>
      readings(text).some((typed) =>
        keys.some(
          (key) =>
            typed.length < key.length + MOST_WORDS && matches.some((match) => match(key, typed)),
        ),
      ),
    personJudge(answers, context, lexicon, isSame),
    listJudge(answers, context, isSame),
    (text) => mixesScripts(closedUp(text), answers.map(closedUp)),
  ];
  return (typed) => judges.some((judge) => judge(typed));
}

export function forgivingJudge(
  answers: readonly string[],
  lexicon: Lexicon,
  context = NO_CONTEXT,
): Judge {
  const isExact = exactJudge(answers, context);
  const near = once(() => {
    const bare = answers.flatMap((answer) => bareForm(answer, lexicon) ?? []);
    const short = answers.flatMap((answer) => shortFormsOf(answer, context));
    return {
      isShort: sameWords(short, context.grammar),
      isNear: nearJudge(
        [...answers, ...bare, ...short.filter((one) => !/^\d/.test(one))],
        lexicon,
        context,
      ),
      hasAside: bare.length > 0,
    };
  });
  return (typed) => {
    if (isExact(typed)) return true;
    const { isShort, isNear, hasAside } = near();
    // Springfield, Oregon is not Springfield, Missouri.
    const bare = hasAside ? undefined : bareForm(typed, lexicon);
    return [typed, bare].some(
      (text) => text && (isShort(text) || isNear(text)) && !isEcho(text, context),
    );
  };
}
