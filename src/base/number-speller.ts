import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { ROOT } from "./root.ts";

const require = createRequire(ROOT);

/** Returns the function that writes a number out in a language, if n2words has that language. */
export function numberSpeller(language: string): ((number: number) => string) | undefined {
  // n2words files Norwegian under its commoner written form.
  const code = language === "no" ? "nb" : new Intl.Locale(language).language;
  const file = readdirSync(dirname(require.resolve("n2words/en-US"))).find(
    (name) => name.startsWith(`${code}-`) && name.endsWith(".js"),
  );
  return file && require(`n2words/${file.slice(0, -".js".length)}`).toCardinal;
}
