// The real bin, in its own process, on a real SQLite file and the real clock.
import { spawn } from "node:child_process";
import { existsSync, openSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { textOf } from "../loopback/limits.ts";
import { BIN, launch, run } from "../support/bin.ts";
import { Hosting } from "../support/hosting.ts";
import { expectScriptPlayed, startScript } from "../support/script.ts";
import { CAPITALS } from "../support/venue.ts";

test("a night survives kill -9 and then SIGTERM, and history reads it while the bot runs", async () => {
  const hosting = await Hosting.create();
  const { venue, env, cwd } = hosting;
  const killed = launch([], { cwd, env });
  await killed.printed(/Ready/);
  await venue.start(CAPITALS, { questions: 2, seconds: 5, gap: 1 });
  await venue.play([[venue.ana, "Paris"]]);
  await killed.kill();
  venue.ben.say("paris");

  const terminated = await hosting.boot();
  await venue.question(2);
  venue.ana.say("Lima");
  expect(await terminated.kill("SIGTERM")).toMatchObject({ status: 0, stderr: "" });
  expect(readdirSync(join(cwd, "data"))).toEqual(["quiznight.sqlite"]);

  const last = await hosting.boot();
  expect(textOf(await venue.podium())).toContain("## Ana wins");
  // The podium had its picture, and yet the bot's own process has not loaded the canvas.
  expect((await venue.podium()).attachments).toMatchObject([{ filename: "race.png" }]);
  if (process.platform === "linux") {
    const libraries = readFileSync(`/proc/${last.child.pid}/maps`, "utf8");
    expect(libraries).toContain("sqlite");
    expect(libraries).not.toContain("skia");
  }
  expect(await hosting.history()).toMatchObject([
    {
      number: 1,
      quiz: "capitals.txt",
      difficulty: 3,
      total: 2,
      players: [
        { id: venue.ana.id, name: "Ana", correct: 2 },
        { id: venue.ben.id, name: "Ben", correct: 1 },
      ],
    },
  ]);
  expect((await run(["history", "--guild", venue.guild.id], { cwd })).stdout).toMatch(
    /Night 1.*\n +1\. Ana {2}2\/2/,
  );
  expect(last.output.stdout).not.toContain(venue.discord.token);
});

test("a wrong token gets its remedy, and spends no login", async () => {
  const { venue, env, cwd } = await Hosting.create();
  const result = await run(["bot"], { cwd, env: { ...env, DISCORD_TOKEN: "made-up.but.wrong" } });
  expect(result).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^Discord refused the token.*Reset Token.*\n$/),
  });
  expect(venue.discord.gateway.identifies).toBe(0);
});

test("a token that is reset while the bot runs ends it with the remedy", async () => {
  const { venue, env, cwd } = await Hosting.create();
  const bot = launch(["bot"], { cwd, env });
  await bot.printed(/Ready/);
  venue.discord.gateway.closeAll(4004);
  expect(await bot.ended).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Reset Token"),
  });
});

test("setup checks the token, keeps the rest of .env and prints the invite link", async () => {
  const { venue, env, cwd } = await Hosting.create({
    files: {
      ".env": "# mine\nDISCORD_TOKEN=old\nSTORE_URL=sqlite://x.db",
    },
  });
  const options = { cwd, env: { DISCORD_API_URL: env.DISCORD_API_URL } };
  expect(await run(["setup"], { ...options, input: "wrong\n" })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Reset Token"),
  });
  expect(readFileSync(join(cwd, ".env"), "utf8")).toContain("=old");

  venue.discord.hasMessageContent = false;
  const { status, stdout } = await run(["setup"], {
    ...options,
    input: ` ${venue.discord.token} \r\n`,
  });
  expect(status).toBe(0);
  expect(stdout).toContain("Privileged Gateway Intents");
  expect(stdout).toContain(
    `oauth2/authorize?client_id=${venue.discord.bot.id}&scope=bot+applications.commands`,
  );
  expect(stdout).not.toContain(venue.discord.token);
  expect(readFileSync(join(cwd, ".env"), "utf8")).toBe(
    `# mine\nDISCORD_TOKEN=${venue.discord.token}\nSTORE_URL=sqlite://x.db`,
  );
  expect(statSync(join(cwd, ".env")).mode & 0o777).toBe(0o600);
});

test.each([
  ["no token", { DISCORD_TOKEN: "" }, 2, /DISCORD_TOKEN is not set/],
  ["an unknown kind of store", { STORE_URL: "mysql://127.0.0.1/quiz" }, 2, /STORE_URL/],
  [
    "a store that is no database",
    { STORE_URL: "sqlite://notes.txt" },
    1,
    /Cannot open the store.*not a database/,
  ],
  [
    "a store under a file",
    { STORE_URL: "sqlite://notes.txt/x/quiz.db" },
    1,
    /Cannot open the store/,
  ],
  ["shards with no count", { SHARDS: "0" }, 2, /SHARDS needs SHARD_COUNT/],
  ["a shard past the count", { SHARDS: "0,2", SHARD_COUNT: "2" }, 2, /"2".* from 0 to 1/],
  ["a port that is no number", { METRICS_PORT: "on" }, 2, /METRICS_PORT/],
  ["a wrong API address", { DISCORD_API_URL: "localhost" }, 2, /DISCORD_API_URL/],
  ["no Discord to reach", { DISCORD_API_URL: "http://127.0.0.1:9/api" }, 1, /Cannot reach Discord/],
])("the bot with %s says so in one sentence", async (_, settings, status, cause) => {
  const notes = "My own notes, which must survive.\n".repeat(40);
  const { env, cwd } = await Hosting.create({ files: { "notes.txt": notes } });
  const result = await run(["bot"], { cwd, env: { ...env, ...settings } });
  expect(result).toMatchObject({ status, stderr: expect.stringMatching(cause) });
  expect(result.stderr.trim()).not.toContain("\n");
  expect(readFileSync(join(cwd, "notes.txt"), "utf8")).toBe(notes);
});

test.skipIf(!existsSync("/dev/full"))("a log on a full disk stops no night", async () => {
  const hosting = await Hosting.create();
  const { venue, cwd, env } = hosting;
  const bot = spawn(process.execPath, [BIN, "bot"], {
    cwd,
    env,
    stdio: ["ignore", openSync("/dev/full", "w"), "ignore"],
  });
  onTestFinished(() => bot.kill("SIGKILL"));
  await venue.until(() => venue.discord.gateway.identifies > 0);
  await startScript(venue.guild);
  await venue.podium();
  expectScriptPlayed(venue.guild, await hosting.history());
  expect(bot.exitCode).toBeNull();
});
