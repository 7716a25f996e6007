import { count } from "../base/text.ts";
import { en } from "../locales/catalogues.ts";
import { distanceIn } from "../locales/intl.ts";
import { withLetter } from "../quiz/choices.ts";
import type { Effect, Game } from "../quiz/game.ts";
import { shareAlone, wantsExactAt } from "../quiz/judging.ts";
import { markedAttempts } from "../quiz/marking.ts";
import { type Question, rulesOf } from "../quiz/question.ts";
import { clueAt, countedTotal, questionAt } from "../quiz/records.ts";
import { factorText, roundTitle } from "../quiz/rounds.ts";
import { closingLine, type Standing, standings } from "../quiz/standings.ts";
import { print } from "./console.ts";
import type { MediaFolder } from "./media.ts";

export function resultOf(game: Game): Pick<Standing, "correct" | "points" | "marks"> {
  return standings(game)[0] ?? { correct: 0, points: 0, marks: "" };
}

function taskOf(question: Question): string | undefined {
  switch (question.kind) {
    case "parts":
      return question.asked === 1
        ? "Name one."
        : `Name ${question.asked} on one line, in any order.`;
    case "order":
      return "Type them, or their letters, in the right order.";
    case "select":
      return "Type all that are right, or their letters.";
    case "nearest":
      return "Type a number.";
  }
}

function showQuestion(game: Game, index: number, media: MediaFolder): void {
  const question = questionAt(game, index);
  const { points = 1 } = question;
  const { options } = rulesOf(question);
  const clue = clueAt(game, index);
  const worth = points === 1 ? "" : ` (${count(points, "point")})`;
  print(`\n${index + 1}. ${question.question}${worth}${clue ? `  ${clue}` : ""}`);
  media.show(question, index, "question");
  for (const option of options) print(`   ${withLetter(options, option)}`);
  const task = taskOf(question);
  if (task) print(`   ${task}`, "dim");
  if (wantsExactAt(game, index)) print("   The exact answer is needed.", "dim");
}

function showReveal(game: Game, index: number, media: MediaFolder): void {
  const question = questionAt(game, index);
  const [answer] = rulesOf(question).solution;
  const [marked] = markedAttempts(game, index);
  const off = marked?.attempt.off ? ` You were off by ${distanceIn(en, marked.attempt.off)}.` : "";
  if (!marked?.share) print(`Wrong.${off} The answer is: ${answer}`, "red");
  else if (marked.share < 1)
    print(
      `Part right, for ${count(marked.share * (question.points ?? 1), "point")}. The answer is: ${answer}`,
    );
  else if (shareAlone(question, marked.attempt.text) === 1) print(`Right!${off}`, "green");
  else print(`Right! It is spelled: ${answer}`, "green");
  if (question.note) print(question.note, "dim");
  media.show(question, index, "reveal");
  const { correct, points } = resultOf(game);
  print(
    `score: ${correct}/${countedTotal(game)}${points === correct ? "" : ` (${count(points, "point")})`}`,
  );
}

function showRound({ round, factor, instructions }: Question): void {
  print(`\n== ${roundTitle(en, round)} ==`, "bold");
  if (factor) print(factorText(en, factor));
  if (instructions) print(instructions);
}

export function showEffect(game: Game, effect: Effect, media: MediaFolder): void {
  if (effect.type === "intro")
    print(`${game.title}: ${count(game.questions.length, "question")}`, "bold");
  if (effect.type === "round") showRound(questionAt(game, effect.index));
  if (effect.type === "ask") showQuestion(game, effect.index, media);
  if (effect.type === "reveal") showReveal(game, effect.index, media);
  if (effect.type === "finish")
    print(`\n${closingLine(en, resultOf(game).correct, countedTotal(game))}`, "bold");
}
