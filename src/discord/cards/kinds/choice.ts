import { ButtonStyle } from "discord.js";
import { tally } from "../../../base/lists.ts";
import type { Translator } from "../../../locales/catalogues.ts";
import { letterOf, withLetter } from "../../../quiz/choices.ts";
import type { ChoiceQuestion } from "../../../quiz/kinds/choice.ts";
import type { Prompt } from "../../../quiz/prompt.ts";
import { optionNamed } from "../../../quiz/question.ts";
import type { Answer } from "../../../quiz/view/question-view.ts";
import { button, buttonRows, customId, lines } from "../card.ts";
import { fit, plain } from "../markdown.ts";
import type { Names } from "./had-it.ts";
import { whoEarned } from "./had-it.ts";
import type { KindCard } from "./kind.ts";

export function choiceLines(choices: string[], room: number): string {
  const write = (length?: number): string =>
    lines(...choices.map((choice, index) => `**${letterOf(index)}.** ${plain(choice, length)}`));
  // Escapes can double a text's length.
  return write().length <= room ? write() : write(Math.floor(room / choices.length / 2) - 5);
}

const BAR = 10;

/** How the room voted, with a bar for each choice. */
function votes(question: ChoiceQuestion, marked: Answer[], room: number): string {
  const { choices, answers } = question;
  const picks = tally(marked.map(({ attempt }) => attempt.text));
  const counts = new Map<string | undefined, number>();
  for (const [text, times] of picks) {
    const choice = optionNamed(question, text);
    counts.set(choice, (counts.get(choice) ?? 0) + times);
  }
  const line = (choice: string): string => {
    const times = counts.get(choice) ?? 0;
    const bar = "█".repeat(Math.ceil((BAR * times) / marked.length)).padEnd(BAR, "░");
    return `${answers.includes(choice) ? "✅" : "▫️"} ${bar} **${times}** ${plain(withLetter(choices, choice), 24)}`;
  };
  return fit(choices, line, "\n", room);
}

export function votesAndWinners(
  t: Translator,
  question: ChoiceQuestion,
  answers: Answer[],
  names: Names,
  room: number,
): string {
  const bars = votes(question, answers, room / 2);
  return lines(bars, "", whoEarned(t, answers, names, room - bars.length - 2));
}

export function choiceCard(_: Translator, { choices }: Prompt): KindCard {
  return {
    body: (room) => choiceLines(choices, room),
    controls: (...route) =>
      buttonRows(
        choices.map((_, place) =>
          button(letterOf(place), customId(...route, letterOf(place)), ButtonStyle.Primary),
        ),
      ),
  };
}
