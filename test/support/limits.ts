import { onTestFinished } from "vitest";

/** Changes some of an object's limits until the test ends, so that a small input reaches them. */
export function lower(limits, lowered) {
  const usual = { ...limits };
  Object.assign(limits, lowered);
  onTestFinished(() => void Object.assign(limits, usual));
}
