import { IANAZone } from "luxon";
import type { Subcommand } from "../../src/discord/interactions/command.ts";
import { named, subcommand } from "../../src/discord/interactions/naming.ts";
import { offer } from "../../src/discord/interactions/respond.ts";
import { LocalizedError } from "../../src/locales/errors.ts";
import { changeSettings } from "../options/settings.ts";

/** Intl lists these places under their old names alone. */
const RENAMED = [
  "America/Nuuk",
  "Asia/Ho_Chi_Minh",
  "Asia/Kathmandu",
  "Asia/Kolkata",
  "Asia/Yangon",
  "Europe/Kyiv",
];
const ZONES = [...new Set(["UTC", ...Intl.supportedValuesOf("timeZone"), ...RENAMED])];

function parseZone(typed: string): string {
  const name = typed.trim().replaceAll(" ", "_");
  // An abbreviation such as BST names several zones, and follows no daylight saving.
  if (!IANAZone.isValidZone(name) || !/\/|^(utc|gmt)$/i.test(name)) {
    throw new LocalizedError("noSuchZone", { typed });
  }
  return ZONES.find((zone) => zone.toLowerCase() === name.toLowerCase()) ?? name;
}

export const timezone: Subcommand = {
  data: subcommand("timezone", "aboutTimezone").addStringOption((option) =>
    named(option, "zone", "aboutZone").setRequired(true).setMaxLength(100).setAutocomplete(true),
  ),
  execute: (slash, app) =>
    changeSettings(slash, app, () => ({ zone: parseZone(slash.options.getString("zone", true)) })),
  async autocomplete(interaction) {
    const typed = interaction.options.getFocused().toLowerCase().replaceAll(" ", "_");
    const zones = ZONES.filter((zone) => zone.toLowerCase().includes(typed));
    await offer(interaction, zones);
  },
};
