import { ButtonStyle } from "discord.js";
import type { Drill } from "../../league/practice.ts";
import { turnOf } from "../../league/practice.ts";
import type { Translator } from "../../locales/catalogues.ts";
import { rulesOf } from "../../quiz/question.ts";
import { button, type Card, COLOR, customId, lines, row } from "./card.ts";
import { cardOf } from "./kinds/index.ts";
import { bold, prose } from "./markdown.ts";
import { illustrated } from "./media.ts";
import { questionText } from "./question.ts";

export function verdictText(t: Translator, { question }: Drill, share: number): string {
  const answer = bold(rulesOf(question).solution[0] ?? "", 400);
  return lines(
    share === 1
      ? t("drillRight", { answer })
      : share > 0
        ? t("drillPartRight", { answer })
        : t("drillWrong", { answer }),
    question.note && `💡 ${prose(question.note, 500)}`,
  );
}

/** The next question of a run, under the verdict on the last. `left` counts all that are not mastered. */
export function practiceCard(
  t: Translator,
  drill: Drill | undefined,
  left: number,
  verdict?: string,
): Card {
  if (!drill) {
    const ending = left > 0 ? t("runIsOver", { left }) : t("nothingToPractise");
    return {
      content: lines(verdict, ending),
      components: left > 0 ? [row(button(t("goAgain"), customId("practice")))] : [],
    };
  }
  const { id } = drill;
  const { prompt } = turnOf(drill);
  const { controls, menu, boxes = 1 } = cardOf(t, prompt);
  const embed = {
    color: COLOR.show,
    title: t("practiceTitle", { left }),
    description: questionText(t, prompt),
  };
  return {
    content: verdict,
    ifNoPicture: t("pictureNotShown"),
    embeds: illustrated(embed, prompt, "question"),
    components: controls?.("drill", id) ?? [
      row(
        menu?.(customId("drill", id)) ??
          button(t("answer"), customId("drill-form", id, boxes), ButtonStyle.Success),
      ),
    ],
  };
}
