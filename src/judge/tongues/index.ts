import { remembered } from "../../base/remembered.ts";
import { german } from "./de.ts";
import { english } from "./en.ts";
import { spanish } from "./es.ts";
import { french } from "./fr.ts";
import { generalTongue } from "./general.ts";
import { japanese } from "./ja.ts";
import { portuguese } from "./pt.ts";
import { russian } from "./ru.ts";
import type { Tongue } from "./tongue.ts";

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
const UNKNOWN: Tongue = { ...english, decimalMarks: [".", ","] };
const generalTongueOf = remembered(generalTongue);

/** The rules of the language with this two-letter code. A quiz whose language is unknown gets English words. */
export function tongueOf(language: string | undefined): Tongue {
  return language ? (TABLES.get(language) ?? generalTongueOf(language)) : UNKNOWN;
}
