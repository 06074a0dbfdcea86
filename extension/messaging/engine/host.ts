/** Serves the engine to game tabs, from Chrome's offscreen document or Firefox's background page. */
import * as v from "valibot";
import { ENGINE_PORT, fromUs, onClosed, post } from "../runtime";
import type { Ask } from "./messages";
import { createRunner } from "./runner";

// The engine itself checks the request.
const AskSchema = v.object({
  channel: v.pipe(v.string(), v.maxLength(20)),
  serial: v.number(),
  task: v.optional(
    v.object({
      request: v.record(v.string(), v.unknown()),
      lists: v.optional(v.object({ id: v.string(), answers: v.string(), guesses: v.string() })),
    }),
  ),
});

export function hostEngine(onIdle?: () => void): void {
  const connect = createRunner(onIdle);
  chrome.runtime.onConnect.addListener((port) => {
    if (port.name !== ENGINE_PORT || !fromUs(port.sender)) return;
    const link = connect(
      (update) => post(port, update),
      () => port.disconnect(),
    );
    port.onMessage.addListener((message) => {
      const ask = v.safeParse(AskSchema, message);
      if (ask.success) link.send(ask.output as Ask);
    });
    onClosed(port, () => link.close());
  });
}
