import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, launch, run } from "../support/bin.ts";
import { looksOf, picture } from "../support/media.ts";
import { zip } from "../support/office.ts";

const QUIZ = "Capital of France? Paris\r\n\r\nCapital of Peru? Lima\r\nCapital of Norway? Oslo";
const IN_ORDER = ["capitals.txt", "3", "--order", "file"];
const historyIn = (cwd) => readFileSync(join(cwd, "quiz_history.txt"), "utf8");

test("it plays piped input, records the result and reviews what was missed", async () => {
  const cwd = folderWith({ "capitals.txt": QUIZ, "quiz_history.txt": "old.txt\t1\t1\t2" });
  const { status, stdout } = await run(IN_ORDER, { cwd, input: "paris\r\nlol\nOSLO\nmaybe\nY" });
  expect(status).toBe(0);
  expect(stdout.split("\n").filter((line) => !/^(> )?$/.test(line))).toEqual([
    "capitals.txt: 3 questions",
    "1. Capital of France?  p - - - s",
    "Right!",
    "score: 1/1",
    "2. Capital of Peru?  l - - a",
    "Wrong. The answer is: Lima",
    "score: 1/2",
    "3. Capital of Norway?  o - - o",
    "Right!",
    "score: 2/3",
    "2 out of 3. Great!",
    "Show the questions you missed, with their answers? (y/n) ",
    "Show the questions you missed, with their answers? (y/n) ",
    "2. Capital of Peru?  Lima",
  ]);
  expect(historyIn(cwd)).toBe("old.txt\t1\t1\t2\ncapitals.txt\t2\t3\t3\n");
});

test("empty answers are wrong and do not end the quiz, and n shows no review", async () => {
  const cwd = folderWith({ "capitals.txt": `${QUIZ}\n`.repeat(3) });
  const { stdout } = await run(["play", ...IN_ORDER], { cwd, input: `${"\n".repeat(9)}n\n` });
  expect(stdout).toMatch(/0 out of 9. Try again!\n.*\(y\/n\) \n$/);
});

test.each([
  ["the end of input", (child) => child.stdin.end()],
  ["Ctrl-C", (child) => child.kill("SIGINT")],
])("%s ends the quiz and records what was answered", async (_, interrupt) => {
  const cwd = folderWith({ "capitals.txt": QUIZ });
  const { child, printed, ended } = launch(IN_ORDER, { cwd });
  child.stdin.write("Rome\n");
  await printed(/Peru/);
  interrupt(child);
  expect(await ended).toMatchObject({ status: 0, stdout: expect.stringContaining("0 out of 1") });
  expect(historyIn(cwd)).toBe("capitals.txt\t0\t1\t3\n");
});

test("a seed repeats the order and the clues of a bundled pack", async () => {
  const play = async (seed) =>
    (
      await run(["history-of-computing", "6", "--questions", "4", "--seed", seed], {
        input: "\n\n\n\n",
      })
    ).stdout;
  const [first, again, other] = await Promise.all(["1", "1", "2"].map(play));
  expect(first).toContain("4 questions");
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});

test("with no token and no arguments, it says how to connect and plays here", async () => {
  const { status, stdout } = await run([], { input: "a\n" });
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /quiznight setup[\s\S]*history-of-computing: 10 questions[\s\S]*score: \d\/1/,
  );
});

test.each([
  [["capitals.txt", "7"], 2, /no difficulty 7[\s\S]*p - - - s/],
  [["capitals.txt"], 2, /add a difficulty/],
  [["capitals.txt", "3", "--questions", "0"], 2, /whole number/],
  [["capitals.txt", "3", "--loud"], 2, /unknown option/],
  [["history"], 2, /--guild/],
  [["history", "--guild", "mine"], 2, /all digits/],
  [["absent.txt", "3"], 1, /Cannot read absent.txt: it does not exist/],
  [[".", "3"], 1, /it is a folder/],
  [["empty.txt", "3"], 1, /empty/],
  [["check", "big.txt"], 1, /10 MiB/],
])("quiznight %j exits with %i and names the cause", async (args, status, cause) => {
  const cwd = folderWith({
    "capitals.txt": QUIZ,
    "empty.txt": "",
    "big.txt": Buffer.alloc(10 * 2 ** 20 + 1, "a"),
  });
  const result = await run(args, { cwd });
  expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(cause) });
  expect(result.stderr).not.toMatch(/\n\s+at /);
  expect(existsSync(join(cwd, "quiz_history.txt"))).toBe(false);
});

test("a history file that cannot be written is reported after the result", async () => {
  const cwd = folderWith({ "capitals.txt": QUIZ });
  mkdirSync(join(cwd, "quiz_history.txt"));
  expect(await run(IN_ORDER, { cwd, input: "paris\n" })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("1 out of 1"),
    stderr: expect.stringContaining("Cannot add this result to quiz_history.txt: it is a folder"),
  });
});

test("no control code in a file or its name reaches the terminal", async () => {
  const name = "\u001b[2Jquiz\t.txt";
  const cwd = folderWith({
    [name]: "Red\u001b]0;title\u0007 planet\u009b? Mars\u202e\nBad\u001b[1m line",
  });
  const { stdout, stderr } = await run([name, "2"], { cwd, input: "x\ny\n" });
  expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  expect(historyIn(cwd)).toBe("quiz .txt\t0\t1\t2\n");
});

test("check --json gives the questions and problems, and fails when nothing is playable", async () => {
  const cwd = folderWith({
    "some.txt": "Capital of France? Paris\nCapital of Peru?",
    "none.txt": "Capital of Peru?",
  });
  const some = await run(["check", "some.txt", "--json"], { cwd });
  expect([some.status, JSON.parse(some.stdout)]).toEqual([
    0,
    {
      format: "lines",
      title: "some",
      language: "en",
      questions: [{ kind: "text", line: 1, question: "Capital of France?", answers: ["Paris"] }],
      problems: [{ line: 2, message: expect.stringContaining("no answer") }],
      unused: [{ line: 2, text: "Capital of Peru?" }],
    },
  ]);
  const none = await run(["check", "none.txt", "--json"], { cwd });
  expect([none.status, JSON.parse(none.stdout).questions]).toEqual([1, []]);
});

test("a doubted question is asked only with --doubted", async () => {
  const cwd = folderWith({ "q.txt": "Capital of France? Paris\nWho is this? Cher" });
  const play = (...flags) => run(["play", "q.txt", "3", ...flags], { cwd, input: "a\nb\nn\n" });
  const [held, all] = [await play(), await play("--doubted")];
  expect(held.stdout).not.toContain("Who is this?");
  expect(held.stderr).toContain("--doubted");
  expect(all.stdout).toContain("Who is this?");
});

test("it plays rounds, choices, a picture and a note", async () => {
  const quiz =
    "# Space\nWhich is red? (2 points)\nhttps://example.com/sky.png\nA. Venus\nB. Mars*\nNote: Rust.\n# Sea\nLargest ocean?\nA. Pacific*\nB. Arctic";
  const cwd = folderWith({ "quiz.md": quiz });
  const { stdout } = await run(["quiz.md", "3"], { cwd, input: "b\narctic\n" });
  expect(stdout).toContain(
    "== Space ==\n\n1. Which is red? (2 points)\n   Picture: https://example.com/sky.png\n   A. Venus\n   B. Mars\n> \nRight!\nRust.\nscore: 1/1 (2 points)\n\n== Sea ==",
  );
  expect(stdout).toContain("Wrong. The answer is: A. Pacific");
  expect((await run(["check", "quiz.md"], { cwd })).stdout).toMatch(
    /2 playable questions[\s\S]*Space: 1 question[\s\S]*Answer: Mars/,
  );
});

test("--spelling forgiving accepts a slip, and shows the spelling", async () => {
  const cwd = folderWith({
    "quiz.txt": "Who wrote Hamlet? Shakespeare\nWhere is Reykjavik? Iceland",
  });
  const { stdout } = await run(["quiz.txt", "3", "--order", "file", "--spelling", "forgiving"], {
    cwd,
    input: "shakespear\nireland\n",
  });
  expect(stdout).toMatch(/Right! It is spelled: Shakespeare[\s\S]*Wrong[\s\S]*1 out of 2/);
});

test("the terminal writes media to a temporary folder, gives part marks, and plays no tie-break", async () => {
  const quiz = `Who are these two? (any 2)
Picture: ../Ant.png
Answer: Ant; Dec
How many keys has a piano? (nearest) 88
# Tie-break
How many are black? (nearest) 36`;
  const cwd = folderWith({ "night.zip": zip({ "quiz.txt": quiz, "../Ant.png": picture() }) });
  const { stdout } = await run(["night.zip", "1", "--order", "file"], {
    cwd,
    env: { TMPDIR: cwd },
    input: "dec\n90\nn\n",
  });
  const [, path] = /Picture: (.*)/.exec(stdout);
  expect([
    path.startsWith(cwd),
    /ant/i.test(basename(path)),
    await looksOf(readFileSync(path)),
  ]).toEqual([true, false, "40×20 blue"]);
  expect(stdout).toMatch(/score: 0\/1 \(1 point\).*off by 2.*0 out of 2/s);
  expect(stdout).not.toContain("black");
  expect(historyIn(cwd)).toBe("night.zip\t0\t2\t1\n");
});
