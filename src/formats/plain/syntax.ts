// The lines of the plain format, which its parser and its writer share.

export const OPENING = "Format: plain";
export const ON_COMMENTS =
  "// Lines that start with // are not played. Delete a Doubt line to confirm its question.";
export const ON_LITERALS = "// Text between ⟦ and ⟧ is taken exactly as it stands.";

const SETTINGS = "format|title|language|order|instructions";
const FIELDS = "answer|wrong|partly|refuse|range|shown as|picture|sound|note|doubt";

export const COMMENT = /^\/\/ ?| \/\/(?: |$)/;
export const HEADING = /^#+(?: +|$)/;
export const SETTING = new RegExp(`^(${SETTINGS}): *`, "i");
export const FIELD = new RegExp(`^(${FIELDS}): *`, "i");
export const CHOICE = /^([A-T])[.)] +/;
/** A question may have a label or a number. */
export const QUESTION = /^(?:Q(?:uestion)?: *|(\d+)[.)] +)/i;
export const OPENINGS = [COMMENT, HEADING, SETTING, FIELD, CHOICE, QUESTION];
