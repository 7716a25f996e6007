import { UserError } from "../base/errors.ts";
import { withSourceStack } from "../base/stack.ts";
import { startWatchdog } from "../base/watchdog.ts";
import type { Message } from "../locales/catalogues.ts";
import { translatorIn } from "../locales/catalogues.ts";
import { messageFor } from "../locales/errors.ts";
import type { MediaBytes } from "../quiz/media.ts";
import { readQuiz } from "./read-quiz.ts";
import type { TidyCopy } from "./tidy.ts";

/** A reading as it crosses between processes. One string does so much faster than many small objects. */
export interface Packed {
  json: string;
  media?: MediaBytes;
}

/** Either a file to read, or a reading to write as a tidy copy. */
export type Job = Buffer | (Packed & { language: string });
export type Outcome<T> = { done: T } | { refusal: Message } | { bug: unknown };

async function work(job: Job): Promise<Packed | TidyCopy> {
  if (!Buffer.isBuffer(job))
    return (await import("./tidy.ts")).tidyCopy(
      { ...JSON.parse(job.json), media: job.media },
      translatorIn(job.language),
    );
  const { media, ...reading } = await readQuiz(job);
  return { json: JSON.stringify(reading), media };
}

const seconds = Number(process.argv[3]);

void startWatchdog().then((watch) => {
  process.on("message", async (job: Job) => {
    const outcome: Outcome<unknown> = await watch(seconds, () => work(job)).then(
      (done) => ({ done }),
      (error: unknown) =>
        error instanceof UserError
          ? { refusal: messageFor(error) }
          : { bug: withSourceStack(error) },
    );
    process.send?.(outcome);
  });
  process.send?.(true);
});
