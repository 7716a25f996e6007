import { type BaseInteraction, PermissionFlagsBits as Permission } from "discord.js";
import { LocalizedError } from "../../locales/errors.ts";
import type { Game } from "../../quiz/game.ts";
import { type Config, readConfig } from "../../store/config.ts";
import type { App, Request } from "./command.ts";

export function isManager({ memberPermissions }: BaseInteraction): boolean {
  return memberPermissions?.has(Permission.ManageGuild) ?? false;
}

/** Admins can open a command to anyone, and a button is open to all, so the code checks too. */
export function requireManager(request: Request): void {
  if (!isManager(request)) throw new LocalizedError("onlyManagers");
}

function hasHostRole({ member: { roles } }: Request, { hostRoleId }: Config): boolean {
  if (!hostRoleId) return false;
  return Array.isArray(roles) ? roles.includes(hostRoleId) : roles.cache.has(hostRoleId);
}

export function requireMayHost(request: Request, config: Config): void {
  if (config.hostRoleId && !controlsAll(request, config)) {
    throw new LocalizedError("onlyHostRole");
  }
}

/** Managers and holders of the host role share the controls of every game. */
export function controlsAll(request: Request, config: Config): boolean {
  return isManager(request) || hasHostRole(request, config);
}

type Hosted = Pick<Game, "host" | "coHosts">;

export async function mayControl(
  request: Request,
  { host, coHosts = [] }: Hosted,
  { store }: App,
): Promise<boolean> {
  if (isManager(request) || [host, ...coHosts].some(({ id }) => id === request.user.id))
    return true;
  return hasHostRole(request, await store.inspect(request.guildId, readConfig));
}

export async function requireControl(request: Request, hosted: Hosted, app: App): Promise<void> {
  if (await mayControl(request, hosted, app)) return;
  const { hostRoleId } = await app.store.inspect(request.guildId, readConfig);
  throw new LocalizedError(hostRoleId ? "onlyHostOrRole" : "onlyHost", { host: hosted.host.name });
}
