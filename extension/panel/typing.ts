import type { Send } from "../messaging/view";

/** A handler that types `word`. The button gives up the focus, so that the next Enter submits the guess. */
export const typing =
  (word: string, send: Send) =>
  (event: MouseEvent): void => {
    (event.currentTarget as HTMLElement).blur();
    send({ type: "type", word });
  };
