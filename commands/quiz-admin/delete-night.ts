import { lines } from "../../src/discord/cards/card.ts";
import { bold, moment } from "../../src/discord/cards/markdown.ts";
import type { Subcommand } from "../../src/discord/interactions/command.ts";
import { named, subcommand } from "../../src/discord/interactions/naming.ts";
import { respond, respondFromStore } from "../../src/discord/interactions/respond.ts";
import { LocalizedError } from "../../src/locales/errors.ts";
import { titleOf } from "../../src/quiz/title.ts";
import { deleteNight, requireNight } from "../../src/store/nights.ts";
import { confirmation } from "../components/confirm.ts";

export const removeNight: Subcommand = {
  data: subcommand("delete-night", "aboutDeleteNight").addIntegerOption((option) =>
    named(option, "night", "aboutNightToDelete").setRequired(true).setMinValue(1),
  ),

  execute: (slash, app) =>
    respondFromStore(slash, app, async (guild, t) => {
      const { number, gameId, quiz, title, endedAt } = await requireNight(
        guild,
        slash.options.getInteger("night", true),
      );
      const question = t("confirmDeleteNight", {
        number,
        quiz: bold(titleOf(quiz, title), 100),
        when: moment(endedAt, "F"),
      });
      return confirmation(t, question, t("yesDelete"), "delete-night", number, gameId);
    }),

  components: {
    "delete-night": (click, [number, gameId], app) =>
      respond(click, async (t) => {
        await app.store.transact(click.guildId, async (guild) => {
          const night = await requireNight(guild, Number(number));
          // Numbers start again after the guild's data is erased.
          if (night.gameId !== gameId) throw new LocalizedError("nightIsGone");
          await deleteNight(guild, night);
        });
        return lines(
          t("nightIsDeleted", { number: Number(number) }),
          !(await app.winnerRole.pass(click.guildId)) && t("cannotPassRole"),
        );
      }),
  },
};
