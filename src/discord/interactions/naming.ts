// Discord shows each member a command's description in their own language. Its name stays English.
import { Locale, SlashCommandSubcommandBuilder } from "discord.js";
import type { MessageKey } from "../../locales/catalogues.ts";
import { en, languageOf, type Translator, translatorIn } from "../../locales/catalogues.ts";

type Localizations = Record<string, string>;

interface Named {
  setName(name: string): unknown;
  setDescription(description: string): unknown;
  setDescriptionLocalizations(localizations: Localizations): unknown;
}

function localized(textOf: (t: Translator) => string): Localizations {
  return Object.fromEntries(
    Object.values(Locale).flatMap((locale) =>
      languageOf(locale) === "en" ? [] : [[locale, textOf(translatorIn(languageOf(locale)))]],
    ),
  );
}

export function named<Builder extends Named>(
  builder: Builder,
  name: string,
  about: MessageKey,
): Builder {
  builder.setName(name);
  builder.setDescription(en(about));
  builder.setDescriptionLocalizations(localized((t) => t(about)));
  return builder;
}

export function subcommand(name: string, about: MessageKey): SlashCommandSubcommandBuilder {
  return named(new SlashCommandSubcommandBuilder(), name, about);
}

/** One of an option's choices. */
export function choiceOf<Value>(
  value: Value,
  nameOf: (t: Translator) => string,
): { value: Value; name: string; name_localizations: Localizations } {
  return { value, name: nameOf(en), name_localizations: localized(nameOf) };
}
