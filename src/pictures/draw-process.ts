import { withSourceStack } from "../base/stack.ts";
import { toPng } from "./canvas.ts";
import type { Picture } from "./picture.ts";

export type Outcome = { png: Buffer } | { bug: unknown };

process.on("message", async (picture: Picture) => {
  const outcome: Outcome = await toPng(picture).then(
    (png) => ({ png }),
    (bug: unknown) => ({ bug: withSourceStack(bug) }),
  );
  process.send?.(outcome);
});
process.send?.(true);
