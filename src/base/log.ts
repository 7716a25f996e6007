import { type DestinationStream, type Logger, pino } from "pino";
import { codeOf, isBug, messageOf } from "./errors.ts";
import { withSourceStack } from "./stack.ts";

export type Log = Logger;

/** Only these fields are logged, since discord.js attaches the request, with tokens and players' text, to its errors. */
function describeError(error: unknown): object {
  const frames =
    error instanceof Error && isBug(error)
      ? withSourceStack(error).stack?.match(/^ +at .*/gm)
      : undefined;
  return { message: messageOf(error), code: codeOf(error), stack: frames?.join("\n") };
}

/** Not pino's own destination, which tries a full disk for ever. Here a line that does not fit is lost. */
export function createLog(destination: DestinationStream = process.stdout): Log {
  return pino(
    {
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError },
    },
    destination,
  );
}
