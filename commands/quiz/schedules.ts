import { bold } from "../../src/discord/cards/markdown.ts";
import { schedulesCard, scheduleTitle } from "../../src/discord/cards/schedules.ts";
import type { Subcommand } from "../../src/discord/interactions/command.ts";
import { requireControl } from "../../src/discord/interactions/member-rights.ts";
import { subcommand } from "../../src/discord/interactions/naming.ts";
import { picked, respond, respondWithPage } from "../../src/discord/interactions/respond.ts";
import { changeSchedule, readSchedules } from "../../src/store/schedules.ts";

export const schedules: Subcommand = {
  data: subcommand("schedules", "aboutSchedules"),

  execute: (slash, app) =>
    respondWithPage(slash, app, async (guild, t) => schedulesCard(t, await readSchedules(guild))),

  components: {
    unschedule: (click, _, app) =>
      respond(click, async (t) => {
        const { store, scheduler, log } = app;
        const schedule = await store.transact(click.guildId, async (guild) => {
          const found = (await readSchedules(guild)).find(({ id }) => id === picked(click));
          if (!found) return undefined;
          await requireControl(click, found, app);
          await changeSchedule(guild, found.id);
          return found;
        });
        if (schedule)
          scheduler
            .notify(click.guildId, schedule, { type: "cancelled" })
            .catch((error: unknown) => log.warn({ err: error }, "Cannot announce a cancellation"));
        const outcome = schedule
          ? t("cancelledQuiz", { quiz: bold(scheduleTitle(schedule), 100) })
          : t("scheduleIsGone");
        return schedulesCard(t, await store.transact(click.guildId, readSchedules), outcome);
      }),
  },
};
