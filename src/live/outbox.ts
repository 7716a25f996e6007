import { isBug } from "../base/errors.ts";
import { Queue } from "../base/queue.ts";
import { keepTrying } from "../base/retry.ts";
import type { Saying } from "../locales/saying.ts";
import type { Effect, GameEvent, Reply } from "../quiz/game.ts";
import { unheardReplies } from "../quiz/replies.ts";
import { GRACE } from "../quiz/timing.ts";
import type { HostedGame } from "../store/games.ts";
import type { Post } from "./channel.ts";
import { ChannelLost, MessageRefused, MINUTES_TO_MEND } from "./channel.ts";
import type { Edges } from "./edges.ts";
import { recountSince, unreadSince } from "./missed-replies.ts";

const MOOT_ONCE_OVER: Effect["type"][] = [
  "ask",
  "round",
  "paused",
  "resumed",
  "recovered",
  "request",
  "invitation",
  "poll",
];

/** A request to join is also on its team's card and on the desk, so a queue of them never holds up a question. */
const MOST_REQUESTS_AHEAD = 3;

function isMoot({ game, outbox }: HostedGame, effect: Effect): boolean {
  const { phase, closed, requests } = game;
  if (effect.type === "request") {
    const ahead = outbox.findIndex(({ type }) => ["round", "ask", "reveal"].includes(type));
    if (ahead > MOST_REQUESTS_AHEAD || requests?.[effect.place]?.isSettled) return true;
  }
  if (effect.type === "clue") return effect.index < closed.length;
  return phase.name === "over" && MOOT_ONCE_OVER.includes(effect.type);
}

/** What the outbox needs from the game whose effects it posts. */
export interface Sender {
  readonly hosted: HostedGame;
  now(): number;
  dispatch(event: GameEvent): Promise<unknown>;
  /** Takes the first effect off the saved list, posted or not, and moves the game's clock by `clockShift`. */
  markPosted(effect: Effect, post: Post | undefined, clockShift?: number): Promise<void>;
  /** Takes replies that were read back from the channel. */
  takeMissed(replies: Reply[]): Promise<void>;
  abandon(reason: Saying): Promise<void>;
}

/** Makes a game's requests to its channel, in turn, each until it succeeds or is refused for good. */
export class Outbox {
  /** How many chat messages this process has heard, and when the last was sent. */
  heard = 0;
  lastHeardAt: number | undefined;
  private readonly requests = new Queue();
  /** The number of the last post that may have reached the channel. */
  private lastTried = -1;
  private isRecounted = false;

  constructor(
    private readonly sender: Sender,
    private readonly edges: Edges,
    private readonly halted: AbortSignal,
  ) {}

  /** Resolves once the requests that are under way have ended. */
  settled(): Promise<void> {
    return this.requests.settled();
  }

  /** Posts the game's first unposted effect, if it has one by then. */
  postNext(): Promise<void> {
    return this.request(async () => {
      const [effect] = this.sender.hosted.outbox;
      if (!effect) return;
      if (isMoot(this.sender.hosted, effect)) return this.sender.markPosted(effect, undefined);
      if (effect.type === "finish" && !this.isRecounted) await this.recount();
      await this.post(effect);
    });
  }

  /** After a break: finds what was posted and replied meanwhile, and starts the time afresh. */
  catchUp(): Promise<void> {
    const { sender } = this;
    if (sender.hosted.outbox.length > 0) this.lastTried = sender.hosted.posts;
    return this.request(async () => {
      const { replies, card } = await this.readBack(unreadSince(sender.hosted.game));
      const [unposted] = sender.hosted.outbox;
      if (card && unposted?.type === "ask") await sender.markPosted(unposted, card);
      await sender.dispatch({ type: "recover", at: sender.now() });
      await sender.takeMissed(replies);
    });
  }

  private request(job: () => Promise<void>): Promise<void> {
    const { clock, log, channel } = this.edges;
    let lostAt: number | undefined;
    const onFailure = (error: unknown): void => {
      this.halted.throwIfAborted();
      log.warn({ err: error }, "A request for the game failed");
      if (!(error instanceof ChannelLost)) return;
      const { hosted } = this.sender;
      if (error.isDeleted || hosted.posts === 0) throw error;
      if (lostAt === undefined) channel.tellHost(hosted, { type: "held", reason: error.saying });
      lostAt ??= clock.now();
      if (clock.now() - lostAt > MINUTES_TO_MEND * 60_000) throw error;
    };
    return this.requests.run(async () => {
      this.halted.throwIfAborted();
      await keepTrying(clock, job, { onFailure, signal: this.halted }).catch((error: unknown) => {
        if (!(error instanceof ChannelLost)) throw error;
        return this.sender.abandon(error.saying);
      });
    });
  }

  /** Whether Discord will not have a card or the bot cannot make it, the night goes on. */
  private passOver(effect: Effect, error: unknown): undefined {
    if (!(error instanceof MessageRefused || isBug(error))) throw error;
    const { log, channel } = this.edges;
    log.error({ err: error, effect: effect.type }, "A card cannot be posted, and is left out");
    const reason: Saying = error instanceof MessageRefused ? error.saying : ["myFault"];
    channel.announce(this.sender.hosted, { type: "refused", effect });
    channel.tellHost(this.sender.hosted, { type: "refused", effect, reason });
    return undefined;
  }

  private async post(effect: Effect): Promise<void> {
    const { sender } = this;
    const { channel } = this.edges;
    // A second try may return the message of the first, whose stamp says nothing about now.
    const isFirstTry = sender.hosted.posts > this.lastTried;
    this.lastTried = sender.hosted.posts;
    const sentAt = sender.now();
    const post = await channel
      .post(sender.hosted, effect)
      .catch((error: unknown) => this.passOver(effect, error));
    if (!post) return sender.markPosted(effect, undefined);
    if (isFirstTry) {
      channel.expectEcho(post);
      return sender.markPosted(effect, post, clockError(post, sentAt, sender.now()));
    }
    await sender.markPosted(effect, effect.type === "ask" ? post : { ...post, at: sender.now() });
    // The question may have stood there for some time, or the channel been out of reach.
    if (effect.type === "ask" && sender.now() - post.at > GRACE)
      await sender.dispatch({ type: "recover", at: sender.now() });
  }

  /** Before the podium, looks for replies that Discord never delivered. */
  private async recount(): Promise<void> {
    try {
      const since = recountSince(this.sender.hosted.game, this.heard, this.lastHeardAt);
      await this.sender.takeMissed((await this.readBack(since)).replies);
      this.isRecounted = true;
    } catch (error) {
      this.halted.throwIfAborted();
      this.edges.log.warn({ err: error }, "Cannot read the channel back before the podium");
    }
  }

  private async readBack(since: number | undefined): Promise<{ replies: Reply[]; card?: Post }> {
    if (since === undefined) return { replies: [] };
    const { replies, card } = await this.edges.channel.readBack(this.sender.hosted.game, since);
    const { game, forgotAt } = this.sender.hosted;
    return { replies: unheardReplies(game, replies, forgotAt), card };
  }
}

/** A post is stamped between its request and its response. Outside that span, our clock is off. */
function clockError(post: Post, sentAt: number, answeredAt: number): number {
  return post.at - Math.min(Math.max(post.at, sentAt), answeredAt);
}
