import { expect, test, vi } from "vitest";
import { withPicture } from "../../src/discord/cards/card.ts";

test("a card goes without a picture that cannot be drawn, and the fault is reported", async () => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => undefined);
  const [card, fault] = [{ embeds: [{ title: "Final scores" }] }, new Error("killed")];
  expect(await withPicture(card, "race.png", Promise.reject(fault))).toBe(card);
  expect(warn).toHaveBeenCalledWith(fault);
  warn.mockRestore();
});
