// The schemas here are those of format 2, and never follow the product's.

import * as z from "zod";

const GUESSES = 5;

/** A player's id, their number of wrong guesses, and the id of the last. */
export const Misses = z.array(z.tuple([z.string(), z.number(), z.string()]));

/**
 * Each guess is now kept by its id, and only the last id is known. Guesses in chat are read back
 * at the next start, which finds the others again.
 */
export function missesByIds(misses: z.infer<typeof Misses>, isChat: boolean): unknown[] {
  return misses.map(([id, count, lastId]) => [
    id,
    Array(isChat && count < GUESSES ? 1 : count).fill(lastId),
  ]);
}

/** Anyone could join a team unasked, but at a pub night only before play. */
export function withTeamsOpen<T extends { style?: unknown }>(settings: T): T {
  return { ...settings, openTeams: settings.style === "pub" ? "before-play" : "always" };
}

const ClosedRecord = z
  .looseObject({ misses: Misses })
  .transform((record) => ({ ...record, misses: missesByIds(record.misses, false) }));

const Schedules = z.array(
  z.looseObject({
    options: z
      .looseObject({ style: z.string().optional(), language: z.string().optional() })
      .transform(withTeamsOpen)
      // A quiz was judged in the language that was set, whatever it was written in.
      .transform((options) => ({ ...options, judgedIn: options.language ?? "en" })),
  }),
);

const SHAPES: [RegExp, z.ZodType][] = [
  [/^game:[^:]+:sheet:/, ClosedRecord],
  [/^schedules$/, Schedules],
];

export function upgrade(name: string, value: unknown): unknown {
  return SHAPES.find(([pattern]) => pattern.test(name))?.[1].safeParse(value).data ?? value;
}
