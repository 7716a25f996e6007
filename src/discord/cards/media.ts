import type { APIEmbed } from "discord.js";
import type { Translator } from "../../locales/catalogues.ts";
import type { MediaBytes, WithMedia } from "../../quiz/media.ts";
import {
  filesOn,
  isOwn,
  listeningTime,
  mediaOn,
  neutralName,
  type Side,
} from "../../quiz/media.ts";
import type { Card } from "./card.ts";

/** An embed with the pictures of one side of a question, and after it one for each further picture. */
export function illustrated(
  embed: APIEmbed,
  question: WithMedia,
  side: Side,
): [APIEmbed, ...APIEmbed[]] {
  const [image, ...others] = mediaOn(question, side).flatMap((medium, place) =>
    medium.type === "picture"
      ? { url: isOwn(medium) ? `attachment://${neutralName(medium, place)}` : medium.url }
      : [],
  );
  return [{ ...embed, image }, ...others.map((other) => ({ color: embed.color, image: other }))];
}

/** A link's address is masked, since it may name the answer. */
export function soundLine(t: Translator, question: WithMedia, side: Side): string | undefined {
  const sound = mediaOn(question, side).find(({ type }) => type === "sound");
  if (!sound) return undefined;
  return isOwn(sound)
    ? t("pressPlay", { seconds: listeningTime(question, side) })
    : t("listenToClip", { link: sound.url });
}

/** Attaches the files that `illustrated` and `soundLine` speak of. */
export function withMedia(card: Card, question: WithMedia, side: Side, bytes: MediaBytes): Card {
  const files = filesOn(question, side, bytes).map(({ name, data }) => ({
    name,
    attachment: data,
  }));
  return files.length > 0 ? { ...card, files, needsFiles: side === "question" } : card;
}
