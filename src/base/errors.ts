/** A failure whose message is written for the user: the cause, then the remedy. */
export class UserError extends Error {}

/** A wrong call or setting, as opposed to a job that failed. */
export class UsageError extends UserError {}

/** The store failed or did not answer. A write that fails so may still have landed. */
export class StoreDown extends Error {
  get isFull(): boolean {
    return /disk is full|no space left/i.test(this.message);
  }
}

/** Discord failed or did not answer, for now. A request that fails so may still have taken effect. */
export class Unreachable extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}

const SYSTEM_CAUSES: Record<string, string> = {
  EACCES: "permission was denied",
  EADDRINUSE: "the port is taken",
  ECONNREFUSED: "the connection was refused",
  EEXIST: "a file is in the way",
  EISDIR: "it is a folder",
  ENOENT: "it does not exist",
  ENOSPC: "the disk is full",
  ENOTDIR: "part of its path is not a folder",
  EROFS: "the disk is read-only",
};

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/** Why a file or network call failed, as a clause to build a sentence around. */
export function causeOf(error: unknown): string {
  return SYSTEM_CAUSES[codeOf(error) ?? ""] ?? messageOf(error).replace(/\.$/, "");
}

/** A fault in the program itself, which no further try will mend. */
export function isBug(error: unknown): boolean {
  return !(
    error instanceof UserError ||
    error instanceof StoreDown ||
    error instanceof Unreachable
  );
}
