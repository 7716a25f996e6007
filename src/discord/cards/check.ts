import type { APIEmbedField } from "discord.js";
import { clip } from "../../base/text.ts";
import type { Quiz } from "../../formats/reading.ts";
import { type Report, reportOn } from "../../formats/report.ts";
import type { Translator } from "../../locales/catalogues.ts";
import type { Button } from "./card.ts";
import { button, type Card, COLOR, customId, FIELD_ROOM, lines, row } from "./card.ts";
import { bold, code, fit, plain } from "./markdown.ts";

const PREVIEW_ROOM = 1400;

function previewEntry(
  t: Translator,
  { question, about, answer, clue, choices }: Report["preview"][number],
): string {
  return lines(
    `${plain(question, 200)} · *${about}*`,
    clue ? t("clue", { clue: code(clip(clue, 120)) }) : choices && plain(choices, 200),
    t("answerIs", { answer: bold(answer, 100) }),
  );
}

function listField(name: string, items: string[]): APIEmbedField[] {
  return items.length > 0 ? [{ name, value: fit(items, plain, "\n", FIELD_ROOM) }] : [];
}

/** With no name, it is for the file that its card links to. */
export function tidyButton(label: string, ...savedName: string[]): Button {
  return button(label, customId("tidy", ...savedName));
}

export function checkCard(t: Translator, quiz: Quiz, url: string): Card {
  const { summary, rounds, kinds, preview, problems, warnings } = reportOn(t, quiz);
  const fields = [
    ...listField(t("rounds"), rounds),
    ...listField(t("kindsAndPoints"), kinds),
    ...listField(t("problems"), problems),
    ...listField(t("worthALook"), warnings),
  ];
  const isCut = fields.some(({ value }) => /… \+\d+$/.test(value));
  const whole = lines(summary, "", ...rounds, "", ...kinds, "", ...problems, "", ...warnings);
  return {
    embeds: [
      {
        color: quiz.questions.length > 0 ? COLOR.answer : COLOR.quiet,
        title: `🔎 ${plain(quiz.name, 100)}`,
        url,
        description: lines(
          summary,
          "",
          fit(preview, (entry) => previewEntry(t, entry), "\n\n", PREVIEW_ROOM),
        ),
        fields,
        footer: isCut ? { text: t("seeAttachedReport") } : undefined,
      },
    ],
    components: [row(tidyButton(t("tidyCopy")))],
    files: isCut ? [{ name: "report.txt", attachment: Buffer.from(whole) }] : [],
  };
}
