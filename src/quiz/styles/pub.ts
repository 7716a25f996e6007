// Teams answer in private, may change their answer until the close, and go at the host's pace.

import * as z from "zod";
import type { Attempt, Game, QuestionRecord } from "../game.ts";
import { attemptsByEntrant, bySendingOrder, entrantIdOf } from "../records.ts";
import { teamFinder } from "../teams/teams.ts";
import { withAttempts } from "./classic.ts";
import type { Style } from "./style.ts";

/** The id of each entrant whose answer was cleared, and when. */
const State = z.object({ cleared: z.array(z.tuple([z.string(), z.number()])) }).optional();

const clearedIn = ({ state }: QuestionRecord): Map<string, number> =>
  new Map((state as z.infer<typeof State>)?.cleared);

/** Each entrant's last answer, of those whose sender is still with it. */
function lastAnswers(game: Game, record: QuestionRecord, answers: Attempt[]): Attempt[] {
  const [attempts, clearedAt, teamAt] = [
    attemptsByEntrant(record),
    clearedIn(record),
    teamFinder(game),
  ];
  for (const answer of answers) {
    const entrant = entrantIdOf(answer);
    const earlier = attempts.get(entrant);
    const isCleared =
      answer.at < (clearedAt.get(entrant) ?? 0) ||
      teamAt(answer.player.id, record.closesAt) !== answer.team;
    if (!isCleared && (!earlier || bySendingOrder(answer, earlier) > 0))
      attempts.set(entrant, answer);
  }
  return [...attempts.values()];
}

export const pub: Partial<Style> = {
  sets: {
    answers: "private",
    spelling: "forgiving",
    difficulty: 1,
    scoring: "simple",
    order: "file",
    pace: "host",
    teams: true,
  },
  State,

  tries: () => "changeable",
  take: (game, record, answers) => withAttempts(record, lastAnswers(game, record, answers)),
  withoutPlayer(record, playerId, at) {
    const own = record.attempts.find(({ player }) => player.id === playerId);
    if (!own) return record;
    return {
      ...record,
      attempts: record.attempts.filter((attempt) => attempt !== own),
      state: { cleared: [...clearedIn(record).set(entrantIdOf(own), at)] },
    };
  },

  closingTime: (_, { closesAt }) => closesAt,
  hostCallsEverything: true,
  showsEmptyClue: false,
  namedIds: (record) => [...clearedIn(record).keys()],
};
