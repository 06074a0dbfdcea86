/** The engine's protocol, limits and game specs, as generated from Rust, with the two types that differ here. */
import type * as wire from "./generated";

export * from "./generated";

/** Every field but these has a default. */
export type Request = Pick<wire.Request, "game" | "rows"> & Partial<wire.Request>;
export type EngineError = Omit<wire.Error, "code"> & { code: wire.ErrorCode | "stopped" };

export const rowNotation = (rows: wire.Row[]): string =>
  rows.map((row) => `${row.guess}:${row.colours.map((colours) => colours ?? "").join(",")}`).join(" ");
