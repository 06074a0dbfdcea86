/** The keyboard, between the panel and the game. */
import { HOST_TAG } from "./mount";

/** Keeps keys typed in the panel's fields, and Enter and Space on its buttons, from the game. */
export function guardKeys(signal: AbortSignal, onEscape: () => void): void {
  const guard = (event: KeyboardEvent): void => {
    if (event.type === "keydown" && event.key === "Escape") onEscape();
    const host = event.target as Element | null;
    if (host?.localName !== HOST_TAG) return;
    const focused = host.shadowRoot?.activeElement as HTMLElement | null;
    if (focused?.matches("input, textarea") || event.key === "Enter" || event.key === " ")
      event.stopImmediatePropagation();
    if (event.key === "Escape") focused?.blur();
  };
  for (const type of ["keydown", "keypress", "keyup"] as const)
    addEventListener(type, guard, { capture: true, signal });
}

const KEY_CODES: Record<string, number> = { Backspace: 8, Enter: 13 };

function press(target: Element, key: string): void {
  const letter = !(key in KEY_CODES);
  const keyCode = KEY_CODES[key] ?? key.toUpperCase().charCodeAt(0);
  const init = {
    key,
    code: letter ? `Key${key.toUpperCase()}` : key,
    keyCode,
    which: keyCode,
    bubbles: true,
    cancelable: true,
    composed: true,
  };
  for (const type of ["keydown", "keyup"]) target.dispatchEvent(new KeyboardEvent(type, init));
}

let pressed: Promise<unknown> = Promise.resolve();

/** Presses a key in the game, after any that are still waiting. */
export function pressKey(board: Element, key: string): void {
  pressed = pressed.then(() => {
    press(board.isConnected ? board : board.ownerDocument.body, key);
    // Games that keep their row in a framework's state need a moment between keys.
    return new Promise((resolve) => setTimeout(resolve));
  });
}

/** Replaces the row being typed with `word`, and does not submit it. */
export function typeWord(board: Element, word: string, length: number): void {
  for (const key of [...Array<string>(length).fill("Backspace"), ...word]) pressKey(board, key);
}
