import { LocalizedError } from "../../locales/errors.ts";
import type { Question } from "../../quiz/question.ts";
import type { IsSecret } from "../../quiz/secrets.ts";
import type { App, Request } from "./command.ts";

/** What the server's running games keep from a user, or with none from everyone. */
export async function secretsFrom(
  { guildId, user }: { guildId: string; user?: { id: string } },
  { games }: App,
): Promise<IsSecret> {
  await games.resume(guildId);
  return games.secretsIn(guildId, user?.id);
}

/** For a page or a file that cannot be shown in part. */
export async function requireNoSecret(
  request: Request,
  questions: Question[],
  app: App,
): Promise<void> {
  if (questions.some(await secretsFrom(request, app))) throw new LocalizedError("secretForNow");
}
