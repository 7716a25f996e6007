import { expect, test } from "vitest";
import { timeOf } from "../loopback/discord.ts";
import { textOf } from "../loopback/limits.ts";
import { CAPITALS, openVenue } from "../support/venue.ts";

test.each([
  ["an empty file", { file: { content: "\r\n \r\n" } }, /file is empty/],
  ["a binary file", { file: { content: Buffer.from([...Array(256).keys()]) } }, /binary/],
  ["a file over 10 MiB", { file: { content: "a", size: 11 * 2 ** 20 } }, /10 MiB/],
  [
    "a file that lies about its size",
    { file: { content: "a".repeat(11 * 2 ** 20), size: 1 } },
    /10 MiB/,
  ],
  ["a failed download", { file: { content: CAPITALS, status: 404 } }, /could not download.*404/],
  [
    "a redirect",
    { file: { content: "", status: 302, headers: { location: "/elsewhere" } } },
    /could not download.*302/,
  ],
  [
    "a file from another origin",
    { file: { content: "", url: "http://127.0.0.1:9/quiz.txt" } },
    /not hosted by Discord/,
  ],
  [
    "no playable line",
    { file: { content: "\nCapital of Peru? " } },
    /Line 2: .*Capital of Peru\?.*no answer/,
  ],
  ["a difficulty of 7", { difficulty: 7 }, /no difficulty 7[\s\S]*first and last letter/],
  ["too few seconds", { seconds: 2 }, /seconds must be from 5 to 300/],
  ["an unknown pack", { pack: "../README" }, /no pack called/],
  [
    "both a file and a pack",
    { file: { content: CAPITALS }, pack: "history-of-computing" },
    /not both/,
  ],
])("%s gets a private sentence, and leaves the channel free", async (_, options, cause) => {
  const venue = await openVenue();
  const refused = await venue.host.slash("quiz start", options);
  expect(refused.text).toMatch(cause);
  expect(refused.isPrivate).toBe(true);
  expect(venue.channel.posts).toEqual([]);
  expect((await venue.start()).text).toContain("Starting");
});

test("a line with no answer is reported to the host alone, and the rest is played", async () => {
  const venue = await openVenue();
  const started = await venue.start("\ufeffCapital of France? Paris\r\n\r\nCapital of Peru? \r\n");
  expect(started.text).toMatch(/Line 3: .*Capital of Peru/);
  await venue.host.press(started.message, "Start without them");
  expect(textOf(await venue.question(1))).toContain("Question 1 of 1");
});

test.each([
  ["SendMessages", 0, "Send Messages."],
  ["EmbedLinks", 0, "Embed Links"],
  ["ViewChannel", 0, "View Channel"],
  ["ReadMessageHistory", 0, "Read Message History"],
  ["SendMessagesInThreads", 11, "Send Messages in Threads"],
  ["Connect", 2, "Connect"],
])("without %s it names the permission and does not start", async (permission, type, name) => {
  const venue = await openVenue();
  const channel = venue.guild.addChannel(type);
  channel.permissions.delete(permission);
  expect((await venue.start(CAPITALS, {}, venue.host.in(channel))).text).toContain(
    `without ${name}`,
  );
  expect(channel.posts).toEqual([]);
});

test("two starts at once in one channel make one game, and the other host is told", async () => {
  const venue = await openVenue();
  const replies = await Promise.all([venue.start(), venue.start(CAPITALS, {}, venue.ana)]);
  expect(replies.map(({ text }) => text.slice(0, 25)).sort()).toEqual([
    "A quiz is already running",
    "Starting **capitals.txt**",
  ]);
  await venue.question(1);
  expect(venue.channel.postsLike(/Quiz night with/)).toHaveLength(1);
});

test("a channel and a thread play at once, each with its own scores", async () => {
  const venue = await openVenue();
  const thread = venue.guild.addChannel(11);
  thread.permissions.delete("SendMessages");
  await Promise.all([
    venue.start(CAPITALS, { questions: 1 }),
    venue.start(CAPITALS, { questions: 1 }, venue.host.in(thread)),
  ]);
  await venue.question(1, { channel: thread });
  await venue.play([
    [venue.ana, "Paris"],
    [venue.ben.in(thread), "Paris"],
  ]);
  expect(textOf(await venue.podium())).not.toContain("Ben");
  expect(textOf(await venue.podium({ channel: thread }))).toContain("## Ben wins");
});

test("only the host or a manager stops a game, and an answer already given counts", async () => {
  const venue = await openVenue();
  await venue.start();
  await venue.play([[venue.ana, "Paris"]], [[venue.ana, "Lima"]]);
  const refused = await venue.ana.slash("quiz stop");
  expect([refused.text, refused.isPrivate]).toEqual([
    expect.stringContaining("Only the host"),
    true,
  ]);
  expect((await venue.manager.slash("quiz stop")).text).toContain("Stopped");
  expect(await venue.nights()).toMatchObject([
    { total: 2, players: [{ name: "Ana", correct: 2 }] },
  ]);
  expect(textOf(await venue.podium())).toContain("stopped early");
  expect((await venue.host.slash("quiz stop")).text).toContain("No quiz is running");
});

test("after a stop and a start within a second, the new game has its full time and no old scores", async () => {
  const venue = await openVenue();
  await venue.start();
  await venue.play([[venue.ana, "Paris"]]);
  await venue.pass(15_000);
  await venue.host.slash("quiz stop");
  await venue.start(CAPITALS, { questions: 1, gap: 1 });
  const card = await venue.question(1, { nth: 2 });
  venue.ben.say("Paris");
  const reveal = await venue.until(/^Answer 1$/m, { nth: 2 });
  expect(timeOf(reveal) - timeOf(card)).toBeGreaterThanOrEqual(25_000);
  expect(textOf(reveal)).not.toContain("Ana");
});

test("an interaction delivered twice is handled once", async () => {
  const venue = await openVenue();
  const started = await venue.start();
  await started.send();
  await venue.question(1);
  expect(venue.discord.refusals).toEqual([]);
});

test("when Send Messages is taken away, the game ends with its scores", async () => {
  const venue = await openVenue();
  await venue.start();
  await venue.play([[venue.ana, "Paris"]]);
  venue.channel.permissions.delete("SendMessages");
  expect(await venue.scores()).toEqual({ Ana: 1 });
  expect((await venue.ana.slash("quiz history", { night: 1 })).text).toMatch(
    /1 question [\s\S]*could no longer post/,
  );
  venue.channel.permissions.add("SendMessages");
  expect((await venue.start()).text).toContain("Starting");
});

test.each([
  ["the bot is kicked", (venue) => venue.guild.kickBot()],
  ["the channel is deleted", (venue) => venue.channel.delete()],
])("when %s, the game is filed at once and no channel stays busy", async (_, lose) => {
  const venue = await openVenue();
  await venue.start(CAPITALS, { seconds: 300 });
  const card = await venue.question(1);
  venue.ana.say("Paris");
  await venue.until(() => textOf(card).includes("Ana"));
  lose(venue);
  expect(await venue.scores()).toEqual({ Ana: 1 });
  expect((await venue.nights())[0].endedAt - timeOf(card)).toBeLessThan(200_000);
  expect((await venue.ana.slash("quiz score")).text).toContain("No quiz is running");
});

test("a reply sent before a stop counts, even if it is delivered after it or never", async () => {
  const venue = await openVenue();
  await venue.start();
  await venue.question(1);
  venue.ana.say("Paris", { isHeld: true });
  await venue.host.slash("quiz stop");
  expect(textOf(await venue.podium())).toContain("Ana · 1 out of 1");
  expect(await venue.scores()).toEqual({ Ana: 1 });
});

test("a stopped game does not post the question that it was still trying to ask", async () => {
  const venue = await openVenue();
  let tries = 0;
  venue.discord.interfere = ({ body }) =>
    /Question 1/.test(textOf(body ?? {})) && ++tries && { status: 503 };
  await venue.start();
  await venue.until(() => tries > 0);
  expect((await venue.host.slash("quiz stop")).text).toContain("Stopped");
  await venue.podium();
  expect(venue.channel.postsLike(/Question/)).toEqual([]);
});

test("a card that Discord refuses is sent as plain text, and the game goes on", async () => {
  const venue = await openVenue();
  venue.discord.interfere = ({ body }) =>
    body?.embeds?.[0]?.title === "Question 1 of 1" && { status: 400 };
  await venue.start(CAPITALS, { questions: 1 });
  expect((await venue.question(1)).content).toContain("`p - - - s`");
  venue.ana.say("Paris");
  expect(await venue.scores()).toEqual({ Ana: 1 });
});
