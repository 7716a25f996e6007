import { ButtonStyle } from "discord.js";
import { button, type Card, customId, row } from "../../src/discord/cards/card.ts";
import type { Component } from "../../src/discord/interactions/command.ts";
import { respond } from "../../src/discord/interactions/respond.ts";
import type { Translator } from "../../src/locales/catalogues.ts";

/** Asks before something that cannot be undone. Yes calls `route`. */
export function confirmation(
  t: Translator,
  question: string,
  yes: string,
  ...route: (string | number)[]
): Card {
  return {
    content: question,
    components: [
      row(button(yes, customId(...route), ButtonStyle.Danger), button(t("cancel"), "cancel")),
    ],
  };
}

export const cancel: Component = (click) => respond(click, (t) => t("cancelled"));
