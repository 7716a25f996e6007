import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, run } from "../support/bin.ts";
import { pdf } from "../support/documents.ts";
import { PICTURE_QUIZ } from "../support/media.ts";

const checked = async (name, cwd) =>
  JSON.parse((await run(["check", name, "--json"], { cwd })).stdout);

test("a PDF's doubt is in the JSON, and in its copy", async () => {
  const cwd = folderWith({ "night.pdf": pdf([[{ text: "Who is this? Cher", y: 100 }]]) });
  const doubt = '"Who is this?" speaks of a picture or a sound, but has none.';
  expect(await checked("night.pdf", cwd)).toEqual({
    format: "pdf",
    title: "night",
    language: "en",
    questions: [{ kind: "text", question: "Who is this?", answers: ["Cher"], line: 1, doubt }],
    problems: [
      { line: 1, message: '"Who is this?" speaks of a picture or a sound, but has none.' },
    ],
    unused: [],
  });
  const { status, stdout } = await run(["convert", "night.pdf", "out.txt"], { cwd });
  expect([status, stdout]).toEqual([0, "Wrote 1 question to out.txt, and 1 problem to mend.\n"]);
  expect(readFileSync(join(cwd, "out.txt"), "utf8")).toContain(
    `Who is this?\nAnswer: Cher\nDoubt: ${doubt}`,
  );
});

test("media need a .zip, and the original is never replaced", async () => {
  const cwd = folderWith({ "night.zip": PICTURE_QUIZ });
  const refusals = [];
  for (const out of ["out.txt", "./night.zip", "none/out.zip"])
    refusals.push(await run(["convert", "night.zip", out], { cwd }));
  expect(refusals).toMatchObject(
    [/ends in \.zip/, /replace night\.zip itself/, /Cannot write/].map((cause) => ({
      status: 1,
      stderr: expect.stringMatching(cause),
    })),
  );
  expect([existsSync(join(cwd, "out.txt")), readFileSync(join(cwd, "night.zip"))]).toEqual([
    false,
    PICTURE_QUIZ,
  ]);

  await run(["convert", "night.zip", "out.zip"], { cwd });
  const questionsOf = async (name) =>
    (await checked(name, cwd)).questions.map(({ line: _, ...question }) => question);
  expect(await questionsOf("out.zip")).toEqual(await questionsOf("night.zip"));
});
