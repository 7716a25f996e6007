// What a running game has yet to reveal stays secret in its whole server.

import type { Game } from "./game.ts";
import { mediaIdentity } from "./media.ts";
import type { Question } from "./question.ts";
import { isRevealed } from "./records.ts";

export type IsSecret = (question: Question) => boolean;

/** The same question has these in any file or pack. */
function identitiesOf(question: Question): string[] {
  const words = `${question.question}${question.answers[0]}`.toLowerCase();
  const written = words.replace(/[\s\p{P}]/gu, "") + mediaIdentity(question);
  return question.fact ? [written, question.fact] : [written];
}

/** What these games keep from a member, or with none from everyone. A game keeps nothing from those who hold its key. */
export function secretsOf(games: Game[], memberId = ""): IsSecret {
  const secrets = new Set(
    games
      .filter(({ phase, keyHolders }) => phase.name !== "over" && !keyHolders.includes(memberId))
      .flatMap(({ questions, records }) => {
        const revealed = new Set(records.filter(isRevealed).map(({ index }) => index));
        return questions.filter((_, index) => !revealed.has(index));
      })
      .flatMap(identitiesOf),
  );
  return (question) => secrets.size > 0 && identitiesOf(question).some((one) => secrets.has(one));
}
