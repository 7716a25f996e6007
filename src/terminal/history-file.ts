import { appendFile, readFile } from "node:fs/promises";
import { causeOf, UserError } from "../base/errors.ts";
import { oneLine } from "../base/text.ts";

const FILE = "quiz_history.txt";

export async function recordResult(
  name: string,
  correct: number,
  asked: number,
  difficulty: number,
): Promise<void> {
  const line = [oneLine(name), correct, asked, difficulty].join("\t");
  // An editor may have dropped the last line end.
  const isOpenEnded = /[^\n]$/.test((await readFile(FILE, "utf8").catch(() => "")).slice(-1));
  try {
    await appendFile(FILE, `${isOpenEnded ? "\n" : ""}${line}\n`);
  } catch (error) {
    throw new UserError(
      `Cannot add this result to ${FILE}: ${causeOf(error)}. Play from a folder you can write to.`,
    );
  }
}
