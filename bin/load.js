// Runs the package's TypeScript with no build step: esbuild bundles it at the first start, and the
// bundle is kept in the temporary folder until one of its sources changes.
const {
  existsSync,
  lstatSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");
const { deserialize, serialize } = require("node:v8");
const { crc32 } = require("node:zlib");

const ROOT = join(__dirname, "../");
/** Every start needs these, and they are many small files. Other packages load when they are needed. */
const BUNDLED = [
  "commander",
  "dotenv",
  "entities",
  "intl-messageformat",
  "n2words",
  "pure-rand",
  "yaml",
  "zod",
];
const user = process.getuid?.() ?? 0;

/** An install gives every file the same time of modification, so this uses the time of change. */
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
    // Only root.ts uses import.meta.
    define: { "import.meta.url": JSON.stringify(pathToFileURL(`${ROOT}src/base/root.ts`)) },
    tsconfigRaw: { compilerOptions: { alwaysStrict: true } },
    outfile: "bundle.js",
    sourcemap: "external",
    sourcesContent: false,
    minifyWhitespace: true,
    metafile: true,
    write: false,
  }).finally(stop);
  const files = ["bin/load.js", "package.json", ...Object.keys(metafile.inputs)];
  const [map, code] = outputFiles.map(({ text }) => text);
  return { files, stamp: stampOf(files), code, map };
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
    if (existsSync(draft)) rmSync(draft);
  }
  return bundled;
}

/** Runs a source file, given from the package's root, and returns what it exports. */
exports.load = async (entry) => {
  const path = join(tmpdir(), `quiznight-${user}-${crc32(ROOT + entry)}`);
  const { code, map } = readKept(path) ?? keep(path, await bundle(entry));
  const module = { exports: {} };
  // Unlike a script of node:vm, a Function may import() a package that is only an ES module.
  const body = `${code}\n//# sourceURL=quiznight-bundle`;
  new Function("module", "require", "SOURCE_MAP", body)(module, require, map);
  return module.exports;
};
