import type { Translator } from "../../../locales/catalogues.ts";
import { distanceIn } from "../../../locales/intl.ts";
import type { Prompt } from "../../../quiz/prompt.ts";
import type { Answer } from "../../../quiz/view/question-view.ts";
import { lines } from "../card.ts";
import { bold, fit } from "../markdown.ts";
import type { Names } from "./had-it.ts";
import type { KindCard } from "./kind.ts";

const GUESSES_SHOWN = 5;

export function closestGuesses(
  t: Translator,
  answers: Answer[],
  names: Names,
  room: number,
): string {
  const byGap = new Map<number, Answer[]>();
  for (const one of answers) {
    const off = one.attempt.off ?? Infinity;
    if (byGap.get(off)?.push(one) === undefined) byGap.set(off, [one]);
  }
  const closest = [...byGap].sort(([a], [b]) => a - b).slice(0, GUESSES_SHOWN);
  return lines(
    ...closest.map(([off, group]) => {
      const guesses = fit(
        [...new Set(group.map(({ attempt }) => attempt.text))],
        (text) => bold(text, 30),
        ", ",
        150,
      );
      const gap = off === 0 ? t("spotOn") : t("offBy", { distance: distanceIn(t, off) });
      const heading = `${group[0]?.share === 1 ? "✅" : "▫️"} ${guesses}, ${gap}: `;
      return heading + names(group, room / closest.length - heading.length - 1);
    }),
  );
}

export function nearestCard(t: Translator, { margin }: Prompt): KindCard {
  return {
    body: () =>
      margin ? t("guessNumberWithin", { distance: distanceIn(t, margin) }) : t("guessNumber"),
  };
}
