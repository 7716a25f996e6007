// A start that waits for its host to say what becomes of the questions that were skipped or doubted.

import { ButtonStyle } from "discord.js";
import { button, type Card, customId, lines, row } from "../../src/discord/cards/card.ts";
import { problemList } from "../../src/discord/cards/check.ts";
import type { App, Component, Request } from "../../src/discord/interactions/command.ts";
import { keepLineToHost, respond, translatorOf } from "../../src/discord/interactions/respond.ts";
import { amissIn } from "../../src/formats/reading.ts";
import { LocalizedError } from "../../src/locales/errors.ts";
import { configForHosting } from "../options/launch.ts";
import { begin, type Plan } from "../options/plan.ts";
import { tidyCopyCard } from "./tidy-copy.ts";

const MOST_AMISS = 1 / 5;
/** As long as Discord lets the bot use the card. */
const LIFETIME = 15 * 60_000;
/** Each holds a whole quiz in memory. */
const MOST_WAITING = 50;

/** By server and member, so that a member's new start takes the place of their last. */
const waiting = new Map<string, { id: string; plan: Plan }>();
const keyOf = ({ guildId, user }: Request): string => `${guildId} ${user.id}`;

/** A game on a timer can do without a few questions. Only someone who holds the key can judge a doubt. */
export function needsHostsWord({ quiz, options }: Plan, askerId: string): boolean {
  const { share } = amissIn(quiz);
  return quiz.keyHolders.includes(askerId) && share > (options.pace === "timer" ? MOST_AMISS : 0);
}

export async function askHost(request: Request, plan: Plan, app: App): Promise<Card> {
  const t = translatorOf(request);
  const [key, { id }, { quiz }] = [keyOf(request), request, plan];
  const forget = (): boolean => waiting.get(key)?.id === id && waiting.delete(key);
  waiting.delete(key);
  waiting.set(key, { id, plan });
  for (const oldest of [...waiting.keys()].slice(0, -MOST_WAITING)) waiting.delete(oldest);
  setTimeout(forget, LIFETIME).unref();

  const copy = await tidyCopyCard(request, quiz, app).catch((error: unknown): Card => {
    app.log.warn({ err: error, guildId: request.guildId }, "Cannot make a tidy copy");
    return { content: t("noTidyCopy") };
  });
  const { skipped, doubted } = amissIn(quiz);
  const sure = quiz.questions.length - doubted;
  return {
    ...copy,
    content: lines(
      t("waitsForYourWord", { sure, doubted, skipped }),
      problemList(t, quiz, 1200),
      "",
      copy.content,
    ),
    components: [
      row(
        ...(sure > 0
          ? [button(t("startWithoutThem"), customId("begin", id), ButtonStyle.Primary)]
          : []),
        ...(doubted > 0 ? [button(t("playAsRead"), customId("begin", id, "as-read"))] : []),
      ),
    ],
  };
}

export const beginWaiting: Component = async (click, [id, asRead], app) => {
  const replied = respond(click, async () => {
    const kept = waiting.get(keyOf(click));
    if (!kept || kept.id !== id) throw new LocalizedError("startHasLapsed");
    // Taken first, so that two presses start one game.
    waiting.delete(keyOf(click));
    const options = { ...kept.plan.options, playsDoubted: asRead ? true : undefined };
    try {
      await configForHosting(click, app);
      return await begin(click, { ...kept.plan, options }, app);
    } catch (error) {
      if (!waiting.has(keyOf(click))) waiting.set(keyOf(click), kept);
      throw error;
    }
  });
  keepLineToHost(click, click.id, replied, app);
  await replied;
};
