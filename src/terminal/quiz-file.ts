import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { buffer } from "node:stream/consumers";
import { causeOf, codeOf, UserError } from "../base/errors.ts";
import { isPdf } from "../formats/file-kind.ts";
import { MAX_FILE_BYTES } from "../formats/limits.ts";
import { bundledPackNames, readBundledPack } from "../formats/packs/packs.ts";
import { readQuiz } from "../formats/read-quiz.ts";
import type { Quiz } from "../formats/reading.ts";
import { en } from "../locales/catalogues.ts";
import { listIn } from "../locales/intl.ts";
import { drawBundled } from "../pictures/bundled.ts";
import type { MediaBytes } from "../quiz/media.ts";
import { ownMediaOf } from "../quiz/media.ts";
import type { Question } from "../quiz/question.ts";

/** Reads a file, or the bundled pack of that name if there is no such file. */
export async function readFileOrPack(path: string, language?: string): Promise<Quiz> {
  const name = basename(path);
  let bytes: Buffer;
  try {
    // One byte past the limit is enough to refuse a file of any size.
    bytes = await buffer(createReadStream(path, { end: MAX_FILE_BYTES }));
  } catch (error) {
    const isAbsent = ["ENOENT", "EISDIR"].includes(codeOf(error) ?? "");
    const pack =
      isAbsent && (await readBundledPack(path.replace(/^quizzes\/|\.txt$/g, ""), language));
    if (pack) return { name, ...pack };
    const packs = listIn(en, await bundledPackNames());
    throw new UserError(
      `Cannot read ${path}: ${causeOf(error)}. Give a quiz file, or one of the packs ${packs}.`,
    );
  }
  if (!isPdf(bytes)) return { name, ...(await readQuiz(bytes)) };
  // The PDF library is old, so it only ever runs within a budget.
  const { readQuizAside } = await import("../formats/read-aside.ts");
  return { name, ...(await readQuizAside({ guildId: "", memberId: "" }, name, async () => bytes)) };
}

/** The bytes of a file's own media, or of the pictures that these questions of a bundled pack show. */
export async function mediaFor({ media }: Quiz, questions: Question[]): Promise<MediaBytes> {
  return media ?? drawBundled(ownMediaOf(questions));
}
