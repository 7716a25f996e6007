// What starting costs, until the bot idles.
import { setTimeout as delay } from "node:timers/promises";
import { median, ratio, times } from "./rig.ts";

async function idle(rig, launch) {
  const measure = await launch();
  await delay(2000);
  const used = await measure();
  await rig.stopAll();
  return used;
}

export async function lightStart(rig) {
  rig.discord.addGuild();
  const pairs = [];
  for (let run = 0; run < 5; run++)
    pairs.push([await idle(rig, () => rig.startBot()), await idle(rig, () => rig.startBaseline())]);
  const idling = (what, key, target, unit) => {
    const [own, base] = times(2, (side) => median(pairs.map((pair) => pair[side][key])));
    const detail = `${Math.round(own)} and ${Math.round(base)} ${unit}`;
    return [`Idle ${what}, to the baseline's`, ratio(own, base), target, detail];
  };
  return [idling("CPU", "cpu", 2, "ms"), idling("peak memory", "peak", 1.4, "MiB")];
}
