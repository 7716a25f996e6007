// What one game costs, with every process that the bot starts, against the baseline on the same messages.
import { familyCpu, familyMemory } from "./family.ts";
import { median, quizOf, ratio, spread, times } from "./rig.ts";

const [PLAYERS, QUESTIONS] = [5000, 6];
const PAIRS = Number(process.env.PAIRS ?? 5);
/** By this question, counted from 0, the code for an answer has been compiled. */
const WARM = 2;

async function usedBy(measure) {
  const { pid, peak } = await measure();
  return { peak, cpu: familyCpu(pid), memory: familyMemory(pid) };
}

/** Plays a game, and gives the figures of the bot and of the baseline. */
async function pair(rig) {
  const guild = rig.discord.addGuild();
  const players = times(PLAYERS, (n) => guild.member(`Player ${n}`));
  const sides = [await rig.startBot(), await rig.startBaseline()];
  const sample = () => Promise.all(sides.map(usedBy));
  const start = await sample();
  const options = { file: quizOf(QUESTIONS), seconds: 5, gap: 2, spelling: "exact" };
  const { results } = await rig.play(guild.member("Host"), options, async (_, question) => {
    const used = await sample();
    await spread(players, 2000, (player, n) => {
      player.say((n + question) % 3 > 0 ? "Lantern" : `guess ${n}`);
    });
    return used;
  });
  const end = await sample();
  await rig.stopAll();
  const [warm, last] = [results[WARM], results.at(-1)];
  return times(2, (side) => ({
    answer: (1000 * (last[side].cpu - warm[side].cpu)) / (PLAYERS * (QUESTIONS - 1 - WARM)),
    game: end[side].cpu - start[side].cpu,
    memory: last[side].memory,
    peak: end[side].peak,
  }));
}

export async function gameCost(rig) {
  const pairs = [];
  while (pairs.length < PAIRS) pairs.push(await pair(rig));
  return [
    ["CPU an answer, once warm", "answer", 1.6, "µs"],
    ["CPU for the whole game, with reading the file and the podium", "game", 2.4, "ms"],
    ["Memory at the last question", "memory", 1.5, "MiB"],
    ["The bot's own peak memory", "peak", 1.6, "MiB"],
  ].map(([what, key, target, unit]) => {
    const ratios = pairs.map(([own, bare]) => ratio(own[key], bare[key]));
    const [own, bare] = times(2, (side) => Math.round(median(pairs.map((one) => one[side][key]))));
    const detail = `${own} and ${bare} ${unit}; the pairs gave ${ratios.join(", ")}`;
    return [`${what}, to the baseline's`, median(ratios), target, detail];
  });
}
