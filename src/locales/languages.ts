import * as z from "zod";
import { de } from "./de.ts";
import { en, type Messages } from "./en.ts";
import { es } from "./es.ts";
import { fr } from "./fr.ts";
import { ja } from "./ja.ts";
import { pt } from "./pt.ts";
import { ru } from "./ru.ts";

const CATALOGUES = { en, de, es, fr, pt, ru, ja } satisfies Record<string, Messages>;

/** A language that the cards exist in. A quiz may be judged in any other. */
export type Language = keyof typeof CATALOGUES;
export const Language = z.enum(Object.keys(CATALOGUES) as Language[]);

/** The language of one of Discord's locales, such as `pt-BR`, or else English. */
export function languageOf(locale: string | null): Language {
  return Language.options.find((language) => language === locale?.split("-")[0]) ?? "en";
}

/** A language's name, in the language of these messages. */
export function languageName(t: Messages, code: string): string {
  const reader = Language.options.find((language) => CATALOGUES[language] === t);
  return new Intl.DisplayNames(reader, { type: "language" }).of(code) ?? code;
}

export function messagesIn(language: Language = "en"): Messages {
  return CATALOGUES[language];
}
