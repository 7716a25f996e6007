import { LocalizedError } from "../locales/errors.ts";

export const MAX_FILE_BYTES = 50 * 2 ** 20;
export const MAX_TEXT_BYTES = 10 * 2 ** 20;
export const MAX_QUESTION_LENGTH = 1000;
export const MAX_ANSWER_LENGTH = 300;
export const MAX_CHOICES = 20;
export const MAX_PARTS = 100;
/** No question is this long, so a longer line or entry is reported without being parsed. */
export const MAX_ENTRY_LENGTH = 8000;
export const MAX_LINE_LENGTH = MAX_ENTRY_LENGTH / 2;
/** Of problems, warnings and unused pieces, each. */
export const MAX_LISTED = 10_000;
export const MAX_COLUMNS = 100;
export const MAX_ROUND_LENGTH = 100;
const MAX_UNPACKED_BYTES = 50 * 2 ** 20;
/** An object, so that a test can lower it. */
export const QUIZ_LIMIT = { questions: 200_000 };
const MAX_DEPTH = 64;
/** What a place in a list takes in memory, even when it holds no text. */
const BYTES_A_PLACE = 8;

/** For a quiz apart from its pictures and sounds. */
export function checkTextSize(bytes: number): void {
  if (bytes > MAX_TEXT_BYTES) {
    throw new LocalizedError("fileTooLarge");
  }
}

export function checkSizeWithMedia(bytes: number, unpacked = 0): void {
  if (bytes > MAX_FILE_BYTES || unpacked > 2 * MAX_FILE_BYTES) {
    throw new LocalizedError("mediaTooLarge");
  }
}

export function checkUnpackedSize(bytes: number): void {
  if (bytes > MAX_UNPACKED_BYTES) {
    throw new LocalizedError("unpacksTooLarge");
  }
}

/** Counts a file's texts at their expanded size, since it may store a text once and refer to it many times. */
export class Expansion {
  private bytes = 0;

  add(texts: string[]): string[] {
    for (const { length } of texts) this.bytes += BYTES_A_PLACE + length;
    checkUnpackedSize(this.bytes);
    return texts;
  }
}

export function checkQuestionCount(questions: number): void {
  if (questions > QUIZ_LIMIT.questions) {
    throw new LocalizedError("tooManyQuestions");
  }
}

/** Rows stand in for questions before they are read. One may be a header. */
export function checkRowCount(rows: number): void {
  checkQuestionCount(rows - 1);
}

/** Refuses too many questions before the slow work starts. `mark` occurs once in each. */
export function checkMarkCount(text: string, mark: RegExp): void {
  const finder = new RegExp(mark, "gim");
  let marks = 0;
  while (finder.test(text)) checkQuestionCount(++marks);
}

export function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH) {
    throw new LocalizedError("nestedTooDeep", { levels: MAX_DEPTH });
  }
}
