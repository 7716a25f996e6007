import { expect, test } from "vitest";
import { plainText } from "../../src/formats/plain/write.ts";
import { gist, read, readAsStored } from "../support/reading.ts";

const plain = (body) => `Format: plain\n${body}`;

test("it reads every documented way to write a question", async () => {
  const { title, instructions, order, questions, problems } = await read(
    plain(`Title: Friday
Instructions: No phones.
# Space (double points)
Instructions: No telescopes.
Which planet is red? Mars
Name the nearest star. Answer: The Sun | Sol
How many keys has a piano? (nearest) 88
Name two Baltic states. (any 2) Answer: Estonia; Latvia; Lithuania
Which of these has no moon?
A. Mars
B. Venus*
Note: Nor has Mercury.`),
  );
  expect([title, instructions, order, problems]).toEqual(["Friday", "No phones.", "file", []]);
  expect(questions).toMatchObject([
    { answers: ["Mars"], round: "Space", instructions: "No telescopes.", points: 2 },
    { question: "Name the nearest star.", answers: ["The Sun", "Sol"] },
    { kind: "nearest", number: 88 },
    { kind: "parts", asked: 2, parts: [["Estonia"], ["Latvia"], ["Lithuania"]] },
    { choices: ["Mars", "Venus"], answers: ["Venus"], note: "Nor has Mercury." },
  ]);
});

test("nothing is guessed from a bracket, an or, or a question's wording", async () => {
  const { questions } = await read(
    plain("Old name? Persia (Iran) or Parthia\nName two moons of Mars.\nAnswer: Phobos and Deimos"),
  );
  expect(questions).toMatchObject([
    { kind: "text", answers: ["Persia (Iran) or Parthia"] },
    { kind: "text", answers: ["Phobos and Deimos"] },
  ]);
});

test.each([
  ["an answer with no label", "Red planet?\nMars", ["line 2", "line 3"]],
  ["a field with no question", "Answer: Mars", ["line 2"]],
  ["an unknown order", "Order: sideways", ["line 2"]],
  ["a key that is no choice", "Red?\nA. Mars\nB. Venus\nAnswer: C", ["line 2"]],
  ["a second answer", "Red?\nAnswer: Mars\nAnswer: Venus", ["Red? => Mars", "line 2", "line 4"]],
])("%s is a problem", async (_, body, expected) => {
  expect(await gist(plain(body))).toEqual(expected);
});

test("a doubt lasts from copy to copy until its line is deleted, and so does unused text", async () => {
  const copy = plainText(await readAsStored("Who is this? Cher\n\nThanks for playing!"));
  const again = await readAsStored(copy);
  expect(again.problems).toMatchObject([{ isDoubt: true, at: 0 }]);
  expect(plainText(again)).toBe(copy);
  expect(copy).toContain("// Thanks for playing!");
  expect(await gist(copy.replace(/^Doubt: .*\n/m, ""))).toEqual(["Who is this? => Cher"]);
});
