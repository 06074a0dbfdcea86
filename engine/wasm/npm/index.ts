/** The Tilewise engine under Node. */
import { readFileSync } from "node:fs";
import { Engine, initSync } from "../../../extension/generated/engine";
import type { Failure, Request, Response } from "../../../extension/model/protocol";

const file = (path: string): Buffer => readFileSync(new URL(path, import.meta.url));
initSync({ module: file("engine.wasm") });

export class Tilewise {
  readonly #engine = new Engine();

  suggest(request: Request): Response | Failure {
    const json = JSON.stringify(request);
    for (const name of this.#engine.missing(json)) {
      const message = this.#engine.load(name, file(`dictionaries/${name}.twd`));
      if (message) return { id: request.id, error: { code: "dictionary", message } };
    }
    return JSON.parse(this.#engine.suggest(json));
  }

  setLists(answers: string[], guesses: string[] = []): void {
    this.#engine.setLists(answers.join(" "), guesses.join(" "));
  }
}
