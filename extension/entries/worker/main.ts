/** The Worker: loads the engine and hands over to its loop, which is in engine/wasm. */
import init, { serve } from "../../generated/engine";
import type { Ask } from "../../messaging/engine/messages";

const early: Ask[] = [];
self.onmessage = ({ data }: MessageEvent<Ask>) => early.push(data);

// Only an uncaught error reaches the runner; a rejected promise would not.
init({ module_or_path: "engine.wasm" })
  .then(() => serve(early.splice(0)))
  .catch(reportError);
