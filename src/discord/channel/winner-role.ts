import { FairQueue } from "../../base/turns.ts";
import { isForgotten } from "../../quiz/people.ts";
import { readConfig } from "../../store/config.ts";
import { findRecentNight } from "../../store/nights.ts";
import type { Holder } from "../../store/role-holders.ts";
import { readHolders, writeHolders } from "../../store/role-holders.ts";
import type { Store } from "../../store/store.ts";
import type { Poster } from "./poster.ts";

/** Each takes a request. More than this share a win only in a crowd, where it means little. */
const MOST_WINNERS = 25;

const isSame = (a: Holder, b: Holder): boolean => a.id === b.id && a.roleId === b.roleId;

/** Keeps a guild's winner role with the winners of its latest league night. */
export class WinnerRole {
  private readonly guilds = new FairQueue(Number.POSITIVE_INFINITY);

  constructor(
    private readonly store: Store,
    private readonly poster: Poster,
  ) {}

  /** Gives false if Discord would not let it. Doing it again changes nothing. */
  pass(guildId: string): Promise<boolean> {
    return this.guilds.run(guildId, async () => {
      const { held, due } = await this.store.inspect(guildId, async (guild) => {
        const { winnerRoleId: roleId } = await readConfig(guild);
        const night =
          roleId &&
          (await findRecentNight(guild, ({ credits }) => credits.some(({ isWin }) => isWin)));
        const winners = night
          ? night.credits.filter(({ id, isWin }) => isWin && !isForgotten(id))
          : [];
        return {
          held: await readHolders(guild),
          due: roleId ? winners.slice(0, MOST_WINNERS).map(({ id }) => ({ id, roleId })) : [],
        };
      });
      const leaving = held.filter((one) => !due.some((other) => isSame(one, other)));
      if (leaving.length + due.length === 0) return true;

      // Noted first, so that after a crash the role can still be taken back.
      await this.store.transact(guildId, async (guild) =>
        writeHolders(guild, [...leaving, ...due]),
      );
      const stuck: Holder[] = [];
      for (const one of leaving)
        if (!isForgotten(one.id) && !(await this.poster.setRole(guildId, one, false)))
          stuck.push(one);
      let isGiven = true;
      for (const one of due) isGiven &&= await this.poster.setRole(guildId, one, true);
      await this.store.transact(guildId, async (guild) => writeHolders(guild, [...stuck, ...due]));
      return isGiven && stuck.length === 0;
    });
  }
}
