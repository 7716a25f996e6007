// A number, perhaps with a unit or a currency.
import { remembered } from "../base/remembered.ts";
import type { Grammar } from "./grammars/grammar.ts";
import { wordsOf } from "./normalize.ts";

export interface Quantity {
  value: number;
  /** As it was written, if as a fraction: 3/4 time is not 6/8. */
  fraction?: string;
  /** What its unit may be, as "pounds" may be two things. Empty if it has none. */
  units: string[];
}

const AMOUNT = /^(-?)(\p{Sc}?)(-?(?:0|[1-9]\d*)(?:\.\d+)?)(?:\+(\d+)\/(\d+)|\/(\d+))?(\D*)$/u;
const SPEEDS = ["kilometer-per-hour", "mile-per-hour", "meter-per-second"];
const CURRENCIES = ["USD", "GBP", "EUR", "JPY", "INR", "RUB", "BRL"];
/** Each takes another plural form in some language. */
const COUNTS = [1, 2, 5];

const keyOf = (unit: string): string => wordsOf(unit).join("");

const unitsOf = remembered((grammar: Grammar) => {
  const units = new Map<string, string[]>();
  const learn = (
    unit: string,
    options: Intl.NumberFormatOptions,
    parts = (name: string) => [name],
  ): void => {
    for (const locale of grammar.locales) {
      const format = new Intl.NumberFormat(locale, { ...options, maximumFractionDigits: 0 });
      const names = COUNTS.flatMap((count) =>
        parts(
          format
            .formatToParts(count)
            .flatMap(({ type, value }) => (type === options.style ? value : []))
            .join(" "),
        ),
      );
      for (const key of new Set(names.map(keyOf)))
        units.set(key, [...(units.get(key) ?? []), unit]);
    }
  };
  // `degrees Celsius` is also called by either word, and `°C` by either sign.
  const withEachWord = (name: string): string[] => [name, ...name.split(/ |(?<=°)/)];
  for (const unit of [...Intl.supportedValuesOf("unit"), ...SPEEDS])
    for (const unitDisplay of ["long", "short", "narrow"] as const)
      learn(
        unit,
        { style: "unit", unit, unitDisplay },
        /celsius|fahrenheit/.test(unit) ? withEachWord : undefined,
      );
  for (const currency of CURRENCIES)
    for (const currencyDisplay of ["name", "narrowSymbol", "code"] as const)
      learn(currency, { style: "currency", currency, currencyDisplay }, withEachWord);
  units.delete("");
  return units;
});

/** The units that a text names in full, as a question does. */
export function unitsIn(words: string[], grammar: Grammar): string[] {
  return words.flatMap((word) => (word.length > 3 && unitsOf(grammar).get(word)) || []);
}

export function quantityOf(words: string[], grammar: Grammar): Quantity | undefined {
  const [first = "", ...rest] = /^\p{Sc}$/u.test(words[0] ?? "")
    ? [words.slice(0, 2).join(""), ...words.slice(2)]
    : words;
  const [, minus, currency, digits, over, under, divisor, suffix] = AMOUNT.exec(first) ?? [];
  if (!digits) return undefined;
  const names = [currency, [suffix, ...rest].join("")].filter((name) => name) as string[];
  const [units = [], ...others] = names.map((name) => unitsOf(grammar).get(name) ?? []);
  if (names.length > 0 && (units.length === 0 || others.some(({ length }) => length === 0)))
    return undefined;
  const size = Number(digits) / Number(divisor ?? 1) + (over ? Number(over) / Number(under) : 0);
  return {
    value: minus ? -size : size,
    fraction: divisor || over ? `${digits} ${over} ${under ?? divisor}` : undefined,
    units,
  };
}

/** A unit may be left out, but not changed. The question may give the unit that its key leaves out. */
export function isSameQuantity(key: Quantity, typed: Quantity, asked: () => string[]): boolean {
  if (key.value !== typed.value || !Number.isSafeInteger(Math.trunc(key.value))) return false;
  if (key.fraction && typed.fraction && key.fraction !== typed.fraction) return false;
  if (typed.units.length === 0) return true;
  const meant = key.units.length > 0 ? key.units : asked();
  return meant.length === 0 || typed.units.some((unit) => meant.includes(unit));
}
