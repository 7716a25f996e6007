// Ten times the questions, in the terminal and in Discord.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { familyCpu } from "./family.ts";
import { BIN, quizOf, ratio, times } from "./rig.ts";

const PLAYERS = 100;

/** The ms on the clock, with the start. */
function inTerminal(rig, questions) {
  writeFileSync(join(rig.folder, "quiz.txt"), quizOf(questions).content);
  const start = performance.now();
  const { status } = spawnSync(process.execPath, [BIN, "quiz.txt", "3"], {
    cwd: rig.folder,
    env: {},
    input: "lantern\n".repeat(questions),
    stdio: ["pipe", "ignore", "inherit"],
  });
  if (status !== 0) throw new Error(`The terminal's game ended with status ${status}.`);
  return performance.now() - start;
}

/** The ms of CPU, since a game in Discord mostly waits. The host closes each question at once. */
async function inDiscord(rig, questions) {
  const guild = rig.discord.addGuild();
  const [host, ...players] = times(1 + PLAYERS, (n) => guild.member(`Player ${n}`));
  const { pid } = await (await rig.startBot())();
  const start = familyCpu(pid);
  await rig.play(host, { file: quizOf(questions), questions, gap: 1, spelling: "exact" }, () => {
    for (const [n, player] of players.entries()) player.say(n % 3 > 0 ? "Lantern" : `guess ${n}`);
    return host.slash("quiz next");
  });
  const used = familyCpu(pid) - start;
  await rig.stopAll();
  return used;
}

export async function gameLength(rig) {
  const figure = async (where, play, questions) => {
    const [short, long] = [await play(rig, questions), await play(rig, 10 * questions)];
    const what = `${10 * questions} questions ${where}, to ${questions}`;
    return [what, ratio(long, short), 10, `${Math.round(long)} and ${Math.round(short)} ms`];
  };
  // The first start bundles the source.
  inTerminal(rig, 1);
  return [
    await figure("in the terminal", inTerminal, 400),
    await figure("in Discord", inDiscord, Number(process.env.QUESTIONS ?? 20)),
  ];
}
