// A game is plain JSON. Each shape is a schema as well as a type, so the store can check it.
// Times are milliseconds on the front end's clock: in Discord, Discord's own.

import * as z from "zod";
import { DEFAULT_DIFFICULTY } from "./difficulty.ts";
import { Judged } from "./kinds/kind.ts";
import { Question } from "./question.ts";

/** `account` is kept only beside a name that a picture may have no font for. */
export const Person = z.object({
  id: z.string(),
  name: z.string(),
  account: z.string().optional(),
});
export type Person = z.infer<typeof Person>;

export const Style = z.enum(["classic", "race", "pub"]);
export type Style = z.infer<typeof Style>;

export const Settings = z.object({
  difficulty: z.number(),
  seconds: z.number(),
  gap: z.number(),
  answers: z.enum(["chat", "private"]),
  spelling: z.enum(["exact", "forgiving"]),
  scoring: z.enum(["simple", "speed"]),
  pace: z.enum(["timer", "host"]),
  teams: z.boolean(),
  /** When a team takes anyone unasked, unless its founder says otherwise. Never, if there is none. */
  openTeams: z.enum(["always", "before-play"]).optional(),
  /** Classic, if there is none. */
  style: Style.optional(),
  /** False keeps the night out of the league. */
  league: z.boolean().optional(),
  /** That of the cards. English, if there is none. */
  language: z.string().optional(),
});
export type Settings = z.infer<typeof Settings>;

export const DEFAULT_SETTINGS: Settings = {
  difficulty: DEFAULT_DIFFICULTY,
  seconds: 25,
  gap: 6,
  answers: "chat",
  spelling: "forgiving",
  scoring: "simple",
  pace: "timer",
  teams: false,
};

/** A player's time in a team, up to but not including `to`. */
export const Membership = Person.extend({
  from: z.number(),
  to: z.number().optional(),
  /** The id of whoever put them there from the desk. */
  movedBy: z.string().optional(),
  /** They did not leave by their own wish. */
  isRemoved: z.boolean().optional(),
  /** They had seen the answers when they joined. */
  hasKey: z.boolean().optional(),
  /** They left of their own accord when the team had answered or guessed, so that question is over for them. */
  leftSpent: z.boolean().optional(),
});
export type Membership = z.infer<typeof Membership>;

/** `members` has those who have left too, in the order of joining. */
export const Team = z.object({
  name: z.string(),
  members: z.array(Membership),
  isOpen: z.boolean().optional(),
});
export type Team = z.infer<typeof Team>;

/** A player asks a team, or a team invites a player. `team` is its id, and `index` that of the question then. */
export const JoinRequest = z.object({
  kind: z.enum(["request", "invitation"]),
  player: Person,
  team: z.string(),
  index: z.number(),
  isSettled: z.boolean(),
  isRefused: z.boolean().optional(),
});
export type JoinRequest = z.infer<typeof JoinRequest>;

/** Points given or taken by hand. `player` is set unless they go to a team. */
export const Award = z.object({
  id: z.string(),
  entrant: z.string(),
  player: Person.optional(),
  points: z.number(),
  reason: z.string(),
  by: Person,
  /** How many questions had closed. */
  after: z.number(),
  isTakenBack: z.boolean().optional(),
  /** The id of whoever took it back. */
  takenBackBy: z.string().optional(),
});
export type Award = z.infer<typeof Award>;

export const Attempt = Judged.extend({
  /** Of the message that carried it. Orders replies from the same millisecond. */
  id: z.string(),
  at: z.number(),
  player: Person,
  text: z.string(),
  /** The id of the player's team, if it answers for one. */
  team: z.string().optional(),
  /** Its sender was told that it counts, so no teammate's answer displaces it. */
  hasReceipt: z.boolean().optional(),
});
export type Attempt = z.infer<typeof Attempt>;

export const Verdict = z.enum(["accept", "refuse", "void", "restore"]);
export type Verdict = z.infer<typeof Verdict>;

/** Set where a ruling concerns one part of an answer. */
const Part = z.number().optional();
/** Set for a tie-break: the ids of the players or teams that may answer it. */
const Contenders = z.array(z.string()).optional();

/** All that happened to one question. Scores are derived from the records, never stored. */
export const QuestionRecord = z.object({
  clue: z.string().optional(),
  /** The clue's level, 1 to 5. */
  level: z.number(),
  openedAt: z.number(),
  /** The deadline while the question is open, and afterwards the moment it closed. */
  closesAt: z.number(),
  pauses: z.array(z.object({ from: z.number(), to: z.number() })),
  /** One at most for each player or team, but in a race one for each reply that was right. */
  attempts: z.array(Attempt),
  /** In order. `by` is a person's id, and `attempts` lists the ids of those ruled on. */
  rulings: z.array(
    z.object({ verdict: Verdict, by: z.string(), attempts: z.array(z.string()), part: Part }),
  ),
  contenders: Contenders,
  /** In a race: how often the clue has grown, and when the players saw that. */
  growth: z.object({ stage: z.number(), shownAt: z.array(z.number()) }).optional(),
  /** In a race: a player's or a team's id, and the ids of its wrong guesses. Once closed, only for those with none left. */
  misses: z.array(z.tuple([z.string(), z.array(z.string())])).optional(),
  /** In a race: the wrong guesses that came closest, for the host to review. They go when the game ends. */
  refused: z.array(Attempt).optional(),
  /** The id of each player or team whose answer was cleared, and when. */
  cleared: z.array(z.tuple([z.string(), z.number()])).optional(),
  /** In a game with teams, when the latest answer was sent, whether it counted or not. */
  lastReplyAt: z.number().optional(),
  /** The host is marking its answers, so the reveal waits for Next. */
  isHeld: z.boolean().optional(),
  /** The host has closed it, and it waits only for replies on their way. */
  isCalled: z.boolean().optional(),
  calledBy: Person.optional(),
  /** The game ended while this question was open. */
  isCutShort: z.boolean().optional(),
  /** It could not be shown, so nobody was asked it. */
  isSkipped: z.boolean().optional(),
});
export type QuestionRecord = z.infer<typeof QuestionRecord>;

export const Ending = z.enum([
  "finished",
  "stopped",
  "unanswered",
  "left-waiting",
  "channel-lost",
  "gave-way",
]);
export type Ending = z.infer<typeof Ending>;

const Phase = z.discriminatedUnion("name", [
  /** Before a question or the podium. `since` is null until the card that opens the gap exists. */
  z.object({
    name: z.literal("gap"),
    since: z.number().nullable(),
    hasBanner: z.boolean().optional(),
    /** Set once a tie-break's banner has named them. */
    contenders: Contenders,
  }),
  /** The question is on its way to the players, and its time has not started. */
  z.object({
    name: z.literal("asking"),
    since: z.number(),
    clue: z.string().optional(),
    level: z.number(),
    contenders: Contenders,
  }),
  z.object({ name: z.literal("open"), record: QuestionRecord }),
  z.object({ name: z.literal("over"), ending: Ending, at: z.number(), by: Person.optional() }),
]);

export const Game = z.object({
  /** The name of its file or pack. */
  title: z.string(),
  /** What the cards call it, if the host or the file has said. */
  billing: z.string().optional(),
  host: Person,
  /** The ids of those who have seen the answers, by attaching or saving the file. */
  suppliers: z.array(z.string()),
  seed: z.number(),
  /** It has one player, so no answer wins for being the best. */
  isSolo: z.boolean().optional(),
  settings: Settings,
  questions: z.array(Question),
  /** A record for each closed question. Its length is the index of the current question. */
  closed: z.array(QuestionRecord),
  phase: Phase,
  pausedAt: z.number().nullable(),
  teams: z.array(Team),
  requests: z.array(JoinRequest).optional(),
  awards: z.array(Award).optional(),
  /** In a race, those who have guessed wrong, and on which question first, so that they are on the table too. */
  guessers: z
    .array(z.object({ player: Person, team: z.string().optional(), index: z.number() }))
    .optional(),
  coHosts: z.array(Person).optional(),
  /** Those who have looked at a key or at answers early, and are out of the scoring. */
  lookers: z.array(Person).optional(),
  /**
   * The ids of those who have moved a player, paused a question, or cut it or the night short. Nobody can say
   * how it would have gone otherwise, so they cannot win it in the league.
   */
  steeredBy: z.array(z.string()).optional(),
  /** It is in the league already, and a later ruling does not ask again whether enough people played. */
  isInLeague: z.boolean().optional(),
  /** Set for a quick game, which its players may end: the ids of those who have played, and of those who want that. */
  poll: z.object({ players: z.array(z.string()), votes: z.array(z.string()) }).optional(),
});
export type Game = z.infer<typeof Game>;

/** Something to show the players. Each front end words it. */
export const Effect = z.discriminatedUnion("type", [
  z.object({ type: z.literal("intro") }),
  /** The question at `index` starts a round. */
  z.object({ type: z.literal("round"), index: z.number() }),
  z.object({ type: z.literal("ask"), index: z.number() }),
  z.object({ type: z.literal("clue"), index: z.number() }),
  z.object({ type: z.literal("reveal"), index: z.number() }),
  /** These two name their place in the game's list. */
  z.object({ type: z.literal("request"), place: z.number() }),
  z.object({ type: z.literal("award"), place: z.number(), takenBackBy: Person.optional() }),
  /** Requests to join, by their places, that were decided from the desk. */
  z.object({ type: z.literal("settled"), places: z.array(z.number()), by: Person }),
  z.object({
    type: z.literal("invitation"),
    team: z.string(),
    people: z.array(Person),
    by: Person,
  }),
  z.object({ type: z.enum(["moved", "removed"]), player: Person, team: z.string(), by: Person }),
  z.object({ type: z.literal("co-host"), person: Person, isOne: z.boolean(), by: Person }),
  z.object({ type: z.literal("looked"), by: Person }),
  z.object({ type: z.literal("poll"), by: Person }),
  z.object({ type: z.enum(["paused", "resumed"]), by: Person }),
  z.object({ type: z.literal("recovered") }),
  /** `text` and `size` describe the group of answers that it concerns, if any. */
  z.object({
    type: z.literal("ruling"),
    index: z.number(),
    verdict: Verdict,
    by: Person,
    text: z.string(),
    size: z.number(),
    part: Part,
  }),
  z.object({ type: z.literal("finish") }),
]);
export type Effect = z.infer<typeof Effect>;

export interface Reply extends Pick<Attempt, "id" | "at" | "player" | "text"> {
  /** Chat may be mere talk; anything else is meant as an answer. */
  via: "chat" | "prompt";
  /** The question that its button or form belongs to. */
  index?: number;
}

export interface Join {
  player: Person;
  /** Its name. */
  team: string;
  at: number;
}

export interface RulingRequest {
  index: number;
  verdict: Verdict;
  by: Person;
  /** Any attempt of the group to accept or refuse. */
  attemptId?: string;
  part?: number;
}

interface Act {
  by: Person;
  at: number;
}

/** What a host does by hand. */
export type DeskEvent = Act &
  (
    | { type: "award"; award: Omit<Award, "after" | "by"> }
    | { type: "take-back"; id: string }
    | { type: "look" }
    | { type: "co-host"; person: Person; isOne: boolean }
    /** With no `team`, the player is taken out of theirs. */
    | { type: "move"; player: Person; team?: string }
  );

/** What a member does about their team. A host settles requests too. */
export type TeamEvent = Act &
  (
    | { type: "settle"; places: number[]; isLetIn: boolean }
    | { type: "leave" }
    | { type: "invite"; people: Person[] }
    | { type: "open-team"; isOpen: boolean }
    | { type: "remove"; playerId: string }
  );

export type GameEvent =
  | DeskEvent
  | TeamEvent
  /** `from` is the moment of the game that it was meant for. */
  | ({ type: "next"; from?: string } & Act)
  | ({ type: "vote" | "pause" | "resume" } & Act)
  | { type: "posted" | "refused"; effect: Effect; at: number }
  | { type: "replies"; replies: Reply[] }
  | { type: "tick" | "recover"; at: number }
  | { type: "joins"; joins: Join[] }
  | ({ type: "ruling" } & RulingRequest)
  | { type: "end"; ending: Ending; at: number; by?: Person };

export interface Step {
  game: Game;
  effects: Effect[];
}
