import { expect, test } from "vitest";
import {
  clip,
  drawing,
  looksOf,
  pasted,
  picture,
  relationships,
  SPOILER,
  turnedPhoto,
  wordMedia,
} from "../support/media.ts";
import { docx, paragraph, run, xlsx, zip } from "../support/office.ts";
import { read } from "../support/reading.ts";

const asking = (name, label = "Picture") => `What is this?\n${label}: ${name}\nAnswer: That`;
const said = (text) => paragraph(run(text));

/** Each question's answer, with how each of its pictures looks. */
async function picturesIn(file) {
  const { questions, problems, media } = await read(file);
  expect(problems).toEqual([]);
  const looks = async ({ side, hash }) => `${side} ${await looksOf(media.get(hash))}`;
  return Promise.all(
    questions.map(async ({ answers, media = [] }) =>
      [answers[0], ...(await Promise.all(media.map(looks)))].join(", "),
    ),
  );
}

test("a zip's pictures are found in any folder and letter case, and each is kept once", async () => {
  const file = zip({
    "Night/quiz.csv":
      "Question,Answer,Picture,Answer picture\nA?,One,PICS\\a.PNG,b.png\nB?,Two,copy.png,",
    "Night/pics/A.png": picture("blue"),
    "Night/deep/er/B.PNG": picture("green"),
    "copy.png": picture("blue"),
    "__MACOSX/Night/._quiz.csv": "junk",
  });
  expect(await picturesIn(file)).toEqual([
    "One, question 40×20 blue, reveal 40×20 green",
    "Two, question 40×20 blue",
  ]);
  expect((await read(file)).media.size).toBe(2);
});

test("a photo is turned upright and shrunk, and loses its EXIF", async () => {
  const photo = turnedPhoto({ width: 3200, height: 800 });
  const { media } = await read(zip({ "q.txt": asking("a.jpg"), "a.jpg": photo }));
  const [bytes] = media.values();
  expect([photo.includes(SPOILER), bytes.includes(SPOILER)]).toEqual([true, false]);
  expect(await looksOf(bytes)).toBe("400×1600 red");
});

test("a sound is cut to its span, and loses its tags", async () => {
  const { questions, media } = await read(
    zip({ "q.txt": asking("a.mp3 0:42-0:57", "Sound"), "a.mp3": clip(70) }),
  );
  const [bytes] = media.values();
  expect(questions[0].media).toMatchObject([{ type: "sound", seconds: 15, extension: "mp3" }]);
  const secondOfFrame = (fromEnd) => bytes.at(-1 - 96 * fromEnd);
  expect([bytes.includes(SPOILER), secondOfFrame(624), secondOfFrame(0)]).toEqual([false, 42, 56]);
});

test("pictures pasted in Word belong to their question, above it or below, as they were cropped", async () => {
  const media = wordMedia({ a: picture("blue"), b: picture("green") });
  const below = [
    said("1. Who is this?"),
    pasted("a"),
    said("Answer: Ada"),
    pasted("b"),
    said("2. And this?"),
    pasted("b", 'r="50000"'),
    said("Answer: Bo"),
  ];
  expect(await picturesIn(docx(below.join(""), media))).toEqual([
    "Ada, question 40×20 blue, reveal 40×20 green",
    "Bo, question 20×20 red",
  ]);
  const above = [pasted("a"), said("Who is this? Ada"), pasted("b"), said("And this? Bo")];
  expect(await picturesIn(docx(above.join(""), media))).toEqual([
    "Ada, question 40×20 blue",
    "Bo, question 40×20 green",
  ]);
});

test("a picture pasted in Excel belongs to its row", async () => {
  const from = "<xdr:from><xdr:col>1</xdr:col><xdr:row>2</xdr:row></xdr:from>";
  const parts = {
    "xl/worksheets/_rels/s0.xml.rels": relationships({ d: "../drawings/drawing1.xml" }),
    "xl/drawings/drawing1.xml": `<xdr:wsDr><xdr:oneCellAnchor>${from}${drawing("p")}</xdr:oneCellAnchor></xdr:wsDr>`,
    "xl/drawings/_rels/drawing1.xml.rels": relationships({ p: "../media/image1.png" }),
    "xl/media/image1.png": picture("green"),
  };
  const rows = [
    ["Question", "Picture", "Answer"],
    ["Capital of Peru?", "", "Lima"],
    ["Whose flag?", "", "Chad"],
  ];
  expect(await picturesIn(xlsx({ Quiz: rows }, { parts }))).toEqual([
    "Lima",
    "Chad, question 40×20 green",
  ]);
});

const absurd = picture();
absurd.writeUInt32BE(60_000, 16);
absurd.writeUInt32BE(60_000, 20);

test.each([
  ["b.png", { "a.png": picture() }, "is not in the file"],
  ["../../a.png", {}, "is not in the file"],
  ["a.png", { "a.png": "not a picture" }, "is damaged"],
  ["a.png", { "a.png": picture().subarray(0, -20) }, "is damaged"],
  ["a.jpg", { "a.jpg": turnedPhoto({ width: 800 }).subarray(0, -50) }, "is damaged"],
  ["a.png", { "a.png": absurd }, "60000 by 60000 pixels"],
  ["a.svg", { "a.svg": '<svg width="9" height="9"></svg>' }, "of the type svg"],
  ["a.png", { "x/a.png": picture(), "y/a.png": picture() }, "Several files"],
  ["a.mp3", { "a.mp3": "not a sound" }, "is damaged"],
  ["a.mp3 1:00-1:10", { "a.mp3": clip(5) }, "has no such part"],
  ["a.mp3", { "a.mp3": clip(601) }, "over the limit"],
])("a question is not asked without its %s (%#)", async (name, files, cause) => {
  const { questions, problems } = await read(
    zip({ "q.txt": `Capital of Peru? Lima\n${asking(name)}`, ...files }),
  );
  expect(questions.map(({ answers }) => answers)).toEqual([["Lima"]]);
  expect(problems).toMatchObject([{ line: 3, message: expect.stringContaining(cause) }]);
});

test("a question is played without the picture for its reveal", async () => {
  const { questions, problems } = await read(
    zip({ "q.txt": "Capital of Peru?\nAnswer: Lima\nPicture: lima.png" }),
  );
  expect([questions.length, problems]).toMatchObject([
    1,
    [{ line: 3, message: expect.stringContaining("is played without") }],
  ]);
});

test.each([
  [{ "a.png": picture() }, "holds no quiz file"],
  [{ "a.txt": "A? B", "b.txt": "C? D" }, "several files"],
  [{ "a.zip": zip({ "a.txt": "A? B" }) }, "zip within a zip"],
  [{ "a.txt": "A? B", "a.wav": Buffer.alloc(101 * 2 ** 20) }, "100 MiB unpacked"],
])("a zip that is not one quiz is refused (%#)", async (files, cause) => {
  await expect(read(zip(files))).rejects.toThrow(cause);
});
