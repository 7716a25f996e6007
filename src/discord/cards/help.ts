import type { Translator } from "../../locales/catalogues.ts";
import { DIFFICULTIES } from "../../quiz/difficulty.ts";
import type { Card } from "./card.ts";
import { button, buttonRows, COLOR, customId, lines } from "./card.ts";
import { code } from "./markdown.ts";

export interface Usage {
  name: string;
  description: string;
}

const LABELS = {
  play: "helpPlaying",
  host: "helpHosting",
  clues: "helpClues",
  commands: "helpCommands",
  privacy: "helpPrivacy",
} as const;
export type Topic = keyof typeof LABELS;
export const TOPICS = Object.keys(LABELS) as Topic[];

function textOn(t: Translator, topic: Topic, commands: Usage[]): string {
  switch (topic) {
    case "play":
      return t("howToPlay");
    case "host":
      return t("howToHost");
    case "clues":
      return lines(
        t("cluesForParis"),
        ...DIFFICULTIES.map(
          ({ level, shows, example }) =>
            `**${level}** ${example && `${code(example)} `}${t(shows)}`,
        ),
      );
    case "commands":
      return lines(...commands.map(({ name, description }) => `\`/${name}\` ${description}`));
    case "privacy":
      return t("privacyNote");
  }
}

export function helpCard(t: Translator, topic: Topic, commands: Usage[]): Card {
  return {
    embeds: [
      {
        color: COLOR.show,
        title: `🎤 Quiz Night${topic === "play" ? "" : `: ${t(LABELS[topic])}`}`,
        description: textOn(t, topic, commands),
      },
    ],
    components: buttonRows(
      TOPICS.filter((other) => other !== topic).map((other) =>
        button(t(LABELS[other]), customId("help", other)),
      ),
    ),
  };
}
