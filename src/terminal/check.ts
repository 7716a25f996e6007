import { parse } from "node:path";
import { UserError } from "../base/errors.ts";
import { requirePlayable } from "../formats/read-quiz.ts";
import type { Problem, Quiz } from "../formats/reading.ts";
import { reportOn } from "../formats/report.ts";
import { en } from "../locales/catalogues.ts";
import { print, printJson } from "./console.ts";
import { readFileOrPack } from "./quiz-file.ts";

function printList(heading: string, items: string[]): void {
  if (items.length === 0) return;
  print(`\n${heading}`, "bold");
  print(items.map((item) => `  ${item}`).join("\n"));
}

function printReport(quiz: Quiz): void {
  const { summary, attention, details, preview } = reportOn(en, quiz);
  print(`${quiz.name}: ${summary}`, "bold");
  for (const { name, items } of [...attention, ...details]) printList(name, items);
  printList(
    "Preview (--json lists them all)",
    preview.flatMap(({ question, about, answer, clue, choices }) => [
      `${question}  [${about}]`,
      ...(choices || clue ? [`  ${choices ?? `Clue: ${clue}`}`] : []),
      `  Answer: ${answer}`,
    ]),
  );
  if (quiz.problems.length > 0)
    print("\nFor a copy to mend, with each problem in its place: quiznight convert FILE OUT");
}

export async function check(path: string, { json }: { json?: boolean }): Promise<void> {
  const quiz = await readFileOrPack(path).catch((error: unknown) => {
    // A script gets JSON even for a file that is refused whole.
    if (json && error instanceof UserError) {
      printJson({
        format: "unreadable",
        questions: [],
        problems: [{ line: 1, message: error.message }],
      });
    }
    throw error;
  });
  const { format, title = parse(quiz.name).name, questions, lines, problems, warnings } = quiz;
  const doubts = new Map(
    problems.flatMap(({ at, isDoubt, message }) => (isDoubt ? [[at, en(...message)]] : [])),
  );
  const bare = ({ line, message }: Problem) => ({ line, message: en(...message) });
  if (json)
    printJson({
      format,
      title,
      language: quiz.language ?? "en",
      instructions: quiz.instructions,
      questions: questions.map((question, index) => ({
        ...question,
        line: lines[index],
        doubt: doubts.get(index),
        shuffle: undefined,
        subject: undefined,
      })),
      problems: problems.map(bare),
      warnings: warnings.length > 0 ? warnings.map(bare) : undefined,
      unused: quiz.unused.map(({ line, text }) => ({ line, text })),
    });
  else printReport(quiz);
  requirePlayable(quiz);
}
