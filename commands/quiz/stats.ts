import type { Card } from "../../src/discord/cards/card.ts";
import { statsCard } from "../../src/discord/cards/stats.ts";
import type { App, Request, Subcommand } from "../../src/discord/interactions/command.ts";
import { named, subcommand } from "../../src/discord/interactions/naming.ts";
import { respond } from "../../src/discord/interactions/respond.ts";
import { playersOf } from "../../src/league/credits.ts";
import type { Night } from "../../src/league/night.ts";
import { seenBy } from "../../src/league/night.ts";
import { statsOf } from "../../src/league/stats.ts";
import type { Translator } from "../../src/locales/catalogues.ts";
import { eachNight } from "../../src/store/nights.ts";
import { nightsOf } from "../../src/store/players.ts";
import { share } from "../components/share.ts";

function statsFor(
  t: Translator,
  request: Request,
  { id, displayName }: { id: string; displayName: string },
  { store }: App,
): Promise<Card> {
  return store.browse(request.guildId, request.user.id, async (guild) => {
    const nights: Night[] = [];
    for await (const night of eachNight(guild, await nightsOf(guild, id, "played")))
      nights.push(seenBy(night, id));
    const name =
      playersOf(nights[0]?.table ?? []).find((player) => player.id === id)?.name ?? displayName;
    return statsCard(t, { id, name }, statsOf(id, nights));
  });
}

export const stats: Subcommand = {
  data: subcommand("stats", "aboutStats").addUserOption((option) =>
    named(option, "player", "aboutWhoseStats"),
  ),

  execute: (slash, app) =>
    respond(slash, (t) => statsFor(t, slash, slash.options.getUser("player") ?? slash.user, app)),
  components: {
    "share-stats": (click, [id = ""], app) =>
      share(click, app, (t) => statsFor(t, click, { id, displayName: "" }, app)),
  },
};
