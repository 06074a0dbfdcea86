/** The `<tilewise-panel>` element: the panel in a shadow root, docked beside the game. */
import { render } from "preact";
import { useState } from "preact/hooks";
import { tellBackground } from "../../messaging/runtime";
import { rowNotation } from "../../model/protocol";
import { Panel } from "../../panel/panel";
import { type Command, type Send, stateOf, type View } from "../../panel/view";
import { leaveFocus } from "../../ui/controls";
import type { Dock } from "./dock";

export const HOST_TAG = "tilewise-panel";

interface Props {
  view: View;
  dock: Dock;
  /** The browser's own sidebar shows the same panel. */
  mirrored: boolean;
  send: Send;
}

function Docked({ view, dock, mirrored, send }: Props) {
  const [sheetOpen, setSheetOpen] = useState(false);
  const beside = mirrored ? undefined : dock.panel;
  const open = beside ? !view.settings.collapsed : sheetOpen;
  const setOpen = (wanted: boolean): void =>
    beside ? send({ type: "set", name: "collapsed", value: !wanted }) : setSheetOpen(wanted);
  // The sheet covers the game, so it makes way for a word being typed or a tile being pointed at.
  const relay = (command: Command): void => {
    if (command.type === "type") setSheetOpen(false);
    send(command);
  };
  const { response } = view.counsel;
  const left = response?.boards.filter((board) => !board.hidden).reduce((sum, board) => sum + board.remaining, 0);
  const hint =
    response?.status === "playing" &&
    (view.settings.level === 4 ? response.suggestions[0]?.word.toUpperCase() : `${left} left`);
  const place = beside && { ...beside, maxHeight: `calc(100vh - ${beside.top + 12}px)` };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the handler adds no interaction; it keeps focus where it was.
    <div
      class="tw"
      lang="en"
      data-dark={view.dark || undefined}
      data-contrast={view.contrast || undefined}
      onMouseDown={leaveFocus}
    >
      {open ? (
        <aside class={dock.panel ? "docked" : "sheet"} style={place ?? dock.panel} aria-label="Tilewise">
          <Panel view={view} send={relay} onCollapse={() => setOpen(false)} />
        </aside>
      ) : (
        <button
          type="button"
          class="pill"
          style={dock.pill}
          aria-expanded="false"
          aria-label={`Open Tilewise${hint ? `: ${hint}` : ""}`}
          onClick={() => setOpen(true)}
        >
          <span class="logo" /> {hint || "Tilewise"}
        </button>
      )}
    </div>
  );
}

export class Mount {
  readonly #host = document.createElement(HOST_TAG);
  readonly #container = document.createElement("div");
  readonly #style = document.createElement("style");
  #styling?: Promise<void>;
  #shown = false;

  constructor() {
    this.#host.attachShadow({ mode: "open" }).append(this.#style, this.#container);
  }

  /** Puts the element back if the page has removed it. */
  attach(): void {
    // Outside the body, where neither its framework nor its transforms reach.
    if (this.#shown && this.#style.textContent && !this.#host.isConnected) document.documentElement.append(this.#host);
  }

  /** The background holds the styles: a page with no board never pays for them, and none can probe for them. */
  async #fetchStyles(): Promise<void> {
    try {
      this.#style.textContent = String(await tellBackground({ type: "styles" }));
      this.attach();
    } catch {
      this.#styling = undefined;
    }
  }

  show(props: Props): void {
    const { request, response } = props.view.counsel;
    render(<Docked {...props} />, this.#container);
    this.#set("data-state", stateOf(props.view));
    this.#set("data-rows", request && response && rowNotation(request.rows));
    this.#set("data-mode", request?.mode ?? props.view.settings.mode ?? props.view.detectedMode);
    this.#shown = true;
    this.#styling ??= this.#fetchStyles();
    this.attach();
  }

  hide(): void {
    this.#shown = false;
    render(null, this.#container);
    this.#host.remove();
  }

  #set(name: string, value: string | undefined): void {
    if (value === undefined) this.#host.removeAttribute(name);
    else if (this.#host.getAttribute(name) !== value) this.#host.setAttribute(name, value);
  }
}
