import { randomBytes } from "node:crypto";

/** An MP3 of noise at 320 kbit/s, which no zip makes smaller. */
export function noise(megabytes) {
  const frame = () => Buffer.concat([Buffer.from("fffbe4c0", "hex"), randomBytes(956)]);
  return Buffer.concat(Array.from({ length: Math.round((megabytes * 1e6) / 960) }, frame));
}
