import type { Subcommand } from "../../src/discord/interactions/command.ts";
import { subcommand } from "../../src/discord/interactions/naming.ts";
import { respond } from "../../src/discord/interactions/respond.ts";
import { confirmation } from "../components/confirm.ts";

export const erase: Subcommand = {
  data: subcommand("erase", "aboutErase"),

  execute: (slash) =>
    respond(slash, (t) => confirmation(t, t("confirmErase"), t("yesErase"), "erase")),

  components: {
    erase: (click, _, { erasures }) =>
      respond(click, async (t) => {
        await erasures.eraseGuild(click.guildId);
        return t("erased");
      }),
  },
};
