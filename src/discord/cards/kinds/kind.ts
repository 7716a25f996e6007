import type { APIStringSelectComponent } from "discord.js";
import type { Attempt } from "../../../quiz/game.ts";
import type { Marked } from "../../../quiz/marking.ts";
import type { Row } from "../card.ts";

/** Lists the players or teams behind some attempts, in at most `room` characters. */
export type Names = (attempts: Attempt[], room: number) => string;

/** What a kind of question adds to the cards. */
export interface KindCard {
  /** What stands below the question, in at most `room` characters. */
  body(clue: string | undefined, room: number): string;
  /** Buttons that answer at once. Each calls `route` with its answer added. */
  controls?(...route: (string | number)[]): Row[];
  /** A menu whose picks are the answer. */
  menu?(id: string): APIStringSelectComponent;
  /** How many boxes its form has, if more than one. */
  boxes?: number;
  /** What the reveal says was earned, where a list of those who had it is not enough. */
  earned?(marked: Marked[], names: Names, room: number): string;
}
