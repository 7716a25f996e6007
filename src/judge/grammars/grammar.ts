/**
 * What the judge knows of one language. Each text is a list of words or phrases, parted by commas,
 * and written as people write them: case and accents do not matter.
 */
export interface Grammar {
  /** As Discord names them. `Intl` gives their months, units and countries. */
  locales: [string, ...string[]];
  /** Only English has one. Without it, fewer slips are forgiven, since any might make another word. */
  hasDictionary?: boolean;
  /** It is written with no spaces between its words. */
  isUnspaced?: boolean;
  /** Rewrites number words as digits. */
  withDigits(words: string[]): string[];
  /** The words that multiply a number, in lower case and without accents. */
  scales: Record<string, number>;
  /** The sign before a fraction; the other one parts thousands. Both are listed where its writers differ. */
  decimalMarks: ("." | ",")[];
  /** Its thousands are parted by spaces, so a point in a number may be meant either way. */
  groupsBySpace?: boolean;
  articles: string;
  /** Before one of these, what looks like an article is a note or a blood group: "La mineur". */
  afterLetters?: string;
  and: string;
  or: string;
  /** The other words that stand between the things of a list: "by", "then". */
  joins: string;
  /** Each pair of opposite answers, as its clue names them. No word is in two, or the clue would tell which is meant. */
  twoWays: string[];
  /** Words that turn a thing into another: "not", "new", "south". */
  qualifiers: string;
  /** The same, where they follow the thing: "del Sur". */
  laterQualifiers?: string;
  /** Small words that say nothing by themselves: "of", "in", "is". */
  fillers: string;
  /** What people put before and after a guess. */
  hedges: { before: string; after: string };
  /** What may stand around a number besides, matched in its plain words. */
  numberHedges?: RegExp;
  /** A name may come with or without these: "river", "mount". */
  generics: string;
  /** A name may come with or without these before it: "king", "sir". */
  titles: string;
  /** Common ones, if the lexicon has none in this script. */
  givenNames?: string;
  /** What a thing is, as a bracket says it: "planet", "film". */
  kinds: string;
  /** Any of these in a question asks for a person. */
  asksPerson: string;
  /** Matches a question in whose answer the order matters. */
  asksOrder?: RegExp;
  /** The words after which a question says what it asks for: "which film". */
  which: string;
  where: string;
  /** Any of these in a question asks for a title or a saying, whose "or" and commas belong to it. */
  asksWording: string;
  /** Any of these in a question makes the spelling count. */
  asksSpelling: string;
  /** A choice such as "all of the above" has one of `sumsUp`, alone or with one of `theOthers`. */
  sumsUp: string;
  theOthers: string;
  /** A club goes by its town alone, unless the town has two. */
  teams?: { askedBy: string; endings: string; sharedTowns: string };
  /** The endings that a word takes in a sentence, each as "plain ending: other, other". */
  cases?: string[];
  marking?: MarkingWords;
  /** A plural is a word with one of these added. */
  plurals: string;
  /** Ways to write the same, each as "usual: other, other". */
  synonyms: string[];
  /** Letters that are often written for each other, each as "usual: other, other". In a longer word that is a slip. */
  soundsAlike?: string[];
  /** Runs of letters, in which each is easily typed for the next: keys that touch, and sounds that are close. */
  nearLetters?: string[];
  /** What its own keyboard gives for a, b, c and so on. A reply is read by the first that has all its letters. */
  choiceLetters?: string[];
  /** For the pack of currencies. `unit` finds the word that suffices in `Intl`'s name for one; where that fails, `names` has them by code. */
  currencies?: { unit: RegExp; names: Record<string, string> };
  /** The everyday names of countries, by code, where `Intl` lacks them. The first is the one shown. */
  countries: Record<string, string>;
  talk: {
    /** Laughter that is this language's own. */
    laughter: string;
    /** Words that are said in chat and are seldom in an answer: "I", "wait", "thanks". */
    marks: string;
    /** The other everyday words that remarks are made of. */
    words: string;
  };
}

/** What an author writes beside a key, for whoever marks it. Accents matter in these lists. */
export interface MarkingWords {
  points: string;
  /** Beside points: "each". */
  each: string;
  nearest: string;
  /** Before or after another answer: "accept". */
  accept: string;
  /** The small words that go with those, and say the same in a bracket: "also", "or". */
  also: string;
  /** Before or after an answer that is wrong: "do not accept". */
  refuse: string;
  /** The same, where it stands in a bracket: "not". */
  not: string;
  /** Beside how far off a number may be: "either way". */
  margin: string;
  /** Before and between the two ends of a range. */
  between: string;
  to: string;
  /** Before or after an answer that earns half. */
  half: string;
  /** Asks for the key as it stands: "spelling counts". */
  exact: string;
  /** Allows what the judge allows anyway: "surname". */
  lenient: string;
  /** Any other word that shows an instruction: "must say", "anything". */
  orders: string;
  /** Starts an explanation: "because". */
  explains: string;
}

/** Synonyms that any language has. */
export const SIGNS = [
  "pi: π",
  "x: ×",
  "alpha: α",
  "beta: β",
  "gamma: γ",
  "delta: δ",
  "lambda: λ",
  "mu: μ",
  "sigma: σ",
  "omega: ω",
];
