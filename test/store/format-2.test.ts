import { expect, onTestFinished, test } from "vitest";
import { allNights } from "../../src/store/nights.ts";
import { openStore } from "../../src/store/open.ts";
import { textOf } from "../loopback/limits.ts";
import { folderWith, launch, run } from "../support/bin.ts";
import { fixtureOf } from "../support/old-formats.ts";
import { emptyStore, KINDS } from "../support/stores.ts";

const { BACKUP, SHOWN, oldStore, oldVenue, upgradedVenue, clearOpenGames } = fixtureOf(2);

/** Plays the three open games to their ends. */
async function playOn(venue) {
  const { host, ana, ben, cy, di, eve, fay, posted } = venue;
  const [, pub, race, classic] = venue.guild.channels;
  for (const channel of [pub, race, classic]) await venue.until(/interruption/, { channel });
  const next = async (channel, awaited) => {
    await host.in(channel).slash("quiz next");
    return venue.until(awaited, { channel });
  };

  // Cy has used five guesses, and Ben three.
  cy.in(race).say("Lima");
  for (const guess of ["Sucre", "Cali", "Lima"]) ben.in(race).say(guess);
  di.in(race).say("Lima");
  await venue.until(/^Answer 2/m, { channel: race });
  await next(race, /Final scores/);

  await fay.in(classic).slash("quiz team", { name: "Wrens" });
  fay.in(classic).say("Paris");
  await next(classic, /Final scores/);

  const card = await venue.question(3, { channel: pub });
  await ana.in(pub).press(await venue.until(/Fay\*\* asks/, { channel: pub }), "Let them in");
  await eve.in(pub).submit({ modal: posted.modal, source: card }, "Pisa");
  await venue.answer(fay.in(pub), card, "Eiffel");
  await next(pub, /^Answer 3/m);
  await venue.answer(ben.in(pub), await next(pub, /^Question 4/m), "Cher");
  await next(pub, /^Answer 4/m);
  await next(pub, /Final scores/);
}

const creditsOf = ({ credits }) =>
  credits.map(({ name, correct, isWin }) => `${name} ${correct}${isWin ? " wins" : ""}`).sort();

for (const { kind, skip } of KINDS) {
  test(`on ${kind}, the open games end with the tables that format 2 gave`, { skip }, async () => {
    const STORE_URL = await oldStore(kind);
    const venue = await oldVenue(Date);
    const { token, apiUrl } = venue.discord;
    const env = { STORE_URL, DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl };
    const bot = launch(["bot"], { cwd: folderWith(), env });
    await bot.printed(/Upgrading the store.*Ready/s);
    await playOn(venue);

    const store = await openStore(STORE_URL);
    onTestFinished(() => store.close());
    const nights = (await store.inspect(venue.guild.id, allNights)).slice(0, 3);
    expect(
      nights.map(({ table }) => table.map((row) => `${row.name} ${row.marks} ${row.points}`)),
    ).toEqual(SHOWN.ended);
    expect(creditsOf(nights[0])).toEqual([
      "Ana 3 wins",
      "Ben 3 wins",
      "Cy 2",
      "Di 2",
      "Eve 2",
      "Fay 1 wins",
    ]);
    await bot.kill();
  });

  test(`on ${kind}, a backup of format 2 is restored whole`, { skip }, async () => {
    const env = { STORE_URL: await emptyStore(kind) };
    expect(await run(["restore", BACKUP], { env })).toMatchObject({ status: 0 });
    const [[id, nights]] = Object.entries(SHOWN.history);
    const { stdout } = await run(["history", "--guild", id, "--json"], { env });
    expect(JSON.parse(stdout)).toEqual(nights);
  });
}

test("every page and export shows what format 2 showed", async () => {
  const venue = await clearOpenGames(await upgradedVenue());
  for (const { who, path, options, text } of SHOWN.pages)
    expect((await venue[who].slash(path, options)).text).toBe(text);
  const exported = {};
  for (const options of [{ period: "all" }, ...[1, 2].map((night) => ({ what: "answers", night }))])
    for (const file of (await venue.host.slash("quiz export", options)).message.attachments)
      exported[file.filename] = String(file.bytes);
  const standings = SHOWN.exports["standings.csv"].replace("3.6666666666666665", "3.666667");
  expect(exported).toEqual({ ...SHOWN.exports, "standings.csv": standings });
});

test("a later ruling keeps the league credit that a night had, moves and all", async () => {
  const venue = await upgradedVenue();
  for (const [night, question, text] of [
    [2, 3, "Christiania"],
    [3, 2, "Lina"],
  ]) {
    const { message } = await venue.host.slash("quiz review", { night, question });
    await venue.host.press(message, `Accept: ${text}`);
  }
  await venue.until(/Ruling on/, { nth: 2 });
  // The fixture has none of this channel's messages, so its podiums cannot be corrected.
  expect(venue.discord.refusals.splice(0)).toHaveLength(2);
  const [third, second] = await venue.nights();
  expect(creditsOf(second)).toEqual(["Ana 2", "Ben 3 wins", "Cy 2 wins", "Di 3 wins"]);
  expect(creditsOf(third)).toContain("Eve 2 wins");
});

test("a scheduled night plays as it would have: judged exactly, with teams that anyone joins", async () => {
  const venue = await upgradedVenue();
  const channel = venue.guild.channels[4];
  const [ana, ben, cy] = [venue.ana, venue.ben, venue.cy].map((member) => member.in(channel));
  await venue.until(/Reminder/, { channel, leap: 600_000 });
  await venue.until(/Quiz night with/, { channel, leap: 60_000 });
  await venue.host.in(channel).slash("quiz pause");
  await ana.slash("quiz team", { name: "Owls" });
  expect((await ben.slash("quiz team", { name: "Owls" })).text).toContain("Ana, Ben");
  await venue.host.in(channel).slash("quiz resume");
  await venue.until(/Hamlet/, { channel });
  ana.say("William Shakespeare");
  cy.say("shakespeare");
  const reveal = await venue.until(/^## William Shakespeare/m, { channel });
  expect(textOf(reveal)).toContain("1 of 2 had it:** Owls");
});
