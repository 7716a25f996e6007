import { expect, test } from "vitest";
import { PICTURE_QUIZ } from "../support/media.ts";
import { gist, read } from "../support/reading.ts";
import { openVenue } from "../support/venue.ts";

const PATCHY = "Red planet? Mars\nRinged planet?\nBlue planet? Earth";
const file = (content, name = "night.txt") => ({ name, content });
const copyIn = ({ message }) => message.attachments[0];

test("the check's button gives the copy privately, even after a restart", async () => {
  const venue = await openVenue();
  const checked = await venue.host.slash("quiz check", { file: file(PATCHY) });
  await venue.kill();
  await venue.boot();
  const reply = await venue.host.press(checked.message, "Tidy copy");
  expect([reply.isPrivate, copyIn(reply).filename]).toEqual([true, "night-tidy.txt"]);
  expect(String(copyIn(reply).bytes)).toContain("// Ringed planet?\n// Answer:");
  expect(await gist(copyIn(reply).bytes)).toEqual(["Red planet? => Mars", "Blue planet? => Earth"]);
});

test("a saved quiz's copy has its media, and is only for whoever may replace it", async () => {
  const venue = await openVenue();
  const { host, ana, manager } = venue;
  const saved = await host.slash("quiz save", {
    name: "a:b",
    open: true,
    file: file(PICTURE_QUIZ, "night.zip"),
  });
  const copy = copyIn(await host.press(saved.message, "Tidy copy"));
  expect((await read(copy.bytes)).questions).toEqual((await read(PICTURE_QUIZ)).questions);

  const { message } = await manager.slash("quiz packs");
  expect(copyIn(await manager.press(message, "Tidy copy: a:b")).filename).toBe("a-b-tidy.zip");
  expect((await ana.slash("quiz packs")).message.components).toEqual([]);
  const refused = await ana.press(message, "Tidy copy: a:b");
  expect([refused.text, refused.message.attachments]).toEqual([
    expect.stringContaining("only for its owner"),
    [],
  ]);
});
