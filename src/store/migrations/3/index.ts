import type { Migration } from "../migration.ts";
import { upgradeGames } from "./games.ts";
import { upgrade } from "./shapes.ts";

export const toFormat3: Migration = { format: 3, upgrade, rearrange: upgradeGames };
