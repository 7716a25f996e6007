import * as z from "zod";
import { GameOptions } from "../quiz/options.ts";
import type { Transaction } from "./store.ts";

/** What a guild's managers have set with /quiz-admin. */
const Config = z.object({
  defaults: GameOptions.partial(),
  zone: z.string(),
  language: z.string().optional(),
  hostRoleId: z.string().optional(),
  pingRoleId: z.string().optional(),
  winnerRoleId: z.string().optional(),
});
export type Config = z.infer<typeof Config>;

export async function readConfig(guild: Transaction): Promise<Config> {
  return (await guild.get("config", Config)) ?? { defaults: {}, zone: "UTC" };
}

export async function updateConfig(
  guild: Transaction,
  change: (config: Config) => Partial<Config>,
): Promise<Config> {
  const before = await readConfig(guild);
  const config = { ...before, ...change(before) };
  guild.set("config", config);
  return config;
}
