// SQLite on a small disk. The disk is make-believe: its free space is its size less the store's files.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { StoreDown } from "../../src/base/errors.ts";
import { openStore } from "../../src/store/open.ts";
import { textOf } from "../loopback/limits.ts";
import { folderWith } from "../support/bin.ts";
import { noise } from "../support/noise.ts";
import { zip } from "../support/office.ts";
import { CAPITALS, Venue } from "../support/venue.ts";

const MIB = 2 ** 20;
const disk = vi.hoisted(() => ({ free: undefined }));
vi.mock("node:fs", async (original) => ({
  ...(await original()),
  statfsSync: () => ({ bsize: 1, bavail: disk.free() }),
}));

async function storeOn(mebibytes) {
  const folder = folderWith();
  const sizeOf = (name) => statSync(join(folder, name)).size;
  disk.free = () =>
    readdirSync(folder).reduce((left, name) => left - sizeOf(name), mebibytes * MIB);
  const store = await openStore(`sqlite://${folder}/quiz.sqlite`);
  onTestFinished(() => store.close());
  return { store, logSize: () => sizeOf("quiz.sqlite-wal") };
}
const file = (mebibytes) => "x".repeat(mebibytes * MIB);

test("a value that fits the log but not the main file as well is refused, and takes no space", async () => {
  const { store } = await storeOn(24);
  await expect(store.set("upload", file(16))).rejects.toThrow(StoreDown);
  expect(disk.free()).toBeGreaterThan(23 * MIB);
  await store.set("game", { n: 1 });
  expect(await store.get("game", z.unknown())).toEqual({ n: 1 });
});

test("files that come one by one never overfill the disk, and deleting them makes room", async () => {
  const { store } = await storeOn(24);
  const keys = [];
  const fill = async () => {
    for (let mebibytes = 8; keys.length < 40; mebibytes = 1) {
      await store.set(`file:${keys.length}`, file(mebibytes));
      keys.push(`file:${keys.length}`);
      expect(disk.free()).toBeGreaterThan(0);
    }
  };
  await expect(fill()).rejects.toThrow(StoreDown);
  expect(keys.length).toBeGreaterThan(10);
  await store.setMany(keys.map((key) => [key, null]));
  expect(disk.free()).toBeGreaterThan(0);
  await store.set("game", file(0.5));
  expect(await store.keys("")).toEqual(["format", "game"]);
});

test("on a large disk, the log shrinks again after a large write", async () => {
  const { store, logSize } = await storeOn(10_000);
  await store.set("upload", file(16));
  await store.set("game", { n: 1 });
  expect(logSize()).toBeLessThan(8 * MIB);
});

test("a 12 MB upload that does not fit is refused, and the server's running game goes on", async () => {
  const { store } = await storeOn(14);
  const venue = await (await Venue.create()).boot({ store });
  await venue.start(CAPITALS, { questions: 1, seconds: 60 });
  await venue.question(1);
  const content = zip({
    "quiz.txt": "Who sings?\nSound: a.mp3\nAnswer: Cher\n\nWho hums?\nSound: b.mp3\nAnswer: Sting",
    "a.mp3": noise(4),
    "b.mp3": noise(8),
  });
  const host = venue.host.in(venue.guild.addChannel());
  const started = await host.slash("quiz start", { file: { name: "songs.zip", content } });
  expect(started.text).toMatch(/disk has no room/);
  expect(disk.free()).toBeGreaterThan(7 * MIB);
  venue.ana.say("Paris");
  expect(textOf(await venue.podium())).toContain("Ana · 1 out of 1");
  expect(venue.channel.postsLike(/cannot save/)).toEqual([]);
});
