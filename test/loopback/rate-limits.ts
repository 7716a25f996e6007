const GLOBAL = { limit: 50, window: 1000 };
const PER_CHANNEL = { limit: 5, window: 5000 };

/** 50 requests a second overall, and five posts or five edits in five seconds in a channel. */
export class RateLimits {
  /** discord.js waits them out in real time, which a test of many retries may switch off. */
  isOn = true;
  #windows = new Map();

  constructor(clock) {
    this.clock = clock;
  }

  /** The headers for a request, and `retryAfter` in seconds if it is over a limit. */
  admit(method, path) {
    if (!this.isOn || /^\/(interactions|webhooks)\//.test(path)) return { headers: {} };
    const overall = this.#take("global", GLOBAL);
    if (overall.left < 0) {
      return {
        retryAfter: overall.reset,
        headers: { "x-ratelimit-global": "true", "x-ratelimit-scope": "global" },
      };
    }
    const channelId = method !== "GET" && /^\/channels\/(\d+)/.exec(path)?.[1];
    if (!channelId) return { headers: {} };
    const { left, reset } = this.#take(`${method} ${channelId}`, PER_CHANNEL);
    const headers = {
      "x-ratelimit-limit": PER_CHANNEL.limit,
      "x-ratelimit-remaining": Math.max(0, left),
      "x-ratelimit-reset-after": reset,
      "x-ratelimit-bucket": `${method}-messages`,
    };
    return { headers, retryAfter: left < 0 ? reset : undefined };
  }

  #take(key, { limit, window }) {
    const now = this.clock.now();
    if (!(this.#windows.get(key)?.ends > now))
      this.#windows.set(key, { ends: now + window, used: 0 });
    const current = this.#windows.get(key);
    return { left: limit - ++current.used, reset: (current.ends - now) / 1000 };
  }
}
