// The program runs as one bundle. Node's own source maps would be parsed at every start, so a stack
// is traced back to the sources only when it is reported.

import { SourceMap } from "node:module";
import { once } from "./remembered.ts";

/** bin/load.js gives it to the bundle. */
declare const SOURCE_MAP: string;
/** The bundle is the body of a Function, which has two lines before it. */
const LINES_BEFORE = 2;

const sources = once(() => new SourceMap(JSON.parse(SOURCE_MAP)));

/** Makes an error's stack name source files and lines, and returns the error. */
export function withSourceStack<T>(error: T): T {
  if (!(error instanceof Error)) return error;
  error.stack = error.stack?.replace(/quiznight-bundle:(\d+):(\d+)/g, (place, line, column) => {
    const origin = sources().findOrigin(Number(line) - LINES_BEFORE, Number(column));
    return "fileName" in origin
      ? `${origin.fileName}:${origin.lineNumber}:${origin.columnNumber}`
      : place;
  });
  return error;
}
