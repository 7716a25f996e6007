import type { Translator } from "../../../locales/catalogues.ts";
import type { Question } from "../../../quiz/question.ts";
import { entrantIdOf } from "../../../quiz/records.ts";
import type { RaceFacts } from "../../../quiz/styles/race.ts";
import { GUESSES } from "../../../quiz/styles/race-guesses.ts";
import type { Answer, KeyView, QuestionView } from "../../../quiz/view/question-view.ts";
import { dotted, lines } from "../card.ts";
import { bold, FEW_NAMES, fit } from "../markdown.ts";
import { nameList } from "../table.ts";
import { classicCards, type StyleCards } from "./classic.ts";

/** The guess that was closest, or the parts that this answer was the first to name. */
function takenBy(question: Question, answer: Answer, takers: Answer[]): string | false {
  if (question.kind !== "parts") return question.kind === "nearest" && answer.attempt.text;
  const isFirst = (part: number): boolean =>
    takers.find(({ found }) => found.includes(part)) === answer;
  return answer.found
    .flatMap((part) => (isFirst(part) && question.parts[part]?.[0]) || [])
    .join(", ");
}

function whoTookIt(
  t: Translator,
  { contenders }: QuestionView,
  key: KeyView,
  room: number,
): string {
  const answers = key.answers();
  const takers = answers.filter(({ share }) => share > 0);
  const line = (answer: Answer): string => {
    const taken = takenBy(key.question, answer, takers);
    return dotted(
      t("tookIt", { name: bold(answer.name), seconds: Math.round(answer.time / 100) / 10 }),
      taken && bold(taken, 60),
      !contenders && t("countPoints", { count: answer.points }),
    );
  };
  const beaten = new Map(
    answers.flatMap(({ attempt, name, isBeaten }) =>
      isBeaten ? [[entrantIdOf(attempt), name]] : [],
    ),
  );
  for (const { attempt } of takers) beaten.delete(entrantIdOf(attempt));
  const later = nameList(t, [...beaten.values()], room / 3, FEW_NAMES);
  return lines(
    fit(takers, line, "\n", room - later.length - 50) || t("nobodyHadIt"),
    later !== "" && t("rightButLater", { names: later }),
  );
}

export const raceCards: Partial<StyleCards> = {
  about: (t) => t("aboutRaceStyle"),
  whatCounts: (t) => t("firstRightTakesIt", { guesses: GUESSES }),
  tip: (t) => t("clueGrows"),
  stakes: (t, shown) => [
    ...(shown.worth === undefined
      ? classicCards.stakes(t, shown)
      : [t("worth", { points: shown.worth })]),
    shown.tries === 1 ? t("oneGuessEach") : t("guessesEach", { guesses: shown.tries }),
  ],
  progress(t, shown, room) {
    if (shown.tries === 1) return classicCards.progress(t, shown, room);
    const parts = fit((shown.facts as RaceFacts).taken, (part) => bold(part, 40), ", ", room - 40);
    return parts ? t("taken", { parts }) : undefined;
  },
  earned: whoTookIt,
};
