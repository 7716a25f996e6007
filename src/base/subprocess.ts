// Work that is heavy or cannot be trusted runs in another process, which ends when it has none left.

import { type ChildProcess, fork, type Serializable } from "node:child_process";
import { Socket } from "node:net";
import { ROOT } from "./root.ts";
import { OUT_OF_TIME } from "./watchdog.ts";

export interface Budget {
  /** Seconds of processor time, so that a busy machine does not use them up. */
  seconds: number;
  mebibytes: number;
  /** Seconds on the clock after which the job is given up, however little it has run. */
  timeout: number;
}

/** Why a process ended with its job undone. */
export type Ending = "costly" | "busy" | "stopped" | "crashed";

const OVER_BUDGET = new RegExp(`${OUT_OF_TIME}|out of memory|allocation failed|invalid size`, "i");
/** These signals come from outside. Any other means that the process crashed. */
const FROM_OUTSIDE = ["SIGKILL", "SIGTERM", "SIGINT", "SIGHUP", "SIGQUIT", "SIGXCPU"];

/** Starting a process takes longer than most jobs, so it waits this many ms for another. */
export const IDLE_TIME = 10_000;

/** The process sends `true` once it is ready, and then one message for each job. It takes one job at a time. */
export class Subprocess {
  private readonly child: ChildProcess;
  private ending: Ending | undefined;
  private isReady = false;
  private idleTimer: NodeJS.Timeout | undefined;

  /** `entry` is its source file, from the package's root. */
  constructor(
    private readonly entry: string,
    private readonly budget: Budget,
    private readonly idleTime = IDLE_TIME,
  ) {
    this.child = fork(new URL("bin/subprocess.js", ROOT), [entry, String(budget.seconds)], {
      execArgv: [`--max-old-space-size=${budget.mebibytes}`, "--max-semi-space-size=4"],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    let errorOutput = "";
    this.child.stderr?.on("data", (chunk) => {
      errorOutput = errorOutput.slice(-100) + chunk;
      if (OVER_BUDGET.test(errorOutput)) this.ending ??= "costly";
    });
  }

  get isRunning(): boolean {
    return this.child.connected && !this.child.killed;
  }

  async ask<T extends object>(job: Serializable): Promise<T | Ending> {
    clearTimeout(this.idleTimer);
    const timer = setTimeout(() => {
      this.ending ??= "busy";
      this.stop();
    }, this.budget.timeout * 1000);
    this.holdOpen("ref");
    try {
      const start = this.isReady || (await this.next<true>());
      if (start === "crashed") throw new Error(`The process of ${this.entry} did not start`);
      if (start !== true) return start;
      this.isReady = true;
      // If it has gone, how it ended says more than the failed write.
      this.child.send(job, () => undefined);
      return await this.next<T>();
    } finally {
      clearTimeout(timer);
      // Idle, it must not keep the bot from ending. It ends when the bot does.
      this.holdOpen("unref");
      if (this.idleTime === 0) this.stop();
      else this.idleTimer = setTimeout(() => this.stop(), this.idleTime).unref();
    }
  }

  stop(): void {
    this.child.kill("SIGKILL");
  }

  private holdOpen(how: "ref" | "unref"): void {
    const { child } = this;
    child[how]();
    child.channel?.[how]();
    if (child.stderr instanceof Socket) child.stderr[how]();
  }

  /** Its next message, or how it ended first. */
  private next<T>(): Promise<T | Ending> {
    return new Promise((resolve, reject) => {
      this.child
        .removeAllListeners()
        .on("error", reject)
        .on("message", (message) => resolve(message as T))
        .on("close", (_, signal) =>
          resolve(this.ending ?? (FROM_OUTSIDE.includes(signal ?? "") ? "stopped" : "crashed")),
        );
    });
  }
}
