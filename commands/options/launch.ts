// What every way of starting a game has in common.

import type { Card } from "../../src/discord/cards/card.ts";
import { requireChannelPermissions } from "../../src/discord/interactions/bot-permissions.ts";
import type { App, Request } from "../../src/discord/interactions/command.ts";
import { isManager, requireMayHost } from "../../src/discord/interactions/member-rights.ts";
import { personOf } from "../../src/discord/interactions/respond.ts";
import { prepareGame } from "../../src/live/prepare.ts";
import { languageOf, type Translator } from "../../src/locales/catalogues.ts";
import { LocalizedError } from "../../src/locales/errors.ts";
import type { Game } from "../../src/quiz/game.ts";
import type { GameOptions } from "../../src/quiz/options.ts";
import { readStaleness } from "../../src/store/asked.ts";
import type { Config } from "../../src/store/config.ts";
import { readConfig } from "../../src/store/config.ts";
import type { SuppliedQuiz } from "../../src/store/packs.ts";
import { requireHostsShare } from "../../src/store/quota.ts";

export function notHereCard(t: Translator, { inviteLink }: App): Card {
  return {
    content: t("notInvited", { link: inviteLink }),
  };
}

/** The server's settings, once it is clear that the asker and the bot may host here. */
export async function configForHosting(request: Request, { store }: App): Promise<Config> {
  const config = await store.inspect(request.guildId, readConfig);
  requireMayHost(request, config);
  requireChannelPermissions(request);
  return config;
}

export function defaultsFor(
  { guildLocale }: Request,
  { defaults, language }: Config,
): Partial<GameOptions> {
  return { ...defaults, language, locale: languageOf(guildLocale) };
}

/** Starts a game in the request's channel, under the request's id. */
export async function launch(
  request: Request,
  quiz: SuppliedQuiz,
  options: GameOptions,
  { store, games }: App,
  isQuick = false,
): Promise<Game> {
  const { id, guildId } = request;
  const staleness = await store.inspect(guildId, readStaleness);
  // Nothing is awaited from here to the start, so two games cannot draw the same question.
  const isSecret = games.secretsIn(guildId);
  const first = prepareGame(quiz, personOf(request), options, { staleness, isSecret, isQuick });
  const own = games.of(guildId).filter(({ game }) => game.host.id === request.user.id);
  if (!isManager(request)) requireHostsShare([first, ...own].map(({ game }) => game));
  await games.start(
    { id, guildId, channelId: request.channelId ?? "" },
    first,
    async (guild) => {
      if (!(await quiz.isStillThere(guild)))
        throw new LocalizedError("quizJustChanged", { quiz: quiz.name });
    },
    quiz.media,
  );
  return first.game;
}
