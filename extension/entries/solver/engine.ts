/** The solver page runs a Worker of its own. */
import { EngineClient } from "../../messaging/engine/client";
import { createRunner } from "../../messaging/engine/runner";

export const engine = new EngineClient(createRunner());
