import { KeyvPostgres } from "@keyv/postgres";
import pg from "pg";
import { BATCH, type Backend, CONNECT_TIMEOUT, DEAD_CONNECTION, keyPages } from "./backend.ts";

const PREFIXED = "FROM public.keyv WHERE starts_with(key, $1)";

export async function postgresBackend(url: string): Promise<Backend> {
  // The library's own pool is shared, and has no error listener: a server restart would end the process.
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT,
    query_timeout: DEAD_CONNECTION,
  });
  // A failure also reaches the query that meets it.
  const ignore = (): void => undefined;
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));

  class PostgresBackend extends KeyvPostgres implements Backend {
    override async connect(): Promise<(sql: string, values?: unknown[]) => Promise<unknown[]>> {
      return async (sql, values) => (await pool.query(sql, values)).rows;
    }

    keysFrom(prefix: string): AsyncGenerator<string[], void> {
      return keyPages(async (last) => {
        const sql = `SELECT key ${PREFIXED} AND key > $2 ORDER BY key LIMIT ${BATCH}`;
        const rows: { key: string }[] = await this.query(sql, [prefix, last]);
        return rows.map(({ key }) => key);
      });
    }

    /** The library's own version reads every value first. */
    override async deleteMany(keys: string[]): Promise<boolean> {
      await this.query("DELETE FROM public.keyv WHERE key = ANY($1)", [keys]);
      return true;
    }

    async *snapshot(prefix: string): AsyncIterable<[string, string]> {
      const client = await pool.connect();
      try {
        await client.query("BEGIN READ ONLY");
        await client.query(`DECLARE entries CURSOR FOR SELECT key, value ${PREFIXED}`, [prefix]);
        for (;;) {
          const { rows } = await client.query<[string, string]>({
            text: "FETCH 50 FROM entries",
            rowMode: "array",
          });
          if (rows.length === 0) return;
          yield* rows;
        }
      } finally {
        client.release(true);
      }
    }

    override disconnect(): Promise<void> {
      return pool.end();
    }
  }
  const backend = new PostgresBackend({ uri: url });
  // The library makes its table first, and only this event says why it could not.
  let cause: unknown;
  backend.on("error", (error: unknown) => {
    cause ??= error;
  });
  await backend.get("").catch(async (error: unknown) => {
    await pool.end();
    throw cause ?? error;
  });
  return backend;
}
