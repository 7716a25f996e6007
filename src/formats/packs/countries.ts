// The packs that are made from data about countries.

import { countryList, stateCodes } from "../../base/countries.ts";
import type { Grammar } from "../../judge/grammars/grammar.ts";
import { grammarOf } from "../../judge/grammars/index.ts";
import { translatorIn } from "../../locales/catalogues.ts";
import type { Question } from "../../quiz/question.ts";
import { bundledPicture } from "../media/media-box.ts";

const SPELLS_ITS_NAME = "AF BN BO DO EG NI PY SV";
const HAS_A_TWIN = "ID MC LU NL RO TD";
/** The canvas leaves out its stars. */
const DRAWN_WRONG = "US";

/** The currency is changing, has several names, or is named by the question itself. */
const NO_SINGLE_CURRENCY = "BG CN SL VE WS ZW";

export function countryNames(code: string, { locales, countries }: Grammar): Question["answers"] {
  const official = (["long", "short"] as const).map(
    (style) => new Intl.DisplayNames(locales[0], { type: "region", style }).of(code) ?? code,
  );
  const [first = code, ...others] = new Set([...(countries[code]?.split(", ") ?? []), ...official]);
  return [first, ...others];
}

export function flagQuestions(language: string): Question[] {
  return stateCodes(`${SPELLS_ITS_NAME} ${HAS_A_TWIN} ${DRAWN_WRONG}`).map((code) => ({
    kind: "text",
    fact: `flag of ${code}`,
    question: translatorIn(language)("whoseFlag"),
    answers: countryNames(code, grammarOf(language)),
    media: [{ ...bundledPicture(`flags/${code.toLowerCase()}.svg`), side: "question" }],
  }));
}

/** Each state that has one currency to ask for, with that currency's code. */
export function currenciesOfStates(): { state: string; currency: string }[] {
  const states = stateCodes(NO_SINGLE_CURRENCY);
  return Object.entries(countryList().countries).flatMap(
    ([
      state,
      {
        currency: [currency, other],
      },
    ]) =>
      // Shared units would make most answers "franc" or "dollar".
      states.includes(state) && currency && !other && !/^X|USD/.test(currency)
        ? { state, currency }
        : [],
  );
}

/** In English they are a file, whose wording names each country as a sentence would. */
export function currencyQuestions(language: string): Question[] {
  const grammar = grammarOf(language);
  const names = new Intl.DisplayNames(grammar.locales[0], { type: "currency" });
  return currenciesOfStates().map(({ state, currency }) => {
    const name = names.of(currency) ?? currency;
    const [unit = name, ...others] = grammar.currencies?.names[currency]?.split(", ") ?? [
      grammar.currencies?.unit.exec(name)?.[0] ?? name,
    ];
    const code = /\p{sc=Latin}/u.test(name) ? [currency] : [];
    return {
      kind: "text",
      fact: `currency of ${state}`,
      question: translatorIn(language)("whichCurrency", {
        country: countryNames(state, grammar)[0],
      }),
      answers: [unit, ...new Set([...others, name, ...code].filter((other) => other !== unit))],
    };
  });
}
