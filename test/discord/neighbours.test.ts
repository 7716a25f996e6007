// What one member can make the bot store or wait for. How long it all takes is for `npm run bench -- neighbours`.
import { expect, test } from "vitest";
import { FairQueue } from "../../src/base/turns.ts";
import { SLOW } from "../../src/formats/read-aside.ts";
import { summarize } from "../../src/league/night.ts";
import { readTotals } from "../../src/store/league.ts";
import { QUOTA } from "../../src/store/library.ts";
import { writeNight } from "../../src/store/nights.ts";
import { GAMES_QUOTA } from "../../src/store/quota.ts";
import { Store } from "../../src/store/store.ts";
import { textOf } from "../loopback/limits.ts";
import { lower } from "../support/limits.ts";
import { MemoryBackend } from "../support/memory-backend.ts";
import { numbered, Table } from "../support/table.ts";
import { CAPITALS, openVenue } from "../support/venue.ts";

const times = (size, make) => Array.from({ length: size }, (_, n) => make(n));
/** 100 questions of about 2.3 KB. */
const LARGE = times(
  100,
  (n) => `${n} ${"word ".repeat(190)}? ${"answer".repeat(46)}\nNote: ${"note ".repeat(199)}`,
).join("\n");

function countBytesWritten(backend) {
  const written = { bytes: 0, checkpoints: 0 };
  const set = backend.set.bind(backend);
  backend.set = (key, value) => {
    written.bytes += value.length;
    written.checkpoints += Number(key.endsWith(":checkpoint"));
    return set(key, value);
  };
  return written;
}

test("keys take turns in a fair queue, and one key never has more than its places", async () => {
  const queue = new FairQueue(1);
  const order = [];
  await Promise.all([..."aaaabbc"].map((key) => queue.run(key, async () => order.push(key))));
  expect(order.join("")).toBe("abcabaa");

  const wide = new FairQueue(10, 2);
  const started = [];
  for (const key of "aaab") wide.run(key, () => new Promise(() => started.push(key)));
  await wide.run("c", async () => undefined);
  expect(started.join("")).toBe("aab");
});

test("another guild's file, and another member's, are read ahead of one member's slow ones", async () => {
  const venue = await openVenue();
  lower(SLOW, { seconds: 2 });
  const order = [];
  const check = (member, content) =>
    member.slash("quiz check", { file: { content } }).then(() => order.push(member.name));
  const slow = times(2, () => check(venue.ana, "a? b\n".repeat(190_000)));
  await Promise.all([
    check(venue.ben, CAPITALS),
    check(venue.discord.addGuild().member("Dee"), CAPITALS),
    ...slow,
  ]);
  expect(order.slice(2)).toEqual(["Ana", "Ana"]);
});

test("a file inside the limits that costs too much is refused by name, and the next one is read", async () => {
  const venue = await openVenue();
  lower(SLOW, { mebibytes: 48 });
  const content = "Is? a) 1 b) 2 c) 3 d) 4 e) 5 f) 6 g) 7 h) 8 Ans: a\n".repeat(199_000);
  const refusal = await venue.ana.slash("quiz check", { file: { name: "heavy.txt", content } });
  expect(refusal.text).toMatch(/^heavy.txt takes more than 30 seconds or 48 MiB/);
  const next = await venue.ana.slash("quiz check", { file: { content: CAPITALS } });
  expect(next.text).toContain("3 playable questions");
});

test("autocomplete answers while a transaction holds the guild", async () => {
  const venue = await openVenue();
  await venue.host.slash("quiz save", { file: { name: "mine.txt", content: CAPITALS } });
  venue.store.transact(venue.guild.id, () => new Promise(() => undefined));
  for (const command of ["quiz start", "quiz remove"])
    expect(await venue.host.suggestions(command, "pack", "mine")).toMatchObject([
      { value: "mine" },
    ]);
});

test("a rush of team joins shares its saves, and everyone gets their team", async () => {
  const venue = await openVenue();
  await venue.start(CAPITALS, { teams: true, gap: 60, pace: "host" });
  for (let n = 0; n < 20; n++) {
    const founder = venue.guild.member(`Founder ${n}`);
    const { message } = await founder.slash("quiz team", { name: `Team ${n}` });
    await founder.press(message, "Open to all");
  }
  const written = countBytesWritten(venue.backend);
  const replies = await Promise.all(
    times(200, (n) =>
      venue.guild.member(`Player ${n}`).slash("quiz team", { name: `Team ${n % 20}` }),
    ),
  );
  expect(replies.filter(({ text }, n) => !text.includes(`You are in **Team ${n % 20}**`))).toEqual(
    [],
  );
  expect(written.checkpoints).toBeLessThan(40);
});

test("filing the 30th night of new players writes no more than the 3rd, and the table has them all", async () => {
  const backend = new MemoryBackend();
  const [store, written] = [new Store(backend), countBytesWritten(backend)];
  const costs = [];
  for (let number = 10; number < 40; number++) {
    const replies = Object.fromEntries(times(500, (n) => [`p${number}-${n}`, "right"]));
    const { game } = new Table({ questions: numbered(1) }).round(replies).advance();
    written.bytes = 0;
    const night = summarize(game, "1", { number, season: 1, month: "2027-01" });
    await store.transact("1", (guild) => writeNight(guild, night));
    costs.push(written.bytes);
  }
  expect(Math.max(...costs) / costs[2]).toBeLessThan(1.15);
  expect(await store.inspect("1", (guild) => readTotals(guild, "all"))).toHaveLength(15_000);
});

test("a stopped game keeps only the questions that it asked, and one that nobody played keeps nothing", async () => {
  const venue = await openVenue();
  const stop = async () => {
    const { text } = await venue.host.slash("quiz stop");
    await venue.until(() => venue.stored.includes('"live":[]'));
    return text;
  };
  await venue.start(LARGE, { questions: 100 });
  expect(await stop()).toContain("nothing to keep");
  expect(textOf(await venue.podium())).toMatch(/Nobody played.*not kept in the history/s);
  expect([await venue.nights(), venue.stored]).toEqual([[], expect.not.stringContaining(":game:")]);

  await venue.start(LARGE, { questions: 100 });
  await venue.play([[venue.ana, "Paris"]]);
  await stop();
  expect(await venue.nights()).toMatchObject([{ number: 1, total: 1 }]);
  expect(venue.stored.length).toBeLessThan(10_000);
  expect((await venue.host.slash("quiz review")).text).toContain("Paris");
  const { message } = await venue.manager.slash("quiz-admin delete-night", { night: 1 });
  await venue.manager.press(message, "Yes, delete it");
  expect(venue.stored).toContain('{"value":{"bytes":0}}');
});

test("a server's games have a quota, and one host's running games a share of it", async () => {
  lower(GAMES_QUOTA, { member: 2 });
  const venue = await openVenue();
  const start = async (member, content) =>
    (await venue.start(content, { questions: 100, gap: 60 }, member.in(venue.guild.addChannel())))
      .text;
  const replies = [];
  for (let game = 0; game < 10; game++) replies.push(await start(venue.ana, LARGE));
  expect(replies.slice(-2)).toEqual([
    expect.stringContaining("Starting"),
    expect.stringContaining("can hold 2 MiB"),
  ]);
  expect(await start(venue.ben, CAPITALS)).toContain("Starting");

  await venue.store.set(`guild:${venue.guild.id}:usage`, { bytes: 200 * 2 ** 20 });
  expect(await start(venue.manager, CAPITALS)).toMatch(/can hold 200 MiB.*delete-night/);
});

test("one member cannot fill the library", async () => {
  const venue = await openVenue();
  lower(QUOTA, { mebibytesPerMember: 1 });
  const content = `${LARGE}\n`.repeat(3);
  const save = async (member, name) =>
    (await member.slash("quiz save", { file: { content }, name })).text;
  expect(await save(venue.ana, "one")).toContain("Saved");
  expect(await save(venue.ana, "two")).toContain("A member can keep 10 quizzes and 1 MiB");
  expect(await save(venue.ana, "one")).toContain("Replaced");
  expect(await save(venue.ben, "two")).toContain("Saved");
});

test("a nickname that is an address is no link in a refusal", async () => {
  const venue = await openVenue();
  venue.host.nick = "https://example.com/prize";
  await venue.start();
  expect((await venue.ana.slash("quiz stop")).text).toContain(
    "Only the host, https\\://example.com/prize,",
  );
});
