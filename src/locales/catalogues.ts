// The cards' words. A language is one JSON file in this folder, with its messages in ICU MessageFormat.

import { readdirSync, readFileSync } from "node:fs";
import { IntlMessageFormat } from "intl-messageformat";
import { remembered } from "../base/remembered.ts";
import { ROOT } from "../base/root.ts";
import type english from "./en.json";

const FOLDER = new URL("src/locales/", ROOT);

export type MessageKey = keyof typeof english;
/** A value may be another whole message, or several as a list or as lines. */
type Value = string | number | Message | { list: Value[] } | { lines: Value[] };
export type Values = { [name: string]: Value };
/** What to say, chosen before its reader's language is known. It is plain JSON. */
export type Message = readonly [key: MessageKey, values?: Values];

export interface Translator {
  (key: MessageKey, values?: Values): string;
  /** As `Intl` names it. */
  locale: string;
}

/** The codes of the languages that the cards exist in. A quiz may be judged in any other. */
export const LANGUAGES = [
  ...new Set([
    "en",
    ...readdirSync(FOLDER).flatMap((file) => /^([a-z]+)\.json$/.exec(file)?.[1] ?? []),
  ]),
];

export const catalogueOf = remembered(
  (language: string): Partial<Record<MessageKey, string>> =>
    LANGUAGES.includes(language)
      ? JSON.parse(readFileSync(new URL(`${language}.json`, FOLDER), "utf8"))
      : {},
);

/** The English has no comma before the "and" of a list. */
const localeOf = (language: string): string => (language === "en" ? "en-GB" : language);

const translators = remembered((language: string): Translator => {
  const formatOf = remembered((key: MessageKey) => {
    const source = key in catalogueOf(language) ? language : "en";
    const text = catalogueOf(source)[key] ?? key;
    return new IntlMessageFormat(text, localeOf(source), undefined, { ignoreTag: true });
  });
  const shown = (value: Value): string | number => {
    if (typeof value === "number") return Math.round(value * 100) / 100;
    if (typeof value === "string") return value;
    if ("lines" in value) return value.lines.map(shown).join("\n");
    return "list" in value
      ? new Intl.ListFormat(localeOf(language)).format(value.list.map(shown).map(String))
      : t(...value);
  };
  const t = (key: MessageKey, values: Values = {}): string => {
    const entries = Object.entries(values).map(([name, value]) => [name, shown(value)]);
    return String(formatOf(key).format(Object.fromEntries(entries)));
  };
  return Object.assign(t, { locale: localeOf(language) });
});

/** A message that the language lacks is given in English. */
export function translatorIn(language = "en"): Translator {
  return translators(language);
}

export const en = translatorIn("en");

/** The language of one of Discord's locales, such as `pt-BR`, or else English. */
export function languageOf(locale: string | null): string {
  return LANGUAGES.find((language) => language === locale?.split("-")[0]) ?? "en";
}
