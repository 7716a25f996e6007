import type { SlashCommandStringOption, SlashCommandSubcommandBuilder } from "discord.js";
import * as z from "zod";
import { UserError } from "../../src/base/errors.ts";
import { lines } from "../../src/discord/cards/card.ts";
import type { Slash } from "../../src/discord/interactions/command.ts";
import { choiceOf, named } from "../../src/discord/interactions/naming.ts";
import { translatorOf } from "../../src/discord/interactions/respond.ts";
import type { MessageKey } from "../../src/locales/catalogues.ts";
import { LANGUAGES, type Translator, translatorIn } from "../../src/locales/catalogues.ts";
import { LocalizedError } from "../../src/locales/errors.ts";
import { DIFFICULTIES } from "../../src/quiz/difficulty.ts";
import { GameOptions } from "../../src/quiz/options.ts";
import { SECONDS } from "../../src/quiz/question.ts";
import { styleNames } from "../../src/quiz/styles/index.ts";

const WORDS = {
  order: "aboutOrder",
  answers: "aboutAnswers",
  spelling: "aboutSpelling",
  scoring: "aboutScoring",
  pace: "aboutPace",
} as const;

const NUMBERS = {
  questions: {
    min: 1,
    max: 1000,
    about: "aboutQuestions",
  },
  seconds: { ...SECONDS, about: "aboutSeconds" },
  gap: {
    min: 1,
    max: 60,
    about: "aboutGap",
  },
} as const;

function difficultyName(
  t: Translator,
  { level, shows, example }: (typeof DIFFICULTIES)[number],
): string {
  return example ? `${level}: ${example}  (${t(shows)})` : `${level}: ${t(shows)}`;
}

export function addGameOptions(
  command: SlashCommandSubcommandBuilder,
): SlashCommandSubcommandBuilder {
  command.addIntegerOption((option) =>
    named(option, "difficulty", "aboutDifficulty").addChoices(
      DIFFICULTIES.map((one) => choiceOf(one.level, (t) => difficultyName(t, one))),
    ),
  );
  for (const [name, { min, max, about }] of Object.entries(NUMBERS)) {
    command.addIntegerOption((option) =>
      named(option, name, about).setMinValue(min).setMaxValue(max),
    );
  }
  for (const [name, about] of Object.entries(WORDS)) {
    const values: string[] = GameOptions.shape[name as keyof typeof WORDS].options;
    command.addStringOption((option) =>
      named(option, name, about).addChoices(values.map((value) => ({ name: value, value }))),
    );
  }
  return command.addBooleanOption((option) => named(option, "teams", "aboutTeams"));
}

/** The options that were given. Discord's clients check them too, but one may be out of date. */
export function readGameOptions(slash: Slash): Partial<GameOptions> {
  const { options } = slash;
  const t = translatorOf(slash);
  const given = Object.fromEntries(
    Object.keys(GameOptions.shape).flatMap((name) =>
      options.get(name) ? [[name, options.get(name)?.value]] : [],
    ),
  );
  if (
    given.difficulty !== undefined &&
    !DIFFICULTIES.some(({ level }) => level === given.difficulty)
  )
    throw new UserError(
      lines(
        t("noSuchDifficulty", { given: String(given.difficulty) }),
        ...DIFFICULTIES.map((one) => difficultyName(t, one)),
      ),
    );
  for (const [name, { min, max }] of Object.entries(NUMBERS)) {
    if (Number(given[name]) < min || Number(given[name]) > max)
      throw new LocalizedError("outOfRange", {
        option: name,
        least: min,
        most: max,
        given: String(given[name]),
      });
  }
  const known = { style: z.enum(styleNames()), language: z.enum(LANGUAGES) };
  const { data, error } = GameOptions.extend(known).partial().safeParse(given);
  if (data) return data;
  throw new LocalizedError("unknownValue", { option: String(error.issues[0]?.path[0]) });
}

export function languageOption(
  option: SlashCommandStringOption,
  about: MessageKey,
): SlashCommandStringOption {
  return named(option, "language", about).addChoices(
    LANGUAGES.map((value) => ({ name: translatorIn(value)("languageName"), value })),
  );
}
