import { expect, test } from "vitest";
import { readBundledPack } from "../../src/formats/packs/packs.ts";
import { LANGUAGES, translatorIn } from "../../src/locales/catalogues.ts";
import { textOf } from "../loopback/limits.ts";
import { folderWith, run } from "../support/bin.ts";
import { openVenue } from "../support/venue.ts";

const [de, en, fr, ru] = ["de", "en", "fr", "ru"].map((language) => translatorIn(language));
const FILM = "Film? Die Hard";
const showing = (venue, text) =>
  venue.until(() => venue.channel.posts.find((post) => textOf(post).includes(text)));

test.each([
  // A German judge takes "Die" for an article.
  [{ option: "de", setting: "fr", locale: "ru" }, de, 1],
  [{ option: "en", setting: "de", locale: "de" }, en, 0],
  [{ setting: "de", locale: "ru" }, de, 1],
  [{ locale: "de" }, de, 0],
  [{ locale: "it" }, en, 0],
])("cards and judge under %o", async ({ option, setting, locale }, t, correct) => {
  const venue = await openVenue();
  venue.guild.locale = locale;
  if (setting) await venue.manager.slash("quiz-admin language", { language: setting });
  const started = await venue.start(FILM, option ? { language: option } : {});
  expect(started.text.includes(en("judgedInEnglish"))).toBe(locale === "de" && !option);
  await showing(venue, t("questionOf", { number: 1, all: 1 }));
  venue.ana.say("Hard");
  expect(await venue.scores()).toEqual({ Ana: correct });
});

test("a private reply is in the member's own language, errors and a file's problems too", async () => {
  const venue = await openVenue();
  const { host, ana, ben } = venue;
  Object.assign(host, { locale: "ru" });
  Object.assign(ana, { locale: "fr" });
  expect((await ana.slash("quiz score")).text).toContain(fr("noQuizHere").slice(0, 20));
  const empty = await host.slash("quiz check", { file: { name: "q.txt", content: "" } });
  expect(empty.text).toContain(ru("emptyFile", { howToWrite: "" }).trim());
  const started = await venue.start(`${FILM}\nWer?`, { language: "de", answers: "private" });
  expect(started.texts).toContain(ru("hasNoAnswer", { text: "Wer?" }));
  expect(String(started.message.attachments[0].bytes)).toContain(
    ru("hasNoAnswer", { text: "Wer?" }),
  );

  await host.press(started.message, ru("startWithoutThem"));
  const card = await showing(venue, de("questionOf", { number: 1, all: 1 }));
  const form = await ana.press(card, de("answer"));
  expect(form.modal.title).toBe(fr("questionOf", { number: 1, all: 1 }));
  expect((await ana.submit(form, "Hard")).text).toBe(fr("answerIsIn", { answer: "**Hard**" }));
  expect((await ben.submit(await ben.press(card, de("answer")), "x")).text).toBe(
    en("answerIsIn", { answer: "**x**" }),
  );
});

test("a game keeps its language across a restart, and a schedule the one that it was set in", async () => {
  const venue = await openVenue();
  venue.guild.locale = "de";
  await venue.start(FILM, { at: "in 1h", seconds: 300 });
  await showing(venue, de("nightIsComing"));
  await venue.manager.slash("quiz-admin language", { language: "fr" });
  await venue.pass(3_600_000, 600_000);
  await showing(venue, de("questionOf", { number: 1, all: 1 }));
  await venue.kill();
  venue.ana.say("Hard");
  venue.ben.say("die hard");
  await venue.boot();
  await showing(venue, de("typedAnswersCount"));
  expect(await venue.scores()).toEqual({ Ana: 0, Ben: 1 });
});

test("a pack that exists only in English says so, and is judged in English", async () => {
  const venue = await openVenue();
  venue.host.locale = "fr";
  const options = { pack: "numbers-and-puzzles", language: "de", order: "file", questions: 1 };
  expect((await venue.host.slash("quiz start", options)).text).toContain(fr("onlyInEnglish"));
  await showing(venue, de("judgedIn", { language: "Englisch" }));
  await showing(venue, de("questionOf", { number: 1, all: 1 }));
  venue.ana.say("five");
  venue.ben.say("fünf");
  expect(await venue.scores()).toEqual({ Ana: 1, Ben: 0 });
});

test("flags ask and accept in the language of the cards", async () => {
  const venue = await openVenue();
  venue.guild.locale = "ru";
  await venue.host.slash("quiz start", { pack: "flags", order: "file", questions: 2 });
  await showing(venue, ru("whoseFlag"));
  venue.ana.say("Андорра");
  await showing(venue, ru("questionOf", { number: 2, all: 2 }));
  venue.ana.say("Эмираты");
  expect(await venue.scores()).toEqual({ Ana: 2 });
  expect(venue.channel.posts.map(textOf).join()).not.toContain(ru("onlyInEnglish"));
});

test.each(LANGUAGES)(
  "in %s no two flags share a name, and every currency is asked",
  async (language) => {
    const names = (await readBundledPack("flags", language)).questions.flatMap(
      ({ answers }) => answers,
    );
    expect(names.filter((name, place) => names.indexOf(name) !== place)).toEqual([]);
    const { questions } = await readBundledPack("currencies", language);
    expect(questions).toHaveLength((await readBundledPack("currencies")).questions.length);
    expect(questions.filter(({ answers: [unit] }) => /^[A-Z]{3}$/.test(unit))).toEqual([]);
  },
);

test("the terminal judges in the language given, and keeps its own words", async () => {
  const cwd = folderWith({
    "q.txt": "Wie viele? 1.665\nWie hoch? (nearest) 8.849\nStimmt das? Ja",
  });
  const play = (file, ...more) =>
    run([file, "3", "--order", "file", ...more], { cwd, input: "1665\n8849\nja\nn\n" });
  expect((await play("q.txt", "--language", "de")).stdout).toMatch(/ja oder nein.*3 out of 3/s);
  expect((await play("q.txt")).stdout).toContain("3 out of 3");
  expect((await play("q.txt", "--language", "en")).stdout).toContain("1 out of 3");
  expect((await play("currencies", "--language", "de")).stdout).toContain(
    de("whichCurrency", { country: "Andorra" }),
  );
  expect((await play("animals", "--language", "de")).stderr).toContain("only in English");
  expect(await play("q.txt", "--language", "xx")).toMatchObject({ status: 2 });
});
