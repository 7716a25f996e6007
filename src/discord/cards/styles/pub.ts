import type { StyleCards } from "./classic.ts";

export const pubCards: Partial<StyleCards> = {
  about: (t) => t("aboutPub"),
  whatCounts: (t) => t("lastAnswerCounts"),
  speaksOfClues: ({ settings }) => settings.difficulty > 1,
};
