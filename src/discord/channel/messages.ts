import {
  type APIMessage,
  type GatewayMessageCreateDispatchData,
  MessageType,
  SnowflakeUtil,
} from "discord.js";
import { clip } from "../../base/text.ts";
import { MAX_ANSWER_LENGTH } from "../../formats/limits.ts";
import type { Post } from "../../live/channel.ts";
import type { Reply } from "../../quiz/events.ts";
import { personFrom } from "./people.ts";

const MENTION = /<@[!&]?\d+>|@everyone|@here/;
const CUSTOM_EMOJI = /<a?:\w+:\d+>/g;
/** Longer than any answer, with room to spare for spacing and spoiler bars. */
export const MAX_REPLY_LENGTH = 2 * MAX_ANSWER_LENGTH;

export function timeOf(snowflake: string): number {
  return SnowflakeUtil.timestampFrom(snowflake);
}

export function toPost({ id }: APIMessage): Post {
  return { id, at: timeOf(id) };
}

/** A chat message as a reply to the quiz, unless it is no player's or is addressed to someone. */
export function toReply(
  message: APIMessage & Pick<GatewayMessageCreateDispatchData, "member">,
  botId: string,
): Reply | undefined {
  const { id, author, type } = message;
  if (author.bot || message.webhook_id) return undefined;
  if (type !== MessageType.Default && type !== MessageType.Reply) return undefined;

  // The message that it answers is deleted, and the bot deletes none of its own.
  if (type === MessageType.Reply && message.referenced_message === null) return undefined;
  const selves = [botId, author.id];
  const addressed = [...(message.mentions ?? []), message.referenced_message?.author];
  if (addressed.some((user) => user && !selves.includes(user.id))) return undefined;
  const text = message.content
    .replace(/<@!?(\d+)>/g, (mention, userId: string) => (selves.includes(userId) ? "" : mention))
    .replace(CUSTOM_EMOJI, "")
    .trim();
  if (MENTION.test(text)) return undefined;

  return {
    id,
    at: timeOf(id),
    player: personFrom(author.id, author.username, message.member?.nick, author.global_name),
    text: clip(text, MAX_REPLY_LENGTH),
    via: "chat",
  };
}
