/** Reads a page by its site's adapter, or else by the general reader. */
import type { SiteSettings } from "../storage/settings";
import { assemble, type Reading } from "./assemble";
import { GeneralReader } from "./general/reader";
import { type Boards, type Context, type Site, UNFAMILIAR } from "./site";

export interface Page extends Boards {
  context: Context;
  reading: Reading;
  /** The general reader found it. */
  general: boolean;
}

/** One odd tile is a fault to report. No familiar colour at all, or no tiles, is new markup. */
function markupChanged({ grids }: Boards): boolean {
  const tiles = grids.flat(2);
  return !tiles.length || (tiles.some((tile) => tile.doubt === UNFAMILIAR) && !tiles.some((tile) => tile.colour));
}

export class PageReader {
  readonly #general = new GeneralReader();

  constructor(private readonly site: Site) {}

  /** Where a board may yet appear, besides the document itself. */
  get innerRoots(): Node[] {
    return this.#general.innerRoots;
  }

  read(looks: SiteSettings["looks"]): Page | undefined {
    const known = this.site.boards();
    const found =
      !known || markupChanged(known) ? this.#general.read(looks, this.site.addresses.length > 0) : undefined;
    const boards = found ?? (known?.grids.flat(2).length ? known : undefined);
    if (!boards) return undefined;
    const context = { ...this.site.context(boards.grids) };
    context.contrast ||= found?.contrast;
    const reading: Reading = found?.settling ? { kind: "settling" } : assemble(boards.grids, context, !found);
    return { ...boards, context, reading, general: Boolean(found) };
  }
}
