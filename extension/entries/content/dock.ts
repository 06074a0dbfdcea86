/** Finds a place for the panel that covers neither board nor keyboard. */
import { sum } from "../../model/format";
import { ancestorsOf } from "../../sites/general/tree";
import type { Boards } from "../../sites/site";

const [WIDTH, NARROWEST, MARGIN, TOP] = [332, 264, 12, 72];
const PILL = { width: 116, height: 32 };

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

const visibleRects = (elements: Element[]): DOMRect[] =>
  elements.map(rectOf).filter((rect) => rect.width && rect.height);

/** The place along a site's header at which the pill hides the least of its buttons and links. */
function clearOfControls(top: number, middle: number, furthest: number): number {
  const controls = visibleRects([...document.querySelectorAll("button, a")]).filter(
    (rect) => rect.top < top + PILL.height && rect.bottom > top,
  );
  // By the share of each that is hidden, so that a small icon counts for as much as a wide title.
  const hidden = (left: number): number =>
    sum(
      controls.map(
        (rect) => Math.max(0, Math.min(rect.right, left + PILL.width) - Math.max(rect.left, left)) / rect.width,
      ),
    );
  const places = [middle, ...controls.flatMap((rect) => [rect.right, rect.left - PILL.width])];
  const [best = middle] = places.filter((left) => left >= 0 && left <= furthest).sort((a, b) => hidden(a) - hidden(b));
  return best;
}

function place({ grids, keys }: Boards): Dock {
  const corners = grids.flatMap((grid) => [grid[0]?.[0], grid.at(-1)?.at(-1)].flatMap((tile) => tile?.element ?? []));
  const [tileRects, keyRects] = [visibleRects(corners), visibleRects(keys)];
  const rects = [...tileRects, ...keyRects];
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
  // Beside the game, else just above it, else below it, else between board and keyboard, else over the site's header.
  const [corner, middle] = [viewport - PILL.width - 6, (viewport - PILL.width) / 2];
  const [above, below] = [edge("top", Math.min) - PILL.height - 4, edge("bottom", Math.max) + 4];
  if (right <= corner) return { pill: { left: corner, top } };
  if (above >= 48) return { pill: { left: corner, top: above } };
  if (below + PILL.height <= innerHeight) return { pill: { left: corner, top: innerHeight - PILL.height - 4 } };
  const boardEnd = Math.max(...tileRects.map((rect) => rect.bottom));
  const spare = Math.min(...keyRects.map((rect) => rect.top)) - boardEnd - PILL.height;
  if (keyRects.length && spare >= 2) return { pill: { left: middle, top: Math.round(boardEnd + spare / 2) } };
  const headerTop = Math.max(0, Math.min(8, above));
  return { pill: { left: clearOfControls(headerTop, middle, corner), top: headerTop } };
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
