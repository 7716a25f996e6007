import type { AudioCodec } from "mediabunny";
import {
  ALL_FORMATS,
  BufferSource,
  BufferTarget,
  EncodedAudioPacketSource,
  EncodedPacket,
  EncodedPacketSink,
  FlacOutputFormat,
  Input,
  Mp3OutputFormat,
  Mp4OutputFormat,
  OggOutputFormat,
  Output,
  WavOutputFormat,
} from "mediabunny";
import { LocalizedError } from "../../locales/errors.ts";
import { renumbered, withoutTail } from "./flac.ts";
import type { Prepared } from "./media-box.ts";
import type { Span } from "./mentions.ts";

/** What Discord takes of a file in any server. */
const MAX_BYTES = 10 * 2 ** 20;
const MAX_MINUTES = 10;

const CONTAINERS = {
  mp3: () => new Mp3OutputFormat(),
  flac: () => new FlacOutputFormat(),
  ogg: () => new OggOutputFormat(),
  wav: () => new WavOutputFormat(),
  m4a: () => new Mp4OutputFormat({ fastStart: "in-memory" }),
};

/** The codecs that Discord's players know, each with the container that they know it in. */
const PLAYABLE: Partial<Record<AudioCodec, keyof typeof CONTAINERS>> = {
  mp3: "mp3",
  flac: "flac",
  opus: "ogg",
  vorbis: "ogg",
  aac: "m4a",
  "pcm-u8": "wav",
  "pcm-s16": "wav",
  "pcm-s24": "wav",
  "pcm-s32": "wav",
  "pcm-f32": "wav",
  ulaw: "wav",
  alaw: "wav",
};

/** The older layers of MPEG audio pass for MP3. */
const isLayerThree = ([, flags = 0]: Uint8Array): boolean => (flags & 0b110) === 0b010;

/** Copies a sound's packets into a new file, without decoding them. That leaves its tags and cover behind. */
export async function recut(
  bytes: Buffer,
  { from, to }: Span = { from: 0, to: Infinity },
): Promise<Prepared> {
  const input = new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS });
  const track = await input.getPrimaryAudioTrack();
  if (!track) throw new Error("No sound");
  const codec = await track.getCodec();
  const extension = codec && PLAYABLE[codec];
  if (!codec || !extension) {
    const name = codec ?? (await track.getInternalCodecId());
    throw typeof name === "string"
      ? new LocalizedError("soundHasNoPlayer", {
          codec: name
            .replace(/[^\w/-]/g, "")
            .slice(0, 20)
            .toUpperCase(),
        })
      : new Error("Unknown codec");
  }
  const decoderConfig = await track.getDecoderConfig();
  if (!decoderConfig) throw new Error("No sound");

  const output = new Output({ format: CONTAINERS[extension](), target: new BufferTarget() });
  const source = new EncodedAudioPacketSource(codec);
  output.addAudioTrack(source);
  await output.start();
  const packets: Uint8Array[] = [];
  let seconds = 0;
  let size = 0;
  for await (const packet of new EncodedPacketSink(track).packets()) {
    if (packet.timestamp >= to) break;
    if (from > 0 && packet.timestamp < from) continue;
    if (codec === "mp3" && !isLayerThree(packet.data))
      throw new LocalizedError("soundHasNoPlayer", { codec: "MP2" });
    const samples = Math.round(seconds * decoderConfig.sampleRate);
    const data =
      codec === "flac"
        ? renumbered(withoutTail(packet.data), packets.length, samples)
        : packet.data;
    await source.add(new EncodedPacket(data, packet.type, seconds, packet.duration), {
      decoderConfig,
    });
    packets.push(data);
    seconds += packet.duration;
    size += packet.byteLength;
    if (size > MAX_BYTES * 0.98 || seconds > MAX_MINUTES * 60)
      throw new LocalizedError("soundTooLong", { minutes: MAX_MINUTES });
  }
  if (seconds === 0)
    throw from > 0 || to === 0 ? new LocalizedError("noSuchPart") : new Error("Silent");
  await output.finalize();
  return {
    data: Buffer.from(output.target.buffer ?? new ArrayBuffer(0)),
    content: Buffer.concat(packets),
    extension,
    seconds: Math.round(seconds) || 1,
  };
}
