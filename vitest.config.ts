import { defineConfig } from "vitest/config";

/** These replace or reload modules, so they cannot share them with other files. */
const ISOLATED = ["test/store/full-disk.test.ts", "test/rules/spelling.test.ts"];

export default defineConfig(({ mode }) => ({
  test: {
    globalSetup: ["test/support/skipped.ts"],
    // The end-to-end tests mostly wait, so more workers than cores still pays.
    maxWorkers: 4,
    projects: [
      // Loading the bot afresh for each file would take longer than most files' tests.
      { name: "shared", include: ["test/**/*.test.ts"], exclude: ISOLATED, isolate: false },
      { name: "isolated", include: ISOLATED },
    ].map((project) => ({
      mode,
      test: {
        ...project,
        setupFiles: ["test/support/seed.ts"],
        testTimeout: 60_000,
        expect: { requireAssertions: true },
      },
    })),
  },
}));
