// Discord shows each member a command's description in their own language. Its name stays English.
import { SlashCommandSubcommandBuilder } from "discord.js";
import { tongueOf } from "../../judge/tongues/index.ts";
import { en, type Messages } from "../../locales/en.ts";
import { Language, messagesIn } from "../../locales/languages.ts";
import type { PlainKey } from "../../locales/saying.ts";

type Localizations = Record<string, string>;

interface Named {
  setName(name: string): unknown;
  setDescription(description: string): unknown;
  setDescriptionLocalizations(localizations: Localizations): unknown;
}

function localized(textOf: (t: Messages) => string): Localizations {
  return Object.fromEntries(
    Language.options.flatMap((language) =>
      language === "en"
        ? []
        : tongueOf(language).locales.map((locale) => [locale, textOf(messagesIn(language))]),
    ),
  );
}

export function named<Builder extends Named>(
  builder: Builder,
  name: string,
  about: PlainKey,
): Builder {
  builder.setName(name);
  builder.setDescription(en[about]);
  builder.setDescriptionLocalizations(localized((t) => t[about]));
  return builder;
}

export function subcommand(name: string, about: PlainKey): SlashCommandSubcommandBuilder {
  return named(new SlashCommandSubcommandBuilder(), name, about);
}

/** One of an option's choices. */
export function choiceOf<Value>(
  value: Value,
  nameOf: (t: Messages) => string,
): { value: Value; name: string; name_localizations: Localizations } {
  return { value, name: nameOf(en), name_localizations: localized(nameOf) };
}
