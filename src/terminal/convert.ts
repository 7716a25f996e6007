import { stat, writeFile } from "node:fs/promises";
import { extname } from "node:path";
import { causeOf, UserError } from "../base/errors.ts";
import { count } from "../base/text.ts";
import { tidyCopy, zipOf } from "../formats/tidy.ts";
import { print } from "./console.ts";
import { mediaFor, readFileOrPack } from "./quiz-file.ts";

async function isSameFile(...paths: string[]): Promise<boolean> {
  const [a, b] = await Promise.all(paths.map((path) => stat(path).catch(() => undefined)));
  return a !== undefined && a.ino === b?.ino && a.dev === b.dev;
}

export async function convert(path: string, out: string): Promise<void> {
  if (await isSameFile(path, out))
    throw new UserError(`The copy would replace ${path} itself. Give it another name.`);
  const quiz = await readFileOrPack(path);
  const { text, zip } = tidyCopy({ ...quiz, media: await mediaFor(quiz, quiz.questions) });
  const wantsZip = extname(out).toLowerCase() === ".zip";
  if (zip && !wantsZip)
    throw new UserError(
      `${quiz.name} has pictures or sounds, which ${out} could not hold. Give a name that ends in .zip.`,
    );
  await writeFile(out, wantsZip ? (zip ?? zipOf(text)) : text).catch((error: unknown) => {
    throw new UserError(`Cannot write ${out}: ${causeOf(error)}. Mend that, and try again.`);
  });
  const { questions, problems } = quiz;
  const comments = problems.length > 0 ? `, and ${count(problems.length, "problem")} to mend` : "";
  print(`Wrote ${count(questions.length, "question")} to ${out}${comments}.`);
}
