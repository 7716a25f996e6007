import { GatewayCloseCodes } from "discord.js";
import { causeOf, UsageError, UserError } from "../../base/errors.ts";
import { checkToken, createRest, intentRemedy, WRONG_TOKEN } from "./application.ts";
import type { BotOptions } from "./session.ts";
import { Session } from "./session.ts";
import type { Status } from "./status.ts";

export interface Bot {
  status(): Status;
  /** Rejects if Discord shuts the bot out for good. */
  shutOut: Promise<never>;
  stop(): Promise<void>;
}

function explainClose(code: number, applicationId: string): UserError {
  if (code === GatewayCloseCodes.AuthenticationFailed) return new UsageError(WRONG_TOKEN);
  if (code === GatewayCloseCodes.DisallowedIntents)
    return new UsageError(intentRemedy(applicationId));
  return new UserError(
    `Discord closed the connection for good, with code ${code}. Running games go on at the next start.`,
  );
}

/** Logs in and hosts. If the Message Content intent is taken away, it logs in again without. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { token, apiUrl, log } = options;
  const application = await checkToken(createRest(apiUrl), token);
  let isStopped = false;
  let session = new Session(options, application);

  const logIn = async (): Promise<void> => {
    if (!session.readsChat) log.warn(intentRemedy(application.id));
    const code = await session.logIn().catch(async (error: unknown) => {
      await session.stop();
      throw new UserError(
        `Cannot log in to Discord: ${causeOf(error)}. Check the network, then start the bot again.`,
      );
    });
    if (code !== undefined) await goOnAfter(code);
  };
  const goOnAfter = async (code: number): Promise<void> => {
    await session.stop();
    if (code !== GatewayCloseCodes.DisallowedIntents || !session.readsChat || isStopped)
      throw explainClose(code, application.id);
    session = new Session(options, { ...application, readsChat: false });
    await logIn();
  };
  const host = async (): Promise<never> => {
    for (;;) await goOnAfter(await session.shutOut);
  };

  await logIn();
  return {
    status: () => session.status(),
    shutOut: host(),
    stop() {
      isStopped = true;
      return session.stop();
    },
  };
}
