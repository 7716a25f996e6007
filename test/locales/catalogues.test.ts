import { describe, expect, test, vi } from "vitest";
import { commands } from "../../commands/index.ts";
import { registrationOf } from "../../src/discord/interactions/command.ts";
import { tongueOf } from "../../src/judge/tongues/index.ts";
import { en } from "../../src/locales/en.ts";
import { Language, messagesIn } from "../../src/locales/languages.ts";
import { checkCommands } from "../loopback/limits.ts";
import { englishIn } from "../support/latin.ts";

/** Each amount that was counted, with the forms that it had to choose from. */
const counted = vi.hoisted(() => []);
vi.mock("../../src/locales/grammar.ts", async (original) => {
  const { grammarOf } = await original();
  return {
    grammarOf(locale) {
      const grammar = grammarOf(locale);
      const count = (amount, forms) => {
        counted.push({ amount, forms });
        return grammar.count(amount, forms);
      };
      return { ...grammar, count };
    },
  };
});

const KEYS = Object.keys(en).filter((key) => !["list", "month"].includes(key));
const argumentsOf = (key) => Array.from({ length: en[key].length || 1 }, (_, place) => 701 + place);
const written = (t, key, args = argumentsOf(key)) =>
  typeof t[key] === "string" ? t[key] : String(t[key](...args));
const AMOUNTS = [0, 0.5, 1, 1.5, 2, 5, 11, 21, 22, 100];

test("the commands are within Discord's limits, with every language's descriptions", () => {
  const registered = commands.map(registrationOf);
  expect(() => checkCommands(registered)).not.toThrow();
  const start = registered[0].options.find(({ name }) => name === "start");
  expect(Object.keys(start.description_localizations)).toEqual(
    expect.arrayContaining(["de", "es-419", "es-ES", "fr", "ja", "pt-BR", "ru"]),
  );
});

describe.each(Language.options)("%s", (language) => {
  const t = messagesIn(language);
  const keysWhere = (isAmiss) =>
    KEYS.filter((key) => isAmiss(written(t, key), written(en, key), key));

  test("every message shows all that it is given", () => {
    expect(
      keysWhere((text, english) =>
        (english.match(/70\d/g) ?? []).some((arg) => !text.includes(arg)),
      ),
    ).toEqual([]);
    expect(keysWhere((text) => !text || /undefined|NaN|\[object|#/.test(text))).toEqual([]);
  });

  test("every message keeps its commands and its opening sign, and closes its markup", () => {
    const kept = /\/quiz(?:-admin)? [a-z-]+|quiznight \w+|^\p{Extended_Pictographic}/gu;
    expect(
      keysWhere((text, english) =>
        (english.match(kept) ?? []).some((part) => !text.includes(part)),
      ),
    ).toEqual([]);
    expect(
      keysWhere((text) => ["**", "`"].some((mark) => text.split(mark).length % 2 === 0)),
    ).toEqual([]);
  });

  test("a button that a message names is called that", () => {
    const buttons = { Next: t.next, Answer: t.answer, Desk: t.desk, Points: t.points };
    expect(
      keysWhere((text, english) =>
        Object.entries(buttons).some(
          ([name, own]) => english.includes(`**${name}**`) && !text.includes(`**${own}**`),
        ),
      ),
    ).toEqual([]);
  });

  test("every count has each plural form that an amount can take", () => {
    const rules = new Intl.PluralRules(tongueOf(language).locales[0]);
    counted.length = 0;
    for (const amount of AMOUNTS)
      for (const key of KEYS) written(t, key, argumentsOf(key).fill(amount));
    expect(counted.length).toBeGreaterThan(30 * AMOUNTS.length);
    expect(counted.filter(({ amount, forms }) => !forms[rules.select(amount)])).toEqual([]);
  });

  if (language !== "en")
    test("no sentence is left in English", () => {
      expect(
        keysWhere((text, english) => text === english && /[a-z]+ [a-z]+ [a-z]+/i.test(text)),
      ).toEqual([]);
    });

  if (["ru", "ja"].includes(language))
    test("no word is left in English", () => {
      expect(
        KEYS.flatMap((key) => englishIn(written(t, key)).map((word) => `${key}: ${word}`)),
      ).toEqual([]);
    });
});
