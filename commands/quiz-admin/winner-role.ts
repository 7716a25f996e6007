import { PermissionFlagsBits as Permission, PermissionsBitField } from "discord.js";
import { lines } from "../../src/discord/cards/card.ts";
import { configCard } from "../../src/discord/cards/config.ts";
import type { Slash, Subcommand } from "../../src/discord/interactions/command.ts";
import { respond } from "../../src/discord/interactions/respond.ts";
import { LocalizedError } from "../../src/locales/errors.ts";
import { updateConfig } from "../../src/store/config.ts";
import { chosenRoleId, roleCommand } from "../options/settings.ts";

const POWERS = [
  Permission.Administrator,
  Permission.ManageGuild,
  Permission.ManageRoles,
  Permission.ManageChannels,
  Permission.ManageWebhooks,
  Permission.ManageMessages,
  Permission.KickMembers,
  Permission.BanMembers,
  Permission.ModerateMembers,
];

/** Anyone can win a quiz, so the prize must not be the run of the server. */
function requireHarmless({ options }: Slash): void {
  const permissions = options.getRole("role")?.permissions ?? "0";
  if (new PermissionsBitField(permissions as `${bigint}`).any(POWERS))
    throw new LocalizedError("roleTooPowerful");
}

function mayGive({ guild, appPermissions }: Slash, roleId: string): boolean {
  return (
    appPermissions.has(Permission.ManageRoles) && guild?.roles.cache.get(roleId)?.managed !== true
  );
}

export const winnerRole: Subcommand = {
  data: roleCommand("winner-role", "aboutWinnerRole"),
  execute: (slash, app) =>
    respond(slash, async (t) => {
      const winnerRoleId = chosenRoleId(slash);
      requireHarmless(slash);
      const config = await app.store.transact(slash.guildId, (guild) =>
        updateConfig(guild, () => ({ winnerRoleId })),
      );
      const isPassed =
        (await app.winnerRole.pass(slash.guildId)) &&
        (!winnerRoleId || mayGive(slash, winnerRoleId));
      return configCard(t, config, lines(t("saved"), !isPassed && t("cannotPassRole")));
    }),
};
