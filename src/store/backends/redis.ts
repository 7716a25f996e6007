import { createRequire } from "node:module";
import { isIP } from "node:net";
import type { RedisClientType } from "@keyv/redis";
import * as z from "zod";
import { ROOT } from "../../base/root.ts";
import { BATCH, type Backend, CONNECT_TIMEOUT, DEAD_CONNECTION } from "./backend.ts";

// Its class is only a default export, which an import in the bundle would take for the whole module.
const { default: KeyvRedis, createClient }: typeof import("@keyv/redis") =
  createRequire(ROOT)("@keyv/redis");

/** A script runs alone, which makes its reading a snapshot. */
const READ_ALL = `
  local entries = {}
  for index, key in ipairs(redis.call("KEYS", ARGV[1])) do
    entries[index] = { key, redis.call("GET", key) }
  end
  return entries`;
const Entries = z.array(z.tuple([z.string(), z.string()]));

const patternFor = (prefix: string): string => `${prefix.replace(/[\\*?[\]]/g, "\\$&")}*`;

export class RedisBackend extends KeyvRedis<string> implements Backend {
  private connecting: Promise<unknown> | undefined;

  constructor(url: string) {
    const { protocol, hostname } = new URL(url);
    // A call on a lost connection fails at once, and the next call connects again.
    const socket = {
      reconnectStrategy: false,
      connectTimeout: CONNECT_TIMEOUT,
      socketTimeout: DEAD_CONNECTION,
      // Hosted servers share an address, and pick the certificate by this name.
      ...(protocol === "rediss:" &&
        !isIP(hostname.replace(/[[\]]/g, "")) && { servername: hostname }),
    } as const;
    super(createClient({ url, socket, disableOfflineQueue: true }) as RedisClientType, {
      throwOnErrors: true,
    });
    // Each failure also reaches the call that met it.
    this.on("error", () => undefined);
  }

  /** The library's own version hides why it could not connect, and adds listeners at every try. */
  override async getClient(): Promise<RedisClientType> {
    const client = this.client as RedisClientType;
    if (!client.isOpen) this.connecting = client.connect();
    await this.connecting;
    return client;
  }

  async *keysFrom(prefix: string): AsyncGenerator<string[], void> {
    const client = await this.getClient();
    yield* client.scanIterator({ MATCH: patternFor(prefix), COUNT: 5 * BATCH });
  }

  async *snapshot(prefix: string): AsyncIterable<[string, string]> {
    const client = await this.getClient();
    yield* Entries.parse(await client.eval(READ_ALL, { arguments: [patternFor(prefix)] }));
  }

  /** By force, since a polite close waits for a server that may be frozen. */
  override disconnect(): Promise<void> {
    return super.disconnect(true);
  }
}
