import type { StyleCards } from "./classic.ts";

export const pubCards: Partial<StyleCards> = {
  whatCounts: (t) => t("lastAnswerCounts"),
  speaksOfClues: ({ settings }) => settings.difficulty > 1,
};
