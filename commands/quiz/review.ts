import { reviewCard } from "../../src/discord/cards/review.ts";
import type { App, Request, Slash, Subcommand } from "../../src/discord/interactions/command.ts";
import { controlsAll, requireControl } from "../../src/discord/interactions/member-rights.ts";
import { named, subcommand } from "../../src/discord/interactions/naming.ts";
import { personOf, picked, respond } from "../../src/discord/interactions/respond.ts";
import { requireNoSecret } from "../../src/discord/interactions/secrets.ts";
import { deskView } from "../../src/live/views.ts";
import { LocalizedError } from "../../src/locales/errors.ts";
import { Verdict } from "../../src/quiz/game.ts";
import { doneRecords } from "../../src/quiz/records.ts";
import { readConfig } from "../../src/store/config.ts";
import type { HostedGame } from "../../src/store/games.ts";
import { findRecentNight, requireNight } from "../../src/store/nights.ts";

/** The night that is named, else this channel's game, else the asker's latest night. */
async function gameIdFor(slash: Slash, { games, store }: App): Promise<string> {
  await games.resume(slash.guildId);
  const number = slash.options.getInteger("night");
  const running = games.in(slash.channelId);
  if (running && number === null) return running.hosted.id;
  const night = await store.browse(slash.guildId, slash.user.id, async (guild) => {
    if (number !== null) return requireNight(guild, number);
    const mayReviewAny = controlsAll(slash, await readConfig(guild));
    return findRecentNight(guild, ({ host }) => mayReviewAny || host.id === slash.user.id);
  });
  if (!night) throw new LocalizedError("nothingOfYoursToReview");
  return night.gameId;
}

const lastDone = ({ game }: HostedGame): number => doneRecords(game).at(-1)?.index ?? -1;

/** The game, if the asker may review its question at `index`, or else the last that closed. */
async function controlledGame(
  request: Request,
  gameId: string,
  app: App,
  index?: number,
): Promise<HostedGame> {
  const hosted = await app.games.read(request.guildId, gameId);
  const { game } = hosted;
  await requireControl(request, game, app);
  const question = game.questions[index ?? lastDone(hosted)];
  if (question && game.phase.name === "over") await requireNoSecret(request, [question], app);
  return hosted;
}

export const review: Subcommand = {
  data: subcommand("review", "aboutReview")
    .addIntegerOption((option) => named(option, "question", "aboutQuestionToReview").setMinValue(1))
    .addIntegerOption((option) => named(option, "night", "aboutNightToReview").setMinValue(1)),

  execute: (slash, app) =>
    respond(slash, async (t) => {
      const number = slash.options.getInteger("question");
      const index = number === null ? undefined : number - 1;
      const hosted = await controlledGame(slash, await gameIdFor(slash, app), app, index);
      return reviewCard(t, deskView(hosted, slash.user.id), index ?? lastDone(hosted), 0);
    }),

  components: {
    review: (click, [gameId = "", shown, page], app) =>
      respond(click, async (t) => {
        const index = Number(picked(click) ?? shown);
        const hosted = await controlledGame(click, gameId, app, index);
        return reviewCard(t, deskView(hosted, click.user.id), index, Number(page));
      }),

    rule: (click, [gameId = "", index, page, ...rest], app) =>
      respond(click, async (t) => {
        const [verdict, attemptId, part] = picked(click)?.split(":") ?? rest;
        await controlledGame(click, gameId, app, Number(index));
        const ruling = {
          index: Number(index),
          verdict: Verdict.parse(verdict),
          by: personOf(click),
          attemptId,
          part: part === undefined ? undefined : Number(part),
        };
        const hosted = await app.games.rule(click.guildId, gameId, ruling);
        return reviewCard(t, deskView(hosted, click.user.id), ruling.index, Number(page));
      }),
  },
};
