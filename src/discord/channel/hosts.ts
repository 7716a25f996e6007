import type { Cancel, Clock } from "../../base/clock.ts";
import type { Trouble } from "../../live/channel.ts";
import { channelView } from "../../live/views.ts";
import type { Translator } from "../../locales/catalogues.ts";
import { isForgotten } from "../../quiz/people.ts";
import type { HostedGame } from "../../store/games.ts";
import type { Card } from "../cards/card.ts";
import { translatorFor } from "../cards/card.ts";
import { troubleCard } from "../cards/trouble.ts";
import type { Poster } from "./poster.ts";

/** An interaction can be followed up for 15 minutes. */
export const FOLLOW_UP_TIME = 14 * 60_000;

/** Adds a private message to an interaction's reply, or with `replaces` puts it in that reply's place. */
export type FollowUp = (card: Card, replaces: boolean) => Promise<unknown>;

/** Reaches a game's host privately: under their last command while Discord allows that, else by direct message. */
export class Hosts {
  private readonly lines = new Map<string, { t: Translator; followUp: FollowUp; cancel: Cancel }>();

  constructor(
    private readonly poster: Poster,
    private readonly clock: Clock,
  ) {}

  remember(gameId: string, t: Translator, followUp: FollowUp): void {
    this.forget(gameId);
    const cancel = this.clock.after(FOLLOW_UP_TIME, () => this.forget(gameId));
    this.lines.set(gameId, { t, followUp, cancel });
  }

  forget(gameId: string): void {
    this.lines.get(gameId)?.cancel();
    this.lines.delete(gameId);
  }

  async tell(hosted: HostedGame, trouble: Trouble): Promise<void> {
    const line = this.lines.get(hosted.id);
    const card = troubleCard(line?.t ?? translatorFor(hosted.game), channelView(hosted), trouble);
    const followUp = line?.followUp(card, trouble.type === "not-started");
    const isTold = await followUp?.then(
      () => true,
      () => false,
    );
    const { id } = hosted.game.host;
    if (!isTold && !isForgotten(id)) await this.poster.postDirectly(hosted.guildId, id, card);
  }
}
