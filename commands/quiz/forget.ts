import type { Subcommand } from "../../src/discord/interactions/command.ts";
import { subcommand } from "../../src/discord/interactions/naming.ts";
import { respond } from "../../src/discord/interactions/respond.ts";
import { confirmation } from "../components/confirm.ts";

export const forget: Subcommand = {
  data: subcommand("forget", "aboutForget"),

  execute: (slash) =>
    respond(slash, (t) => confirmation(t, t("confirmForget"), t("yesForget"), "forget")),

  components: {
    forget: (click, _, { erasures }) =>
      respond(click, async (t) => {
        await erasures.forgetPlayer(click.guildId, click.user.id);
        return t("forgotten");
      }),
  },
};
