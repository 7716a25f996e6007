import * as z from "zod";
import { clip, oneLine } from "../base/text.ts";
import type { Message, Translator } from "../locales/catalogues.ts";
import { ORDERS } from "../quiz/draw.ts";
import type { MediaBytes } from "../quiz/media.ts";
import { Question } from "../quiz/question.ts";
import { unshield } from "./literal.ts";

export const Problem = z.object({
  /** The line, or the row, slide or page. */
  line: z.number(),
  message: z.custom<Message>(Array.isArray),
  /** The index of the question that it is about, or stands before. */
  at: z.number().optional(),
  /** The text that is not played because of it. */
  unread: z.string().optional(),
  /** True if the question is played, but may have been misread. */
  isDoubt: z.boolean().optional(),
});
export type Problem = z.infer<typeof Problem>;

/** How a file was read. */
export const Reading = z.object({
  format: z.string(),
  /** The title that the file gives itself. */
  title: z.string().optional(),
  /** The two-letter code of the language that it is written in, if that can be told. */
  language: z.string().optional(),
  /** `file` if its author numbered the questions or named their rounds. */
  order: z.enum(ORDERS).optional(),
  questions: z.array(Question),
  /** The line of each question. */
  lines: z.array(z.number()),
  /** What was skipped, and what had to be guessed. */
  problems: z.array(Problem),
  /** What was read as written, but deserves a second look. */
  warnings: z.array(Problem),
});
export interface Reading extends z.infer<typeof Reading> {
  /** The bytes of its own pictures and sounds, unless they are in the store. */
  media?: MediaBytes;
  /** The difficulty that a bundled pack is played at, unless another is asked for. */
  difficulty?: number;
  isBundled?: boolean;
}

export interface Quiz extends Reading {
  /** The name of its file or pack. */
  name: string;
}

/** `fault` is a message that quotes the text. */
export function describe(line: number, text: string, [key, values]: Message, sheet = ""): Problem {
  const quoted = clip(oneLine(unshield(text.slice(0, 200))), 60);
  const problem: Message = [key, { ...values, text: quoted }];
  return { line, message: sheet ? ["onSheet", { sheet, problem }] : problem };
}

const PLACES: Record<string, "atRow" | "atSlide" | "atPage"> = {
  xlsx: "atRow",
  ods: "atRow",
  pptx: "atSlide",
  odp: "atSlide",
  pdf: "atPage",
};

/** A problem with its line, row, slide or page. */
export function placed({ line, message }: Problem, format: string): Message {
  return [PLACES[format] ?? "atLine", { number: line, problem: message }];
}

export function describeProblem(t: Translator, problem: Problem, format: string): string {
  return t(...placed(problem, format));
}

/** The share of a file, from 0 to 1, that was skipped or doubted. */
export function shareAmiss({ questions, problems }: Reading): number {
  const skipped = problems.filter(({ unread }) => unread).length;
  const doubted = problems.filter(({ isDoubt }) => isDoubt).length;
  return (skipped + doubted) / Math.max(1, skipped + questions.length);
}
