import { PermissionFlagsBits } from "discord.js";
import { UserError } from "../../src/base/errors.ts";
import type { Card } from "../../src/discord/cards/card.ts";
import { bold } from "../../src/discord/cards/markdown.ts";
import type { App, Click } from "../../src/discord/interactions/command.ts";
import { personOf, publicMessages, respond } from "../../src/discord/interactions/respond.ts";
import type { Translator } from "../../src/locales/catalogues.ts";
import { LocalizedError } from "../../src/locales/errors.ts";

/** Posts a private page in its channel, with no buttons and under the name of whoever asked. */
export function share(
  click: Click,
  app: App,
  pageOf: (t: Translator) => Promise<Card>,
): Promise<void> {
  const { games, poster } = app;
  return respond(click, async (t) => {
    const channelId = click.channelId ?? "";
    const mayWrite = click.channel?.isThread()
      ? PermissionFlagsBits.SendMessagesInThreads
      : PermissionFlagsBits.SendMessages;
    if (!click.memberPermissions.has(mayWrite)) throw new LocalizedError("mayNotShare");
    // It would hold up the game's own cards, of which a channel takes only so many at a time.
    if (games.isTaken(channelId)) throw new LocalizedError("noSharingInGame");
    const forAll = await publicMessages(click, app);
    const card = {
      ...(await pageOf(forAll)),
      content: forAll("postedFor", { name: bold(personOf(click).name) }),
      components: [],
    };
    // With the page's id as its nonce, a double press gives one post.
    await poster
      .post({ guildId: click.guildId, channelId }, card, { nonce: click.message?.id })
      .catch((error: unknown) => {
        throw error instanceof UserError ? error : new LocalizedError("postNotTaken");
      });
    return t("posted");
  });
}
