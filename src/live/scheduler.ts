import type { Cancel } from "../base/clock.ts";
import { UserError } from "../base/errors.ts";
import { Queue } from "../base/queue.ts";
import type { Message } from "../locales/catalogues.ts";
import { messageFor } from "../locales/errors.ts";
import { compareIds } from "../quiz/records.ts";
import { secretsOf } from "../quiz/secrets.ts";
import { waitsToBegin } from "../quiz/timing.ts";
import { readStaleness } from "../store/asked.ts";
import { readConfig } from "../store/config.ts";
import { readScheduledQuiz } from "../store/packs.ts";
import { changeSchedule, readSchedules, type Schedule } from "../store/schedules.ts";
import { ChannelLost } from "./channel.ts";
import type { Services } from "./edges.ts";
import { drawableQuestions, prepareGame } from "./prepare.ts";
import type { Runner } from "./runner.ts";
import type { RunningGames } from "./running-games.ts";
import { nextWeekly, REMINDER_LEAD } from "./schedule-times.ts";

const MINUTE = 60_000;
const MOST_MINUTES_LATE = 15;
const RETRY = 15_000;
/** Longer timers overflow, and drift from the calendar. */
const LONGEST_SLEEP = 60 * MINUTE;

export type Notice =
  | { type: "announcement" | "cancelled" }
  | { type: "reminder"; roleId: string | undefined }
  | { type: "called-off"; reason: Message; nextAt: number | undefined };

/** Posts in a schedule's channel. The same notice twice in short order gives one message. */
export type Notify = (guildId: string, schedule: Schedule, notice: Notice) => Promise<void>;

/** An id for a schedule's night, in the form of Discord's: each week's differs. */
export function occurrenceId({ id, at, weekly }: Schedule): string {
  return String(BigInt(id) + (BigInt(at - (weekly?.first ?? at)) << 22n));
}

/** A lobby yields to a manager's night, and to any that was announced before it opened. */
function givesWay({ game, hosted }: Runner, { id, isManagers }: Schedule): boolean {
  return waitsToBegin(game) && (isManagers || compareIds(id, hosted.id) < 0);
}

/** Starts scheduled nights. The store holds the schedules; this holds one timer a guild. */
export class Scheduler {
  private readonly watched = new Map<string, { turns: Queue; cancel?: Cancel }>();

  constructor(
    private readonly games: RunningGames,
    private readonly edges: Services,
    readonly notify: Notify,
    private readonly canHear: (guildId: string) => boolean,
  ) {}

  /** Does what is due in a guild, and sets its timer. Call it whenever its schedules change. */
  watch(guildId: string): void {
    const entry = this.watched.get(guildId) ?? { turns: new Queue() };
    this.watched.set(guildId, entry);
    entry.turns.run(async () => {
      entry.cancel?.();
      const delay = await this.attend(guildId).catch((error: unknown) => {
        this.edges.log.warn({ err: error, guildId }, "Cannot attend to a schedule yet");
        return RETRY;
      });
      if (delay === undefined || this.watched.get(guildId) !== entry) return;
      entry.cancel = this.edges.clock.after(Math.min(delay, LONGEST_SLEEP), () =>
        this.watch(guildId),
      );
    });
  }

  unwatch(guildId: string): void {
    this.watched.get(guildId)?.cancel?.();
    this.watched.delete(guildId);
  }

  halt(): void {
    for (const guildId of this.watched.keys()) this.unwatch(guildId);
  }

  /** Returns how long it is until something is due again. */
  private async attend(guildId: string): Promise<number | undefined> {
    const { store, clock } = this.edges;
    await this.games.resume(guildId);
    const schedules = await store.transact(guildId, readSchedules);
    if (schedules.length === 0) return undefined;
    for (const schedule of schedules) {
      if (schedule.at <= clock.now()) await this.begin(guildId, schedule);
      else if ((schedule.remindAt ?? Infinity) <= clock.now()) await this.remind(guildId, schedule);
    }
    const waits = (await store.transact(guildId, readSchedules)).map(({ at, remindAt }) => {
      // One that is still due is waiting for its channel to be free, or for the gateway.
      const isWaiting = at <= clock.now() - 1000;
      return isWaiting ? RETRY : (remindAt ?? at) - clock.now();
    });
    return waits.length > 0 ? Math.max(100, Math.min(...waits)) : undefined;
  }

  private async remind(guildId: string, schedule: Schedule): Promise<void> {
    const { pingRoleId } = await this.edges.store.transact(guildId, readConfig);
    await this.tell(
      guildId,
      schedule,
      { type: "reminder", roleId: pingRoleId },
      { remindAt: null },
    );
  }

  private async begin(guildId: string, schedule: Schedule): Promise<void> {
    const { clock } = this.edges;
    const { channelId, weekly } = schedule;
    const runner = this.games.in(channelId);
    const isBusy = runner !== undefined && !givesWay(runner, schedule);
    const lateLimit = clock.now() - MOST_MINUTES_LATE * MINUTE;
    const nextAt =
      weekly && nextWeekly(weekly.first, Math.max(schedule.at, lateLimit), weekly.zone);
    const following =
      nextAt === undefined ? undefined : { at: nextAt, remindAt: nextAt - REMINDER_LEAD };
    const callOff = (reason: Message): Promise<void> =>
      this.tell(guildId, schedule, { type: "called-off", reason, nextAt }, following);

    if (schedule.at < lateLimit) {
      return callOff([
        isBusy ? "missedWhileBusy" : "missedWhileAway",
        { minutes: MOST_MINUTES_LATE },
      ]);
    }
    if (isBusy || !this.canHear(guildId)) return;
    await this.start(guildId, schedule, following).catch((error: unknown) => {
      if (!(error instanceof UserError)) throw error;
      // A quiz that has begun here meanwhile is waited for, and so is one that has these questions.
      const reason = messageFor(error);
      const isInPlay = reason[0] === "questionsAreInPlay" && schedule.at - MINUTE > lateLimit;
      if (reason[0] !== "channelIsTaken" && !isInPlay) return callOff(reason);
    });
  }

  private async start(
    guildId: string,
    schedule: Schedule,
    following: Partial<Schedule> | undefined,
  ): Promise<void> {
    const { store } = this.edges;
    const { id, channelId, host, options } = schedule;
    const quiz = await readScheduledQuiz(store, guildId, schedule);
    const staleness = await store.inspect(guildId, readStaleness);
    for (const runner of this.games.of(guildId).filter((one) => givesWay(one, schedule))) {
      const holdsQuestions = !drawableQuestions(quiz, host, options, secretsOf([runner.game]));
      if (runner.hosted.channelId === channelId || holdsQuestions) await runner.giveWay();
    }
    const isSecret = this.games.secretsIn(guildId);
    const first = prepareGame(quiz, host, options, { staleness, isSecret });
    // The schedule moves on in the transaction that starts the game, so no crash starts it twice.
    await this.games.start(
      { id: occurrenceId(schedule), guildId, channelId },
      first,
      async (guild) => {
        const now = (await readSchedules(guild)).find((other) => other.id === id);
        // Not for the channel to hear of: the schedule is looked at again shortly.
        if (now?.host.id !== host.id || !(await quiz.isStillThere(guild)))
          throw new Error("The schedule or its pack changed while it was being read");
        await changeSchedule(guild, id, following);
      },
      quiz.media,
    );
  }

  /** Posts a notice, then changes the schedule. A channel that is gone takes its schedule with it. */
  private async tell(
    guildId: string,
    schedule: Schedule,
    notice: Notice,
    change: Partial<Schedule> | undefined,
  ): Promise<void> {
    const isGone = await this.notify(guildId, schedule, notice).catch((error: unknown) => {
      if (!(error instanceof UserError)) throw error;
      return error instanceof ChannelLost && error.isDeleted;
    });
    await this.edges.store.transact(guildId, (guild) =>
      changeSchedule(guild, schedule.id, isGone ? undefined : change),
    );
  }
}
