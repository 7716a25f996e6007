import type { Translator } from "../../../locales/catalogues.ts";
import { distanceIn } from "../../../locales/intl.ts";
import type { NearestQuestion } from "../../../quiz/kinds/nearest.ts";
import type { Marked } from "../../../quiz/marking.ts";
import { bySendingOrder } from "../../../quiz/records.ts";
import { lines } from "../card.ts";
import { bold, fit } from "../markdown.ts";
import type { KindCard, Names } from "./kind.ts";

const GUESSES_SHOWN = 5;

function closestGuesses(t: Translator, marked: Marked[], names: Names, room: number): string {
  const byGap = new Map<number, Marked[]>();
  for (const one of marked.toSorted((a, b) => bySendingOrder(a.attempt, b.attempt))) {
    const off = one.attempt.off ?? Infinity;
    if (byGap.get(off)?.push(one) === undefined) byGap.set(off, [one]);
  }
  const closest = [...byGap].sort(([a], [b]) => a - b).slice(0, GUESSES_SHOWN);
  return lines(
    ...closest.map(([off, group]) => {
      const attempts = group.map(({ attempt }) => attempt);
      const guesses = fit(
        [...new Set(attempts.map(({ text }) => text))],
        (text) => bold(text, 30),
        ", ",
        150,
      );
      const gap = off === 0 ? t("spotOn") : t("offBy", { distance: distanceIn(t, off) });
      const heading = `${group[0]?.share === 1 ? "✅" : "▫️"} ${guesses}, ${gap}: `;
      return heading + names(attempts, room / closest.length - heading.length - 1);
    }),
  );
}

export function nearestCard(t: Translator, { margin }: NearestQuestion): KindCard {
  return {
    body: () =>
      margin ? t("guessNumberWithin", { distance: distanceIn(t, margin) }) : t("guessNumber"),
    earned: (...shown) => closestGuesses(t, ...shown),
  };
}
