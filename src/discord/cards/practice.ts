import { ButtonStyle } from "discord.js";
import type { Drill } from "../../league/practice.ts";
import type { Translator } from "../../locales/catalogues.ts";
import { clueLevel } from "../../quiz/clue.ts";
import { rulesOf } from "../../quiz/question.ts";
import { seededRandom } from "../../quiz/random.ts";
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
  const { id, question, difficulty } = drill;
  const random = seededRandom(question.question.length + left);
  const clue = rulesOf(question).clue({ level: clueLevel(difficulty, random), random });
  const { controls, menu, boxes = 1 } = cardOf(t, question);
  const embed = {
    color: COLOR.show,
    title: t("practiceTitle", { left }),
    description: questionText(t, question, clue),
  };
  return {
    content: verdict,
    ifNoPicture: t("pictureNotShown"),
    embeds: illustrated(embed, question, "question"),
    components: controls?.("drill", id) ?? [
      row(
        menu?.(customId("drill", id)) ??
          button(t("answer"), customId("drill-form", id, boxes), ButtonStyle.Success),
      ),
    ],
  };
}
