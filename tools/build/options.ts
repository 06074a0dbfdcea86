import { parseArgs } from "node:util";
import type { BuildOptions } from "./bundle";

/** From `[--keep-engine] [--dist FOLDER]`. */
export function optionsOfCommand(): Required<BuildOptions> {
  const { values } = parseArgs({ options: { "keep-engine": { type: "boolean" }, dist: { type: "string" } } });
  return { keepEngine: values["keep-engine"] ?? false, dist: values.dist ?? "dist" };
}
