// What a process and its children use together. It needs Linux.
import { readFileSync } from "node:fs";
import { sum } from "./rig.ts";

function read(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

const familyOf = (pid) => [pid, ...(read(pid, `task/${pid}/children`).match(/\d+/g) ?? [])];

/** In ms, with the children that have ended. Linux counts in ticks of 10 ms. */
export function familyCpu(pid) {
  const ticksOf = (one) => read(one, "stat").split(") ")[1]?.split(" ").slice(11, 15) ?? [];
  return 10 * sum(familyOf(pid).flatMap(ticksOf).map(Number));
}

function kibibytes(pid, measure) {
  const pattern = new RegExp(`^${measure}: +(\\d+)`, "m");
  return sum(familyOf(pid).map((one) => Number(pattern.exec(read(one, "smaps_rollup"))?.[1] ?? 0)));
}

/** What is resident, in MiB. */
export const familyMemory = (pid) => kibibytes(pid, "Rss") / 1024;

/** Samples what a process and its children hold together. The returned function gives the most, in MB. */
export function watchFamily(pid) {
  let most = 0;
  const timer = setInterval(() => {
    // Pss counts the pages that they share once.
    most = Math.max(most, kibibytes(pid, "Pss"));
  }, 250);
  return () => {
    clearInterval(timer);
    return Math.round((most * 1024) / 1e6);
  };
}
