import { UserError } from "../base/errors.ts";
import { en, type Message } from "./catalogues.ts";

/** An error that a member is told in their own language. Its `message` is the English. */
export class LocalizedError extends UserError {
  readonly localized: Message;

  constructor(...localized: Message) {
    super(en(...localized));
    this.localized = localized;
  }
}

export function messageFor(error: UserError): Message {
  return error instanceof LocalizedError ? error.localized : ["verbatim", { text: error.message }];
}
