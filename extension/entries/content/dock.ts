/** Finds a place for the panel that covers neither board nor keyboard. */
import { ancestorsOf } from "../../sites/general/tree";
import type { Boards } from "../../sites/site";

const [WIDTH, NARROWEST, MARGIN, TOP] = [332, 264, 12, 72];
const PILL = { width: 124, height: 34 };

export interface Dock {
  /** Absent when there is no room beside the game; the pill then opens a sheet. */
  panel?: { left: number; top: number; width: number };
  pill: { left: number; top: number };
}

/** Where an element is in the top window, even from inside a frame. */
function rectOf(element: Element): DOMRect {
  const rect = element.getBoundingClientRect();
  if (element.ownerDocument === document) return rect;
  const frames = [...ancestorsOf(element)]
    .filter((ancestor) => ancestor.localName === "iframe")
    .map((frame) => frame.getBoundingClientRect());
  return frames.reduce(
    (inner, frame) => new DOMRect(inner.x + frame.x, inner.y + frame.y, inner.width, inner.height),
    rect,
  );
}

function place({ grids, keys }: Boards): Dock {
  const corners = grids.flatMap((grid) => [grid[0]?.[0], grid.at(-1)?.at(-1)].flatMap((tile) => tile?.element ?? []));
  const rects = [...corners, ...keys].map(rectOf).filter((rect) => rect.width && rect.height);
  const viewport = visualViewport ? Math.round(visualViewport.width * visualViewport.scale) : innerWidth;
  const edge = (side: "left" | "right" | "top" | "bottom", pick: typeof Math.min): number =>
    pick(...rects.map((rect) => rect[side]));
  const [left, right] = rects.length ? [edge("left", Math.min), edge("right", Math.max)] : [0, 0];
  const rooms = [viewport - right, left].map((room) => Math.min(WIDTH, Math.floor(room) - 2 * MARGIN));
  const [onRight = 0, onLeft = 0] = rooms;
  const top = innerHeight < 500 ? MARGIN : TOP;
  if (onRight >= NARROWEST || onLeft >= NARROWEST) {
    const width = onRight >= NARROWEST ? onRight : onLeft;
    const start = onRight >= NARROWEST ? viewport - MARGIN - width : MARGIN;
    return {
      panel: { left: start, top, width },
      pill: { left: onRight >= NARROWEST ? viewport - MARGIN - PILL.width : MARGIN, top },
    };
  }
  // Beside the game, else just above it, else below it, else over the middle of the site's header.
  const [corner, middle] = [viewport - PILL.width - 6, (viewport - PILL.width) / 2];
  const [above, below] = [edge("top", Math.min) - PILL.height - 4, edge("bottom", Math.max) + 4];
  if (right <= corner) return { pill: { left: corner, top } };
  if (above >= 48) return { pill: { left: corner, top: above } };
  if (below + PILL.height <= innerHeight) return { pill: { left: corner, top: innerHeight - PILL.height - 4 } };
  return { pill: { left: middle, top: Math.max(0, Math.min(8, above)) } };
}

/** In windows at least this wide, content.css can narrow the page to make room. */
const ROOMY = 760;
let triedAt = 0;

function makeRoom(wanted: boolean): void {
  document.documentElement.toggleAttribute("data-tilewise-room", wanted);
}

/** Gives the page its whole width back. */
export function undock(): void {
  makeRoom(false);
  triedAt = 0;
}

/** Narrowing the page is tried once for each width of the window, and undone if the game does not move. */
export function findDock(boards: Boards, open: boolean): Dock {
  if (triedAt !== innerWidth || !open) undock();
  const dock = place(boards);
  if (dock.panel || triedAt || innerWidth < ROOMY) return dock;
  makeRoom(true);
  const { panel } = place(boards);
  makeRoom(open && panel !== undefined);
  triedAt = innerWidth;
  return { ...dock, panel };
}
