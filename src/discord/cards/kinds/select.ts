import { ComponentType } from "discord.js";
import { clip } from "../../../base/text.ts";
import type { Translator } from "../../../locales/catalogues.ts";
import { letterOf } from "../../../quiz/choices.ts";
import type { Prompt } from "../../../quiz/prompt.ts";
import { lines } from "../card.ts";
import { choiceLines } from "./choice.ts";
import type { KindCard } from "./kind.ts";

export function selectCard(t: Translator, { choices }: Prompt): KindCard {
  return {
    body: (room) =>
      lines(choiceLines(choices, room - t("pickAllTask").length), "", t("pickAllTask")),
    menu: (id) => ({
      type: ComponentType.StringSelect,
      custom_id: id,
      placeholder: t("pickAll"),
      min_values: 1,
      max_values: choices.length,
      options: choices.map((choice, place) => ({
        label: clip(`${letterOf(place)}. ${choice}`, 100),
        value: letterOf(place),
      })),
    }),
  };
}
