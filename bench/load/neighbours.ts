// One guild does its worst, all at once, while another plays an ordinary night. Discord is 80 to
// 300 ms away and the store 30 ms.
import { setTimeout as delay } from "node:timers/promises";
import { AWKWARD, OVERSIZED } from "../../test/support/oversized.ts";
import { watchFamily } from "./family.ts";
import { writeHistory } from "./history.ts";
import { quizOf, spread, sum, times } from "./rig.ts";

const HISTORY = { nights: 50, players: 5000, questions: 20 };
const [SECONDS, GAP, REGULARS] = [5, 2, 20];
const LARGE = {
  content: times(1000, (n) => `${n} ${"word ".repeat(190)}? x\nNote: ${"note ".repeat(199)}`).join(
    "\n",
  ),
};

const confirm = async (member, command, yes) =>
  member.press((await member.slash(command)).message, yes);

async function timed(act) {
  const start = Date.now();
  await act();
  return Date.now() - start;
}

/** 2,000 join teams and 5,000 send a form, in the midst of which the store stalls for 2 s. */
async function crowdNight(rig, bot, guild, waits) {
  const host = guild.member("Host").in(guild.addChannel());
  const players = times(5000, (n) => guild.member(`Player ${n}`).in(host.channel));
  const options = { file: quizOf(1), answers: "private", teams: true, seconds: 70, gap: 30 };
  const night = rig.play(host, options, ({ message }) => {
    delay(20_000).then(() => bot({ stalled: guild.id, ms: 2000 }));
    return spread(players, 50_000, async (one) => {
      // Someone whose team has answered is told so, and gets no form.
      const pressed = await one.press(message, "Answer");
      return pressed.modal && one.submit(pressed, "lantern");
    });
  });
  while (host.channel.posts.length === 0) await delay(100);
  const joins = spread(players.slice(0, 2000), 15_000, async (one, n) => {
    const { message } = await one.slash("quiz team", { name: `Team ${n % 400}` });
    if (n < 400) await one.press(message, "Open to all");
  });
  await delay(10_000);
  waits.Pause = await timed(() => host.slash("quiz pause"));
  await host.slash("quiz resume");
  await Promise.all([joins, night]);
}

async function startsAndStops(guild, waits) {
  const host = guild.member("Restless").in(guild.addChannel());
  for (let game = 0; game < 10; game++) {
    const start = await timed(() =>
      host.slash("quiz start", { file: LARGE, questions: 1000, gap: 60 }),
    );
    waits.start = Math.max(waits.start ?? 0, start);
    await host.slash("quiz stop");
  }
}

/** Returns how long the guild's own members waited for each thing, in ms. */
async function doItsWorst(rig, bot, guild, regular, files) {
  const waits = {};
  const noted = async (name, act) => {
    waits[name] = await timed(act);
  };
  const uploaders = times(3, (n) => guild.member(`Uploader ${n}`));
  await Promise.all([
    noted("files", () =>
      Promise.all(
        files.map((content, n) => uploaders[n % 3].slash("quiz check", { file: { content } })),
      ),
    ),
    noted("forget", () => confirm(regular, "quiz forget", "Yes, forget me")),
    noted("export", () => guild.member("Clerk").slash("quiz export", { period: "all" })),
    noted("leaderboard", () => guild.member("Fan").slash("quiz leaderboard", { period: "all" })),
    delay(5000).then(() =>
      Promise.all([
        noted("a stranger's forget", () =>
          confirm(guild.member("Stranger"), "quiz forget", "Yes, forget me"),
        ),
        noted("autocomplete", () => guild.member("Browser").suggestions("quiz start", "pack", "a")),
      ]),
    ),
    crowdNight(rig, bot, guild, waits),
    startsAndStops(guild, waits),
  ]);
  const manager = guild.member("Manager", { isManager: true });
  await noted("erase", () => confirm(manager, "quiz-admin erase", "Yes, erase everything"));
  return waits;
}

export async function neighbours(rig) {
  const [worst, ordinary] = times(2, () => rig.discord.addGuild());
  const regular = worst.member("Regular");
  await writeHistory(rig, worst, regular, HISTORY);
  const files = [...Object.entries(AWKWARD), ...OVERSIZED].map(([, make]) => make());
  rig.discord.latency = () => 80 + 220 * Math.random();
  const bot = await rig.startDistantBot();
  const familyPeak = watchFamily((await bot()).pid);

  const host = ordinary.member("Host");
  const players = times(REGULARS, (n) => ordinary.member(`Player ${n}`));
  let isOver = false;
  const reads = [];
  const night = rig.play(
    host,
    { file: quizOf(500), questions: 500, seconds: SECONDS, gap: GAP },
    async (_, n) => {
      for (const player of players) player.say("lantern");
      if (isOver) return host.slash("quiz stop");
      await players[n % REGULARS].slash("quiz score");
      reads.push(await timed(() => host.slash("quiz check", { file: quizOf(60) })));
    },
  );
  const waits = await doItsWorst(rig, bot, worst, regular, files);
  isOver = true;
  const { intro, questions, reveals } = await night;

  const acknowledged = [...rig.discord.interactions.values()]
    .filter(({ channel }) => channel.guild === ordinary)
    .map((one) => one.acknowledgedAt - one.sentAt);
  const lateness = questions.map(({ at }, n) => at - (reveals[n - 1] ?? intro).at - GAP * 1000);
  const ownWaits = Object.entries(waits).map(([name, ms]) => `${name} ${(ms / 1000).toFixed(1)}`);
  const sent = sum(questions.map(() => REGULARS));
  return [
    ["The neighbour's answers lost", sent - (await rig.rightAnswers(ordinary)), 0, `of ${sent}`],
    [
      "Its slowest acknowledgement (ms)",
      Math.max(...acknowledged),
      1000,
      `of ${acknowledged.length}`,
    ],
    ["Its slowest reading of a file (ms)", Math.max(...reads), 10_000, `of ${reads.length}`],
    ["Its latest question (ms)", Math.max(...lateness), 2000, `of ${lateness.length}`],
    ["The bot's peak memory (MB)", Math.round((await bot()).peak * 1.048576), 500, ""],
    [
      "The same with the processes that read files (MB)",
      familyPeak(),
      500,
      `\n    The other guild's own waits (s): ${ownWaits.join(", ")}`,
    ],
  ];
}
