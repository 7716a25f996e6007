import { mediaIdentity } from "../quiz/media.ts";
import type { Question } from "../quiz/question.ts";
import { MARK, missedIndexes } from "../quiz/scorecards.ts";
import type { Turn } from "../quiz/solo.ts";
import { turnAt } from "../quiz/solo.ts";
import { standingOf } from "../quiz/standings.ts";
import type { Night } from "./night.ts";

export interface Drill {
  /** The night and place where the player last met it, such as `12-3`. */
  id: string;
  question: Question;
  difficulty: number;
}

export function turnOf({ question, difficulty }: Drill): Turn {
  return turnAt(question, { difficulty, spelling: "forgiving" }, question.question.length);
}

/**
 * The questions that a player missed when they last met them, newest night first.
 * `mastered` holds the ids of those that they have since had right in practice.
 */
export function drillsFor(
  playerId: string,
  nights: [Night, Question[]][],
  mastered: string[],
): Drill[] {
  const met = new Set<string>();
  const drills: Drill[] = [];
  for (const [{ number, table, difficulty }, questions] of nights) {
    const marks = standingOf(table, playerId)?.marks ?? "";
    const missed = new Set(missedIndexes(marks));
    for (const [index, question] of questions.slice(0, marks.length).entries()) {
      const identity = [question.question, mediaIdentity(question), question.answers[0]].join("\n");
      if (marks[index] === MARK.uncounted || met.has(identity)) continue;
      met.add(identity);
      const id = `${number}-${index}`;
      if (missed.has(index) && !mastered.includes(id)) drills.push({ id, question, difficulty });
    }
  }
  return drills;
}
