// Whatever a member brings is read in another process, within a budget, so that no file can hang or
// crash the bot. Every file is first given a moment in the quick process, so one that needs the slow
// one keeps no ordinary file waiting.

import { sum } from "../base/lists.ts";
import { type Budget, type Ending, IDLE_TIME, Subprocess } from "../base/subprocess.ts";
import { FairQueue } from "../base/turns.ts";
import type { Message } from "../locales/catalogues.ts";
import { LocalizedError } from "../locales/errors.ts";
import { MAX_TEXT_BYTES } from "./limits.ts";
import type { Job, Outcome, Packed } from "./read-process.ts";
import type { Quiz, Reading } from "./reading.ts";
import type { TidyCopy } from "./tidy.ts";

export interface Asker {
  guildId: string;
  memberId: string;
}

/** One process, at which guilds take turns. */
export class Lane {
  private readonly turns = new FairQueue(1);
  private reader: Subprocess | undefined;

  constructor(
    private readonly budget: Budget,
    private readonly idleTime = IDLE_TIME,
  ) {}

  /** If the process ends before the job is done, the failure says why. */
  run<T>(guildId: string, name: string, job: Job): Promise<{ done: T } | { failure: Message }> {
    return this.turns.run(guildId, async () => {
      if (!this.reader?.isRunning)
        this.reader = new Subprocess("src/formats/read-process.ts", this.budget, this.idleTime);
      const outcome = await this.reader.ask<Outcome<T>>(job);
      if (typeof outcome === "string") return { failure: this.causeOf(outcome, name) };
      if ("bug" in outcome) throw outcome.bug;
      if ("refusal" in outcome) throw new LocalizedError(...outcome.refusal);
      return outcome;
    });
  }

  private causeOf(ending: Ending, name: string): Message {
    const causes: Record<Ending, Message> = {
      costly: [
        "tooCostlyToRead",
        { name, seconds: this.budget.seconds, mebibytes: this.budget.mebibytes },
      ],
      busy: ["machineIsBusy", { name }],
      stopped: ["readerWasStopped", { name }],
      crashed: ["readerCrashed", { name }],
    };
    return causes[ending];
  }
}

export const SLOW: Budget = { seconds: 30, mebibytes: 256, timeout: 240 };
const quick = new Lane({ seconds: 2, mebibytes: 96, timeout: 10 });
// A heavy file leaves its process large, so that ends at once.
const slow = new Lane(SLOW, 0);

// A file is fetched only once it has its place, so those that wait take no memory.
const members = new FairQueue(Number.POSITIVE_INFINITY, 1);
const guilds = new FairQueue(Number.POSITIVE_INFINITY, 2);

function inTurn<T>({ guildId, memberId }: Asker, work: () => Promise<T>): Promise<T> {
  return members.run(`${guildId} ${memberId}`, () => guilds.run(guildId, work));
}

async function runAside<T>(guildId: string, name: string, job: Job): Promise<T> {
  const size = Buffer.isBuffer(job)
    ? job.length
    : job.json.length + sum([...(job.media?.values() ?? [])].map(({ length }) => length));
  const first = size <= MAX_TEXT_BYTES && (await quick.run<T>(guildId, name, job));
  const outcome = first && "done" in first ? first : await slow.run<T>(guildId, name, job);
  if ("failure" in outcome) throw new LocalizedError(...outcome.failure);
  return outcome.done;
}

/** As `readQuiz`, without holding up the games that this process is running. */
export function readQuizAside(
  asker: Asker,
  name: string,
  fetchBytes: () => Promise<Buffer>,
): Promise<Reading> {
  return inTurn(asker, async () => {
    const bytes = await fetchBytes();
    const { json, media } = await runAside<Packed>(asker.guildId, name, bytes);
    return { ...JSON.parse(json), media };
  });
}

export function tidyCopyAside(
  asker: Asker,
  { media, ...quiz }: Quiz,
  language: string,
): Promise<TidyCopy> {
  return inTurn(asker, () =>
    runAside(asker.guildId, quiz.name, { json: JSON.stringify(quiz), media, language }),
  );
}
