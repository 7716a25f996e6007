// A date, in any of the orders that people write one in.
import { remembered } from "../base/remembered.ts";
import type { Grammar } from "./grammars/grammar.ts";
import { wordsOf } from "./normalize.ts";
import { phrases } from "./phrases.ts";

/** A part that the text leaves out is undefined. */
export interface CalendarDate {
  day?: number;
  month?: number;
  year?: number;
}

/** In milliseconds, roughly: enough to land in the middle of each month of 1970. */
const MONTH = 30.4 * 86_400_000;

const monthsOf = remembered(({ locales }: Grammar) => {
  // Some languages bend a month's name after a day.
  const styles = (["long", "short"] as const).flatMap((month) => [
    { month },
    { month, day: "numeric" as const },
  ]);
  const formats = locales.flatMap((locale) =>
    styles.map((style) => new Intl.DateTimeFormat(locale, { ...style, calendar: "gregory" })),
  );
  const months = new Map<string, number>();
  for (let month = 1; month <= 12; month++)
    for (const format of formats) {
      const name = format.formatToParts((month - 0.5) * MONTH).find(({ type }) => type === "month");
      months.set(wordsOf(name?.value ?? "").join(""), month);
    }
  return months;
});

/** For each of a grammar's locales, whether it writes the day before the month. */
const ordersOf = remembered(({ locales }: Grammar) => [
  ...new Set(
    locales.map((locale) => {
      const types = new Intl.DateTimeFormat(locale).formatToParts(0).map(({ type }) => type);
      return types.indexOf("day") < types.indexOf("month");
    }),
  ),
]);

function inDigits(text: string, grammar: Grammar): CalendarDate[] {
  const numbers = /^(\d{1,4})[-./年](\d\d?)[-./月](\d{1,4})日?$/.exec(text)?.slice(1).map(Number);
  const [first = 0, second = 0, third = 0] = numbers ?? [];
  if (first > 31) return [{ year: first, month: second, day: third }];
  if (third < 100) return [];
  const orders = ordersOf(grammar)
    .slice(0, first === second ? 1 : 2)
    .map((isDayFirst) => (isDayFirst ? [first, second] : [second, first]));
  return orders.flatMap(([day, month = 0]) => (month > 12 ? [] : { day, month, year: third }));
}

/** What the words may mean as a date. In English, 1/2/2000 has two meanings. */
export function datesOf(words: string[], grammar: Grammar): CalendarDate[] {
  const parts = words.filter((word) => !phrases(grammar.fillers, grammar.articles).has(word));
  if (parts.length > 3 || !parts.some((part) => /^\d/.test(part))) return [];
  if (parts.length === 1) return inDigits(parts.join(), grammar);
  const [name, ...others] = parts.filter((part) => !/^\d+$/.test(part));
  const month = name && others.length === 0 && monthsOf(grammar).get(name);
  const numbers = parts.filter((part) => part !== name).map(Number);
  const [days, years] = [numbers.filter((n) => n <= 31), numbers.filter((n) => n > 31)];
  return month && days.length < 2 && years.length < 2
    ? [{ day: days[0], month, year: years[0] }]
    : [];
}
