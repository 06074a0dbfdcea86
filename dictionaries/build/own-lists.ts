/** The lists that this project keeps itself, beside the builder. */
import { readFileSync } from "node:fs";

export const ownList = (name: string): string[] =>
  readFileSync(`dictionaries/build/${name}`, "utf8").replace(/#.*/g, "").trim().split(/\s+/);

/** The test that a held-back list makes: its stems, alone or with one of `endings` ("s|es"), but for each `!word`. */
export function heldBackBy(name: string, endings: string): (word: string) => boolean {
  const rules = ownList(name);
  const pattern = new RegExp(`^(${rules.map((rule) => rule.replaceAll("*", ".*")).join("|")})(${endings})?$`);
  return (word) => pattern.test(word) && !rules.includes(`!${word}`);
}
