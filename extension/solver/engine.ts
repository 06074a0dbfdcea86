/** The solver page runs a Worker of its own. */
import { EngineClient } from "../engine/client";
import { createRunner } from "../engine/runner";

export const engine = new EngineClient(createRunner());
