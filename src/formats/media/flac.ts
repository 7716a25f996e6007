// Each frame of a FLAC says where it stands, and players go by that. So a cut's frames are numbered anew.

function checksum(bits: number, polynomial: number): (bytes: Uint8Array) => number {
  const mask = 2 ** bits - 1;
  const table = Array.from({ length: 256 }, (_, byte) => {
    let sum = byte << (bits - 8);
    for (let bit = 0; bit < 8; bit++)
      sum = ((sum << 1) ^ (sum >> (bits - 1) ? polynomial : 0)) & mask;
    return sum;
  });
  return (bytes) =>
    bytes.reduce((sum, byte) => ((sum << 8) & mask) ^ (table[(sum >> (bits - 8)) ^ byte] ?? 0), 0);
}

const [headerSum, frameSum] = [checksum(8, 0x07), checksum(16, 0x8005)];
const NUMBER_AT = 4;
/** The bytes that follow the number, by the header's codes for the block's size and the sample rate. */
const SIZE_BYTES: Record<number, number> = { 6: 1, 7: 2 };
const RATE_BYTES: Record<number, number> = { 12: 1, 13: 2, 14: 2 };

/** A number is coded as UTF-8 codes a character. */
function coded(number: number): number[] {
  if (number < 0x80) return [number];
  const tail: number[] = [];
  let rest = number;
  for (; rest >= 0x40 >> tail.length; rest >>>= 6) tail.unshift(0x80 | (rest & 0x3f));
  return [((0xff80 >> tail.length) & 0xff) | rest, ...tail];
}

/** A frame as it is after so many others, which hold so many samples. */
export function renumbered(frame: Uint8Array, frames: number, samples: number): Buffer {
  const [, blocking = 0, codes = 0, , lead = 0] = frame;
  const numberEnd = NUMBER_AT + Math.max(1, Math.clz32(~(lead << 24)));
  const headerEnd = numberEnd + (SIZE_BYTES[codes >> 4] ?? 0) + (RATE_BYTES[codes & 0xf] ?? 0);
  const header = Buffer.from([
    ...frame.subarray(0, NUMBER_AT),
    ...coded(blocking & 1 ? samples : frames),
    ...frame.subarray(numberEnd, headerEnd),
  ]);
  const made = Buffer.concat([header, Buffer.of(headerSum(header)), frame.subarray(headerEnd + 1)]);
  made.writeUInt16BE(frameSum(made.subarray(0, -2)), made.length - 2);
  return made;
}

/** A file's last frame may come with the tags that stand behind it. */
export function withoutTail(frame: Uint8Array): Uint8Array {
  if (frameSum(frame) === 0) return frame;
  const bytes = Buffer.from(frame);
  const ends = [bytes.indexOf("APETAGEX"), bytes.lastIndexOf("TAG")];
  return frame.subarray(
    0,
    ends.find((end) => end > 0 && frameSum(frame.subarray(0, end)) === 0),
  );
}
