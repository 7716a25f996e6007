// A process that reads files, as the bot sees it.

import { type ChildProcess, fork } from "node:child_process";
import { Socket } from "node:net";
import { ROOT } from "../base/root.ts";
import type { Job, Outcome } from "./read-process.ts";
import { OUT_OF_TIME } from "./watchdog.ts";

export interface Budget {
  /** Of processor time, so that a busy machine takes nothing from it. */
  seconds: number;
  mebibytes: number;
  /** How many seconds may pass on the clock all the same. */
  patience: number;
}

/** Why a process ended with its job undone. */
export type Ending = "costly" | "busy" | "stopped" | "crashed";

const OVER_BUDGET = new RegExp(`${OUT_OF_TIME}|out of memory|allocation failed|invalid size`, "i");
/** A process gets these from outside. Any other signal is its own doing. */
const FROM_OUTSIDE = ["SIGKILL", "SIGTERM", "SIGINT", "SIGHUP", "SIGQUIT", "SIGXCPU"];

export class Reader {
  private readonly child: ChildProcess;
  private ending: Ending | undefined;
  private isReady = false;

  constructor(private readonly budget: Budget) {
    this.child = fork(new URL("bin/read-process.js", ROOT), [String(budget.seconds)], {
      execArgv: [`--max-old-space-size=${budget.mebibytes}`, "--max-semi-space-size=4"],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    let said = "";
    this.child.stderr?.on("data", (chunk) => {
      said = said.slice(-100) + chunk;
      if (OVER_BUDGET.test(said)) this.ending ??= "costly";
    });
  }

  get isRunning(): boolean {
    return this.child.connected && !this.child.killed;
  }

  async ask<T>(job: Job): Promise<Outcome<T> | Ending> {
    const timer = setTimeout(() => {
      this.ending ??= "busy";
      this.stop();
    }, this.budget.patience * 1000);
    this.holdOpen("ref");
    try {
      const start = this.isReady || (await this.next<true>());
      if (start === "crashed") throw new Error("The process that reads files did not start");
      if (start !== true) return start;
      this.isReady = true;
      // If it has gone, how it ended says more than the failed write.
      this.child.send(job, () => undefined);
      return await this.next<Outcome<T>>();
    } finally {
      clearTimeout(timer);
      // Idle, it must not keep the bot from ending. It ends when the bot does.
      this.holdOpen("unref");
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
