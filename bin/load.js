// Runs the package's TypeScript with no build step: esbuild bundles it at the first start, and the
// bundle is kept in the temporary folder, with V8's compiled form, until one of its sources changes.
// This folder is CommonJS, which Node starts sooner.
const { lstatSync, readFileSync, renameSync, statSync, writeFileSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");
const { deserialize, serialize } = require("node:v8");
const { Script } = require("node:vm");
const { crc32 } = require("node:zlib");

const ROOT = join(__dirname, "../");
/** Every start needs these, and they are many small files. Other packages load when they are needed. */
const BUNDLED = [
  "commander",
  "dotenv",
  "eld",
  "entities",
  "intl-messageformat",
  "n2words",
  "pure-rand",
  "yaml",
  "zod",
];
const user = process.getuid?.() ?? 0;

/** An install resets a file's other times, but cannot set this one. */
const stampOf = (files) =>
  process.version + ROOT + files.map((file) => statSync(ROOT + file).ctimeMs);

async function bundle(entry) {
  const { build, stop } = require("esbuild");
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    external: Object.keys(require("../package.json").dependencies).filter(
      (name) => !BUNDLED.includes(name),
    ),
    platform: "node",
    target: "node20",
    supported: { "dynamic-import": false },
    // Only this file asks where it is.
    define: { "import.meta.url": JSON.stringify(pathToFileURL(`${ROOT}src/base/root.ts`)) },
    tsconfigRaw: { compilerOptions: { alwaysStrict: true } },
    // Names stay, for the stacks in the log.
    minifyWhitespace: true,
    metafile: true,
    write: false,
  }).finally(stop);
  const files = ["bin/load.js", "package.json", ...Object.keys(metafile.inputs)];
  return { files, stamp: stampOf(files), code: `(module, require) => {${outputFiles[0].text}}` };
}

function readKept(path) {
  try {
    // The folder is shared, and another user's file must never be run.
    if (lstatSync(path).uid !== user) return undefined;
    const kept = deserialize(readFileSync(path));
    return kept.stamp === stampOf(kept.files) ? kept : undefined;
  } catch {
    return undefined;
  }
}

function keep(path, bundled) {
  const draft = `${path}.${Math.random()}`;
  try {
    writeFileSync(draft, serialize(bundled), { flag: "wx", mode: 0o600, flush: true });
    renameSync(draft, path);
  } catch {
    // With nowhere to keep it, every start bundles anew.
  }
}

/** Runs a source file, given from the package's root, and returns what it exports. */
exports.load = async (entry) => {
  const path = join(tmpdir(), `quiznight-${user}-${crc32(ROOT + entry)}`);
  const bundled = readKept(path) ?? (await bundle(entry));
  const script = new Script(bundled.code, {
    filename: "quiznight-bundle",
    cachedData: bundled.compiled,
  });
  const module = { exports: {} };
  script.runInThisContext()(module, require);
  if (!bundled.compiled) {
    const save = () => keep(path, { ...bundled, compiled: script.createCachedData() });
    save();
    // V8 compiles a function when it first runs, so by the end it has more to keep.
    process.once("exit", save);
  }
  return module.exports;
};
