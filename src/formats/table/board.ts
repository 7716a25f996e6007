// A board has a column of values, such as $200, and may word its answers as questions.

import { sum } from "../../base/lists.ts";
import { PHRASED } from "../keys/key.ts";
import { share } from "../source.ts";
import type { Roles } from "./columns.ts";
import type { Row } from "./csv.ts";
import type { Guess } from "./guess-columns.ts";

const SAMPLE_ROWS = 200;
/** "What is Mars?" is an answer, and "What is the capital of Peru?" a question. */
const MOST_WORDS_A_RESPONSE = 5.5;

export const isBoardValue = (cell: string): boolean =>
  /^\s*(?:[$€£]\d[\d,]*|\d{1,2}00)\s*$/.test(cell);

function columnsOf(rows: Row[]): string[][] {
  const sample = rows.filter(({ cells }) => cells.length > 2).slice(0, SAMPLE_ROWS);
  return (sample[0]?.cells ?? []).map((_, column) =>
    sample.map(({ cells }) => cells[column]?.trim() ?? ""),
  );
}

function valueColumn(columns: string[][], named: Roles): number {
  return columns.findIndex(
    (cells, column) =>
      (named[column] ?? "points") === "points" &&
      // Without a header, a last column of round numbers may as well be the answers.
      (named.length > 0 || column < columns.length - 2) &&
      new Set(cells).size > 1 &&
      share(cells, isBoardValue) > 0.9,
  );
}

/** The named roles, with a board's values as points. */
export function withValues(rows: Row[], named: Roles): Roles {
  const hasAnswers = named.includes("answer") || named.includes("option");
  const values = hasAnswers && !named.includes("points") ? valueColumn(columnsOf(rows), named) : -1;
  return values < 0 ? named : Object.assign([...named], { [values]: "points" });
}

/** The roles of a board that has no header, or whose "questions" are its responses. */
export function boardColumns(rows: Row[], named: Roles): Guess | undefined {
  const columns = columnsOf(rows);
  const values = valueColumn(columns, named);
  const lengthOf = (cells: string[] = []): number =>
    sum(cells.map((cell) => cell.split(" ").length)) / cells.length;
  const isPhrased = (cells: string[] = []): boolean =>
    share(cells, (cell) => PHRASED.test(cell)) >= 0.8;
  if (values < 0) return undefined;
  if (named.length > 0) {
    const [asked, answer] = [named.indexOf("question"), named.indexOf("answer")];
    const isTurned =
      answer >= 0 && isPhrased(columns[asked]) && lengthOf(columns[asked]) <= MOST_WORDS_A_RESPONSE;
    const roles = Object.assign([...named], {
      [values]: "points",
      [asked]: "answer",
      [answer]: "question",
    });
    return isTurned ? { roles } : undefined;
  }
  if (values > 1 || columns.length !== values + 3) return undefined;
  const [first, second] = columns.slice(-2);
  const isTurned = isPhrased(first) && lengthOf(first) < lengthOf(second);
  const texts: Roles = isTurned ? ["answer", "question"] : ["question", "answer"];
  return { roles: [...(values === 1 ? (["category"] as const) : []), "points", ...texts] };
}
