/** The engine's protocol, generated from the Rust types. */
import type * as wire from "../generated/protocol";

export type * from "../generated/protocol";

/** Every field but these has a default. */
export type Request = Pick<wire.Request, "game" | "rows"> & Partial<wire.Request>;
export type EngineError = Omit<wire.Error, "code"> & { code: wire.ErrorCode | "stopped" };

export const rowNotation = (rows: wire.Row[]): string =>
  rows.map((row) => `${row.guess}:${row.colours.map((colours) => colours ?? "").join(",")}`).join(" ");
