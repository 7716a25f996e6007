// The schemas here are those of format 2, and never follow the product's.

import * as z from "zod";

/** Anyone could join a team unasked, but at a pub night only before play. */
export function withTeamsOpen<T extends { style?: unknown }>(settings: T): T {
  return { ...settings, openTeams: settings.style === "pub" ? "before-play" : "always" };
}

const Night = z
  .looseObject({ billing: z.string() })
  .transform(({ billing, ...night }) => ({ ...night, title: billing }));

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
  [/^night:/, Night],
  [/^schedules$/, Schedules],
];

export function upgrade(name: string, value: unknown): unknown {
  return SHAPES.find(([pattern]) => pattern.test(name))?.[1].safeParse(value).data ?? value;
}
