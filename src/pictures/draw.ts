// The canvas and its fonts take more memory than a game does and never give it back, so another process draws.

import { Queue } from "../base/queue.ts";
import { type Budget, type Ending, Subprocess } from "../base/subprocess.ts";
import type { Outcome } from "./draw-process.ts";
import type { Picture } from "./picture.ts";

const BUDGET: Budget = { seconds: 30, mebibytes: 96, timeout: 30 };
const turns = new Queue();
let painter: Subprocess | undefined;

function ask(picture: Picture): Promise<Outcome | Ending> {
  if (!painter?.isRunning) painter = new Subprocess("src/pictures/draw-process.ts", BUDGET);
  return painter.ask<Outcome>(picture);
}

/** Gives a PNG. If the process is killed meanwhile, a new one tries once more. */
export function draw(picture: Picture): Promise<Buffer> {
  return turns.run(async () => {
    const first = await ask(picture);
    const outcome = typeof first === "string" ? await ask(picture) : first;
    if (typeof outcome === "string") throw new Error(`The process that draws ended: ${outcome}`);
    if ("bug" in outcome) throw outcome.bug;
    return outcome.png;
  });
}
