import { ButtonStyle } from "discord.js";
import { tally } from "../../../base/lists.ts";
import type { Translator } from "../../../locales/catalogues.ts";
import { letterOf, withLetter } from "../../../quiz/choices.ts";
import type { ChoiceQuestion } from "../../../quiz/kinds/choice.ts";
import type { Marked } from "../../../quiz/marking.ts";
import { optionNamed } from "../../../quiz/question.ts";
import { button, buttonRows, customId, lines } from "../card.ts";
import { fit, plain } from "../markdown.ts";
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
function votes(question: ChoiceQuestion, marked: Marked[], room: number): string {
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

export function choiceCard(t: Translator, question: ChoiceQuestion): KindCard {
  const { choices } = question;
  return {
    body: (_, room) => choiceLines(choices, room),
    controls: (...route) =>
      buttonRows(
        choices.map((_, place) =>
          button(letterOf(place), customId(...route, letterOf(place)), ButtonStyle.Primary),
        ),
      ),
    earned(marked, names, room) {
      const bars = votes(question, marked, room / 2);
      return lines(bars, "", whoEarned(t, marked, names, room - bars.length - 2));
    },
  };
}
