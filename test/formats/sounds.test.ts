import {
  ALL_FORMATS,
  BufferSource,
  BufferTarget,
  EncodedAudioPacketSource,
  EncodedPacket,
  Input,
  MkvOutputFormat,
  Output,
} from "mediabunny";
import { expect, test } from "vitest";
import { SPOILER } from "../support/media.ts";
import { zip } from "../support/office.ts";
import { read } from "../support/reading.ts";

const asking = (name, bytes, span = "") =>
  read(zip({ "q.txt": `Who sings this?\nSound: ${name} ${span}\nAnswer: Cher`, [name]: bytes }));

function crc(bytes, bits, polynomial) {
  let sum = 0;
  for (const byte of bytes)
    for (let bit = 7; bit >= 0; bit--)
      sum = ((sum << 1) % 2 ** bits) ^ ((sum >> (bits - 1)) ^ ((byte >> bit) & 1) ? polynomial : 0);
  return sum;
}

/** Frames of a tenth of a second at 8 kHz, each of one level. They are counted in frames, or else in samples. */
function frames(levels, bySamples) {
  const frame = (level, place) => {
    const number = Buffer.from(String.fromCodePoint(bySamples ? place * 800 : place));
    const header = [0xff, bySamples ? 0xf9 : 0xf8, 0x74, 0x08, ...number, 0x03, 0x1f];
    const body = [...header, crc(header, 8, 0x07), 0, level >> 8, level & 0xff];
    const sum = crc(body, 16, 0x8005);
    return [...body, sum >> 8, sum & 0xff];
  };
  return Buffer.from(levels.flatMap(frame));
}

const levels = (from, to) => Array.from({ length: to - from }, (_, place) => from + place);
const STREAM_INFO = "664c6143 80000022 0320 0320 000000 000000 01f400f0 0000bb80";
const flac = (bySamples) =>
  Buffer.concat([
    Buffer.from(STREAM_INFO.replaceAll(" ", ""), "hex"),
    Buffer.alloc(16),
    frames(levels(0, bySamples ? 60 : 600), bySamples),
  ]);

test.each([
  ["frames", false, "0:42-0:47", levels(420, 470)],
  ["frames, past 127", false, "0:10-0:40", levels(100, 400)],
  ["samples", true, "0:01-0:06", levels(10, 60)],
])("a cut FLAC that counts in %s starts at 0", async (_, bySamples, span, kept) => {
  const [bytes] = (await asking("a.flac", flac(bySamples), span)).media.values();
  expect(bytes.subarray(42)).toEqual(frames(kept, bySamples));
  const input = new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS });
  expect(await input.computeDuration()).toBeCloseTo(kept.length / 10);
});

test("a FLAC loses a tag that stands behind it", async () => {
  const tagged = Buffer.concat([flac(true), Buffer.from(`TAG${SPOILER}`.padEnd(128, "\0"))]);
  const [bytes] = (await asking("a.flac", tagged)).media.values();
  expect(bytes.subarray(42)).toEqual(frames(levels(0, 60), true));
});

async function film(codec, name) {
  const output = new Output({ format: new MkvOutputFormat(), target: new BufferTarget() });
  const source = new EncodedAudioPacketSource(codec);
  output.addAudioTrack(source);
  await output.start();
  const decoderConfig = { codec: name, numberOfChannels: 2, sampleRate: 48_000 };
  await source.add(new EncodedPacket(new Uint8Array(128), "key", 0, 1), { decoderConfig });
  await output.finalize();
  return Buffer.from(output.target.buffer);
}

const layerTwo = () =>
  Buffer.concat(Array(50).fill(Buffer.from("fffd14c0".padEnd(192, "0"), "hex")));

test.each([
  ["AC3", () => film("ac3", "ac-3")],
  ["EAC3", () => film("eac3", "ec-3")],
  ["PCM-F64", () => film("pcm-f64", "pcm-f64")],
  ["MP2", layerTwo],
])("a sound in %s is refused with a remedy", async (name, make) => {
  const { questions, problems } = await asking("a.mkv", await make());
  expect([questions, problems[0].message]).toEqual([
    [],
    expect.stringContaining(`encoded as ${name}, which Discord cannot play. Save it as .mp3`),
  ]);
});

test("a bare .ac3 costs its own question, and is not taken for a second quiz", async () => {
  const { problems } = await asking("a.ac3", Buffer.from("0b77".padEnd(512, "0"), "hex"));
  expect(problems).toMatchObject([{ message: expect.stringMatching(/a\.ac3.*mp3/i) }]);
});
