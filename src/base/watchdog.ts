// Reading a file never yields, so another thread watches how much processor time it has used.

import { once } from "node:events";
import { Worker } from "node:worker_threads";

/** What the process writes to its standard error before it ends itself. */
export const OUT_OF_TIME = "out of processor time";

const WATCH = `
  let timer;
  require("node:worker_threads").parentPort.on("message", (limit) => {
    clearInterval(timer);
    if (limit)
      timer = setInterval(() => {
        const { user, system } = process.cpuUsage(limit.since);
        if (user + system < limit.seconds * 1e6) return;
        try {
          require("node:fs").writeSync(2, "${OUT_OF_TIME}");
        } finally {
          process.kill(process.pid, "SIGKILL");
        }
      }, 50);
  });`;

export type Watch = <T>(seconds: number, work: () => Promise<T>) => Promise<T>;

export async function startWatchdog(): Promise<Watch> {
  const thread = new Worker(WATCH, { eval: true });
  await once(thread, "online");
  thread.unref();
  return (seconds, work) => {
    thread.postMessage({ seconds, since: process.cpuUsage() });
    return work().finally(() => thread.postMessage(undefined));
  };
}
