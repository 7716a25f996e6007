import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { commands } from "../../commands/index.ts";
import { runnablesOf } from "../../src/discord/interactions/command.ts";
import { bundledPackNames, readBundledPack } from "../../src/formats/packs/packs.ts";
import { folderWith, run } from "../support/bin.ts";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync("docs").map((name) => join("docs", name)),
].filter((path) => path.endsWith(".md"));
const textOf = (path) => readFileSync(path, "utf8");
const blockIn = (path, kind) => textOf(path).split(`\`\`\`${kind}\n`)[1].split("```")[0];

test("the README's game plays as it is shown", async () => {
  const [call, ...shown] = blockIn("README.md", "console").split("\n");
  const prompt = /^(> |.*\(y\/n\) )(.*)/;
  const typed = shown.flatMap((line) => prompt.exec(line)?.[2] ?? []);
  const { stdout } = await run(call.split(" ").slice(3), {
    cwd: folderWith({ "quiz.txt": blockIn("README.md", "text") }),
    input: `${typed.join("\n")}\n`,
  });
  expect(stdout).toBe(shown.map((line) => line.replace(prompt, "$1")).join("\n"));
});

test("there are as many bundled questions as the README says", async () => {
  const packs = (await bundledPackNames()).filter((name) => name !== "mix");
  const questions = (await Promise.all(packs.map((name) => readBundledPack(name)))).flatMap(
    (one) => one.questions,
  );
  const [, said] = /Over ([\d,]+) bundled/.exec(textOf("README.md"));
  expect(questions.length).toBeGreaterThan(Number(said.replace(",", "")));
});

test.each(PAGES)("%s names only commands, pages and headings that exist", (path) => {
  const names = commands.flatMap(runnablesOf).map(({ name }) => name);
  const named = [...textOf(path).matchAll(/`\/(quiz(?:-admin)? [a-z-]+)/g)].map(([, name]) => name);
  expect(names).toEqual(expect.arrayContaining(named));
  for (const [, page, anchor] of textOf(path).matchAll(/\]\((?!http|tower)([^#)]*)#?([^)]*)\)/g)) {
    const target = page ? join(dirname(path), page) : path;
    expect(existsSync(target), target).toBe(true);
    if (!anchor) continue;
    const anchors = textOf(target)
      .match(/(?<=^#+ ).*/gm)
      .map((title) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
    expect(anchors).toContain(anchor);
  }
});
