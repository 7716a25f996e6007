import { spawnSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../support/bin.ts";

/** A copy of the package with a tiny program, and a function that runs it with a given temporary folder. */
function copyOfPackage() {
  const copy = folderWith();
  for (const name of ["bin", "src/base", "package.json"])
    cpSync(name, join(copy, name), { recursive: true });
  mkdirSync(join(copy, "src/cli"));
  writeFileSync(
    join(copy, "src/cli/main.ts"),
    'import "../base/text.ts"; export const main = () => console.log("Usage");',
  );
  symlinkSync(join(process.cwd(), "node_modules"), join(copy, "node_modules"));
  const args = [join(copy, "bin/quiznight.js")];
  const start = (TMPDIR) => String(spawnSync(process.execPath, args, { env: { TMPDIR } }).stdout);
  return { copy, start };
}

test("the kept bundle follows its sources, and one that is damaged or cannot be kept does no harm", () => {
  const { copy, start } = copyOfPackage();
  const kept = folderWith();
  expect(start(kept)).toMatch(/^Usage/);
  appendFileSync(join(copy, "src/base/text.ts"), 'console.log("Changed");');
  expect(start(kept)).toMatch(/^Changed\nUsage/);
  expect(readdirSync(kept)).toHaveLength(1);
  const bundle = join(kept, readdirSync(kept)[0]);
  writeFileSync(bundle, "damaged");
  expect(start(kept)).toMatch(/^Changed\nUsage/);
  expect(start(join(kept, "missing"))).toMatch(/^Changed\nUsage/);

  rmSync(bundle);
  mkdirSync(bundle);
  expect(start(kept)).toMatch(/^Changed\nUsage/);
  expect(readdirSync(kept)).toHaveLength(1);
});

test("a stack in the log names the source file and line, from a new bundle and from a kept one", () => {
  const { copy, start } = copyOfPackage();
  const kept = folderWith();
  writeFileSync(
    join(copy, "src/cli/bug.ts"),
    `import { createLog } from "../base/log.ts";
     type Stripped = string;

     createLog().error({ err: new TypeError("A bug") });`,
  );
  appendFileSync(join(copy, "src/cli/main.ts"), 'import "./bug.ts";');
  for (const output of [start(kept), start(kept)])
    expect(JSON.parse(output.split("\n")[0]).err.stack).toMatch(/^ +at .*src\/cli\/bug\.ts:4:31/);
});
