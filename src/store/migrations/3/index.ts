import type { Migration } from "../migration.ts";
import { upgradeGames } from "./games.ts";
import { upgradeSavedQuizzes } from "./saved-quizzes.ts";
import { upgrade } from "./shapes.ts";

export const toFormat3: Migration = {
  format: 3,
  upgrade,
  async rearrange(store, guildId, names) {
    await upgradeGames(store, guildId, names);
    await upgradeSavedQuizzes(store, guildId, names);
  },
};
