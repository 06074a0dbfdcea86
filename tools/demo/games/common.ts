/** What the stand-in games share. These functions run in the page, so they use nothing from outside. */

declare global {
  interface Window {
    /** Every key that the game has heard. */
    keysSeen: string[];
    /** The stand-in Wordle starts again with this answer. */
    newGame(answer: string): void;
  }
}

export type Mark = "g" | "y" | "-";

export interface State {
  typed: string;
  rows: string[];
  /** Keys are ignored meanwhile. */
  busy?: boolean;
}

export interface Look {
  dark?: boolean;
}

interface Rules {
  length?: number;
  accepts?(word: string): boolean;
  over(): boolean;
  entered?(): void;
  draw(): void;
}

export function element(selector: string): HTMLElement {
  const found = document.querySelector<HTMLElement>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** The textbook colouring, written apart from the engine's. */
export function colour(guess: string, answer: string): string {
  const spare = [...answer].filter((letter, i) => letter !== guess[i]);
  const tile = (letter: string, i: number): Mark => {
    if (letter === answer[i]) return "g";
    const at = spare.indexOf(letter);
    return at >= 0 && spare.splice(at, 1) ? "y" : "-";
  };
  return [...guess].map(tile).join("");
}

/** Keeps `state.typed` and `state.rows` by the keys pressed, and calls `draw`. Every key is logged in `window.keysSeen`. */
export function listen(state: State, { length = 5, accepts = () => true, over, entered, draw }: Rules): void {
  window.keysSeen = [];
  const press = (key: string): void => {
    window.keysSeen.push(key);
    if (state.busy || over()) return;
    if (key === "Backspace") state.typed = state.typed.slice(0, -1);
    else if (/^[a-z]$/i.test(key) && state.typed.length < length) state.typed += key.toLowerCase();
    else if (key === "Enter" && state.typed.length === length && accepts(state.typed)) {
      state.rows.push(state.typed);
      state.typed = "";
      entered?.();
    }
    draw();
  };
  document.addEventListener("keydown", (event) => event.altKey || event.ctrlKey || press(event.key), true);
  document.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.press) press(target.dataset.press);
  });
}

export function keyboard(attributes: (face: string) => string): string {
  const key = (name: string, face: string) => `<button data-press="${name}" ${attributes(face)}>${face}</button>`;
  const letters = (row: string) => [...row].map((letter) => key(letter, letter)).join("");
  const rows = [
    letters("qwertyuiop"),
    letters("asdfghjkl"),
    key("Enter", "↵") + letters("zxcvbnm") + key("Backspace", "←"),
  ];
  return `<div class="keys">${rows.map((row) => `<div>${row}</div>`).join("")}</div>`;
}

const STYLE = `
  body { margin: 0; font-family: system-ui, sans-serif; background: #fff; color: #111; text-align: center }
  body.dark { background: #121213; color: #fff }
  header { height: 52px; line-height: 52px; border-bottom: 1px solid #8886; font-size: 22px; font-weight: 800 }
  .keys { width: min(484px, 97vw); margin: 14px auto }
  .keys div { display: flex; gap: 5px; justify-content: center; margin-top: 7px }
  .keys button { flex: 0 1 43px; height: 52px; padding: 0; border: 0; border-radius: 4px; background: #d3d6da; font-weight: 700; text-transform: uppercase }
  .dark .keys button { background: #818384; color: #fff }`;

/** A whole page that runs `game(options)`. */
export function page<Options extends Look>(
  title: string,
  style: string,
  game: (options: Options) => void,
  options: Options,
): string {
  // The TypeScript loader wraps each inner function in a call of `__name`.
  const loaderHelper = "const __name = (inner) => inner;";
  const script = [loaderHelper, element, colour, listen, keyboard, `(${game})(${JSON.stringify(options)})`].join("\n");
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${title}</title>
<style>${STYLE}${style}</style><body class="${options.dark ? "dark" : ""}"><header>${title}</header><div id="app"></div><script>${script}</script>`;
}
