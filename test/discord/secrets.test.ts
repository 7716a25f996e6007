import { expect, test } from "vitest";
import { textOf } from "../loopback/limits.ts";
import { zip } from "../support/office.ts";
import { CAPITALS, openVenue } from "../support/venue.ts";

const file = { name: "capitals.txt", content: CAPITALS };
const elsewhere = (venue, member) => member.in(venue.guild.addChannel());
const questionsOf = ({ backend }) =>
  [...backend.data].flatMap(([key, text]) =>
    key.endsWith(":questions") ? [JSON.parse(text).value.map((one) => one.question)] : [],
  );

test.each([
  ["quiz start", { pack: "pub-night-1" }],
  ["quiz start", { pack: "pub-night-1", questions: 1 }],
  ["quiz play", { pack: "pub-night-1" }],
])("a pack that is being hosted is refused to /%s %j until it is over", async (path, options) => {
  const venue = await openVenue();
  await venue.host.slash("quiz start", { pack: "pub-night-1", style: "pub" });
  const ana = elsewhere(venue, venue.ana);
  const refused = await ana.slash(path, options);
  expect([refused.text, refused.isPrivate, ana.channel.posts]).toEqual([
    expect.stringContaining("yet to reveal"),
    true,
    [],
  ]);
  await venue.host.slash("quiz stop");
  expect((await ana.slash(path, options)).text).toContain("Starting");
});

test("two games that start at once draw around each other, in any language", async () => {
  const venue = await openVenue();
  const options = { pack: "flags", questions: 80, style: "pub" };
  await Promise.all([
    venue.host.slash("quiz start", options),
    elsewhere(venue, venue.ana).slash("quiz start", { ...options, language: "de" }),
  ]);
  const flags = venue.stored.match(/flags\/\w+\.svg/g);
  expect([flags.length, new Set(flags).size]).toEqual([160, 160]);
});

test("a night starts without the few questions that another game holds, and says so", async () => {
  const venue = await openVenue();
  await venue.host.slash("quiz start", { pack: "pub-night-1", style: "pub", questions: 2 });
  const started = await elsewhere(venue, venue.ana).slash("quiz start", { pack: "pub-night-1" });
  expect(started.text).toContain("The rest is left out");
  const [first, second] = questionsOf(venue);
  expect(second.filter((question) => first.includes(question))).toEqual([]);
});

test("no page of an earlier night gives away what a running game has yet to reveal", async () => {
  const venue = await openVenue();
  const { host, ana, ben, manager } = venue;
  await host.slash("quiz save", { file, name: "mine", open: true });
  await ana.slash("quiz start", { pack: "mine", order: "file", seconds: 5 });
  await venue.play(
    [
      [ana, "Lyon"],
      [ben, "Paris"],
    ],
    [
      [ana, "Cusco"],
      [ben, "Quito"],
    ],
    [
      [ana, "Oslo"],
      [ben, "Oslo"],
    ],
  );
  const podium = await venue.podium();
  await venue.until(() => venue.stored.includes('"live":[]'), { leap: 0 });
  const library = async () => (await manager.slash("quiz packs")).message;
  const pages = async () => [
    await ana.press(podium, "What did I miss?"),
    await ana.slash("quiz practice"),
    await ana.slash("quiz history", { night: 1 }),
    await ana.slash("quiz review", { night: 1, question: 2 }),
  ];
  const showing = (await pages()).map(({ text }) => /France|Peru/.test(text));
  expect(showing).toEqual([true, true, true, true]);

  await elsewhere(venue, host).slash("quiz start", { pack: "mine", style: "pub" });
  for (const { text } of await pages()) expect(text).not.toMatch(/France|Paris|Peru|Lima/);
  for (const refused of [
    await ana.slash("quiz export", { what: "answers", night: 1 }),
    await manager.press(await library(), "Tidy copy: mine"),
  ])
    expect([refused.text, refused.message.attachments ?? []]).toEqual([
      expect.stringContaining("yet to reveal"),
      [],
    ]);
  const copy = await host.press((await host.slash("quiz packs")).message, "Tidy copy: mine");
  expect(copy.message.attachments).toHaveLength(1);
});

test("a saved quiz's problems are listed only for those who hold its key", async () => {
  const venue = await openVenue();
  const content = zip({
    "quiz.txt": `${CAPITALS}\n\nWhat is this?\nPicture: stonehenge.jpg\nAnswer: Stonehenge`,
  });
  await venue.host.slash("quiz save", { file: { name: "mine.zip", content }, open: true });
  for (const member of [venue.ana, venue.manager]) {
    const { text, message } = await member.slash("quiz start", { pack: "mine" });
    expect([
      text.includes("without 1 question"),
      /stonehenge/i.test(text),
      message.attachments ?? [],
    ]).toEqual([true, false, []]);
    await member.slash("quiz stop");
  }
  expect((await venue.host.slash("quiz start", { pack: "mine" })).text).toContain("stonehenge.jpg");
});

async function playSaved(venue, winner) {
  await venue.ben.slash("quiz start", { pack: "mine", order: "file", questions: 1, seconds: 5 });
  await venue.play([
    [winner, "Paris"],
    [venue.ben, "Lyon"],
    [venue.cy, "Rome"],
  ]);
  return textOf(await venue.podium());
}

test("a quiz whose author has been forgotten gives no league credit", async () => {
  const venue = await openVenue();
  const { ana } = venue;
  await ana.slash("quiz save", { file, name: "mine", open: true });
  await ana.press((await ana.slash("quiz forget")).message, "Yes, forget me");
  expect(await playSaved(venue, ana)).toContain("outside the league");
  expect(await venue.nights()).toMatchObject([{ credits: [] }]);
});

test.each(["ana", "manager"])(
  "the podium marks whoever saved the file or took its copy: %s",
  async (who) => {
    const venue = await openVenue();
    const { ana, manager } = venue;
    await ana.slash("quiz save", { file, name: "mine", open: true });
    await manager.press((await manager.slash("quiz packs")).message, "Tidy copy: mine");
    const podium = await playSaved(venue, venue[who]);
    expect(podium).toMatch(
      new RegExp(`🥇 ${venue[who].name} .* 🔑\n.*🔑 had seen the answers`, "s"),
    );
    expect((await venue.nights())[0].credits.map(({ name }) => name)).toEqual(["Ben", "Cy"]);
  },
);
