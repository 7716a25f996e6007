import { count } from "../base/text.ts";
import { en } from "../locales/catalogues.ts";
import { distanceIn } from "../locales/intl.ts";
import { factorText, roundTitle } from "../locales/wording.ts";
import { withLetter } from "../quiz/choices.ts";
import type { Prompt } from "../quiz/prompt.ts";
import { type Question, rulesOf } from "../quiz/question.ts";
import type { SoloResult } from "../quiz/solo.ts";
import { print } from "./console.ts";

function taskOf({ kind, asked }: Prompt): string | undefined {
  switch (kind) {
    case "parts":
      return asked === 1 ? "Name one." : `Name ${asked} on one line, in any order.`;
    case "order":
      return "Type them, or their letters, in the right order.";
    case "select":
      return "Type all that are right, or their letters.";
    case "nearest":
      return "Type a number.";
  }
}

export function showQuestion({ question, points, clue }: Prompt, index: number): void {
  const worth = points === 1 ? "" : ` (${count(points, "point")})`;
  print(`\n${index + 1}. ${question}${worth}${clue ? `  ${clue}` : ""}`);
}

export function showHowToAnswer(prompt: Prompt): void {
  for (const choice of prompt.choices) print(`   ${withLetter(prompt.choices, choice)}`);
  const task = taskOf(prompt);
  if (task) print(`   ${task}`, "dim");
  if (prompt.needsExact) print("   The exact answer is needed.", "dim");
}

export function showResult(
  question: Question,
  { share, points, off, isForgiven }: SoloResult,
): void {
  const [answer] = rulesOf(question).solution;
  const gap = off ? ` You were off by ${distanceIn(en, off)}.` : "";
  if (share === 0) print(`Wrong.${gap} The answer is: ${answer}`, "red");
  else if (share < 1) print(`Part right, for ${count(points, "point")}. The answer is: ${answer}`);
  else print(isForgiven ? `Right! It is spelled: ${answer}` : `Right!${gap}`, "green");
  if (question.note) print(question.note, "dim");
}

export function showScore(correct: number, asked: number, points: number): void {
  print(`score: ${correct}/${asked}${points === correct ? "" : ` (${count(points, "point")})`}`);
}

export function showRound({ round, factor, instructions }: Question): void {
  print(`\n== ${roundTitle(en, round)} ==`, "bold");
  if (factor) print(factorText(en, factor));
  if (instructions) print(instructions);
}
