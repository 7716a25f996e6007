import type { Saying } from "../locales/saying.ts";
import { Complaint } from "../locales/saying.ts";
import type { Effect, Game, Reply } from "../quiz/game.ts";
import type { HostedGame } from "../store/games.ts";

export interface Post {
  id: string;
  at: number;
}

/** Discord refuses this one message, and would again. The error's message says why. */
export class MessageRefused extends Complaint {}

/** The channel is gone, or the bot may not post there. The error's message has the remedy. */
export class ChannelLost extends Complaint {
  constructor(
    saying: Saying,
    readonly isDeleted = false,
  ) {
    super(...saying);
  }
}

/** A game that cannot post is held this long, for someone to mend the permissions. */
export const MINUTES_TO_MEND = 2;

/** What the players are told outside the game's own cards. */
export type Announcement =
  { type: "cannot-save" | "no-chat" | "no-role" } | { type: "refused"; effect: Effect };

/** What the host alone is told. */
export type Trouble =
  | { type: "not-started" | "held" | "ended"; reason: Saying }
  | { type: "refused"; effect: Effect; reason: Saying }
  | { type: "no-picture"; index: number }
  | { type: "bug" | "gave-way" };

/** What a running game needs from the channel it is played in. */
export interface Channel {
  /** Posting the same effect of the same game twice in short order gives the same message. */
  post(hosted: HostedGame, effect: Effect): Promise<Post>;
  /** A new post comes back on the gateway, unless that has gone quiet. */
  expectEcho(post: Post): void;
  /** The unedited replies since a moment, and the current question's card if it is among them. */
  readBack(game: Game, since: number): Promise<{ replies: Reply[]; card?: Post }>;
  /** Brings the latest question's card up to date, when there is room for it. */
  refresh(hosted: HostedGame, before: HostedGame): void;
  announce(hosted: HostedGame, announcement: Announcement): void;
  tellHost(hosted: HostedGame, trouble: Trouble): void;
}
