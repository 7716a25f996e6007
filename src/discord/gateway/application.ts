import { ApplicationFlags, DiscordAPIError, REST, Routes } from "discord.js";
import * as z from "zod";
import { causeOf, UsageError, UserError } from "../../base/errors.ts";
import { INVITE_PERMISSIONS } from "../interactions/bot-permissions.ts";
import { restOptions } from "./requests.ts";

export const PORTAL = "https://discord.com/developers/applications";
const MESSAGE_CONTENT =
  ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited;
const Described = z.object({
  id: z.string(),
  name: z.string().default("the bot"),
  flags: z.number().default(0),
});

export interface Application {
  id: string;
  name: string;
  readsChat: boolean;
}

export const WRONG_TOKEN = `Discord refused the token. Open your application at ${PORTAL}, press Reset Token on its Bot page, and give the new one to \`quiznight setup\` or put it in .env as DISCORD_TOKEN.`;

export function intentRemedy(applicationId: string): string {
  return `The Message Content intent is off, so the bot cannot read chat, and every game takes its answers privately, by button. To allow answers in chat, open ${PORTAL}/${applicationId}/bot, switch on Message Content Intent under Privileged Gateway Intents, save, and start the bot again.`;
}

export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${INVITE_PERMISSIONS}`;
}

export function createRest(apiUrl: string | undefined): REST {
  return new REST(restOptions(apiUrl));
}

/** Asks Discord whose token this is. It costs no login, of which Discord allows few a day. */
export async function checkToken(rest: REST, token: string): Promise<Application> {
  if (/[^!-~]/.test(token)) throw new UsageError(WRONG_TOKEN);
  try {
    const { id, name, flags } = Described.parse(
      await rest.setToken(token).get(Routes.currentApplication()),
    );
    return { id, name, readsChat: (flags & MESSAGE_CONTENT) !== 0 };
  } catch (error) {
    if (error instanceof DiscordAPIError && error.status === 401) throw new UsageError(WRONG_TOKEN);
    throw new UserError(
      `Cannot reach Discord: ${causeOf(error)}. Check the network, and DISCORD_API_URL if it is set.`,
    );
  }
}
