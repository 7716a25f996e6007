import { remembered } from "../base/remembered.ts";
import { spaced, wordsOf } from "./normalize.ts";

/** A grammar's list of words and phrases, ready to be looked for among the words of a text. */
export class Phrases {
  private readonly all: Set<string>;
  private readonly firsts: Set<string | undefined>;
  private readonly longest: number;

  constructor(list: string) {
    const phrases = list.split(",").flatMap((phrase) => [wordsOf(phrase), wordsOf(spaced(phrase))]);
    this.all = new Set(phrases.filter(({ length }) => length > 0).map((words) => words.join(" ")));
    this.firsts = new Set(phrases.map(([first]) => first));
    this.longest = Math.max(...phrases.map(({ length }) => length));
  }

  has(phrase: string | undefined): boolean {
    return this.all.has(phrase ?? "");
  }

  /** How many words the longest phrase has that starts at this place. 0 if none does. */
  lengthAt(words: string[], start: number): number {
    if (!this.firsts.has(words[start])) return 0;
    let length = Math.min(this.longest, words.length - start);
    while (length > 0 && !this.has(words.slice(start, start + length).join(" "))) length--;
    return length;
  }

  /** The same for a phrase that ends the words. */
  lengthAtEnd(words: string[]): number {
    let length = Math.min(this.longest, words.length);
    while (length > 0 && !this.has(words.slice(-length).join(" "))) length--;
    return length;
  }

  isIn(words: string[]): boolean {
    return words.some((_, start) => this.lengthAt(words, start) > 0);
  }
}

const ofList = remembered((list: string) => new Phrases(list));

/** The phrases of all these lists. */
export function phrases(list: string, ...others: string[]): Phrases {
  return ofList(others.length > 0 ? [list, ...others].join() : list);
}

export function contains(words: string[], run: string[]): boolean {
  return run.length > 0 && ` ${words.join(" ")} `.includes(` ${run.join(" ")} `);
}
