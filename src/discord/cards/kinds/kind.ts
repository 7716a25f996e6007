import type { APIStringSelectComponent } from "discord.js";
import type { Row } from "../card.ts";

/** What a kind of question adds to the card that asks it. */
export interface KindCard {
  /** What stands below the question, in at most `room` characters. */
  body(room: number): string;
  /** Buttons that answer at once. Each calls `route` with its answer added. */
  controls?(...route: (string | number)[]): Row[];
  /** A menu whose picks are the answer. */
  menu?(id: string): APIStringSelectComponent;
  /** How many boxes its form has, if more than one. */
  boxes?: number;
}
