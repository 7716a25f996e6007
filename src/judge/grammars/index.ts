import { remembered } from "../../base/remembered.ts";
import { german } from "./de.ts";
import { english } from "./en.ts";
import { spanish } from "./es.ts";
import { french } from "./fr.ts";
import { generalGrammar } from "./general.ts";
import type { Grammar } from "./grammar.ts";
import { japanese } from "./ja.ts";
import { portuguese } from "./pt.ts";
import { russian } from "./ru.ts";

export const TABLES = new Map([
  ["en", english],
  ["de", german],
  ["es", spanish],
  ["fr", french],
  ["pt", portuguese],
  ["ru", russian],
  ["ja", japanese],
]);

/** Nobody knows whether its author meant a fraction by 8,848 or by 2.962. */
const UNKNOWN: Grammar = { ...english, decimalMarks: [".", ","] };
const generalGrammarOf = remembered(generalGrammar);

/** The rules of the language with this two-letter code. A quiz whose language is unknown gets English words. */
export function grammarOf(language: string | undefined): Grammar {
  return language ? (TABLES.get(language) ?? generalGrammarOf(language)) : UNKNOWN;
}
