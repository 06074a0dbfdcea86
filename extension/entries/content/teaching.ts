/** Asks the player to point at a green, a yellow and a grey tile, and learns their looks. */

import { lookOf } from "../../sites/general/cell";
import type { Tile } from "../../sites/site";
import type { Colour, SiteSettings } from "../../storage/keys";

const ORDER: Colour[] = ["g", "y", "-"];

export class Teaching {
  readonly #looks: SiteSettings["looks"] = {};
  readonly #life = new AbortController();
  #step = 0;

  /** `changed` gets the looks once all three colours are dealt with. */
  constructor(
    tiles: () => Tile[],
    page: Document,
    private readonly changed: (looks?: SiteSettings["looks"]) => void,
  ) {
    const pointed = (event: MouseEvent): void => {
      const under = ({ element }: Tile): boolean => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        return event.clientX >= left && event.clientX <= right && event.clientY >= top && event.clientY <= bottom;
      };
      const tile = (event.target as Element).localName === "tilewise-panel" ? undefined : tiles().find(under);
      if (!tile?.letter) return;
      event.stopPropagation();
      this.point(tile);
    };
    page.addEventListener("click", pointed, { capture: true, signal: this.#life.signal });
  }

  get asking(): Colour | undefined {
    return ORDER[this.#step];
  }

  /** With no tile, the board has none of the colour asked for. */
  point(tile: Tile | undefined): void {
    if (tile && this.asking) this.#looks[lookOf(tile.element)] = this.asking;
    this.#step++;
    if (!this.asking) this.close();
    this.changed(this.asking ? undefined : this.#looks);
  }

  close(): void {
    this.#life.abort();
  }
}
