import type { Clock } from "../../base/clock.ts";
import { LocalizedError } from "../../locales/errors.ts";

/** What one member may do: `burst` at once, and then one every `every` ms. */
const RATES = {
  uploads: { burst: 15, every: 4000 },
  commands: { burst: 20, every: 1000 },
  moves: { burst: 150, every: 200 },
};
export type Activity = keyof typeof RATES;

/** Returns the function that counts an act of a member's, and refuses one too many. */
export function createRateLimit(clock: Clock): (memberId: string, activity: Activity) => void {
  /** When each member may do a whole burst again, least lately used first. */
  const restoredAt = new Map<string, number>();
  return (memberId, activity) => {
    const now = clock.now();
    for (const [key, at] of restoredAt) {
      if (at > now) break;
      restoredAt.delete(key);
    }
    const key = `${activity} ${memberId}`;
    const { burst, every } = RATES[activity];
    const next = Math.max(now, restoredAt.get(key) ?? 0) + every;
    const wait = next - now - burst * every;
    if (wait > 0) {
      throw new LocalizedError("slowDown", { seconds: Math.ceil(wait / 1000) });
    }
    restoredAt.delete(key);
    restoredAt.set(key, next);
  };
}
