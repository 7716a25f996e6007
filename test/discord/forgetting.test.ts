// Forgetting is final and no advantage, and neither it nor erasing is undone by a restart or by work in flight.
import { once } from "node:events";
import { expect, test } from "vitest";
import { CAPITALS, openVenue } from "../support/venue.ts";

const confirm = async (member, command, yes) =>
  member.press((await member.slash(command)).message, yes);
const forget = (member) => confirm(member, "quiz forget", "Yes, forget me");
const erase = (member) => confirm(member, "quiz-admin erase", "Yes, erase everything");

/** Keeps the bot's next matching request waiting. Resolves, once it has come, with the function that lets it go. */
function stall(venue, matches) {
  const release = new AbortController();
  return new Promise((resolve) => {
    venue.discord.interfere = (call) => {
      if (!matches(call)) return undefined;
      venue.discord.interfere = undefined;
      resolve(() => release.abort());
      return { until: once(release.signal, "abort") };
    };
  });
}

test("whoever forgets sits out the rest of the game, over a restart, by a hash that goes with the game", async () => {
  const venue = await openVenue();
  const { ana, ben } = venue;
  await venue.start(CAPITALS, { questions: 2 });
  await venue.play([
    [ana, "Rome"],
    [ana, "my own chatter"],
    [ben, "Paris"],
  ]);
  await forget(ana);
  ana.say("Paris");
  expect(venue.stored).toContain("hashes");
  await venue.kill();
  await venue.boot();
  await venue.question(2);
  ana.say("Lima");
  await venue.podium();
  expect(await venue.scores()).toEqual({ Ben: 1, "Former player": 0 });
  await venue.until(() => venue.stored.includes('"live":[]'));
  expect(venue.stored).not.toMatch(new RegExp(`${ana.id}|Ana|chatter|hashes|salt`));

  await venue.night([[ana, "Paris"]]);
  expect(await venue.scores()).toEqual({ Ana: 1 });
});

test("a supplier who forgets cannot come back as a stranger, by form, button or another team", async () => {
  const venue = await openVenue();
  const { host, ana } = venue;
  await venue.start("Red planet?\nA. Venus\nB. Mars*", { answers: "private", teams: true });
  await venue.team("Owls", host, ana);
  const card = await venue.question(1);
  const form = await host.press(card, "Answer");
  await ana.press(card, "A");
  await forget(host);
  const tries = [
    await host.submit(form, "Mars"),
    await host.press(card, "B"),
    await host.press(card, "Answer"),
    await host.slash("quiz team", { name: "Bats" }),
  ];
  expect(tries.map(({ text }) => text)).toEqual(Array(4).fill(expect.stringContaining("sit out")));
  await venue.podium();
  expect((await venue.nights())[0].table).toMatchObject([{ name: "Owls", points: 0 }]);
  expect(venue.stored).not.toContain(host.id);
});

test("those who only hosted, ruled or sat in a silent team are forgotten too, and no other night is read", async () => {
  const venue = await openVenue();
  const { ana, ben, cy, host, manager } = venue;
  await venue.start(CAPITALS, { questions: 1, teams: true });
  await cy.slash("quiz team", { name: "Sloths" });
  await venue.play([
    [ana, "Paris"],
    [ben, "Lutetia"],
  ]);
  await venue.podium();
  await manager.press((await manager.slash("quiz review")).message, "Accept: Lutetia");
  await venue.night([[ana, "Paris"]]);

  const read = [];
  const get = venue.backend.get.bind(venue.backend);
  venue.backend.get = (key) => read.push(key) && get(key);
  await forget(venue.guild.member("Stranger"));
  expect(read.filter((key) => /:night:|:game:/.test(key))).toEqual([]);
  for (const member of [cy, manager]) await forget(member);
  expect(read.filter((key) => key.endsWith("night:2"))).toEqual([]);
  await forget(host);
  expect(venue.stored).not.toMatch(
    new RegExp([cy, host, manager].flatMap(({ id, name }) => [id, `"${name}"`]).join("|")),
  );
});

test.each([
  [
    "forgetting",
    ({ ana }) => forget(ana),
    ({ ana }) => new RegExp(`${ana.id}|Ana|Xanadu|forgetting`),
  ],
  ["erasing", ({ manager }) => erase(manager), ({ guild }) => new RegExp(`guild:${guild.id}`)],
])(
  "%s that is cut short at any write is finished at the next start",
  { timeout: 120_000 },
  async (_, act, tracesIn) => {
    const venue = await openVenue();
    for (const text of ["Paris", "Xanadu"])
      await venue.night([
        [venue.ana, text],
        [venue.ben, "Paris"],
      ]);
    const before = new Map(venue.backend.data);
    let write = 2;
    for (let hasDied = true; hasDied; write++) {
      const { backend } = venue;
      for (const [key, value] of before) backend.data.set(key, value);
      backend.diesAtWrite = backend.writes + write;
      await Promise.race([act(venue), backend.died]);
      hasDied = backend.isDead;
      // The clock leaps as the bot is killed, so its acknowledgement must be out by then.
      await venue.until(() => [...venue.discord.interactions.values()].at(-1).acknowledgedAt, {
        leap: 0,
      });
      await venue.kill();
      await venue.boot();
      await venue.until(() => !tracesIn(venue).test(venue.stored), { leap: 0 });
      await venue.until(() => !venue.stored.includes(":journal"), { leap: 0 });
    }
    expect(write).toBeGreaterThan(15);
  },
);

test("a night that is half cleaned takes no ruling, which would write the player back", async () => {
  const venue = await openVenue();
  const { ana, ben, host, backend } = venue;
  await venue.night([
    [ana, "Paris"],
    [ben, "Lutetia"],
  ]);
  const { message } = await host.slash("quiz review");
  const set = backend.set.bind(backend);
  backend.set = (key, value) =>
    key.includes(":sheet:") ? Promise.reject(new Error("Not now")) : set(key, value);
  const forgotten = forget(ana);
  await venue.until(() => venue.logs.join("").includes("Cannot finish erasing"), { leap: 0 });
  expect((await host.press(message, "Accept: Lutetia")).text).toContain(
    "being erased from that night",
  );
  backend.set = set;
  expect((await forgotten).text).toContain("Done");
  await host.press(message, "Accept: Lutetia");
  expect(await venue.scores()).toEqual({ Ben: 1, "Former player": 1 });
  expect(venue.stored).not.toContain(ana.id);
});

test("an erase during a catch-up is not written over", async () => {
  const venue = await openVenue();
  await venue.start();
  await venue.play([[venue.ana, "Paris"]], []);
  await venue.kill();
  venue.ben.say("Lima");
  const stalled = stall(
    venue,
    ({ method, path }) => method === "GET" && path.endsWith("/messages"),
  );
  await venue.boot();
  const release = await stalled;
  expect((await erase(venue.manager)).text).toContain("Done");
  release();
  await venue.pass(60_000);
  expect(venue.stored).not.toContain(`guild:${venue.guild.id}`);
});

test("a saved quiz that is being read as its owner forgets does not bring their id back", async () => {
  const venue = await openVenue();
  const { ana, ben, backend } = venue;
  await ana.slash("quiz save", { file: { name: "mine.txt", content: CAPITALS }, open: true });
  const get = backend.get.bind(backend);
  backend.get = async (key) => {
    if (key.endsWith("library:mine")) {
      backend.get = get;
      await forget(ana);
    }
    return get(key);
  };
  expect((await ben.slash("quiz start", { pack: "mine" })).text).toContain(
    "changed or removed just now",
  );
  expect(venue.stored).not.toContain(ana.id);
});

test("an export that a restart cuts short still arrives", async () => {
  const venue = await openVenue();
  await venue.night([
    [venue.ana, "Paris"],
    [venue.ben, "Lyon"],
  ]);
  const { backend } = venue;
  const get = backend.get.bind(backend);
  backend.get = (key) => get(key, Object.assign(backend, { isDead: key.endsWith("night:1") }));
  const exported = venue.ana.slash("quiz export");
  await backend.died;
  await venue.kill();
  await venue.boot();
  expect((await exported).text).toBe("📄 standings: 2 rows\n📄 nights: 2 rows");
  await venue.until(() => !venue.stored.includes("token-"));
});
